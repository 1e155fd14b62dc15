"""Correcting a decided match, with all that follows from it. The organiser sees that first."""

import zlib
from dataclasses import dataclass

from bot.durations import TimeSource
from bot.service.errors import OutcomeChanged
from bot.service.game.changes import Overruled
from bot.service.game.match_repository import MatchRepository
from bot.service.tournament import amendments, rights
from bot.service.tournament.rights import Official
from bot.service.tournament.tournaments import load, save
from bot.store import matches
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord
from bot.store.tournament_records import Pairing, Tournament
from engine.errors import Refused
from engine.text import text


@dataclass(frozen=True, slots=True)
class Correction:
    """A tournament before and after one result is changed."""

    before: Tournament
    after: Tournament
    number: int  # of the pairing
    match: MatchRecord | None  # as it stood, if it was played on our board

    @property
    def redrawn(self) -> list[tuple[Pairing, Pairing]]:
        """Other matches that get other players, as they were and as they will be."""
        pairs = zip(self.before.pairings, self.after.pairings, strict=False)
        return [(old, new) for old, new in pairs if old.fixture.sides != new.fixture.sides]

    @property
    def digest(self) -> int:
        """Of what it does, so that a confirmation does only what its question said."""
        effects = (
            self.before.pairings[self.number].fixture,
            [new.fixture.sides for _, new in self.redrawn],
            self.after.champion,
            self.match and self.match.rating_weight,
        )
        return zlib.crc32(repr(effects).encode())


class Corrections:
    """Works a correction out, and makes it in one transaction."""

    def __init__(self, database: Database, repository: MatchRepository, now: TimeSource) -> None:
        self._database = database
        self._repository = repository
        self._now = now

    async def preview(
        self, tournament_id: int, official: Official, number: int, winner: int
    ) -> Correction:
        return await self._database.read(_worked_out, tournament_id, official, number, winner)

    async def make(
        self, tournament_id: int, official: Official, number: int, winner: int, digest: int
    ) -> Correction:
        def make(db: Connection) -> Correction:
            correction = _worked_out(db, tournament_id, official, number, winner)
            if correction.digest != digest:
                raise OutcomeChanged
            save(db, correction.after, self._now())
            if correction.match:
                seat = correction.after.pairings[number].fixture.players.index(winner)
                self._repository.apply(db, correction.match.id, Overruled(seat))
            return correction

        return await self._database.write(make)


def _worked_out(
    db: Connection, tournament_id: int, official: Official, number: int, winner: int
) -> Correction:
    before = load(db, tournament_id)
    if not 0 <= number < len(before.pairings):
        raise Refused(text("That match has no result to correct."))
    after = load(db, tournament_id)
    pairing = after.pairings[number]
    rights.check_may_correct(after, official, pairing)
    amendments.correct(after, pairing, winner, official.user_id)
    played = matches.get(db, [pairing.match_id]) if pairing.match_id else []
    return Correction(before, after, number, next(iter(played), None))
