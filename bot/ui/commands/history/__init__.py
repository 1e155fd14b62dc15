"""Looking back at games, statistics and ratings."""
