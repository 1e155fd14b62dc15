import pytest

from tests.harness.process import hosted


@pytest.fixture
async def bot(tmp_path):
    async with hosted(tmp_path, forked=True) as bot:
        bot.flags.append("--fixed-dice")
        yield bot
        assert not bot.fake.strict.breaches
