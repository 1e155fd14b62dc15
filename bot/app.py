"""Wires the services and the UI into a Discord client."""

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.config import Config
from bot.render.scene import Look
from bot.render.surface import surface
from bot.service.services import Services
from bot.store import meta
from bot.ui.boards import Boards
from bot.ui.clockwork import Clockwork
from bot.ui.commands import FEATURES
from bot.ui.post import Post
from bot.ui.router import Router
from bot.ui.screens import notices
from bot.ui.work import Work
from engine.ai import EngineUnavailable
from engine.ai.evaluator import Evaluator

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_private_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)
_SHUTDOWN_PATIENCE = 8  # seconds; Docker allows 10
_LOW_ON_LOGINS = 500


def create_bot() -> discord.Client:
    """The bot, set up from the environment. It needs no token until it is started."""
    return Bearoff(Config.from_environment())


class Bearoff(discord.AutoShardedClient):
    services: Services
    boards: Boards

    def __init__(self, config: Config) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # until launch_shards asks Discord
        )
        self.config = config
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self._post = Post(self)
        self._lifetime: asyncio.Task[None] | None = None

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        self.services = await Services.open(self.config.database, _now, self.config.engine)
        self._work = Work()
        self.boards = Boards(self.services, self._post, self._work)
        self._router = Router(FEATURES, self.services, self.boards, self._post, self._work)
        clockwork = Clockwork(self.services, self.boards, self._post, self._work)
        self._lifetime = clockwork.start(on_stop=self._release)
        self._work.spawn(self._probe_engine())
        self.tree.clear_commands(guild=None)
        for command in self._router.slash_commands():
            self.tree.add_command(command)
        await self._sync_if_changed()
        await asyncio.to_thread(surface, Look())

    async def launch_shards(self) -> None:
        """Use the shards that Discord advises, and slow a crash loop before it costs the token."""
        self.shard_count, _, logins = await self.http.get_bot_gateway()
        if logins["remaining"] < _LOW_ON_LOGINS:
            pause = logins["reset_after"] / 1000 * self.shard_count / max(1, logins["remaining"])
            log.warning("%d logins left today; waiting %.0f s", logins["remaining"], pause)
            await asyncio.sleep(min(pause, logins["reset_after"] / 1000))
        await super().launch_shards()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._router.press(interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._tell_stranded(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._tell_stranded(event.thread_id)

    async def close(self) -> None:
        if lifetime := self._lifetime:
            self._lifetime = None
            self.services.coach.stopping = True
            await self._work.finish(_SHUTDOWN_PATIENCE)
            lifetime.cancel()
            await asyncio.wait([lifetime])
        await super().close()

    async def _release(self) -> None:
        """Tied to the clockwork's task, so it also runs if that is cancelled without `close`."""
        self.boards.stop()
        await self.services.close()

    async def _probe_engine(self) -> None:
        try:
            log.info(
                "The computer plays with %s", await self.services.opponent.run(Evaluator.probe)
            )
        except EngineUnavailable as error:
            log.warning("%s Games between people still work.", error)

    async def _sync_if_changed(self) -> None:
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, commands]).encode()).hexdigest()
        async with self.services.database.reading() as db:
            unchanged = await meta.get(db, "commands") == digest
        # The hash alone would miss commands that were removed at Discord's end.
        if unchanged and len(await self.tree.fetch_commands()) == len(commands):
            return
        await self.tree.sync()
        async with self.services.database.transaction() as db:
            await meta.put(db, "commands", digest)
        log.info("Synced %d commands", len(commands))

    async def _tell_stranded(self, channel_id: int) -> None:
        for record in await self.services.games.live_in(channel_id):
            log.info("game %d: its channel was deleted", record.id)
            for user_id in filter(None, (player.user_id for player in record.players)):
                await self._post.direct(user_id, notices.stranded(record))


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())
