"""GNU Backgammon's `.sgf`. White is seat 0. Any analysis in the file is ignored."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from sgfmill import sgf_grammar

from engine.errors import MatchFileError, PositionError
from engine.files.transcript import (
    NO_CUBE,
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
    dice_of,
    tidy_name,
)
from engine.match import DARK, LIGHT, CubeKind
from engine.position import BAR, OFF, Position, opposite

Node = dict[str, list[bytes]]

# Each token or escape takes memory. An analysed 25-point match has about 30,000.
_MOST_TOKENS = 200_000
_TOKEN = re.compile(r"\[[^\]]*\]?|[A-Za-z]{1,64}|[;()]")
_SEATS = {"W": LIGHT, "B": DARK}
_ROLL = re.compile(r"([0-9])([0-9])((?:[a-z]{2}){0,8})")
_RESULT = re.compile(r"([WB])\+([0-9]{1,9}).*")
_VARIANTS = re.compile("nackgammon|hypergammon", re.I)


def is_sgf(text: str) -> bool:
    return re.match(r"\s*\(\s*;", text) is not None


def transcript(text: str) -> Transcript:
    tokens = sum(1 for _ in islice(_TOKEN.finditer(text), _MOST_TOKENS + 1))
    if tokens + text.count("\\") > _MOST_TOKENS:
        raise WHOLE_FILE.error("the file holds far more than any match needs.")
    games, is_cut_off = _games(text)
    root = games[0][0]
    if _value(root, "GM") != "6":
        raise WHOLE_FILE.error("this is an SGF file of another game, such as Go.")
    rules = _value(root, "RU").split(":")
    if variant := _VARIANTS.search(_value(root, "RU")):
        raise WHOLE_FILE.error(f"this is {variant[0].title()}; I read only standard backgammon.")
    found = Transcript(
        (tidy_name(_value(root, "PW")), tidy_name(_value(root, "PB"))),
        _match_info(root).get("length", 0),
        [_GameReader(number, nodes).game for number, nodes in enumerate(games, 1)],
        crawford_rule="Crawford" in rules,
        jacoby="Jacoby" in rules,
    )
    if is_cut_off:
        found.notes.append(f"The file is cut off or damaged after game {len(games)}.")
    if "NoCube" in rules and found.length != 1:
        found.notes.append(NO_CUBE)
    return found


def _games(text: str) -> tuple[list[list[Node]], bool]:
    """The main line of each game that is whole, and whether something broken follows them."""
    data, at = text.encode(errors="replace"), 0
    games: list[list[Node]] = []
    while True:
        tokens, end = sgf_grammar.tokenise(data, at)
        if not tokens:
            return games, False
        try:
            tree = sgf_grammar.parse_sgf_game(data[at:end])
        except ValueError as error:
            if games:
                return games, True
            line = data.count(b"\n", 0, end) + 1
            raise MatchFileError(line, "this SGF file is cut off or damaged.") from error
        games.append(list(sgf_grammar.main_sequence_iter(tree)))
        at = end


def _value(node: Node, name: str) -> str:
    raw = node.get(name, [b""])[0]
    return str(sgf_grammar.simpletext_value(raw).decode(errors="replace")).strip()


def _match_info(root: Node) -> dict[str, int]:
    pairs = (re.fullmatch(rb"(\w+):([0-9]{1,5})", value) for value in root.get("MI", []))
    return {pair[1].decode(): int(pair[2]) for pair in pairs if pair}


class _GameReader:
    """Turns one game's nodes into entries."""

    def __init__(self, number: int, nodes: list[Node]) -> None:
        root, info = nodes[0], _match_info(nodes[0])
        self.game = GameTranscript(
            at_start_of_game(number),
            (info.get("ws", 0), info.get("bs", 0)),
            is_crawford="CrawfordGame" in _value(root, "RU"),
        )
        if result := _RESULT.fullmatch(_value(root, "RE")):
            self.game.result = StatedResult(THE_RESULT, _SEATS[result[1]], int(result[2]) or None)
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
        if entries and isinstance(entries[-1], BoardEntry):
            entries[-1] = replace(entries[-1], cube=self._cube, owner=self._owner)

    def _keep_roll_in_hand(self) -> None:
        """Dice that were set and never played: an illegal play followed, or nothing did."""
        if self._roll_in_hand:
            self.game.entries.append(self._roll_in_hand)
            self._roll_in_hand = None
            self._turn_number += 1

    def _act(self, seat: int, text: str) -> None:
        self._cube = self._owner = self._roll_in_hand = None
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

    def _roll(self, seat: int | None, text: str) -> RollEntry:
        found = _ROLL.fullmatch(text)
        if not found:
            raise self._where.error("I can't read this as a roll and its moves.")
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
    letters = [value.decode(errors="replace") for value in node.get(name, [])]
    if not all(re.fullmatch("[a-z]", letter) for letter in letters):
        raise PositionError("A checker is on a point that does not exist.")
    return Counter(_point(letter, seat) for letter in letters)
