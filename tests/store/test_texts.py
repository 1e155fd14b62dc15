"""Refusals and notes keep their templates through pickling and storage."""

import gettext
import pickle
import sqlite3

import pytest

from bot import language
from bot.language import translated
from bot.store import batches, reviews
from bot.store.batches import BatchFile
from bot.store.database import StorageError
from bot.ui.screens.failures import in_words
from engine import MatchFileError, MoveError
from engine.ai import EngineUnavailable
from engine.errors import Refused
from engine.files.reader import read_match
from engine.position import OPENING
from engine.text import ntext, ptext, sentences, text
from engine.typed import parse_play

UNFINISHED = b"""3 point match
Game 1
Ann : 0                          Bob : 0
1) 31: 8/5 6/5                   42: 8/4 6/4
2) 65: 24/23
"""


class Bracketing(gettext.NullTranslations):
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, n):
        return f"[{singular if n == 1 else plural}]"

    def pgettext(self, context, message):
        return f"[{context}|{message}]"


@pytest.fixture(autouse=True)
def bracketed(monkeypatch):
    monkeypatch.setattr(language, "catalogue", lambda code: Bracketing())


@pytest.fixture
def db():
    connection = sqlite3.connect(":memory:")
    connection.execute("CREATE TABLE upload_notes (match_id, notes)")
    connection.execute("CREATE TABLE batch_files (batch_id, number, name, match_id, problem)")
    yield connection
    connection.close()


@pytest.mark.parametrize(
    ("error", "english", "worded"),
    [
        (Refused(text("No {what}.", what="{n}")), "No {n}.", "[No {n}.]"),
        (Refused("Plain {n}."), "Plain {n}.", "Plain {n}."),
        (MatchFileError(3, text("bad.")), "Line 3: bad.", "[[Line 3]: [bad.]]"),
        (MatchFileError(1, text("Bad."), ""), "Bad.", "[Bad.]"),
        (EngineUnavailable(text("Gone.")), "Gone.", "[Gone.]"),
        (StorageError("full", text("It is full.")), "full", "[It is full.]"),
    ],
)
def test_a_pickled_error_is_english_until_it_is_worded(error, english, worded):
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), in_words(copy)) == (english, worded)


def test_the_refusal_of_a_move_is_worded():
    with pytest.raises(MoveError) as refusal:
        parse_play(OPENING, (3, 1), "9/6")
    assert in_words(refusal.value) == "[You have no checker on the 9 point.]"


def test_the_notes_on_a_file_are_worded_after_storage(db):
    notes = read_match(UNFINISHED).notes
    reviews.put_notes(db, 1, notes)
    stored = reviews.notes(db, 1)
    assert stored == list(notes)
    assert translated(stored[0]).startswith("[[Game 1, line 5]: [[[`65: 24/23` is not a legal")
    assert all(translated(note).startswith("[") for note in stored)


def test_a_problem_keeps_plurals_contexts_and_a_strangers_braces(db):
    games = ntext("{n} game by {name}.", "{n} games by {name}.", 2, name="{n} {0.real}")
    lookalike = '{"template": "{n}", "values": {}}'
    for number, problem in enumerate([sentences(games, ptext("cube", "Take")), lookalike, None]):
        batches.add_file(db, 1, number, BatchFile("a.mat", None, problem))
    nested, plain, missing = (file.problem for file in batches.files(db, 1))
    assert translated(nested) == "[[2 games by {n} {0.real}.] [cube|Take]]"
    assert translated(plain) == lookalike
    assert missing is None


def test_plain_sentences_that_were_stored_come_back_as_they_are(db):
    db.execute("INSERT INTO upload_notes VALUES (1, ?)", ('["An old {note}."]',))
    db.execute("INSERT INTO batch_files VALUES (1, 0, 'a.mat', NULL, 'An old {problem}.')")
    assert translated(reviews.notes(db, 1)[0]) == "An old {note}."
    assert translated(batches.files(db, 1)[0].problem) == "An old {problem}."
