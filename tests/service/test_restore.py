"""What a restore does not bring back."""

import asyncio

import pytest

from bot.service.game.challenges import ChallengeGone
from bot.service.restore import restore
from bot.store import upkeep
from bot.store.records import Terms
from tests.harness.services import ANN, BOB, CHANNEL, START, opened_core


async def test_a_challenge_that_was_declined_after_the_backup_cannot_be_accepted(tmp_path):
    database, backup = tmp_path / "bearoff.db", tmp_path / "backup.db"
    async with opened_core(database) as core:
        challenges = core.services.challenges
        challenge_id = (await challenges.issue(CHANNEL, ANN, BOB, Terms())).challenge.id
        upkeep.back_up(database, backup)
        await challenges.close(challenge_id, BOB.user_id)
    await asyncio.to_thread(restore, backup, database, tmp_path / "replaced.db", START)
    async with opened_core(database) as core:
        with pytest.raises(ChallengeGone):
            await core.services.challenges.accept(challenge_id, BOB, CHANNEL)
