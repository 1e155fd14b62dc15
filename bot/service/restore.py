"""Putting a backup in the database's place, safely."""

import asyncio
import os
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.service.game.dice import SealedDice
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import Resealed
from bot.service.runtime.slow_lane import SlowLane
from bot.service.runtime.uptime import Uptime
from bot.service.tournament import turning_up
from bot.store import challenges, matches, tournaments, upkeep
from bot.store.database import Connection, Database, StorageError

# For when the lost database cannot say how far it got. Both are past what one process can start.
_IDS_SKIPPED = 1000
_IDS_SKIPPED_A_SECOND = 2


@dataclass(frozen=True, slots=True)
class Restored:
    """What a restore did."""

    resealed_games: int
    next_game_number: int
    old_database: Path | None


def restore(backup: Path, target: Path, aside: Path, now: int) -> Restored:
    """No bot may be running. Whatever is at `target` is moved to `aside`."""
    if upkeep.inspect(backup) == upkeep.EMPTY:
        raise StorageError(f"{backup} is empty, so it is not a backup. Nothing was changed.")
    if target.exists() and backup.samefile(target):
        raise StorageError(f"{backup} is the database itself. Name a backup.")
    last_ids = _last_ids_given(backup, target, now)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy = Path(folder, "restored.db")
        upkeep.back_up(backup, copy)
        resealed = asyncio.run(_make_safe(copy, last_ids, now))
        had_database = target.exists()
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.rename(f"{target}{suffix}", f"{aside}{suffix}")
        os.replace(copy, target)
    return Restored(resealed, last_ids["matches"] + 1, aside if had_database else None)


def _last_ids_given(backup: Path, target: Path, now: int) -> dict[str, int]:
    """Buttons that name later games and challenges are still posted, so those numbers are spent."""
    saved = upkeep.numbering(backup)
    current: dict[str, int] = {}
    with suppress(StorageError):  # it may be lost or damaged
        current = upkeep.numbering(target).last_ids
        if saved.newest_match and upkeep.holds_match(target, *saved.newest_match):
            return {table: max(last, current[table]) for table, last in saved.last_ids.items()}
    saved_at = saved.last_active_at or int(backup.stat().st_mtime)
    margin = _IDS_SKIPPED + _IDS_SKIPPED_A_SECOND * max(0, now - saved_at)
    return {
        table: max(last + margin, current.get(table, 0)) for table, last in saved.last_ids.items()
    }


async def _make_safe(path: Path, last_ids: dict[str, int], now: int) -> int:
    """Every live game gets a new seed: it may have gone on, or ended and shown the old one."""
    database, dice = await Database.open(path), SealedDice()
    try:
        with closing(SlowLane()) as lane:
            uptime = Uptime(database, lambda: now)
            repository = MatchRepository(database, lane, uptime, dice, lambda: now)

            def change(db: Connection) -> int:
                upkeep.skip_ids(db, last_ids)
                challenges.delete_all(db)
                live = matches.live_ids(db)
                for match_id in live:
                    repository.apply(db, match_id, Resealed(dice.new_seed()))
                for tournament in tournaments.running(db):
                    turning_up.restore(tournament)
                    tournaments.save(db, tournament, due_at=now)
                return len(live)

            return await database.write(change)
    finally:
        await database.close()
