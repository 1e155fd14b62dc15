"""Leagues with dates, series of editions, and what a club reads."""

import csv
import io
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.durations import DAY, HOUR, MINUTE
from bot.service.tournament import series
from bot.store.tournament_records import Period, Stage
from tests.harness.tournaments import Event
from tests.harness.world import answer, chat, labels, private

pytestmark = pytest.mark.slow

WEEK = 7 * DAY


def ends_at(message):
    return int(re.search(r"last round ends <t:(\d+):f>", message.content)[1])


def pinged_with(world, words):
    return sorted(user for user, text in world.strict.pings if words in text)


async def weekly_league(world, **options):
    return await Event.started(world, 4, window="1 week", **{"format": "round robin", **options})


@pytest.mark.parametrize("format", ["round robin", "swiss"])
async def test_rounds_open_on_their_dates_and_the_last_is_stated_from_the_start(world, format):
    league = await Event.open(world, 4, format=format, window="1 week", starts="in 1 day")
    stated = ends_at(league.message)
    assert stated == world.now + DAY + 3 * WEEK
    await world.env.advance_time(DAY + MINUTE)
    assert pinged_with(world, "starts <t") == sorted(each.id for each in league.players)
    for number in range(3):
        state = await league.state()
        assert ends_at(league.message) == stated
        assert {each.fixture.round for each in state.open_pairings} == {number}
        for pairing in state.open_pairings:
            winner = league.players[pairing.fixture.players[0] - 1]
            await league.organiser.slash("tournament award", winner=winner)
        assert not (await league.state()).open_pairings
        await world.restart()
        await world.env.advance_time(WEEK)
    assert "🥇 **Ann wins!**" in league.message.content


async def test_a_player_who_is_ready_pings_the_other_but_not_again_and_again(world):
    league = await weekly_league(world)
    for _ in range(3):
        await league.come(world.bob)
    assert pinged_with(world, "Bob is ready") == [world.cat.id]
    await world.env.advance_time(6 * DAY)
    there = await league.come(world.cat)
    assert (await there.loaded()).record.clock.reserves == (DAY, DAY)


async def test_stalling_uses_up_only_the_stallers_half_of_the_round(world):
    league = await weekly_league(world)
    world.dice += [(3, 1), (4, 2), (6, 5), (2, 1)]
    bob, cat = await league.begin(world.bob, world.cat)
    await world.env.advance_time(3 * DAY + 7 * HOUR)
    assert pinged_with(world, "you lose on time") == [bob.id]
    await world.play_turn(bob)
    await world.play_turn(cat)
    shown = int(re.search(r"runs out <t:(\d+)", (await bob.board()).content)[1])
    assert shown == pytest.approx(world.now + 5 * HOUR, abs=3 * MINUTE)  # no warning adds time
    await world.env.advance_time(6 * HOUR)
    assert "Bob ran out of time" in (await bob.board()).content


async def test_an_outage_costs_nobody_their_share_and_moves_no_distant_date(world):
    league = await weekly_league(world)
    bob, _ = await league.begin(world.bob, world.cat)
    before = re.search(r"runs out <t:(\d+)", (await bob.board()).content)[1]
    deadline = (await league.state()).open_pairing_of(world.ann.id).deadline
    async with world.bot_stopped():
        await world.env.advance_time(DAY)
    await world.env.advance_time(MINUTE)
    after = re.search(r"runs out <t:(\d+)", (await bob.board()).content)[1]
    assert int(after) - int(before) == pytest.approx(DAY, abs=MINUTE)
    assert (await league.state()).open_pairing_of(world.ann.id).deadline == deadline


async def test_a_live_clock_starts_only_while_both_are_really_there(world):
    league = await weekly_league(world, clock="live")
    for person in (world.bob, world.cat, world.bob):
        await league.come(person)
        await world.env.advance_time(DAY)
    assert await world.sql("SELECT 1 FROM matches") == []
    await league.come(world.ann)
    await world.env.advance_time(10 * MINUTE)
    await league.come(league.players[3])
    assert await world.sql("SELECT 1 FROM matches") == [(1,)]
    await world.env.advance_time(4 * DAY)
    pairing = next(p for p in (await league.state()).pairings if p.fixture.sides == (2, 3))
    assert pairing.fixture.winner == 2  # who was ready on more days


async def test_a_match_that_runs_late_does_not_hold_up_a_swiss(world):
    league = await weekly_league(world, format="swiss")
    ann, bob, cat, _dan = league.players
    await league.organiser.slash("tournament award", winner=bob)
    await world.env.advance_time(WEEK - HOUR)
    await league.begin(ann, cat)
    await world.env.advance_time(2 * HOUR)
    assert "Round 2 of 3" in league.message.content
    await world.env.advance_time(DAY)
    assert [each.fixture.round for each in (await league.state()).open_pairings] == [1, 1]


@pytest.mark.parametrize(
    ("first", "period", "following"),
    [
        ("2026-03-27 19:00", Period.WEEKLY, ["2026-04-03 19:00", "2026-04-10 19:00"]),
        ("2026-01-31 19:00", Period.MONTHLY, ["2026-02-28 19:00", "2026-03-31 19:00"]),
        ("2026-11-30 19:00", Period.MONTHLY, ["2026-12-30 19:00", "2027-01-30 19:00"]),
    ],
)
def test_editions_keep_their_local_time(first, period, following):
    berlin = ZoneInfo("Europe/Berlin")
    made = series.starting_at(datetime.fromisoformat(first).replace(tzinfo=berlin), period)
    at = made.first_at
    for expected in following:
        at = series.first_start_after(made, at)
        assert f"{datetime.fromtimestamp(at, berlin):%Y-%m-%d %H:%M}" == expected


async def weekly_cup(world):
    cup = await Event.open(world, starts="in 1 day", repeat="weekly")
    await world.env.advance_time(DAY + MINUTE)
    return cup


async def stages(world):
    return [stage for (stage,) in await world.sql("SELECT stage FROM tournaments")]


async def test_the_next_edition_is_posted_once_and_the_season_adds_up(world):
    cup = await weekly_cup(world)
    await cup.beat(world.bob, world.cat)
    await cup.beat(world.bob, world.ann)
    await world.restart()
    await world.env.advance_time(HOUR)
    assert await stages(world) == [Stage.FINISHED, Stage.SIGNING_UP]
    assert pinged_with(world, "Play again?") == sorted(each.id for each in cup.players)
    invitation = chat(world.ann)[-1]
    assert "(9 Jan 2026)" in invitation.content
    page = answer(await world.cat.press("Join", invitation))
    assert chat(world.ann)[-2].content.endswith("\nCat")
    season = private(await world.cat.press("Season", page))
    assert re.findall(r"\*\*(\d)\*\* (\w+)", season) == [("5", "Bob"), ("2", "Ann"), ("1", "Cat")]


async def test_a_season_with_no_finished_edition_says_so(world):
    await Event.open(world, 2, starts="in 1 day", repeat="weekly")
    await world.env.advance_time(DAY + HOUR)
    page = answer(await world.ann.slash("tournament show"))
    assert "no edition has finished" in private(await world.ann.press("Season", page))


async def test_a_series_stops_after_two_editions_running_are_called_off(world):
    await Event.open(world, 2, starts="in 1 day", repeat="weekly")
    for _ in range(3):
        await world.env.advance_time(WEEK)
    assert await stages(world) == [Stage.TOO_FEW] * 2
    assert "no longer repeats" in chat(world.ann)[-1].content
    assert await world.sql("SELECT 1 FROM tournaments WHERE due_at") == []


@pytest.mark.parametrize(
    ("label", "after"),
    [
        ("Cancel it", [Stage.CANCELLED]),
        ("Skip this one", [Stage.CANCELLED, Stage.SIGNING_UP]),
        ("Stop repeating", [Stage.FINISHED]),
    ],
)
async def test_an_organiser_skips_an_edition_or_stops_the_series(world, label, after):
    cup = await weekly_cup(world)
    await cup.organiser.press(label, answer(await cup.organiser.slash("tournament cancel")))
    await world.env.advance_time(5 * DAY)
    assert await stages(world) == after


async def test_a_name_means_the_running_one_first(world):
    cup = await Event.started(world)
    await cup.organiser.slash("tournament create", name="Cup", starts="in 28 days")
    assert "Bob vs Cat" in private(await world.ann.slash("tournament show", tournament="cup"))
    started = await cup.organiser.slash("tournament start", tournament="cup")
    assert "needs 3 players" in private(started)


async def test_the_table_stays_near_the_bottom_with_deadlines_links_and_matches_left(world):
    league = await Event.started(world, 8, format="round robin")
    for _ in range(12):
        state = await league.state()
        winner = league.players[state.open_pairings[0].fixture.players[0] - 1]
        await league.organiser.slash("tournament award", winner=winner)
        assert league.message.id in [each.id for each in chat(winner)[-4:]]
    assert sum("All matches" in labels(each) for each in chat(winner)) == 1
    for pairing in (await league.state()).open_pairings:
        assert f"due <t:{pairing.deadline}:R>" in league.message.content
        assert f"/{pairing.channel_id}>" in league.message.content
    assert re.search(r"Ann · \d–0 · \d to play", league.message.content)


async def test_downloads_keep_every_name_as_text(world):
    names = ["=1+1", 'Юра, "Ю"', "007", "@x"]
    league = await Event.started(world, 7, names=names, format="round robin", points=3)
    page = answer(await world.ann.slash("tournament show"))
    results, table = answer(await world.ann.press("Download", page)).attachments
    data = await table.read()
    assert data.startswith(b"\xef\xbb\xbf")
    players = [row["Player"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert players[3:] == ["'=1+1", names[1], "'007", "'@x"]
    assert len((await results.read()).splitlines()) == 1 + len((await league.state()).pairings)


async def test_a_member_who_has_left_drops_off_the_leaderboard_until_they_are_back(world):
    await world.quick_win(world.ann, world.bob)
    world.guild.remove_member(world.ann.actor)
    board = answer(await world.bob.slash("leaderboard"))
    assert "Ann" not in board.content
    assert "` 1` **1490?** Bob" in board.content
    [file] = answer(await world.bob.press("Download", board)).attachments
    assert b"Ann" not in await file.read()
    back = world.guild.add_member(world.ann.actor.user)
    assert "Ann" in private(await back.slash(world.channel, "leaderboard"))


async def test_forget_takes_a_player_out_of_notices_that_are_still_to_be_sent(world):
    cup, late = await Event.started(world), world.join("Late")
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await cup.organiser.slash("tournament add", player=late)
    for person in (late, cup.organiser):
        await world.services.accounts.forget(person.id)
    stored = str(await world.sql("SELECT * FROM tournament_notices"))
    assert "added" in stored
    assert str(late.id) not in stored
    assert str(cup.organiser.id) not in stored


async def test_on_a_live_clock_whoever_is_ready_is_told_how_long_to_stay(world):
    league = await weekly_league(world, clock="live")
    there, call = await league.call_of(world.bob)
    until = re.search(r"Stay until <t:(\d+)", private(await there.press("I'm here", call)))[1]
    assert int(until) == pytest.approx(world.now + 15 * MINUTE, abs=MINUTE)
