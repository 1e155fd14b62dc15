"""Seeded boards, and the plain way of drawing them, against which CPU times are given."""

import io
import time
from itertools import zip_longest

from PIL import Image, ImageDraw

from benchmarks.common import self_play
from bot.render.scene import Scene
from bot.render.theme import font, themes
from engine.ai import Computer
from engine.plays import after, dice_to_play, next_steps, without


def plain_png(scene):
    """Flat shapes on 960x720, with no arrows, shading or highlights."""
    theme, position = themes()["classic"], scene.position
    image = Image.new("RGB", (1920, 1440), theme.frame)
    draw = ImageDraw.Draw(image)
    for left in (30, 930):
        draw.rectangle((left, 90, left + 780, 1270), theme.felt)
    for point in range(1, 25):
        column = 12 - point if point <= 12 else point - 13
        x = 95 + 130 * column
        if column > 5:
            x += 120  # the bar
        base, way = (1270, -1) if point <= 12 else (90, 1)
        colour = theme.odd_points if point % 2 else theme.even_points
        draw.polygon([(x - 62, base), (x + 62, base), (x, base + way * 500)], colour)
        draw.text((x, base - way * 45), str(point), theme.text, font(72), "mm")
        for seat, count in enumerate((position.mine[point], position.against(point))):
            body, rim, _ = theme.side(seat)
            for height in range(min(count, 5)):
                draw.circle((x, base + way * (54 + 106 * height)), 52, body, rim, 4)
    for index, face in enumerate(scene.dice):
        x = 1180 + 160 * index
        draw.rounded_rectangle((x, 620, x + 120, 740), 20, theme.light)
        draw.text((x + 60, 680), str(face), theme.dark, font(72), "mm")
    draw.text((40, 1400), f"{position.pips}  {position.flipped().pips}", theme.text, font(72), "lm")
    buffer = io.BytesIO()
    image.resize((960, 720), Image.Resampling.LANCZOS).save(buffer, "PNG")
    return buffer.getvalue()


def game_scenes(turns):
    """Each turn before its play, and after each step of it."""
    for last, turn in zip([None, *turns], turns, strict=False):
        for made in range(len(turn.steps) + 1):
            steps, left = turn.steps[:made], dice_to_play(turn.dice)
            for step in steps:
                left = without(left, step.die)
            movable = frozenset(step.source for step in next_steps(after(turn.before, steps), left))
            yield Scene(
                turn.seat, turn.before, steps, turn.dice, left=left, movable=movable, last=last
            )


def scenes(games, first_seed=0):
    """Seeded games, interleaved as they are when many people play at once."""
    with Computer("medium", seed=1) as computer:
        seeds = range(first_seed, first_seed + games)
        played = [game_scenes(self_play([computer] * 2, seed).game.turns) for seed in seeds]
    for one_of_each in zip_longest(*played):
        yield from (scene for scene in one_of_each if scene is not None)


def measure(draw, cases):
    started = time.process_time()
    sizes = [len(draw(case)) for case in cases]
    return 1000 * (time.process_time() - started) / len(cases), sizes
