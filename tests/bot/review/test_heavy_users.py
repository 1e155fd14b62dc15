"""What one user may ask for. benchmarks/heavy.py measures what it costs the others."""

import asyncio
import threading

import pytest

from bot.service import limits
from bot.service.review import uploads
from bot.ui.commands.history import history
from engine.errors import Refused
from engine.files.reader import read_match
from tests.harness.samples import SAMPLE
from tests.harness.world import answer, id_of, labels, private

pytestmark = pytest.mark.usefixtures("quick_engine")


async def upload(world, text):
    services, ann = world.services, world.ann
    with world.env.time_context():
        place = (await ann.loaded()).record.place
        return await services.uploads.add(ann.id, place, text.encode())


@pytest.mark.parametrize("kind", ["replay:2:1", "game:2:0", "dice:2", "export:2"])
@pytest.mark.slow
async def test_each_look_at_a_very_long_match_is_throttled(world, monkeypatch, kind):
    monkeypatch.setattr(limits, "LONG_MATCH_TURNS", 3)
    await world.ann.slash("hotseat")
    await upload(world, SAMPLE)
    board = await world.ann.board()
    for _ in range(limits.HEAVY_A_MINUTE):
        assert "limit" not in private(await world.ann.forge(board, f"1:{kind}"))
    assert "the limit" in private(await world.ann.forge(board, f"1:{kind}"))


async def test_an_upload_spends_the_throttle_once(world):
    for _ in range(limits.HEAVY_A_MINUTE - 1):
        await world.ann.slash("stats")
    assert "**PR " in private(await world.ann.slash("review", file=("a.mat", SAMPLE.encode())))


async def test_the_review_slot_is_taken_before_a_file_is_read(world, monkeypatch):
    held = []

    def watched(data, **limit):
        held.append(set(world.services.reviews._reviewers))
        return read_match(data, **limit)

    monkeypatch.setattr(uploads, "read_match", watched)
    assert "can't read" in private(await world.ann.slash("review", file=("a.mat", b"junk")))
    assert held == [{world.ann.id}]
    assert not world.services.reviews._reviewers


async def test_animations_are_made_on_one_thread(world, monkeypatch, random):
    await world.duel()
    await world.play_by_buttons([world.ann, world.bob], random, lambda each: each.record.turns > 3)
    await world.resign(world.ann)
    threads, make = set(), history.animation_screen

    def watched(*arguments):
        threads.add(threading.get_ident())
        return make(*arguments)

    monkeypatch.setattr(history, "animation_screen", watched)
    board = await world.ann.board()
    taps = [each.tap(board, "1:animate:1:0") for each in (world.ann, world.bob, world.cat) * 2]
    await world.env.settle()
    assert all(answer(tap).attachments for tap in taps)
    assert len(threads) == 1


@pytest.mark.parametrize("text_board", [False, True])
async def test_no_page_of_moves_is_cut_with_long_names_and_many_games(world, text_board):
    name, games = "_*" * 16, 60
    sheets = (
        f" Game {n + 1}\n {name} : {n}      {name} : 0\n      Wins 1 point\n" for n in range(games)
    )
    await world.ann.slash("settings", text_board=text_board)
    await world.ann.slash("hotseat")
    record = await upload(world, " 0 point match\n" + "".join(sheets))
    page = answer(await world.ann.forge(await world.ann.board(), f"1:game:{record.id}:0"))
    results = page.content.count(" wins 1 point")
    while "Later" in labels(page):
        assert page.content.count("Page ") == 1
        await world.ann.forge(page, id_of(page, "Share"))
        page = answer(await world.ann.press("Later", page))
        results += page.content.count(" wins 1 point")
    assert results == games


async def test_a_pile_of_slow_jobs_is_refused_and_holds_no_one_else_up(core):
    lane, release, done = core.services.slow_lane, threading.Event(), []

    def job(owner):
        return asyncio.create_task(lane.run(owner, lambda: (release.wait(), done.append(owner))))

    jobs = [job("hog") for _ in range(4)] + [job(number) for number in range(10)]
    await asyncio.sleep(0.01)
    release.set()
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    refused = [index for index, each in enumerate(outcomes) if isinstance(each, Refused)]
    assert refused == [3, 13]
    assert done == ["hog", *range(9), "hog", "hog"]
