"""Writes zips, and small `.xg` and `.bgf` files, since no real one may be kept here.

They hold only the fields that we read.
"""

import gzip
import io
import struct
import zipfile
import zlib

from engine.match import LIGHT, CubeAction, Game, Match
from engine.position import BAR, OPENING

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


def xg_cube(side, doubled=0, answer=-1, power=0, before=None):
    board = signed(before) if before else [0] * 26
    return _record(2, (12, "iii", side, doubled, answer), (32, "i26b", power, *board))


def xg_move(side, dice, power, before, after=None):
    boards = 9, "52b", *signed(before), *(signed(after) if after else [0] * 26)
    return _record(3, boards, (64, "i", side), (100, "iii", *dice, power))


def xg_records(match, names=("Ada", "Ben"), cube_positions=True):
    first, second = (name.encode("utf-16-le") for name in names)
    rules = (92, "i", match.length or 99999), (100, "?", True)
    yield _record(0, *rules, (880, "256s", first), (1138, "256s", second))
    for game in match.games:
        yield _record(1, (12, "ii?", *game.score, game.crawford))
        for entry, following in zip(game.log, [*game.log[1:], None], strict=False):
            side = 1 if entry.seat == LIGHT else -1
            before = entry.before if entry.seat == LIGHT else entry.before.flipped()
            if not isinstance(entry, CubeAction):
                power = (entry.cube.bit_length() - 1) * (1 if entry.owner == LIGHT else -1)
                yield xg_move(side, entry.dice, power, before, entry.result)
            elif entry.kind == "double":
                answer = ["drop", "take", "beaver"].index(following.kind) if following else -1
                yield xg_cube(side, 1, answer, before=before if cube_positions else None)
        if result := game.result:
            yield _record(4, (24, "ii", 1 if result.winner == LIGHT else -1, result.points))


def xg_file(records):
    return XG_HEADER + zlib.compress(b"".join(records))


def xgp_file():
    """One position: 6-3 to play at the start of a game, at 2-4 in a match to 7."""
    return xg_file([*xg_records(Match(7, (Game((2, 4), False),))), xg_move(1, (6, 3), 0, OPENING)])


def smile(value, keys):
    """The binary JSON inside a `.bgf`. As in BGBlitz, a key seen before is written as its index."""
    match value:
        case bool():
            return b"\x23" if value else b"\x22"
        case int():
            zigzag = 2 * value if value >= 0 else -2 * value - 1
            return bytes(
                [0xC0 + zigzag] if zigzag < 32 else [0x24, zigzag >> 6, 0x80 | zigzag & 63]
            )
        case float():
            bits = int.from_bytes(struct.pack(">d", value))
            return b"\x29" + bytes(bits >> shift & 0x7F for shift in range(63, -1, -7))
        case str():
            text = value.encode()
            if not 0 < len(text) <= 64:
                return b"\xe4" + text + b"\xfc"
            return bytes([len(text) + (0x3F if value.isascii() else 0x7E)]) + text
        case list():
            return b"\xf8" + b"".join(smile(each, keys) for each in value) + b"\xf9"
    fields = (_smile_key(key, keys) + smile(each, keys) for key, each in value.items())
    return b"\xfa" + b"".join(fields) + b"\xfb"


def _smile_key(key, keys):
    if key in keys:
        return bytes([0x40 + keys.index(key)])
    keys.append(key)
    return bytes([0x7F + len(key)]) + key.encode()


def _bgf_move(entry):
    sources, targets = [], []
    if isinstance(entry, CubeAction):
        green, red = 7, ["double", "take", "drop"].index(entry.kind) + 1
    elif entry.steps:
        green, red = entry.dice
        sources, targets = zip(*(step.hop for step in entry.steps), strict=True)
    else:
        green, red, sources, targets = 7, 5, entry.dice[:1], entry.dice[1:]
    return {
        "player": -1 if entry.seat == LIGHT else 1,  # green is seat 0
        "green": green,
        "red": red,
        "from": [*sources, -1, -1, -1, -1][:4],
        "to": [*targets, -1, -1, -1, -1][:4],
    }


def bgf_fields(match):
    games = [
        {
            "scoreGreen": game.score[0],
            "scoreRed": game.score[1],
            "isCrawford": game.crawford,
            "wonPoints": game.result.points,
            "initial": {"points": signed(game.turns[0].before)[24:0:-1]},
            "moves": list(map(_bgf_move, game.log)),
        }
        for game in match.games
    ]
    green, red = match.score
    found = {"nameGreen": "Ada", "nameRed": "Ben", "matchlen": match.length, "useCrawford": True}
    return found | {"finalGreen": green, "finalRed": red, "games": games}


def bgf_content(match):
    """From a `Match`, or from its `bgf_fields` as a test has changed them."""
    fields = match if isinstance(match, dict) else bgf_fields(match)
    return b":)\n\x01" + smile(fields, [])


def bgf_file(content):
    return BGF_HEADER + gzip.compress(content)


def zip_file(files, methods=None):
    """`files` has each name's content, and `methods` the names that are not to be deflated."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            method = (methods or {}).get(name, zipfile.ZIP_DEFLATED)
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()
