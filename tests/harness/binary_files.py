"""Writes small `.xg` and `.bgf` files, with no analysis, since no real one may be kept here.

They hold only the fields that gvformat reads, where it reads them.
"""

import gzip
import struct
import zlib

from engine.match import LIGHT, CubeAction
from engine.position import BAR

XG_HEADER = b"RGMH".ljust(8232, b"\0")
BGF_HEADER = b'{"format":"BGF","version":"1.0","compress":true,"useSmile":true}\n'


def signed(position):
    points = [position.mine[point] - position.against(point) for point in range(1, BAR)]
    return [-position.theirs[BAR], *points, position.mine[BAR]]


def _record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(f"<{layout}", record, offset, *values)
    return bytes(record)


def xg_records(match, names=("Ada", "Ben")):
    first, second = (name.encode("utf-16-le") for name in names)
    rules = (92, "i", match.length or 99999), (100, "?", True)
    yield _record(0, *rules, (880, "256s", first), (1138, "256s", second))
    for game in match.games:
        yield _record(1, (12, "ii?", *game.score, game.crawford))
        for entry, following in zip(game.log, [*game.log[1:], None], strict=False):
            side = 1 if entry.seat == LIGHT else -1
            if not isinstance(entry, CubeAction):
                before = entry.before if entry.seat == LIGHT else entry.before.flipped()
                power = (entry.cube.bit_length() - 1) * (1 if entry.owner == LIGHT else -1)
                boards = (9, "52b", *signed(before), *signed(entry.result))
                yield _record(3, boards, (64, "i", side), (100, "iii", *entry.dice, power))
            elif entry.kind == "double":
                answer = ["drop", "take", "beaver"].index(following.kind) if following else -1
                yield _record(2, (12, "iii", side, 1, answer))
        if result := game.result:
            yield _record(4, (24, "ii", 1 if result.winner == LIGHT else -1, result.points))


def xg_file(records):
    return XG_HEADER + zlib.compress(b"".join(records))


def smile(value):
    """The binary JSON inside a `.bgf`, for short ASCII text and small numbers."""
    match value:
        case bool():
            return b"\x23" if value else b"\x22"
        case int():
            zigzag = 2 * value if value >= 0 else -2 * value - 1
            return bytes([0xC0 + zigzag] if zigzag < 32 else [0x24, 0x80 | zigzag])
        case str():
            return bytes([0x3F + len(value)]) + value.encode()
        case list():
            return b"\xf8" + b"".join(map(smile, value)) + b"\xf9"
    fields = (bytes([0x7F + len(key)]) + key.encode() + smile(each) for key, each in value.items())
    return b"\xfa" + b"".join(fields) + b"\xfb"


def _bgf_move(entry, following):
    player = -1 if entry.seat == LIGHT else 1  # green is seat 0
    if isinstance(entry, CubeAction):
        taken = following is not None and getattr(following, "kind", None) == "take"
        decision = {"hasDoubled": True, "hasAccepted": taken}
        return {"player": player, "from": [-1] * 4, "equity": {"cubeDecision": decision}}
    if not entry.steps:
        first, second = entry.dice
        return {"player": player, "from": [first], "to": [second], "dancingEquity": {}}
    sources, targets = zip(*(step.hop for step in entry.steps), strict=True)
    red, green = entry.dice
    return {"player": player, "red": red, "green": green, "from": [*sources], "to": [*targets]}


def bgf_content(match):
    games = [
        {
            "scoreGreen": game.score[0],
            "scoreRed": game.score[1],
            "isCrawford": game.crawford,
            "wonPoints": game.result.points,
            "initial": {"points": signed(game.turns[0].before)[24:0:-1]},
            "moves": list(map(_bgf_move, game.log, [*game.log[1:], None])),
        }
        for game in match.games
    ]
    green, red = match.score
    found = {"nameGreen": "Ada", "nameRed": "Ben", "matchlen": match.length, "useCrawford": True}
    return b":)\n\0" + smile(found | {"finalGreen": green, "finalRed": red, "games": games})


def bgf_file(content):
    return BGF_HEADER + gzip.compress(content)
