"""Cube mistakes in a review, Try again on them, and cube puzzles."""

import pytest

from bot.service.learning.exercises import stock_cube_puzzles, stock_puzzles
from tests.harness.world import answer, controls, id_of, labels, private

pytestmark = pytest.mark.usefixtures("quick_engine")


async def press_all(person, message, *presses):
    for label in presses:
        message = answer(await person.press(label, message))
    return message


@pytest.fixture
async def missed_double(world):
    """The page of a review on which Ann, far ahead in a race, rolled instead of doubling."""
    ann = world.ann
    await world.duel(points=5)
    await world.start_from(ann, {6: 2, 5: 2, 4: 2}, {6: 3, 5: 2, 4: 2})
    await world.turn_each(await ann.game_id())
    await world.resign(ann, "Resign the match")
    summary = answer(await ann.slash("review"))
    menu = next(each for each in controls(summary) if hasattr(each, "options"))
    option = next(each for each in menu.options if "doubling was better" in each.description)
    return answer(await ann.choose(summary, option.value))


async def test_a_missed_double_has_a_lesson_and_can_be_tried_again(world, missed_double):
    for said in ("Best: **Double.**", "Gammons: 0%", "At this score", "race, 30 pips to 36"):
        assert said in missed_double.content
    question = await press_all(world.ann, missed_double, "Try again")
    assert labels(question) == ["Double", "No double", "Answer"]
    assert "%" not in question.content
    wrong = await press_all(world.ann, question, "No double")
    assert "Not doubling is a mistake" in wrong.content
    assert "30 pips to 36" in wrong.content
    assert "comes back" not in wrong.content
    assert "Right!" in (await press_all(world.ann, wrong, "Try again", "Double")).content


async def test_its_figures_come_before_the_checker_plays(world, missed_double):
    text = (await press_all(world.ann, missed_double, "Cube figures")).content
    assert text.index("No double:") < text.index("**1.**")


async def test_it_comes_back_as_a_puzzle_and_is_nobody_elses(world, missed_double):
    ann = world.ann
    await ann.slash("puzzle")
    await world.sql("DELETE FROM puzzles WHERE theme IS NOT 'cube'")
    question = answer(await ann.slash("puzzle"))
    assert "**Cube puzzle** from one of your games" in question.content
    button = id_of(question, "Double")
    await world.restart()
    assert "comes back" in (await press_all(ann, question, "Double")).content
    assert "from one of your games" not in private(await ann.slash("puzzle"))
    cat, _ = world.friends_dm(world.cat, world.bob)
    assert "can't find" in private(await cat.forge(answer(await cat.slash("help")), button))


async def test_a_stock_cube_puzzle_is_judged_and_returns_if_it_was_missed(world):
    ann = world.ann
    question = answer(await ann.slash("puzzle", theme="cube"))
    source = id_of(question, "Answer").split(":")[2]
    exercise = stock_cube_puzzles()[source].exercise
    right = exercise.figures.best(is_doubled=exercise.setup.doubled).capitalize()
    [wrong] = {*labels(question)} - {right, "Answer"}
    verdict = await press_all(ann, question, wrong)
    assert "is a mistake here" in verdict.content
    assert "Cube puzzle" in (await press_all(ann, verdict, "Next puzzle")).content
    await world.env.advance_time(601)
    again = answer(await ann.slash("puzzle"))
    assert source in id_of(again, "Answer")
    for forged in (f"1:answer-cube:{source}:beaver:.", f"1:answer:{source}::.", "1:practise:cX"):
        assert "don't know that button" in private(await ann.forge(again, forged))
    assert "Right!" in (await press_all(ann, again, right)).content


async def test_cube_puzzles_come_unasked_only_to_those_who_have_played_with_the_cube(world):
    ann = world.ann
    await world.sql(
        "INSERT INTO puzzles (user_id, source, streak) SELECT ?, value, 1 FROM json_each(?)",
        ann.id,
        str(list(stock_puzzles())).replace("'", '"'),
    )
    await world.quick_win(ann, world.bob)
    assert "answered every puzzle" in private(await ann.slash("puzzle"))
    assert "answered every puzzle" in private(await ann.slash("puzzle", difficulty="hard"))
    await world.quick_win(ann, world.bob, points=3)
    assert "Cube puzzle" in private(await ann.slash("puzzle"))
