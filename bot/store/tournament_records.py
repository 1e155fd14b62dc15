"""A tournament as a value, with its players and its matches. Times are Unix seconds."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.records import Place
from bot.store.time_controls import TimeControl
from engine.tournament.fixtures import Fixture, Format


class Stage(StrEnum):
    """The values are stored."""

    SIGNING_UP = "signing up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"  # had joined by its start

    @property
    def is_over(self) -> bool:
        return self not in (Stage.SIGNING_UP, Stage.RUNNING)


@dataclass(slots=True)
class Entrant:
    """`user_id` is None for a deleted player."""

    user_id: int | None
    name: str
    withdrawn: bool = False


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
    deadline: int | None = None  # to come by; None until all who must come have been told
    time_left: int | None = None  # while there is no deadline, if it is not the usual time
    restored: bool = False  # from a backup, so it may have been played already
    remind_at: int | None = None  # or to try again, if the call could not be posted
    match_id: int | None = None

    @property
    def absent(self) -> list[int]:
        return [seed for seed in self.fixture.players if seed not in self.present]


@dataclass(slots=True, kw_only=True)
class Tournament:
    """Its terms, its players and its draw. Times are Unix seconds."""

    id: int = 0  # until it is stored
    guild_id: int
    channel_id: int
    is_public: bool = False  # everyone in the server could view its channel
    message_id: int | None = None
    name: str
    format: Format
    length: int
    time_control: TimeControl
    organiser_id: int | None
    stage: Stage = Stage.SIGNING_UP
    created_at: int = 0
    starts_at: int | None = None
    champion: int | None = None
    entrants: list[Entrant] = field(default_factory=list)  # by seed, once it has started
    pairings: list[Pairing] = field(default_factory=list)
    # Its message is redrawn until it has shown the latest revision.
    revision: int = 0
    shown_revision: int = 0
    failed_shows: int = 0
    show_after: int = 0
    must_announce: bool = False  # its end

    def entrant(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def seed_of(self, user_id: int | None) -> int | None:
        seeds = (n for n, each in enumerate(self.entrants, 1) if each.user_id == user_id)
        return next(seeds, None) if user_id else None

    def user_ids(self, pairing: Pairing) -> list[int]:
        players = (self.entrant(seed).user_id for seed in pairing.fixture.players)
        return [user_id for user_id in players if user_id]

    @property
    def fixtures(self) -> list[Fixture]:
        return [pairing.fixture for pairing in self.pairings]

    @property
    def withdrawn(self) -> set[int]:
        return {seed for seed, each in enumerate(self.entrants, 1) if each.withdrawn}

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
        return any(seed in each.players and not each.outcome for each in self.fixtures)

    def has_thread(self, pairing: Pairing) -> bool:
        return pairing.channel_id not in (None, self.channel_id)

    def channel_of(self, pairing: Pairing) -> int:
        return pairing.channel_id or self.channel_id

    def place(self, channel_id: int) -> Place:
        """Its own channel, or a thread in that."""
        return Place(self.guild_id, channel_id, self.channel_id, is_public=self.is_public)
