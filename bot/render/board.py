"""The board picture, still or animated."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.render.arrows import draw_arrow
from bot.render.canvas import Canvas
from bot.render.gif import Frame, looping_gif
from bot.render.layout import arrows, ghosts, stacks, stamps
from bot.render.png import palette_png
from bot.render.scene import Look, Scene
from bot.render.surface import Surface, surface
from bot.render.tiles import Tile, stack_tiles, stamp_tile

_FRAME_MS = 1400
_LAST_FRAME_MS = 5000


def draw(scene: Scene, look: Look) -> Image.Image:
    board_surface = surface(look)
    return _compose(scene, board_surface, look.language).picture(board_surface.palette)


def board_png(scene: Scene, look: Look) -> bytes:
    board_surface = surface(look)
    return palette_png(_compose(scene, board_surface, look.language), board_surface.palette)


def animation_gif(scenes: Sequence[Scene], look: Look) -> bytes:
    return looping_gif(_frames(scenes, look))


def _frames(scenes: Sequence[Scene], look: Look) -> Iterator[Frame]:
    *earlier, last = scenes
    for scene in earlier:
        yield Frame(draw(scene, look), _FRAME_MS)
    yield Frame(draw(last, look), _LAST_FRAME_MS)


def _compose(scene: Scene, board_surface: Surface, language: str) -> Canvas:
    """The pieces, then the arrows, then once more the pieces that an arrow must not hide."""
    geometry = board_surface.geometry
    canvas = Canvas(board_surface.empty_rows)
    over_arrows: list[tuple[Tile, int]] = []
    for ghost, x in ghosts(scene, geometry):  # first, so that a checker there now covers it
        tile = stamp_tile(board_surface, ghost)
        canvas.paste(tile.pixels, tile.corner(x))
    for stack, x in stacks(scene, geometry):
        whole, marked = stack_tiles(board_surface, stack)
        canvas.paste(whole.pixels, whole.corner(x))
        for tile in marked:
            over_arrows.append((tile, x))
    for stamp in stamps(scene, geometry, language):
        x, _ = stamp.centre
        tile = stamp_tile(board_surface, stamp)
        canvas.paste(tile.pixels, tile.corner(x))
        if stamp.over_arrows:
            over_arrows.append((tile, x))
    for arrow in arrows(scene, geometry):
        draw_arrow(canvas, arrow, board_surface.half_shaded)
    for tile, x in over_arrows:
        canvas.paste(tile.pixels, tile.corner(x), tile.solid)
    return canvas
