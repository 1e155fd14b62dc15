"""SQL that the oldest SQLite must accept. `.ci/check-oldest-sqlite` runs these tests on it."""

import ast
import re
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from bot.store import learning
from bot.store.database import Database, StorageError, migrations
from bot.store.records import Tip


def statements():
    """Each statement that the store's source spells out whole, so not those in f-strings."""
    for module in files("bot.store").iterdir():
        if not module.name.endswith(".py"):
            continue
        nodes = list(ast.walk(ast.parse(module.read_text("utf-8"))))
        joined = [node for node in nodes if isinstance(node, ast.JoinedStr | ast.BinOp)]
        fragments = {part for node in joined for part in ast.iter_child_nodes(node)}
        for node in nodes:
            if not isinstance(node, ast.Constant) or node in fragments:
                continue
            if re.match(r"\s*(SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s", str(node.value)):
                yield node.value


def test_every_statement_compiles_even_if_no_test_runs_it():
    failures = {}
    with closing(sqlite3.connect(":memory:")) as db:
        for script in migrations():
            db.executescript(script)
        found = list(statements())
        for statement in found:
            try:
                db.execute(f"EXPLAIN {statement}")
            except sqlite3.ProgrammingError as error:
                if "number of bindings" not in str(error):  # which is said after compiling
                    raise
            except sqlite3.OperationalError as error:
                failures[statement] = error
    assert len(found) > 50
    assert not failures


async def test_a_learners_rows_are_made_and_then_updated(core):
    store, (first, second, *_) = core.services.database, Tip
    for tip, count in ((first, 1), (second, 2)):
        await store.write(learning.add_tips_seen, 7, tip)
        await store.write(learning.set_exercises_done, 7, count)
        await store.write(learning.set_progress, 7, "puzzle", count, None)
    assert await core.sql("SELECT tips_seen, exercises_done FROM learners") == [(first | second, 2)]
    assert await store.read(learning.progress, 7, "puzzle") == (2, None)


async def test_an_older_sqlite_is_refused_before_a_file_is_made(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 0))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.34\.0 or later"):
        await Database.open(tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()


async def test_a_sqlite_without_json_is_refused(monkeypatch, tmp_path):
    class WithoutJson(sqlite3.Connection):
        def execute(self, statement):
            return super().execute(statement.replace("json_", "absent_"))

    monkeypatch.setattr(sqlite3, "connect", WithoutJson)
    with pytest.raises(StorageError, match="built without JSON"):
        await Database.open(tmp_path / "new.db")
