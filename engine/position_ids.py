"""Positions pasted from other programs: XGID, GNU Backgammon IDs and OGID."""

import base64
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from engine.errors import PositionError
from engine.match import LARGEST_CUBE, LONGEST_MATCH, CubeAction, Game, Match, Stakes, Turn
from engine.position import BAR, Dice, Position, opposite
from engine.text import text

_TOO_LONG = text("That is too long. Paste just the id.")
_XGID_CUT_SHORT = text("That XGID is cut short: it needs 26 board letters and its numbers.")
_MAY_NOT_DOUBLE = text("That position has a double by a player who may not double.")
_LONGEST_TEXT = 2000
_LARGEST_CUBE_POWER = LARGEST_CUBE.bit_length() - 1
_XGID = re.compile(r"(?<![A-Za-z-])([A-Za-z-]{20,32})((?::-?[0-9DBR]{1,5}){2,9})")
_OGID = re.compile(
    r"(?<!\w)([0-9a-z]{0,30}):([0-9a-z]{0,30}):([WBND?][0-9][A-Z])((?::\w{0,6}){0,8})"
)
_GNU_POSITION = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{14}(?![A-Za-z0-9+/])")
_TWELVE_CHARACTERS = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{12}(?![A-Za-z0-9+/])")
_DAMAGED_MATCH_ID = re.compile(r":\S|\W{1,9}[A-Za-z0-9+/]{3,10}AA")
_MATCH_ID_LABEL = re.compile(r"match\W{0,3}id\b", re.I)


@dataclass(frozen=True, slots=True)
class Setup:
    """A position as the player on roll sees it. With no score given, it is the default game."""

    position: Position
    dice: Dice | None = None
    stakes: Stakes = Stakes()  # noqa: RUF009 (frozen)
    length: int = 1
    doubled: bool = False  # the player on roll has doubled, and the other must answer
    # "White" or "Black", where the id leaves room for doubt about who is on roll.
    side_assumed: str | None = field(default=None, compare=False)

    @property
    def as_decider(self) -> "Setup":
        """As whoever must decide sees it. After a double, that is not the player on roll."""
        return replace(self.swapped(), doubled=False) if self.doubled else self

    @property
    def is_single_game(self) -> bool:
        return self.length == 1

    @property
    def has_cube(self) -> bool:
        return self.stakes.has_cube and not self.is_single_game

    @property
    def fits_an_id(self) -> bool:
        """Ids have no way to say that a match has no cube, so they would give it other values."""
        return self.stakes.has_cube or self.is_single_game

    def swapped(self) -> "Setup":
        """The same checkers, score and dice with the other side on roll."""
        other = {"White": "Black", "Black": "White"}.get(self.side_assumed or "")
        return replace(
            self, position=self.position.flipped(), stakes=self.stakes.flipped(), side_assumed=other
        )


def setup_before(match: Match, game: Game, entry: Turn | CubeAction) -> Setup:
    """What the player faced at one entry of a game's log."""
    stakes = match.stakes_at(game, entry, entry.seat)
    if isinstance(entry, Turn):
        return Setup(entry.before, entry.dice, stakes, match.length)
    if entry.kind in ("double", "raccoon"):
        return Setup(entry.before, None, stakes, match.length)
    return Setup(entry.before.flipped(), None, stakes.flipped(), match.length, doubled=True)


def read_position(text: str) -> Setup:
    """Find an id in `text` and read it. Raises `PositionError` with the reason."""
    if len(text) > _LONGEST_TEXT:
        raise PositionError(_TOO_LONG)
    # Phones turn two hyphens into a long dash.
    text = unquote(text).replace("—", "--").replace("–", "-")
    if found := _XGID.search(text):
        setup = _xgid(found[1], found[2].split(":")[1:])
    elif "xgid" in text.lower():
        raise PositionError(_XGID_CUT_SHORT)
    elif found := _OGID.search(text):
        setup = _ogid(found[1], found[2], found[3], found[4].split(":")[1:])
    else:
        setup = _gnu(text)
    check_setup(setup)
    return setup


def check_setup(setup: Setup) -> None:
    """Raises `PositionError` if no game could go on from it."""
    setup.position.check_playable()
    if setup.doubled and (setup.stakes.owner == "them" or setup.stakes.crawford):
        raise PositionError(_MAY_NOT_DOUBLE)


def _xgid(board: str, fields: list[str]) -> Setup:
    if len(board) != 26:
        raise PositionError(
            text("An XGID's board has 26 characters; this one has {count}.", count=len(board))
        )
    if len(fields) < 8:
        raise PositionError(
            text("That XGID is cut short: it needs cube, turn, dice, score and length.")
        )
    if fields[3] in ("B", "R"):
        raise PositionError(
            text(
                "That XGID has a beaver or a raccoon to answer, which I don't analyse. "
                "Change its `{letter}` to `D` to see the double.",
                letter=fields[3],
            )
        )
    doubled = fields[3] == "D"
    dice = None if doubled or fields[3] == "00" else _dice(fields[3])
    power, owner, turn = map(_number, fields[:3])
    lower, upper, rules, length = map(_number, fields[4:8])
    if turn not in (1, -1) or owner not in (1, 0, -1):
        raise PositionError(text("An XGID's turn is 1 or -1, and its cube owner 1, 0 or -1."))
    position = xgid_board(board)
    stakes = checked_stakes(
        length, (lower, upper), power, owner, crawford=bool(rules & 1), jacoby=bool(rules & 1)
    )
    # The board is written from the lower player's side, whoever is on roll.
    if turn == -1:
        position, stakes = position.flipped(), stakes.flipped()
    return Setup(position, dice, stakes, length, doubled)


def xgid_board(board: str) -> Position:
    """An XGID's 26 letters, as the side in capitals sees them."""
    if board[0].isupper() or board[BAR].islower():
        raise PositionError(text("That XGID has checkers on the other side's bar."))
    return Position.of(
        {point: ord(c) - ord("@") for point, c in enumerate(board) if c.isupper()},
        {opposite(point): ord(c) - ord("`") for point, c in enumerate(board) if c.islower()},
    )


def _ogid_board(white: str, black: str) -> Position:
    """An OGID's first two fields, as Black sees them. `q` is a checker borne off."""
    white, black = white.replace("q", ""), black.replace("q", "")
    if re.search("[p-z]", white) or re.search("[0q-z]", black):
        raise PositionError(
            text("That OGID has a checker on a point that does not exist for its side.")
        )
    return Position.of(
        Counter(int(c, 26) for c in black), Counter(opposite(int(c, 26)) for c in white)
    )


def _ogid(white: str, black: str, cube: str, fields: list[str]) -> Setup:
    dice, reached_by, state, white_score, black_score, length_text = (fields + [""] * 6)[:6]
    if reached_by not in ("W", "B", ""):
        raise PositionError(text("An OGID's colour is W or B."))
    position = _ogid_board(white, black)
    digits, *modifiers = re.split("([A-Z])", length_text or "1")
    length = _number(digits)
    score = _number(black_score or "0"), _number(white_score or "0")
    owner = {"B": 1, "W": -1}.get(cube[0], 0)
    stakes = checked_stakes(length, score, int(cube[1]), owner, crawford="C" in modifiers)
    doubled = state == "D" or cube[2] == "O"
    roll = _dice(dice) if dice.strip("0") and not doubled else None
    setup = Setup(position, roll, stakes, length, doubled, side_assumed="Black")
    # The colour names who acted last, so the other side is on roll, unless that act was a double.
    return setup.swapped() if reached_by == ("W" if doubled else "B") else setup


def _gnu(pasted: str) -> Setup:
    error = PositionError(
        text(
            "I found no position id there. I read an XGID, an OGID, "
            "or a GNU Position ID such as `4HPwATDgc/ABMA`, with or without its Match ID."
        )
    )
    for found in _GNU_POSITION.finditer(pasted):
        try:
            position = Position.from_id(found[0])
        except PositionError as impossible:
            error = impossible  # it may be an ordinary 14-letter word, so keep looking
            continue
        if match_id := _match_id_in(pasted, found.end()):
            return _with_match_id(position, match_id)
        return Setup(position)
    raise error


def _match_id_in(pasted: str, position_id_end: int) -> str | None:
    """Anywhere in the text, since leaving it out would analyse another game."""
    # The high bits of the length and scores are zeros, so it has "AA" where no word does.
    found = {each for each in _TWELVE_CHARACTERS.findall(pasted) if "AA" in each}
    if len(found) > 1:
        raise PositionError(text("That has more than one Match ID. Paste one position at a time."))
    if found:
        return str(found.pop())
    if _MATCH_ID_LABEL.search(pasted) or _DAMAGED_MATCH_ID.match(pasted, position_id_end):
        raise PositionError(
            text(
                "I can't read the Match ID. "
                "It is 12 letters, digits, + or /, such as `cAkvAAAAAAAA`."
            )
        )
    return None


def _with_match_id(position: Position, match_id: str) -> Setup:
    bits = int.from_bytes(base64.b64decode(match_id), "little")

    def bits_at(start: int, width: int) -> int:
        return (bits >> start) & ((1 << width) - 1)

    on_roll, length = bits_at(6, 1), bits_at(21, 15)
    scores = bits_at(36, 15), bits_at(51, 15)
    owner = {on_roll: 1, 1 - on_roll: -1}.get(bits_at(4, 2), 0)
    score = scores[on_roll], scores[1 - on_roll]
    stakes = checked_stakes(
        length, score, bits_at(0, 4), owner, crawford=bool(bits_at(7, 1)), jacoby=not bits_at(66, 1)
    )
    dice = _dice(f"{bits_at(15, 3)}{bits_at(18, 3)}") if bits_at(15, 6) else None
    doubled = bool(bits_at(12, 1))
    return Setup(position, None if doubled else dice, stakes, length, doubled)


def checked_stakes(
    length: int,
    score: tuple[int, int],
    power: int,
    owner: int,
    crawford: bool,
    jacoby: bool = False,
) -> Stakes:
    """For the player whose score comes first. `owner` is above 0 if the cube is theirs."""
    if not 0 <= length <= LONGEST_MATCH:
        raise PositionError(
            text(
                "That is a {length}-point match; I know 1 to {most}.",
                length=length,
                most=LONGEST_MATCH,
            )
        )
    if length and not 0 <= min(score) <= max(score) < length:
        raise PositionError(
            text(
                "A score of {first}-{second} can't occur in a match to {length}.",
                first=score[0],
                second=score[1],
                length=length,
            )
        )
    if not 0 <= power <= _LARGEST_CUBE_POWER:
        raise PositionError(text("That cube value is not possible."))
    away = (length - score[0], length - score[1]) if length else (0, 0)
    stakes = Stakes(
        away, 2**power, crawford=crawford and away.count(1) == 1, jacoby=jacoby and not length
    )
    return replace(stakes, owner="me" if owner > 0 else "them") if owner else stakes


def _dice(field: str) -> Dice:
    if not re.fullmatch("[1-6]{2}", field):
        raise PositionError(text("That id's dice are not two numbers from 1 to 6."))
    return int(field[0]), int(field[1])


def _number(field: str) -> int:
    if not re.fullmatch("-?[0-9]+", field):
        raise PositionError(text("That id has a letter where a number belongs."))
    return int(field)


def xgid(setup: Setup) -> str:
    """The XGID, without its prefix, with the player on roll as the lower side."""
    position, stakes = setup.position, setup.stakes
    theirs = position.theirs[::-1]

    def letter(point: int) -> str:
        if point and position.mine[point]:
            return chr(ord("@") + position.mine[point])
        return chr(ord("`") + theirs[point]) if point != BAR and theirs[point] else "-"

    first_die, second_die = setup.dice if setup.dice else (0, 0)
    fields = (
        "".join(map(letter, range(BAR + 1))),
        stakes.cube.bit_length() - 1,
        {None: 0, "me": 1, "them": -1}[stakes.owner],
        1,
        "D" if setup.doubled else f"{first_die}{second_die}",
        *(setup.length - away for away in stakes.away),
        1 if stakes.crawford or stakes.jacoby else 0,
        setup.length,
        10,
    )
    return ":".join(map(str, fields))
