"""Showing a board, and recording how that went."""

from bot.play.protocols import Presenter, Undelivered
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import Interrupted


async def show(matches: MatchRepository, loaded: LoadedMatch, presenter: Presenter) -> LoadedMatch:
    """The caller holds the game's lock. A board that can't be delivered stops the clock."""
    try:
        delivered = await presenter.show(loaded)
    except Undelivered as failure:
        await matches.commit(loaded.id, Interrupted(failure.since))
        raise
    if delivered.posted:
        loaded = await matches.commit(loaded.id, delivered.posted)
    await delivered.clear_away()
    return loaded
