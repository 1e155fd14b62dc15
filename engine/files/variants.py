"""Which rules a file's match was played by."""

import re

from engine.errors import MatchFileError
from engine.files.transcript import WHOLE_FILE, BoardEntry, CubeEntry, Transcript, Where
from engine.position import Position
from engine.rules import CUBELESS, CUBELESS_NACKGAMMON, NACKGAMMON, STANDARD, Rules
from engine.text import text

_NAMES = {"": STANDARD, "backgammon": STANDARD, "standard": STANDARD, "nackgammon": NACKGAMMON}
_NOT_READ = re.compile("hyper|longgammon|acey|plakoto|fevga|nard", re.I)
_WITHOUT_CUBE = {STANDARD: CUBELESS, NACKGAMMON: CUBELESS_NACKGAMMON}
_HYPERGAMMON_SIDE = {24: 1, 23: 1, 22: 1}
_HYPERGAMMON_START = Position.of(_HYPERGAMMON_SIDE, _HYPERGAMMON_SIDE)


def variant_named(name: str, where: Where) -> Rules:
    """Raises `MatchFileError` for a variant that we do not play."""
    if name.lower() not in _NAMES:
        raise _refusal(name, where)
    return _NAMES[name.lower()]


def rules_of(transcript: Transcript) -> tuple[Rules, list[str]]:
    """The rules, and a note if the file contradicts itself about them."""
    rules = transcript.variant
    notes: list[str] = []
    entries = [entry for game in transcript.games for entry in game.entries]
    # The binary formats show a variant by the position that they start from.
    if entries and isinstance(entries[0], BoardEntry):
        if entries[0].position == _HYPERGAMMON_START:
            raise _refusal("hypergammon", WHOLE_FILE)
        if entries[0].position == NACKGAMMON.start:
            rules = NACKGAMMON
    # Some programs say "no cube" of every one-point match, where it changes nothing.
    if not transcript.has_cube and transcript.length != 1:
        if any(isinstance(entry, CubeEntry) for entry in entries):
            notes.append(
                text("The file says there was no cube, but a player doubles. I use the cube.")
            )
        else:
            rules = _WITHOUT_CUBE.get(rules, rules)
    return rules, notes


def _refusal(name: str, where: Where) -> MatchFileError:
    known = _NOT_READ.search(name)
    if known is None:
        if where == WHOLE_FILE:
            return where.error(text("This is another variant, which I don't read."))
        return where.error(text("this is another variant, which I don't read."))
    variant = "Hypergammon" if known[0].lower() == "hyper" else known[0].title()
    if where == WHOLE_FILE:
        return where.error(text("This is {variant}, which I don't read.", variant=variant))
    return where.error(text("this is {variant}, which I don't read.", variant=variant))
