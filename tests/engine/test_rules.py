"""Tavla and nackgammon, from the first die to the export."""

import json
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from bot.store import events
from bot.store.database import StorageError
from engine import Position, legal_plays, read_match
from engine import events as ev
from engine.errors import Refused
from engine.files.mat_writer import write_match
from engine.fold import fold
from engine.match import DARK, LIGHT, Match, Phase, Stakes
from engine.position import OPENING
from engine.referee import Habits, Referee
from engine.rules import BY_NAME, CUBELESS, NACKGAMMON, PLAYABLE, STANDARD, TAVLA
from tests.harness.gnubg import in_gnubg, positions

DAY = date(2026, 1, 2)
BY_HAND = Habits(roll_by_hand=True, forced_by_hand=True)
# The mover's last checker comes off with any roll.
WINS = {
    "single": Position.of({1: 1}, {6: 14}),
    "gammon": Position.of({1: 1}, {6: 15}),
    "backgammon": Position.of({1: 1}, {6: 14, 23: 1}),
}


def begun(rules, length, *rolls, habits=BY_HAND):
    """Roll number n is `rolls[n - 1]`, and later ones are seeded."""

    def dice(number):
        if number <= len(rolls):
            return rolls[number - 1]
        random = Random(number)
        return random.randint(1, 6), random.randint(1, 6)

    referee = Referee(Match(length), dice, [habits] * 2)
    referee.record(*ev.events_setting(rules))
    referee.advance()
    return referee


def win(referee, seat, kind):
    referee.set_up(WINS[kind], seat)
    referee.roll(seat)
    referee.move_typed(seat, "1/off")
    referee.done(seat)
    referee.advance()


def played_out(rules, length, *rolls):
    referee, random = begun(rules, length, *rolls, habits=Habits()), Random(1)
    while not (match := referee.match).result:
        if match.phase is Phase.ROLL:
            referee.roll(match.actor)
        else:
            play = random.choice(legal_plays(match.game.start, match.game.dice))
            referee.move(match.actor, [step.hop for step in play.steps])
            referee.done(match.actor)
        referee.advance()
    return referee


def test_the_stored_names_stay():
    assert list(BY_NAME) == ["standard", "tavla", "nackgammon", "cubeless", "cubeless nackgammon"]
    assert events.encode(ev.RulesSet(TAVLA)) == ("rules", ["tavla"])
    with pytest.raises(StorageError):
        events.decode("rules", ["plakoto"])


def test_a_standard_match_has_no_new_event_and_the_same_stakes():
    referee = begun(STANDARD, 1, (3, 1))
    assert referee.events == [ev.Opened((3, 1), 1)]
    assert (referee.match.rules, referee.match.stakes(LIGHT)) == (STANDARD, Stakes())


@pytest.mark.parametrize(
    ("rules", "length", "expected"),
    [
        (STANDARD, 1, (False, False, False, 1)),
        (STANDARD, 5, (True, True, True, 3)),
        (STANDARD, 0, (True, False, True, 3)),
        (NACKGAMMON, 5, (True, True, True, 3)),
        (TAVLA, 1, (False, False, False, 1)),
        (TAVLA, 5, (False, False, True, 2)),
        (CUBELESS, 5, (False, False, True, 3)),
    ],
)
def test_a_match_says_what_it_has(rules, length, expected):
    match = begun(rules, length).match
    has = match.has_cube, match.has_crawford_game, match.gammons_count, match.largest_win
    assert has == expected


def test_in_tavla_the_higher_die_rolls_both_and_a_double_may_open():
    referee = begun(TAVLA, 5, (4, 4), (2, 5), (6, 6))
    assert (referee.match.phase, referee.match.actor) == (Phase.ROLL, DARK)
    referee.roll(DARK)
    referee.move_typed(DARK, "24/18(2) 13/7(2)")
    referee.done(DARK)
    game = referee.match.game
    assert game.rolls == ((2, DARK, (2, 5)), (3, DARK, (6, 6)))
    assert (game.deciding_dice, game.turns[0].before) == ((2, 5), OPENING)
    assert not game.is_opening_turn(game.turns[0])


@pytest.mark.parametrize("winner", [LIGHT, DARK])
def test_in_tavla_the_last_winner_rolls_first(winner):
    referee = begun(TAVLA, 5, (2, 5), (2, 1), (3, 3))
    win(referee, winner, "single")
    referee.roll(winner)
    game = referee.match.game
    assert (game.start, game.rolls, game.deciding_dice) == (OPENING, ((3, winner, (3, 3)),), None)


@pytest.mark.parametrize(
    ("rules", "points"), [(TAVLA, [1, 2, 2]), (NACKGAMMON, [1, 2, 3]), (CUBELESS, [1, 2, 3])]
)
def test_what_each_win_counts(rules, points):
    referee = begun(rules, 11)
    for kind in WINS:
        win(referee, LIGHT, kind)
    assert [game.result.points for game in referee.match.games[:-1]] == points


def test_tavla_has_no_cube_and_no_crawford_game():
    referee = begun(TAVLA, 3)
    with pytest.raises(Refused, match="no doubling cube"):
        referee.double(referee.match.actor)
    win(referee, LIGHT, "gammon")
    stakes = referee.match.stakes(DARK)
    assert stakes == Stakes((3, 1), has_cube=False, backgammons=False)
    assert not stakes.can_double
    assert replace(stakes, has_cube=True).can_double


@pytest.mark.parametrize("size", [2, 3])
def test_in_tavla_giving_up_a_gammon_needs_no_answer_and_is_the_most(size):
    referee = begun(TAVLA, 5)
    referee.resign_game(LIGHT, size)
    assert referee.match.score == (0, 2)


def test_every_game_of_nackgammon_starts_from_its_own_position():
    referee = begun(NACKGAMMON, 5, (3, 1))
    assert (referee.match.game.start.id, referee.match.game.dice) == ("4Dl4ADbgOXgANg", (3, 1))
    win(referee, DARK, "single")
    assert (len(referee.match.games), referee.match.game.start) == (2, NACKGAMMON.start)


@pytest.mark.parametrize("rules", PLAYABLE, ids=lambda rules: rules.name)
def test_a_whole_match_is_stored_and_every_roll_has_its_own_number(rules):
    referee = played_out(rules, 4)
    stored = [events.decode(*each) for each in json.loads(events.pack(referee.events))]
    assert fold(Match(4), stored) == referee.match
    assert len(referee.match.games) > 1
    numbers = [number for number, _, _ in referee.match.rolls]
    assert numbers == sorted(set(numbers))
    for number, _, dice in referee.match.rolls:
        random = Random(number)
        assert dice == (random.randint(1, 6), random.randint(1, 6))


def exportable():
    return played_out(NACKGAMMON, 4).match, played_out(TAVLA, 1, (2, 5), (3, 3)).match


def test_an_export_reads_back_under_its_rules():
    for match in exportable():
        again = read_match(write_match(match, ("a", "b"), DAY))
        assert (again.match.rules, again.score, again.notes) == (match.rules, match.score, ())
        assert list(map(positions, again.games)) == list(map(positions, match.games))


def test_an_export_opens_in_gnu_backgammon_as_the_same_game(gnubg, tmp_path):
    matches = exportable()
    paths = [tmp_path / f"{match.rules.name}.mat" for match in matches]
    for path, match in zip(paths, matches, strict=True):
        path.write_bytes(write_match(match, ("a", "b"), DAY))
    script = """
result = []
for path in given:
    gnubg.command(f'import mat "{path}"')
    found = gnubg.match(analysis=0, boards=1)
    moves = [[each for each in game["game"] if "move" in each] for game in found["games"]]
    boards = [[each["board"] for each in game] for game in moves]
    result.append([found["match-info"]["variation"], boards])
"""
    found, said = in_gnubg(script, list(map(str, paths)))
    assert [variation for variation, _ in found] == ["Nackgammon", "Standard"]
    assert [boards for _, boards in found] == [list(map(positions, m.games)) for m in matches]
    assert "warning" not in said.lower()


@pytest.mark.parametrize("rules", [TAVLA, CUBELESS], ids=lambda rules: rules.name)
def test_a_match_that_would_open_with_a_cube_is_not_exported(rules):
    with pytest.raises(Refused, match="would open it as a match with a cube"):
        write_match(begun(rules, 5).match, ("a", "b"), DAY)
