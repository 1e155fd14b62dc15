"""Live games: starting them, changing them, their clocks and their results."""
