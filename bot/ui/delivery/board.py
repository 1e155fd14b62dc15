"""A game's board message: drawn off the event loop, sent by token if possible, else by channel."""

import asyncio
import logging
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from discord.utils import snowflake_time, utcnow

from bot.play.protocols import Undelivered
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.message_changes import BoardPosted, Interrupted, NoticeRemoved
from bot.service.services import Services
from bot.store.modes import TimeControl
from bot.store.records import MatchRecord, Reach, Silence
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens.base import Screen
from bot.ui.screens.game import notices
from bot.ui.screens.game.board import board_screen, game_over_screen

log = logging.getLogger(__name__)

# A new message gets round each of these.
_POST_INSTEAD = (
    errors.UNKNOWN_MESSAGE,
    errors.THREAD_ARCHIVED,
    errors.TOO_MANY_OLD_EDITS,
    errors.NO_ANSWER_YET,
)
# Discord allows few edits of a message over an hour old, and a race can go on for minutes.
_TOO_OLD_FOR_A_RACE = timedelta(minutes=50)
_MOST_ENDINGS = 2  # a token allows five new messages
_LATE = 2  # seconds; a longer wait for the board is not charged to a live clock


@dataclass(frozen=True, slots=True)
class BoardPresenters:
    """Makes a `BoardPresenter` for each of the ways in which a board can be asked for."""

    services: Services
    places: PlaceSender
    painter: Executor  # for live boards alone, so that no chart or animation holds one up
    invite_link: str

    def in_place(self, reply: InteractionReply, pressed: int, page: int = 0) -> "BoardPresenter":
        """Redraws the message that was pressed."""
        return BoardPresenter(self, reply, pressed, page)

    def anew(self, reply: InteractionReply) -> "BoardPresenter":
        """Answers with a new board, and deletes the old one."""
        return BoardPresenter(self, reply)

    def replacing(self, reply: InteractionReply, pressed: int) -> "BoardPresenter":
        """Answers with a new board, and deletes the old one and the message that was pressed."""
        return BoardPresenter(self, reply, pressed, replaces_pressed=True)

    def by_channel(self) -> "BoardPresenter":
        """Redraws the game's board where it is, with no interaction."""
        return BoardPresenter(self, None)


class BoardPresenter:
    """The runner's `Presenter` in Discord. It keeps one message as the game's board."""

    def __init__(
        self,
        shared: BoardPresenters,
        reply: InteractionReply | None,
        pressed: int | None = None,
        page: int = 0,
        replaces_pressed: bool = False,
    ) -> None:
        self._services = shared.services
        self._places = shared.places
        self._painter = shared.painter
        self._invite_link = shared.invite_link
        self._reply = reply
        self._message_id = pressed
        self._page = page
        self._wants_new = reply is not None and pressed is None
        self._replaces_pressed = replaces_pressed

    @property
    def is_awaited(self) -> bool:
        return self._reply is not None

    async def acknowledge(self) -> None:
        # A press needs nothing yet: the router defers it if the board takes over a second.
        if self._reply and self._wants_new:
            await self._reply.defer(public=True)

    async def announce(self, loaded: LoadedMatch, commitment: str) -> int:
        place = loaded.record.place
        lacks_bot = place.guild_id and place.reach is Reach.TOKENS
        screen = notices.announcement(loaded, commitment, self._invite_link if lacks_bot else None)
        if self._reply:
            try:
                return await self._reply.send(screen, private=False, brand_new=True)
            except DELIVERY_ERRORS as error:
                self._token_failed(loaded.record, error)
        return await self._post(loaded.record, screen)

    async def show(self, loaded: LoadedMatch) -> LoadedMatch:
        """Draw, choose the message, deliver, record it, and clear away what it replaces."""
        before = loaded.record
        screen, endings = await self._draw(loaded)
        await self._check_pressed_message(before)
        editable = self._editable_board(before)
        given_up = None
        if endings or editable is None or _is_too_old_to_race_on(loaded, editable):
            given_up = await self._ask_for_new_message(before)
        # A game's last board takes over the old message, but only once the next game has its own.
        ending = endings[0] if editable and len(endings) == 1 else None
        if ending is None:
            await self._post_endings(before, endings)
        loaded = await self._record_board(loaded, await self._deliver_or_stop_clock(before, screen))
        for old_id in {before.board_id, given_up} - {loaded.record.board_id}:
            if old_id and not (
                old_id == given_up and await self._dispose_of(before, old_id, ending)
            ):
                self._places.delete(before, old_id)
        is_warned = before.silence >= Silence.WARNED  # that stands until the turn is over
        if before.notice_id and before.notice_version != loaded.match.version and not is_warned:
            self._places.delete(before, before.notice_id)
            loaded = await self._services.matches.commit(loaded.id, NoticeRemoved())
        return loaded

    async def _deliver_or_stop_clock(self, record: MatchRecord, screen: Screen) -> int:
        since = self._reply.arrived_at if self._reply else self._services.now()
        try:
            return await self._deliver(record, screen)
        except Undelivered:
            await self._services.matches.commit(record.id, Interrupted(since))
            raise

    async def _dispose_of(self, record: MatchRecord, given_up: int, ending: Screen | None) -> bool:
        """Make the message that was in use a game's ending, or else delete it by the token."""
        self._places.retire(given_up)
        if ending:
            return await self._edit(record, given_up, ending)
        return self._reply is not None and await self._reply.delete(given_up)

    async def _draw(self, loaded: LoadedMatch) -> tuple[Screen, list[Screen]]:
        """The board, and the last boards of any games that have ended since it was last shown."""
        page, self._page = self._page, 0  # it was asked for on one board only
        now, in_hand = self._services.now(), len(loaded.match.games) - 1
        ended = range(in_hand - min(loaded.record.endings_unshown, _MOST_ENDINGS), in_hand)

        def draw() -> tuple[Screen, list[Screen]]:
            return board_screen(loaded, now, page), [game_over_screen(loaded, n) for n in ended]

        return await asyncio.get_running_loop().run_in_executor(self._painter, draw)

    async def _check_pressed_message(self, record: MatchRecord) -> None:
        """It can't be the board if it is on its way out, or the game has left its channel."""
        if self._places.is_retired(self._message_id):
            self._message_id, self._wants_new, self._replaces_pressed = None, True, False
        if self._reply and self._reply.channel_id != record.place.channel_id:
            reply, self._reply, self._wants_new = self._reply, None, False
            self._message_id, self._replaces_pressed = None, False
            with suppress(*DELIVERY_ERRORS):
                await reply.send(notices.game_has_moved(record), private=True)

    def _editable_board(self, record: MatchRecord) -> int | None:
        """The message that this presenter would redraw, if it can safely be."""
        in_use = self._message_id or record.board_id
        if in_use is None or self._wants_new or self._replaces_pressed:
            return None
        return None if self._places.channels.is_being_edited(in_use) else in_use

    async def _ask_for_new_message(self, record: MatchRecord) -> int | None:
        """Returns the message that was in use."""
        if self._wants_new:
            return None
        if self._reply:  # first, so that the token can still reach what was pressed
            await self._reply.defer(public=True)
        in_use = self._message_id or record.board_id
        self._message_id, self._wants_new, self._replaces_pressed = None, True, False
        return in_use

    async def _post_endings(self, record: MatchRecord, endings: list[Screen]) -> None:
        for screen in endings:
            if self._reply:
                with suppress(*DELIVERY_ERRORS):
                    await self._reply.send(screen, private=False)
            else:
                await self._places.send_board(record, screen)

    async def _edit(self, record: MatchRecord, message_id: int, screen: Screen) -> bool:
        if self._reply:
            with suppress(*DELIVERY_ERRORS):
                await self._reply.edit(message_id, screen)
                return True
        return await self._places.edit(record, message_id, screen) is None

    async def _deliver(self, record: MatchRecord, screen: Screen) -> int:
        """Returns the id of the message that is now the board."""
        wants_new, self._wants_new = self._wants_new, False
        if self._reply:
            try:
                self._message_id = await self._by_token(self._reply, screen)
                return self._message_id
            except DELIVERY_ERRORS as error:
                self._token_failed(record, error)
        if record.board_id and not wants_new:
            failure = await self._places.edit(record, record.board_id, screen)
            if failure is None:
                return record.board_id
            if failure not in _POST_INSTEAD:
                raise Undelivered
        return await self._post(record, screen)

    async def _by_token(self, reply: InteractionReply, screen: Screen) -> int:
        if self._message_id:
            try:
                await reply.edit(self._message_id, screen)
                return self._message_id
            except DELIVERY_ERRORS as error:
                if errors.code_of(error) not in _POST_INSTEAD:
                    raise
        return await reply.send(screen, private=False)

    async def _post(self, record: MatchRecord, screen: Screen) -> int:
        message_id = await self._places.send_board(record, screen)
        if message_id is None:
            raise Undelivered
        return message_id

    async def _record_board(self, loaded: LoadedMatch, message_id: int) -> LoadedMatch:
        record = loaded.record
        reach, token = record.place.reach, record.token
        if self._reply:
            reach, token = self._reply.reach, self._reply.token
        if reach is Reach.CHANNEL or loaded.match.result:
            token = None
        posted = BoardPosted(
            message_id,
            reach,
            token,
            loaded.match.version,
            record.endings_unshown,
            self._late_since(record),
        )
        is_same = (message_id, reach, token) == (record.board_id, record.place.reach, record.token)
        if is_same and record.clock.shown and not posted.endings_shown and not posted.late_since:
            return loaded  # as after most presses, which so take one commit
        return await self._services.matches.commit(loaded.id, posted)

    def _late_since(self, record: MatchRecord) -> int | None:
        """When the press came, if it changed the game and its player was then kept waiting."""
        reply = self._reply
        if reply is None or record.time_control is not TimeControl.LIVE:
            return None
        is_late = self._services.now() - reply.arrived_at >= _LATE
        return reply.arrived_at if is_late and record.acted_at >= reply.asked_at else None

    def _token_failed(self, record: MatchRecord, error: BaseException) -> None:
        why = errors.reason(error)
        log.warning("game %d: the token failed (%s); trying another way", record.id, why)
        self._reply = self._message_id = None


def _is_too_old_to_race_on(loaded: LoadedMatch, message_id: int) -> bool:
    if not (loaded.match.game.racing and loaded.bot_to_act):
        return False
    return utcnow() - snowflake_time(message_id) > _TOO_OLD_FOR_A_RACE
