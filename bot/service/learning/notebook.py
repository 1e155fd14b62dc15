"""Turning finished reviews into a player's puzzles and figures."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from bot.durations import TimeSource
from bot.service.errors import NoSuchGame
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.service.learning import exercises
from bot.service.review.reviews import Reviews
from bot.store import learning, matches, showings
from bot.store.database import Connection, Database
from bot.store.showings import Details, Showing
from engine.ai.judge import Verdict
from engine.ai.review import Errors, Summary, worst_slips
from engine.files.fingerprint import fingerprint

WHILE_SOMEONE_WAITS = 10  # reviews; any more are noted the next time
_PUZZLES_A_MATCH = 30
_MISTAKES_WEIGHED = 150  # in a match, since finding a mistake's theme takes milliseconds


class _Notes(NamedTuple):
    """All that one review says about one player."""

    showing: Showing
    mistakes: list[learning.Mistake]
    fingerprint: str


class Notebook:
    """Notes each review once for each of its players."""

    def __init__(
        self, database: Database, repository: MatchRepository, reviews: Reviews, now: TimeSource
    ) -> None:
        self._database = database
        self._repository = repository
        self._reviews = reviews
        self._now = now

    async def catch_up(self, user_id: int, most: int | None = WHILE_SOMEONE_WAITS) -> None:
        """The newest first."""
        waiting = await self._database.read(learning.reviews_not_noted, user_id)
        for match_id, seat in waiting[:most]:
            try:
                loaded = await self._repository.get(match_id)
            except NoSuchGame:
                continue
            verdicts = await self._reviews.stored(match_id) or []
            notes = await asyncio.to_thread(_notes, loaded, verdicts, seat, self._now())
            await self._database.write(_store, user_id, loaded, seat, notes)


def _notes(loaded: LoadedMatch, verdicts: Sequence[Verdict], seat: int, now: int) -> _Notes:
    record, match, summary = loaded.record, loaded.match, Summary.of(verdicts, seat)
    slips = worst_slips(match, verdicts, seat, _MISTAKES_WEIGHED) if verdicts else []
    mistakes = [
        learning.Mistake(
            exercises.mistake_source(loaded.id, slip.entry_index, with_cube=slip.with_cube),
            slip.loss,
            slip.theme,
            due_at=now,
        )
        for slip in slips
    ]
    themes = {
        theme: Errors.of(each.loss for each in mistakes if each.theme is theme)
        for theme in {each.theme for each in mistakes if each.theme}
    }
    own = (verdict for verdict in verdicts if verdict.seat == seat)
    squares = sum(loss**2 for each in own for loss in (each.play_loss, each.cube_loss) if loss)
    showing = Showing(
        record.finished_at if record.mode.played_here else record.started_at,
        match.is_default_game,
        summary.overall,
        Details(summary.cube, squares, themes),
    )
    return _Notes(showing, mistakes[:_PUZZLES_A_MATCH], fingerprint(match))


def _store(db: Connection, user_id: int, loaded: LoadedMatch, seat: int, notes: _Notes) -> None:
    record, overall = loaded.record, notes.showing.overall
    is_theirs = learning.mark_noted(db, user_id, record.id, seat, overall.decisions)
    # On one screen, either side may have been someone else.
    if not is_theirs or record.mode.one_screen or not overall.decisions:
        return
    matches.set_error_rate(db, record.id, seat, overall.rate)
    name = None if record.mode.played_here else record.players[seat].name
    if showings.put(db, user_id, record.id, notes.showing, notes.fingerprint, name):
        learning.add_mistakes(db, user_id, record.id, notes.mistakes)
