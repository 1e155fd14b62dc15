"""The board picture, still or animated."""

import io
from collections.abc import Sequence

from PIL import Image

from bot.render.layout import arrows, stamps
from bot.render.png import palette_png
from bot.render.scene import Look, Scene
from bot.render.surface import surface, tile

_LARGEST_PNG = 60_000
_FRAME_MS = 1400
_LAST_FRAME_MS = 5000


def draw(scene: Scene, look: Look) -> Image.Image:
    table = surface(look)
    board = table.empty.copy()
    raised = []
    for sprite, centre, over_arrows in stamps(scene, table.geometry):
        piece = tile(table, sprite, centre)
        board.paste(piece.pixels, piece.corner)
        if over_arrows:
            raised.append(piece)
    for arrow in arrows(scene, table.geometry):
        table.draw_arrow(board, arrow)
    for piece in raised:
        board.paste(piece.pixels, piece.corner, piece.solid)
    return board


def board_png(scene: Scene, look: Look) -> bytes:
    return palette_png(draw(scene, look), _LARGEST_PNG)


def animation_gif(scenes: Sequence[Scene], look: Look) -> bytes:
    first, *rest = scenes
    buffer = io.BytesIO()
    draw(first, look).save(
        buffer,
        "GIF",
        save_all=True,
        append_images=(draw(scene, look) for scene in rest),
        duration=[_FRAME_MS] * len(rest) + [_LAST_FRAME_MS],
        loop=0,
        optimize=False,
    )
    return buffer.getvalue()
