"""Backgammon with no Discord, database, clock or global randomness.

The names exported here are the public API. Submodules may change between releases.
"""

from engine.errors import AmbiguousMove, IllegalMove, MatchFileError, MoveError, UnreadableMove
from engine.files.reader import read_match
from engine.plays import legal_plays
from engine.position import Position
from engine.typed import parse_play

__all__ = [
    "AmbiguousMove",
    "IllegalMove",
    "MatchFileError",
    "MoveError",
    "Position",
    "UnreadableMove",
    "legal_plays",
    "parse_play",
    "read_match",
]
