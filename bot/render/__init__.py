"""Positions and options in, picture bytes out."""
