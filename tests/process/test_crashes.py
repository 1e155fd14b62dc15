import asyncio
import re
import time
from random import Random

from tests.harness.crashes import Ordeal
from tests.harness.process import buttons, hosted, result, until


async def test_games_survive_kill_9_and_play_on_to_their_ends(tmp_path):
    async with hosted(tmp_path, forked=True, latency=(0.001, 0.01)) as bot:
        tally = await Ordeal(bot, games=3, seed=1).run(kills=6)
        assert tally["games"] >= 3
        assert tally["interactions cut off"] > 0
        assert "Traceback" not in bot.log
        assert not bot.fake.strict.breaches


async def test_a_friends_dm_survives_a_kill_in_mid_turn_and_its_live_clock_loses_nothing(tmp_path):
    async with hosted(tmp_path, forked=True) as bot:
        bot.flags.append("--fixed-dice")
        seat, random = bot.friends_dm(), Random(1)
        await bot.start()
        await seat.begin(clock="live")

        def runs_out_at():
            return int(re.search(r"runs out <t:(\d+):R>", seat.board.content)[1])

        await result(seat.press(buttons(seat.board)["8/5"]))
        before, killed_at = runs_out_at(), time.time()
        bot.kill()
        await asyncio.sleep(6)
        await bot.start()
        down_for = time.time() - killed_at
        await until(lambda: runs_out_at() >= before + down_for - 2)  # redrawn by the stored token
        assert "`8/5`" in seat.board.content
        while seat.is_live:
            await result(seat.press(seat.choice(random)))
        assert "wins!" in seat.board.content
        assert "ran out" not in seat.board.content
        assert not bot.fake.places.refused
        assert not bot.fake.strict.breaches
        assert "Traceback" not in bot.log
