import asyncio
import time

import pytest

from bot.play.autoplay import RACE_PAUSE
from bot.ui.delivery import interaction
from engine import legal_plays
from engine.match import Phase
from tests.harness.world import answer, controls, id_of, labels, moves, private

RACE = {8: 5, 7: 5, 6: 5}


@pytest.fixture
async def ann(world):
    """Ann against Bob, with 3-1 to play and 6-5 to come."""
    world.dice += [(3, 1), (6, 5)]
    await world.duel()
    return world.ann


async def played(person):
    return [step.hop for step in (await person.loaded()).match.game.steps]


async def test_undo_and_done_keep_their_places_and_the_next_roll_waits(world, ann):
    for label in ("8/5", "6/5", "Undo", "24/23", "Reset", "13/9"):
        await ann.press(label)
        board = await ann.board()
        last_row = [button.label for button in board.components[-1].children]
        assert last_row == ["Undo", "Done", "⬇️", "More"]
    assert labels(board) == last_row
    assert len((await ann.loaded()).match.rolls) == 1
    await ann.press("Done")
    board = await ann.board()
    assert "Ann rolled 3-1: `12/16`" in board.content  # in the numbers that Bob sees
    assert "**Bob** to play **6-5**" in board.content
    assert "Light rolled 3-1: 12/16" in board.attachments[0].description


async def test_ten_plays_or_fewer_are_whole_buttons_in_one_colour(world, ann):
    await ann.slash("move", play="8-5 6-5")
    await ann.slash("done")
    board, game = await ann.board(), (await ann.loaded()).match.game
    assert sorted(moves(board)) == sorted(map(str, legal_plays(game.start, game.dice)))
    assert len({each.style for each in controls(board) if each.label in moves(board)}) == 1


async def test_more_steps_than_fit_are_on_a_second_page(world, ann):
    world.dice.clear()
    world.dice.append((2, 1))
    await world.start_from(ann, dict.fromkeys(range(8, 23), 1), {24: 15})
    first = moves(await ann.board())
    assert "not your turn" in private(await world.bob.press("More moves"))
    await ann.press("More moves")
    assert len(set(first + moves(await ann.board()))) == 30
    await ann.press("8/6")
    assert await played(ann) == [(8, 6)]


async def test_spectators_and_presses_out_of_turn_change_nothing(world, ann):
    before = await ann.board()
    assert "not your game" in private(await world.cat.press("8/5", before))
    assert "not your turn" in private(await world.bob.press("8/5", before))
    assert "no game in this channel" in private(await world.cat.slash("done"))
    assert "still have a 3" in private(await ann.slash("done"))
    assert "blocked" in private(await ann.slash("move", play="13/12"))
    assert "can't read" in private(await ann.slash("move", play="@everyone"))
    assert (await ann.board()).edited_at == before.edited_at


async def test_a_doubled_press_applies_once_and_a_quick_different_one_applies(world, ann):
    board = await ann.board()
    for label in ("6/5", "6/5", "8/5", "6/5", "24/21"):
        ann.tap(board, id_of(board, label))
    await world.env.settle()
    assert await played(ann) == [(6, 5), (8, 5)]
    board = await ann.board()
    assert "Done" in labels(board)
    for label in ("Done", "Done", "Undo"):
        ann.tap(board, id_of(board, label))
    await world.env.settle()
    assert (await ann.loaded()).record.turns == 1


async def test_a_slow_board_is_not_overtaken_so_boards_arrive_in_order(world, ann, monkeypatch):
    board, send = await ann.board(), interaction.answer_with_edit

    async def slow_at_first(pressed, screen):
        if "`8/5`" in screen.text:
            await asyncio.to_thread(time.sleep, 0.5)
        await send(pressed, screen)

    monkeypatch.setattr(interaction, "answer_with_edit", slow_at_first)
    for label in ("8/5", "6/5"):
        ann.tap(board, id_of(board, label))
    await world.env.settle()
    assert "`8/5 6/5`" in (await ann.board()).content


async def test_a_stale_press_redraws_and_does_not_cross_an_undo(world, ann):
    board = await ann.board()
    await ann.press("8/5")
    await ann.press("Undo")
    result = await ann.forge(board, id_of(board, "6/5"))
    assert await played(ann) == []
    assert answer(result).id == board.id


async def test_forged_ids_give_no_access(world, ann):
    await world.cat.slash("help")
    board = await ann.board()
    for forged in (
        "move:1:1:8-5",
        "resign:1:1:1:0:0",
        "claim:1",
        "hint:1",
        "race:1:1",
        "review:1:0",
    ):
        assert private(await world.cat.forge(board, f"1:{forged}"))
    for junk in ("", "2:done:1:1", "1:move:1:1:x", "1:done:x:y", f"1:done:{9**30}:1", "1:share"):
        assert "don't know that button" in private(await ann.forge(board, junk))
    assert "not possible" in private(await ann.forge(board, "1:move:1:1:24-1"))
    assert (await ann.loaded()).match.version == 1


async def test_board_posts_again_and_an_old_board_that_stays_heals_itself(world, ann):
    old = await ann.board()
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    new = answer(await ann.slash("board"))
    assert world.channel.last_message.id == new.id
    await ann.press("8/5", old)
    assert (await ann.board()).id == old.id
    assert new.id not in [message.id for message in world.channel.history()]


async def test_autocomplete_follows_what_is_typed(world, ann):
    assert "8/5" in await ann.suggestions("move", "play")
    assert "8/5 6/5" in await ann.suggestions("move", "play", "8-5 6")
    assert (await ann.suggestions("move", "play", "24 to 20"))[0] == "24/20"
    assert await world.bob.suggestions("move", "play") == []


async def test_resign_asks_first(world, ann):
    question = answer(await ann.slash("resign"))
    assert "Nothing was changed" in private(await ann.press("Keep playing", question))
    assert not (await ann.loaded()).match.result
    await world.turn_each(1)
    await world.resign(ann)
    assert "**Bob** **wins!** Ann resigned." in (await ann.board()).content


async def test_the_message_lists_every_turn_since_the_player_last_acted(world):
    ann = world.ann
    await ann.slash("play")
    world.dice += [(6, 6), (2, 1), (6, 6), (2, 1), (5, 4), (2, 1), (5, 4)]
    await world.start_from(ann, {25: 1, 13: 14}, {20: 9, 6: 6})
    content = (await ann.board()).content
    assert content.count("Ann rolled 6-6: no move") == 2
    assert content.count("Computer rolled 2-1") >= 2


@pytest.mark.parametrize("text_board", [False, True])
@pytest.mark.parametrize("misses", [17, 40])
async def test_a_long_wait_on_the_bar_is_told_as_far_as_a_message_holds(world, misses, text_board):
    ann = world.ann
    await ann.slash("settings", text_board=text_board)
    await ann.slash("play", level="easy")
    world.dice += [(6, 6)] * 2 * misses + [(5, 4)]
    await world.start_from(ann, {25: 1, 6: 14}, {25: 1, 6: 14})
    content = (await ann.board()).content
    assert "to play **5-4**" in content
    assert content.endswith("pips.") == text_board
    assert ("don't fit" in content) == (misses == 40)
    assert content.count("Ann rolled 6-6: no move") >= 17


async def test_rolling_and_forced_moves_by_hand_and_skipping_done(world, ann):
    await world.bob.slash("settings", roll_by_hand=True, forced_by_hand=True)
    await ann.slash("settings", skip_done=True)
    await ann.press("13/9")
    assert moves(await ann.board()) == ["Roll"]
    assert "Roll the dice first" in private(await world.bob.slash("move", play="24/13"))
    await world.start_from(ann, {13: 15}, {13: 1}, seat=1)
    await world.bob.slash("roll")
    assert moves(await ann.board()) == ["13/2"]


async def test_the_movers_settings_draw_the_board(world, ann):
    async def picture():
        return await answer(await ann.slash("board")).attachments[0].read()

    usual = await picture()
    panel = answer(await world.bob.slash("settings"))
    await world.bob.choose(panel, "contrast")
    await world.bob.press("Text board: off", panel)
    assert await picture() == usual
    await ann.slash("settings", home="left")
    assert await picture() != usual
    await ann.press("13/9")
    await ann.press("Done")
    board = await ann.board()
    assert "Dark, moving from 24 to 1: 2 on 24, 5 on 13, 3 on 8, 5 on 6. 167 pips." in board.content


async def test_a_race_against_the_computer_is_played_out_and_can_be_stopped(world):
    ann = world.ann
    await ann.slash("play", level="hard")
    assert "not a race yet" in private(await ann.slash("race"))
    world.dice.append((2, 1))
    await world.start_from(ann, RACE, RACE)
    await ann.press("Play out race")
    await world.env.advance_time(RACE_PAUSE + 0.1)
    await ann.press("Stop race")
    turns = (await ann.loaded()).record.turns
    await world.env.advance_time(10)
    assert (await ann.loaded()).record.turns == turns
    await ann.slash("race")
    await world.restart()
    await world.env.advance_time(40)
    assert "wins!" in (await ann.board()).content


async def test_between_people_each_chooses_whether_their_race_is_played_out(world, ann):
    await world.start_from(ann, RACE, RACE)
    await ann.press("Play out race")
    assert (await ann.loaded()).match.actor == 1
    assert "your opponent" in private(await world.bob.press("Stop race"))
    await world.bob.press("Play out race")
    await world.env.advance_time(60)
    assert (await ann.loaded()).match.result


async def test_the_cube_by_button_and_by_command(world):
    ann, bob = world.ann, world.bob
    world.dice += [(3, 1), (6, 5), (4, 2)]
    await world.duel(points=5)
    await ann.press("13/9")
    await ann.press("Done")
    assert moves(await ann.board()) == ["Roll", "Double"]
    await bob.press("Double")
    assert "take and play for 2, or drop and lose 1 point" in (await ann.board()).content
    await ann.slash("match", action="take")
    assert (await ann.loaded()).match.phase is Phase.MOVE  # Bob can't double now, so it rolls
    await bob.press("24/13")
    await bob.press("Done")
    await ann.slash("match", action="double")
    await bob.press("Drop")
    board = await ann.board()
    assert "2–0, first to 5" in board.content
    assert "Game 1: Ann wins 2 points" in board.content


async def test_resigning_one_game_of_a_match(world):
    await world.duel(points=5)
    await world.resign(world.ann, "Single (1)")
    assert "offers to resign a single game" in (await world.ann.board()).content
    await world.bob.press("Play on")
    await world.resign(world.ann, "Gammon (2)")
    await world.bob.press("Accept")
    assert (await world.ann.loaded()).match.score == (0, 2)

    await world.cat.slash("play", points=5)
    world.dice.append((2, 1))
    await world.start_from(world.cat, {13: 15}, {2: 3, 1: 3})
    await world.resign(world.cat, "Single (1)")
    assert "resignation was refused" in (await world.cat.board()).content


async def test_a_resign_button_does_not_outlive_the_cube_value_on_its_label(world):
    world.dice.append((3, 1))
    await world.duel(points=7)
    question = answer(await world.ann.slash("resign"))
    for person, label in ((world.ann, "13/9"), (world.ann, "Done"), (world.bob, "Double")):
        await person.press(label)
    await world.ann.press("Take")
    assert "Ann rolled 3-1" in (await world.ann.board()).content
    asked_again = answer(await world.ann.press("Backgammon (3)", question))
    assert "nothing was done" in asked_again.content
    assert "Backgammon (6)" in labels(asked_again)


async def test_on_one_screen_a_double_tap_starts_only_one_race(world):
    await world.ann.slash("hotseat")
    world.dice += [(2, 1)] * 3
    await world.start_from(world.ann, RACE, RACE)
    board = await world.ann.board()
    for _ in range(2):
        world.ann.tap(board, id_of(board, "Play out race"))
    await world.env.settle()
    assert (await world.ann.loaded()).match.game.racing == {0}


async def test_the_buttons_are_the_same_with_no_evaluator_at_all(world, monkeypatch):
    world.dice += [(3, 1), (3, 1)]
    await world.cat.slash("play", level="hard")
    monkeypatch.setattr("engine.ai.evaluator.Evaluator._ask", None)
    await world.duel()
    assert moves(await world.ann.board()) == moves(await world.cat.board())
    assert moves(await world.ann.board())[:4] == ["24/23", "24/21", "24/20", "13/10"]
