"""What the bot shows, as plain values. Each screen is a function of what it is given."""
