"""The coach, exercises, puzzles and polls."""
