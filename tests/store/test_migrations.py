"""What the migrations make of rows whose meaning has changed since format 2."""

import sqlite3
from contextlib import closing

from bot.durations import DAY
from tests.harness.paths import DATA
from tests.harness.services import opened_core

DUMP = DATA / "format-2.sql"
LIVE_MATCH = "(SELECT id FROM matches WHERE mode = 'friend' AND ended_at IS NULL)"


async def upgraded(tmp_path, change, query):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(DUMP.read_text("utf-8") + change)
    async with opened_core(path) as core:
        return await core.sql(query)


async def test_an_open_offer_gives_the_clock_back_to_the_turn(tmp_path):
    change = f"""
        INSERT INTO events SELECT id, event_count, 'offered', '[0,1]' FROM matches
            WHERE id = {LIVE_MATCH};
        UPDATE matches SET event_count = event_count + 1, clock_spent = 5,
            clock_spent_before_offer = 700 WHERE id = {LIVE_MATCH};"""
    query = f"SELECT clock_spent, clock_shown, due_at FROM matches WHERE id = {LIVE_MATCH}"
    assert await upgraded(tmp_path, change, query) == [(700, 0, 1)]


async def test_a_warned_player_keeps_the_day_that_the_warning_promised(tmp_path):
    change = f"UPDATE matches SET silence = 2, attended_at = 5000 WHERE id = {LIVE_MATCH};"
    query = f"SELECT clock_running_since - clock_spent FROM matches WHERE id = {LIVE_MATCH}"
    [(turn_began,)] = await upgraded(tmp_path, change, query)
    assert turn_began + 3 * DAY == 5000 + DAY


async def test_the_tokens_of_finished_games_are_dropped(tmp_path):
    change = "UPDATE matches SET token = 'secret', token_expires_at = 1;"
    query = "SELECT DISTINCT ended_at IS NULL FROM matches WHERE token IS NOT NULL"
    assert await upgraded(tmp_path, change, query) == [(1,)]


async def test_a_call_that_was_never_posted_has_no_deadline(tmp_path):
    change = "UPDATE pairings SET call_id = NULL;"
    query = "SELECT DISTINCT called, deadline FROM pairings WHERE outcome IS NULL"
    assert await upgraded(tmp_path, change, query) == [(0, None)]


async def test_a_cube_mistake_that_was_never_asked_falls_due(tmp_path):
    change = """DELETE FROM puzzles;
        INSERT INTO puzzles (user_id, source) VALUES (1, 'm1.4'), (1, 'm1.4.cube');"""
    query = "SELECT source FROM puzzles WHERE due_at IS NOT NULL"
    assert await upgraded(tmp_path, change, query) == [("m1.4.cube",)]
