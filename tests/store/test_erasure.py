"""After /forget, nothing of the player is left in the file."""

from random import Random

import pytest

from bot.durations import DAY
from bot.store import erasure, matches, people, ratings
from bot.store.records import Place, Player, Settings
from engine.rating import Rating
from engine.referee import Referee
from tests.harness.services import ANN, BOB


def ids_in_the_files(folder, user_ids):
    stored = b"".join(path.read_bytes() for path in folder.glob("bearoff.db*"))
    return [user_id for user_id in user_ids if user_id.to_bytes(8) in stored]


@pytest.mark.slow
async def test_within_a_day_no_forgotten_id_is_in_the_file(core, tmp_path):
    random, services = Random(1), core.services
    players = [Player(random.randrange(2**59, 2**60), f"Player {n}") for n in range(200)]
    for number in range(50):
        first, second = random.sample(players, 2)
        game = await core.under_way(first, second, Place(1, 100 + number, 2), rated=True)
        await core.act(game, first, Referee.resign_match)

    def fill(db):
        for _ in range(12_000):
            ratings.put(
                db, random.randrange(80), random.choice(players), Rating(), won=True, weight=1, at=0
            )
        for player in players:
            people.save_settings(db, player.user_id, Settings())

    await services.database.write(fill)
    leavers, stayers = ([each.user_id for each in half] for half in (players[::2], players[1::2]))
    for user_id in leavers:
        await services.accounts.forget(user_id)
    kept = [await core.sql(f"SELECT * FROM {table}") for table in ("seats", "events", "ratings")]
    assert ids_in_the_files(tmp_path, leavers), "this test needs traces that deleting leaves"

    assert max(core.deadlines_set) > core.time
    assert not (await services.due_work.take_due(0)).scrub
    core.time += DAY // 2
    assert (await services.due_work.take_due(0)).scrub
    await services.accounts.scrub()

    assert ids_in_the_files(tmp_path, leavers) == []
    assert ids_in_the_files(tmp_path, stayers) == stayers
    assert kept == [await core.sql(f"SELECT * FROM {t}") for t in ("seats", "events", "ratings")]
    assert await core.sql("PRAGMA foreign_keys") == [(1,)]
    core.time += DAY
    assert not (await services.due_work.take_due(0)).scrub


async def test_every_table_that_holds_a_user_or_their_zip_is_scrubbed(core):
    holding = await core.sql(
        """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND c.name IN ('user_id', 'batch_id', 'token')"""
    )
    assert ("batch_zips",) in holding
    assert {name for (name,) in holding} <= set(erasure.PERSONAL_TABLES)


async def test_a_review_that_was_running_leaves_nothing_on_the_deleted_seat(core):
    game = await core.duel()
    await core.services.accounts.forget(ANN.user_id)
    for seat in (0, 1):
        await core.services.database.write(matches.set_error_rate, game.id, seat, 1.5)
    assert await core.sql("SELECT user_id, error_rate FROM seats") == [
        (None, None),
        (BOB.user_id, 1.5),
    ]


async def test_commits_reach_the_disk_on_macos_too(core):
    assert await core.sql("PRAGMA fullfsync") == [(1,)]
