"""From the text of an `.sgf` file to the nodes of its games. `sgf.py` says what a node means.

It takes one pass, and counts as it goes, so that no file can take much memory or time.
"""

import re
from collections.abc import Set

from engine.errors import MatchFileError
from engine.files.transcript import TOO_MUCH, WHOLE_FILE, check_game_count
from engine.text import text

Node = dict[str, list[str]]

_MOST_TOKENS = 200_000  # an analysed 25-point match has about 30,000
_MOST_KEPT = 30_000  # nodes and values: a turn is one of each
_LONGEST_VALUE = 200  # bytes; the rest of a longer one is not kept
_GAME_START = re.compile(rb"\(\s*+;")
_TOKEN = re.compile(
    rb"""\s*+(?:
        (?P<mark>[;()])
        | (?P<name>[A-Za-z]{1,64})
        # PlayStrategy leaves the brackets inside its initial position unescaped.
        | (?<=IP)\[(?P<position>[^][]{0,100}\[[^][]{0,20}\][^][]{0,60})\]
        | \[(?P<value>[^\\\]]*+(?:\\.[^\\\]]*+)*+)\]
    )""",
    re.VERBOSE | re.DOTALL,
)


class SgfParser:
    """Gives the main line of each whole game, with only the properties in `wanted`."""

    def __init__(self, utf8: bytes, wanted: Set[str]) -> None:
        self.games: list[list[Node]] = []
        self.is_cut_off = False  # something broken follows `games`
        self._text = utf8
        self._wanted = wanted
        self._at = self._tokens = self._kept = 0
        while start := _GAME_START.search(utf8, self._at):
            self._at = start.start()
            nodes = self._game()
            if nodes is None:
                self.is_cut_off = True
                break
            self.games.append(nodes)
            check_game_count(len(self.games))
        if not self.games:
            line = utf8.count(b"\n", 0, self._at) + 1
            raise MatchFileError(line, text("this SGF file is cut off or damaged."))

    def _game(self) -> list[Node] | None:
        """None if it is broken. The main line is all that comes before the first `)`."""
        nodes: list[Node] = []
        depth, in_main_line = 0, True
        name, awaits_value = None, False
        while token := self._next_token():
            if token.lastgroup in ("position", "value"):
                if name is None:
                    return None
                awaits_value = False
                if in_main_line and name in self._wanted:
                    nodes[-1].setdefault(name, []).append(self._value(token))
                    self._kept += 1
            elif awaits_value:
                return None
            elif token["name"]:
                # Old files spell names out, as in AddBlack for AB.
                name, awaits_value = re.sub("[a-z]", "", token["name"].decode()), True
            else:
                name = None
                if token["mark"] == b"(":
                    depth += 1
                elif token["mark"] == b")":
                    depth, in_main_line = depth - 1, False
                    if depth == 0:
                        return nodes
                elif in_main_line:
                    nodes.append({})
                    self._kept += 1
        return None

    def _next_token(self) -> re.Match[bytes] | None:
        self._tokens += 1
        if self._tokens > _MOST_TOKENS or self._kept > _MOST_KEPT:
            raise WHOLE_FILE.error(TOO_MUCH)
        token = _TOKEN.match(self._text, self._at)
        if token:
            self._at = token.end()
        return token

    def _value(self, token: re.Match[bytes]) -> str:
        start, end = token.span(token.lastgroup or 0)
        raw = self._text[start : min(end, start + _LONGEST_VALUE)].decode(errors="ignore")
        self._kept += len(raw) // 16  # a long one takes the memory of several
        if "\\" in raw:  # it escapes the next character, or joins two lines
            raw = re.sub(r"\\\n|\\(.)", r"\1", raw)
        return raw.strip()
