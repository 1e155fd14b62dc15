"""Posting, for the whole channel, a screen that is otherwise private."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.language import _
from bot.service.services import Services
from bot.store.records import MatchRecord, Place, Player, Viewer
from bot.ui.custom_ids import Press
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.screens.base import Screen
from bot.ui.screens.game import notices
from engine.ai.evaluator import EngineUnavailable
from engine.errors import Refused


@dataclass(frozen=True, slots=True)
class Sharing:
    """One press of Share. `press` is the one whose screen is to be posted."""

    press: Press
    by: Player
    place: Place
    readers: Viewer
    services: Services

    async def check_game(self, record: MatchRecord) -> None:
        """Only its players can show a game to people who could not look it up."""
        if self.by.user_id in (*record.user_ids, record.uploader_id):
            return
        if not await self.services.history.may_see(self.readers, record.id):
            raise Refused(
                _("Not everyone here may see that game, so only its players can share it.")
            )

    async def post(self, reply: InteractionReply, screen: Screen) -> None:
        polls, poll = self.services.polls, None
        if posed := screen.poses:
            assert self.by.user_id is not None
            with suppress(Refused, EngineUnavailable):  # then it is shared with nothing to answer
                poll = await polls.ask(
                    posed.setup, self.place, self.by.user_id, is_secret=not posed.shows_answer
                )
        the_rest = self.press if await self._readers_may_open() else None
        message_id = await reply.send(
            notices.shared(screen, self.by, the_rest, poll), private=False
        )
        if poll:
            await polls.save_progress(replace(poll, message_id=message_id))

    async def _readers_may_open(self) -> bool:
        """Not if the screen is about an upload, or a game from a private place."""
        match_id = getattr(self.press, "match_id", None)
        if match_id is None:
            return True
        record = await self.services.matches.record(match_id)
        is_from_here = record.place.channel_id == self.place.channel_id
        return record.mode.played_here and (is_from_here or record.place.audience_id is not None)
