"""All the use cases, built over one database and two engine pools."""

from bot.durations import TimeSource
from bot.service.accounts import Accounts
from bot.service.game.challenges import Challenges
from bot.service.game.dice import SealedDice
from bot.service.game.games import Games
from bot.service.game.match_repository import MatchRepository
from bot.service.history import PastGames
from bot.service.languages import Languages
from bot.service.learning.coach import Coach
from bot.service.learning.daily_puzzles import DailyPuzzles
from bot.service.learning.notebook import Notebook
from bot.service.learning.polls import Polls
from bot.service.learning.practice import Practice
from bot.service.review.batches import Batches
from bot.service.review.idle import IdleReviews
from bot.service.review.judging import Judges
from bot.service.review.reviews import Reviews
from bot.service.review.uploads import Uploads
from bot.service.runtime.due import DueWork
from bot.service.runtime.engines import EnginePool
from bot.service.runtime.slow_lane import SlowLane
from bot.service.runtime.uptime import Uptime
from bot.service.servers import Servers
from bot.service.tournament.corrections import Corrections
from bot.service.tournament.organising import Organising
from bot.service.tournament.staging import Staging
from bot.service.tournament.tournaments import Tournaments
from bot.store.database import Database


class Services:
    """What commands, the runner and the scheduler call on."""

    def __init__(
        self,
        database: Database,
        *,
        opponent: EnginePool,
        analyst: EnginePool,
        slow_lane: SlowLane,
        dice: SealedDice,
        now: TimeSource,
    ) -> None:
        self.database = database
        self.now = now
        self.opponent = opponent
        self.slow_lane = slow_lane
        self.uptime = Uptime(database, now)
        self.matches = MatchRepository(database, slow_lane, self.uptime, dice, now)
        self.games = Games(database, self.matches, now)
        self.challenges = Challenges(database, self.games, now)
        self.due_work = DueWork(database, self.uptime, now)
        self.history = PastGames(database, now)
        self.servers = Servers(database, now)
        self.tournaments = Tournaments(database, self.matches, now)
        self.organising = Organising(database, self.tournaments, self.matches, now)
        self.staging = Staging(database, self.tournaments, self.matches, self.games, now)
        self.corrections = Corrections(database, self.matches, now)
        self.accounts = Accounts(database, self.matches, self.tournaments, now)
        self.languages = Languages(self.accounts, self.servers)
        self.coach = Coach(database, self.matches, analyst)
        self.polls = Polls(database, self.coach, now)
        self.uploads = Uploads(database, slow_lane, now)
        self.reviews = Reviews(database, Judges(analyst, lender=opponent), slow_lane)
        self.batches = Batches(database, self.reviews, slow_lane, now)
        self.notebook = Notebook(database, self.matches, self.reviews, now)
        self.idle_reviews = IdleReviews(database, self.matches, self.reviews, self.notebook, now)
        self.practice = Practice(
            database, self.matches, self.reviews, self.notebook, self.coach, analyst, now
        )
        self.daily_puzzles = DailyPuzzles(database, now)
