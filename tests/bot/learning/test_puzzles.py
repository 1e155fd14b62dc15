"""Try again, /puzzle, and what reviews say to work on."""

import re
from collections import Counter

import pytest

from bot.durations import DAY
from bot.service.learning.exercises import Difficulty, stock_puzzles
from engine.ai.search import analyse, survey
from engine.match import Stakes
from engine.reasons import PlayTheme
from tests.harness.world import answer, id_of, private

pytestmark = pytest.mark.usefixtures("quick_engine")


@pytest.fixture
async def review(world):
    """Ann threw away an opening 3-1, and made one more decision."""
    world.dice += [(3, 1), (6, 5), (4, 2)]
    await world.duel()
    for person, play in ((world.ann, "8/7 6/3"), (world.bob, "13/2"), (world.ann, "8/4 6/4")):
        await person.slash("move", play=play)
        await person.slash("done")
    await world.resign(world.ann)
    return answer(await world.ann.slash("review"))


async def press_all(person, message, *presses):
    for label in presses:
        message = answer(await person.press(label, message))
    return message


async def test_a_review_opens_with_what_to_work_on_and_a_mistake_can_be_tried_again(world, review):
    assert "**To work on:** making and keeping points" in review.content
    board = await press_all(world.ann, review, "See mistakes", "Try again")
    assert "8/5 6/5" not in board.content + board.attachments[0].description
    worse = await press_all(world.ann, board, "13/10", "Undo", "24/20", "Done")
    assert re.search(r"Your `24/20` wins \*\*4\d.*\n`8/5 6/5` wins \*\*55", worse.content)
    assert "Makes your 5 point" in worse.content
    assert (
        "Right!" in (await press_all(world.ann, worse, "Try again", "8/5", "6/5", "Done")).content
    )


async def test_my_own_mistake_comes_back_until_i_get_it_right(world, review):
    ann = world.ann.dm
    await ann.slash("hotseat")
    live = await ann.loaded()

    async def is_asked(*presses):
        board = answer(await ann.slash("puzzle"))
        if "2 on 24, 5 on 13, 3 on 8, 5 on 6" not in board.attachments[0].description[:90]:
            return False
        assert board.flags.ephemeral
        await world.restart()
        await press_all(ann, board, *presses)
        return True

    right = "8/5", "6/5", "Done"
    assert await is_asked("24/20", "Done", "Try again", *right)
    await world.sql("UPDATE puzzles SET due_at = NULL WHERE source != 'm1.0'")
    for wait in (600, DAY, 7 * DAY):
        await world.env.advance_time(wait - 30)
        assert not await is_asked()
        await world.env.advance_time(60)
        assert await is_asked(*right)
    assert await world.sql("SELECT due_at FROM puzzles WHERE source = 'm1.0'") == [(None,)]
    assert (await ann.loaded()).match == live.match


async def test_someone_with_no_mistakes_gets_stock_puzzles_in_any_place(world):
    ann, _ = world.friends_dm(world.ann, world.bob)
    first = answer(await ann.slash("puzzle"))
    assert "(easy)" in first.content
    source = id_of(first, "Answer")
    shown = await press_all(ann, first, "Answer")
    assert "The best play is" in shown.content
    assert "comes back" in shown.content
    assert id_of(await press_all(ann, shown, "Next puzzle"), "Answer") != source
    chosen = answer(await ann.slash("puzzle", difficulty="hard", theme="back checkers"))
    following = await press_all(ann, chosen, "Answer", "Next puzzle")
    puzzle = stock_puzzles()[id_of(following, "Answer").split(":")[2]]
    assert (puzzle.difficulty, puzzle.theme) == (Difficulty.HARD, PlayTheme.BACK_CHECKERS)


async def test_puzzles_are_their_players_own_and_go_with_forget(world, review):
    await world.ann.slash("puzzle")
    ann, bob = world.friends_dm(world.ann, world.cat)
    help_page = answer(await ann.slash("help"))
    assert "can't find" in private(await bob.forge(help_page, "1:practise:m1.0"))
    await world.ann.press("Delete my data", answer(await world.ann.slash("forget")))
    for table in ("puzzles", "learners"):
        assert not await world.sql(f"SELECT * FROM {table} WHERE user_id = ?", world.ann.id)


async def test_stats_name_the_costliest_mistake_and_weigh_games_by_decisions(world, review):
    async def error_rate():
        text = private(await world.ann.slash("stats"))
        assert "from making and keeping points" in text
        return float(re.search(r"Error rate \*\*([\d.]+)", text)[1])

    before = await error_rate()
    world.dice.clear()
    world.dice.append((3, 1))
    await world.duel()
    await world.ann.slash("move", play="8/5 6/5")
    await world.ann.slash("done")
    await world.resign(world.ann)
    second = answer(await world.ann.slash("review"))
    assert "**Done well, Ann:** `8/5 6/5` on turn 1. Makes your 5 point" in second.content
    assert await error_rate() == pytest.approx(before * 2 / 3, abs=0.01)


def test_the_stock_is_large_varied_and_playable():
    puzzles = stock_puzzles().values()
    assert len(puzzles) >= 500
    assert min(Counter(each.difficulty for each in puzzles)[level] for level in Difficulty) >= 50
    assert {each.theme for each in puzzles} == set(PlayTheme) - {PlayTheme.CUBE}
    assert all(each.exercise.best.result != each.exercise.runner_up.result for each in puzzles)


def test_each_engine_agrees_with_a_sample_of_the_stock(evaluator):
    for puzzle in list(stock_puzzles().values())[::100]:
        plays = survey(evaluator, puzzle.exercise.setup.position, puzzle.dice, Stakes())
        assert analyse(evaluator, plays, Stakes())[0].play.result == puzzle.exercise.best.result


async def test_a_wrong_answer_starts_the_waits_again(world, review):
    async def wait_after(*presses):
        await world.sql("UPDATE puzzles SET due_at = iif(source = 'm1.0', 1, NULL)")
        await press_all(world.ann, answer(await world.ann.slash("puzzle")), *presses, "Done")
        [(due_at,)] = await world.sql("SELECT due_at FROM puzzles WHERE source = 'm1.0'")
        return due_at - world.now

    await world.ann.slash("puzzle")
    right, wrong = ("8/5", "6/5"), ("24/20",)
    waits = [await wait_after(*each) for each in (wrong, right, right, wrong, right)]
    assert waits == [600, DAY, 7 * DAY, 600, DAY]
