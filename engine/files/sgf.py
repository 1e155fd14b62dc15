"""`.sgf`, from GNU Backgammon or PlayStrategy. White is seat 0. Any analysis is ignored."""

import re
from collections import Counter
from dataclasses import replace

from engine.errors import MatchFileError, PositionError
from engine.files.sgf_syntax import Node, SgfParser
from engine.files.transcript import (
    THE_RESULT,
    WHOLE_FILE,
    BoardEntry,
    CubeEntry,
    GameTranscript,
    RollEntry,
    StatedResult,
    Transcript,
    Where,
    at_start_of_game,
    at_turn,
    date_of,
    dice_of,
    tidy_name,
)
from engine.files.variants import variant_named
from engine.match import DARK, LIGHT, CubeKind
from engine.position import BAR, OFF, Position, opposite
from engine.rules import Rules
from engine.text import text

_PROPERTIES = {
    *("GM", "RU", "SU", "CO", "MI", "PW", "PB", "RE", "DT"),
    *("IP", "AW", "AB", "CV", "CP", "DI", "PL", "W", "B"),
}
_SEATS = {"W": LIGHT, "B": DARK}
_ROLL = re.compile(r"([0-9])([0-9])((?:[a-z]{2}){0,8})")
_RESULT = re.compile(r"([WB])\+([0-9]{0,9}).*")
_PLAIN_RESULTS = {"1-0": LIGHT, "0-1": DARK}  # PlayStrategy's, as in chess
_VARIANT_IN_RULES = re.compile("nackgammon|hypergammon", re.I)
_INITIAL_POSITION = re.compile(r"([0-9sS,]+)/([0-9sS,]+)\[([0-9sS,]*)\].*")
_STACK = re.compile("([0-9]{1,2})([sS]?)")


def is_sgf(text: bytes) -> bool:
    return re.match(rb"\s*+\(\s*+;", text) is not None


def transcript(utf8: bytes) -> Transcript:
    parsed = SgfParser(utf8, _PROPERTIES)
    roots = [nodes[0] for nodes in parsed.games]
    root = roots[0]
    if _value(root, "GM") != "6":
        raise WHOLE_FILE.error(text("This is an SGF file of another game, such as Go."))
    rules = _value(root, "RU").split(":")
    found = Transcript(
        (tidy_name(_value(root, "PW")), tidy_name(_value(root, "PB"))),
        _match_info(root).get("length", 0),
        [_GameReader(number, nodes).game for number, nodes in enumerate(parsed.games, 1)],
        crawford_rule="Crawford" in rules,
        jacoby="Jacoby" in rules,
        variant=_variant(root),
        played_on=date_of(_value(root, "DT")),
        has_cube="NoCube" not in rules and not all(map(_lacks_a_cube, roots)),
    )
    if parsed.is_cut_off:
        found.notes.append(
            text("The file is cut off or damaged after game {number}.", number=len(roots))
        )
    return found


def _value(node: Node, name: str) -> str:
    return node.get(name, [""])[0]


def _match_info(root: Node) -> dict[str, int]:
    pairs = (re.fullmatch(r"(\w+):([0-9]{1,5})", value) for value in root.get("MI", []))
    return {pair[1]: int(pair[2]) for pair in pairs if pair}


def _variant(root: Node) -> Rules:
    """GNU Backgammon names it among the rules, and PlayStrategy as the set-up."""
    in_rules = _VARIANT_IN_RULES.search(_value(root, "RU"))
    return variant_named(in_rules[0] if in_rules else _value(root, "SU"), WHOLE_FILE)


def _lacks_a_cube(root: Node) -> bool:
    """The Crawford game is marked so too, in a match that has one."""
    return _value(root, "CO") == "n" and "CrawfordGame" not in _value(root, "RU")


def _result(text: str) -> StatedResult | None:
    if text in _PLAIN_RESULTS:
        return StatedResult(THE_RESULT, _PLAIN_RESULTS[text], None)
    if found := _RESULT.fullmatch(text):
        return StatedResult(THE_RESULT, _SEATS[found[1]], int(found[2] or 0) or None)
    return None


def _initial_position(written: str, where: Where) -> Position:
    """PlayStrategy's: White's points 13 to 24, then 12 to 1, then the bar in brackets.

    `5S` is five of White's checkers, `5s` five of Black's, and `5` five empty points.
    """
    found = _INITIAL_POSITION.fullmatch(written)
    if found:
        top, bottom, bar = map(_signed_counts, found.groups())
        if len(top) == len(bottom) == 12:
            return Position.from_signed([min([0, *bar]), *bottom[::-1], *top, max([0, *bar])])
    raise where.error(text("I can't read the position that is set here."))


def _signed_counts(row: str) -> list[int]:
    counts = []
    for number, side in _STACK.findall(row):
        if side:
            counts.append(int(number) if side == "S" else -int(number))
        else:
            counts += [0] * int(number)
    return counts


class _GameReader:
    """Turns one game's nodes into entries."""

    def __init__(self, number: int, nodes: list[Node]) -> None:
        root, info = nodes[0], _match_info(nodes[0])
        self.game = GameTranscript(
            at_start_of_game(number),
            (info.get("ws", 0), info.get("bs", 0)),
            is_crawford="CrawfordGame" in _value(root, "RU"),
        )
        self.game.result = _result(_value(root, "RE"))
        self._turn_number = 1
        self._cube: int | None = None
        self._owner: int | None = None
        self._doubles_in_a_row = 0
        self._roll_in_hand: RollEntry | None = None
        try:
            for node in nodes:
                self._read(node)
        except MatchFileError as fault:
            self.game.fault = fault
        except PositionError as error:
            self.game.fault = self._where.impossible_position(error)
        self._keep_roll_in_hand()

    @property
    def _where(self) -> Where:
        return at_turn(self._turn_number)

    def _read(self, node: Node) -> None:
        if "IP" in node:
            position = _initial_position(_value(node, "IP"), self._where)
            self.game.entries.append(BoardEntry(self._where, position))
        if "AW" in node or "AB" in node:
            self._keep_roll_in_hand()
            position = Position.of(_checkers(node, "AW", LIGHT), _checkers(node, "AB", DARK))
            self.game.entries.append(BoardEntry(self._where, position, self._cube, self._owner))
        if "CV" in node or "CP" in node:
            self._set_cube(node)
        if "DI" in node:
            seat = _SEATS.get(_value(node, "PL").upper())
            self._roll_in_hand = self._roll(seat, _value(node, "DI"))
        for colour, seat in _SEATS.items():
            if colour in node:
                self._act(seat, _value(node, colour).lower())

    def _set_cube(self, node: Node) -> None:
        """It can be set before the checkers, or after."""
        if re.fullmatch("[0-9]{1,5}", _value(node, "CV")):
            self._cube = int(_value(node, "CV"))
        if "CP" in node:
            self._owner = _SEATS.get(_value(node, "CP").upper())
        entries = self.game.entries
        # PlayStrategy's CV, beside its IP, is the cube at the end of the game.
        if entries and isinstance(entries[-1], BoardEntry) and "IP" not in node:
            entries[-1] = replace(entries[-1], cube=self._cube, owner=self._owner)

    def _keep_roll_in_hand(self) -> None:
        """Dice that were set and never played: an illegal play followed, or nothing did."""
        if self._roll_in_hand:
            self.game.entries.append(self._roll_in_hand)
            self._roll_in_hand = None
            self._turn_number += 1

    def _act(self, seat: int, text: str) -> None:
        self._cube = self._owner = self._roll_in_hand = None
        if not text:
            # PlayStrategy gives White an empty first turn when Black opens.
            if self._turn_number > 1:
                self.game.entries.append(RollEntry(self._where, seat, None))
            return
        if text == "double":  # a beaver is a double in answer to a double
            kinds: tuple[CubeKind, ...] = ("double", "beaver", "raccoon")
            kind = kinds[min(self._doubles_in_a_row, 2)]
            self.game.entries.append(CubeEntry(self._where, seat, kind))
            self._doubles_in_a_row += 1
            return
        self._doubles_in_a_row = 0
        if text in ("take", "drop"):
            answer: CubeKind = "take" if text == "take" else "drop"
            self.game.entries.append(CubeEntry(self._where, seat, answer))
        else:
            self.game.entries.append(self._roll(seat, text))
            self._turn_number += 1

    def _roll(self, seat: int | None, written: str) -> RollEntry:
        found = _ROLL.fullmatch(written)
        if not found:
            raise self._where.error(text("I can't read this as a roll and its moves."))
        points = [_point(letter, seat or LIGHT) for letter in found[3]]
        play = " ".join(f"{a}/{b}" for a, b in zip(points[::2], points[1::2], strict=True))
        dice = dice_of(int(found[1]), int(found[2]), self._where)
        return RollEntry(self._where, seat, dice, play)


def _point(letter: str, seat: int) -> int:
    """`a` is White's 1 point, `y` the bar and `z` off."""
    if letter in "yz":
        return BAR if letter == "y" else OFF
    point = ord(letter) - ord("a") + 1
    return point if seat == LIGHT else opposite(point)


def _checkers(node: Node, name: str, seat: int) -> Counter[int]:
    letters = node.get(name, [])
    if not all(re.fullmatch("[a-z]", letter) for letter in letters):
        raise PositionError(text("A checker is on a point that does not exist."))
    return Counter(_point(letter, seat) for letter in letters)
