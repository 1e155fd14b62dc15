"""The ways in which a command or a press changes a game and shows its board."""

import discord

from bot.service.game.changes import Asked
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change
from bot.ui.delivery.board import Destination
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.parts import BotParts


class Playing:
    """Takes one interaction's change to the runner. The methods differ in where the board goes."""

    def __init__(
        self, parts: BotParts, reply: InteractionReply, interaction: discord.Interaction
    ) -> None:
        self._runner = parts.runner
        self._presenters = parts.presenters
        self._reply = reply
        self._pressed = interaction.message
        self._user_id = interaction.user.id

    async def in_place(self, match_id: int, change: Change | None, page: int = 0) -> LoadedMatch:
        """For a press on a board: redraw that message."""
        assert self._pressed is not None
        if self._pressed.flags.ephemeral:  # such as the More panel, which the opponent can't see
            return await self.replacing_pressed(match_id, change)
        return await self._run(
            match_id, change, Destination(self._reply, self._pressed.id, page=page)
        )

    async def on_new_board(self, match_id: int, change: Change | None = None) -> LoadedMatch:
        """Answer with a new board, and delete the old one."""
        return await self._run(match_id, change, Destination(self._reply, is_new=True))

    async def replacing_pressed(self, match_id: int, change: Change | None) -> LoadedMatch:
        """Like `on_new_board`, and the message that was pressed is deleted too."""
        assert self._pressed is not None
        return await self._run(
            match_id, change, Destination(self._reply, self._pressed.id, is_new=True)
        )

    async def elsewhere(self, match_id: int, change: Change | None = None) -> None:
        """Redraw the board in a channel that is not this one."""
        await self._runner.run(match_id, change, self._presenters.by_channel())

    async def redraw(self, match_id: int | None) -> None:
        """Like `elsewhere`, after something that is already saved. A failure is only logged."""
        if match_id:
            await self._runner.run_unattended(match_id, None, self._presenters.by_channel())

    async def _run(self, match_id: int, change: Change | None, to: Destination) -> LoadedMatch:
        asked = Asked(change, self._reply.asked_at, self._user_id)
        return await self._runner.run(match_id, asked, self._presenters.to(to))
