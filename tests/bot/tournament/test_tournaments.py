"""Tournaments from the first Join to the winner."""

import re

import discord
import pytest

from bot.cli.demo import furnish
from bot.durations import DAY, HOUR, MINUTE
from bot.store.tournament_records import Stage
from tests.harness.tournaments import Event, announcements
from tests.harness.world import Person, answer, labels, private


def runs_out_at(board):
    return int(re.search(r"runs out <t:(\d+):R>", board.content)[1])


async def test_one_message_shows_who_has_joined(world):
    cup = await Event.open(world, 2)
    assert labels(cup.message) == ["Join", "Leave"]
    assert cup.message.content.endswith("**2 players** of 64 at most\nAnn, Bob")
    assert "already" in private(await world.ann.press("Join", cup.message))
    assert "needs 3 players" in private(await cup.organiser.slash("tournament start"))
    await world.ann.press("Leave", cup.message)
    await world.restart()
    await world.cat.press("Join", answer(await world.cat.slash("tournament show")))
    assert cup.message.content.endswith("Bob, Cat")
    assert len([each for each in world.channel.history() if not each.flags.ephemeral]) == 1


async def test_joins_at_the_same_moment_all_show_and_stop_at_the_limit(world):
    cup = await Event.open(world, 0, format="round robin")
    taps = [world.join(f"P{n}").tap(cup.message, "1:join:1") for n in range(18)]
    await world.env.settle()
    assert "**16 players**" in cup.message.content
    assert len(re.findall(r"P\d+", cup.message.content)) == 16
    assert sum("It is full" in answer(each).content for each in taps) == 2


@pytest.mark.slow
async def test_a_knockout_runs_from_the_draw_to_its_winner(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    await world.quick_win(cat, ann)  # so the seeds are Cat, Bob, Dan, Eve, Ann
    cup = await Event.started(world, 5)
    dan, eve = cup.players[3:]
    assert "Eve vs Ann · not begun" in cup.message.content
    assert "Bob vs Dan · not begun" in cup.message.content
    assert sorted(user for user, text in world.strict.pings if "I'm here" in text) == sorted(
        each.id for each in (ann, bob, dan, eve)
    )
    assert "not ready yet" in private(await cat.press("My match", cup.message))
    there, call = await cup.call_of(ann)
    assert "not yours" in private(await bob.at(there.channel).press("I'm here", call))
    await cup.beat(ann, eve)
    assert "**Ann** beat Eve" in cup.message.content
    assert "Tournament" in labels(await there.board())
    await cup.beat(ann, cat)
    await cup.beat(dan, bob)
    await cup.beat(ann, dan)
    assert "🥇 **Ann wins!**" in cup.message.content
    [said] = announcements(world)
    assert said.startswith(f"🏆 <@{ann.id}> wins **Cup**!")
    assert "Won 1 tournament: Cup." in private(await bob.slash("stats", player=ann))
    assert "Ann · 3 won, 1 lost" in private(await bob.slash("leaderboard"))
    assert await world.sql("SELECT due_at FROM tournaments") == [(None,)]


async def test_a_round_robin_has_a_table_with_its_tie_breaks(world):
    league = await Event.started(world, 3, format="round robin", points=3)
    ann, bob, cat = league.players
    for winner, loser in ((cat, bob), (ann, cat), (bob, ann)):
        await league.beat(winner, loser)
    table = re.findall(r"` (\w+) · (\d–\d)", league.message.content)
    assert table == [("Ann", "1–1"), ("Bob", "1–1"), ("Cat", "1–1")]
    assert "Ties go by" in league.message.content
    assert len(announcements(world)) == 1


async def test_the_clock_starts_only_when_both_are_there(world):
    cup = await Event.started(world, clock="daily")
    await cup.come(world.bob)
    await world.env.advance_time(20 * HOUR)
    assert await world.sql("SELECT 1 FROM matches") == []
    there = await cup.come(world.cat)
    assert runs_out_at(await there.board()) == pytest.approx(world.now + DAY, abs=2)
    await world.env.advance_time(DAY + MINUTE)
    assert " beat " in cup.message.content


async def test_whoever_does_not_come_forfeits_and_if_neither_does_neither_goes_on(world):
    cup = await Event.started(world)
    there = await cup.come(world.cat)
    await world.env.advance_time(2 * DAY - 10)
    assert "no-show" not in cup.message.content
    assert [user for user, text in world.strict.pings if "your time to press" in text] == [
        world.bob.id
    ]
    await world.env.advance_time(20)
    assert "**Cat** over Bob (no-show)" in cup.message.content
    assert not any(labels(each) for each in there.channel.history())
    await world.env.advance_time(2 * DAY + 10)
    assert "Ann vs Cat: not played" in cup.message.content
    assert "with no winner" in cup.message.content
    assert await world.sql("SELECT 1 FROM ratings") == []


async def test_a_league_that_nobody_plays_ends_with_no_winner(world):
    league = await Event.started(world, format="round robin")
    for _ in range(3):
        await world.env.advance_time(2 * DAY + MINUTE)
    assert "**Over,** with no winner" in league.message.content


async def test_a_silent_player_loses_with_no_claim(world):
    cup = await Event.started(world)
    world.dice.append((3, 1))
    bob, _ = await cup.begin(world.bob, world.cat)
    await world.env.advance_time(2 * DAY + HOUR)
    assert "you lose on time" in bob.channel.last_message.content
    await world.env.advance_time(DAY)
    assert "Bob ran out of time" in (await bob.board()).content
    assert "**Cat** beat Bob" in cup.message.content


@pytest.mark.parametrize(("players", "stage"), [(3, Stage.RUNNING), (2, Stage.TOO_FEW)])
async def test_it_starts_by_itself_or_is_called_off(world, players, stage):
    cup = await Event.open(world, players, starts="in 2 hours")
    await cup.organiser.slash("tournament extend", by="1h")
    await world.restart()
    await world.env.advance_time(3 * HOUR - 5)
    assert (await cup.state()).stage is Stage.SIGNING_UP
    await world.env.advance_time(10)
    assert (await cup.state()).stage is stage
    assert "Join" not in labels(cup.message)


async def test_only_organisers_run_it(world):
    cup = await Event.open(world)
    for command, options in (("start", {}), ("cancel", {}), ("remove", {"player": world.bob})):
        assert "Only its organiser" in private(
            await world.ann.slash(f"tournament {command}", **options)
        )
    assert "Only its organiser" in private(
        await world.ann.forge(cup.message, "1:cancel-tournament:1")
    )
    await world.moderator(manage_guild=True).slash("tournament start")
    assert (await cup.state()).stage is Stage.RUNNING


async def test_the_organiser_awards_a_live_match_and_removes_a_player(world):
    cup = await Event.started(world)
    bob, _ = await cup.begin(world.bob, world.cat)
    await world.turn_each(await bob.game_id())
    said = answer(await cup.organiser.slash("tournament award", winner=world.cat))
    assert not said.flags.ephemeral
    assert "organiser decided it" in (await bob.board()).content
    assert "**Cat** over Bob (awarded)" in cup.message.content
    assert "no tournament match" in private(
        await cup.organiser.slash("tournament award", winner=cup.organiser)
    )
    await cup.organiser.slash("tournament remove", player=world.ann)
    assert "🥇 **Cat wins!**" in cup.message.content
    assert await world.sql("SELECT 1 FROM ratings") == []


async def test_the_organiser_extends_the_time_to_come_and_a_turn(world):
    cup = await Event.started(world, clock="daily")
    await cup.organiser.slash("tournament extend", by="1 day", player=world.bob)
    await world.env.advance_time(DAY + HOUR)
    bob, _ = await cup.begin(world.bob, world.cat)
    before = runs_out_at(await bob.board())
    await cup.organiser.slash("tournament extend", by="2h")
    assert runs_out_at(await bob.board()) == before + 2 * HOUR
    await world.env.advance_time(DAY + HOUR)
    assert (await bob.loaded()).match.result is None


async def test_after_a_cancellation_a_match_goes_on_as_an_ordinary_one(world):
    cup = await Event.started(world, 4)
    bob, _ = await cup.begin(world.bob, world.cat)
    ann, _ = await cup.call_of(world.ann)
    await cup.organiser.press("Cancel it", answer(await cup.organiser.slash("tournament cancel")))
    assert "Cancelled" in cup.message.content
    assert "cancelled" in ann.channel.last_message.content
    await world.resign(bob)
    assert "Rematch" in labels(await bob.board())
    assert await world.sql("SELECT due_at FROM tournaments") == [(None,)]


async def test_leaving_in_mid_match_is_a_rated_resignation(world):
    cup = await Event.started(world)
    bob, _ = await cup.begin(world.bob, world.cat)
    await world.turn_each(await bob.game_id())
    asked = await world.bob.press("Leave", answer(await world.bob.press("My match", cup.message)))
    await world.bob.press("Leave for good", answer(asked))
    assert re.search(r"Bob resigned.*Ratings:", (await bob.board()).content, re.DOTALL)
    assert "Ann vs Cat · not begun" in cup.message.content


async def test_forget_withdraws_and_leaves_no_trace(world):
    cup = await Event.started(world, format="round robin")
    await cup.begin(world.bob, world.cat)
    for person in (world.bob, cup.organiser):
        await person.press("Delete my data", answer(await person.slash("forget")))
    assert "Bob" not in cup.message.content
    assert await world.sql("SELECT 1 FROM entrants WHERE user_id = ?", world.bob.id) == []
    assert await world.sql("SELECT organiser_id FROM tournaments") == [(None,)]
    await cup.beat(world.ann, world.cat)
    assert "🥇 **Ann wins!**" in cup.message.content


async def test_a_moderators_end_with_no_winner_has_the_match_played_again(world):
    cup = await Event.started(world)
    bob, _ = await cup.begin(world.bob, world.cat)
    await world.moderator(manage_messages=True).slash("end", game=str(await bob.game_id()))
    await cup.beat(world.cat, world.bob)
    assert "**Cat** beat Bob" in cup.message.content


async def test_a_maker_cannot_decide_their_own_match(world):
    cup = await Event.open(world, 3)
    await cup.organiser.press("Join", cup.message)
    await cup.organiser.slash("tournament start")
    for command, option in (("award", "winner"), ("remove", "player")):
        refusal = await cup.organiser.slash(f"tournament {command}", **{option: world.ann})
        assert "your own match" in private(refusal)


async def test_a_tournament_in_a_closed_channel_stays_hidden(world):
    closed = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    closed[world.ann.actor] = discord.PermissionOverwrite(view_channel=True)
    den = world.guild.create_text_channel("den", overwrites=closed)
    world.allow_bot(den, view_channel=True)
    await world.ann.at(den).slash("tournament create", name="Secret")
    anything = answer(await world.bob.slash("help"))
    assert await world.bob.suggestions("tournament show", "tournament") == []
    for custom_id in ("1:join:1", "1:tournament:1:0"):
        assert "can't find" in private(await world.bob.forge(anything, custom_id))


async def test_names_in_any_script_are_readable_and_ping_no_one(world):
    names = ["Юра", "ⵣⵣⵣ", "🎲", "@everyone **x**", "_" * 32]
    cup = await Event.started(world, 8, names=names, name="@everyone [x](http://a.b/c)")
    text = cup.message.content
    assert "Seed 6 is 🎲" in text
    assert "Seed 4" not in text
    assert all(name in text for name in names[:3])
    assert "@everyone" not in text


async def test_a_tournament_of_the_demos_seats_stays_in_the_channel_if_threads_fail(world):
    world.env.inject_error("POST", "/channels/*/threads", status=403, times=None)
    channel, seats = furnish(world.env)
    people = [Person(world, seat, channel) for seat in seats]
    assert "set-up" in private(await people[0].slash("server setup"))
    posted = answer(await people[0].slash("tournament create", name="Cup"))
    for person in people:
        await person.press("Join", posted)
    await people[0].slash("tournament start")
    await world.env.advance_time(2)
    calls = [each for each in channel.history() if labels(each) == ["I'm here"]]
    assert len(calls) == 4
    await people[0].press("I'm here", calls[0])
    await people[7].press("I'm here", calls[0])
    assert (await people[0].loaded()).record.place.channel_id == channel.id


async def test_a_name_that_two_tournaments_share_asks_which(world):
    for name in ("Cup", "cup"):
        await world.ann.slash("tournament create", name=name)
    for command in ("show", "cancel"):
        asked = private(await world.ann.slash(f"tournament {command}", tournament="Cup"))
        assert "Which?" in asked
    assert "Cancel **Cup**" in private(await world.ann.slash("tournament cancel", tournament="1"))


async def test_the_starting_time_is_shown_as_it_was_read(world):
    said = answer(await world.ann.slash("tournament create", name="Cup", starts="friday 8pm ET"))
    assert "as Friday 2 January, 20:00 EST" in said.content
    refused = await world.ann.slash("tournament create", name="Cup", starts="19:00-21:00")
    assert private(refused)
    assert await world.sql("SELECT count(*) FROM tournaments") == [(1,)]
