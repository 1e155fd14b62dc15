"""Many people doing anything, in any order. Every interaction is answered (the `world` fixture
checks that), nothing private is shown, no game is stuck, and nobody loses to a deadline that they
could not see and meet. Overlaps can vary by run."""

import re
from random import Random

import discord
import pytest
from simcord.backend.errors import SetupError
from simcord.http import router

from bot import language
from bot.durations import DAY, HOUR
from bot.ui import buttons, custom_ids
from tests.harness.catalogues import TRANSLATED
from tests.harness.clock_audit import ClockAudit
from tests.harness.pseudo_language import PseudoCatalogue, english_in
from tests.harness.samples import SAMPLE, START
from tests.harness.world import Visitor, controls, moves

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_engine")]

STEPS = 350
SECRET_NAMES = ("Hermit", "Recluse")  # these two play only where nobody else may look
NEAR_THE_END = ({6: 2, 5: 2, 3: 1}, {6: 2, 4: 2, 2: 1})
# Names, what was typed, and what is the same in every language.
NOT_ENGLISH = {"Ann", "Bob", "Cat", "Mod", *SECRET_NAMES, "Cup", "everyone", "Bearoff", "PR", "UTC"}
NOT_ENGLISH |= english_in(
    [{"label": each} for each in (*language.LANGUAGES.values(), "in 1 hour", "Zoë")]
)
DECISIONS = (buttons.Move, buttons.Roll, buttons.AnswerDouble, buttons.AnswerResignation)


def ids_on(board, *kinds):
    """By kind and not by label, since a board can be in any language."""
    enabled = [each.custom_id for each in controls(board) if each.custom_id and not each.disabled]
    return [each for each in enabled if isinstance(custom_ids.decode(each, []), kinds)]


def seen_by(person):
    """The messages of their channel, less those that only someone else can see."""
    stored = person.world.env.backend.messages[person.channel.id]
    return [each for each in person.channel.history() if stored[each.id].visible_to(person.id)]


class Crowd:
    def __init__(self, world, host_clock, seed):
        self.world, self.host_clock, self.random = world, host_clock, Random(seed)
        self.clock_audit = ClockAudit(world)
        members = [world.ann, world.bob, world.cat]
        members.append(world.moderator(manage_messages=True, manage_guild=True))
        self.members, hermits = members, [world.join(name) for name in SECRET_NAMES]
        self.hermit_ids = {each.id for each in hermits}
        closed = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        closed |= {each.actor: discord.PermissionOverwrite(view_channel=True) for each in hermits}
        den = world.guild.create_text_channel("den", overwrites=closed)
        self.spare = world.guild.create_text_channel("spare")
        # Each group is some people in one place.
        self.groups = [
            members,
            members,
            [each.at(self.spare) for each in members],
            [world.ann.dm],
            world.friends_dm(world.bob, world.cat),
            [each.at(den) for each in hermits],
        ]
        self.secret_place = den.id
        self.old_buttons, self.commands_used, self.threads_seen = [], set(), set()

    def options_for(self, name, group):
        pick = self.random.choice
        game, other = {"game": str(self.random.randint(1, 12))}, pick(group)
        terms = {"points": pick([1, 1, 2, 3]), "clock": pick(["relaxed", "daily", "live"])}
        rules = {"rules": pick(["standard", "tavla", "nackgammon"])}
        choices = {
            "challenge": [
                {},
                terms,
                {"opponent": other, **terms, **rules},
                {"thread": True},
                {"private": True},
            ],
            "play": [{"level": pick(["easy", "even"]), "points": pick([1, 2]), **rules}],
            "move": [{"play": pick(["13/8", "6/off", "bar/22", "@everyone"])}],
            "match": [{"action": pick(["double", "take", "drop", "withdraw resignation"])}],
            "position": [{"id": START}, {"id": "junk"}],
            "settings": [{pick(["text_board", "skip_done", "pings_by_dm"]): pick([True, False])}],
            "puzzle": [{}, {"difficulty": "hard"}],
            "history": [{}, {"player": other}],
            "stats": [{}, {"player": other}],
            "end": [game, {"player": other}, {"winner": other}],
            "server void": [{**game, "reason": "@everyone"}],
            "tournament create": [
                {"name": "Cup", **terms},
                {"name": "x", "format": "round robin", "window": "1 day"},
                {"name": "y", "format": "swiss", "starts": "in 1 hour", "repeat": "weekly"},
            ],
            "tournament add": [{"player": other}],
            "tournament remove": [{"player": other}],
            "tournament award": [{"winner": other}],
            "tournament extend": [{"by": "1h"}, {"by": "5m", "player": other}],
        }
        if name == "review" and not isinstance(other, Visitor):
            return pick([game, {"file": ("m.mat", SAMPLE.encode())}])
        if name in ("board", "resign", "claim", "replay", "export", "dice"):
            return pick([{}, game])
        return pick(choices.get(name, [{}]))

    async def command(self, group, name=None):
        names = [each.qualified_name for each in self.world.env.bot.tree.walk_commands()]
        name = name or self.random.choice(
            [each for each in names if each not in ("server", "tournament")]
        )
        person = group[0] if isinstance(group[0], Visitor) else self.random.choice(group)
        if isinstance(person, Visitor) and name.startswith(("server", "tour", "end", "leader")):
            return
        try:
            await person.slash(name, **self.options_for(name, group))
            self.commands_used.add(name)
        except SetupError as error:
            if "not visible" not in str(error):
                raise

    def visible_buttons(self, person):
        found = []
        for message in seen_by(person)[-6:]:
            ids = [each.custom_id for each in controls(message) if getattr(each, "label", None)]
            found += [(person, message, custom_id) for custom_id in ids if custom_id]
        return found

    async def press_anything(self, group, at_once):
        for _ in range(at_once):
            person = self.random.choice(group)
            if visible := self.visible_buttons(person):
                self.old_buttons.append(button := self.random.choice(visible))
                person.tap(*button[1:])
        await self.world.env.settle()

    async def press_old(self, group):
        """Any id that was ever posted, by anyone, on any message that they can see."""
        person = self.random.choice(group)
        messages = seen_by(person)
        if messages and self.old_buttons:
            _, _, custom_id = self.random.choice(self.old_buttons)
            await person.forge(messages[-1], custom_id)

    async def accept(self, group):
        for person, message, custom_id in self.visible_buttons(self.random.choice(group)):
            if ":accept" in custom_id:
                await person.forge(message, custom_id)
                return

    async def live_games(self, group):
        records = await self.world.services.games.live_in(group[0].channel.id)
        return [await self.world.services.matches.get(record.id) for record in records]

    async def play_on(self, group, match_id, presses):
        """By the buttons of the game's board, which is fetched again if it is lost or stale."""
        for _ in range(presses):
            loaded = await self.world.services.matches.get(match_id)
            if loaded.match.result:
                return
            if loaded.bot_to_act:
                await self.world.env.advance_time(2)
                continue
            record = loaded.record
            user_id = record.players[loaded.match.actor].user_id or record.user_ids[0]
            person = next(each for each in group if each.id == user_id)
            history = seen_by(person)
            board = next((each for each in history if each.id == record.board_id), None)
            # A forged press can have drawn another game over it.
            if board is None or f"1:menu:{match_id}" not in [c.custom_id for c in controls(board)]:
                await next(each for each in group if each.id in record.user_ids).slash("board")
                continue
            choices = ids_on(board, *DECISIONS)[:2] or ids_on(board, buttons.Done)
            await person.forge(board, self.random.choice(choices or [f"1:refresh:{match_id}"]))

    async def play(self, group):
        if games := await self.live_games(group):
            game = self.random.choice(games)
            if self.random.random() < 0.4 and game.match.game.start.has_contact:
                await self.world.set_up(game.id, *NEAR_THE_END)
            await self.play_on(group, game.id, presses=8)

    async def delete_something(self, group):
        channel, backend = group[0].channel, self.world.env.backend
        if channel.id in (self.spare.id, *self.threads_seen) and self.random.random() < 0.2:
            gone = {channel.id}
            gone |= {each.id for each in backend.channels.values() if each.parent_id == channel.id}
            self.threads_seen |= gone
            self.groups = [each for each in self.groups if each[0].channel.id not in gone]
            backend.delete_channel(channel.id)
        elif messages := [each for each in channel.history() if not each.flags.ephemeral]:
            backend.delete_message(channel.id, messages[-1].id)
        await self.world.env.settle()

    async def notice_new_threads(self):
        query = "SELECT DISTINCT channel_id FROM matches WHERE ended_at IS NULL"
        for (channel_id,) in await self.world.sql(query):
            channel = self.world.env.backend.channels.get(channel_id)
            if channel and channel.is_thread and channel_id not in self.threads_seen:
                self.threads_seen.add(channel_id)
                inside = [each for each in self.members if each.id in channel.thread_members]
                if inside:
                    self.groups.append([each.at(self.world.handle(channel_id)) for each in inside])

    async def start_on_a_clock(self, group):
        if len(group) > 1:
            clock, points = (
                self.random.choice(["live", "live", "daily"]),
                self.random.choice([1, 5]),
            )
            await group[0].slash("challenge", clock=clock, points=points)
            await self.accept(group[1:])

    async def offer_or_withdraw(self, group):
        for game in await self.live_games(group):
            match, person = game.match, self.random.choice(group)
            seat, messages = game.record.seat_of(person.id), seen_by(person)
            if seat is not None and messages:
                offer = f"1:resign:{game.id}:{len(match.games)}:{match.game.cube}:{seat}:1"
                withdrawal = f"1:withdraw:{game.id}:{match.version}"
                await person.forge(messages[-1], withdrawal if match.game.resignation else offer)

    async def wait(self):
        await self.world.env.advance_time(self.random.choice([3, 40, 130, 130, 1000, DAY]))

    async def stop_for_a_while(self):
        since = self.world.now
        async with self.world.bot_stopped():
            await self.world.env.advance_time(self.random.choice([0, 100, 8 * HOUR]))
        self.clock_audit.note_down(since)

    async def skew(self):
        """The bot can learn of it only from an interaction."""
        self.host_clock.ahead = self.random.choice([-60, 0, 60])
        await self.world.ann.dm.slash("games")

    def anything(self, group):
        return [
            (25, lambda: self.command(group)),
            (8, lambda: self.command(group, "challenge")),
            (12, lambda: self.accept(group)),
            (15, lambda: self.press_anything(group, at_once=1)),
            (8, lambda: self.press_anything(group, at_once=4)),
            (8, lambda: self.press_old(group)),
            (14, lambda: self.play(group)),
            (4, self.wait),
            (2, lambda: self.delete_something(group)),
            (1, self.stop_for_a_while),
        ]

    def against_the_clock(self, group):
        return [
            (20, lambda: self.start_on_a_clock(group)),
            (10, lambda: self.press_anything(group, at_once=1)),
            (10, lambda: self.play(group)),
            (12, lambda: self.offer_or_withdraw(group)),
            (20, self.wait),
            (8, lambda: self.delete_something(group)),
            (6, lambda: self.world.outage(self.random.choice([20, 300]))),
            (4, self.stop_for_a_while),
            (5, self.skew),
        ]

    async def step(self, actions):
        weights, functions = zip(*actions(self.random.choice(self.groups)), strict=True)
        await self.random.choices(functions, weights)[0]()
        await self.notice_new_threads()
        await self.clock_audit.look()

    def check_privacy(self, channel_id, text, live_seeds):
        """The hermits are named only in their den, or in their own DMs."""
        channel = self.world.env.backend.get_channel(channel_id)
        is_theirs = channel.id == self.secret_place or self.hermit_ids & {*channel.recipient_ids}
        is_public = "**Leaderboard**" in text  # of every rated game in the server, by design
        assert is_theirs or is_public or not any(name in text for name in SECRET_NAMES), text
        assert not any(seed in text for seed in live_seeds)

    async def finish(self, group, match_id):
        for _ in range(8):
            if (await self.world.services.matches.get(match_id)).match.result:
                return
            await self.world.set_up(match_id, *NEAR_THE_END)
            await self.play_on(group, match_id, presses=25)
        loaded = await self.world.services.matches.get(match_id)
        latest = [(each.content, moves(each)) for each in seen_by(group[0])[-2:]]
        pytest.fail(f"game {match_id} is stuck at {loaded.match.score}: {loaded.record} {latest}")


@pytest.mark.parametrize("seed", [1, 2])
async def test_random_use(host_clock, world, seed):
    crowd = Crowd(world, host_clock, seed)
    for _ in range(STEPS):
        await crowd.step(crowd.anything)
        seeds = [s.hex() for (s,) in await world.sql("SELECT seed FROM matches WHERE due_at")]
        for channel_id, messages in world.env.backend.messages.items():
            for message in list(messages.values())[-3:]:
                crowd.check_privacy(channel_id, message.content, seeds)
    assert len(crowd.commands_used) > 18
    assert await world.sql("SELECT 1 FROM matches WHERE ended_at IS NULL AND due_at IS NULL") == []
    for group in crowd.groups:
        for game in await crowd.live_games(group):
            await crowd.finish(group, game.id)
    borne_off = "SELECT count(*) FROM events WHERE kind = 'moved' AND data LIKE '%,0,%'"
    assert (await world.sql(borne_off))[0][0] > 10


@pytest.mark.parametrize("seed", [1])
async def test_random_use_against_the_clock(host_clock, world, seed):
    crowd = Crowd(world, host_clock, seed)
    for _ in range(150):
        await crowd.step(crowd.against_the_clock)
    assert crowd.clock_audit.losses >= 5


async def test_random_use_in_a_made_up_language_shows_no_english(host_clock, world, monkeypatch):
    pseudo, real, english = PseudoCatalogue(), language.catalogue, {}
    monkeypatch.setattr(language, "catalogue", lambda code: pseudo if code == "de" else real(code))
    crowd = Crowd(world, host_clock, seed=4)
    for group in crowd.groups:
        for person in group:
            person.speaks("de")
    await world.choose_language("de")

    def reading(backend, method, path, *, json=None, **more):
        if not path.endswith("/commands"):
            english.update(dict.fromkeys(english_in(json), str(json)))
        return world.strict(backend, method, path, json=json, **more)

    monkeypatch.setattr(router, "dispatch", reading)
    for _ in range(STEPS):
        await crowd.step(crowd.anything)
    assert pseudo.unknown == set()
    left = {word: body for word, body in english.items() if word not in NOT_ENGLISH}
    assert not left, [re.search(f".{{0,60}}{word}.{{0,60}}", left[word])[0] for word in left]


async def test_random_use_in_every_language_keeps_to_discords_limits(host_clock, world):
    """The `world` fixture checks each request against them."""
    crowd = Crowd(world, host_clock, seed=5)
    for step in range(STEPS):
        if step % 25 == 0:
            for person in (each for group in crowd.groups for each in group):
                person.speaks(crowd.random.choice(TRANSLATED))
        await crowd.step(crowd.anything)
    assert len(await world.sql("SELECT 1 FROM matches")) > 3
    assert len(crowd.commands_used) > 18
