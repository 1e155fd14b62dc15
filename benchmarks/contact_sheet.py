"""Draws the hard cases in every theme, at full size and 300 px wide, into benchmarks/out."""

from PIL import Image

from benchmarks.common import OUT
from bot.render.board import draw
from bot.render.scene import Look
from bot.render.theme import themes
from tests.harness.scenes import hard_cases


def sheet(pictures, width, columns):
    height = width * pictures[0].height // pictures[0].width
    rows = -(-len(pictures) // columns)
    image = Image.new("RGB", (columns * (width + 8), rows * (height + 8)), "#313338")
    for index, picture in enumerate(pictures):
        scaled = picture.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
        image.paste(scaled, (index % columns * (width + 8), index // columns * (height + 8)))
    return image


def main():
    for index, theme in enumerate(themes()):
        pictures = [draw(case, Look(theme, home_left=index == 1)) for case in hard_cases()]
        sheet(pictures, pictures[0].width, 2).save(OUT / f"{theme}-full.png")
        sheet(pictures, 300, 5).save(OUT / f"{theme}-phone.png")
    print(f"Written to {OUT}")


if __name__ == "__main__":
    main()
