"""The database, and the stored forms of events, settings and verdicts."""

import asyncio
import json
import threading
from dataclasses import replace
from typing import get_args

import pytest

from bot.store import database, events, meta, people, reviews
from bot.store.database import Database, StorageError, migrations, scalar
from bot.store.records import Settings
from engine import events as ev
from engine.ai.judge import Verdict
from engine.events import Ending, Event
from engine.notation import Step
from engine.position import OPENING
from engine.rules import TAVLA
from tests.harness.services import ANN, BOB

# Rows as they stand in released databases. Only ever add to this.
STORED_EVENTS = [
    ("rules", '["tavla"]', ev.RulesSet(TAVLA)),
    ("first roll won", "[[5,2],1]", ev.FirstRollWon((5, 2), 1)),
    ("first roll given", "[1]", ev.FirstRollGiven(1)),
    ("arranged", "[[1,2],true,false,8]", ev.Arranged((1, 2), True, jacoby=False, most_points=8)),
    ("opened", "[[3,1],2]", ev.Opened(dice=(3, 1), number=2)),
    ("rolled", "[[5,6],7]", ev.Rolled(dice=(5, 6), number=7)),
    ("moved", "[[[8,5,3,true]]]", ev.Moved((Step(source=8, target=5, die=3, hit=True),))),
    ("undone", "[true]", ev.Undone(whole_turn=True)),
    ("ended", "[true]", ev.TurnEnded(automatic=True)),
    ("submitted", "[]", ev.Submitted()),
    ("warned", "[4.5,[[8,5,3,false]]]", ev.Warned(4.5, (Step(8, 5, 3, False),))),
    ("doubled", "[]", ev.Doubled()),
    ("took", "[]", ev.Took()),
    ("dropped", "[]", ev.Dropped()),
    ("offered", "[1,2]", ev.ResignationOffered(seat=1, size=2)),
    ("refused", "[]", ev.ResignationRefused()),
    ("withdrawn", "[]", ev.ResignationWithdrawn()),
    ("resigned", "[0,4]", ev.Resigned(seat=0, points=4)),
    ("stopped", '[1,"resigned"]', ev.Stopped(1, Ending.RESIGNED)),
    ("stopped", '[0,"claimed"]', ev.Stopped(0, Ending.CLAIMED)),
    ("stopped", '[null,"moderator"]', ev.Stopped(None, Ending.MODERATOR)),
    ("stopped", '[null,"idle"]', ev.Stopped(None, Ending.IDLE)),
    ("hinted", "[]", ev.Hinted()),
    ("race", "[1,false]", ev.RaceSet(seat=1, automatic=False)),
    ("set up", '["4HPwATDgc/ABMA",1]', ev.SetUp(OPENING, seat=1)),
    ("rearranged", '["4HPwATDgc/ABMA",1,2,0]', ev.Rearranged(OPENING, seat=1, cube=2, owner=0)),
    ("illegal", '["4HPwATDgc/ABMA"]', ev.IllegalPlayStood(OPENING)),
    ("beavered", "[]", ev.Beavered()),
    ("raccooned", "[]", ev.Raccooned()),
    ("unrecorded", "[1,2]", ev.Unrecorded(winner=1, points=2)),
]


@pytest.mark.parametrize(("kind", "data", "event"), STORED_EVENTS)
def test_an_event_keeps_its_stored_form(kind, data, event):
    assert events.decode(kind, json.loads(data)) == event
    assert events.encode(event) == (kind, json.loads(data))


def test_events_from_before_they_gained_a_field_are_read():
    assert events.decode("warned", [4.5]) == ev.Warned(4.5)
    assert events.decode("arranged", [[1, 2], True, False]) == ev.Arranged((1, 2), True, False)


def test_every_event_has_a_stored_form():
    assert {type(event) for _, _, event in STORED_EVENTS} == set(get_args(Event))


@pytest.mark.parametrize(
    "key", ["home_left", "text_board", "roll_by_hand", "forced_by_hand", "skip_done", "tutor"]
)
def test_a_setting_keeps_its_stored_key(key):
    chosen = Settings(theme="ocean", pings=False, **{key: True})
    stored = {"theme": "ocean", "pings": False, key: True}
    assert people.decode_settings(json.dumps(stored)) == chosen
    assert stored.items() <= json.loads(people.encode_settings(chosen)).items()


async def test_an_unknown_setting_breaks_no_game(core):
    game = await core.duel()
    await core.sql("INSERT INTO settings VALUES (?, ?)", BOB.user_id, '{"x": 1, "tutor": true}')
    loaded = await core.play_turn(game, ANN, "8/5 6/5")
    assert loaded.record.players[1].settings == Settings(tutor=True)


async def test_a_verdict_keeps_its_stored_form(core):
    game = await core.duel()
    stored = (
        '[{"seat":1,"chance":0.4,"luck":2.0,"play_loss":3.0,"cube_loss":null,'
        '"best":[[8,5,3,false]],"best_win":0.6,"played_win":0.5,"counted_loosely":false}]'
    )
    verdict = Verdict(1, 0.4, 2.0, 3.0, None, (Step(8, 5, 3, False),), 0.6, 0.5)
    await core.services.database.write(reviews.put, game.id, reviews.pack([verdict]))
    assert await core.sql("SELECT verdicts FROM reviews") == [(stored,)]
    assert await core.services.reviews.stored(game.id) == [verdict]
    released = stored.replace(',"counted_loosely":false', "")
    assert reviews.unpack(released) == [replace(verdict, counted_loosely=True)]


async def test_each_commit_is_flushed_to_disk(core):
    assert await core.sql("PRAGMA synchronous") == [(2,)]  # FULL
    assert await core.sql("PRAGMA journal_mode") == [("wal",)]


async def test_a_read_neither_waits_for_a_write_nor_sees_it_before_its_commit(core):
    store, written, may_commit = core.services.database, threading.Event(), threading.Event()

    def slow_write(db):
        meta.put(db, "name", "new")
        written.set()
        may_commit.wait(30)

    writing = asyncio.create_task(store.write(slow_write))
    await asyncio.to_thread(written.wait)
    assert await store.read(meta.get, "name") is None
    may_commit.set()
    await writing
    assert await store.read(meta.get, "name") == "new"


async def test_a_write_that_fails_changes_nothing_and_tells_no_one(core):
    told = []

    def failing(db):
        meta.put(db, "name", "new")
        db.after_commit.append(lambda: told.append(True))
        raise KeyError

    with pytest.raises(KeyError):
        await core.services.database.write(failing)
    await core.services.database.write(meta.put, "other", "value")
    assert await core.sql("SELECT name FROM meta") == [("other",)]
    assert not told


async def test_a_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch):
    path, first = tmp_path / "bearoff.db", migrations()
    step = f"BEGIN; CREATE TABLE added (x); {{}} PRAGMA user_version = {len(first) + 1}; COMMIT;"
    monkeypatch.setattr(database, "migrations", lambda: [*first, step.format("NONSENSE;")])
    with pytest.raises(StorageError):
        await Database.open(path)
    monkeypatch.setattr(database, "migrations", lambda: [*first, step.format("")])
    opened = await Database.open(path)
    version = await opened.read(scalar, "PRAGMA user_version")
    await opened.close()
    assert version == len(first) + 1
    assert path.stat().st_mode & 0o077 == 0
