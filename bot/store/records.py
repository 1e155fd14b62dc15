"""What the tables hold, as values. Times are Unix seconds."""

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag, StrEnum

from bot.language import ENGLISH
from bot.store.modes import Mode
from bot.store.time_controls import TimeControl
from engine.match import Match
from engine.rules import STANDARD, Rules


class Silence(IntEnum):
    """How far the reminders to a silent player have gone. The values are stored."""

    FRESH = 0
    PINGED = 1
    WARNED = 2
    CLAIMABLE = 3


class Tip(IntFlag):
    """Notation that a new player has explained once. The values are stored."""

    MOVE = 1
    HIT = 2
    REPEAT = 4
    AUTO = 8


NO_TIPS, ALL_TIPS = Tip(0), ~Tip(0)


class Unrated(StrEnum):
    """Why a rated match's result does not count. The values are stored."""

    UNPLAYED = "unplayed"  # it ended before both had played a turn
    AWARDED = "awarded"  # an organiser decided it
    VOID = "void"


class Reach(StrEnum):
    """How the bot can speak in a channel. The values are stored."""

    CHANNEL = "channel"  # at any time, as far as its permissions go
    TOKENS = "tokens"  # only in answer to a command or a press: the bot user is not there

    @property
    def can_speak_unasked(self) -> bool:
        """The bot can post, edit and delete long after the last press."""
        return self is Reach.CHANNEL

    @property
    def is_member(self) -> bool:
        """The bot user is there, so it knows the channels, roles and members."""
        return self is Reach.CHANNEL

    @property
    def allows_ratings(self) -> bool:
        """A rated game needs its warnings to be delivered."""
        return self.can_speak_unasked


@dataclass(frozen=True, slots=True)
class Settings:
    """One user's choices, for all their games."""

    theme: str = "classic"
    home_left: bool = False
    text_board: bool = False
    roll_by_hand: bool = False
    forced_by_hand: bool = False
    skip_done: bool = False
    pings: bool = True
    tutor: bool = False
    pings_by_dm: bool = False
    movers_numbers: bool = False
    chosen_language: str | None = None  # in place of Discord's
    discord_language: str = ENGLISH  # at their latest press or command

    @property
    def language(self) -> str:
        return self.chosen_language or self.discord_language


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, thread or DM in which a match is played."""

    guild_id: int | None
    channel_id: int
    audience_id: int | None  # the channel whose viewers may see what is played here
    reach: Reach = Reach.CHANNEL
    is_public: bool = False  # everyone in the server could view the audience's channel
    is_one_to_one: bool = False  # a DM, so only those who play in it can read it


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's token, kept so that the bot can speak where it has no other way."""

    secret: str = field(repr=False)
    expires_at: int
    message_id: int | None  # the message that was pressed, or the first answer


@dataclass(frozen=True, slots=True)
class SentMessage:
    """Where to find a message again."""

    channel_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Seal:
    """A seed, the message that announced its hash, and the last roll that came from it."""

    seed: bytes = field(repr=False)
    announcement_id: int
    announced_in: int
    last_roll: int


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking at past games. `user_id` is None for everyone in a channel."""

    user_id: int | None
    guild_id: int | None
    channel_id: int
    can_view: frozenset[int]


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever has a seat. `user_id` is None for the computer, a guest or a deleted player."""

    user_id: int | None
    name: str
    settings: Settings = Settings()
    rating: float | None = None  # after a rated match
    rating_change: float | None = None
    tips_seen: Tip = NO_TIPS


@dataclass(frozen=True, slots=True)
class TurnClock:
    """The time, in seconds, of the player on turn. `service/game/clocks.py` has the rules."""

    since: int  # when it last started or stopped
    spent: int = 0  # on this turn, before `since`
    shown: bool = True  # False while a board is owed; the clock stands still until one is drawn
    reserves: tuple[int, int] = (0, 0)  # by seat, on a live clock


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRecord:
    """A row of `matches` with its two seats. The seed is fetched apart, so it is never logged."""

    id: int = 0  # until it is stored
    mode: Mode
    players: tuple[Player, Player]
    place: Place
    length: int
    time_control: TimeControl
    level: str | None = None  # the computer's
    strength: int | None = None  # at which the level Even plays this match
    next_strength: int | None = None  # and the player's next, once this is over
    strength_change: int | None = None  # by this match alone; others may have ended meanwhile
    rated: bool = False
    rating_weight: float | None = None  # how much its result counted
    unrated_because: Unrated | None = None
    aborted_by: int | None = None  # the seat that gave up a rated match before both had played
    tournament_id: int | None = None
    players_only: bool = False  # nobody else may look it up
    uploader_id: int | None = None

    # Its messages in Discord.
    announcement_id: int | None = None
    announced_in: int | None = None
    board_id: int | None = None
    old_board_id: int | None = None  # replaced by `board_id`, and still to be deleted
    token: Token | None = None  # that last drew the board, where the reach is tokens
    endings_unshown: int = 0  # finished games whose last board is still to be posted
    notice_id: int | None = None  # the ping or warning now in the channel
    notice_version: int | None = None  # the state of play that the notice was about
    dm_notice: SentMessage | None = None  # the same, in a player's DMs
    untold: frozenset[int] = frozenset()  # the seats that are still to be told how it ended

    started_at: int
    clock: TurnClock
    acted_at: int
    seen_at: tuple[int, int] = (0, 0)  # each seat's latest press or command
    attended_at: int | None = None  # when the bot last met a deadline, if nobody has acted since
    silence: Silence = Silence.FRESH
    remind_at: int | None = None  # to press Done, or that a stopped clock runs again
    stranded: bool = False  # a player can't get to the board, and both have been told
    due_at: int | None = None  # when the scheduler must next look at it
    ended_at: int | None = None

    # Copied from the events, so that lists and searches need no folding.
    rules: Rules = STANDARD
    event_count: int = 0
    winner: int | None = None
    score: tuple[int, int] = (0, 0)
    turns: int = 0
    hinted: bool = False
    protected_positions: tuple[str, ...] = ()  # Position IDs that must not be analysed now

    def seat_of(self, user_id: int | None) -> int | None:
        if user_id is None:
            return None
        for seat, player in enumerate(self.players):
            if player.user_id == user_id:
                return seat
        return None

    def own_seat(self, user_id: int) -> int:
        """`seat_of`, for a user who is known to be playing."""
        return [player.user_id for player in self.players].index(user_id)

    @property
    def loses_on_time(self) -> bool:
        """With no claim. A tournament can't wait for one."""
        return self.time_control.can_run_out or self.tournament_id is not None

    @property
    def is_single_game(self) -> bool:
        return self.length == 1

    @property
    def finished_at(self) -> int:
        """`ended_at`, for a match that is known to be over."""
        assert self.ended_at is not None
        return self.ended_at

    @property
    def user_ids(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id is not None]


@dataclass(frozen=True, slots=True)
class Terms:
    """What a challenge offers."""

    length: int = 1
    rated: bool = False
    private: bool = False
    thread: bool = False  # a public one
    time_control: TimeControl = TimeControl.RELAXED
    rules: Rules = STANDARD
    is_rematch: bool = False
    reserve: int | None = None  # each player's, in seconds, if not what the clock gives

    @property
    def has_own_thread(self) -> bool:
        return self.private or self.thread

    @property
    def match(self) -> Match:
        """One that has not begun, to ask what these terms mean."""
        return Match(self.length, rules=self.rules)


@dataclass(frozen=True, slots=True)
class Challenge:
    """An open invitation to play. With no `opponent_id`, anyone may accept."""

    id: int
    channel_id: int
    message_id: int | None
    challenger: Player
    opponent_id: int | None
    terms: Terms
    expires_at: int
    reach: Reach
    guild_id: int | None
