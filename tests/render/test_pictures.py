import gc
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import permutations

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.render import board
from bot.render import geometry as geo
from bot.render.arrows import draw_arrow
from bot.render.board import animation_gif, board_png, draw
from bot.render.canvas import STRIDE, Canvas
from bot.render.geometry import Geometry
from bot.render.layout import Arrow, Stamp
from bot.render.scene import Look, Scene
from bot.render.sprites import Checker
from bot.render.surface import DASHED_RAMP, RAMP_LENGTH, SOLID_RAMP, surface
from bot.render.theme import themes
from bot.render.tiles import stack_tiles, stamp_tile
from bot.render.words import alt_text
from engine import Position
from engine.position import BAR, OFF, OPENING
from engine.typed import parse_steps
from tests.harness.scenes import crowded_cases, hard_cases

LOOKS = [Look(theme, home_left) for theme in themes() for home_left in (False, True)]
every_look = pytest.mark.parametrize("look", LOOKS, ids=str)
FRINGE = 1


def opened(data):
    return Image.open(io.BytesIO(data))


def lone_arrow(start, end, *, dashed=False):
    """Palette indices: 0 where the arrow is not, and FRINGE where it only darkens the board."""
    canvas = Canvas(bytes(STRIDE * geo.HEIGHT))
    draw_arrow(canvas, Arrow(start, end, dashed), half_shaded=bytes([FRINGE] * 256))
    return canvas.picture(bytes(768))


@every_look
@pytest.mark.slow
def test_each_checker_is_where_the_position_says(look):
    for scene in hard_cases():
        picture = opened(board_png(Scene(scene.seat, scene.position), look)).convert("L")
        for point in range(1, 25):
            mine, theirs = scene.position.mine[point], scene.position.against(point)
            if mine or theirs:
                shade = picture.getpixel(Geometry(look.home_left).checker(point, 1, near=True))
                is_light = bool(mine) == (scene.seat == 0)
                assert shade > 200 if is_light else shade < 60


@every_look
@pytest.mark.slow
def test_crowded_boards_stay_under_70_kb(look):
    for scene in [*hard_cases(), *crowded_cases(30)]:
        assert len(board_png(scene, look)) < 70_000


def test_a_png_holds_exactly_what_was_drawn():
    for scene in hard_cases():
        data = board_png(scene, Look())
        opened(data).verify()
        assert opened(data).convert("RGB") == draw(scene, Look()).convert("RGB")


@pytest.mark.parametrize("look", [Look(), Look(home_left=True)], ids=str)
def test_a_shared_stack_looks_like_checkers_drawn_on_that_very_point(look):
    for point in range(1, 25):
        picture = draw(Scene(0, Position.of({point: 5}, {BAR: 1})), look)
        for height in range(1, 6):
            x, y = Geometry(look.home_left).checker(point, height, near=True)
            tile = stamp_tile(surface(look), Stamp(Checker(0), (x, y)))
            left, top = tile.corner(x)
            cell = picture.crop((left, top, left + geo.COLUMN, top + geo.ROW))
            assert cell.tobytes() == tile.pixels.tobytes()


def test_an_arrow_does_not_hide_the_count_on_a_stack():
    bare = Scene(0, Position.of({13: 3, 8: 3, 6: 9}, {6: 15}))
    x, y = Geometry(home_left=False).checker(6, 9, near=True)
    count = x - 15, y - 15, x + 15, y + 15
    crossed = replace(bare, suggested=parse_steps(bare.start, (2, 1), "6/4"))
    assert draw(crossed, Look()) != draw(bare, Look())
    assert draw(crossed, Look()).crop(count) == draw(bare, Look()).crop(count)


@pytest.mark.parametrize(("dashed", "ramp"), [(False, SOLID_RAMP), (True, DASHED_RAMP)])
def test_an_arrow_joins_its_ends_in_its_own_colours_wherever_it_stands(dashed, ramp):
    here = lone_arrow((100, 100), (400, 160), dashed=dashed)
    there = lone_arrow((350, 130), (650, 190), dashed=dashed)
    assert ImageChops.offset(here, 250, 30).tobytes() == there.tobytes()
    outline, inside = ramp, ramp + RAMP_LENGTH - 1
    assert {FRINGE, outline, inside} <= set(here.tobytes()) <= {0, FRINGE, *range(ramp, inside + 1)}
    left, top, right, _ = here.getbbox()
    assert (left, top, right) == pytest.approx((100, 100, 400), abs=20)


@pytest.mark.parametrize(("start_x", "end_x"), [(100, 500), (500, 100)])
def test_arrows_of_one_length_bow_toward_the_middle_from_either_edge(start_x, end_x):
    assert lone_arrow((start_x, 100), (end_x, 100)).getpixel((300, 125))
    assert lone_arrow((start_x, 660), (end_x, 660)).getpixel((300, 635))


@pytest.mark.parametrize("home_left", [False, True])
def test_arrows_between_the_outermost_places_stay_inside_the_picture(home_left):
    places = {
        Geometry(home_left).checker(point, height, near=near)
        for point in (OFF, 1, 12, 13, 24)
        for height in (1, 5)
        for near in (True, False)
    }
    for start, end in permutations(places, 2):
        left, top, right, bottom = lone_arrow(start, end).getbbox()
        assert 0 < left < right < geo.WIDTH
        assert 0 < top < bottom < geo.HEIGHT


def test_threads_that_fill_the_caches_together_draw_the_same_boards():
    cases = hard_cases() * 4
    alone = [board_png(scene, Look()) for scene in cases]
    stack_tiles.cache_clear()
    stamp_tile.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda scene: board_png(scene, Look()), cases)) == alone


@pytest.mark.parametrize(
    ("given", "shown", "milliseconds"),
    [
        ([0], [0], [5000]),
        ([0, 1, 2, 0], [0, 1, 2, 0], [1400, 1400, 1400, 5000]),
        ([0, 0, 1, 1], [0, 1], [2800, 6400]),
    ],
)
def test_an_animation_loops_through_each_board_and_rests_on_the_last(given, shown, milliseconds):
    cases = hard_cases()
    animation = opened(animation_gif([cases[index] for index in given], Look()))
    assert animation.info["loop"] == 0
    frames = ImageSequence.Iterator(animation)
    for frame, index, duration in zip(frames, shown, milliseconds, strict=True):
        assert frame.convert("RGB").tobytes() == draw(cases[index], Look()).convert("RGB").tobytes()
        assert frame.info["duration"] == duration


def test_an_animation_holds_only_a_few_frames_at_a_time(monkeypatch):
    def large_pictures():
        images = (each for each in gc.get_objects() if type(each) is Image.Image)
        return sum(image.width > geo.WIDTH // 2 for image in images)

    def counting_draw(scene, look):
        if scene is last:
            held.append(large_pictures())
        return draw(scene, look)

    held, last = [], Scene(0, OPENING)
    monkeypatch.setattr(board, "draw", counting_draw)
    before = large_pictures()
    animation_gif([*hard_cases(), *hard_cases(), last], Look())
    assert max(held) - before <= 4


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
