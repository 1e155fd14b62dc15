"""Judging finished matches, played here or uploaded."""
