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
    assert (
        "**A better play:** `8/5 6/5`. Makes your 5 point, which blocks"
        in (await ann.board()).content
    )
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
    assert "**Double.** They should drop" in private(await ann.slash("hint"))
    await world.start_from(ann, {6: 9}, {3: 4}, seat=1)
    assert "Computer doubles to 2" in (await ann.board()).content
    assert "**Drop.**" in private(await ann.slash("hint"))


@pytest.mark.slow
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
    assert "It is 1–2 in a match to 7" in private(cube)
    assert "Don't double." in private(cube)


async def test_a_pasted_double_is_a_take_or_drop_and_not_a_roll(world):
    pasted = "XGID=-A----------------------a-:0:0:1:D:1:3:0:7:10"
    shown = answer(await world.ann.slash("position", id=pasted))
    assert "**Light** is doubled to **2**. It is 3–1 in a match to 7" in shown.content
    assert "Cube 2, on offer" in shown.attachments[0].description
    assert "**Drop.**" in private(await world.ann.press("Take or drop?", shown))
    assert "double to answer" in private(await world.ann.slash("position", id=pasted, dice="63"))


async def test_an_ogid_says_who_was_taken_to_be_on_roll_and_can_be_swapped(world):
    shown = answer(await world.ann.slash("position", id="jjq:12q:N0N:21:W", best=True))
    assert "I took the id's **Black** to be on roll" in shown.content
    swapped = answer(await world.ann.press("Swap sides", shown))
    assert "I took the id's **White** to be on roll" in swapped.content
    assert "Light, moving from 24 to 1: 2 on 6" in swapped.attachments[0].description


async def test_a_hint_gives_the_xgid(world, ann):
    assert f"`XGID={START.replace(':63:', ':31:')}`" in private(await ann.slash("hint"))
