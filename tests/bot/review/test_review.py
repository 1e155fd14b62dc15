"""Reviews as people meet them: the summary, every mistake, any turn, uploads and shares."""

import io
import re
from datetime import date

import pytest
from PIL import Image

from bot.render.chart import Chart, charts_png
from bot.service.review import judging
from engine import read_match
from engine.files.mat_writer import write_match
from engine.position_ids import read_position
from tests.harness.matches import random_match
from tests.harness.paths import IMPORTS
from tests.harness.samples import SAMPLE
from tests.harness.world import answer, controls, id_of, labels, private

UPLOAD = ("m.mat", SAMPLE.encode())
MISSED_DOUBLE_AND_BAD_TAKE = """\
 7 point match
 Game 1
 Ada : 0                Ben : 0
; Set Pos=-BBB----------------ccc---/0
  1) 21: 2/0 1/0        21: 5/3 5/4
  2) Doubles => 2       Takes
      Wins 2 points
"""


def options(message):
    return next(each for each in controls(message) if hasattr(each, "options")).options


async def reviewed(world, play, roll=(3, 1)):
    """The summary of a default game against the computer, resigned after one play."""
    world.dice.append(roll)
    await world.ann.slash("play", level="easy")
    await world.ann.slash("move", play=play)
    await world.ann.press("Done")
    await world.resign(world.ann)
    return answer(await world.ann.press("Review"))


async def test_a_review_shows_progress_runs_once_and_pictures_the_mistakes(world):
    ann, summary = world.ann, await reviewed(world, "8/7 6/3")
    assert any("Reviewing…" in str(request.json) for request in world.env.http_requests)
    assert "over 1 decision · 1 blunder" in summary.content
    assert "Light's chances" in summary.attachments[0].description
    await world.restart()
    world.env.http_requests.clear()
    mistake = answer(await ann.press("See mistakes", summary))
    assert not any("Reviewing…" in str(request.json) for request in world.env.http_requests)
    assert "**Best** `8/5 6/5`" in mistake.content
    assert "Played: 8/7 6/3. Suggested: 8/5 6/5." in mistake.attachments[0].description
    assert "1 reviewed game" in private(await ann.slash("stats"))


async def test_a_mistakes_picture_is_the_position_that_was_faced(world):
    mistake = answer(await world.ann.press("See mistakes", await reviewed(world, "8/5 24/23")))
    picture = mistake.attachments[0].description
    assert "Light, moving from 24 to 1: 2 on 24, 5 on 13, 3 on 8, 5 on 6." in picture
    assert "Played: 24/23 8/5. Suggested: 8/5 6/5." in picture
    assert "Seen from" not in mistake.content


async def test_a_default_game_has_percentages_and_no_equity_on_any_page(world):
    page = await reviewed(world, "8/7 6/3")
    for label in ("See mistakes", "Best plays", "Replay", "Moves", "Review"):
        page = answer(await world.ann.press(label, page))
        assert "%" in page.content
        assert not re.search(r"equity|\bPR\b|gammon|[0-9]\.[0-9]{3}", page.content), label


@pytest.mark.usefixtures("quick_engine")
@pytest.mark.slow
async def test_every_mistake_of_a_match_opens_by_cost_or_in_order(world):
    data = write_match(random_match(2, 0, most_turns=44).match, ("a", "b"), date(2026, 1, 1))
    ann = world.ann
    page = answer(await ann.slash("review", file=("m.mat", data)))
    assert len(re.findall(r"\*\*PR [0-9.]+\*\*.*\nChecker play .* · cube ", page.content)) == 2
    assert "%" not in page.content
    total = sum(map(int, re.findall(r"(\d+) (?:blunder|smaller)", page.content)))
    assert total > 25
    costs = []
    for number in range(1, total + 1):
        assert str(number) in [option.value for option in options(page)]
        page = answer(await ann.choose(page, number))
        assert f"Mistake {number} of {total}" in page.content
        assert "%" not in page.content or "Cube figures" in labels(page)
        assert "Seen from" in page.content
        costs.append(float(re.search(r"costs \*\*([0-9.]+)\*\* equity", page.content)[1]))
    assert costs == sorted(costs, reverse=True)
    page = answer(await ann.press("In order", answer(await ann.press("Summary", page))))
    turns = [int(re.search(r"\d+", each.description)[0]) for each in options(page)[:-1]]
    assert turns == sorted(turns)


@pytest.mark.slow
async def test_replay_from_a_mistake_opens_on_it_and_any_turn_has_its_best_five(world):
    ann, summary = world.ann, answer(await world.ann.slash("review", file=UPLOAD))
    mistake = answer(await ann.press("See mistakes", summary))
    turn, cost = re.search(r"turn (\d+), game \d · costs \*\*([0-9.]+)", mistake.content).groups()
    faced = read_position(mistake.content)
    replay = answer(await ann.press("Replay", mistake))
    assert re.search(rf"urn {turn} of 7.*Blunder\*\*, costing {cost}", replay.content, re.S)
    assert read_position(replay.content).position == faced.position
    moves = answer(await ann.press("Moves", replay))
    assert f"‼️ {cost}" in moves.content
    study = answer(await ann.choose(moves, 0))
    assert len(re.findall(r"\*\*\d\.\*\* `.*\n-# Wins .*% · gammons .*%", study.content)) == 5
    assert len(re.findall(r"\*\* \([-+]0\.\d{3}\)", study.content)) >= 4
    assert study.content.count("← played") == 1
    second = re.search(r"\*\*2\.\*\* `(.*?)`", study.content)[1]
    drawn = answer(await ann.press("2", study)).attachments[0].description
    assert f"Suggested: {second}." in drawn


async def test_cube_decisions_open_with_their_figures(world):
    ann = world.ann
    summary = answer(await ann.slash("review", file=("m", MISSED_DOUBLE_AND_BAD_TAKE.encode())))
    [take] = [each for each in options(summary) if "took the double" in each.description]
    mistake = answer(await ann.choose(summary, take.value))
    assert read_position(mistake.content).doubled
    assert "Ben takes" in private(await ann.press("Replay", mistake))
    study = answer(await ann.press("Cube figures", mistake))
    equity, gap = re.search(
        r"Drop: \*\*-1.000\*\*\nTake: \*\*(.*)\*\* \((.*)\) ← played", study.content
    ).groups()
    assert float(gap) == pytest.approx(float(equity) + 1)
    assert float(gap) < -0.5
    assert "Double, drop: **+1.000** ← played" in private(await ann.press("Prev", study))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("beaver", "beavers to 4"),
        ("illegal-play-stood", "an illegal play, which stood"),
        ("plays-missing-in-one-game", "Game 2: Ada wins 1 point, by plays that I couldn't read"),
        ("unfinished-mid-game", "Unfinished, at 1–0 in a match to 5"),
        ("galaxy-single-money-game", "stakes limited to 16. **Game 1: Ada wins 2 points"),
    ],
)
@pytest.mark.usefixtures("quick_engine")
@pytest.mark.slow
async def test_every_page_of_an_imperfect_file_opens_and_its_notes_are_kept(world, name, said):
    ann, data = world.ann, (IMPORTS / f"{name}.mat").read_bytes()
    await ann.slash("review", file=("m.mat", data))
    page = answer(await ann.slash("review"))
    assert re.findall("⚠️ (.*)", page.content) == list(read_match(data).notes)
    page = answer(await ann.press("Moves", page))
    assert said in page.content
    page = answer(await ann.choose(page, 0))
    while "Next" in labels(page):
        page = answer(await ann.press("Next", page))
    page = answer(await ann.press("Replay", page))
    while "Prev" in labels(page):
        page = answer(await ann.press("Prev", page))
    assert "Turn 1 of" in page.content


@pytest.mark.usefixtures("quick_engine")
async def test_notes_that_do_not_fit_come_as_a_file(world):
    games = (f" Game 1\n a : {n} b : 0\n 1) 31: 8/5 6/4   52: 13/8 13/11\n" for n in range(1, 30))
    text = (
        f" 0 point match\n Game 1\n a : 0 b : 0\n 1) 31: 8/5 6/5\n  Wins 1 point\n{''.join(games)}"
    )
    page = answer(await world.ann.slash("review", file=("m.mat", text.encode())))
    assert "more notes in `notes.txt`" in page.content
    assert (await page.attachments[1].read()).count(b"not a legal play") == 29


@pytest.mark.usefixtures("quick_engine")
async def test_an_upload_is_in_its_uploaders_history_alone_and_is_the_latest_game(world):
    ann = world.ann
    await world.quick_win(ann, world.bob)
    summary = answer(await ann.slash("review", file=("x.txt", SAMPLE.encode("utf-16"))))
    assert "**Zoë Ann** **wins the match 3–2!**" in summary.content
    assert "Review of match 2" in private(await ann.slash("review"))
    assert await ann.suggestions("replay", "game", "zoë") == ["2"]
    history = answer(await ann.slash("history"))
    assert "`2` Upload: Zoë Ann vs Bob" in history.content
    assert "Upload" not in answer(await ann.press("Share", history)).content
    assert "Upload" not in private(await world.bob.slash("history", player=ann))
    assert "can't find" in private(await world.bob.slash("replay", game="2"))
    assert labels(answer(await ann.press("Share", summary))) == []


@pytest.mark.usefixtures("quick_engine")
async def test_history_from_another_players_game_goes_back_to_their_list(world):
    await reviewed(world, "8/7 6/3")
    page = answer(await world.bob.slash("history", player=world.ann))
    page = answer(await world.bob.choose(page, 1))
    for label in ("Review", "See mistakes", "Try again", "Answer", "Review", "Replay", "Moves"):
        page = answer(await world.bob.press(label, page))
    assert private(await world.bob.press("History", page)).startswith("**Ann**")


@pytest.mark.usefixtures("quick_engine")
async def test_a_shared_page_names_its_game_opens_for_readers_and_posts_once(world):
    mistake = answer(await world.ann.press("See mistakes", await reviewed(world, "8/7 6/3")))
    taps = [world.ann.tap(mistake, id_of(mistake, "Share")) for _ in range(2)]
    await world.env.settle()
    [shared] = [each for each in world.channel.history() if "Shared by" in each.content]
    assert "already" in private(taps[1])
    assert shared.content.startswith("Game 1: ⚪ **Ann** vs")
    opened = answer(await world.bob.press("Open", shared))
    assert opened.flags.ephemeral
    assert "Summary" in labels(opened)


async def test_a_bad_upload_gets_line_and_cause_and_a_large_one_is_not_downloaded(
    world, monkeypatch
):
    broken = ("m.mat", SAMPLE.replace("8/5* 6/5", "8/5* 7/6").replace("18/13", "17/12").encode())
    assert "Line 8: `31: 8/5* 7/6`" in private(await world.ann.slash("review", file=broken))
    monkeypatch.setattr("discord.Attachment.read", None)
    assert "over 5 MB" in private(await world.ann.slash("review", file=("m", b" " * 5_300_000)))


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_review_that_outlasts_its_token_is_still_delivered(world, dms_open):
    world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    if not dms_open:
        world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await world.ann.slash("review", file=UPLOAD)
    if dms_open:
        assert "**PR " in world.ann.dm.channel.last_message.content
    else:
        ready = world.channel.last_message
        assert "can't find" in private(await world.bob.press("Open review", ready))
        assert "**PR " in private(await world.ann.press("Open review", ready))


@pytest.mark.parametrize("away_for", [5, 1000])
async def test_a_restart_resumes_a_review_where_it_stopped(world, monkeypatch, away_for):
    judged, judge = [], judging.judge

    def judge_then_stop(*arguments):
        judged.append(arguments)
        if len(judged) == 6:
            world.services.reviews.stop()
        return judge(*arguments)

    monkeypatch.setattr(judging, "judge", judge_then_stop)
    asked = await world.ann.slash("review", file=UPLOAD)
    assert "goes on after that" in private(asked)
    [(saved,)] = await world.sql("SELECT total(json_array_length(verdicts)) FROM review_parts")
    await world.env.advance_time(away_for)
    judged[:] = [None] * 6
    await world.restart()
    await world.env.settle()
    assert 0 < saved < 9
    assert len(judged) - 6 == 9 - saved
    delivered = asked.response if away_for < 900 else world.ann.dm.channel.last_message
    assert "**PR " in delivered.content
    assert await world.sql("SELECT 1 FROM review_parts UNION SELECT 1 FROM review_requests") == []


def test_chart_marks_stay_on_their_line():
    marks = [(50 + n, str(n + 1)) for n in range(6)]
    chart = Chart("Level", [50.0] * 100, 0, 100, ("a", "b"), marks=marks)
    picture = Image.open(io.BytesIO(charts_png([chart])))
    red = [
        n // picture.width
        for n, (r, g, _) in enumerate(picture.get_flattened_data())
        if r > 200 > 2 * g
    ]
    assert 0 < max(red) - min(red) <= 46
