"""Moves as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.errors import AmbiguousMove, IllegalMove, NoCheckerThere, UnreadableMove
from engine.notation import Step, Steps, notation, point_name
from engine.plays import Left, Play, after, dice_to_play, next_steps, single_steps, without
from engine.position import BAR, HOME, OFF, Dice, Position
from engine.text import sentences, text

Leg = tuple[int, int]

_LONGEST = 200
_MOST_MOVES = 4
_TOO_MANY = text("That is more moves than your dice allow.")
_EXAMPLE = text("Write each move as from/to, such as `13/8 24/23`, `bar/22` or `6/off`.")
_TOO_LONG = sentences(text("That is too long to be a move."), _EXAMPLE)
_UNREADABLE = sentences(text("I can't read that as a move."), _EXAMPLE)
_ROLL_PREFIX = re.compile(r"^[\s`'\"]*[1-6][ ,/-]?[1-6] ?:")
_TOKEN = re.compile(
    r"\( ?(?P<count>[1-4]) ?\)|[x×] ?(?P<times>[1-4])(?![0-9])"
    r"|(?P<link>->|=>|to|[/\\>→\-‐‑‒–—−])"
    r"|(?P<filler>and|then|from|[\s*,;.!&+`'\"“”‘’])"
    r"|(?P<point>[0-9]{1,2}(?![0-9])|bar|off|out|b|o)"
)


class _Attempt(NamedTuple):
    """How far one reading of the typed legs got."""

    position: Position
    left: Left
    steps: Steps
    legs: tuple[Leg, ...]


def parse_play(position: Position, dice: Dice, text: str) -> Play:
    """Read a whole play. Raises `UnreadableMove`, `IllegalMove` or `AmbiguousMove`."""
    left = dice_to_play(dice)
    steps = parse_steps(position, left, text)
    result = after(position, steps)
    for step in steps:
        left = without(left, step.die)
    if more := next_steps(result, left):
        raise _only_part(more[0].die)
    return Play(steps, result)


def parse_steps(position: Position, left: Left, text: str) -> Steps:
    """Read a whole play or the start of one. Where it can be either, it is the whole play."""
    legs = read_legs(text)
    if len(legs) > _MOST_MOVES:  # also keeps the search below small
        raise IllegalMove(_TOO_MANY)
    start = _Attempt(position, left, (), legs)
    readings = [each for each in _attempts(start, next_steps) if not each.legs]
    if not readings:
        raise _why_not(start)
    whole = [each for each in readings if not next_steps(each.position, each.left)]
    if whole:
        readings = whole
    named = {target for _, target in legs}

    def surprises(reading: _Attempt) -> int:
        return sum(step.hit and step.target not in named for step in reading.steps)

    fewest = min(map(surprises, readings))
    best = {each.position: each.steps for each in readings if surprises(each) == fewest}
    if len(best) > 1:
        raise _ambiguous(best.values())
    return next(iter(best.values()))


def read_legs(text: str) -> tuple[Leg, ...]:
    """Each from and to that the text names, highest first. No rule is checked."""
    if len(text) > _LONGEST:
        raise UnreadableMove(_TOO_LONG)
    text = _ROLL_PREFIX.sub("", unicodedata.normalize("NFKC", text).lower())
    unreadable = UnreadableMove(_UNREADABLE)
    routes: list[list[int]] = []
    linked = False
    at = 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        if token is None:
            raise unreadable
        at = token.end()
        if token["point"]:
            if not (linked or (routes and len(routes[-1]) == 1)):
                routes.append([])
            routes[-1].append(_point(token["point"]))
            linked = False
        elif not token["filler"]:
            if linked or not routes:
                raise unreadable
            linked = bool(token["link"])
            if times := token["count"] or token["times"]:
                routes += [list(routes[-1]) for _ in range(int(times) - 1)]
    if linked or not routes or any(len(route) < 2 for route in routes):
        raise unreadable
    return tuple(sorted((leg for route in routes for leg in pairwise(route)), reverse=True))


def _point(word: str) -> int:
    if not word.isdigit():
        return BAR if word[0] == "b" else OFF
    if int(word) > BAR:
        raise UnreadableMove(
            sentences(
                text("There is no point {point}: they run from 1 to 24.", point=word), _EXAMPLE
            )
        )
    return int(word)


def _attempts(
    start: _Attempt, allowed: Callable[[Position, Left], Iterable[Step]]
) -> Iterator[_Attempt]:
    """Play the legs in every order and by every route that `allowed` permits."""
    stack = [start]
    seen = set()
    while stack:
        attempt = stack.pop()
        yield attempt
        position, left, steps, legs = attempt
        if not legs:
            continue
        for step in reversed(list(allowed(position, left))):
            for index, (source, target) in enumerate(legs):
                if step.source != source or step.target < target:
                    continue
                onward = ((step.target, target),) if step.target != target else ()
                rest = legs[:index] + onward + legs[index + 1 :]
                state = after(position, [step]), without(left, step.die)
                if (state, rest) not in seen:
                    seen.add((state, rest))
                    stack.append(_Attempt(*state, (*steps, step), rest))


def _only_part(die: int) -> IllegalMove:
    return IllegalMove(
        text("That is only part of the play: there is still a {die} to move.", die=die)
    )


def _ambiguous(readings: Iterable[Steps]) -> AmbiguousMove:
    routes, *others = (f"`{notation(steps)}`" for steps in readings)
    for other in others:
        # Translators: between two moves, such as `13/10*/9` or `13/12*/9`.
        routes = text("{one} or {other}", one=routes, other=other)
    return AmbiguousMove(text("That can go more than one way. Say which: {routes}.", routes=routes))


def _why_not(start: _Attempt) -> IllegalMove:
    if len(start.legs) == 1 and sorted(start.legs[0]) == sorted(start.left[:2]):
        return IllegalMove(
            sentences(text("That is your roll, not a move that it allows."), _EXAMPLE)
        )
    if any(source <= target for source, target in start.legs):
        return IllegalMove(
            text("Your checkers move from higher numbers to lower ones, as numbered on the board.")
        )
    # Blame the first move that fails on its own, as typed, not a half-finished route.
    attempts = [
        each for each in _attempts(start, single_steps) if set(each.legs) <= set(start.legs)
    ]
    furthest = min(attempts, key=lambda each: len(each.legs))
    if furthest.legs:
        return _why_not_leg(furthest.position, furthest.left, furthest.legs[0])
    allowed = next_steps(start.position, start.left)[0]
    if next_steps(after(start.position, [allowed]), without(start.left, allowed.die)):
        return IllegalMove(
            text(
                "Both dice must be played when they can be, and that strands the {die}.",
                die=furthest.left[0],
            )
        )
    return IllegalMove(
        text("Only one die can be played, so it must be the larger: the {die}.", die=start.left[0])
    )


def _why_not_leg(position: Position, left: Left, leg: Leg) -> IllegalMove:
    source, target = leg
    if not left:
        return IllegalMove(_TOO_MANY)
    if position.mine[BAR] and source != BAR:
        return IllegalMove(
            text("The bar comes first: enter your checker from the bar before you move another.")
        )
    if not position.mine[source]:
        if source == BAR:
            return NoCheckerThere(text("You have no checker on the bar."))
        return NoCheckerThere(text("You have no checker on the {point} point.", point=source))
    if target != OFF and position.against(target) > 1:
        return IllegalMove(
            text(
                "The {point} point is blocked: your opponent has two or more checkers there.",
                point=target,
            )
        )
    others_outside = sum(position.mine[HOME + 1 :])
    if source > HOME:
        others_outside -= 1  # this checker comes home on its way
    if target == OFF and others_outside:
        return IllegalMove(
            text("You can bear off only when all your checkers are home, on points 1 to 6.")
        )
    if target == OFF and source < min(left[0], position.rearmost):
        return IllegalMove(
            text(
                "A {die} can't bear off from the {point} point while you have checkers on a "
                "higher point.",
                die=left[0],
                point=source,
            )
        )
    move = f"`{point_name(source)}/{point_name(target)}`"
    if source - target in {sum(left[:count]) for count in range(2, len(left) + 1)}:
        if position.mine[BAR] > 1:
            return IllegalMove(
                text("The bar comes first: enter all your checkers from the bar before moving on.")
            )
        return IllegalMove(
            text("{move} is blocked on the way: each die must land on an open point.", move=move)
        )
    if len(set(left)) == 1:
        return IllegalMove(
            text(
                "{move} doesn't match your dice: you have a {die} to play.", move=move, die=left[0]
            )
        )
    return IllegalMove(
        text(
            "{move} doesn't match your dice: you have a {first} and a {second} to play.",
            move=move,
            first=left[0],
            second=left[1],
        )
    )
