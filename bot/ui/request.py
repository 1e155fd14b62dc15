"""One command or press, with everything its handler needs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import ParamSpec

import discord

from bot.play.protocols import Presenter
from bot.play.runner import GameRunner
from bot.play.tasks import TaskTracker
from bot.service.game.changes import Asked
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change
from bot.service.runtime.discord_time import DiscordTime
from bot.service.runtime.locks import KeyedLocks
from bot.service.services import Services
from bot.store.records import Place, Player, Reach, Settings, Viewer
from bot.ui import buttons, visibility
from bot.ui.custom_ids import FromHistory, Press, Share
from bot.ui.delivery.board import BoardPresenters
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens.base import Screen, with_presses
from bot.ui.screens.game import notices
from bot.ui.throttle import Throttle
from engine.ai.evaluator import EngineUnavailable
from engine.errors import Refused

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class BotParts:
    """What all requests share. `app.py` builds it."""

    services: Services
    time: DiscordTime
    runner: GameRunner
    presenters: BoardPresenters
    channels: ChannelSender
    places: PlaceSender
    tasks: TaskTracker
    throttle: Throttle
    locks: KeyedLocks  # for what must not be done twice on a double tap
    command_ids: dict[str, int]  # by name, once Discord has given them


class Request:
    """What a handler gets: who is asking and where, the bot's parts, and ways to answer."""

    def __init__(self, interaction: discord.Interaction, parts: BotParts) -> None:
        self.interaction = interaction
        self.parts = parts
        self.services = parts.services
        self.reply = InteractionReply(interaction, parts.time)
        self.sharing: Press | None = None  # what Share was pressed on: answer the whole channel
        self.readers_may_open = True  # what is shared; not so a game from a private place
        self.came_from: buttons.History | None = None  # the list that led to this screen
        self._shown_id: int | None = None
        self._counted = False
        self._is_slow = False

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
        if guild_id is None:
            audience_id = None
        elif isinstance(channel, discord.Thread):
            audience_id = None if channel.is_private() else channel.parent_id
        else:
            audience_id = self.channel_id
        guild = self.interaction.guild
        is_public = visibility.is_public(
            guild.get_channel(audience_id) if guild and audience_id else None
        )
        return Place(guild_id, self.channel_id, audience_id, self.reply.reach, is_public)

    @property
    def is_in_own_dm(self) -> bool:
        """The user is alone with the bot."""
        return self.interaction.guild_id is None and self.reply.reach is Reach.CHANNEL

    def is_public(self, place: Place) -> bool:
        """Everyone in this server can view that place, or could until it was deleted."""
        guild = self.interaction.guild
        if guild is None or place.audience_id is None:
            return False
        channel = guild.get_channel(place.audience_id)
        return visibility.is_public(channel) if channel else place.is_public

    @property
    def viewer(self) -> Viewer:
        return self._viewer(self.interaction.user)

    @property
    def audience(self) -> Viewer:
        """Whoever will see the answer. For a share, that is anyone in the server or group."""
        guild = self.interaction.guild
        if self.sharing and not self.is_in_own_dm:
            return replace(self._viewer(guild.default_role if guild else None), user_id=None)
        return self.viewer

    @property
    def shared_in(self) -> int | None:
        return self.channel_id if self.sharing else None

    async def settings(self) -> Settings:
        return await self.services.accounts.settings(self.user_id)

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
            await self._share(screen)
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

    async def _share(self, screen: Screen) -> None:
        questions, question = self.services.questions, None
        if posed := screen.poses:
            await self.begin_heavy_work()
            with suppress(Refused, EngineUnavailable):  # then it is shared with nothing to answer
                question = await questions.ask(
                    posed.setup, self.place, self.user_id, is_secret=not posed.shows_answer
                )
        the_rest = self.sharing if self.readers_may_open else None
        shared = notices.shared(screen, self.player, the_rest, question)
        message_id = await self.reply.send(shared, private=False)
        if question:
            await questions.save_progress(replace(question, message_id=message_id))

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

    async def play_in_place(
        self, match_id: int, change: Change | None, page: int = 0
    ) -> LoadedMatch:
        """For a press on a board: make the change, and redraw that message."""
        message = self.interaction.message
        assert message is not None
        if message.flags.ephemeral:  # such as the More panel, which the opponent can't see
            return await self.play_replacing_pressed(match_id, change)
        return await self._play(
            match_id, change, self.parts.presenters.in_place(self.reply, message.id, page)
        )

    async def play_on_new_board(self, match_id: int, change: Change | None = None) -> LoadedMatch:
        """Make the change, and answer with a new board; the old one is deleted."""
        return await self._play(match_id, change, self.parts.presenters.anew(self.reply))

    async def play_replacing_pressed(self, match_id: int, change: Change | None) -> LoadedMatch:
        """Like `play_on_new_board`, and the message that was pressed is deleted too."""
        assert self.interaction.message is not None
        presenter = self.parts.presenters.replacing(self.reply, self.interaction.message.id)
        return await self._play(match_id, change, presenter)

    async def play_elsewhere(self, match_id: int, change: Change | None = None) -> None:
        """Make the change, and redraw the board in a channel that is not this one."""
        await self.parts.runner.run(match_id, change, self.parts.presenters.by_channel())

    async def _play(
        self, match_id: int, change: Change | None, presenter: Presenter
    ) -> LoadedMatch:
        return await self.parts.runner.run(match_id, Asked(change, self.reply.asked_at), presenter)

    def _viewer(self, who: discord.User | discord.Member | discord.Role | None) -> Viewer:
        place, can_view = self.place, set[int]()
        if place.reach is Reach.CHANNEL and isinstance(who, discord.Member | discord.Role):
            can_view = visibility.viewable_by(who)
        if place.audience_id:  # whoever is here can view it, even if the bot cannot
            can_view.add(place.audience_id)
        return Viewer(self.user_id, place.guild_id, place.channel_id, frozenset(can_view))
