import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from bot.render.board import board_png, draw
from bot.render.geometry import Geometry
from bot.render.png import palette_png
from bot.render.scene import Look, Scene
from bot.render.theme import themes
from bot.render.words import alt_text
from engine import Position
from engine.position import OPENING
from tests.harness.scenes import hard_cases


@pytest.mark.parametrize("theme", themes())
@pytest.mark.parametrize("home_left", [False, True])
def test_each_checker_is_where_the_position_says_in_a_small_file(theme, home_left):
    for scene in hard_cases():
        assert len(board_png(scene, Look(theme, home_left))) <= 60_000
        bare = Scene(scene.seat, scene.position)
        picture = Image.open(io.BytesIO(board_png(bare, Look(theme, home_left)))).convert("L")
        for point in range(1, 25):
            mine, theirs = bare.start.mine[point], bare.start.against(point)
            if mine or theirs:
                shade = picture.getpixel(Geometry(home_left).checker(point, 1, True))
                is_light = bool(mine) == (scene.seat == 0)
                assert shade > 200 if is_light else shade < 60


@pytest.mark.parametrize("largest", [10**6, 50_000])
def test_a_png_holds_exactly_what_was_drawn_at_either_effort(largest):
    for scene in hard_cases():
        drawn = draw(scene, Look())
        data = palette_png(drawn, largest)
        assert len(data) <= largest
        Image.open(io.BytesIO(data)).verify()
        assert Image.open(io.BytesIO(data)).convert("RGB") == drawn.convert("RGB")


def test_the_home_board_is_at_the_bottom_right_unless_asked():
    def corner(point, home_left):
        x, y = Geometry(home_left).label(point)
        return ("top", "bottom")[y > 400], ("left", "right")[x > 450]

    assert [corner(point, False) for point in (24, 13, 12, 1)] == [
        ("top", "right"),
        ("top", "left"),
        ("bottom", "left"),
        ("bottom", "right"),
    ]
    assert corner(1, True) == ("bottom", "left")


@pytest.mark.parametrize(
    "change", [{"left": (3,)}, {"movable": frozenset({8})}, {"winner": 0}, {"seat": 1}]
)
def test_each_meaning_shows_without_colour(change):
    scene = Scene(0, OPENING, dice=(3, 1), left=(3, 1))
    pictures = [draw(each, Look()).convert("L") for each in (scene, replace(scene, **change))]
    assert sum(ImageChops.difference(*pictures).histogram()[60:]) > 500


def test_alt_text_gives_the_whole_position_within_the_limit():
    spread = Position.of(
        dict.fromkeys([25, *range(1, 13)], 1), dict.fromkeys([25, *range(1, 13)], 1)
    )
    text = alt_text(replace(hard_cases()[-1], start=spread))
    assert all(f"1 on {point}" in text for point in range(1, 25))
    assert text.count("1 on the bar") == text.count("2 borne off") == 2
    assert len(text) <= 1024
