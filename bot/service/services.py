"""All the use cases, over one database and two engine workers."""

from pathlib import Path

from bot.service.accounts import Accounts
from bot.service.archive import Archive
from bot.service.challenges import Challenges
from bot.service.coach import Coach
from bot.service.deadlines import Deadlines
from bot.service.engines import Engine
from bot.service.games import Games
from bot.service.ledger import Ledger
from bot.service.limits import Clock, Throttle
from bot.store.database import Database


class Services:
    def __init__(self, database: Database, now: Clock, engine: str) -> None:
        self.database = database
        self.now = now
        # Presses come before the computer's moves, and those before analysis.
        self.opponent = Engine(engine, niceness=3, timeout=10)
        self.analyst = Engine(engine, niceness=15, timeout=60)
        self.ledger = Ledger(database, now)
        self.games = Games(self.ledger)
        self.challenges = Challenges(self.ledger)
        self.deadlines = Deadlines(self.ledger, self.games)
        self.archive = Archive(self.ledger)
        self.accounts = Accounts(self.ledger, self.games)
        self.coach = Coach(self.ledger, self.analyst)
        self.throttle = Throttle(now)

    @classmethod
    async def open(cls, path: Path, now: Clock, engine: str) -> "Services":
        return cls(await Database.open(path), now, engine)

    async def close(self) -> None:
        self.opponent.close()
        self.analyst.close()
        await self.database.close()
