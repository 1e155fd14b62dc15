"""Corrections, latecomers, and players who never come."""

import pytest

from bot.durations import DAY, MINUTE
from tests.harness.tournaments import Event, announcements
from tests.harness.world import answer, chat, private

pytestmark = pytest.mark.slow


async def ask(cup, winner, **options):
    return answer(await cup.organiser.slash("tournament award", winner=winner, **options))


async def ratings(world):
    found = await world.sql("SELECT name, points - 1500 FROM ratings")
    return {name: round(change) for name, change in found}


def pinged_with(world, words):
    return sorted(user for user, text in world.strict.pings if words in text)


async def test_a_played_result_is_corrected_once_with_its_bracket_and_ratings(world):
    cup = await Event.started(world)
    await cup.beat(world.bob, world.cat)
    old_place, old_call = await cup.call_of(world.ann)
    question = await ask(cup, world.cat)
    assert question.content.splitlines()[1:] == [
        "- **Bob** beat Cat → **Cat** over Bob (awarded)",
        "- It becomes unrated: Bob -10.0, Cat +10.0",
        "- Final: Ann vs Bob → Ann vs Cat",
    ]
    assert await ratings(world) == {"Bob": 10, "Cat": -10}
    taps = [cup.organiser.tap(question, question.components[0].children[0].custom_id) for _ in "12"]
    await world.env.settle()
    assert sum("is corrected" in answer(each).content for each in taps) >= 1
    assert await ratings(world) == {}
    assert pinged_with(world, "corrected") == [world.bob.id, world.cat.id]
    assert "1 won, 0 lost" in private(await world.cat.slash("stats"))
    assert "is off" in next(m for m in old_place.channel.history() if m.id == old_call.id).content
    await cup.beat(world.cat, world.ann)
    assert "🥇 **Cat wins!**" in cup.message.content


async def test_a_result_is_final_once_the_next_match_has_begun(world):
    cup = await Event.started(world)
    await cup.organiser.slash("tournament award", winner=world.bob)
    question = await ask(cup, world.cat)
    await cup.begin(world.ann, world.bob)
    refusal = private(await cup.organiser.press("Correct it", question))
    assert "has begun: Ann vs Bob (Final)" in refusal
    assert (await ask(cup, world.cat)).content == refusal


async def test_correcting_a_final_moves_the_title(world):
    cup = await Event.started(world)
    await cup.beat(world.bob, world.cat)
    await cup.beat(world.ann, world.bob)
    question = await ask(cup, world.bob)
    assert "The title goes to **Bob**" in question.content
    await cup.organiser.press("Correct it", question)
    [announced] = announcements(world)
    assert f"<@{world.bob.id}>" in announced
    assert "tournament" not in private(await world.ann.slash("stats"))
    assert "Won 1 tournament" in private(await world.bob.slash("stats"))


async def test_a_maker_who_lost_cannot_correct_that_even_when_it_is_over(world):
    cup = await Event.open(world, 2)
    await cup.organiser.press("Join", cup.message)
    await cup.organiser.slash("tournament start")
    await cup.beat(world.bob, cup.organiser)
    assert "can't change that result" in (await ask(cup, cup.organiser)).content


async def test_in_a_league_the_opponent_names_the_match_and_a_changed_outcome_asks_again(world):
    league = await Event.started(world, format="round robin")
    ann, bob, cat = league.players
    await league.beat(bob, cat)
    question = await ask(league, cat, loser=bob)
    await league.beat(cat, ann)
    await league.beat(ann, bob)
    again = answer(await league.organiser.press("Correct it", question))
    assert "Things have changed" in again.content
    await league.organiser.press("Correct it", again)
    assert "🥇 **Cat wins!**" in league.message.content


async def test_a_swiss_round_is_paired_again_until_its_players_have_begun(world):
    swiss = await Event.started(world, 4, format="swiss")
    ann, bob, cat, dan = swiss.players
    for winner in (ann, bob):
        await swiss.organiser.slash("tournament award", winner=winner)
    assert "Ann vs Bob" in swiss.message.content
    await swiss.organiser.press("Correct it", await ask(swiss, cat, loser=ann))
    assert "Bob vs Cat" in swiss.message.content
    assert "Ann vs Dan" in swiss.message.content
    await swiss.begin(ann, dan)
    assert "has begun" in (await ask(swiss, dan, loser=bob)).content


async def test_a_latecomer_fills_a_bye_is_told_and_can_leave(world):
    cup, late = await Event.started(world), world.join("Late")
    assert pinged_with(world, "a bye") == [world.ann.id]
    await cup.organiser.slash("tournament add", player=late)
    assert "Ann vs Late · not begun" in cup.message.content
    later = world.join("Later")
    assert "none is free" in private(await cup.organiser.slash("tournament add", player=later))
    assert "Only its organiser" in private(await late.slash("tournament add", player=later))
    assert pinged_with(world, "added you") == [late.id]
    [told] = [each for each in chat(late) if "added you" in each.content]
    await late.press("Leave for good", answer(await late.press("Leave", told)))
    assert "**Ann** has a bye, as Late left" in cup.message.content


async def test_nobody_is_added_to_a_tournament_that_they_cannot_see(world):
    cup, late = await Event.started(world), world.join("Late")
    world.shut_out(late)
    await world.env.settle()
    assert "can't use" in private(await cup.organiser.slash("tournament add", player=late))


async def test_an_organiser_can_give_the_title_that_a_no_show_would_deny(world):
    cup = await Event.started(world)
    await cup.beat(world.bob, world.cat)
    await cup.come(world.ann)
    await world.env.advance_time(2 * DAY + 5 * MINUTE)
    assert "takes first place and a match won by play" in cup.message.content
    question = await ask(cup, world.ann, loser=world.bob)
    assert "The title goes to **Ann**" in question.content
    await cup.organiser.press("Correct it", question)
    await world.env.advance_time(2 * MINUTE)
    assert len(announcements(world)) == 1
    assert "nothing to correct" in (await ask(cup, world.ann, loser=world.bob)).content


async def test_a_swiss_bye_is_explained(world):
    await Event.started(world, 5, format="swiss")
    assert len(pinged_with(world, "It counts as a win if you come")) == 1


async def test_a_cup_that_nobody_attends_has_no_champion(world):
    cup = await Event.started(world, 5)
    for _ in range(3):
        await world.env.advance_time(2 * DAY + MINUTE)
    assert "with no winner" in cup.message.content
    assert not announcements(world)


async def test_an_abandoned_league_withdraws_everyone_after_two_matches(world):
    league = await Event.started(world, 8, format="round robin")
    for _ in range(2):
        await world.env.advance_time(2 * DAY + MINUTE)
    assert league.message.content.count("0–2") == 8
    assert len(set(pinged_with(world, "withdrawn"))) == 6  # by then, the last two had no one left
    assert len(world.strict.pings) == 8 * 4 + 6  # two calls and two reminders each, and those


async def test_a_player_who_was_withdrawn_can_be_put_back(world):
    league = await Event.started(world, 4, format="round robin")
    await league.organiser.slash("tournament remove", player=world.ann)
    assert "Ann · 0–0 (out)" in league.message.content
    await league.organiser.slash("tournament add", player=world.ann)
    assert "Ann · 0–0 · 3 to play" in league.message.content


async def test_a_correction_that_keeps_the_champion_keeps_the_announcement(world):
    league = await Event.started(world, format="round robin")
    ann, bob, cat = league.players
    for winner, loser in ((bob, cat), (ann, cat), (ann, bob)):
        await league.beat(winner, loser)
    await league.organiser.press("Correct it", await ask(league, cat, loser=bob))
    assert len(announcements(world)) == len(pinged_with(world, "> wins **")) == 1


async def test_an_opponent_who_comes_and_never_moves_gives_no_title(world):
    cup = await Event.started(world, 4, clock="live", points=3)
    await cup.begin(world.ann, cup.players[3])
    await world.env.advance_time(20 * MINUTE)
    assert (await cup.state()).pairings[0].score is None
    assert "who never moved" in cup.message.content
    assert "with no winner" in cup.message.content


async def test_a_match_played_elsewhere_before_its_loser_left_can_still_be_entered(world):
    league = await Event.started(world, 4, format="round robin")
    await league.organiser.slash("tournament remove", player=world.ann)
    assert "**Bob** over Ann (awarded)" in (await ask(league, world.bob, loser=world.ann)).content
