"""The shortcuts of the search: where they are taken, and that they stay near the full answer."""

import subprocess
import sys
import threading
import time

import pytest

from engine import Position
from engine.ai.evaluator import CubeValues, Evaluator, Value
from engine.ai.judge import judge
from engine.ai.search import FULL_DEPTH, Ranked, best_play, compare, survey
from engine.ai.worker_process import WorkerProcess
from engine.match import LIGHT, CubeAction, Match, Stakes
from engine.plays import legal_plays
from engine.position import OPENING

FIRST, SECOND = legal_plays(OPENING, (6, 1))[:2]
FIVE_AWAY = Stakes((5, 5))


class TwoPlays:
    """An evaluator for which the first play leads the second by a set equity at each look."""

    def __init__(self, *, one_roll, estimate=None, full=None):
        self.leads = {1: one_roll, "estimate": estimate, FULL_DEPTH: full}

    def after_play(self, results, stakes, depth):
        lead = self.leads[depth]
        assert lead is not None, f"a needless look: {depth}"
        return [Value(0.5, lead if result == FIRST.result else 0, 0.5) for result in results]

    def estimate_after_play(self, results, stakes):
        return self.after_play(results, stakes, "estimate")


TIED = [Ranked(play, Value(0.5, 0, 0.5)) for play in (FIRST, SECOND)]


@pytest.mark.parametrize(
    ("looks", "chosen"),
    [
        (TwoPlays(one_roll=0.05), FIRST),
        (TwoPlays(one_roll=0.01, estimate=-0.02), SECOND),
        (TwoPlays(one_roll=0.01, estimate=0.002, full=-0.001), SECOND),
    ],
)
def test_hard_looks_deeper_only_while_plays_stay_close(looks, chosen):
    assert best_play(looks, TIED, Stakes()) == chosen


@pytest.mark.parametrize(
    ("looks", "loss"),
    [
        (TwoPlays(one_roll=-0.05), 0),
        (TwoPlays(one_roll=-0.01, estimate=0.015), 0.015),
        (TwoPlays(one_roll=0.01, estimate=0.035, full=0.045), 0.045),
        (TwoPlays(one_roll=0.2, full=0.18), 0.18),
        (TwoPlays(one_roll=0.05, full=-0.01), 0),
    ],
)
def test_only_what_may_be_a_mistake_is_judged_at_full_depth(looks, loss):
    best, played = compare(looks, TIED, Stakes(), SECOND.result)
    assert played.play == SECOND
    assert best.value.equity - played.value.equity == pytest.approx(loss)


class CubeAtDepths:
    def __init__(self, *values):
        self.values = dict(enumerate(values, 1))

    def cube(self, position, stakes, depth):
        return CubeValues(*self.values[depth])


@pytest.mark.parametrize(
    ("kind", "values", "loss"),
    [
        ("double", [(0.6, 0.8)], 0),
        ("take", [(0.6, 0.8)], 0),
        ("drop", [(0.9, 1.3)], 0),
        ("double", [(0.6, 0.62), (0.62, 0.6)], 1),
        ("take", [(0.8, 0.98), (0.8, 1.04)], 2),
        ("drop", [(0.6, 0.8), (0.6, 0.7)], 15),
    ],
)
def test_a_cube_action_gets_full_depth_unless_it_is_plainly_right(kind, values, loss):
    match, action = Match(7), CubeAction(LIGHT, OPENING, kind, 1, None)
    assert judge(CubeAtDepths(*values), match, match.game, action).cube_loss == pytest.approx(loss)


@pytest.mark.slow
def test_an_estimate_is_nearer_to_full_depth_than_one_roll_is(evaluator):
    # One roll ahead ranks these two plays wrongly, by Open Sage's own deeper look.
    results = [Position.from_id(each) for each in ("4PPgQSCMZ+QBIg", "4PPgQSDg5+ABBg")]
    full = evaluator.after_play(results, Stakes(), FULL_DEPTH)

    def error(values):
        return sum(abs(a.equity - b.equity) for a, b in zip(values, full, strict=True))

    estimates = evaluator.estimate_after_play(results, Stakes())
    assert error(estimates) < error(evaluator.after_play(results, Stakes(), 1))
    assert (estimates[0].equity < estimates[1].equity) == (full[0].equity < full[1].equity)


@pytest.mark.slow
def test_a_take_that_is_not_close_is_near_a_search_of_the_doubled_game(evaluator):
    position = Position.from_id("c3PYAEB34wUCAg")
    [doubled] = evaluator.before_roll([position], Stakes((0, 0), 2, "them"), FULL_DEPTH)
    take = evaluator.cube(position, Stakes((0, 0)), FULL_DEPTH).take
    assert take == pytest.approx(2 * doubled.equity, abs=0.02)


@pytest.mark.slow
def test_answers_do_not_depend_on_what_was_asked_before(evaluator):
    position = Position.from_id("c3PYAEB34wUCAg")
    tavla = Stakes((3, 1), has_cube=False, backgammons=False)
    questions = [
        lambda each: each.estimate_after_play([position], FIVE_AWAY),
        lambda each: each.cube(position, FIVE_AWAY, FULL_DEPTH),
        lambda each: each.before_roll([position], tavla, 1),
        lambda each: each.before_roll([position], Stakes((0, 0)), 1),
        lambda each: each.before_roll([position], Stakes((0, 0), has_cube=False), 1),
        lambda each: each.before_roll([position], Stakes(), 1),
        lambda each: survey(each, position, (6, 1), tavla),
    ]
    with Evaluator("sage" if evaluator.probe() == "Open Sage" else "gnubg") as fresh:
        backwards = [ask(fresh) for ask in reversed(questions)]
    assert [ask(evaluator) for ask in questions] == backwards[::-1]


def test_requests_start_no_threads_and_time_between_them_is_not_counted(monkeypatch):
    echo = "import sys\nfor line in sys.stdin: print('=' + line, end='', flush=True)"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    worker = WorkerProcess(subprocess.Popen([sys.executable, "-c", echo], text=True, **pipes), 60)
    try:
        monkeypatch.setattr(threading.Thread, "start", None)
        assert worker.ask("[[1]]") == [[1]]
        an_hour_later = time.monotonic() + 3600
        monkeypatch.setattr(time, "monotonic", lambda: an_hour_later)
        assert worker._seconds_left() == 60
    finally:
        monkeypatch.undo()
        worker.stop()
