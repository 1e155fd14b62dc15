"""The text match format (`.mat`) that backgammon programs exchange."""
