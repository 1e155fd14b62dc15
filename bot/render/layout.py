"""Turns a scene into sprites and arrows at their places."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.render import geometry as geo
from bot.render.geometry import Geometry, Point
from bot.render.scene import Scene
from bot.render.sprites import (
    Banner,
    Burst,
    Checker,
    Chip,
    CubeFace,
    Die,
    Legend,
    Marker,
    Sprite,
    Text,
    Tray,
)
from engine.notation import Steps, paths
from engine.plays import dice_to_play
from engine.position import BAR, OFF, Position, opposite


class Stamp(NamedTuple):
    sprite: Sprite
    centre: Point
    over_arrows: bool = False


class Arrow(NamedTuple):
    start: Point
    end: Point
    dashed: bool


def stamps(scene: Scene, geometry: Geometry) -> Iterator[Stamp]:
    position = scene.position
    for near, side in ((True, position), (False, position.flipped())):
        yield from _checkers(scene, geometry, side, near)
        yield from _pip_count(scene.seat if near else 1 - scene.seat, side.pips, near)
    for point in scene.movable:
        if point == BAR:
            yield Stamp(Marker("BAR"), (geometry.x(geo.BAR_X), geometry.label(1)[1]))
        else:
            yield Stamp(Marker(str(point)), geometry.label(point))
    yield from _dice(scene, geometry)
    yield from _stakes(scene, geometry)
    if scene.played:
        yield Stamp(Legend(), (geo.WIDTH // 2, geo.FOOTER))
    if scene.winner is not None:
        yield Stamp(Banner(scene.winner), (geometry.half(home=True), geo.MIDDLE), True)


def arrows(scene: Scene, geometry: Geometry) -> Iterator[Arrow]:
    if last := scene.last:
        for start, end in _journeys(geometry, last.before, last.steps, last.seat == scene.seat):
            yield Arrow(start, end, dashed=False)
    stops = (geometry.checker(point, 2, near=True) for point in scene.route)
    yield from (Arrow(start, end, dashed=True) for start, end in pairwise(stops))
    for steps, dashed in ((scene.played, False), (scene.steps or scene.suggested, True)):
        for start, end in _journeys(geometry, scene.start, steps, near=True):
            yield Arrow(start, end, dashed)


def _as_viewed(point: int, near: bool) -> int:
    return point if near or point in (BAR, OFF) else opposite(point)


def _hits(scene: Scene, near: bool) -> set[int]:
    """The points, in that side's own numbers, on which one side has just hit."""
    steps = scene.steps if near else ()
    if scene.last and (scene.last.seat == scene.seat) == near:
        steps += scene.last.steps
    return {step.target for step in steps if step.hit}


def _checkers(scene: Scene, geometry: Geometry, side: Position, near: bool) -> Iterator[Stamp]:
    seat = scene.seat if near else 1 - scene.seat
    starred = _hits(scene, near) | ({BAR} if _hits(scene, not near) else set())
    if not near:
        starred |= {opposite(step.target) for step in scene.suggested if step.hit}
    arrived = Counter(path.points[-1] for path in paths(scene.steps if near else ()))
    if side.mine[OFF]:
        centre = geometry.x(geo.TRAY_X), geometry.row(near, 2) + (-10 if near else 10)
        yield Stamp(Tray(seat, side.mine[OFF], near), centre, True)
    for point, count in enumerate(side.mine[1:], 1):
        drawn = min(count, geo.BAR_STACK if point == BAR else geo.STACK)
        for height in range(1, drawn + 1):
            on_top = height == drawn
            checker = Checker(
                seat,
                count=count if on_top and count > drawn else 0,
                movable=on_top and near and point in scene.movable,
                moved=drawn - height < arrived[point],
                hit=height == 1 and point in starred,
            )
            centre = geometry.checker(_as_viewed(point, near), height, near)
            yield Stamp(checker, centre, bool(checker.count or checker.hit or checker.moved))
        if point in starred and point != BAR and not count and not side.against(point):
            yield Stamp(Burst(), geometry.checker(_as_viewed(point, near), 1, near), True)


def _pip_count(seat: int, pips: int, near: bool) -> Iterator[Stamp]:
    digits = str(pips)
    x = 36 if near else geo.WIDTH - 172 - 26 * (len(digits) - 1)
    yield Stamp(Chip(seat), (x, geo.FOOTER))
    # Digit by digit, so that ten sprites serve every count.
    for index, digit in enumerate(digits):
        yield Stamp(Text(digit, 26), (x + 40 + 26 * index, geo.FOOTER))
    yield Stamp(
        Text("pips" if pips != 1 else "pip", 76, 32), (x + 72 + 26 * len(digits), geo.FOOTER)
    )


def _dice(scene: Scene, geometry: Geometry) -> Iterator[Stamp]:
    if scene.last:
        faces = sorted(scene.last.dice, reverse=True)
        yield from _row([Die(scene.last.seat, face, 54) for face in faces], geometry.half(False))
    if scene.dice:
        seat = scene.seat if scene.roller is None else scene.roller
        rolled = dice_to_play(scene.dice)
        dice = [
            Die(seat, face, used=rolled[index:].count(face) > scene.left.count(face))
            for index, face in enumerate(rolled)
        ]
        yield from _row(dice, geometry.half(home=True))


def _row(dice: list[Die], centre: int) -> Iterator[Stamp]:
    for index, die in enumerate(dice):
        offset = (2 * index - len(dice) + 1) * (die.size + 12) // 2
        yield Stamp(die, (centre + offset, geo.MIDDLE), True)


def _stakes(scene: Scene, geometry: Geometry) -> Iterator[Stamp]:
    if cube := scene.cube:
        x = geometry.half(home=True) if cube.offered else geometry.x(geo.BAR_X)
        centred = cube.offered or cube.owner is None
        y = geo.MIDDLE if centred else geometry.row(cube.owner == scene.seat, 0)
        yield Stamp(CubeFace(cube.value, cube.offered), (x, y), True)
    if scene.score and not scene.played:
        x = geo.WIDTH // 2 - 48 * bool(scene.length)
        yield Stamp(Text("{} – {}".format(*scene.score), 150), (x, geo.FOOTER))
        yield from (
            Stamp(Chip(seat), (x + 96 * side, geo.FOOTER)) for seat, side in enumerate((-1, 1))
        )
        if scene.length:
            yield Stamp(Text(f"to {scene.length}", 92, 32), (x + 168, geo.FOOTER))


def _journeys(
    geometry: Geometry, before: Position, steps: Steps, near: bool
) -> Iterator[tuple[Point, Point]]:
    """From where each checker stood to where it stands, by way of its hits."""
    heights = list(before.mine)
    routes = [path.points for path in paths(steps)]
    for source, *onward in routes:
        stops = [geometry.checker(_as_viewed(source, near), heights[source], near)]
        heights[source] -= 1
        heights[onward[-1]] += 1
        for point in onward:
            stops.append(geometry.checker(_as_viewed(point, near), max(1, heights[point]), near))
        yield from pairwise(stops)
