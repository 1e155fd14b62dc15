"""A server in simcord, and people who use the bot as people do."""

import asyncio
from contextlib import asynccontextmanager
from datetime import datetime

import discord
import simcord
from simcord._settlement import _next_virtual_timer
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.interactions import base_payload, resolve_handle
from simcord.results import InteractionResult, to_discord_message

from bot.app import Bearoff
from bot.config import Config
from bot.service.game.changes import Act
from bot.store.database import rows
from engine.match import LIGHT
from engine.plays import legal_plays
from engine.position import Position
from tests.harness.positions import StartFrom

NOT_MOVES = {"Undo", "Reset", "Done", "Hint", "More moves", "Play out race", "Stop race", "Refresh"}
NOT_MOVES |= {"More", "⬇️", "Withdraw offer", "Claim the win"}


OPTION_TYPES = {str: 3, int: 4, bool: 5}


class QuickEnv(simcord.Env):
    """simcord, made to wait less and to run the same on a slow machine as on a fast one."""

    async def _settle_internal(self, *, idle=None, **options):
        """It looks every 50 ms whether the bot has gone back to sleep, which is most of the time
        that moving the clock takes."""
        await super()._settle_internal(idle=0.003, **options)

    async def _advance_to(self, target, deadline):
        """It moves the clock to any timer that real time has reached, even one that the bot then
        cancels, as it does its watch over each slow answer."""
        if asyncio.current_task() is self._real_advance_task:
            await super()._advance_to(self._virtual_time, deadline)
            soonest = _next_virtual_timer(self._settlement_state())
            if soonest is None or soonest > target:
                return
        await super()._advance_to(target, deadline)


def forget_command_ids(backend):
    """Give people and channels the ids that they have in the stored databases. simcord counts ids
    up, and had given out this many when the release had synced its commands."""
    [millisecond] = backend._sequences
    backend._sequences[millisecond] = 28
    backend._reserved_ids.clear()


def controls(message):
    return [control for row in message.components for control in row.children]


def labels(message, enabled=True):
    buttons = [each for each in controls(message) if hasattr(each, "label")]
    return [each.label for each in buttons if each.disabled != enabled]


def moves(message):
    return [label for label in labels(message) if label not in NOT_MOVES and label[:4] != "See "]


def brisk_choice(choices, random):
    """The first move buttons are the back checkers'. With few hits, that keeps a game short."""
    quiet = [label for label in choices if "*" not in label]
    return random.choice((quiet if quiet and random.random() < 0.8 else choices)[:3])


def id_of(message, label):
    return next(each.custom_id for each in controls(message) if getattr(each, "label", 0) == label)


def chat(person):
    """The messages that everyone in this person's channel can see."""
    return [each for each in person.channel.history() if not each.flags.ephemeral]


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

    def speaks(self, locale):
        """From now on, that is their Discord's language."""
        self.world.strict.places.locales[self.id] = locale

    @property
    def dm(self):
        return Person(self.world, self.actor.user)

    async def slash(self, name, /, **options):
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

    async def pick(self, message, setting, *handles):
        """In a list of channels or roles."""
        return await self.actor.select(message, handles, custom_id=f"1:setup:{setting}")

    async def game_id(self):
        """The live game here, or else the latest."""
        query = """SELECT id FROM matches JOIN seats ON match_id = id
            WHERE user_id = ? AND channel_id = ? ORDER BY id DESC"""
        return (await self.world.sql(query, self.id, self.channel.id))[0][0]

    async def loaded(self):
        return await self.world.services.matches.get(await self.game_id())

    async def board(self):
        board_id = (await self.loaded()).record.board_id
        stored = self.world.env.backend.messages.get(self.channel.id, {}).values()
        found = next(m for m in stored if m.id == board_id and m.visible_to(None))
        return to_discord_message(self.world.env, found)  # `history` would convert them all

    def tap(self, message, custom_id, *chosen):
        """A press that is sent without waiting, so that it can overlap others or be forged."""
        backend, data = self.world.env.backend, {"custom_id": custom_id, "component_type": 2}
        if chosen:
            data |= {"component_type": 3, "values": list(chosen)}
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=self.channel.id,
            guild_id=self.channel.guild and self.channel.guild.id,
            user_id=self.id,
            data=data,
        )
        stored = backend.get_message(self.channel.id, message.id)
        payload["message"] = dict(serializers.message_payload(backend, stored))
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self.world.env, record)

    async def forge(self, message, custom_id, *chosen):
        result = self.tap(message, custom_id, *chosen)
        await self.world.env.settle()
        return result


class Visitor(Person):
    """Someone in a place where the bot user is not. simcord's actors refuse to act there."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.id, self.channel = world, actor, actor.id, channel

    async def slash(self, name, /, **options):
        installer = self.world.strict.places.installers.get(self.channel.id, self.id)
        assert installer == self.id, "only the user who installed the app has its commands"
        backend, listed, resolved = self.world.env.backend, [], {}
        for key, value in options.items():
            if isinstance(value, Person):
                resolve_handle(self.actor, value.actor, resolved, channel_id=self.channel.id)
                listed.append({"name": key, "type": 6, "value": str(value.id)})
            else:
                listed.append({"name": key, "type": OPTION_TYPES[type(value)], "value": value})
        record, payload = base_payload(
            backend,
            type=2,
            channel_id=self.channel.id,
            guild_id=self.channel.guild and self.channel.guild.id,
            user_id=self.id,
            data={"id": "1", "name": name, "type": 1, "options": listed, "resolved": resolved},
        )
        backend.emit("INTERACTION_CREATE", payload)
        await self.world.env.settle()
        return InteractionResult(self.world.env, record)

    async def press(self, label, message=None):
        message = message or await self.board()
        assert label in labels(message), (label, labels(message))
        return await self.forge(message, id_of(message, label))


class World:
    def __init__(self, env, strict=None, dice=None):
        self.env, self.strict, self._dice = env, strict, dice
        self.dice = dice.script if dice else None  # the rolls to come
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat = map(self.join, ("Ann", "Bob", "Cat"))

    @property
    def services(self):
        return self.env.bot.services

    @property
    def now(self):
        return int(datetime.fromisoformat(self.env.backend.now_iso()).timestamp())

    def join(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        return Person(self, member, self.channel)

    def handle(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    def friends_dm(self, installer, *others):
        """A DM between people, or a group. Only the first of them has installed the app."""
        made = self.strict.places.group_dm(installer.id, *(each.id for each in others))
        channel = ChannelHandle(self.env, None, made)
        return [Visitor(self, each.actor.user, channel) for each in (installer, *others)]

    async def without_bot(self):
        """Takes the bot user out of the server, as if it had been added by the portal's link."""
        self.strict.places.remove_bot(self.guild.id)
        await self.env.settle()
        return [Visitor(self, each.actor, self.channel) for each in (self.ann, self.bob, self.cat)]

    async def choose_language(self, code):
        """For the whole server, as its manager would."""
        manager = self.moderator(manage_guild=True)
        await manager.forge(answer(await manager.slash("server setup")), f"1:setup:language:{code}")

    def moderator(self, **permissions):
        role = self.guild.create_role("staff", permissions=discord.Permissions(**permissions))
        return self.join("Mod", roles=[role])

    def deny_bot(self, channel=None, **permissions):
        backend, denied = self.env.backend, discord.Permissions(**permissions).value
        overwrite = Overwrite(backend.bot_user.id, 1, 0, denied)
        backend.set_overwrite((channel or self.channel).id, overwrite)

    def allow_bot(self, channel, **permissions):
        backend, allowed = self.env.backend, discord.Permissions(**permissions).value
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, allowed, 0))

    def shut_out(self, person, is_shut_out=True):
        """Of the channel of games."""
        denied = discord.Permissions(view_channel=is_shut_out).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(person.id, 1, 0, denied))

    def hidden_channel(self, *people):
        """One that only they and the bot can view."""
        allow, deny = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
        overwrites = {self.guild.default_role: deny} | {each.actor: allow for each in people}
        channel = self.guild.create_text_channel("hidden", overwrites=overwrites)
        self.allow_bot(channel, view_channel=True)
        return channel

    async def outage(self, seconds):
        """Every request of the bot's gets 503 for that long, while the gateway stays up."""
        self.env.inject_error("*", "*", status=503, times=None)
        await self.env.advance_time(seconds)
        self.env.backend.faults.clear()

    @asynccontextmanager
    async def bot_stopped(self):
        await self.env.bot.close()
        yield
        await self.restart()

    async def sql(self, query, *values):
        found = await self.services.database.maintain(lambda db: rows(db, query, values))
        return [tuple(row) for row in found]

    async def restart(self):
        await self.env.restart_bot(Bearoff(Config.from_environment(), self._dice))

    async def duel(self, first=None, second=None, **options):
        """An accepted challenge. `first` has the light checkers."""
        first, second = first or self.ann, second or self.bob
        posted = await first.slash("challenge", opponent=second, **options)
        await second.press("Accept", answer(posted))

    async def quick_win(self, winner, loser, **options):
        """A turn each, so that it counts, and then a resignation."""
        await self.duel(winner, loser, **options)
        await self.turn_each(await winner.game_id())
        await self.resign(loser, "Resign the match" if options.get("points") else "Resign")

    async def turn_each(self, match_id):
        """Behind the board's back."""

        def play(referee, seat):
            if referee.match.game.dice is None:
                referee.roll(seat)
            game = referee.match.game
            referee.move(seat, [step.hop for step in legal_plays(game.start, game.dice)[0].steps])
            referee.done(seat)

        with self.env.time_context():
            for _ in range(2):
                loaded = await self.services.matches.get(match_id)
                user_id = loaded.record.players[loaded.match.actor].user_id
                await self.services.matches.commit(match_id, Act(user_id, play))

    async def resign(self, person, label="Resign", **options):
        return await person.press(label, answer(await person.slash("resign", **options)))

    async def start_from(self, person, light, dark, seat=LIGHT):
        """Restart this person's game with the checkers there, and `seat` to roll."""
        await self.set_up(await person.game_id(), light, dark, seat)
        await person.slash("board")

    async def set_up(self, match_id, light, dark, seat=LIGHT):
        """The same, with the board left stale."""
        position = Position.of(light, dark) if seat == LIGHT else Position.of(dark, light)
        with self.env.time_context():
            await self.services.matches.commit(match_id, StartFrom(position, seat))

    async def play_by_buttons(self, people, random, until=None):
        """Random presses, by whoever is to act, until the match is over."""
        while not (loaded := await people[0].loaded()).match.result:
            if until and until(loaded):
                break
            person = people[loaded.match.actor % len(people)]
            board = await person.board()
            choices = [
                label for label in moves(board) if label != "Double" or random.random() < 0.2
            ]
            await person.press(brisk_choice(choices, random) if choices else "Done", board)
        return loaded

    async def play_turn(self, person):
        """By the first buttons, until it is no longer their turn."""
        turns = (await person.loaded()).record.turns
        while (loaded := await person.loaded()).record.turns == turns and not loaded.match.result:
            await person.press(next(iter(moves(await person.board())), "Done"))

    async def play_by_commands(self, people, random):
        while not (loaded := await people[0].loaded()).match.result:
            person = people[loaded.match.actor % len(people)]
            if plays := await person.suggestions("move", "play"):
                result = await person.slash("move", play=brisk_choice(plays, random))
            else:
                result = await person.slash("done")
            assert not answer(result).flags.ephemeral, answer(result).content
        return loaded
