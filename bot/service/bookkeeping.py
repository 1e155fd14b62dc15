"""Changes that record what the bot itself has posted or seen to."""

from dataclasses import dataclass, field, replace

from bot.service import clocks
from bot.service.match_edit import MatchEdit
from bot.store import seeds
from bot.store.records import Reach, Seal, Silence, Token
from engine.match import Match
from engine.referee import Referee


@dataclass(frozen=True, slots=True)
class Announced:
    """The seed's hash is out in that message, so the dice can roll."""

    message_id: int

    def apply(self, edit: MatchEdit) -> None:
        channel_id = edit.record.place.channel_id
        edit.record = replace(edit.record, announcement_id=self.message_id, announced_in=channel_id)
        edit.play(Referee.advance)


@dataclass(frozen=True, slots=True)
class BoardPosted:
    """Which message is the board now, how the bot can get at it, and what it has shown."""

    message_id: int
    reach: Reach | None = None  # if the bot user has joined or left the server
    token: Token | None = None
    version: int | None = None  # of the match that was drawn
    endings_shown: int = 0
    late_since: int | None = None  # when the press came, if the player had to wait for the board

    def apply(self, edit: MatchEdit) -> None:
        record, clock = edit.record, edit.record.clock
        if self.version in (None, edit.match.version) and (self.late_since or not clock.shown):
            clock = clocks.paused(clock, since=self.late_since or edit.now, until=edit.now)
        edit.record = replace(
            record,
            board_id=self.message_id,
            place=replace(record.place, reach=self.reach or record.place.reach),
            token=self.token,
            clock=clock,
            endings_unshown=record.endings_unshown - self.endings_shown,
        )


@dataclass(frozen=True, slots=True)
class ClockHeld:
    """The board could not be shown, so the player cannot go on."""

    since: int

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, clock=clocks.held(edit.record.clock, self.since))


class BotLeft:
    """The bot user has left the server, so only a board can now tell of the deadline."""

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        edit.record = replace(
            record,
            place=replace(record.place, reach=Reach.TOKENS),
            silence=min(record.silence, Silence.PINGED),
            clock=clocks.held(clocks.restarted(record, edit.now), edit.now),
        )


@dataclass(frozen=True, slots=True)
class Resealed:
    """A new seed for the rolls to come, since the old one may be known. It must be announced,
    and whoever is to play gets the full time again."""

    seed: bytes = field(repr=False)

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        if record.announcement_id and record.announced_in:
            old_seed, last_roll = seeds.current(edit.db, record.id), edit.match.last_roll_number
            seal = Seal(old_seed, record.announcement_id, record.announced_in, last_roll)
            seeds.keep(edit.db, record.id, seal)
        seeds.put(edit.db, record.id, self.seed)
        edit.record = replace(record, announcement_id=None, announced_in=None)
        edit.restart_turn_time()


@dataclass(frozen=True, slots=True)
class Reminded:
    """One more step of silence has passed, whether or not its notice got through."""

    reached: Silence
    notice_id: int | None
    about: Match  # play may have gone on while it was sent

    def apply(self, edit: MatchEdit) -> None:
        record = replace(edit.record, notice_id=self.notice_id, notice_version=self.about.version)
        if clocks.decision_in(self.about) == clocks.decision_in(edit.match):
            record = replace(record, silence=self.reached, attended_at=edit.now)
        edit.record = record


@dataclass(frozen=True, slots=True)
class TimeAdded:
    """An organiser gives the decision in hand more time, and its reminders start again."""

    seconds: int

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        edit.record = replace(
            record,
            clock=replace(record.clock, spent=record.clock.spent - self.seconds),
            silence=min(record.silence, Silence.PINGED),
            acted_at=edit.now,
            attended_at=None,
        )


class NoticeRemoved:
    """The ping or warning is no longer in the channel."""

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, notice_id=None)


class Resumed:
    """The bot is trying an interrupted step again."""

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, attended_at=edit.now)


class Reschedule:
    """Changes nothing, but saving a match always works out its deadline afresh."""

    def apply(self, edit: MatchEdit) -> None:
        pass
