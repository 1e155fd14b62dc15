"""Tavla and nackgammon, from the challenge to the export."""

import pytest

from bot.ui.screens.learning.advice import with_stakes
from engine import Position
from engine.match import Stakes
from engine.position_ids import Setup
from engine.rules import NACKGAMMON, STANDARD, TAVLA
from tests.harness.tournaments import Event
from tests.harness.world import answer, labels, private

BACKGAMMON = ({2: 1, 3: 1, 4: 1}, {24: 15})


async def test_tavla_is_stated_opens_with_a_new_roll_and_has_no_cube(world):
    world.dice += [(5, 2), (4, 4), (3, 1)]
    offer = answer(await world.ann.slash("challenge", rules="tavla", points=5))
    assert "**Tavla:** no doubling cube" in offer.content
    assert "with the doubling cube" not in offer.content
    await world.bob.press("Accept", offer)
    board = await world.ann.board()
    assert "Tavla · Game 1" in board.content
    assert "to play **4-4** (starts, having thrown 5 against 2)" in board.content
    assert "Cube" not in board.attachments[0].description
    await world.play_turn(world.ann)
    assert "Double" not in labels(await world.bob.board())
    assert "no doubling cube" in private(await world.bob.slash("match", action="double"))
    assert "Backgammon (3)" not in labels(answer(await world.bob.slash("resign")))
    assert "Nothing is worth 3" in private(await world.bob.slash("rules"))


async def test_in_tavla_a_backgammon_is_two_points_and_its_winner_rolls_first(world):
    await world.ann.slash("hotseat", rules="tavla", points=5)
    world.dice += [(6, 6), (2, 1)]
    await world.start_from(world.ann, *BACKGAMMON)
    await world.restart()
    match = (await world.ann.loaded()).match
    assert (match.score, match.actor, match.game.dice) == ((2, 0), 0, (2, 1))


@pytest.mark.parametrize("rules", [TAVLA, NACKGAMMON], ids=lambda each: each.name)
@pytest.mark.parametrize("command", ["play", "hotseat", "challenge"])
async def test_a_rematch_keeps_the_rules(world, quick_engine, command, rules):
    if command == "challenge":
        await world.duel(rules=rules.name)
    else:
        await world.ann.slash(command, rules=rules.name)
    await world.resign(world.ann)
    posted = answer(await world.ann.press("Rematch"))
    if command == "challenge":
        await world.bob.press("Accept", posted)
    again = await world.ann.loaded()
    assert (again.id, again.match.rules, again.record.rules) == (2, rules, rules)
    assert rules.name.title() in private(await world.ann.slash("history"))


async def test_a_servers_default_holds_there_alone_and_gives_way_to_a_choice(world):
    manager = world.moderator(manage_guild=True)
    await manager.press("Rules: Standard", answer(await manager.slash("server setup")))
    await world.ann.slash("hotseat")
    await world.bob.slash("hotseat", rules="standard")
    await world.cat.dm.slash("hotseat")
    played = [(await each.loaded()).match.rules for each in (world.ann, world.bob, world.cat.dm)]
    assert played == [TAVLA, STANDARD, STANDARD]


async def test_a_tournaments_matches_have_its_rules(world):
    cup = await Event.started(world, rules="nackgammon")
    assert "Nackgammon" in cup.message.content
    bob, _ = await cup.begin(world.bob, world.cat)
    assert (await bob.loaded()).match.game.start == NACKGAMMON.start


@pytest.mark.parametrize(
    ("rules", "can_export"), [("tavla", False), ("nackgammon", True)], ids=["tavla", "nackgammon"]
)
async def test_a_match_can_be_looked_back_at(world, quick_engine, rules, can_export):
    await world.ann.slash("play", level="easy", rules=rules, points=3)
    assert private(await world.ann.slash("hint"))
    for _ in range(3):
        await world.play_turn(world.ann)
    await world.resign(world.ann, "Resign the match")
    assert "PR" in private(await world.ann.slash("review"))
    assert rules.title() in private(await world.ann.slash("replay"))
    assert "To check" in private(await world.ann.slash("dice"))
    exported = answer(await world.ann.slash("export"))
    assert bool(exported.attachments) == can_export
    assert can_export or "no doubling cube" in exported.content


async def test_a_resigned_match_is_not_told_as_one_game_worth_all_its_points(world):
    await world.duel(rules="tavla", points=5)
    await world.turn_each(1)
    await world.resign(world.bob, "Resign the match")
    last_board = (await world.ann.board()).content
    assert "Bob resigned" in last_board
    assert "5 points" not in last_board


@pytest.mark.parametrize(
    ("stakes", "ending"),
    [
        (Stakes((5, 5)), "in a match to 5."),
        (Stakes((5, 5), has_cube=False), " There is no doubling cube."),
        (Stakes((5, 5), has_cube=False, backgammons=False), "a gammon is 2 points."),
    ],
)
def test_a_position_from_a_match_says_if_there_is_no_cube(stakes, ending):
    setup = Setup(Position.from_id("4HPwATDgc/ABMA"), (3, 1), stakes, length=5)
    assert with_stakes("Find the best play.", setup).endswith(ending)
