"""What the tables hold, as values."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Mode(StrEnum):
    FRIEND = "friend"
    COMPUTER = "computer"
    HOTSEAT = "hotseat"
    UPLOAD = "upload"


class Silence(IntEnum):
    """How far the reminders to a silent player have gone."""

    FRESH = 0
    PINGED = 1
    WARNED = 2
    CLAIMABLE = 3


@dataclass(frozen=True, slots=True)
class Settings:
    theme: str = "classic"
    home_left: bool = False
    text_board: bool = False
    roll_by_hand: bool = False
    forced_by_hand: bool = False
    skip_done: bool = False
    pings: bool = True
    tutor: bool = False


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int | None
    channel_id: int
    audience_id: int | None  # the channel whose viewers may see what is played here


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking. `user_id` is None for everyone in a channel."""

    user_id: int | None
    guild_id: int | None
    channel_id: int
    can_view: frozenset[int]


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None
    name: str
    settings: Settings = Settings()
    rating: float | None = None
    rating_change: float | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A row of `matches` with its two seats. The seed is fetched apart, so it is never logged."""

    id: int
    mode: Mode
    level: str | None
    length: int
    rated: bool
    guild_id: int | None
    channel_id: int
    audience_id: int | None
    uploader_id: int | None
    announcement_id: int | None
    announced_in: int | None
    board_id: int | None
    notice_id: int | None
    notice_version: int | None
    started_at: int
    acted_at: int
    silence: int
    due_at: int | None
    ended_at: int | None
    winner: int | None
    light_score: int
    dark_score: int
    turns: int
    hinted: bool
    event_count: int
    players: tuple[Player, Player]

    def seat_of(self, user_id: int | None) -> int | None:
        seats = (seat for seat, player in enumerate(self.players) if player.user_id == user_id)
        return None if user_id is None else next(seats, None)


@dataclass(frozen=True, slots=True)
class Terms:
    length: int = 1
    rated: bool = False
    private: bool = False


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    channel_id: int
    message_id: int | None
    challenger: Player
    opponent_id: int | None
    terms: Terms
    expires_at: int
