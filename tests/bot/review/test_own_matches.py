"""Uploads that count as the uploader's own, zips of them, and reviews that nobody asked for."""

import io
import re
import zipfile
from datetime import date
from functools import cache

import pytest

from bot.durations import DAY, HOUR
from bot.service import limits
from bot.service.review.batches import Batches
from engine.ai import EngineUnavailable
from engine.files.mat_writer import write_match
from tests.harness.binary_files import xgp_file
from tests.harness.matches import random_match
from tests.harness.world import answer, controls, labels, private

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_engine")]


@cache
def match_file(seed, names=("Me", "Rival"), day=date(2025, 5, 1)):
    return write_match(random_match(seed, most_turns=20).match, names, day)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "matches.zip", data.getvalue()


async def send(person, seed, **options):
    return answer(await person.slash("review", file=("m.mat", match_file(seed, **options))))


async def decisions_counted(person):
    found = re.search(r"over (\d+) decisions", private(await person.slash("stats")))
    return int(found[1]) if found else 0


async def test_it_asks_once_and_my_side_then_feeds_my_stats_and_puzzles_alone(world):
    ann = world.ann
    review = await send(ann, 1)
    assert "Which name is you?" in review.content
    assert await decisions_counted(ann) == 0
    await ann.press("Me", review)
    first = await decisions_counted(ann)
    assert first > 0
    assert "Which name is you?" not in (await send(ann, 2, names=("Other", "Me"))).content
    assert await decisions_counted(ann) > first
    assert "from one of your games" in private(await ann.slash("puzzle"))

    stats = answer(await ann.slash("stats"))
    assert "0 won, 0 lost" in stats.content
    assert "PR" not in private(await world.bob.slash("stats", player=ann))
    assert "PR" not in answer(await ann.press("Share", stats)).content
    assert await world.sql("SELECT * FROM ratings") == []
    assert private(await ann.slash("history")).count("Upload") == 2


async def test_i_can_change_my_name_or_say_neither(world):
    ann = world.ann
    review = answer(await ann.press("Me", await send(ann, 1)))
    review = answer(await ann.press("Rival", answer(await ann.press("Which name is me?", review))))
    assert await world.sql("SELECT name_in_file FROM showings") == [("Rival",)]
    await ann.press("Neither", answer(await ann.press("Which name is me?", review)))
    assert await decisions_counted(ann) == 0
    assert await world.sql("SELECT * FROM puzzles") == []
    assert "Which name is you?" not in (await send(ann, 2)).content


async def test_nobody_else_can_take_a_side_in_my_upload(world):
    await send(world.ann, 1)
    anything = answer(await world.bob.slash("help"))
    assert "can't find" in private(await world.bob.forge(anything, "1:side:1:0"))


async def test_the_same_match_twice_is_one_and_its_figures_outlast_it(world, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_KEPT", 1)
    ann = world.ann
    await ann.press("Me", await send(ann, 1))
    once = await decisions_counted(ann)
    await send(ann, 1)
    assert await world.sql("SELECT id FROM matches") == [(1,)]
    await send(ann, 2)
    both = await decisions_counted(ann)
    assert both > once
    await send(ann, 1)
    assert await decisions_counted(ann) == both
    assert await world.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_a_zip_gets_one_summary_and_names_what_it_could_not_read(world):
    files = {
        "may/a.mat": match_file(1),
        "may/b.mat": match_file(2, names=("Other", "Me")),
        "may/copy.mat": match_file(1),
        "may/@everyone.mat": b"nothing like a match",
        "may/.DS_Store": b"x",
        "__MACOSX/may/._a.mat": b"x",
    }
    summary = answer(await world.ann.slash("review", file=zipped(files)))
    assert summary.content.startswith("Review of 2 matches\n**Me: PR ")
    assert len(re.findall(r"`\d` Me \*\*[\d.]+\*\* \([\d.]+ / –\)", summary.content)) == 2
    assert summary.content.count("⚠️") == 1
    assert "everyone.mat" in summary.content
    assert labels(summary)[0] == "Me"
    summary = answer(await world.ann.press("Me", summary))
    assert "in 2 reviewed games" in private(await world.ann.slash("stats"))
    menu = next(each for each in controls(summary) if hasattr(each, "options"))
    worst = private(await world.ann.choose(summary, menu.options[0].value))
    assert "Your mistake 1 of" in worst
    equity = float(re.search(r"\d\.\d{3}", menu.options[0].label)[0])
    percent = float(re.search(r"costs \*\*([\d.]+)%", worst)[1])  # the unit of a single game
    assert percent == pytest.approx(50 * equity, abs=0.08)
    assert "no longer have" in private(await world.bob.forge(summary, "1:batch:1:0"))


async def test_a_zip_asks_once_though_some_of_its_matches_are_other_peoples(world):
    files = {"a.mat": match_file(1), "b.mat": match_file(2, names=("Third", "Fourth"))}
    summary = answer(await world.ann.slash("review", file=zipped(files)))
    summary = answer(await world.ann.press("Me", summary))
    assert "Which name is you?" not in summary.content
    assert "do not count for you: 1." in summary.content
    assert "Which name is you?" in private(await world.ann.slash("review", game="2"))


async def test_a_zip_past_the_limit_is_refused_before_anything_is_stored(world):
    files = {f"{number}.mat": match_file(1) for number in range(51)}
    assert "up to 50" in private(await world.ann.slash("review", file=zipped(files)))
    assert await world.sql("SELECT 1 FROM matches UNION SELECT 1 FROM batches") == []


@pytest.mark.parametrize("stopped_in", ["_read_file", "review"])
async def test_a_restart_resumes_a_zip(world, monkeypatch, stopped_in):
    owner = world.services.batches if stopped_in == "_read_file" else world.services.reviews
    step = getattr(owner, stopped_in)

    async def then_stop(*arguments):
        await step(*arguments)
        world.services.reviews.stop()

    monkeypatch.setattr(owner, stopped_in, then_stop)
    files = {f"{seed}.mat": match_file(seed) for seed in (1, 2)}
    sent = await world.ann.slash("review", file=zipped(files))
    assert "goes on after that" in private(sent)
    await world.restart()
    assert sent.response.content.startswith("Review of 2 matches")
    assert await world.sql("SELECT token FROM batches") == [(None,)]
    assert await world.sql("SELECT 1 FROM batch_zips") == []


async def test_a_zip_gets_further_with_each_restart(world, monkeypatch):
    read_file = Batches._read_file

    async def then_stop(batches, *arguments):
        await read_file(batches, *arguments)
        batches._reviews.stop()

    monkeypatch.setattr(Batches, "_read_file", then_stop)
    files = {f"{seed}.mat": match_file(seed) for seed in (1, 2)}
    sent = await world.ann.slash("review", file=zipped(files))
    for _ in files:
        await world.restart()
    assert sent.response.content.startswith("Review of 2 matches")


async def test_forget_takes_names_zips_and_the_figures_of_uploads_that_are_gone(world):
    summary = answer(await world.ann.slash("review", file=zipped({"a.mat": match_file(1)})))
    await world.ann.press("Me", summary)
    await world.sql("DELETE FROM matches")
    await world.services.accounts.forget(world.ann.id)
    for table in ("showings", "own_names", "batches", "batch_files"):
        assert await world.sql(f"SELECT * FROM {table}") == []


async def test_an_xgp_file_is_shown_as_a_position(world):
    shown = answer(await world.ann.slash("review", file=("opening.xgp", xgp_file())))
    assert "XGID=" in shown.content
    assert shown.attachments


async def test_a_game_here_counts_with_no_press_and_no_message_and_its_export_adds_nothing(world):
    await world.duel()
    for _ in range(3):
        await world.turn_each(1)
    await world.resign(world.ann)
    messages = len(world.channel.history())
    await world.restart()
    await world.env.advance_time(HOUR)
    assert len(world.channel.history()) == messages
    counted = await decisions_counted(world.ann)
    assert counted > 0

    [export] = answer(await world.ann.slash("export")).attachments
    review = answer(await world.ann.slash("review", file=("m.mat", await export.read())))
    await world.ann.press("Ann", review)
    assert await decisions_counted(world.ann) == counted


async def test_an_idle_review_gives_way_to_anyone_who_is_waiting(world):
    await world.quick_win(world.ann, world.bob)
    with world.services.reviews.slot(world.cat.id):
        await world.env.advance_time(600)
        assert await world.sql("SELECT 1 FROM reviews") == []
    await world.env.advance_time(DAY)
    assert await world.sql("SELECT match_id FROM reviews") == [(1,)]


@pytest.mark.parametrize(("failures", "reviewed"), [(3, [(1,), (2,)]), (4, [(1,)])])
async def test_an_idle_review_that_fails_is_tried_again_after_the_others(
    world, monkeypatch, failures, reviewed
):
    review, tried = world.services.reviews.review_while_idle, []

    async def starved(loaded):
        tried.append(loaded.id)
        if loaded.id == 2 and tried.count(2) <= failures:
            raise EngineUnavailable("it did not answer in time")
        return await review(loaded)

    monkeypatch.setattr(world.services.reviews, "review_while_idle", starved)
    for _ in range(2):
        await world.quick_win(world.ann, world.bob)
    await world.env.advance_time(2 * DAY)
    assert tried == [2, 1, 2, 2, 2]
    assert await world.sql("SELECT match_id FROM reviews ORDER BY 1") == reviewed


async def test_stats_order_matches_by_their_dates_and_offer_the_worst_theme(world):
    ann = world.ann
    await ann.press("Me", await send(ann, 1, day=date(2025, 9, 1)))
    await send(ann, 2, day=date(2025, 3, 1))
    stats = answer(await ann.slash("stats"))
    assert re.search("1 Mar 2025 to .* 1 Sep 2025", stats.attachments[0].description)
    worst = re.search(r"[\d.]+ from ([a-z ]+) · \d+ mistake", stats.content)[1]
    assert "from one of your games" in private(await ann.press(f"Practise {worst}", stats))


async def test_a_game_on_one_screen_is_nobodys_showing(world):
    world.dice += [(3, 1), (4, 2)]
    await world.ann.slash("hotseat")
    for _ in range(2):
        await world.play_turn(world.ann)
    await world.resign(world.ann)
    await world.ann.slash("review")
    assert await decisions_counted(world.ann) == 0
    assert await world.sql("SELECT match_id FROM reviews") == [(1,)]
    assert await world.sql("SELECT * FROM showings") == []
