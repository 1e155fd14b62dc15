"""Scenes that are hard to draw well."""

from collections import Counter
from dataclasses import replace
from random import Random

from bot.render.scene import Cube, Scene
from engine.match import Turn
from engine.plays import after, dice_to_play, next_steps, without
from engine.position import OPENING, Position, opposite
from engine.typed import parse_steps


def scene(before, their_roll, their_play, roll=None, so_far="", seat=0):
    """The opponent plays from `before`; then the viewer has `roll` and has moved `so_far`."""
    theirs = parse_steps(before, dice_to_play(their_roll), their_play)
    start = after(before, theirs).flipped()
    left = dice_to_play(roll) if roll else ()
    steps = parse_steps(start, left, so_far) if so_far else ()
    for step in steps:
        left = without(left, step.die)
    movable = frozenset(step.source for step in next_steps(after(start, steps), left))
    last = Turn(1 - seat, before, their_roll, theirs, False, 1, None)
    return Scene(seat, start, steps, roll, None, left, movable, last)


def hard_cases():
    of = Position.of
    middle = of({24: 2, 13: 4, 8: 3, 6: 6}, {24: 1, 20: 1, 16: 1, 13: 3, 8: 3, 6: 5, 4: 1})
    bars = of({25: 5, 13: 3, 6: 7}, {25: 4, 8: 3, 6: 4, 4: 1, 3: 3})
    bearing = of({6: 3, 5: 3, 3: 2, 1: 2}, {6: 2, 4: 3, 2: 2, 1: 1})
    return [
        Scene(0, OPENING, dice=(3, 1), left=(3, 1), movable=frozenset({24, 13, 8, 6})),
        scene(of({7: 1, 6: 14}, {13: 15}), (1, 2), "7/6", (6, 5)),
        scene(bars, (4, 6), "bar/21*", (5, 2), seat=1),
        scene(OPENING, (6, 1), "13/7 8/7", (3, 3), "24/21 13/10"),
        scene(middle, (4, 4), "24/20 13/9* 13/9 8/4", (5, 1), "bar/24"),
        scene(middle, (1, 1), "24/23 8/7 6/5*/4", (2, 2), "bar/23 13/11(2) 6/4"),
        scene(bearing, (6, 5), "6/off 5/off", (6, 2), "6/off", seat=1),
        replace(scene(of({2: 1, 1: 1}, {6: 4, 5: 3}), (2, 1), "2/off 1/off"), winner=1),
        replace(
            scene(middle, (6, 5), "24/13"), cube=Cube(4, 0, offered=True), score=(12, 10), length=25
        ),
        replace(
            scene(bars, (4, 4), "bar/21*(4)", (6, 6)), cube=Cube(16, 1), score=(0, 3), length=7
        ),
    ]


def crowded_cases(count):
    """The largest file that self-play gave, then `count` boards with every point taken.

    Each has two doubles' worth of arrows, a cube and a score.
    """
    stakes = {"cube": Cube(16, 1), "score": (12, 10), "length": 25}
    before = Position.from_id("cM/ByACwc/AEJA")
    largest = scene(before, (6, 6), "24/18 22/10 15/9*", (3, 3), "bar/22 18/15* 13/7*")
    yield replace(largest, **stakes)
    random = Random(1)
    for _ in range(count):
        points = random.sample(range(1, 25), 24)
        mine = Counter(points[:12] + random.choices(points[:12], k=3))
        theirs = Counter(
            opposite(point) for point in points[12:] + random.choices(points[12:], k=3)
        )
        before = Position.of(theirs, mine)
        their_roll, roll = random.sample([(4, 4), (5, 5), (6, 6)], 2)
        their_steps = _scattered_steps(before, their_roll, random)
        start = after(before, their_steps).flipped()
        last = Turn(1, before, their_roll, their_steps, False, 1, None)
        steps = _scattered_steps(start, roll, random)
        yield Scene(0, start, steps, roll, last=last, **stakes)


def _scattered_steps(position, roll, random):
    steps, left = (), dice_to_play(roll)
    while choices := next_steps(after(position, steps), left):
        step = random.choice(choices)
        steps, left = (*steps, step), without(left, step.die)
    return steps
