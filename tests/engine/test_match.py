import hashlib
from collections import Counter
from dataclasses import replace

import pytest

from engine import Position, dice
from engine import events as ev
from engine.errors import Refused
from engine.events import Ending
from engine.fold import fold
from engine.match import DARK, LIGHT, CubeAction, Game, Match, Phase, Result, Turn
from engine.notation import Step
from engine.position import OPENING
from engine.rating import Rating, rate
from engine.referee import Habits, Referee, race_can_be_played_out
from tests.harness.matches import random_match, scripted


def at(mine, theirs, roll=None, length=1, habits=None, score=(0, 0)):
    """Light on roll in the middle of a game."""
    referee = Referee(Match(length), lambda _: (2, 1), [habits or Habits()] * 2)
    referee.record(ev.Arranged(score, crawford_rule=True, jacoby=False))
    referee.set_up(Position.of(mine, theirs), LIGHT)
    if roll:
        referee.record(ev.Rolled(roll, 1))
    return referee


def test_a_tied_opening_is_rolled_again_and_the_higher_die_plays_both():
    match = scripted(1, (4, 4), (2, 5)).match
    assert (match.actor, match.game.dice, match.rolls[0][0]) == (DARK, (2, 5), 2)


def test_events_fold_to_the_match_that_they_describe():
    makes_point = (Step(8, 5, 3, False), Step(6, 5, 1, False))
    runs = (Step(24, 18, 6, False), Step(18, 16, 2, False))
    hits = (Step(13, 9, 4, True), Step(24, 23, 1, False))
    events = [
        ev.Opened((3, 1), 2),
        ev.Moved((Step(24, 21, 3, False),)),
        ev.Undone(whole_turn=False),
        ev.Moved(makes_point[:1]),
        ev.Moved(makes_point[1:]),
        ev.TurnEnded(),
        ev.Rolled((6, 2), 3),
        ev.Moved(runs),
        ev.TurnEnded(automatic=True),
        ev.Doubled(),
        ev.Took(),
        ev.Rolled((4, 1), 4),
        ev.Hinted(),
        ev.Moved(hits),
        ev.TurnEnded(),
        ev.Doubled(),
        ev.Dropped(),
        ev.Opened((1, 2), 5),
        ev.Resigned(LIGHT, 3),
    ]
    light = {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}
    dark = {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}
    light_after_hit = {24: 1, 23: 1, 13: 4, 9: 1, 8: 2, 6: 4, 5: 2}
    dark_after_hit = {25: 1, 24: 1, 13: 5, 8: 3, 6: 5}

    match = fold(Match(3), events)

    first, second = match.games
    assert first.log == (
        Turn(LIGHT, OPENING, (3, 1), makes_point, False, 1, None),
        Turn(DARK, Position.of({24: 2, 13: 5, 8: 3, 6: 5}, light), (6, 2), runs, True, 1, None),
        CubeAction(LIGHT, Position.of(light, dark), "double", 1, None),
        CubeAction(DARK, Position.of(dark, light), "take", 1, None),
        Turn(LIGHT, Position.of(light, dark), (4, 1), hits, False, 2, DARK),
        CubeAction(DARK, Position.of(dark_after_hit, light_after_hit), "double", 2, DARK),
        CubeAction(LIGHT, Position.of(light_after_hit, dark_after_hit), "drop", 2, DARK),
    )
    assert (first.result, first.crawford) == (Result(DARK, 2, Ending.DROPPED), False)
    assert (second.score, second.crawford, second.log, second.cube) == ((0, 2), True, (), 1)
    assert (match.score, match.result) == ((0, 5), Result(DARK, 3, Ending.RESIGNED))
    assert match.rolls == (
        (2, LIGHT, (3, 1)),
        (3, DARK, (6, 2)),
        (4, LIGHT, (4, 1)),
        (5, DARK, (1, 2)),
    )
    assert (match.hinted, match.version) == (True, 18)  # a hint changes no play


def test_undo_restores_each_move_and_never_crosses_a_roll():
    referee = scripted(1, (3, 1))
    before = []
    for text in ("8/5", "6/5"):
        before.append((referee.match.game.position, referee.match.game.left))
        referee.move_typed(LIGHT, text)
    for state in reversed(before):
        referee.undo(LIGHT)
        assert (referee.match.game.position, referee.match.game.left) == state
    with pytest.raises(Refused, match="nothing to undo"):
        referee.undo(LIGHT)


def test_a_forced_turn_plays_itself_unless_the_player_asked_otherwise():
    for habits, turns in ((Habits(), 1), (Habits(forced_by_hand=True), 0)):
        referee = at({13: 1}, {13: 5, 8: 5}, (6, 5), habits=habits)
        referee.advance()
        assert len(referee.match.game.log) == turns


def test_a_begun_turn_is_never_finished_for_the_player():
    referee = at({25: 1, 6: 2}, {6: 2, 13: 2}, (6, 5))
    referee.move_typed(LIGHT, "bar/20")
    referee.advance()
    assert referee.match.game.left == (6,)


@pytest.mark.parametrize(
    ("theirs", "length", "points"),
    [({6: 14}, 7, 2), ({6: 15}, 7, 4), ({19: 1, 6: 14}, 7, 6), ({25: 1, 6: 14}, 7, 6)],
)
def test_gammons_and_backgammons_multiply_the_cube(theirs, length, points):
    referee = at({1: 1}, theirs, length=length)
    referee.double(LIGHT)
    referee.answer_double(DARK, take=True)
    referee.advance()
    assert referee.match.score == (points, 0)


def test_the_default_game_has_no_gammon_and_no_cube():
    referee = at({1: 1}, {25: 1, 6: 14})
    with pytest.raises(Refused, match="no doubling cube"):
        referee.double(LIGHT)
    referee.advance()
    assert referee.match.score == (1, 0)


def test_the_taker_owns_the_cube_and_the_doubler_then_rolls_by_itself():
    referee = at({13: 5, 6: 5}, {13: 5}, length=5)
    referee.advance()
    assert referee.match.phase is Phase.ROLL
    referee.double(LIGHT)
    with pytest.raises(Refused, match="not your turn"):
        referee.answer_double(LIGHT, take=True)
    referee.answer_double(DARK, take=True)
    referee.advance()
    game = referee.match.game
    assert (game.cube, game.owner, referee.match.phase) == (2, DARK, Phase.MOVE)
    with pytest.raises(Refused, match="owns the cube"):
        referee.double(LIGHT)


def test_the_crawford_game_comes_once_and_the_leaders_cube_is_dead_after_it():
    referee = at({13: 5}, {13: 5}, length=5, score=(3, 0))
    referee.double(LIGHT)
    referee.answer_double(DARK, take=False)
    referee.advance()
    assert (referee.match.score, referee.match.game.crawford) == ((4, 0), True)
    assert not referee.match.cube_is_live
    referee.resign_game(LIGHT, 3)
    referee.advance()
    match = referee.match
    assert (match.score, match.game.crawford) == ((4, 3), False)
    assert [match.stakes(seat).can_double for seat in (LIGHT, DARK)] == [False, True]


def test_resigning_less_than_is_at_risk_needs_consent():
    referee = at({24: 2, 13: 13}, {13: 5}, length=7)
    referee.resign_game(LIGHT, 1)
    referee.answer_resignation(DARK, accept=False)
    with pytest.raises(Refused, match="this turn already"):
        referee.resign_game(LIGHT, 1)
    referee.resign_game(LIGHT, 2)
    referee.answer_resignation(DARK, accept=True)
    assert (referee.match.score, referee.match.game.result.ending) == ((0, 2), Ending.RESIGNED)


def test_a_race_is_played_out_only_without_contact_or_a_live_cube():
    race = at({8: 5}, {8: 5}, length=3).match
    assert not race_can_be_played_out(race)
    assert race_can_be_played_out(replace(race, length=1))
    assert not race_can_be_played_out(at({18: 1}, {8: 5}).match)


def test_dice_are_uniform_and_depend_on_seed_message_and_number():
    seed = hashlib.sha256(b"test").digest()
    counts = Counter(dice.roll(seed, 1, number) for number in range(36_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # the 0.1% level
    runs = [[dice.roll(s, m, n) for n in range(9)] for s, m in ((seed, 1), (seed, 2), (b"x", 1))]
    assert runs[1] != runs[0] != runs[2]


def test_the_fibs_formula():
    winner, loser = rate(Rating(1500, 400), Rating(1500, 400), 1)
    assert (winner, loser) == ((1502, 401), (1498, 401))
    favourite, newcomer = rate(Rating(1700, 900), Rating(1500, 0), 9)
    stake = 12 / (1 + 10**0.3)
    assert favourite.points == pytest.approx(1700 + stake)
    assert newcomer.points == pytest.approx(1500 - stake * 4.91)


def test_a_set_up_game_starts_afresh_with_no_opening_roll():
    referee = scripted(5, (3, 1), (6, 5), (4, 4))
    referee.move_typed(LIGHT, "8/5 6/5")
    referee.done(LIGHT)
    referee.double(DARK)
    referee.answer_double(LIGHT, take=True)
    referee.roll(DARK)
    referee.move_typed(DARK, "24/18")
    position = Position.of({20: 2}, {8: 3})
    referee.set_up(position, DARK)
    rolls = ((1, LIGHT, (3, 1)), (2, DARK, (6, 5)))
    assert referee.match.games == (
        Game(seat=DARK, start=position, from_opening=False, rolls=rolls),
    )
    assert (referee.match.phase, referee.match.actor) == (Phase.ROLL, DARK)
    referee.roll(DARK)
    referee.move_typed(DARK, "20/12(2)")
    referee.done(DARK)
    assert not referee.match.game.from_opening


def test_setting_up_keeps_the_score_and_the_crawford_game():
    referee = at({13: 5}, {13: 5}, length=5, score=(3, 0))
    referee.double(LIGHT)
    referee.answer_double(DARK, take=False)
    for _ in ("the next game", "the same game again"):
        referee.set_up(OPENING, DARK)
        first, second = referee.match.games
        assert (first.result.winner, second.score, second.crawford) == (LIGHT, (4, 0), True)
    referee.resign_game(LIGHT, 3)
    referee.advance()
    assert (referee.match.game.from_opening, referee.match.game.crawford) == (True, False)


CLOSED_OUT = {25: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ({}, {6: 1}, "already over"),
        ({6: 1}, {}, "already over"),
        (CLOSED_OUT, CLOSED_OUT, "closed"),
    ],
)
def test_a_position_that_cannot_be_played_is_not_set_up(mine, theirs, reason):
    with pytest.raises(Refused, match=reason):
        at(mine, theirs)


def test_a_finished_match_is_not_set_up():
    with pytest.raises(Refused, match="is over"):
        random_match(0).set_up(OPENING, LIGHT)
