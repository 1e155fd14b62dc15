"""Everyone learns how a game ended, and where that leaves the score between the two."""

import re

import pytest

from bot.durations import DAY, HOUR, MINUTE
from tests.harness.world import answer, chat, labels, private


def told(world):
    """Who has been pinged about an ending."""
    return sorted(user for user, text in world.strict.pings if "wins" in text or "closed" in text)


@pytest.fixture
async def under_way(world):
    world.dice += [(3, 1), (4, 2), (6, 5)]
    await world.duel()
    await world.play_turn(world.ann)
    await world.play_turn(world.bob)


async def bear_off(world, checkers=2):
    """Ann has one roll to choose for, and then only forced ones."""
    world.dice.extend([(2, 1)] * 12)
    await world.start_from(world.ann, {3: 1, 2: 1, 1: checkers}, {1: 15})
    await world.play_turn(world.ann)


async def resign(world):
    await world.resign(world.ann)


async def resign_from_a_dm(world):
    await world.resign(world.ann.dm, game="1")


async def leave_for_good(world):
    await world.ann.press("Delete my data", answer(await world.ann.slash("forget")))


@pytest.mark.parametrize("ending", [bear_off, resign, resign_from_a_dm, leave_for_good])
@pytest.mark.slow
async def test_a_player_who_was_away_is_told_once_by_the_last_board(world, under_way, ending):
    await world.env.advance_time(HOUR)
    await ending(world)
    await world.restart()
    await world.env.advance_time(DAY)
    await world.bob.press("More")
    assert told(world) == [world.bob.id]
    _seal, last = chat(world.bob)
    assert last.content.startswith(f"<@{world.bob.id}>\n🏆")


async def test_a_player_who_was_just_there_is_not_pinged(world, under_way):
    await world.env.advance_time(MINUTE)
    await resign(world)
    assert not told(world)


async def test_a_player_with_pings_off_is_not_pinged_for_a_resignation(world, under_way):
    await world.bob.slash("settings", pings=False)
    await world.env.advance_time(HOUR)
    await resign(world)
    assert not told(world)


async def test_a_claim_is_told_to_the_loser_alone(world, under_way):
    await world.env.advance_time(4 * DAY)
    await world.bob.dm.slash("claim", game="1")
    assert told(world) == [world.ann.id]
    assert len(chat(world.ann)) == 2


async def test_a_moderators_decision_is_told_to_both(world, under_way):
    await world.env.advance_time(HOUR)
    await world.moderator(manage_messages=True).slash("end", player=world.ann)
    assert told(world) == [world.ann.id, world.bob.id]


async def test_a_loss_on_time_is_told_to_both_even_with_pings_off(world):
    await world.ann.slash("settings", pings=False)
    await world.duel(clock="live")
    await world.env.advance_time(10 * MINUTE)
    assert told(world) == [world.ann.id, world.bob.id]
    assert len(chat(world.ann)) == 2


async def test_where_the_bot_cannot_speak_the_next_press_tells(world):
    ann, bob = world.friends_dm(world.ann, world.bob)
    await world.duel(ann, bob, clock="daily")
    await world.env.advance_time(2 * DAY)
    assert (await ann.loaded()).match.result
    assert not told(world)
    await bob.press("More")
    await bob.press("More")
    assert told(world) == [ann.id, bob.id]
    assert "ran out of time" in chat(ann)[-1].content
    assert len(chat(ann)) == 2


async def test_the_ending_goes_by_dm_to_whoever_wants_pings_there(world, under_way):
    await world.bob.slash("settings", pings_by_dm=True)
    await world.env.advance_time(HOUR)
    await resign(world)
    assert told(world) == [world.bob.id]
    assert "Ann resigned" in chat(world.bob.dm)[-1].content


async def test_the_ending_goes_by_dm_when_its_channel_is_gone(world, under_way):
    await world.env.advance_time(HOUR)
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    await resign_from_a_dm(world)
    await world.env.advance_time(DAY)
    assert told(world) == [world.bob.id]


async def test_an_ending_during_an_outage_is_told_after_it(world, under_way):
    await world.env.advance_time(HOUR)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await resign_from_a_dm(world)
    await world.outage(5 * MINUTE)
    await world.env.advance_time(HOUR)
    assert told(world) == [world.bob.id]
    assert "Ann resigned" in chat(world.bob)[-1].content


async def test_the_last_board_opens_with_the_winner_and_tells_one_turn(world, under_way):
    await bear_off(world, checkers=6)
    board = await world.ann.board()
    assert board.content.startswith("🏆")
    assert board.content.count(" rolled ") == 1
    assert any(label.startswith("See ") for label in labels(board))


async def test_the_last_board_has_the_score_and_any_run_of_wins(world):
    ann, bob, scores = world.ann, world.bob, []
    for winner, loser in [(ann, bob), (bob, ann), (bob, ann), (bob, ann)]:
        await world.quick_win(winner, loser)
        scores.append(re.search(r".*\*\*\d–\d.*", (await ann.board()).content)[0])
    assert scores == [
        "Ann leads Bob **1–0**.",
        "Bob and Ann are level at **1–1**.",
        "Bob leads Ann **2–1**. Bob has won 2 in a row.",
        "Bob leads Ann **3–1**. Bob has won 3 in a row.",
    ]


async def test_the_score_counts_only_games_that_its_readers_may_see(world):
    ann, bob = world.ann, world.bob
    hidden, lounge = world.hidden_channel(ann, bob), world.guild.create_text_channel("lounge")
    abroad = world.env.create_guild("abroad")
    there = abroad.create_text_channel("there")
    pairs = {
        "abroad": [type(ann)(world, abroad.add_member(p.actor.user), there) for p in (ann, bob)],
        "DM": world.friends_dm(ann, bob),
        "group": world.friends_dm(ann, bob, world.cat)[:2],
        "lounge": [ann.at(lounge), bob.at(lounge)],
        "hidden": [ann.at(hidden), bob.at(hidden)],
        "games": [ann, bob],
    }
    wins = {}
    for place in [*pairs, "DM"]:
        loser, winner = pairs[place]
        await world.duel(loser, winner)
        await world.turn_each(await loser.game_id())
        await world.resign(loser)
        wins[place] = (await winner.board()).content.split("leads Ann **")[1][0]
    # Both readers of a DM played in every one of those games.
    assert wins == {
        "abroad": "1",
        "DM": "7",
        "group": "1",
        "lounge": "1",
        "hidden": "2",
        "games": "2",
    }


async def test_each_level_of_the_computer_has_its_own_score(world):
    ann = world.ann.dm
    for level in ("easy", "hard", "easy"):
        await ann.slash("play", level=level)
        await world.resign(ann)
    assert "Computer (Easy) leads Ann **2–0**." in (await ann.board()).content
    await world.ann.slash("play", level="easy")
    await world.resign(world.ann)
    assert "**1–0**" in (await world.ann.board()).content  # the DM's games stay out of sight


async def test_a_bare_play_uses_the_last_level(world):
    levels = []
    for options in ({}, {"level": "hard"}, {}):
        await world.ann.dm.slash("play", **options)
        levels.append((await world.ann.dm.loaded()).record.level)
        await world.resign(world.ann.dm)
    assert levels == ["medium", "hard", "hard"]


@pytest.mark.parametrize(("clock", "lasts"), [("relaxed", 7 * DAY), ("live", 15 * MINUTE)])
async def test_a_rematch_says_so_and_shows_the_score_and_waits(world, clock, lasts):
    await world.quick_win(world.ann, world.bob, clock=clock)
    offer = answer(await world.bob.press("Rematch"))
    assert "rematch" in offer.content
    assert "Ann leads Bob **1–0**." in offer.content
    await world.env.advance_time(lasts - MINUTE)
    assert f"/{offer.id}>" in private(await world.ann.press("Rematch"))
    await world.ann.press("Accept", offer)
    assert await world.ann.game_id() == 2
