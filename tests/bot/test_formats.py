"""Old databases open whole, and the documented API runs."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.durations import DAY, MINUTE
from tests.harness.paths import DATA, ROOT
from tests.harness.tournaments import Event, announcements
from tests.harness.world import answer, private

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_engine")]


@pytest.fixture(params=sorted(DATA.glob("format-*.sql")), ids=lambda dump: dump.stem)
def old_database(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bearoff.db")) as db:
        db.executescript(request.param.read_text("utf-8"))


async def play_on_and_finish(world, people, random):
    """Eight turns from where the dump left off, then only the last rolls of each game."""
    turns = (await people[0].loaded()).record.turns + 8

    def is_far_from_the_end(loaded):
        return loaded.record.turns >= turns and loaded.match.game.start.pips > 20

    while True:
        loaded = await world.play_by_buttons(people, random, until=is_far_from_the_end)
        if loaded.match.result:
            return loaded
        await world.start_from(people[0], {3: 2, 2: 2}, {3: 2, 2: 2})


async def test_every_released_format_opens_whole_and_plays_on(old_database, world, random):
    """simcord's ids repeat from run to run, so these are the people who made the dump."""
    ann, bob, cat = world.ann, world.bob, world.cat
    history = private(await ann.slash("history"))
    assert "on one screen" in history
    assert "vs Bob" in history
    leaders = private(await bob.slash("leaderboard"))
    assert re.findall(r"\*\*(\d+)\?\*\* (?:Ann|Bob) · . won", leaders) == ["1510", "1490"]
    assert "Theme: Ocean" in str(answer(await cat.slash("settings")).components)
    assert "error rate" in private(await ann.slash("review", game="1"))
    assert "**PR " in private(await bob.slash("review", game="4"))
    assert (await cat.loaded()).match.game.moves
    assert (await ann.loaded()).match.game.cube == 2
    await cat.slash("settings", tutor=False)
    for people in ([ann, bob], [cat]):
        await people[0].slash("board")
        assert (await play_on_and_finish(world, people, random)).match.result.winner is not None


@pytest.mark.parametrize("old_database", [DATA / "format-2.sql"], indirect=True)
async def test_a_tournament_under_way_at_the_last_release_runs_to_its_end(old_database, world):
    cup = Event(world, organiser=None, players=[], message_id=None)
    state = await cup.state()
    people = {each.id: each for each in (world.ann, world.bob, world.cat)}
    with_a_bye, second, third = (people[state.entrant(seed).user_id] for seed in (1, 2, 3))
    await world.env.advance_time(2 * DAY)  # its thread is not in this server, so another is made
    await cup.beat(second, third)
    await cup.beat(second, with_a_bye)
    await world.env.advance_time(2 * MINUTE)  # Discord caps the edits of an old message
    assert (await cup.state()).champion == 2
    assert len(announcements(world)) == 1


def test_the_documented_api_runs(capsys):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    assert capsys.readouterr().out == "8/5 6/5 4HPwATCwZ/ABMA\n8/5 6/5\n"
