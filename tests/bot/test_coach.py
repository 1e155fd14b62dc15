import pytest

from engine.position import OPENING
from tests.harness.samples import SAMPLE, START
from tests.harness.world import answer, labels, private


@pytest.fixture
async def ann(world):
    """Against the computer, with 3-1 to play."""
    world.dice.append((3, 1))
    await world.ann.slash("play", level="easy")
    return world.ann


async def test_a_hint_gives_three_plays_with_reasons_and_marks_the_game(world, ann):
    board = await ann.board()
    result = await ann.press("Hint")
    assert "**1.** `8/5 6/5` wins **55." in private(result)
    assert "Makes your 5 point" in private(result)
    assert "Suggested: 8/5 6/5" in answer(result).attachments[0].description
    third = answer(await ann.press("Show 3", answer(result)))
    assert "Suggested: 8/5 6/5" not in third.attachments[0].description
    await ann.press("13/9", board)  # a hint does not make the buttons stale
    await ann.press("Done")
    assert "earlier turn" in private(await ann.press("Show 2", third))
    await world.resign(ann)
    assert "with hints" in private(await ann.slash("history"))


async def test_the_tutor_warns_once_on_a_large_mistake_and_not_on_a_good_play(world, ann):
    await ann.slash("settings", tutor=True)
    await ann.slash("move", play="8/7 6/3")
    await ann.press("Done")
    assert "Tutor" in (await ann.board()).content
    assert "Makes your 5 point, which blocks" in (await ann.board()).content
    await ann.slash("undo", whole_turn=True)
    await ann.slash("move", play="8/5 6/5")
    await ann.press("Done")
    assert "Computer rolled" in (await ann.board()).content


async def test_a_warned_play_can_be_kept(world, ann):
    await ann.slash("settings", tutor=True, skip_done=True)
    await ann.slash("move", play="8/7 6/3")
    await ann.press("Done")
    assert str((await ann.loaded()).match.game.log[0].play) == "8/7 6/3"


async def test_hints_cover_the_cube(world):
    ann = world.ann
    await ann.slash("play", points=5, level="hard")
    await world.start_from(ann, {3: 4}, {6: 9})
    assert "**Double.** Doubled now, the other side should drop" in private(await ann.slash("hint"))
    await world.start_from(ann, {6: 9}, {3: 4}, seat=1)
    assert "Computer doubles to 2" in (await ann.board()).content
    assert "**Drop.**" in private(await ann.slash("hint"))


async def test_no_help_in_a_live_game_between_two_accounts(world):
    ann, cat = world.ann, world.cat
    world.dice += [(3, 4), (3, 1)]
    await world.duel()
    assert "Hint" not in labels(await ann.board())
    assert "no hints" in private(await world.bob.slash("hint"))
    assert "**1.**" in private(await cat.slash("position", id=OPENING.id, dice="43", best=True))
    await world.bob.slash("move", play="24/20 13/10")
    await world.bob.slash("done")
    current = (await ann.loaded()).match.game.start
    for position in (current, current.flipped()):
        drawn = answer(await ann.dm.slash("position", id=position.id, dice="3-1"))
        assert "your live game" in private(await ann.dm.press("Best plays", drawn))
        analysis = answer(await cat.slash("position", id=position.id, dice="3-1", best=True))
        assert "**1.**" in analysis.content  # it can't help Cat, unless it is passed on
        assert "this channel's live game" in private(await cat.press("Share", analysis))
    upload = ("m.mat", SAMPLE.encode())
    assert "position now on the board" in private(await ann.slash("review", file=upload))
    await world.resign(ann)
    assert "**1.**" in private(await ann.dm.press("Best plays", drawn))


async def test_a_pasted_position_is_drawn_and_analysed_on_request(world):
    drawn = answer(await world.ann.slash("position", id=f"look: XGID={START}"))
    assert "2 on 24, 5 on 13" in drawn.attachments[0].description
    assert "**1.** `24/" in private(await world.ann.press("Best plays", drawn))
    impossible = START.replace("E-C", "E-F")
    assert "18 checkers" in private(await world.ann.slash("position", id=impossible))
    cube = await world.ann.slash(
        "position", id=START.replace("63:0:0:0:1", "00:1:2:0:7"), best=True
    )
    assert "at 1–2 in a match to 7" in private(cube)
    assert "Don't double." in private(cube)


async def test_a_review_shows_progress_runs_once_and_pictures_the_mistakes(world, ann):
    await ann.slash("move", play="8/7 6/3")
    await ann.press("Done")
    await world.resign(ann)
    summary = answer(await ann.press("Review"))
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
    assert not answer(await ann.press("Share", mistake)).flags.ephemeral


async def test_a_mistakes_picture_says_when_a_shared_move_is_already_made(world, ann):
    await ann.slash("move", play="8/5 24/23")
    await ann.press("Done")
    await world.resign(ann)
    mistake = answer(await ann.press("See mistakes", answer(await ann.press("Review"))))
    assert "already moved" in mistake.content
    assert "Played: 24/23. Suggested: 6/5." in mistake.attachments[0].description


async def test_an_uploaded_match_gets_the_same_review_and_replay_for_its_uploader_alone(world):
    summary = answer(await world.ann.slash("review", file=("x.txt", SAMPLE.encode("utf-16"))))
    assert "**Zoë Ann** **wins the match 3–2!**" in summary.content
    page = summary
    while {"See mistakes", "Next mistake"} & set(labels(page)):
        page = answer(await world.ann.press(labels(page)[-4], page))
        assert page.attachments
    assert "Turn 1 of" in private(await world.ann.slash("replay"))
    assert await world.ann.suggestions("replay", "game", "zoë") == ["1"]
    assert "can't find" in private(await world.bob.slash("replay", game="1"))
    assert "No games" in private(await world.ann.slash("history"))


async def test_a_bad_upload_gets_line_and_cause_and_a_large_one_is_not_downloaded(
    world, monkeypatch
):
    broken = ("m.mat", SAMPLE.replace("6/5 ", "6/4 ").encode())
    assert "Line 8: `31: 8/5* 6/4`" in private(await world.ann.slash("review", file=broken))
    monkeypatch.setattr("discord.Attachment.read", None)
    assert "over 1 MB" in private(await world.ann.slash("review", file=("m", b" " * 1_100_000)))


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_review_that_outlasts_its_token_is_still_delivered(world, dms_open):
    world.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    if not dms_open:
        world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await world.ann.slash("review", file=("m.mat", SAMPLE.encode()))
    if dms_open:
        assert "error rate" in world.ann.dm.channel.last_message.content
    else:
        ready = world.channel.last_message
        assert "can't find" in private(await world.bob.press("Open review", ready))
        assert "error rate" in private(await world.ann.press("Open review", ready))
