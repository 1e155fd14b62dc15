"""Turns a scene into stacks, sprites and arrows at their places."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.language import _, ngettext, pgettext, speaking, translated
from bot.render import geometry as geo
from bot.render.geometry import Geometry, Point
from bot.render.scene import Cube, Scene
from bot.render.sprites import (
    Banner,
    Burst,
    Checker,
    Chip,
    CubeFace,
    Die,
    Ghost,
    Legend,
    Marker,
    Pointer,
    Signpost,
    Sprite,
    Text,
    Tray,
)
from bot.render.words import COLOURS
from engine.match import LIGHT
from engine.notation import Steps, paths
from engine.plays import dice_to_play
from engine.position import BAR, OFF, Position, opposite


class Stamp(NamedTuple):
    """A sprite at its place."""

    sprite: Sprite
    centre: Point
    over_arrows: bool = False


class Stack(NamedTuple):
    """How the checkers on one point, or one side's on the bar, look."""

    seat: int
    near: bool
    backdrop: int  # the bar, or the first point that looks like theirs, so that points share tiles
    size: int
    movable: bool
    arrived: int  # how many came in the turn in hand
    hit: bool


class Arrow(NamedTuple):
    """A checker's way between two centres. Dashes tell the turn in hand from the one before."""

    start: Point
    end: Point
    dashed: bool


def stacks(scene: Scene, geometry: Geometry) -> Iterator[tuple[Stack, int]]:
    """Each stack, with the x of its centre."""
    arrivals = [path.points[-1] for path in paths(scene.steps)]
    for seat, side in _sides(scene):
        near = seat == scene.seat
        starred = _starred(scene, seat)
        for point, size in enumerate(side.mine):
            if point == OFF or size == 0:
                continue
            if point == BAR:
                backdrop, x = BAR, geometry.x(geo.BAR_X)
            else:
                viewed = _as_viewed(point, near=near)
                backdrop, x = geo.first_alike(viewed), geometry.column(viewed)
            movable = near and point in scene.movable
            arrived = arrivals.count(point) if near else 0
            hit = point in starred
            yield Stack(seat, near, backdrop, size, movable, arrived, hit), x


def checkers(stack: Stack, geometry: Geometry) -> Iterator[Stamp]:
    """A stack's checkers, standing on its backdrop."""
    drawn = min(stack.size, geo.BAR_STACK if stack.backdrop == BAR else geo.STACK)
    for height in range(1, drawn + 1):
        on_top = height == drawn
        checker = Checker(
            stack.seat,
            count=stack.size if on_top and stack.size > drawn else 0,
            movable=on_top and stack.movable,
            moved=drawn - height < stack.arrived,
            hit=height == 1 and stack.hit,
        )
        centre = geometry.checker(stack.backdrop, height, near=stack.near)
        yield Stamp(checker, centre, over_arrows=checker.count > 0 or checker.hit or checker.moved)


def stamps(scene: Scene, geometry: Geometry, language: str) -> Iterator[Stamp]:
    """Everything but the stacks and the arrows."""
    for seat, side in _sides(scene):
        near = seat == scene.seat
        if side.mine[OFF]:
            y = geometry.row(2, near=near) + (-10 if near else 10)
            tray = Tray(seat, side.mine[OFF], near)
            yield Stamp(tray, (geometry.x(geo.TRAY_X), y), over_arrows=True)
        for point in _starred(scene, seat):
            if point != BAR and not side.mine[point] and not side.against(point):
                centre = geometry.checker(_as_viewed(point, near=near), 1, near=near)
                yield Stamp(Burst(), centre, over_arrows=True)
        yield from _pip_count(seat, side.pips, language)
    for point in scene.movable:
        yield _marker(point, geometry)
    yield from _compass(scene.seat, geometry, language)
    yield from _dice(scene, geometry)
    if scene.cube:
        yield _cube(scene.cube, scene.seat, geometry)
    if scene.played:
        yield _legend(language)
    elif scene.score:
        yield _score(scene.score, scene.length, language)
    if scene.winner is not None:
        yield _banner(scene.winner, geometry, language)


def ghosts(scene: Scene, geometry: Geometry) -> Iterator[tuple[Stamp, int]]:
    """Where moved checkers stood. Like a stack, each is on a backdrop, with the x of its centre."""
    plays = [(scene.seat, scene.start, scene.steps)]
    if scene.last:
        plays.append((scene.last.seat, scene.last.before, scene.last.steps))
    for seat, before, steps in plays:
        near, heights = seat == scene.seat, list(before.mine)
        for path in paths(steps):
            source = path.points[0]
            viewed = _as_viewed(source, near=near)
            backdrop = BAR if source == BAR else geo.first_alike(viewed)
            x, _y = geometry.checker(viewed, 1, near=near)
            yield Stamp(Ghost(seat), geometry.checker(backdrop, heights[source], near=near)), x
            heights[source] -= 1
            heights[path.points[-1]] += 1


def arrows(scene: Scene, geometry: Geometry) -> Iterator[Arrow]:
    if last := scene.last:
        near = last.seat == scene.seat
        yield from _journeys(geometry, last.before, last.steps, near=near, dashed=False)
    stops = [geometry.checker(point, 2, near=True) for point in scene.route]
    for start, end in pairwise(stops):
        yield Arrow(start, end, dashed=True)
    if scene.played:
        yield from _journeys(geometry, scene.start, scene.played, near=True, dashed=False)
    if steps := scene.steps or scene.suggested:
        yield from _journeys(geometry, scene.start, steps, near=True, dashed=True)


def _sides(scene: Scene) -> list[tuple[int, Position]]:
    """Each seat with the position as it sees it, the viewer first."""
    position = scene.position
    return [(scene.seat, position), (1 - scene.seat, position.flipped())]


def _as_viewed(point: int, *, near: bool) -> int:
    return point if near or point in (BAR, OFF) else opposite(point)


def _hits(scene: Scene, seat: int) -> set[int]:
    """The points, in its own numbers, on which a seat has just hit."""
    steps = scene.steps if seat == scene.seat else ()
    if scene.last and scene.last.seat == seat:
        steps += scene.last.steps
    return {step.target for step in steps if step.hit}


def _starred(scene: Scene, seat: int) -> set[int]:
    """The points, in its own numbers, on which a seat has hit, was hit, or would be hit."""
    starred = _hits(scene, seat)
    if _hits(scene, 1 - seat):
        starred.add(BAR)
    if seat != scene.seat:
        starred.update(opposite(step.target) for step in scene.suggested if step.hit)
    return starred


@lru_cache(maxsize=2400)
def _pip_count(seat: int, pips: int, language: str) -> tuple[Stamp, ...]:
    """Light is on the left whichever way the board faces, as in the score and the heading."""
    text = str(pips)
    x = 36 if seat == LIGHT else geo.WIDTH - 172 - 26 * (len(text) - 1)
    chip = Stamp(Chip(seat), (x, geo.FOOTER))
    # Digit by digit, so that ten sprites serve every count.
    digits = [
        Stamp(Text(digit, width=26), (x + 40 + 26 * index, geo.FOOTER))
        for index, digit in enumerate(text)
    ]
    with speaking(language):
        # Translators: on the board, after the pip count. Past five letters it is drawn smaller.
        unit = Text(ngettext("pip", "pips", pips), width=76, size=32)
    return chip, *digits, Stamp(unit, (x + 72 + 26 * len(text), geo.FOOTER))


@cache
def _marker(point: int, geometry: Geometry) -> Stamp:
    if point == BAR:
        return Stamp(Marker("BAR"), (geometry.x(geo.BAR_X), geo.BOTTOM_LABELS))
    return Stamp(Marker(str(point)), geometry.label(point))


@cache
def _compass(seat: int, geometry: Geometry, language: str) -> tuple[Stamp, ...]:
    with speaking(language):
        # Translators: on the board, under the six points of the player's home board.
        labels = {False: translated(COLOURS[seat]), True: pgettext("board", "Home")}
    signposts = (
        Stamp(
            Signpost(seat, label, home, geometry.home_left), (geometry.half(home=home), geo.COMPASS)
        )
        for home, label in labels.items()
    )
    top = geometry.x(geo.BAR_X), geo.TOP_LABELS
    return *signposts, Stamp(Pointer(seat, geometry.home_left), top)


def _dice(scene: Scene, geometry: Geometry) -> Iterator[Stamp]:
    if scene.last:
        faces = sorted(scene.last.dice, reverse=True)
        dice = [Die(scene.last.seat, face, size=54) for face in faces]
        yield from _row(dice, geometry.half(home=False))
    if scene.dice:
        seat = scene.seat if scene.roller is None else scene.roller
        rolled = dice_to_play(scene.dice)
        dice = []
        for index, face in enumerate(rolled):
            # Equal dice are used up from the left.
            alike_from_here = rolled[index:].count(face)
            dice.append(Die(seat, face, used=alike_from_here > scene.left.count(face)))
        yield from _row(dice, geometry.half(home=True))


def _row(dice: list[Die], centre: int) -> Iterator[Stamp]:
    for index, die in enumerate(dice):
        offset = (2 * index - len(dice) + 1) * (die.size + 12) // 2
        yield Stamp(die, (centre + offset, geo.MIDDLE), over_arrows=True)


def _cube(cube: Cube, near_seat: int, geometry: Geometry) -> Stamp:
    if cube.offered:
        centre = geometry.half(home=True), geo.MIDDLE
    elif cube.owner is None:
        centre = geometry.x(geo.BAR_X), geo.MIDDLE
    else:
        centre = geometry.x(geo.BAR_X), geometry.row(0, near=cube.owner == near_seat)
    return Stamp(CubeFace(cube.value, cube.offered), centre, over_arrows=True)


@lru_cache(maxsize=800)
def _score(points: tuple[int, int], length: int, language: str) -> Stamp:
    score = "{} – {}".format(*points)
    if length:
        with speaking(language):
            # Translators: on the board, as in "2-1  to 5". About 14 characters fit in all.
            score = pgettext("board", "{score}  to {length}", score=score, length=length)
    return Stamp(Text(score, width=280, size=34), (geo.WIDTH // 2, geo.FOOTER))


@cache
def _legend(language: str) -> Stamp:
    with speaking(language):
        # Translators: the key to the arrows of the play that was made. About 8 letters fit.
        played = pgettext("arrows", "Played")
        # Translators: the key to the arrows of the best play. About 8 letters fit.
        best = pgettext("arrows", "Best")
    return Stamp(Legend(played, best), (geo.WIDTH // 2, geo.FOOTER))


@cache
def _banner(winner: int, geometry: Geometry, language: str) -> Stamp:
    with speaking(language):
        # Translators: across a finished board. {side} is Light or Dark.
        label = _("{side} wins", side=COLOURS[winner])
    return Stamp(Banner(winner, label), (geometry.half(home=True), geo.MIDDLE), over_arrows=True)


def _journeys(
    geometry: Geometry, before: Position, steps: Steps, *, near: bool, dashed: bool
) -> Iterator[Arrow]:
    """From where each checker stood to where it stands, by way of its hits."""
    heights = list(before.mine)

    def top_of(point: int, height: int) -> Point:
        return geometry.checker(_as_viewed(point, near=near), height, near=near)

    for path in paths(steps):
        source, *onward = path.points
        stops = [top_of(source, heights[source])]
        heights[source] -= 1
        heights[onward[-1]] += 1
        stops += [top_of(point, max(1, heights[point])) for point in onward]
        for start, end in pairwise(stops):
            yield Arrow(start, end, dashed)
