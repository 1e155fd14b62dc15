"""The screens of a live game."""
