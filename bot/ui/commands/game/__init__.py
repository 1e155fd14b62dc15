"""Starting, playing, finding and ending a game."""
