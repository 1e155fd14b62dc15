"""Builds the parts of the bot, and starts and stops them in order."""

import asyncio
import logging
from collections.abc import Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.gateway import ReconnectWebSocket
from yarl import URL

from bot.config import Config
from bot.play.director import Director
from bot.play.errands import Errands
from bot.play.pace import Pace
from bot.play.pollster import Pollster
from bot.play.puzzle_post import PuzzlePost
from bot.play.review_jobs import ReviewJobs
from bot.play.runner import GameRunner
from bot.play.scheduler import Scheduler, WakeUp
from bot.play.tasks import TaskTracker
from bot.play.timekeeper import Timekeeper
from bot.render.scene import Look
from bot.render.surface import surface
from bot.service.game.dice import SealedDice
from bot.service.runtime.discord_time import DiscordTime
from bot.service.runtime.engines import EnginePool
from bot.service.runtime.locks import KeyedLocks
from bot.service.runtime.slow_lane import SlowLane
from bot.service.services import Services
from bot.store.database import Database, StorageError
from bot.ui import installing, visibility
from bot.ui.alarm import ClientAlarm
from bot.ui.commands import FEATURES
from bot.ui.commands.review.delivery import BatchByStoredToken, ReviewByStoredToken
from bot.ui.delivery.board import BoardPresenters
from bot.ui.delivery.budget import RefusalBudget
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.daily_puzzle import DmPuzzleMessenger
from bot.ui.delivery.messenger import ChannelMessenger
from bot.ui.delivery.place import PlaceSender
from bot.ui.delivery.poll import ChannelPollMessenger
from bot.ui.delivery.token import TokenSender
from bot.ui.delivery.tournament import ChannelTournamentMessenger
from bot.ui.gateway import GatewayWatch
from bot.ui.parts import BotParts
from bot.ui.router import Router
from bot.ui.slash_commands import fill_tree, sync_if_changed
from bot.ui.throttle import Throttle
from engine.ai import EngineUnavailable

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_SHUTDOWN_PATIENCE = 8  # seconds; Docker allows 10
_LOW_ON_LOGINS = 500
_PAINTERS = 2  # so that a theme's first board, which is slow, holds up no other


def create_bot() -> discord.Client:
    """The bot, set up from the environment. It needs no token until it is started."""
    return Bearoff(Config.from_environment())


class Bearoff(discord.AutoShardedClient):
    """The Discord client, which owns every other part."""

    services: Services

    def __init__(self, config: Config, dice: SealedDice | None = None) -> None:
        self._time = DiscordTime(_host_time)
        self._budget = RefusalBudget(self._time.now)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self._budget.http_trace(),
            shard_count=1,  # until launch_shards asks Discord
        )
        self.config = config
        self.tree = app_commands.CommandTree(self)
        self._dice = dice or SealedDice()
        self._command_ids: dict[str, int] = {}
        self._shards_down: set[int] = set()
        self._gateway = GatewayWatch(self, self._time.now)
        self._tasks = TaskTracker()
        self._lifetime: asyncio.Task[None] | None = None

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "it is known once the bot has logged in"
        return installing.server_link(self.application_id)

    async def setup_hook(self) -> None:
        async with AsyncExitStack() as opened:
            scheduler = await self._build(opened)
            self._lifetime = asyncio.create_task(_run_then_close(scheduler.run(), opened.pop_all()))
        self._tasks.start(self._probe_engine())
        fill_tree(self.tree, FEATURES, self._router)
        self._command_ids.update(await sync_if_changed(self.tree, self.services.database))
        await asyncio.to_thread(surface, Look())
        for unfinished in await self.services.reviews.unfinished():
            delivery = ReviewByStoredToken(self._parts, unfinished)
            self._tasks.start(self._parts.review_jobs.resume(unfinished, delivery))
        for batch in await self.services.batches.unfinished():
            summary = BatchByStoredToken(self._parts, batch)
            self._tasks.start(self._parts.review_jobs.resume_batch(batch, summary))

    async def _build(self, opened: AsyncExitStack) -> Scheduler:
        """Make the parts, from the bottom layer up. `opened` closes them in the reverse order."""
        config, now = self.config, self._time.now
        database = await Database.open(config.database)
        opened.push_async_callback(database.close)
        await self._time.load(database)
        # Presses come before the computer's moves, and those before analysis.
        opponent = EnginePool(config.engine, size=config.workers, niceness=10, timeout=10)
        analyst = EnginePool(config.engine, size=1, niceness=19, timeout=60)
        painter = ThreadPoolExecutor(_PAINTERS, "painter")
        opened.enter_context(closing(opponent))
        opened.enter_context(closing(analyst))
        slow_lane = opened.enter_context(closing(SlowLane()))
        opened.callback(painter.shutdown, wait=False)

        wake_up = WakeUp(ClientAlarm(self), now)
        database.on_deadline = wake_up.expect
        services = self.services = Services(
            database,
            opponent=opponent,
            analyst=analyst,
            slow_lane=slow_lane,
            dice=self._dice,
            now=now,
        )
        opened.push_async_callback(self._note_going_away)
        self._parts = self._make_parts(services, painter)
        self._router = Router(FEATURES, self._parts, self._tasks)
        return self._make_scheduler(self._parts, wake_up)

    def _make_parts(self, services: Services, painter: Executor) -> BotParts:
        tasks, now = self._tasks, services.now
        channels = ChannelSender(self, tasks, self._budget, now)
        places = PlaceSender(channels, TokenSender(self, tasks, now))
        new_alarm = partial(ClientAlarm, self)
        return BotParts(
            services=services,
            time=self._time,
            runner=GameRunner(
                services.matches, services.games, services.opponent, tasks, new_alarm
            ),
            review_jobs=ReviewJobs(
                services.reviews, services.batches, services.notebook, services.matches
            ),
            presenters=BoardPresenters(
                places, painter, services.history, services.languages, self.invite_link, now
            ),
            channels=channels,
            places=places,
            tasks=tasks,
            throttle=Throttle(now),
            locks=KeyedLocks(),
            command_ids=self._command_ids,
        )

    def _make_scheduler(self, parts: BotParts, wake_up: WakeUp) -> Scheduler:
        services, runner, tasks, now = parts.services, parts.runner, parts.tasks, self._time.now
        boards = ChannelMessenger(
            services.uptime, now, parts.places, parts.presenters, self._gateway
        )
        self._timekeeper = Timekeeper(services.matches, services.games, now, runner, boards, tasks)
        calls, pace = (
            ChannelTournamentMessenger(self, parts.channels, services.languages, tasks),
            Pace(),
        )
        director = Director(
            services.tournaments,
            services.staging,
            services.uptime,
            now,
            runner,
            boards,
            calls,
            pace,
        )
        pollster = Pollster(
            services.polls, now, ChannelPollMessenger(parts.channels, services.languages)
        )
        puzzle_post = PuzzlePost(
            services.daily_puzzles,
            services.practice,
            services.accounts,
            DmPuzzleMessenger(parts.channels),
        )
        errands = Errands(director, pollster, puzzle_post, services.idle_reviews, pace, tasks)
        return Scheduler(
            services.due_work,
            services.accounts,
            now,
            self._timekeeper,
            boards,
            errands,
            tasks,
            wake_up,
        )

    async def close(self) -> None:
        if lifetime := self._lifetime:
            self._lifetime = None
            self.services.reviews.stop()
            await self._tasks.finish(_SHUTDOWN_PATIENCE)
            lifetime.cancel()
            await asyncio.wait([lifetime])
        await super().close()

    async def launch_shards(self) -> None:
        """Use the shards that Discord advises, and slow a crash loop before it costs the token."""
        await self._note_going_away()  # no press can arrive yet
        self.shard_count, _, logins = await self.http.get_bot_gateway()
        self._shards_down = set(range(self.shard_count))
        if logins["remaining"] < _LOW_ON_LOGINS:
            pause = logins["reset_after"] / 1000 * self.shard_count / max(1, logins["remaining"])
            log.warning("%d logins left today; waiting %.0f s", logins["remaining"], pause)
            await asyncio.sleep(min(pause, logins["reset_after"] / 1000))
        await super().launch_shards()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """Treat a gateway that closes before HELLO like any failed connection, and retry after a
        growing pause. discord.py 2.7.1 retries it with no pause, or else ends the process."""
        await super().launch_shard(gateway, shard_id, initial=initial)
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        if self._lifetime:
            await self._note_going_away(self._gateway.silent_for(shard_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._gateway.connected(shard_id)
        if self._lifetime and not self._shards_down:
            with suppress(StorageError):
                await self.services.uptime.back()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def _note_going_away(self, silent_for: float = 0) -> None:
        with suppress(StorageError):  # the outage then counts from the last note
            await self.services.uptime.going_away(silent_for)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._router.press(interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.games.note_visibility(
            channel.id, is_public=visibility.is_public(channel)
        )
        await self._lose_channel(channel.id, since=self._time.now())

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != after.overwrites:
            await self._timekeeper.permissions_changed(after.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id, since=self._time.now())

    async def on_channel_found_missing(self, channel_id: int) -> None:
        await self._lose_channel(channel_id, since=None)

    async def _lose_channel(self, channel_id: int, since: int | None) -> None:
        await self._timekeeper.channel_is_gone(channel_id, since)
        await self.services.staging.lose_channel(channel_id)
        await self.services.servers.lose_channel(channel_id)

    async def _probe_engine(self) -> None:
        try:
            log.info("The computer plays with %s", await self.services.opponent.engine_name())
        except EngineUnavailable as error:
            log.warning("%s Games between people still work.", error)


async def _run_then_close(background: Coroutine[Any, Any, None], opened: AsyncExitStack) -> None:
    """The bot's lifetime as a task, so that its parts are closed even if it is cancelled without
    `close`, as happens when a loop or simcord shuts down."""
    async with opened:
        await background


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()
