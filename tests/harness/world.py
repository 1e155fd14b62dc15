"""A server in simcord, and people who use the bot as people do."""

from simcord.backend import serializers
from simcord.builders import ChannelHandle
from simcord.interactions import base_payload
from simcord.results import InteractionResult

from bot.app import create_bot
from engine import events as ev
from engine.notation import Step
from engine.position import BAR, OFF, Position

NOT_MOVES = {"Undo", "Reset", "Done", "Hint", "More moves", "Play out race", "Stop race", "Refresh"}


def controls(message):
    return [control for row in message.components for control in row.children]


def labels(message, enabled=True):
    buttons = [each for each in controls(message) if hasattr(each, "label")]
    return [each.label for each in buttons if each.disabled != enabled]


def moves(message):
    return [label for label in labels(message) if label not in NOT_MOVES]


def id_of(message, label):
    return next(each.custom_id for each in controls(message) if getattr(each, "label", 0) == label)


def answer(result):
    """The last thing that an interaction said."""
    return (result.followups[-1] if result.followups else result.response).message


def private(result):
    message = answer(result)
    assert message.flags.ephemeral, message.content
    return message.content


class Person:
    """A member in one channel, or a user in their DM."""

    def __init__(self, world, actor, channel=None):
        self.world, self.actor, self.id = world, actor, actor.id
        self.where = (channel,) if channel else ()
        self.channel = channel or actor.dm_channel

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    @property
    def dm(self):
        return Person(self.world, self.actor.user)

    async def slash(self, name, **options):
        options = {k: v.actor if isinstance(v, Person) else v for k, v in options.items()}
        return await self.actor.slash(*self.where, name, **options)

    async def suggestions(self, name, option, typed=""):
        found = await self.actor.autocomplete(*self.where, name, option, typed)
        return [choice["value"] for choice in found]

    async def press(self, label, message=None):
        return await self.actor.click(message or await self.board(), label=label)

    async def choose(self, message, value):
        menu = next(each for each in controls(message) if hasattr(each, "options"))
        return await self.actor.select(message, [str(value)], custom_id=menu.custom_id)

    async def game_id(self):
        """The live game here, or else the latest."""
        query = """SELECT id FROM matches JOIN seats ON match_id = id
            WHERE user_id = ? AND channel_id = ? ORDER BY id DESC"""
        return (await self.world.sql(query, self.id, self.channel.id))[0][0]

    async def table(self):
        return await self.world.services.games.table(await self.game_id())

    async def board(self):
        board_id = (await self.table()).record.board_id
        return next(m for m in self.channel.history() if m.id == board_id)

    def tap(self, message, custom_id):
        """A press that is sent without waiting, so that it can overlap others or be forged."""
        backend = self.world.env.backend
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=self.channel.id,
            guild_id=self.channel.guild and self.channel.guild.id,
            user_id=self.id,
            data={"custom_id": custom_id, "component_type": 2},
        )
        stored = backend.get_message(self.channel.id, message.id)
        payload["message"] = dict(serializers.message_payload(backend, stored))
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self.world.env, record)

    async def forge(self, message, custom_id):
        result = self.tap(message, custom_id)
        await self.world.env.settle()
        return result


class World:
    def __init__(self, env, strict=None, dice=None):
        self.env, self.strict, self.dice = env, strict, dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat = map(self.join, ("Ann", "Bob", "Cat"))

    @property
    def services(self):
        return self.env.bot.services

    def join(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        return Person(self, member, self.channel)

    def handle(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    async def sql(self, query, *values):
        async with self.services.database.reading() as db:
            return [tuple(row) for row in await db.execute_fetchall(query, values)]

    async def restart(self):
        await self.env.restart_bot(create_bot())

    async def duel(self, first=None, second=None, **options):
        """An accepted challenge. `first` has the light checkers."""
        first, second = first or self.ann, second or self.bob
        posted = await first.slash("challenge", opponent=second, **options)
        await second.press("Accept", answer(posted))

    async def quick_win(self, winner, loser, **options):
        await self.duel(winner, loser, **options)
        await self.resign(loser, "Resign the match" if options.get("points") else "Resign")

    async def resign(self, person, label="Resign", **options):
        return await person.press(label, answer(await person.slash("resign", **options)))

    async def arrange(self, person, light, dark, seat=0):
        """Put the checkers there and `seat` on roll. Folding does not recheck moves."""
        wanted = Position.of(light, dark)
        ledger = self.services.ledger
        async with ledger.editing(await person.game_id()) as (db, table):
            referee = await ledger.referee(db, table)
            # Everything goes by way of the bar, where nothing can be hit.
            for stage in range(6 + (table.match.game.seat != seat)):
                game = referee.match.game
                goal = (wanted.mine, wanted.theirs)[game.seat]
                hops = _hops(game.start.mine, goal, stage // 2)
                if not game.dice:
                    referee.record(ev.Rolled((2, 1), referee.match.rolls[-1][0]))
                referee.record(
                    ev.Moved(tuple(Step(*hop, 1, False) for hop in hops)), ev.TurnEnded()
                )
            referee.advance()
            await ledger.save(db, table, referee)
        await person.slash("board")

    async def play_by_buttons(self, people, random, until=None):
        """Random presses, by whoever is to act, until the match is over."""
        while not (table := await people[0].table()).match.result:
            if until and until(table):
                break
            person = people[table.match.actor % len(people)]
            board = await person.board()
            choices = [
                label for label in moves(board) if label != "Double" or random.random() < 0.2
            ]
            # The first buttons move the back checkers, which keeps the games short.
            await person.press(random.choice(choices[:3]) if choices else "Done", board)
        return table

    async def play_by_commands(self, people, random):
        while not (table := await people[0].table()).match.result:
            person = people[table.match.actor % len(people)]
            if plays := await person.suggestions("move", "play"):
                result = await person.slash("move", play=random.choice(plays[:3]))
            else:
                result = await person.slash("done")
            assert not answer(result).flags.ephemeral, answer(result).content
        return table


def _hops(side, goal, stage):
    if stage == 0:
        return [(point, BAR) for point in range(OFF, BAR) for _ in range(side[point])]
    if stage == 1:
        return [(BAR, point) for point in range(OFF, BAR) for _ in range(goal[point])]
    return []
