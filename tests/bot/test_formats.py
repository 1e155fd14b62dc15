"""The two promises: old databases open whole, and posted buttons keep working."""

import inspect
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from bot.store import database, events
from bot.store.database import Database, StorageError, migrations, scalar
from bot.ui.commands import FEATURES
from engine.events import Event
from tests.harness.world import answer, private

DATA = Path(__file__).parents[1] / "data"

# Each kind of button, and the numbers of arguments that posted ones carry. Only ever add to this.
POSTED = {
    0: "dismiss",
    1: "accept cancel claim decline dice export forget hint leaders lesson refresh rematch "
    "stats stop theme",
    2: "animate done double game history position race replay reset review roll set undo",
    3: "cube hint more move offer open",
    5: "resign",
}


@pytest.fixture(params=range(1, len(migrations()) + 1))
def old_database(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bearoff.db")) as db:
        db.executescript((DATA / f"format-{request.param}.sql").read_text("utf-8"))


async def test_every_released_format_opens_whole_and_plays_on(old_database, world, random):
    """simcord's ids repeat from run to run, so these are the people who made the dump."""
    ann, bob, cat = world.ann, world.bob, world.cat
    history = private(await ann.slash("history"))
    assert "on one screen" in history
    assert "vs Bob" in history
    assert "Ann" in private(await bob.slash("leaderboard"))
    assert "Theme: Ocean" in str(answer(await cat.slash("settings")).components)
    for person, game in ((ann, "1"), (bob, "4")):
        assert "error rate" in private(await person.slash("review", game=game))
    assert (await cat.table()).match.game.moves
    assert (await ann.table()).match.game.cube == 2
    await cat.slash("settings", tutor=False)
    for people in ([ann, bob], [cat]):
        await people[0].slash("board")
        assert (await world.play_by_buttons(people, random)).match.result.winner is not None


def test_posted_buttons_still_have_handlers():
    handlers = {kind: each for feature in FEATURES for kind, each in feature.buttons.items()}
    for count, kinds in POSTED.items():
        for kind in kinds.split():
            inspect.signature(handlers[kind]).bind("request", *range(count))
    assert set(handlers) == set(" ".join(POSTED.values()).split())


def test_the_documented_api_runs(capsys):
    page = (DATA.parents[1] / "docs" / "architecture.md").read_text("utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    assert capsys.readouterr().out == "8/5 6/5 4HPwATCwZ/ABMA\n8/5 6/5\n"


def test_every_event_has_a_stored_name():
    assert set(events._NAMES) == set(get_args(Event))


async def test_a_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch):
    path, first = tmp_path / "bearoff.db", migrations()
    step = f"BEGIN; CREATE TABLE added (x); {{}} PRAGMA user_version = {len(first) + 1}; COMMIT;"
    monkeypatch.setattr(database, "migrations", lambda: [*first, step.format("NONSENSE;")])
    with pytest.raises(StorageError):
        await Database.open(path)
    monkeypatch.setattr(database, "migrations", lambda: [*first, step.format("")])
    opened = await Database.open(path)
    async with opened.reading() as db:
        version = await scalar(db, "PRAGMA user_version")
    await opened.close()
    assert version == len(first) + 1
    assert path.stat().st_mode & 0o077 == 0
