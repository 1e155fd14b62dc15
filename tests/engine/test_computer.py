"""Both evaluators are held to the same tests."""

import os
import signal

import psutil
import pytest

from bot.ui.screens.history.finished_match import cube_fault
from engine import Position, read_match
from engine.ai import Computer, EngineUnavailable
from engine.ai.evaluator import Evaluator, Value
from engine.ai.judge import judge
from engine.ai.review import Summary, worst_slips
from engine.ai.search import points_lost, survey
from engine.match import DARK, LIGHT, CubeAction, Game, Match, Stakes, Turn
from engine.plays import legal_plays
from engine.position import OPENING
from engine.position_ids import read_position
from tests.harness.matches import random_match, scripted
from tests.harness.paths import IMPORTS

pytestmark = pytest.mark.slow

FIVE_AWAY = Stakes((5, 5))


@pytest.fixture
def hard(evaluator):
    return Computer("hard", evaluator=evaluator)


def test_the_public_computer_starts_and_stops_its_own_worker():
    before = set(psutil.Process().children())
    with Computer("hard") as computer:
        assert str(computer.choose(OPENING, (3, 1))) == "8/5 6/5"
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("dice", "book"),
    [((3, 1), "8/5 6/5"), ((6, 1), "13/7 8/7"), ((4, 2), "8/4 6/4"), ((6, 5), "24/13")],
)
def test_hard_knows_the_openings(hard, dice, book):
    assert str(hard.choose(OPENING, dice)) == book


def test_chances_in_a_last_roll_position_are_exact(evaluator):
    [value] = evaluator.before_roll([Position.of({6: 1}, {1: 1})], Stakes(), 2)
    assert value[:3] == pytest.approx((0.75, 0.5, 0.75), abs=0.002)


@pytest.mark.parametrize(
    "stakes",
    [Stakes(), Stakes((2, 5), 2, "them"), Stakes((3, 1), crawford=True), Stakes((0, 0))],
    ids=["default", "cube", "crawford", "money"],
)
def test_a_survey_agrees_with_valuing_each_play(evaluator, stakes):
    for turn in random_match(4).match.game.turns[5:45:8]:
        for play, value in evaluator.survey(turn.before, turn.dice, stakes)[:3]:
            assert value == pytest.approx(
                evaluator.after_play([play.result], stakes, 0)[0], abs=0.01
            )


def test_a_blocked_roll_gives_a_play_of_no_steps(hard):
    position = Position.of({25: 1}, {6: 2})
    assert hard.choose(position, (6, 6)).result == position


@pytest.mark.parametrize(("level", "cap"), [("easy", 15), ("medium", 6)])
def test_weaker_levels_vary_but_make_no_absurd_move(evaluator, level, cap):
    computer, losses = Computer(level, evaluator=evaluator, seed=1), []
    for turn in random_match(5).match.game.turns[:40]:
        if surveyed := survey(evaluator, turn.before, turn.dice, Stakes()):
            values = {r.play.result: r.value.equity for r in surveyed}
            chosen = computer.choose(turn.before, turn.dice).result
            losses.append(points_lost(max(values.values()), values[chosen]))
    assert 0 < max(losses) <= cap


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_handles_the_cube_for_the_score(evaluator, level):
    computer = Computer(level, evaluator=evaluator, seed=1)
    cashing = Position.of({3: 1, 2: 1}, {1: 1})  # 25 rolls of 36 win
    assert computer.doubles(cashing, FIVE_AWAY)
    assert not computer.doubles(Position.of({6: 9}, {6: 5}), FIVE_AWAY)
    assert computer.takes(OPENING, FIVE_AWAY)
    assert not computer.takes(Position.of({6: 12}, {3: 4}), FIVE_AWAY)
    assert computer.doubles(OPENING, Stakes((2, 1)))  # after the Crawford game, at once


SURE_TO_BE_GAMMONED = Position.from_id("DQAAAD4HHzAAAA")
SURE_TO_LOSE = Position.of({6: 9}, {2: 2})
DOUBLES_THAT_GAIN_NOTHING = [
    (SURE_TO_BE_GAMMONED, Stakes((3, 3), 2, "me")),
    (SURE_TO_BE_GAMMONED, Stakes((2, 2))),
    (SURE_TO_LOSE, Stakes((5, 2), 2, "me")),
    (SURE_TO_LOSE, Stakes((2, 1))),
]


def doubles_in_ten_tries(evaluator, level, position, stakes):
    computer = Computer(level, evaluator=evaluator, seed=1)
    return sum(computer.doubles(position, stakes) for _ in range(10))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("position", "stakes"), DOUBLES_THAT_GAIN_NOTHING)
def test_no_level_doubles_on_a_tie(evaluator, level, position, stakes):
    assert doubles_in_ten_tries(evaluator, level, position, stakes) == 0


@pytest.mark.parametrize(("position", "stakes"), DOUBLES_THAT_GAIN_NOTHING)
def test_hints_and_reviews_are_given_an_exact_tie(evaluator, position, stakes):
    values = evaluator.cube(position, stakes, 2)
    assert values.no_double == values.double
    assert not values.should_double


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_still_doubles_where_it_is_plainly_right(evaluator, level):
    nothing_to_lose = Position.of({6: 6}, {3: 5}), Stakes((2, 1))
    assert doubles_in_ten_tries(evaluator, level, *nothing_to_lose) == 10
    assert doubles_in_ten_tries(evaluator, level, SURE_TO_LOSE.flipped(), FIVE_AWAY) == 10


def test_easy_still_misjudges_a_small_lead(evaluator):
    assert 0 < doubles_in_ten_tries(evaluator, "easy", OPENING, Stakes((3, 3), 2, "me")) < 10


def test_checkers_are_played_for_the_score(hard):
    changed = [
        hard.choose(turn.before, turn.dice, Stakes((2, 1), crawford=True)).result
        != hard.choose(turn.before, turn.dice, Stakes((1, 2), crawford=True)).result
        for turn in random_match(2).match.game.turns[:10]
    ]
    assert any(changed)


def test_a_single_game_is_refused_when_a_gammon_is_likely(hard):
    winning = Position.of({2: 2, 1: 2}, {13: 10, 6: 5})
    assert not hard.accepts_resignation(winning, FIVE_AWAY, 1, on_roll=True)
    assert hard.accepts_resignation(winning, FIVE_AWAY, 2, on_roll=True)


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_worker_is_replaced_and_the_move_is_made(evaluator, blow):
    engine = "sage" if evaluator.probe() == "Open Sage" else "gnubg"
    with Evaluator(engine, timeout=3) as own:
        own.probe()
        os.kill(first := own.pid, blow)
        assert str(Computer("hard", evaluator=own).choose(OPENING, (3, 1))) == "8/5 6/5"
        assert not psutil.pid_exists(first)


def test_gnu_backgammon_serves_where_open_sage_crashes(gnubg, monkeypatch, tmp_path):
    (tmp_path / "bgbot_cpp.py").write_text("import os, signal; os.kill(os.getpid(), signal.SIGILL)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Evaluator() as evaluator:
        assert evaluator.probe() == "GNU Backgammon"
    with (
        Evaluator("sage") as evaluator,
        pytest.raises(EngineUnavailable, match="apt install gnubg"),
    ):
        evaluator.probe()


def test_a_review_finds_blunders_luck_and_cube_errors(evaluator):
    referee = scripted(5, (3, 1), (6, 1))
    referee.move_typed(LIGHT, "8/5 6/5")
    referee.done(LIGHT)
    referee.roll(DARK)
    referee.move_typed(DARK, "8/2 6/5")
    referee.done(DARK)
    referee.double(LIGHT)
    referee.answer_double(DARK, take=False)
    match = referee.match
    verdicts = [judge(evaluator, match, *each) for each in match.entries()]
    assert verdicts[0].play_loss == 0
    assert verdicts[0].luck > 3
    slips = {slip.with_cube: slip for slip in worst_slips(match, verdicts, DARK, 5)}
    assert str(slips[False].best) == "13/7 8/7"
    assert cube_fault(slips[True].entry) == ("dropped the double", "taking")
    assert Summary.of(verdicts, DARK).blunders == 2


def test_forced_and_automatic_turns_are_not_judged(evaluator):
    match = random_match(1).match
    automatic = [(game, turn) for game, turn in match.entries() if turn.automatic]
    assert automatic
    assert all(judge(evaluator, match, *each).play_loss is None for each in automatic)


def test_a_play_that_can_change_nothing_is_no_decision(evaluator):
    referee = scripted(1, (3, 1), (2, 1))
    referee.set_up(Position.of({6: 5, 5: 5, 4: 5}, {1: 1}), LIGHT)
    referee.advance()
    referee.move_typed(LIGHT, "6/4 6/5")
    referee.done(LIGHT)
    [verdict] = [judge(evaluator, referee.match, *each) for each in referee.match.entries()]
    assert verdict.play_loss is None


def test_a_redouble_that_can_wait_at_no_cost_is_no_decision(evaluator):
    setup = read_position("--D-BCC-A----------gbbbbB-:1:1:1:42:0:1:0:3:10")
    play = legal_plays(setup.position, setup.dice)[0]
    turn = Turn(LIGHT, setup.position, setup.dice, play.steps, False, cube=2, owner=LIGHT)
    game = Game(score=(0, 1), log=(turn,), from_opening=False)
    assert judge(evaluator, Match(3, (game,)), game, turn).cube_loss is None


@pytest.mark.parametrize(("dark", "right"), [({1: 2}, "drop"), ({2: 1, 5: 1}, "take")])
def test_the_answer_to_a_redouble_is_judged_with_the_doublers_cube(evaluator, dark, right):
    """Dark has one roll to bear off, which works always, or 19 times in 36."""
    before, match = Position.of({1: 1}, dark), Match(7)
    losses = {
        kind: judge(evaluator, match, match.game, CubeAction(LIGHT, before, kind, 2, DARK))
        for kind in ("take", "drop")
    }
    assert losses.pop(right).cube_loss == 0
    assert losses.popitem()[1].cube_loss > 1


def test_an_illegal_play_is_never_judged(evaluator):
    data = (IMPORTS / "illegal-play-stood.mat").read_bytes()
    match = read_match(data).match
    losses = [judge(evaluator, match, *each).play_loss for each in match.entries()]
    assert [loss is None for loss in losses] == [False, False, True, False, False]


def test_the_first_turn_of_a_set_up_game_is_not_judged_as_an_opening(evaluator):
    referee = scripted(5, (3, 1), (6, 5))
    referee.set_up(Position.of({6: 1}, {1: 1}), LIGHT)  # 27 rolls of 36 win
    referee.roll(LIGHT)
    referee.advance()
    [verdict] = [judge(evaluator, referee.match, *each) for each in referee.match.entries()]
    assert verdict.luck == pytest.approx(25, abs=0.5)
    assert verdict.cube_loss > 10


@pytest.mark.parametrize("cube", [32, 64, 128, 4096])
@pytest.mark.parametrize(
    ("away", "crawford"),
    [((1, 1), False), ((7, 7), False), ((25, 1), False), ((1, 25), True), ((2, 1), True)],
)
def test_a_cube_that_decides_the_match_plays_like_a_single_game(evaluator, cube, away, crawford):
    stakes = Stakes(away, cube, "me", crawford)
    [value] = evaluator.before_roll([Position.of({6: 1}, {1: 1})], stakes, 2)
    assert value[:3] == pytest.approx((0.75, 0.5, 0.75), abs=0.002)
    for _, value in evaluator.survey(OPENING, (6, 5), stakes):
        assert value[:3] == pytest.approx((value.win, 2 * value.win - 1, value.win), abs=0.002)


def test_the_size_of_a_money_cube_changes_no_equity(evaluator):
    small, large = (evaluator.cube(OPENING, Stakes((0, 0), cube, "me"), 1) for cube in (2, 4096))
    assert large == pytest.approx(small, abs=0.002)


@pytest.fixture
def fake_sage(monkeypatch, tmp_path):
    """Has Open Sage's worker run the given script in place of its native module."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return (tmp_path / "bgbot_cpp.py").write_text


def test_a_failed_probe_logs_the_workers_error(fake_sage, caplog):
    fake_sage("raise ImportError('no AVX2 on this processor')")
    with Evaluator("sage") as evaluator, pytest.raises(EngineUnavailable):
        evaluator.probe()
    [message] = caplog.messages
    assert message.startswith("Open Sage does not run here")
    assert message.endswith("ImportError: no AVX2 on this processor")


NOISY_WORKER = """
import sys
input()
sys.stderr.write("chatter\\n" * 50_000 + "x" * 500_000 + "\\n")  # far more than a pipe holds
print("=[[0.5, 0, 0.5]]", flush=True)
input()
sys.exit("the weights are damaged")
"""


def test_a_noisy_worker_is_never_blocked_and_its_last_lines_are_logged(fake_sage, caplog):
    fake_sage(NOISY_WORKER)
    with Evaluator("sage") as evaluator:
        assert evaluator.before_roll([OPENING], Stakes(), 0) == [Value(0.5, 0, 0.5)]
    [message] = caplog.messages
    assert message.startswith("Replacing the Open Sage worker")
    assert message.endswith("the weights are damaged")
    assert len(message) < 4000


def test_a_clear_double_is_not_hidden_by_the_searchs_own_value_for_it(evaluator):
    values = evaluator.cube(Position.from_id("c3PYAEB34wUCAg"), Stakes((3, 2)), 2)
    assert values.double - values.no_double > 0.1
