"""A tournament as a value, with its players and its matches. Times are Unix seconds."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.records import Place, SentMessage
from bot.store.time_controls import TimeControl
from engine.rules import STANDARD, Rules
from engine.tournament.fixtures import Fixture, Format
from engine.tournament.table import Field, TableRow, table


class Stage(StrEnum):
    """The values are stored."""

    SIGNING_UP = "signing up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"  # not enough players had joined by its start

    @property
    def is_over(self) -> bool:
        return self not in (Stage.SIGNING_UP, Stage.RUNNING)


class Out(StrEnum):
    """Why a player has been withdrawn. The values are stored."""

    LEFT = "left"
    REMOVED = "removed"
    MISSED = "missed"


@dataclass(slots=True)
class Entrant:
    """`user_id` is None for a deleted player."""

    user_id: int | None
    name: str
    why_out: Out | None = None
    missed_running: int = 0  # matches in a row that they did not come to

    @property
    def withdrawn(self) -> bool:
        return self.why_out is not None


@dataclass(slots=True)
class Visits:
    """One player's presses of I'm here, for a match that can be played at any time in its round."""

    seed: int
    latest_at: int
    days: int = 1  # on which they came
    pinged_at: int = 0  # when their opponent was last told that they are ready


class Period(StrEnum):
    """Between the editions of a series. The values are stored."""

    WEEKLY = "weekly"
    MONTHLY = "monthly"


class SeriesState(StrEnum):
    """What comes after one edition. The values are stored."""

    NEXT_TO_POST = "next to post"
    NEXT_POSTED = "next posted"
    STOPPED = "stopped"


@dataclass(slots=True)
class Series:
    """What an edition knows of the series that it belongs to."""

    period: Period
    zone: str  # its name, or else its offset from UTC in seconds
    first_at: int  # the start that was asked for, whose local time every edition keeps
    id: int = 0  # that of the first edition, once that is stored
    state: SeriesState = SeriesState.NEXT_TO_POST


class NoticeKind(StrEnum):
    """The values are stored."""

    STARTS_SOON = "starts soon"
    PUT_OFF = "put off"  # the start, which the bot was away for
    INVITED = "invited"  # last time's players, to the next edition
    BYE = "bye"
    READY = "ready"  # to a player whose opponent has come and is waiting
    MISSED_TOO_MANY = "missed"
    ADDED = "added"
    CORRECTED = "corrected"
    SERIES_STOPPED = "series stopped"
    # These two are for the organiser.
    CHANNEL_LOST = "channel lost"
    MATCH_STOPPED = "match stopped"
    # These two are about a message that is already posted.
    CALL_IS_OFF = "call is off"
    OUT_OF_DATE = "out of date"  # so it is deleted


@dataclass(slots=True)
class Notice:
    """Something still to be said. It is stored with its cause, so that a crash can't lose it."""

    number: int
    kind: NoticeKind
    user_ids: list[int]  # to ping
    pairing_number: int | None = None
    by_user_id: int | None = None  # the organiser who stepped in
    message: SentMessage | None = None
    not_before: int = 0


@dataclass(slots=True)
class Pairing:
    """A fixture, and how far the bot has got with bringing its two players together."""

    number: int  # its index in the draw
    fixture: Fixture
    score: str | None = None  # of a match that was played out, the winner's first
    thread_tried: bool = False  # so after a crash there may be one already
    channel_id: int | None = None  # its thread, or failing that the tournament's channel
    places_lost: int = 0  # how many of its threads have been deleted
    called: bool = False  # the bot has tried to ping its players there
    calls: int = 0  # names each attempt, so that a crash repeats none
    failed_calls: int = 0  # in a row
    told_by_dm: list[int] = field(default_factory=list)  # seeds that the call could not reach
    call_id: int | None = None
    call_is_stale: bool = False
    present: list[int] = field(default_factory=list)  # the seeds that have come
    visits: list[Visits] = field(default_factory=list)  # where rounds have windows
    deadline: int | None = None  # to come by; None until all who must come have been told
    time_left: int | None = None  # while there is no deadline, if it is not the usual time
    restored: bool = False  # from a backup, so it may have been played already
    remind_at: int | None = None  # or to try again, if the call could not be posted
    match_id: int | None = None

    @property
    def absent(self) -> list[int]:
        return [seed for seed in self.fixture.players if seed not in self.present]

    @property
    def has_begun(self) -> bool:
        """On our board, or elsewhere as far as an award shows."""
        outcome = self.fixture.outcome
        return self.match_id is not None or (outcome is not None and outcome.is_contested)


@dataclass(slots=True, kw_only=True)
class Tournament:
    """Its terms, its players and its draw. Times are Unix seconds."""

    id: int = 0  # until it is stored
    guild_id: int
    channel_id: int
    is_public: bool = False  # everyone in the server could view its channel
    channel_is_lost: bool = False  # deleted, and no organiser has moved the tournament yet
    message_id: int | None = None
    name: str
    format: Format
    length: int
    rules: Rules = STANDARD
    time_control: TimeControl
    organiser_id: int | None
    stage: Stage = Stage.SIGNING_UP
    created_at: int = 0
    starts_at: int | None = None
    start_reminded: bool = False
    series: Series | None = None
    rounds_wanted: int | None = None  # by the organiser of a Swiss
    rounds: int = 0  # from the draw on
    window: int | None = None  # seconds for each round; with none, play goes as fast as it can
    rounds_open: int = 0  # by the calendar, if there is a window
    round_ends_at: int = 0  # when the latest open round ends
    champion: int | None = None
    entrants: list[Entrant] = field(default_factory=list)  # by seed, once it has started
    pairings: list[Pairing] = field(default_factory=list)
    # Its message is redrawn until it has shown the latest revision.
    revision: int = 0
    shown_revision: int = 0
    failed_shows: int = 0
    show_after: int = 0
    buried_by: int = 0  # the messages that the bot has caused below it
    must_announce: bool = False  # its end is still to be announced
    announcement_id: int | None = None
    notices: list[Notice] = field(default_factory=list)
    notices_made: int = 0

    def entrant(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def seed_of(self, user_id: int | None) -> int | None:
        seeds = (n for n, each in enumerate(self.entrants, 1) if each.user_id == user_id)
        return next(seeds, None) if user_id else None

    def user_ids(self, pairing: Pairing) -> list[int]:
        players = (self.entrant(seed).user_id for seed in pairing.fixture.players)
        return [user_id for user_id in players if user_id]

    @property
    def has_enough_players(self) -> bool:
        return len(self.entrants) >= self.format.fewest_players

    @property
    def fixtures(self) -> list[Fixture]:
        return [pairing.fixture for pairing in self.pairings]

    @property
    def withdrawn(self) -> set[int]:
        return {seed for seed, each in enumerate(self.entrants, 1) if each.withdrawn}

    @property
    def rounds_drawn(self) -> int:
        return max((each.fixture.round + 1 for each in self.pairings), default=0)

    @property
    def rounds_undrawn(self) -> int:
        """Only a Swiss has any, once it has started."""
        return max(0, self.rounds - self.rounds_drawn)

    @property
    def ends_at(self) -> int | None:
        """When the last round ends, once a tournament with a window has started."""
        if self.window is None or not self.pairings:
            return None
        rounds_to_open = self.rounds_drawn + self.rounds_undrawn - self.rounds_open
        return self.round_ends_at + rounds_to_open * self.window

    @property
    def players(self) -> Field:
        came = {seed for pairing in self.pairings for seed in pairing.present}
        came |= {each.winner for each in self.fixtures if each.winner and _is_earned(each)}
        return Field(range(1, len(self.entrants) + 1), self.withdrawn, came)

    @property
    def table(self) -> list[TableRow]:
        return table(self.format, self.fixtures, self.players)

    @property
    def open_pairings(self) -> list[Pairing]:
        """Those that are being played, or waiting for their players to come."""
        if self.stage is not Stage.RUNNING:
            return []
        return [pairing for pairing in self.pairings if pairing.fixture.is_open]

    def open_pairing_of(self, user_id: int) -> Pairing | None:
        return next((each for each in self.open_pairings if user_id in self.user_ids(each)), None)

    def match_of(self, user_id: int) -> int | None:
        """The id of the match that they are playing now."""
        pairing = self.open_pairing_of(user_id)
        return pairing.match_id if pairing else None

    def is_still_in(self, user_id: int) -> bool:
        """They have joined, and may yet have a match to play."""
        seed = self.seed_of(user_id)
        if seed is None or self.stage.is_over or self.entrant(seed).withdrawn:
            return False
        if self.stage is Stage.SIGNING_UP:
            return True
        if self.rounds_undrawn:
            return True
        return any(seed in each.players and not each.outcome for each in self.fixtures)

    def has_thread(self, pairing: Pairing) -> bool:
        return pairing.channel_id not in (None, self.channel_id)

    def channel_of(self, pairing: Pairing) -> int:
        return pairing.channel_id or self.channel_id

    def place(self, channel_id: int) -> Place:
        """Its own channel, or a thread in that."""
        return Place(self.guild_id, channel_id, self.channel_id, is_public=self.is_public)


def _is_earned(fixture: Fixture) -> bool:
    return fixture.outcome is not None and fixture.outcome.is_contested
