"""/learn, a new player's first boards, and the manual."""

import re

import pytest

from bot.service.learning.exercises import learn_steps
from bot.ui.screens.learning.help import lessons
from engine.plays import dice_to_play, legal_plays
from engine.position import OPENING
from tests.harness.routes import shortest
from tests.harness.world import answer, labels, private

STEPS = list(learn_steps().values())


async def play_on(person, message, exercise, play):
    position, left = exercise.setup.position, dice_to_play(exercise.dice)
    for label in (*shortest(position, left, play.result), "Done"):
        message = answer(await person.press(label, message))
    return message


async def test_learn_is_remembered_and_ends_in_a_game_against_easy_with_the_tutor(world):
    ann = world.ann.dm
    message = answer(await ann.slash("learn"))
    for step in STEPS:
        if step.index == 4:
            await world.restart()
            message = answer(await ann.slash("learn"))
        assert step.title in message.content
        message = await play_on(ann, message, step.exercise, step.exercise.best)
        assert step.right in message.content
        if "Next" in labels(message):
            message = answer(await ann.press("Next", message))
    assert "every step" in private(await ann.slash("learn"))
    await ann.press("Play Easy with the tutor", message)
    loaded = await ann.loaded()
    assert (loaded.record.level, loaded.habits(0).tutor) == ("easy", True)
    assert not (await ann.board()).flags.ephemeral


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.title)
async def test_every_wrong_try_gets_its_reason(world, step):
    exercise = step.exercise
    message = answer(await world.ann.slash("learn"))
    message = answer(await world.ann.forge(message, f"1:practise:{exercise.source}"))
    for decoy in step.decoys:
        refusal = private(await world.ann.press(decoy, message))
        assert re.search("❌ .*(blocked|bar comes first|larger|lower ones)", refusal)
    plays = legal_plays(exercise.setup.position, exercise.dice)
    others = [play for play in plays if play.result != exercise.best.result]
    assert step.decoys or (step.wrong and others)
    if step.wrong:
        assert step.wrong in (await play_on(world.ann, message, exercise, others[0])).content
    assert "1 of 9" in private(await world.ann.slash("learn"))


def test_the_pip_counts_that_a_step_quotes_are_the_boards():
    position = STEPS[-1].exercise.setup.position
    assert f"{position.pips} pips to {position.flipped().pips}" in STEPS[-1].wrong
    assert not STEPS[-1].exercise.best.result.has_contact


async def test_notation_is_explained_as_it_first_appears_and_then_no_more(world):
    ann = world.ann

    async def tips():
        return re.findall(r"💡 (.{12})", (await ann.board()).content)

    async def play_turn(text):
        await ann.slash("move", play=text)
        await ann.press("Done")

    world.dice += [(3, 1), (6, 5), (2, 2), (6, 5), (2, 2)]
    await ann.slash("hotseat")
    assert any("one win, with no gammons" in each.content for each in world.channel.history())
    assert await tips() == ["`24/21` move"]
    await play_turn("8/5 6/5")
    assert await tips() == []
    await play_turn("24/13")
    assert await tips() == ["A `*` marks ", "`(2)` means "]
    await play_turn("6/4(2) 13/11(2)")
    world.dice.clear()
    await world.restart()
    world.dice += [(6, 5), (4, 4)]
    await world.start_from(ann, {24: 1, 13: 14}, {16: 1, 3: 14}, seat=1)
    assert await tips() == ["“auto” means"]


async def test_a_passed_turn_and_a_lost_die_say_why_and_the_bar_comes_first(world):
    ann = world.ann
    await ann.slash("hotseat")
    world.dice += [(6, 6), (2, 1)]
    await world.start_from(ann, {25: 1, 13: 14}, {13: 9, 6: 6})
    assert "Light rolled 6-6: no move (on the bar, and 6 is blocked)" in (await ann.board()).content
    world.dice.append((6, 3))
    await world.start_from(ann, {25: 1, 13: 7, 12: 7}, {20: 9, 6: 6})
    assert "You are on the bar: enter first" in (await ann.board()).content
    await ann.slash("settings", forced_by_hand=True)
    world.dice.append((6, 3))
    await world.start_from(ann, {25: 2, 13: 13}, {20: 9, 6: 6})
    await ann.press("bar/22")
    assert "lost (on the bar, and 19 is blocked)" in (await ann.board()).content


async def test_many_turns_that_came_at_once_can_be_stepped_through(world):
    ann = world.ann
    await ann.slash("play", level="easy")
    world.dice += [(6, 6), (2, 1), (6, 6), (2, 1), (5, 4)]
    await world.start_from(ann, {25: 1, 13: 7, 11: 7}, {20: 9, 6: 6})
    view = answer(await ann.press("See 4 turns"))
    seen = [view.content]
    while "Next" in labels(view):
        view = answer(await ann.press("Next", view))
        seen.append(view.content)
    assert ["Computer rolled 2-1" in text for text in seen] == [False, True, False, True]
    assert view.attachments


@pytest.mark.parametrize(
    ("label", "brings"),
    [("Learn to play", "1 of 9"), ("Play the computer", "to play"), ("Play a friend", "anyone")],
)
async def test_help_opens_on_three_ways_to_start_and_commands_that_can_be_tapped(
    world, label, brings
):
    await world.restart()  # with no sync, the ids must be fetched
    page = answer(await world.ann.slash("help"))
    [play] = [each for each in await world.env.bot.tree.fetch_commands() if each.name == "play"]
    assert play.mention in page.content
    assert brings in answer(await world.ann.press(label, page)).content


def test_the_picture_is_explained_early_and_routes_are_open():
    keys = list(lessons())
    assert keys.index("picture") < keys.index("points")
    for key in ("goal", "moving"):
        assert not any(map(OPENING.against, lessons()[key]["board"]["route"]))
    assert lessons()["moving"]["board"]["dice"] == [6, 5]
