"""Messages that nobody asked for: reminders, expired challenges and lost channels."""

import zlib
from contextlib import suppress
from dataclasses import replace

from bot.durations import TimeSource
from bot.play.protocols import Hindrance, Undelivered
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.next_deadline import Duty
from bot.service.runtime.uptime import Uptime
from bot.store.records import Challenge, MatchRecord, Silence
from bot.ui import buttons, custom_ids
from bot.ui.custom_ids import BrokenButton
from bot.ui.delivery import errors
from bot.ui.delivery.board import BoardPresenter, BoardPresenters
from bot.ui.delivery.channel import Attempt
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

    async def remind(self, loaded: LoadedMatch, duty: Duty) -> int | None:
        record, now = loaded.record, self._now()
        if duty is Duty.PING:
            if not _wants_ping(loaded):
                return None
            screen = notices.ping(loaded, now)
        elif duty is Duty.WARN:
            screen = notices.warning(loaded, now)
        else:
            screen = notices.may_claim(loaded)
        # Sent before it is recorded; after a crash between the two, the nonce stops a repeat.
        occasion = record.silence, record.notice_id, record.remind_at, record.clock.spent
        nonce = f"{loaded.id}:{loaded.match.version}:{zlib.crc32(repr(occasion).encode()):x}"
        [reader] = (each for each in record.players if each.user_id in screen.pings)
        wants_dm = reader.settings.pings_by_dm
        has_dm = wants_dm and await self._send_dm(record, screen, nonce)
        notice: Attempt[int] = Attempt()
        if not (has_dm and duty is Duty.PING):
            notice = await self._places.send_notice(record, screen, nonce)
        can_dm = record.place.reach.can_speak_unasked and not wants_dm
        if notice.value is None and duty is not Duty.PING and can_dm:
            has_dm = await self._send_dm(record, screen, nonce)
        if duty is Duty.WARN and notice.may_work_later and not has_dm:
            raise Undelivered
        if notice.value != record.notice_id:
            self._places.delete(record, record.notice_id)
        return notice.value

    async def _send_dm(self, record: MatchRecord, notice: Screen, nonce: str) -> bool:
        """Without its button, since the board is not there."""
        [user_id], guild_id = notice.pings, record.place.guild_id
        assert user_id is not None
        return await self._channels.send_dm(
            user_id, replace(notice, rows=()), f"d{nonce}", guild_id
        )

    async def tell_stranded(self, loaded: LoadedMatch) -> None:
        record = loaded.record
        shut_out = loaded.match.on_turn if await self.is_shut_out(loaded) else None
        notice = notices.stranded(record, shut_out)
        for user_id in record.user_ids:
            await self._channels.send_dm(user_id, notice, guild_id=record.place.guild_id)

    async def challenge_expired(self, challenge: Challenge) -> None:
        if challenge.message_id and challenge.reach.can_speak_unasked:
            screen = challenges.challenge_expired(challenge)
            await self._channels.edit(challenge.channel_id, challenge.message_id, screen)


def _wants_ping(loaded: LoadedMatch) -> bool:
    """A player who has turned pings off still gets one that could save them the game."""
    record = loaded.record
    is_pressing = record.loses_on_time or record.silence >= Silence.WARNED
    return loaded.settings(loaded.match.actor).pings or (is_pressing and bool(record.remind_at))


def _is_current(custom_id: str, loaded: LoadedMatch) -> bool:
    with suppress(BrokenButton):
        press = custom_ids.decode(custom_id, [])
        if isinstance(press, buttons.TurnPress):
            return (press.match_id, press.version) == (loaded.id, loaded.match.version)
    return False
