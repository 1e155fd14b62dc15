"""Messages that nobody asked for: reminders, expired challenges and lost channels."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.durations import TimeSource
from bot.language import speaking
from bot.play.protocols import Hindrance, Undelivered
from bot.service.game import clocks, telling
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.message_changes import Reminder
from bot.service.game.next_deadline import Duty
from bot.service.runtime.uptime import Uptime
from bot.store.records import Challenge, MatchRecord, Player, SentMessage, Silence
from bot.ui import buttons, custom_ids
from bot.ui.custom_ids import BrokenButton
from bot.ui.delivery import errors
from bot.ui.delivery.board import BoardPresenter, BoardPresenters, send_ending_by_dm
from bot.ui.delivery.channel import PATIENCE
from bot.ui.delivery.place import PlaceSender
from bot.ui.gateway import GatewayWatch
from bot.ui.screens.base import Screen
from bot.ui.screens.game import challenges, notices

_NEEDS_NEW_BOARD = errors.UNKNOWN_CHANNEL, errors.NO_ANSWER_YET, *errors.NOT_EDITABLE


class ChannelMessenger:
    """The scheduler's `Messenger` in Discord."""

    def __init__(
        self,
        uptime: Uptime,
        now: TimeSource,
        places: PlaceSender,
        presenters: BoardPresenters,
        gateway: GatewayWatch,
    ) -> None:
        self._uptime = uptime
        self._now = now
        self._places = places
        self._channels = places.channels
        self._presenters = presenters
        self._gateway = gateway

    def presenter(self) -> BoardPresenter:
        return self._presenters.by_channel()

    def has_left_server_of(self, loaded: LoadedMatch) -> bool:
        place = loaded.record.place
        if place.guild_id is None or not place.reach.is_member:
            return False
        return self._channels.has_left(place.guild_id)

    async def has_all_presses(self, guild_id: int | None, until: int) -> bool:
        has_heard = await self._gateway.has_heard_since(guild_id, until)
        return has_heard and self._uptime.is_connected

    async def hindrance(self, loaded: LoadedMatch) -> Hindrance | None:
        record = loaded.record
        if not record.place.reach.can_speak_unasked or record.board_id is None:
            return None
        posted = await self._channels.custom_ids_on(record.place.channel_id, record.board_id)
        if posted.failure == errors.THREAD_LOCKED:
            return Hindrance.CHANNEL
        if posted.failure == errors.TRY_LATER:
            return Hindrance.DISCORD
        if posted.failure in _NEEDS_NEW_BOARD:
            return Hindrance.BOARD
        if await self.is_shut_out(loaded):
            return Hindrance.CHANNEL
        if posted.value is not None and not any(_is_current(each, loaded) for each in posted.value):
            return Hindrance.BOARD
        return None

    async def is_shut_out(self, loaded: LoadedMatch) -> bool:
        place, user_id = loaded.record.place, loaded.record.players[loaded.match.on_turn].user_id
        if user_id is None or loaded.match.result:
            return False
        return await self._channels.is_shut_out(place.audience_id or place.channel_id, user_id)

    async def remind(self, loaded: LoadedMatch, duty: Duty) -> Reminder:
        record, now = loaded.record, self._now()
        if duty is Duty.PING and not _wants_ping(loaded):
            return Reminder()
        # Sent before it is recorded; after a crash between the two, the nonce stops a repeat.
        occasion = record.silence, record.notice_id, record.remind_at, record.clock.spent
        nonce = f"{loaded.id}:{loaded.match.version}:{zlib.crc32(repr(occasion).encode()):x}"
        if duty is Duty.PING:
            sent = await self._ping(loaded, nonce)
        elif duty is Duty.WARN:
            sent = await self._warn(
                record,
                _for_reader(record, partial(notices.warning, loaded, now)),
                nonce,
                must_arrive=True,
            )
        else:
            sent = await self._warn(
                record,
                _for_reader(record, partial(notices.may_claim, loaded)),
                nonce,
                must_arrive=False,
            )
        if (sent.notice_id, sent.dm) != (record.notice_id, record.dm_notice):
            self._places.delete_notices(record)
        return sent

    async def _ping(self, loaded: LoadedMatch, nonce: str) -> Reminder:
        """The ping is the board itself, unless that would move it away from a half-made play."""
        record = loaded.record
        notice = _for_reader(record, partial(notices.ping, loaded, self._now()))
        if _reader(record, notice).settings.pings_by_dm and (
            dm := await self._send_dm(record, notice, nonce)
        ):
            return Reminder(dm=dm)
        if loaded.match.game.begun:
            return Reminder(notice_id=(await self._places.post(record, notice, nonce)).value)
        board = await self._presenters.draw(loaded)
        board = _for_reader(record, partial(notices.pinging_board, loaded, board))
        posted = await self._places.post(record, board, nonce)
        if posted.failure == errors.MISSING_PERMISSIONS:  # it may lack only Attach Files
            return Reminder(notice_id=(await self._places.post(record, notice, nonce)).value)
        return Reminder(board_id=posted.value)

    async def _warn(
        self, record: MatchRecord, screen: Screen, nonce: str, *, must_arrive: bool
    ) -> Reminder:
        """In the channel; and by DM if the reader wants that, or the channel fails."""
        wants_dm = _reader(record, screen).settings.pings_by_dm
        dm = await self._send_dm(record, screen, nonce) if wants_dm else None
        notice = await self._places.post(record, screen, nonce)
        if notice.value is None and not wants_dm and record.place.reach.can_speak_unasked:
            dm = await self._send_dm(record, screen, nonce)
        if must_arrive and notice.may_work_later and not dm:
            raise Undelivered
        return Reminder(notice_id=notice.value, dm=dm)

    async def _send_dm(self, record: MatchRecord, notice: Screen, nonce: str) -> SentMessage | None:
        """Without its button, since the board is not there."""
        [user_id], guild_id = notice.pings, record.place.guild_id
        assert user_id is not None
        sent = await self._channels.post_dm(
            user_id, replace(notice, rows=()), f"d{nonce}", guild_id
        )
        return sent.value

    async def delete_old_board(self, record: MatchRecord) -> None:
        assert record.old_board_id is not None
        deleting = self._places.start_deleting(record, record.old_board_id)
        await asyncio.wait([deleting], timeout=PATIENCE)

    async def tell_ending_by_dm(self, loaded: LoadedMatch) -> frozenset[int]:
        reached = set()
        if loaded.record.place.reach.can_speak_unasked:
            for seat, user_id in telling.to_be_told(loaded).items():
                if await send_ending_by_dm(self._channels, loaded, user_id):
                    reached.add(seat)
        return frozenset(reached)

    async def tell_stranded(self, loaded: LoadedMatch) -> None:
        record = loaded.record
        shut_out = loaded.match.on_turn if await self.is_shut_out(loaded) else None
        for user_id in record.user_ids:
            with speaking(loaded.settings(record.own_seat(user_id)).language):
                notice = notices.stranded(record, shut_out)
            await self._channels.send_dm(user_id, notice, guild_id=record.place.guild_id)

    async def challenge_expired(self, challenge: Challenge) -> None:
        if challenge.message_id and challenge.reach.can_speak_unasked:
            languages = self._presenters.languages
            with speaking(await languages.for_post(challenge.guild_id, [challenge.opponent_id])):
                screen = challenges.challenge_expired(challenge)
            await self._channels.edit(challenge.channel_id, challenge.message_id, screen)


def _for_reader(record: MatchRecord, notice: Callable[[], Screen]) -> Screen:
    """In the language of the player whom it pings."""
    with speaking(_reader(record, notice()).settings.language):
        return notice()


def _reader(record: MatchRecord, notice: Screen) -> Player:
    [reader] = (each for each in record.players if each.user_id in notice.pings)
    return reader


def _wants_ping(loaded: LoadedMatch) -> bool:
    """A player who has turned pings off still gets one that could save them the game."""
    record = loaded.record
    if clocks.is_short_of_time(loaded):
        return True
    is_pressing = record.loses_on_time or record.silence >= Silence.WARNED
    return loaded.settings(loaded.match.actor).pings or (is_pressing and bool(record.remind_at))


def _is_current(custom_id: str, loaded: LoadedMatch) -> bool:
    with suppress(BrokenButton):
        press = custom_ids.decode(custom_id, [])
        if isinstance(press, buttons.TurnPress):
            return (press.match_id, press.version) == (loaded.id, loaded.match.version)
    return False
