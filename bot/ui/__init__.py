"""Everything that knows Discord: the router, commands, screens and their delivery."""
