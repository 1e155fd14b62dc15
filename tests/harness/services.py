"""The services with no Discord: a real database, scripted dice, and a clock that tests move."""

from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import partial

from bot.service.game import changes
from bot.service.game.message_changes import Announced, BoardPosted
from bot.service.runtime.engines import EnginePool
from bot.service.runtime.slow_lane import SlowLane
from bot.service.services import Services
from bot.service.tournament.rights import Official
from bot.store.database import Database, rows
from bot.store.records import Place, Player, Terms
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import Tournament
from engine.referee import Referee
from engine.tournament.fixtures import Format
from tests.harness.dice import ScriptedDice

ANN, BOB, CAT, DAN = Player(11, "Ann"), Player(12, "Bob"), Player(13, "Cat"), Player(14, "Dan")
CHANNEL = Place(guild_id=1, channel_id=2, audience_id=2)
OTHER_CHANNEL = Place(guild_id=1, channel_id=3, audience_id=3)
START = 1_000_000
MANAGER = Official(99, runs_all=True)


def new_cup(**changes):
    """One that Ann asks for."""
    usual = Tournament(
        guild_id=CHANNEL.guild_id,
        channel_id=CHANNEL.channel_id,
        name="Cup",
        format=Format.KNOCKOUT,
        length=1,
        time_control=TimeControl.RELAXED,
        organiser_id=ANN.user_id,
    )
    return replace(usual, **changes)


class Core:
    """Services, and the short ways in which tests use them."""

    def __init__(self, database, engine):
        self.time, self.deadlines_set, dice = START, [], ScriptedDice()
        self.dice, database.on_deadline = dice.script, self.deadlines_set.append
        self.services = Services(
            database,
            opponent=engine,
            analyst=engine,
            slow_lane=SlowLane(),
            dice=dice,
            now=lambda: self.time,
        )
        self.commit, self.get = self.services.matches.commit, self.services.matches.get

    async def sql(self, query, *values):
        found = await self.services.database.maintain(lambda db: rows(db, query, values))
        return [tuple(row) for row in found]

    async def accepted(self, first=ANN, second=BOB, place=CHANNEL, **terms):
        """A match that is created, and not yet announced."""
        challenges = self.services.challenges
        issued = await challenges.issue(place, first, second, Terms(**terms))
        return await challenges.accept(issued.challenge.id, second, place)

    async def duel(self, *players, **terms):
        """A match on the board, with light to play 3-1."""
        return await self.begin(await self.accepted(*players, **terms))

    async def under_way(self, first=ANN, second=BOB, place=CHANNEL, **terms):
        """A match in which both have played a turn, so that its result can count."""
        self.dice.extend([(4, 2), (6, 5)])
        game = await self.duel(first, second, place, **terms)
        await self.play_turn(game, first, "8/5 6/5")
        return await self.play_turn(game, second, "8/4 6/4")

    async def against_computer(self, player=ANN, length=1):
        games = self.services.games
        return await self.begin(await games.start_against_computer(CHANNEL, player, "easy", length))

    async def begin(self, created):
        self.dice.appendleft((3, 1))
        await self.commit(created.id, Announced(100))
        return await self.commit(created.id, BoardPosted(101))

    async def act(self, loaded, player, action, **arguments):
        return await self.commit(
            loaded.id, changes.Act(player.user_id, partial(action, **arguments))
        )

    async def play_turn(self, loaded, player, text):
        await self.act(loaded, player, Referee.move_typed, text=text)
        return await self.act(loaded, player, Referee.done)

    async def tournament(
        self, format=Format.KNOCKOUT, time_control=TimeControl.RELAXED, players=(ANN, BOB, CAT, DAN)
    ):
        """Started. Ann, who is one of its players, made it."""
        tournaments = self.services.tournaments
        wanted = new_cup(format=format, time_control=time_control)
        made = await self.services.organising.create(wanted)
        for player in players:
            await tournaments.join(made.id, player)
        await self.services.organising.start(made.id, Official(ANN.user_id))
        return await tournaments.get(made.id)

    async def seat(self, pairing):
        """Both players come to that pairing of the first tournament. Returns their match's id."""
        tournaments = self.services.tournaments
        for user_id in (await tournaments.get(1)).user_ids(pairing):
            await tournaments.arrive(1, pairing.number, user_id)
        begun = await self.services.staging.begin(1, pairing.number, CHANNEL)
        return begun.pairings[pairing.number].match_id


@asynccontextmanager
async def opened_core(path):
    database = await Database.open(path)
    try:
        with closing(EnginePool("auto", size=1, niceness=0, timeout=60)) as engine:
            yield Core(database, engine)
    finally:
        await database.close()
