"""One command or press, with everything its handler needs."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import ParamSpec

import discord

from bot.service.services import Services
from bot.service.table import Table
from bot.store.records import Place, Player, Settings, Viewer
from bot.ui.boards import Boards
from bot.ui.outlet import Outlet
from bot.ui.post import Post
from bot.ui.reply import Reply
from bot.ui.screens import wording
from bot.ui.screens.base import Screen

P = ParamSpec("P")


@dataclass
class Request:
    interaction: discord.Interaction
    services: Services
    boards: Boards
    post: Post
    reply: Reply
    sharing: bool = False  # the Share button was pressed: answer the whole channel
    _shown: int | None = None

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def player(self) -> Player:
        return Player(self.user_id, self.interaction.user.display_name)

    @property
    def place(self) -> Place:
        channel, guild_id = self.interaction.channel, self.interaction.guild_id
        if isinstance(channel, discord.Thread):
            return Place(guild_id, channel.id, None if channel.is_private() else channel.parent_id)
        return Place(guild_id, self.channel_id, self.channel_id if guild_id else None)

    @property
    def viewer(self) -> Viewer:
        return self._viewer(self.interaction.user)

    @property
    def audience(self) -> Viewer:
        """Whoever will see the answer. For a share, that is anyone in the server."""
        guild = self.interaction.guild
        if self.sharing and guild:
            return replace(self._viewer(guild.default_role), user_id=None)
        return self.viewer

    async def settings(self) -> Settings:
        return await self.services.accounts.settings(self.user_id)

    async def heavy(self) -> None:
        """Call before slow work: counts it against the user's limit, and defers."""
        self.services.throttle.spend(self.user_id)
        await self.reply.defer()

    async def draw(self, screen: Callable[P, Screen], *args: P.args, **kwargs: P.kwargs) -> Screen:
        """Build a slow screen off the event loop."""
        return await asyncio.to_thread(screen, *args, **kwargs)

    async def show(self, screen: Screen) -> None:
        """Answer privately: in place when the press came from a private message."""
        message = self.interaction.message
        if self.sharing:
            text = f"{screen.text}\n-# Shared by {wording.plain(self.player.name)}"
            await self.reply.send(Screen(text, files=screen.files), private=False)
        elif self._shown:
            await self.reply.edit(self._shown, screen)
        elif message and message.flags.ephemeral:
            await self.reply.edit(message.id, screen)
        else:
            self._shown = await self.reply.send(screen, private=True)

    async def redraw(self, match_id: int, change: Awaitable[Table] | None, page: int = 0) -> None:
        """For a press on a board: make the change and draw it in place."""
        message = self.interaction.message
        outlet = Outlet(self.post, self.reply, message.id if message else None)
        await self.boards.play(match_id, outlet, change, page)

    async def repost(self, match_id: int, change: Awaitable[Table] | None = None) -> None:
        """Make the change and answer with a new board; the old one is deleted."""
        await self.boards.play(match_id, Outlet(self.post, self.reply), change)

    def _viewer(self, who: discord.User | discord.Member | discord.Role | None) -> Viewer:
        guild = self.interaction.guild
        can_view = frozenset(
            channel.id
            for channel in (guild.channels if guild else ())
            if isinstance(who, discord.Member | discord.Role)
            and channel.permissions_for(who).view_channel
        )
        return Viewer(self.user_id, self.interaction.guild_id, self.channel_id, can_view)
