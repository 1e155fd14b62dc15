"""All the use cases, built over one database and two engine pools."""

from collections.abc import Callable

from bot.service.accounts import Accounts
from bot.service.archive import Archive
from bot.service.challenges import Challenges
from bot.service.coach import Coach
from bot.service.deadlines import Deadlines
from bot.service.dice import SealedDice
from bot.service.durations import Clock
from bot.service.engines import EnginePool
from bot.service.games import Games
from bot.service.judging import Judges
from bot.service.match_repository import MatchRepository
from bot.service.practice import Practice
from bot.service.questions import Questions
from bot.service.reviews import Reviews
from bot.service.servers import Servers
from bot.service.slow_lane import SlowLane
from bot.service.tournaments import Tournaments
from bot.service.uploads import Uploads
from bot.service.uptime import Uptime
from bot.store.database import Database


class Services:
    """What commands, the runner and the scheduler call on.

    `on_deadline` is told of each deadline that a commit has set.
    """

    def __init__(
        self,
        database: Database,
        *,
        opponent: EnginePool,
        analyst: EnginePool,
        slow_lane: SlowLane,
        dice: SealedDice,
        now: Clock,
        on_deadline: Callable[[int], None],
    ) -> None:
        self.database = database
        self.now = now
        self.opponent = opponent
        self.slow_lane = slow_lane
        self.uptime = Uptime(database, now, on_deadline)
        self.matches = MatchRepository(database, slow_lane, self.uptime, dice, now, on_deadline)
        self.games = Games(database, self.matches, now)
        self.challenges = Challenges(database, self.games, now, on_deadline)
        self.deadlines = Deadlines(database, self.uptime, now)
        self.archive = Archive(database, self.matches, now)
        self.servers = Servers(database, now, on_deadline)
        self.tournaments = Tournaments(database, self.matches, self.games, now, on_deadline)
        self.accounts = Accounts(database, self.matches, self.tournaments, now, on_deadline)
        self.coach = Coach(database, self.matches, analyst)
        self.questions = Questions(database, self.coach, now, on_deadline)
        self.uploads = Uploads(database, slow_lane, now)
        self.reviews = Reviews(database, Judges(analyst, lender=opponent), slow_lane)
        self.practice = Practice(database, self.matches, self.reviews, self.coach, analyst, now)
