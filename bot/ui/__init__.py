"""Commands, the button router and screens."""
