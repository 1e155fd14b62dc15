"""Changes that record what the bot itself has posted or seen to."""

from dataclasses import dataclass, replace

from bot.service.match_edit import MatchEdit
from bot.store.records import Reach, Silence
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
    """Another message is now the board."""

    message_id: int

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, board_id=self.message_id)


@dataclass(frozen=True, slots=True)
class ReachChanged:
    """The bot user has joined or left the match's server."""

    reach: Reach

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, place=replace(edit.record.place, reach=self.reach))


@dataclass(frozen=True, slots=True)
class Reminded:
    """One more step of silence has passed, whether or not its notice got through."""

    notice_id: int | None

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(
            edit.record,
            silence=Silence(edit.record.silence + 1),
            attended_at=edit.now,
            notice_id=self.notice_id,
            notice_version=edit.match.version,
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
