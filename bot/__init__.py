"""The Discord bot. Its public API is `bot.app.create_bot` and the `bearoff` command."""
