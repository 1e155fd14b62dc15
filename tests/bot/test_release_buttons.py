"""The database that release 2564cc7 left behind, and the buttons that it had posted."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.durations import DAY
from bot.ui import buttons, custom_ids
from tests.harness.paths import DATA
from tests.harness.world import answer, labels

pytestmark = pytest.mark.slow

RELEASE = DATA / "release-2564cc7"
POSTED = json.loads((RELEASE / "posted.json").read_text("utf-8"))

# The message, the control on it, and what pressing that must bring.
PRESSES = [
    ("challenge", "Accept", "to play"),
    ("challenge", "Decline", "was declined"),
    ("challenge", "Cancel", "was declined"),
    ("claimable", "Claim the win", "The win was claimed"),
    ("friend", "13/9", "`13/9`"),
    ("computer", "Hint", "**1.** `24/18 13/10`"),
    ("hint", "Show 2", "**2.**"),
    ("resign", "Resign", "Ann resigned"),
    ("resign", "Keep playing", "Nothing was changed"),
    ("hotseat", "Undo", "Still to play"),
    ("hotseat", "Reset", "(higher die starts)"),
    ("hotseat", "Done", "rolled"),
    ("race", "Play out race", "being played out"),
    ("racing", "Stop race", "to play"),
    ("roll", "Roll", "to play"),
    ("roll", "Double", "take and play for 2"),
    ("doubled", "Take", "Bob takes"),
    ("doubled", "Drop", "Ann wins 1 point"),
    ("offered", "Accept", "by resignation"),
    ("offered", "Play on", "resignation was refused"),
    ("finished", "Rematch", "challenges"),
    ("finished", "Review", "error rate"),
    ("finished", "Moves", "Page 1 of"),
    ("moves", "Later", "Page 2 of"),
    ("moves", "History", "**Finished**"),
    ("moves", "Export", "`.mat`"),
    ("moves", "Dice", "The dice of game 10"),
    ("review", "See mistakes", "mistake 1 of"),
    ("replay", "+10", "Turn 11 of"),
    ("replay", "Animate", "Game 10"),
    ("history", "Open a game", "Game 10"),
    ("stats", "Share", "Head to head"),
    ("leaderboard", "Share", "Shared by Ann"),
    ("help", "Topics", "cube"),
    ("help", "Next", "the goal"),
    ("settings", "Theme", "Your settings"),
    ("settings", "Text board: off", "moving from 24 to 1"),
    ("position", "Best plays", "**1.** `24/"),
    ("position", "Share", "XGID=-b----E-C---eE---c-e----B-:0:0:1:63"),
    ("forget", "Delete my data", "is deleted"),
]
# Kinds that the release posts only on boards too rare or brief to have been recorded.
RARE = {
    "1:more:2:1:1": buttons.MoreMoves(match_id=2, version=1, page=1),
    "1:refresh:3": buttons.Refresh(match_id=3),
}


@pytest.fixture
async def upgraded(world, tmp_path, monkeypatch):
    """simcord's ids repeat from run to run, so these are the people who made the recording."""
    channels = [world.guild.create_text_channel(f"c{n}") for n in range(11)]
    await world.env.advance_time(POSTED["seconds"])
    with closing(sqlite3.connect(tmp_path / "release.db")) as db:
        db.executescript((RELEASE / "database.sql").read_text("utf-8"))
    monkeypatch.setenv("BEAROFF_DB", str(tmp_path / "release.db"))
    await world.restart()
    return channels


async def press_posted(world, channels, name, label):
    """Press a recorded id, on a message that stands in for the one that carried it."""
    posted = POSTED["messages"][name]
    person = getattr(world, posted["who"].lower()).at(channels[posted["channel"]])
    backend = world.env.backend
    message = backend.create_message(person.channel.id, backend.bot_user.id, "as posted")
    return person, await person.forge(message, *posted["controls"][label])


@pytest.mark.parametrize(("name", "label", "expected"), PRESSES)
async def test_a_posted_button_does_what_it_did(world, upgraded, name, label, expected):
    person, _ = await press_posted(world, upgraded, name, label)
    said = [each.content for each in person.channel.history(viewer=person.actor)]
    assert any(expected in text for text in said), said


def test_every_kind_that_was_posted_is_pressed_or_read():
    pressed = [POSTED["messages"][name]["controls"][label] for name, label, _ in PRESSES]
    kinds = {part for custom_id, *_ in pressed for part in custom_id.split(":")[1:3]}
    assert set(RELEASED_KINDS.split()) - kinds == {"more", "refresh"}
    assert {custom_id: custom_ids.decode(custom_id, []) for custom_id in RARE} == RARE


RELEASED_KINDS = (
    "accept animate cancel claim cube decline dice dismiss done double export forget game hint "
    "history leaders lesson more move offer open position race refresh rematch replay reset "
    "resign review roll set share stats stop theme undo"
)


@pytest.mark.parametrize(
    ("name", "label"), [("friend", "13/9"), ("computer", "24/18"), ("hotseat", "Done")]
)
@pytest.mark.usefixtures("quick_engine")
async def test_a_live_game_of_each_mode_is_played_to_its_end(world, upgraded, random, name, label):
    person, _ = await press_posted(world, upgraded, name, label)
    people = [world.ann.at(person.channel), person] if name == "friend" else [person]
    match = (await world.play_by_buttons(people, random)).match
    assert match.game.seen_by(match.result.winner).is_won
    assert "Rematch" in labels(await person.board())


async def test_a_player_warned_before_the_upgrade_keeps_the_rest_of_their_day(world, upgraded):
    ann = world.ann.at(upgraded[POSTED["messages"]["friend"]["channel"]])
    await ann.slash("board")  # the recording has no messages
    await world.env.advance_time(DAY - 3600 - 60)  # the warning is an hour old
    assert "three days" in answer(await ann.slash("claim")).content
    await world.env.advance_time(120)
    assert "The win was claimed" in answer(await ann.slash("claim")).content


def test_two_kinds_of_button_cannot_share_a_name():
    with pytest.raises(TypeError, match="already has the kind"):

        class Another(custom_ids.Press, kind="undo"):
            pass
