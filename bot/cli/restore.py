"""`bearoff restore FILE`."""

import time
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.hosting import beside, sole_use_of
from bot.cli.terminal import printable
from bot.config import Config
from bot.service import restore as restoring
from bot.store import upkeep
from bot.store.database import StorageError


def restore(config: Config, backup: Path) -> int:
    target = config.database.resolve()
    aside = beside(target, f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.replaced")
    with sole_use_of(target):
        try:
            done = restoring.restore(backup, target, aside, int(time.time()))
        except OSError as error:
            raise StorageError(f"Could not restore {backup}: {error}.") from error
    print(printable(f"Restored {target}: {upkeep.inspect(target)}."))
    print(f"Live games given a new seed, to be announced at the next start: {done.resealed_games}.")
    print(f"The next game is number {done.next_game_number}.")
    if done.old_database:
        print(printable(f"The old database is kept as {done.old_database}."))
    return 0
