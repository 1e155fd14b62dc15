"""Plays one game against the computer with whatever Bearoff is installed."""

import asyncio

import simcord

from bot.app import create_bot
from bot.language import ENGLISH, LANGUAGES, catalogue


async def main():
    for code in LANGUAGES.keys() - {ENGLISH}:
        assert catalogue(code).gettext("Done") != "Done", f"{code} was not installed"
    async with simcord.run(create_bot(), settle_timeout=60) as env:
        user = env.create_user("player")
        assert (await user.slash("rules")).response.attachments
        for command in ("learn", "puzzle"):
            assert (await user.slash(command)).response.attachments
        await user.slash("play", level="easy")
        while "wins!" not in (board := user.dm_channel.last_message).content:
            buttons = [button for row in board.components for button in row.children]
            moves = [button.label for button in buttons if ":move:" in button.custom_id]
            await user.click(board, label=moves[0] if moves else "Done")
        assert "turns" in (await user.slash("history")).response.content
    print("Bearoff played a whole game.")


asyncio.run(main())
