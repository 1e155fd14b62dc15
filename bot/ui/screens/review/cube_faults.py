"""A cube mistake in words: what was done, and what was better."""

from typing import NamedTuple

from engine.match import CubeAction, Turn
from engine.text import Text, text


class CubeFault(NamedTuple):
    """`done` has a place for the `player`. `in_brief` says both things, for a menu."""

    done: Text
    better: Text
    in_brief: Text


_MISSED_DOUBLE = CubeFault(
    text("{player} rolled."),
    text("**Doubling** was better."),
    # Translators: What a player did, in a menu of mistakes. Keep it under 70 characters.
    text("rolled; doubling was better"),
)
_FAULTS = {
    "double": CubeFault(
        text("{player} doubled."),
        text("**Rolling on** was better."),
        text("doubled; rolling on was better"),
    ),
    "take": CubeFault(
        text("{player} took the double."),
        text("**Dropping** was better."),
        text("took the double; dropping was better"),
    ),
    "drop": CubeFault(
        text("{player} dropped the double."),
        text("**Taking** was better."),
        text("dropped the double; taking was better"),
    ),
    "beaver": CubeFault(
        text("{player} beavered."),
        text("**Not beavering** was better."),
        text("beavered; not beavering was better"),
    ),
}


def fault_of(entry: Turn | CubeAction) -> CubeFault:
    return _MISSED_DOUBLE if isinstance(entry, Turn) else _FAULTS[entry.kind]
