"""A game's board message: drawn off the event loop, sent by token if possible, else by channel."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from discord.utils import snowflake_time, utcnow

from bot.durations import TimeSource
from bot.language import speaking
from bot.play.protocols import Delivered, Undelivered
from bot.service.game import telling
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.message_changes import BoardPosted
from bot.service.history import PastGames
from bot.service.languages import Languages
from bot.store.records import MatchRecord, Silence
from bot.ui.delivery import errors
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens.base import Screen
from bot.ui.screens.game import notices
from bot.ui.screens.game.board import board_screen, game_over_screen

log = logging.getLogger(__name__)

# A new message gets round each of these.
_POST_INSTEAD = (*errors.NOT_EDITABLE, errors.TOO_MANY_OLD_EDITS, errors.NO_ANSWER_YET)
# Discord allows few edits of a message over an hour old, and a race can go on for minutes.
_TOO_OLD_FOR_A_RACE = timedelta(minutes=50)
_MOST_ENDINGS = 2  # a token allows five new messages
_LATE = 2  # seconds; a longer wait for the board is not charged to a live clock


@dataclass(frozen=True, slots=True)
class Destination:
    """Where a game's next board goes. By default, into its present message, with no interaction."""

    reply: InteractionReply | None = None
    message_id: int | None = None  # that was pressed, or that `reply` has posted
    is_new: bool = False  # a new message, after which the old board and `message_id` are deleted
    page: int = 0  # of the move buttons


@dataclass(frozen=True, slots=True)
class BoardPresenters:
    """Makes each `BoardPresenter`, and holds what they all need."""

    places: PlaceSender
    painter: Executor  # for live boards alone, so that no chart or animation holds one up
    history: PastGames
    languages: Languages
    invite_link: str
    now: TimeSource

    def to(self, destination: Destination) -> "BoardPresenter":
        return BoardPresenter(self, destination)

    def by_channel(self) -> "BoardPresenter":
        return self.to(Destination())

    async def draw(self, loaded: LoadedMatch, page: int = 0) -> Screen:
        rivalry = None
        if loaded.match.result:
            public = self.places.channels.public_channels(loaded.record.place.guild_id)
            rivalry = await self.history.rivalry_after(loaded.record, public)
        return await self.paint(loaded, partial(board_screen, loaded, self.now(), page, rivalry))

    async def paint(self, loaded: LoadedMatch, screen: Callable[[], Screen]) -> Screen:
        def in_its_language() -> Screen:
            with speaking(_language_of_board(loaded)):
                return screen()

        return await asyncio.get_running_loop().run_in_executor(self.painter, in_its_language)


class BoardPresenter:
    """The runner's `Presenter` in Discord. It keeps one message as the game's board."""

    def __init__(self, shared: BoardPresenters, destination: Destination) -> None:
        self._shared = shared
        self._places = shared.places
        self._destination = destination  # after each board, the message that it went into

    @property
    def is_awaited(self) -> bool:
        return self._destination.reply is not None

    async def acknowledge(self) -> None:
        # A press needs nothing yet: the router defers it if the board takes over a second.
        reply = self._destination.reply
        if reply and self._destination.message_id is None:
            await reply.defer(public=True)

    async def announce(self, loaded: LoadedMatch, commitment: str) -> int:
        record, reply = loaded.record, self._destination.reply
        lacks_bot = record.place.guild_id and not record.place.reach.is_member
        invite_link = self._shared.invite_link if lacks_bot else None
        with speaking(
            await self._shared.languages.for_post(record.place.guild_id, record.user_ids)
        ):
            screen = notices.announcement(loaded, commitment, invite_link)
        if reply:
            try:
                return await reply.send(screen, private=False, brand_new=True)
            except DELIVERY_ERRORS as error:
                _log_failed_token(record, error)
                self._destination = Destination(is_new=self._destination.is_new)
        if message_id := await self._places.send_board(record, screen):
            return message_id
        raise Undelivered

    async def show(self, loaded: LoadedMatch) -> Delivered:
        """Draw, choose the message, and deliver."""
        record = loaded.record
        screen = await self._shared.draw(loaded, self._destination.page)
        endings = await self._draw_endings(loaded)
        if record.untold:
            screen = notices.mentioning(screen, await self._to_ping_with_ending(loaded))
        to = await self._usable(self._destination, record)
        in_use = to.message_id if to.is_new else to.message_id or record.board_id
        can_edit = not to.is_new and self._can_edit(in_use)
        given_up = None
        # An edit notifies nobody.
        if screen.pings or endings or not can_edit or _is_too_old_to_race_on(loaded, in_use):
            if to.reply and to.message_id:  # first, so that the token can still reach that message
                await to.reply.defer(public=True)
            to, given_up = Destination(to.reply, is_new=True), in_use
        # A game's last board takes over the old message, but only once the next game has its own.
        ending = endings.pop() if can_edit and len(endings) == 1 else None
        for each in endings:
            await self._post_ending(to.reply, record, each)

        self._destination = Destination()  # if this fails, so has the token
        board_id, reply = await self._deliver(to, record, screen)
        if reply:
            self._destination = Destination(reply, board_id)

        async def clear_away() -> None:
            if given_up and given_up != board_id:
                await self._dispose_of(reply, record, given_up, ending)
            if record.board_id not in (board_id, given_up):
                self._places.delete(record, record.board_id)
            if _has_stale_notice(loaded):
                self._places.delete_notices(record)

        return Delivered(self._what_was_posted(loaded, board_id, reply), clear_away)

    async def _draw_endings(self, loaded: LoadedMatch) -> list[Screen]:
        """The last boards of any games that have ended since the match was last shown."""
        in_hand = len(loaded.match.games) - 1
        ended = range(in_hand - min(loaded.record.endings_unshown, _MOST_ENDINGS), in_hand)
        return [
            await self._shared.paint(loaded, partial(game_over_screen, loaded, n)) for n in ended
        ]

    async def _to_ping_with_ending(self, loaded: LoadedMatch) -> list[int]:
        """Those who want their pings by DM get it there, if they can."""
        channels, user_ids = self._places.channels, []
        for seat, user_id in telling.to_be_told(loaded).items():
            if loaded.settings(seat).pings_by_dm:
                sending = await channels.patiently(send_ending_by_dm(channels, loaded, user_id))
                if not sending.done() or sending.result():
                    continue
            user_ids.append(user_id)
        return user_ids

    async def _usable(self, to: Destination, record: MatchRecord) -> Destination:
        """The pressed message can't be the board if the game has left its channel, or if the
        message is on its way out."""
        if to.reply and to.reply.channel_id != record.place.channel_id:
            with suppress(*DELIVERY_ERRORS):
                await to.reply.send(notices.game_has_moved(record), private=True)
            return Destination()
        if self._places.is_retired(to.message_id):
            return Destination(to.reply, is_new=True)
        return to

    def _can_edit(self, message_id: int | None) -> bool:
        return message_id is not None and not self._places.channels.is_being_edited(message_id)

    async def _post_ending(
        self, reply: InteractionReply | None, record: MatchRecord, screen: Screen
    ) -> None:
        if reply:
            with suppress(*DELIVERY_ERRORS):
                await reply.send(screen, private=False)
        else:
            await self._places.send_board(record, screen)

    async def _deliver(
        self, to: Destination, record: MatchRecord, screen: Screen
    ) -> tuple[int, InteractionReply | None]:
        """The id of the message that is now the board, and the reply if it went by that."""
        waiting_since = to.reply.arrived_at if to.reply else self._shared.now()
        if to.reply:
            try:
                return await _by_token(to.reply, to.message_id, screen), to.reply
            except DELIVERY_ERRORS as error:
                _log_failed_token(record, error)
        if record.board_id and not to.is_new:
            failure = await self._places.edit(record, record.board_id, screen)
            if failure is None:
                return record.board_id, None
            if failure not in _POST_INSTEAD:
                raise Undelivered(waiting_since)
        nonce = _ending_nonce(record) if screen.pings else None
        if message_id := await self._places.send_board(record, screen, nonce):
            return message_id, None
        raise Undelivered(waiting_since)

    async def _dispose_of(
        self,
        reply: InteractionReply | None,
        record: MatchRecord,
        message_id: int,
        ending: Screen | None,
    ) -> None:
        """Make the message that was in use a game's ending, or else delete it."""
        self._places.retire(message_id)
        if ending and reply:
            with suppress(*DELIVERY_ERRORS):
                await reply.edit(message_id, ending)
                return
        if ending:
            is_done = await self._places.edit(record, message_id, ending) is None
        else:
            is_done = reply is not None and await reply.delete(message_id)
        if not is_done:
            self._places.delete(record, message_id)

    def _what_was_posted(
        self, loaded: LoadedMatch, board_id: int, reply: InteractionReply | None
    ) -> BoardPosted | None:
        """None if the record is right already, as after most presses, which so take one commit."""
        record = loaded.record
        reach, token = (reply.reach, reply.token) if reply else (record.place.reach, record.token)
        if reach.can_speak_unasked or loaded.match.result:
            token = None
        posted = BoardPosted(
            board_id,
            reach,
            token,
            loaded.match.version,
            record.endings_unshown,
            self._late_since(record, reply),
            _has_stale_notice(loaded),
            tells_ending=bool(record.untold),
        )
        no_news = BoardPosted(board_id, record.place.reach, record.token, loaded.match.version)
        if posted == no_news and board_id == record.board_id and record.clock.shown:
            return None
        return posted

    def _late_since(self, record: MatchRecord, reply: InteractionReply | None) -> int | None:
        """When the press came, if it changed the game and its player was then kept waiting."""
        if reply is None or not record.time_control.is_one_sitting:
            return None
        is_late = self._shared.now() - reply.arrived_at >= _LATE
        return reply.arrived_at if is_late and record.acted_at >= reply.asked_at else None


async def send_ending_by_dm(channels: ChannelSender, loaded: LoadedMatch, user_id: int) -> bool:
    record, seat = loaded.record, loaded.record.own_seat(user_id)
    with speaking(loaded.settings(seat).language):
        screen = notices.ending_by_dm(loaded, user_id)
    nonce = f"{_ending_nonce(record)}:{seat}"
    return await channels.send_dm(user_id, screen, nonce, record.place.guild_id)


def _language_of_board(loaded: LoadedMatch) -> str:
    """The mover's; or that of the one player who is to be told the ending by it."""
    untold = list(telling.to_be_told(loaded))
    return loaded.settings(untold[0] if len(untold) == 1 else loaded.near_seat).language


def _ending_nonce(record: MatchRecord) -> str:
    """So that an ending which is sent again, after a crash, notifies nobody twice."""
    return f"e{record.id}:{record.event_count}"


async def _by_token(reply: InteractionReply, message_id: int | None, screen: Screen) -> int:
    if message_id:
        try:
            await reply.edit(message_id, screen)
            return message_id
        except DELIVERY_ERRORS as error:
            if errors.code_of(error) not in _POST_INSTEAD:
                raise
    return await reply.send(screen, private=False)


def _log_failed_token(record: MatchRecord, error: BaseException) -> None:
    why = errors.reason(error)
    log.warning("game %d: the token failed (%s); trying another way", record.id, why)


def _has_stale_notice(loaded: LoadedMatch) -> bool:
    """A ping goes once the player has acted. A warning stands until the turn is over."""
    record = loaded.record
    is_out_of_date = record.notice_version != loaded.match.version
    has_notice = bool(record.notice_id or record.dm_notice)
    return has_notice and is_out_of_date and record.silence < Silence.WARNED


def _is_too_old_to_race_on(loaded: LoadedMatch, message_id: int | None) -> bool:
    if not (message_id and loaded.match.game.racing and loaded.bot_to_act):
        return False
    return utcnow() - snowflake_time(message_id) > _TOO_OLD_FOR_A_RACE
