"""Games where the bot has only tokens: a friend's DM, a group, a server that it is not in."""

import re

import pytest

from bot.durations import DAY
from tests.harness.world import answer, brisk_choice, labels, moves, private

pytestmark = pytest.mark.usefixtures("quick_engine")


@pytest.fixture
async def pair(world):
    """Ann has installed the app, and Bob has nothing. Ann has 3-1 to play, and 6-5 is to come."""
    ann, bob = world.friends_dm(world.ann, world.bob)
    world.dice += [(3, 1), (6, 5)]
    await world.duel(ann, bob)
    world.strict.pings.clear()
    return ann, bob


async def under_more(person, label):
    return await person.press(label, answer(await person.press("More")))


def boards(person):
    return [each for each in person.channel.history() if each.attachments and each.flags.value == 0]


@pytest.mark.parametrize("points", [1, 2])
@pytest.mark.slow
async def test_a_whole_game_with_a_day_between_presses_and_restarts(world, random, points):
    people = world.friends_dm(world.ann, world.bob, world.cat)[:2]
    posted = answer(await people[0].slash("challenge", points=points))
    assert "**unrated**" in posted.content
    await world.env.advance_time(DAY - 60)
    await people[1].press("Accept", posted)
    presses = 0
    while not (loaded := await people[0].loaded()).match.result:
        if points > 1 and loaded.match.game.start.has_contact:  # to keep a match short
            await world.start_from(people[0], {6: 3, 5: 3}, {6: 3, 4: 3})
            continue
        if points == 1 and presses == 30:  # and a game; the next press redraws the board
            await world.set_up(loaded.id, {6: 3, 5: 3}, {6: 3, 4: 3}, loaded.match.actor)
        person = people[loaded.match.actor]
        choices = [label for label in moves(await person.board()) if label != "Double"]
        await person.press(brisk_choice(choices, random) if choices else "Done")
        presses += 1
        if presses % 25 == 3:
            await world.restart()
        await world.env.advance_time(DAY)
    assert "wins" in boards(people[0])[-1].content
    assert points > 1 or len(boards(people[0])) == 1


@pytest.mark.slow
async def test_the_friend_reaches_everything_by_buttons(world, pair):
    ann, bob = pair
    settings = answer(await under_more(bob, "Settings"))
    await bob.press("Skip Done: off", settings)
    assert (await bob.loaded()).settings(1).skip_done
    assert "Playing with Bearoff" in private(await under_more(bob, "Help"))
    assert "Waiting for them" in private(await under_more(bob, "My games"))
    assert "secret seed" in private(await under_more(bob, "Check the dice"))
    await ann.press("13/9")
    await ann.press("Done")
    await world.env.advance_time(DAY)
    buried = await bob.board()
    await under_more(bob, "Bring board down")
    assert [each.id for each in boards(bob)] == [(await bob.board()).id] != [buried.id]
    await bob.press("Resign", answer(await under_more(bob, "Resign")))
    [last] = boards(bob)
    assert "Bob resigned" in last.content
    assert "error rate" in private(await bob.press("Review"))
    await ann.press("Accept", answer(await bob.press("Rematch")))
    assert await ann.game_id() == 2
    forgotten = await bob.press("Delete my data", answer(await under_more(bob, "My data")))
    assert "is deleted" in forgotten.response.content
    assert "Deleted player resigned" in (await ann.board()).content


async def test_the_ping_rides_on_the_last_movers_token_across_a_restart(world, pair):
    ann, bob = pair
    await ann.press("13/9")
    await ann.press("Done")
    await world.restart()
    await world.env.advance_time(121)
    assert [user for user, _ in world.strict.pings] == [bob.id]
    await bob.press("24/13")
    assert not [each for each in bob.channel.history() if "your turn" in each.content]


async def test_the_claim_is_shown_on_the_board_and_made_under_more(world, pair):
    ann, bob = pair
    [shown] = re.findall(r"Turn due <t:(\d+):R>", (await ann.board()).content)
    assert f"may claim the win <t:{shown}:R>" in private(await ann.press("More"))
    assert int(shown) == world.now + 3 * DAY
    await world.env.advance_time(3 * DAY - 60)
    assert "Claim the win" not in labels(answer(await bob.press("More")))
    await world.env.advance_time(120)
    await under_more(bob, "Claim the win")
    [last] = boards(bob)
    assert "**Bob** **wins!**" in last.content


async def test_nobody_loses_to_a_deadline_that_no_board_showed(world):
    ann, bob = world.friends_dm(world.ann, world.bob)
    world.dice += [(3, 1), (6, 5)]
    await world.duel(ann, bob, clock="daily")
    await ann.press("13/9")
    for method, path in (("POST", "/interactions/*"), ("PATCH", "/webhooks/*")):
        world.env.inject_error(method, path, status=500, times=None)
    (await ann.press("Done"))._interaction.responded = True
    await world.env.advance_time(5 * DAY)
    world.env.backend.faults.clear()
    assert "**Ann** to play" in (await bob.board()).content
    await bob.press("Done")
    assert f"Bob's time runs out <t:{world.now + DAY}:R>" in (await bob.board()).content
    await world.env.advance_time(DAY + 60)
    await bob.press("24/13")
    assert "Bob ran out of time" in (await bob.board()).content


async def test_an_answer_that_is_forced_private_is_never_the_board(world):
    ann, bob, _ = await world.without_bot()
    world.strict.places.forced_private = {bob.id}
    for command in ("challenge", "play"):
        assert "Use External Apps" in private(await bob.slash(command))
    posted = await ann.slash("challenge")
    assert "Use External Apps" in private(await bob.press("Accept", answer(posted)))
    assert "can't be played here" in answer(posted).content
    for table in ("matches", "challenges"):
        assert not await world.sql(f"SELECT * FROM {table}")
    await world.duel(ann, (await world.without_bot())[2])
    board = await ann.board()
    world.strict.places.forced_private = {ann.id}
    assert "Use External Apps" in private(await ann.press("⬇️"))
    assert (await ann.board()).id == board.id


async def test_these_games_are_unrated_and_seen_only_by_their_players(world):
    cat, ann, bob = world.friends_dm(world.cat, world.ann, world.bob)
    assert "can be rated only" in private(await cat.slash("challenge", rated=True))
    assert "only in a server" in private(await cat.slash("challenge", thread=True))
    await world.duel(cat, bob)
    await world.turn_each(1)
    await world.resign(cat)
    assert "can't find" in private(await ann.press("Moves", await bob.board()))
    assert "vs Cat" in private(await world.bob.slash("history"))
    assert not await world.sql("SELECT * FROM ratings")


async def test_an_offer_that_could_not_be_shown_is_refused(world):
    ann, bob = world.friends_dm(world.ann, world.bob)
    await world.duel(ann, bob, points=5)
    assert "own chat" in private(await world.resign(world.ann, "Single (1)", game="1"))


async def test_a_history_shared_in_a_group_holds_no_game_from_elsewhere(world):
    await world.quick_win(world.ann, world.bob)
    ann, _, _ = world.friends_dm(world.ann, world.bob, world.cat)
    assert (
        "vs Bob" not in answer(await ann.press("Share", answer(await ann.slash("history")))).content
    )


async def test_forget_in_a_friends_dm_tells_the_friend_and_keeps_no_token(world):
    ann, bob = world.friends_dm(world.ann, world.bob)
    await world.duel(ann, bob)
    await world.env.advance_time(3600)
    question = answer(await ann.slash("forget"))
    await ann.press(labels(question)[0], question)
    last = [each for each in bob.channel.history() if not each.flags.ephemeral][-1]
    assert f"<@{bob.id}>" in last.content
    assert "Done" not in labels(last)
    assert "Ann" not in last.content
    stored = str(await world.sql("SELECT * FROM matches") + await world.sql("SELECT * FROM seats"))
    assert str(ann.id) not in stored
    assert not any(token in stored for token in world.env.backend.interaction_tokens)
