"""What running a game needs from the outside. `bot/ui` provides it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.message_changes import BoardPosted, Reminder
from bot.service.game.next_deadline import Duty
from bot.service.learning.exercises import CubeExercise, Exercise
from bot.service.tournament.steps import CallDelivery
from bot.store.daily_puzzles import Subscription
from bot.store.polls import Poll
from bot.store.records import Challenge, MatchRecord, Settings
from bot.store.tournament_records import Notice, Pairing, Tournament


class Undelivered(Exception):
    """The game is saved, but nothing could be shown in its channel."""

    def __init__(self, since: int | None = None) -> None:
        super().__init__()
        self.since = since  # when the player began to wait, if that is known


@dataclass(frozen=True, slots=True)
class Delivered:
    """A board is up. `posted` is to be committed first, so that a crash can't lose the board."""

    posted: BoardPosted | None  # None if the record says all that already
    clear_away: Callable[[], Awaitable[None]]  # removes the messages that the board replaces


class Presenter(Protocol):
    """Shows one match to its players. `announce` and `show` may raise `Undelivered`, or
    `Refused` where the place allows no public message."""

    @property
    def is_awaited(self) -> bool:
        """Someone has pressed or typed, and is waiting for the answer."""

    async def acknowledge(self) -> None:
        """Tell whoever is waiting that the board will follow."""

    async def announce(self, loaded: LoadedMatch, commitment: str) -> int:
        """Post the hash of the seed. Returns the message's id."""

    async def show(self, loaded: LoadedMatch) -> Delivered:
        """Draw the board and deliver it. `showing.show` calls this, and records the result."""


class Hindrance(Enum):
    """What stands between the player on turn and their move."""

    DISCORD = auto()  # it is failing
    BOARD = auto()  # it is gone or out of date, so a new one may mend that
    CHANNEL = auto()  # it is deleted, locked, or closed to that player


class Messenger(Protocol):
    """Speaks when nobody has asked."""

    def presenter(self) -> Presenter: ...

    def has_left_server_of(self, loaded: LoadedMatch) -> bool: ...

    async def has_all_presses(self, guild_id: int | None, until: int) -> bool:
        """True only if Discord has been heard from since then, on that server's connection."""

    async def hindrance(self, loaded: LoadedMatch) -> Hindrance | None:
        """Asks Discord. What the bot is not allowed to know counts as no hindrance."""

    async def is_shut_out(self, loaded: LoadedMatch) -> bool:
        """The player on turn surely cannot use the game's channel."""

    async def remind(self, loaded: LoadedMatch, duty: Duty) -> Reminder:
        """Send a ping or a warning in place of the last.

        Raises `Undelivered` for one that is worth trying again.
        """

    async def delete_old_board(self, record: MatchRecord) -> None: ...

    async def tell_ending_by_dm(self, loaded: LoadedMatch) -> frozenset[int]:
        """For when the last board can't be shown. Returns the seats that were reached."""

    async def tell_stranded(self, loaded: LoadedMatch) -> None: ...

    async def challenge_expired(self, challenge: Challenge) -> None: ...


class TournamentMessenger(Protocol):
    """Speaks for tournaments. A failure is a return value, and never raised."""

    async def open_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        """A thread for the pairing, or the one that an interrupted attempt made."""

    async def call_players(self, tournament: Tournament, pairing: Pairing) -> CallDelivery:
        """Ping those who must come: in the pairing's place, or else by DM."""

    async def call_stands(self, tournament: Tournament, pairing: Pairing) -> bool:
        """Those who must come can still see their call."""

    async def remind_players(self, tournament: Tournament, pairing: Pairing) -> None: ...

    async def update_call(self, tournament: Tournament, pairing: Pairing) -> None: ...

    async def tell(self, tournament: Tournament, notice: Notice) -> bool:
        """False if it is worth trying again."""

    async def show_tournament(self, tournament: Tournament) -> int | None:
        """Redraw its message, or post another if that is gone or buried.

        Returns the message's id."""

    async def announce_end(self, tournament: Tournament) -> int | None:
        """Returns the message's id."""


class PollMessenger(Protocol):
    """Speaks for polls. A failure is a return value, and never raised."""

    async def ask(self, poll: Poll, yesterdays: Poll | None) -> int | None: ...

    async def reveal(self, poll: Poll, votes: list[tuple[str, int]]) -> bool: ...


class PuzzleMessenger(Protocol):
    """Sends the daily puzzle."""

    async def send_puzzle(
        self, subscription: Subscription, puzzle: Exercise | CubeExercise, settings: Settings
    ) -> bool:
        """False if their DMs are closed. Raises `Undelivered` if it is worth trying again."""


class ReviewDelivery(Protocol):
    """Shows one review to whoever asked for it. A failure to do so is never raised."""

    async def show_progress(self, done: int, total: int) -> None: ...

    async def show_review(self, loaded: LoadedMatch) -> None: ...

    async def show_failure(self, error: Exception) -> None: ...


class BatchDelivery(Protocol):
    """Shows a zip's review to whoever sent it. A failure to do so is never raised."""

    async def show_progress(self, done: int, total: int) -> None: ...

    async def show_summary(self) -> None: ...

    async def show_failure(self, error: Exception) -> None: ...


class Alarm(Protocol):
    """A sleep that another task can cut short."""

    async def sleep(self, seconds: float) -> None: ...

    def ring(self) -> None: ...
