"""Changes that record what the bot itself has posted or seen to."""

from dataclasses import dataclass, field, replace

from bot.service.match_edit import MatchEdit
from bot.store import seeds
from bot.store.records import Reach, Seal, Silence, Token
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
    """Which message is the board now, and how the bot can get at it."""

    message_id: int
    reach: Reach | None = None  # if the bot user has joined or left the server
    token: Token | None = None

    def apply(self, edit: MatchEdit) -> None:
        place = replace(edit.record.place, reach=self.reach or edit.record.place.reach)
        edit.record = replace(edit.record, board_id=self.message_id, place=place, token=self.token)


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

    notice_id: int | None
    version: int  # of the match that the notice was about; the player may have acted since

    def apply(self, edit: MatchEdit) -> None:
        record = replace(edit.record, notice_id=self.notice_id, notice_version=self.version)
        if self.version == edit.match.version:
            record = replace(record, silence=Silence(record.silence + 1), attended_at=edit.now)
        edit.record = record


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
