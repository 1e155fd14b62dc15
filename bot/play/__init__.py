"""Running live games, with no Discord. Start at `runner.py`."""
