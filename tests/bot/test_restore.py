"""`bearoff restore`, with games that went on after the backup."""

import asyncio
import re
from unittest.mock import patch

import pytest

from bot.cli import main
from engine import dice
from tests.harness.world import answer, id_of, moves, private


async def bearoff(*arguments):
    return await asyncio.to_thread(main, list(map(str, arguments)))


@pytest.fixture
async def later_board(world, tmp_path):
    """Game 1 is live in the backup. It then ends, and game 2 begins."""
    await world.duel()
    assert await bearoff("backup", "copy.db") == 0
    await world.resign(world.ann)
    await world.duel(world.cat, world.bob)
    return await world.cat.board()


async def restore(world, damage=lambda: None):
    await world.env.bot.close()
    damage()
    with patch(
        "bot.cli.restore.time", time=lambda: world.now
    ):  # simcord's clock is not the machine's
        assert await bearoff("restore", "copy.db") == 0
    await world.restart()


@pytest.mark.slow
async def test_a_revived_game_gets_a_new_seed_and_both_can_be_checked(world, later_board, random):
    public_seed = re.search(r'fromhex\("(\w+)"', private(await world.ann.slash("dice")))[1]
    await restore(world)
    await world.env.advance_time(40)
    assert any("restored from a backup" in each.content for each in world.channel.history())
    assert public_seed not in private(await world.ann.slash("dice"))
    loaded = await world.play_by_buttons([world.ann, world.bob], random)
    shown = answer(await world.ann.slash("dice"))
    seed = re.search(r'fromhex\("(\w+)"', shown.content)[1]
    assert seed != public_seed
    assert public_seed.encode() in await shown.attachments[0].read()
    _opening, *later = loaded.match.rolls
    for number, _, rolled in later:
        assert rolled == dice.roll(bytes.fromhex(seed), loaded.record.announcement_id, number)


async def test_a_press_before_the_new_seal_only_brings_it(world, later_board):
    await restore(world)
    board = next(each for each in world.channel.history() if "Rematch" in moves(each))
    await world.ann.forge(board, "1:done:1:1")
    assert (await world.ann.loaded()).match.version == 1
    assert "to play" in (await world.ann.board()).content


@pytest.mark.parametrize("lost", [False, True])
async def test_numbers_of_later_games_are_not_given_again(world, later_board, tmp_path, lost):
    database = tmp_path / "bearoff.db"
    await restore(world, lambda: lost and database.write_text("damaged " * 500))
    await world.cat.slash("hotseat")
    number = await world.cat.game_id()
    assert number > 1000 if lost else number == 3
    stale = await world.cat.forge(later_board, id_of(later_board, moves(later_board)[0]))
    assert "can't find" in private(stale)
    assert len(list(tmp_path.glob("bearoff.db.*.replaced"))) == 1


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"x" * 999, "not a database")])
async def test_a_bad_backup_changes_nothing(world, later_board, tmp_path, capsys, content, cause):
    (tmp_path / "bad.db").write_bytes(content)
    assert await bearoff("restore", "bad.db") == 1
    assert cause in capsys.readouterr().err
    assert await world.sql("SELECT count(*) FROM matches") == [(2,)]
