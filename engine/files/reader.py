"""Tells a file's format from its content, and reads it."""

import re
from dataclasses import dataclass
from datetime import date

from engine.events import Event
from engine.files import bgf, mat, other_formats, sgf, xg
from engine.files.match_replay import MatchReplay
from engine.files.text import utf8_of
from engine.files.transcript import LARGEST_FILE as LARGEST_FILE
from engine.files.transcript import MOST_ENTRIES, TOO_MUCH, WHOLE_FILE, RollEntry, Transcript
from engine.files.transcript import TOO_LARGE as TOO_LARGE
from engine.match import LONGEST_MATCH, Game, Match
from engine.text import ntext, text

_GAME_LINE = re.compile(rb"^[ \t]*+game ?[0-9]{1,4}[^\w\n]*+$", re.I | re.M)


@dataclass(frozen=True, slots=True)
class MatchFile:
    """A match read from a file. Seat 0 is the left column, or the first player named."""

    names: tuple[str, str]
    match: Match
    events: tuple[Event, ...]
    notes: tuple[str, ...] = ()  # what a reader should be told: anything left out or not judged
    played_on: date | None = None  # if the file says

    @property
    def games(self) -> tuple[Game, ...]:
        return self.match.games

    @property
    def score(self) -> tuple[int, int]:
        """Where the file ends, by seat."""
        return self.match.score


def read_match(data: bytes, *, most_turns: int | None = None) -> MatchFile:
    """Read the bytes of a `.mat`, `.txt`, `.xg`, `.sgf` or `.bgf` file.

    A damaged game is left out, with a note. With no sound game, `MatchFileError` gives the line
    and the cause. More than `most_turns` rolls are refused before the slow work of replaying them.
    An `.xgp` file raises `OnePosition`, a `MatchFileError` that carries the position.
    """
    transcript = _transcript(data)
    _check_limits(transcript, most_turns)
    replay = MatchReplay(transcript)
    replay.run()
    notes = (*replay.notes, *transcript.notes)
    return MatchFile(
        transcript.names, replay.match, tuple(replay.events), notes, transcript.played_on
    )


def _transcript(data: bytes) -> Transcript:
    if len(data) > LARGEST_FILE:
        raise WHOLE_FILE.error(TOO_LARGE)
    if xg.is_xg(data):
        return xg.transcript(data)
    if bgf.is_bgf(data):
        return bgf.transcript(data)
    other_formats.refuse_by_first_bytes(data)
    text = utf8_of(data)
    if sgf.is_sgf(text):
        return sgf.transcript(text)
    if not _GAME_LINE.search(text):
        other_formats.refuse_by_text(text)
    return mat.transcript(text)


def _check_limits(transcript: Transcript, most_turns: int | None) -> None:
    if not transcript.games:
        raise WHOLE_FILE.error(text("The file holds no games."))
    if not 0 <= transcript.length <= LONGEST_MATCH:
        raise WHOLE_FILE.error(
            ntext(
                "I read matches of up to {n} point.",
                "I read matches of up to {n} points.",
                LONGEST_MATCH,
            )
        )
    rolls = [e for game in transcript.games for e in game.entries if isinstance(e, RollEntry)]
    if most_turns is not None and len(rolls) > most_turns:
        too_long = ntext(
            "the match has more than {n} turn, my limit.",
            "the match has more than {n} turns, my limit.",
            most_turns,
        )
        raise rolls[most_turns].where.error(too_long)
    if sum(len(game.entries) for game in transcript.games) > MOST_ENTRIES:
        raise WHOLE_FILE.error(TOO_MUCH)
