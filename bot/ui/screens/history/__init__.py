"""The screens of past games, statistics and ratings."""
