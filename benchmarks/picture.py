"""The board picture beside the plain way: double size, scaled down, saved as an RGB PNG."""

import statistics

from benchmarks.yardstick import measure, plain_png, scenes
from bot.render.board import board_png
from bot.render.scene import Look
from bot.render.theme import themes


def main():
    warm_up, fresh = list(scenes(5)), list(scenes(5, first_seed=5))
    plain_ms, plain_sizes = measure(plain_png, fresh[::30])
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
