"""A finished match as one person looks back at it, and what all its pages say alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.language import _
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Settings
from bot.ui.screens import rules, turn_words, wording
from engine.ai.judge import Verdict
from engine.ai.review import BLUNDER, MISTAKE, equity_of
from engine.errors import Refused
from engine.match import CubeAction, LogPlace, Match, Turn

MISTAKE_MARK, BLUNDER_MARK = "❓", "‼️"


@dataclass(frozen=True, slots=True)
class Reading:
    """What Moves, Replay, the review and its best plays are all drawn from."""

    loaded: LoadedMatch
    seat: int  # whose side it is seen from
    is_player: bool  # the reader sat there
    settings: Settings
    verdicts: Sequence[Verdict] | None  # once it is reviewed
    notes: Sequence[str]  # about its file
    asks_for_side: bool = False  # the reader has yet to say which name in that is theirs

    @property
    def record(self) -> MatchRecord:
        return self.loaded.record

    @property
    def match(self) -> Match:
        return self.loaded.match

    @property
    def heading(self) -> str:
        heading = wording.heading(self.record)
        return " · ".join([heading, *rules.names_unless_standard(self.match.rules)])

    @property
    def own_seat(self) -> int | None:
        """The reader's, if they played just one side."""
        return self.seat if self.is_player and not self.record.mode.one_screen else None

    @property
    def numbered_for(self) -> int | None:
        """As `turn_words.numbering`. A file's moves read as the file has them."""
        return (
            turn_words.numbering(self.settings, self.seat) if self.record.mode.played_here else None
        )

    def entry_at(self, index: int) -> LogPlace:
        if not self.match.entry_count:
            raise Refused(_("That game ended before anyone moved, so there is nothing to look at."))
        return self.match.entry_at(index)

    def when(self, place: LogPlace) -> str:
        turn, turns = place.turn_number, self.match.turn_count
        if isinstance(place.entry, Turn):
            text = _("Turn {turn} of {turns}", turn=turn, turns=turns)
        else:
            text = _("After turn {turn} of {turns}", turn=turn, turns=turns)
        if self.match.is_single_game:
            return text
        return f"{text} · " + _("game {number}", number=place.game_index + 1)

    def whose_side(self, seat: int) -> list[str]:
        """For a board that is drawn from `seat`, unless that is the reader's own side."""
        if seat == self.own_seat:
            return []
        name = wording.name(self.record, seat)
        return ["-# 🔄 " + _("Seen from {player}'s side, as if you sat there.", player=name)]


def turn_name(entry: Turn | CubeAction, turn_number: int) -> str:
    if isinstance(entry, Turn):
        return _("Turn {turn}", turn=turn_number)
    return _("After turn {turn}", turn=turn_number)


def cost(match: Match, loss: float) -> str:
    """In the one unit that the match's screens use."""
    return f"{loss:.1f}%" if match.is_default_game else f"{equity_of(loss):.3f}"


def mark(loss: float | None) -> str:
    if loss is None or loss < MISTAKE:
        return ""
    return BLUNDER_MARK if loss >= BLUNDER else MISTAKE_MARK


def cube_fault(entry: Turn | CubeAction) -> tuple[str, str]:
    """What was done, and what was better. In English, for the terminal."""
    if isinstance(entry, Turn):
        return "rolled", "doubling"
    return {
        "double": ("doubled", "rolling on"),
        "take": ("took the double", "dropping"),
        "drop": ("dropped the double", "taking"),
        "beaver": ("beavered", "not beavering"),
    }[entry.kind]
