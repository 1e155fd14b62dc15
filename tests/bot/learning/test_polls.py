"""The position of the day, and shared positions that are answered in the same way."""

import pytest

from bot.durations import DAY, HOUR
from bot.service.learning.polls import exercise_of
from engine.notation import notation
from tests.harness.samples import START
from tests.harness.world import answer, controls, labels, moves, private


def posts(world, words="Position of the day"):
    return [m for m in world.channel.history() if words in m.content and not m.flags.ephemeral]


@pytest.fixture
async def manager(world):
    """Who has chosen 09:00 UTC. simcord starts at midnight."""
    manager = world.moderator(manage_guild=True)
    manager.panel = answer(await manager.slash("server setup"))
    await manager.pick(manager.panel, "daily", world.channel)
    await manager.forge(manager.panel, "1:setup:hour", "9")
    return manager


async def play(person, post, *presses, opening="Try it"):
    board = answer(await person.press(opening, post))
    assert board.flags.ephemeral
    for label in (*presses, "Done"):
        board = answer(await person.press(label, board))
    return board


async def play_best(person, post, exercise):
    hops = ",".join(f"{step.source}-{step.target}" for step in exercise.best.steps)
    board = answer(await person.press("Try it", post))
    return await person.forge(board, f"1:answer:{exercise.source}:{hops}:")


async def test_it_is_posted_at_its_hour_and_a_day_later_shows_the_answer_and_the_votes(
    world, manager
):
    await world.env.advance_time(9 * HOUR - 5)
    assert posts(world) == []
    await world.env.advance_time(10)
    [post] = posts(world)
    exercise = exercise_of(await world.services.polls.get(1))
    for person in (world.ann, world.bob):
        assert "Your answer is" in private(await play_best(person, post, exercise))
    board = answer(await world.cat.press("Try it", post))
    assert "Answer" not in labels(board)
    assert "best play is" not in private(await world.cat.forge(board, "1:give-up:q1:"))
    while moves(board):
        board = answer(await world.cat.press(moves(board)[-1], board))
    await world.cat.press("Done", board)
    await world.bob.press("Delete my data", answer(await world.bob.slash("forget")))
    await world.env.advance_time(DAY)
    revealed, todays = posts(world)
    assert "**2 answers**" in revealed.content
    assert f"**The best play is** `{notation(exercise.best.steps)}`" in revealed.content
    assert "1 (50%)" in revealed.content
    assert "**Why it beats" in revealed.content
    assert str(revealed.id) in todays.content
    assert await world.sql("SELECT 1 FROM votes") == []
    assert "**Right!**" in private(await play_best(world.ann, revealed, exercise))


async def test_it_is_posted_once_across_restarts_and_changes_of_hour(world, manager):
    await world.env.advance_time(9 * HOUR + 1)
    await world.restart()
    await manager.forge(answer(await manager.slash("server setup")), "1:setup:hour", "15")
    await world.env.advance_time(14 * HOUR)
    assert len(posts(world)) == 1
    await world.env.advance_time(17 * HOUR)
    assert len(posts(world)) == 2


@pytest.mark.parametrize("down_for", [5, 600])
async def test_a_crash_just_after_posting_does_not_post_again(world, manager, down_for):
    await world.env.advance_time(9 * HOUR + 1)
    await world.sql("UPDATE questions SET message_id = NULL, due_at = ?", world.now + down_for)
    if down_for > 300:
        world.strict._nonces.clear()  # as Discord does after some minutes
    await world.restart()
    await world.env.advance_time(down_for + 1)
    assert len(posts(world)) == 1


async def test_a_refused_post_is_tried_again_within_the_hour(world, manager):
    world.deny_bot(send_messages=True)
    await world.env.advance_time(9 * HOUR + 1)
    world.allow_bot(world.channel, send_messages=True)
    await world.env.advance_time(HOUR)
    assert len(posts(world)) == 1


async def shared(world, **options):
    return answer(
        await world.ann.press("Share", answer(await world.ann.slash("position", **options)))
    )


async def test_a_shared_position_is_answered_the_same_way(world):
    post = await shared(world, id=START, dice="31")
    assert labels(post) == ["Try it"]
    await play(world.bob, post, "13/9")
    earlier = answer(await world.bob.press("Try it", post))
    assert "Your answer is `13/9`" in earlier.content
    await play(world.bob, earlier, "8/5", "6/5", opening="Change it")
    await play(world.cat, post, "6/5", "8/5")
    await world.env.advance_time(DAY + 1)
    [revealed] = posts(world, "A shared position")
    assert revealed.id == post.id
    assert "✅ `8/5 6/5` 2 (100%)" in revealed.content
    assert len(posts(world, "now shows its answer")) == 1


async def test_a_shared_cube_decision_is_answered_with_its_own_buttons(world):
    post = await shared(world, id="-A----------------------a-:0:0:1:D:1:3:0:7:10")
    await world.bob.press("Take", answer(await world.bob.press("Try it", post)))
    await world.env.advance_time(DAY + 1)
    [revealed] = posts(world, "A shared position")
    assert "▫️ `Take` 1 (100%)\n**Drop.**" in revealed.content
    asked = answer(await world.cat.press("Try it", revealed))
    assert "**Right!**" in private(await world.cat.press("Drop", asked))


async def test_where_the_answer_is_on_show_the_verdict_comes_at_once(world):
    post = await shared(world, id=START, dice="31", best=True)
    assert labels(post) == ["Try it", "Open"]
    assert "**Right!**" in (await play(world.bob, post, "8/5", "6/5")).content


async def test_the_position_of_a_live_game_here_is_shared_with_nothing_to_answer(world):
    world.dice += [(3, 1), (6, 5)]
    await world.duel()
    await world.ann.slash("move", play="8/5 6/5")
    await world.ann.press("Done")
    post = await shared(world, id=(await world.ann.loaded()).match.game.start.id, dice="65")
    assert [each.label for each in controls(post)] == ["Open"]


async def test_a_shared_position_goes_with_its_sharers_data(world):
    post = await shared(world, id=START)
    await world.ann.press("Delete my data", answer(await world.ann.slash("forget")))
    assert await world.sql("SELECT 1 FROM questions") == []
    assert "no longer have" in private(await world.bob.press("Try it", post))


async def test_deleting_its_channel_ends_the_position_of_the_day(world, manager):
    world.env.backend.delete_channel(world.channel.id)
    await world.env.advance_time(DAY)
    assert await world.sql("SELECT 1 FROM questions") == []
