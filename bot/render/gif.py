"""An animated GIF, written frame by frame. Pillow's `save` keeps every frame until the end."""

import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.geometry import Point

_FOREVER = 0
_TRAILER = b";"


class Frame(NamedTuple):
    """A picture, how long it shows, and where its top left corner goes."""

    picture: Image.Image
    milliseconds: int
    corner: Point = (0, 0)


def looping_gif(frames: Iterable[Frame]) -> bytes:
    """There must be at least one frame, and all must have the same size and palette."""
    file = io.BytesIO()
    for index, change in enumerate(_changes(frames)):
        if index == 0:
            header, _ = GifImagePlugin.getheader(change.picture, info={"loop": _FOREVER})
            file.writelines(header)
        blocks = GifImagePlugin.getdata(change.picture, change.corner, duration=change.milliseconds)
        file.writelines(blocks)
        blocks.clear()  # Pillow holds this list in a cycle, until the next garbage collection
    file.write(_TRAILER)
    return file.getvalue()


def _changes(frames: Iterable[Frame]) -> Iterator[Frame]:
    """The first frame, then the part of each that differs. A repeat adds to the time before it."""
    remaining = iter(frames)
    change = next(remaining)
    shown = change.picture
    for frame in remaining:
        box = ImageChops.subtract_modulo(frame.picture, shown).getbbox()
        if box is None:
            change = change._replace(milliseconds=change.milliseconds + frame.milliseconds)
            continue
        yield change
        left, top, _, _ = box
        change = Frame(frame.picture.crop(box), frame.milliseconds, (left, top))
        shown = frame.picture
    yield change
