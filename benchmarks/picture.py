"""The board picture beside the plain way: double size, scaled down, saved as an RGB PNG."""

import io
import statistics
import time

from PIL import Image, ImageDraw

from benchmarks.common import self_play
from bot.render.board import board_png
from bot.render.scene import Look, Scene
from bot.render.theme import font, themes
from engine.ai import Computer
from engine.plays import dice_to_play, next_steps


def plain_png(scene):
    """Flat shapes on 960x720, with no arrows, shading or highlights."""
    theme, position = themes()["classic"], scene.position
    image = Image.new("RGB", (1920, 1440), theme.frame)
    draw = ImageDraw.Draw(image)
    for left in (30, 930):
        draw.rectangle((left, 90, left + 780, 1270), theme.felt)
    for point in range(1, 25):
        column = 12 - point if point <= 12 else point - 13
        x = 95 + 130 * column + 120 * (column > 5)
        base, way = (1270, -1) if point <= 12 else (90, 1)
        colour = theme.odd_points if point % 2 else theme.even_points
        draw.polygon([(x - 62, base), (x + 62, base), (x, base + way * 500)], colour)
        draw.text((x, base - way * 45), str(point), theme.text, font(72), "mm")
        for seat, count in enumerate((position.mine[point], position.against(point))):
            for height in range(min(count, 5)):
                draw.circle((x, base + way * (54 + 106 * height)), 52, *theme.side(seat)[:2], 4)
    for index, face in enumerate(scene.dice):
        x = 1180 + 160 * index
        draw.rounded_rectangle((x, 620, x + 120, 740), 20, theme.light)
        draw.text((x + 60, 680), str(face), theme.dark, font(72), "mm")
    draw.text((40, 1400), f"{position.pips}  {position.flipped().pips}", theme.text, font(72), "lm")
    buffer = io.BytesIO()
    image.resize((960, 720), Image.Resampling.LANCZOS).save(buffer, "PNG")
    return buffer.getvalue()


def scenes(games):
    """Each turn of seeded games, before its play and after."""
    with Computer("medium", seed=1) as computer:
        for seed in range(games):
            turns = self_play([computer] * 2, seed).game.turns
            for last, turn in zip([None, *turns], turns, strict=False):
                left = dice_to_play(turn.dice)
                movable = frozenset(step.source for step in next_steps(turn.before, left))
                yield Scene(turn.seat, turn.before, (), turn.dice, None, left, movable, last)
                yield Scene(turn.seat, turn.before, turn.steps, turn.dice, last=last)


def measure(draw, cases):
    started = time.process_time()
    sizes = [len(draw(case)) for case in cases]
    return 1000 * (time.process_time() - started) / len(cases), sizes


def main():
    cases = list(scenes(20))
    warm_up, fresh = cases[: len(cases) // 2], cases[len(cases) // 2 :]
    plain_ms, plain_sizes = measure(plain_png, fresh[::10])
    print(f"plain: {plain_ms:.1f} ms, {statistics.mean(plain_sizes) / 1000:.0f} kB")
    for theme in themes():
        look = Look(theme)
        first_ms, _ = measure(lambda case, look=look: board_png(case, look), warm_up)
        ms, sizes = measure(lambda case, look=look: board_png(case, look), fresh)
        print(
            f"{theme}: {ms:.2f} ms = {ms / plain_ms:.3f} of plain ({first_ms / plain_ms:.3f} from "
            f"cold); {statistics.mean(sizes) / 1000:.0f} kB, largest {max(sizes) / 1000:.0f} kB"
        )


if __name__ == "__main__":
    main()
