"""Changes that record what the bot itself has posted or seen to."""

from dataclasses import dataclass, field, replace

from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import MatchEdit
from bot.service.tournament import rules
from bot.store import seeds, tournaments
from bot.store.records import MatchRecord, Reach, Seal, SentMessage, Silence, Token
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
    replaces_notice: bool = False
    tells_ending: bool = False  # to those who were still to be told

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        if self.version in (None, edit.match.version):
            if self.late_since:
                record = clocks.stopped(record, self.late_since)
            record = clocks.resumed(LoadedMatch(record, edit.match), edit.now)
        if self.tells_ending:
            record = replace(record, untold=frozenset(), old_board_id=record.board_id)
        if self.replaces_notice:
            record = replace(record, notice_id=None, dm_notice=None)
        if record.old_board_id == self.message_id:  # it was pressed, and is the board again
            record = replace(record, old_board_id=None)
        edit.record = replace(
            record,
            board_id=self.message_id,
            place=replace(record.place, reach=self.reach or record.place.reach),
            token=None if edit.match.result else self.token,
            stranded=False,
            endings_unshown=record.endings_unshown - self.endings_shown,
        )


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The player could not go on, so the clock stands still until a board is delivered."""

    since: int | None = None  # None if nobody knows

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        if edit.match.result:
            edit.record = replace(record, token=None)  # it was kept for this one attempt
        else:
            edit.record = clocks.stopped(record, self.since or clocks.last_known_playable(record))


@dataclass(slots=True)
class Stranded:
    """`Interrupted`, by trouble with the channel that will not pass by itself."""

    since: int | None
    is_deleted: bool = False  # a tournament sees to that itself
    is_news: bool = False  # set by `apply`, so that the players are told once

    def apply(self, edit: MatchEdit) -> None:
        self.is_news = not edit.record.stranded and not edit.match.result
        Interrupted(self.since).apply(edit)
        edit.record = replace(edit.record, stranded=True)
        tournament_id = edit.record.tournament_id
        if tournament_id and self.is_news and not self.is_deleted:
            _tell_organiser(edit, tournament_id)


def _tell_organiser(edit: MatchEdit, tournament_id: int) -> None:
    if tournament := tournaments.get(edit.db, tournament_id):
        rules.note_match_stopped(tournament, edit.record.id)
        tournaments.save(edit.db, tournament, due_at=edit.now)
        edit.db.wake_at(edit.now)


class BotLeft:
    """The bot user has left the server, so only a board can now tell of the deadline."""

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, place=replace(edit.record.place, reach=Reach.TOKENS))
        edit.restart_turn_time()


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
class Reminder:
    """The messages that a ping or a warning went out as. There may be none."""

    board_id: int | None = None  # a new board, with the mention on it
    notice_id: int | None = None
    dm: SentMessage | None = None


@dataclass(frozen=True, slots=True)
class Reminded:
    """One more step of silence has passed."""

    reached: Silence
    sent: Reminder
    about: LoadedMatch  # play may have gone on while it was sent

    def apply(self, edit: MatchEdit) -> None:
        record, about = edit.record, self.about.match
        is_same_turn = clocks.turn_of(about) == clocks.turn_of(edit.match)
        if is_same_turn and not edit.match.result:
            if self.reached is Silence.WARNED:
                record = clocks.warned(LoadedMatch(record, edit.match), edit.now)
            record = replace(record, silence=max(record.silence, self.reached))
            if self.reached is Silence.CLAIMABLE:
                record = replace(record, attended_at=edit.now)
            if about.version == edit.match.version:
                record = replace(record, remind_at=None)
        edit.record = replace(
            self._with_new_board(record, edit.match),
            notice_id=self.sent.notice_id,
            dm_notice=self.sent.dm,
            notice_version=about.version,
        )

    def _with_new_board(self, record: MatchRecord, match: Match) -> MatchRecord:
        new_board_id = self.sent.board_id
        if new_board_id in (None, record.board_id):
            return record
        if record.place.channel_id != self.about.record.place.channel_id:
            return record  # the game has left that channel
        has_played_on = match.version != self.about.match.version
        if has_played_on or record.board_id != self.about.record.board_id:
            return replace(record, old_board_id=new_board_id)  # they keep the board in their hands
        return replace(record, board_id=new_board_id, old_board_id=record.board_id)


@dataclass(frozen=True, slots=True)
class OldBoardCleared:
    """It is deleted, or can't be. One that stays is harmless, since a stale press only redraws."""

    message_id: int

    def apply(self, edit: MatchEdit) -> None:
        if edit.record.old_board_id == self.message_id:
            edit.record = replace(edit.record, old_board_id=None)


@dataclass(frozen=True, slots=True)
class Told:
    """These seats have had the ending by DM."""

    seats: frozenset[int]

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, untold=edit.record.untold - self.seats)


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


class Resumed:
    """The bot is trying an interrupted step again."""

    def apply(self, edit: MatchEdit) -> None:
        edit.record = replace(edit.record, attended_at=edit.now)


class Reschedule:
    """Changes nothing, but saving a match always works out its deadline afresh."""

    def apply(self, edit: MatchEdit) -> None:
        pass
