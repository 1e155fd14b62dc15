"""Getting screens into Discord: by an interaction, by a channel, and as a game's board."""
