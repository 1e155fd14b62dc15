"""The kinds of backgammon that a match can be. Checkers move alike in all of them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.position import OPENING, Position


class Opening(Enum):
    """Who has the first turn of a game, and with which dice."""

    # In every game each side throws one die, and the higher plays those two.
    HIGHER_DIE_PLAYS = auto()
    # Each side throws one die, and the higher rolls both. Later, the last winner rolls first.
    HIGHER_DIE_ROLLS = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    """What a match is played by. `name` is stored, so its meaning never changes.

    A match to one point has no cube and no gammons under any rules, so ask the `Match` about those.
    """

    name: str
    start: Position
    opening: Opening
    largest_win: int  # 3 where a backgammon counts, 2 where it is only a gammon
    has_cube: bool  # and with it, a Crawford game


_NACKGAMMON_SIDE = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}

STANDARD = Rules("standard", OPENING, Opening.HIGHER_DIE_PLAYS, largest_win=3, has_cube=True)
TAVLA = Rules("tavla", OPENING, Opening.HIGHER_DIE_ROLLS, largest_win=2, has_cube=False)
NACKGAMMON = replace(
    STANDARD, name="nackgammon", start=Position.of(_NACKGAMMON_SIDE, _NACKGAMMON_SIDE)
)
# Only match files bring these two.
CUBELESS = replace(STANDARD, name="cubeless", has_cube=False)
CUBELESS_NACKGAMMON = replace(NACKGAMMON, name="cubeless nackgammon", has_cube=False)

PLAYABLE = (STANDARD, TAVLA, NACKGAMMON)
BY_NAME = {rules.name: rules for rules in (*PLAYABLE, CUBELESS, CUBELESS_NACKGAMMON)}
