from tests.harness.crashes import Ordeal
from tests.harness.process import hosted


async def test_games_survive_kill_9_and_play_on_to_their_ends(tmp_path):
    async with hosted(tmp_path, latency=(0.001, 0.01)) as bot:
        tally = await Ordeal(bot, games=3, seed=1).run(kills=6)
        assert tally["games"] >= 3
        assert tally["interactions cut off"] > 0
        assert "Traceback" not in bot.log
        assert not bot.fake.strict.breaches
