"""What the tournament commands refuse, with the cause named and nothing changed."""

from bot.durations import DAY
from tests.harness.tournaments import Event
from tests.harness.world import Person, answer, chat, private


async def test_a_tournament_whose_options_do_not_fit_is_not_made(world):
    for options, cause in [
        ({"rounds": 3}, "`rounds` is for `format: swiss`"),
        ({"repeat": "weekly"}, "`repeat` needs `starts`"),
        ({"window": "soon"}, "`window` is from"),
        ({"window": "23 hours"}, "`window` is from"),
        ({"window": "36 days"}, "`window` is from"),
        ({"window": "59 minutes", "clock": "live"}, "`window` is from"),
        ({"starts": "2025-06-01 19:00"}, "has passed"),
        ({"starts": "in 300 days"}, "must start within"),
    ]:
        assert cause in private(await world.ann.slash("tournament create", name="Cup", **options))
    world.deny_bot(send_messages=True)
    assert "Send Messages" in private(await world.ann.slash("tournament create", name="Cup"))
    assert await world.sql("SELECT 1 FROM tournaments") == []


async def test_an_organisers_step_that_does_not_fit_changes_nothing(world):
    cup, stranger = await Event.started(world), world.join("Stranger")
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    before = await cup.state()
    for command, options, cause in [
        ("start", {"tournament": "Cup"}, "started already"),
        ("extend", {"by": "15 days"}, "up to 14 days"),
        ("extend", {"by": "a while"}, "up to 14 days"),
        ("extend", {"by": "1h", "player": stranger, "tournament": "Cup"}, "has no match to play"),
        ("add", {"player": robot}, "Bots can't"),
        ("award", {"winner": stranger, "tournament": "Cup"}, "has no tournament match"),
        ("remove", {"player": stranger, "tournament": "Cup"}, "is not in that tournament"),
        ("cancel", {"tournament": "Plate"}, "can't find"),
    ]:
        assert cause in private(await cup.organiser.slash(f"tournament {command}", **options))
    assert await cup.state() == before


async def test_a_maker_who_is_still_in_is_not_offered_a_cancellation(world):
    cup = await Event.open(world, 2)
    await cup.organiser.press("Join", cup.message)
    await cup.organiser.slash("tournament start")
    await cup.beat(cup.organiser, world.bob)
    refusal = answer(await cup.organiser.slash("tournament cancel"))
    assert "can't cancel it now" in refusal.content
    assert not refusal.components


async def test_not_even_its_maker_finds_it_from_another_server(world):
    await world.ann.slash("tournament create", name="Cup")
    other = world.env.create_guild()
    abroad = Person(world, other.add_member(world.ann.actor.user), other.create_text_channel("x"))
    assert "can't find" in private(await abroad.slash("tournament show", tournament="1"))


async def test_once_its_channel_is_gone_only_a_manager_finds_it_from_outside(world):
    manager, hidden = world.moderator(manage_guild=True), world.hidden_channel(world.ann)
    await world.ann.at(hidden).slash("tournament create", name="Secret")
    world.env.backend.delete_channel(hidden.id)
    assert await world.bob.suggestions("tournament show", "tournament") == []
    assert await manager.suggestions("tournament show", "tournament") == ["1"]


async def test_a_hidden_season_is_not_shared_in_public(world):
    hidden = world.hidden_channel(world.ann)
    await world.ann.at(hidden).slash(
        "tournament create", name="Secret", starts="in 1 day", repeat="weekly"
    )
    await world.env.advance_time(DAY + 60)
    page = answer(await world.ann.slash("tournament show"))
    season = answer(await world.ann.press("Season", page))
    assert "can't be shared here" in private(await world.ann.press("Share", season))
    assert chat(world.ann) == []
