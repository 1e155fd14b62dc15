"""One command or press, with everything its handler needs."""

import asyncio
from collections.abc import Callable
from functools import cached_property, partial
from typing import ParamSpec

import discord

from bot.store.records import Place, Player, Settings, Viewer
from bot.ui import buttons, visibility
from bot.ui.custom_ids import FromHistory, Press, Share
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.parts import BotParts
from bot.ui.playing import Playing
from bot.ui.screens.base import Screen, with_presses
from bot.ui.sharing import Sharing

P = ParamSpec("P")


class Request:
    """What a handler gets: who is asking and where, the bot's parts, and ways to answer."""

    def __init__(self, interaction: discord.Interaction, parts: BotParts) -> None:
        self.interaction = interaction
        self.parts = parts
        self.services = parts.services
        self.reply = InteractionReply(interaction, parts.time)
        self.play = Playing(parts, self.reply, interaction)
        self.sharing: Sharing | None = None  # after a press of Share
        self.came_from: buttons.History | None = None  # the list that led to this screen
        self._shown_id: int | None = None
        self._counted = False
        self._is_slow = False

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def player(self) -> Player:
        return Player(self.user_id, self.interaction.user.display_name)

    @cached_property
    def place(self) -> Place:
        return visibility.place_of(self.interaction, self.reply.reach)

    @property
    def is_in_own_dm(self) -> bool:
        """The user is alone with the bot."""
        return self.interaction.guild_id is None and self.reply.reach.is_member

    def is_public(self, place: Place) -> bool:
        """Everyone in this server can view that place, or could until it was deleted."""
        guild = self.interaction.guild
        if guild is None or place.audience_id is None:
            return False
        channel = guild.get_channel(place.audience_id)
        return visibility.is_public(channel) if channel else place.is_public

    @property
    def viewer(self) -> Viewer:
        return visibility.viewer_at(self.place, self.interaction.user, self.user_id)

    @property
    def audience(self) -> Viewer:
        """Whoever will see the answer."""
        return self.sharing.readers if self.sharing else self.viewer

    def share(self, press: Press) -> None:
        """From now on, `show` answers the whole channel."""
        guild, readers = self.interaction.guild, self.viewer
        if not self.is_in_own_dm:
            readers = visibility.viewer_at(self.place, guild.default_role if guild else None, None)
        self.sharing = Sharing(press, self.player, self.place, readers, self.services)

    @property
    def shared_in(self) -> int | None:
        return self.channel_id if self.sharing else None

    async def settings(self) -> Settings:
        return await self.services.accounts.settings(self.user_id)

    async def language_for_post(self, *user_ids: int | None) -> str:
        """For a public message that concerns those people; by default, everyone here."""
        guild_id = self.place.guild_id if self.place.reach.is_member else None
        if guild_id is None:
            known = [
                each for each in user_ids if each and await self.services.accounts.is_known(each)
            ]
            user_ids = tuple(known) or (self.user_id,)  # a friend likely shares the asker's
        return await self.services.languages.for_post(guild_id, user_ids)

    async def begin_heavy_work(self) -> None:
        """Counts the request, once, against the user's limit, and defers."""
        if not self._counted:
            self.parts.throttle.spend(self.user_id)
            self._counted = True
        await self.reply.defer()

    async def begin_slow_work(self) -> None:
        """Heavy work whose screens take seconds to build, so that they must queue."""
        await self.begin_heavy_work()
        self._is_slow = True

    async def draw(self, screen: Callable[P, Screen], *args: P.args, **kwargs: P.kwargs) -> Screen:
        """Build a screen off the event loop, as any with a picture must be."""
        job = partial(screen, *args, **kwargs)
        if self._is_slow:
            return await self.services.slow_lane.run(self.user_id, job)
        return await asyncio.to_thread(job)

    async def show(self, screen: Screen) -> None:
        """Answer privately: in place when the press came from a private message."""
        message = self.interaction.message
        if self.sharing:
            if screen.poses:  # the engine must solve it
                await self.begin_heavy_work()
            await self.sharing.post(self.reply, screen)
            return
        if self.came_from not in (None, buttons.History(self.user_id, page=0)):
            screen = with_presses(screen, self._remembering_list)
        if self._shown_id:
            await self.reply.edit(self._shown_id, screen)
        elif message and message.flags.ephemeral:
            await self.reply.edit(message.id, screen)
            self._shown_id = message.id
        else:
            self._shown_id = await self.reply.send(screen, private=True)

    @property
    def shown_id(self) -> int | None:
        """The private message that `show` keeps up to date."""
        return self._shown_id

    def _remembering_list(self, press: Press) -> Press:
        if self.came_from is None or isinstance(press, Share | buttons.History):
            return press
        return FromHistory(self.came_from.player_id, self.came_from.page, press)

    async def dismiss_panel(self) -> None:
        """After a `defer`, remove the private message that was pressed."""
        message = self.interaction.message
        if message and message.flags.ephemeral:
            await self.reply.delete(message.id)
