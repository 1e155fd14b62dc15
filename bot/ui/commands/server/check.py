"""`/server check`: tries for real all that the bot needs in a channel."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.language import speaking
from bot.ui import installing
from bot.ui.commands.game import threads
from bot.ui.commands.server.access import SERVER, managed_server
from bot.ui.delivery import errors, payloads
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.threads import create_thread, put_away
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.base import Screen
from bot.ui.screens.server import check as screens
from bot.ui.screens.server.check import Ability, Finding

feature = Feature(SERVER)


@feature.command()
async def check(request: Request) -> None:
    """Try everything that Bearoff needs in this channel, and say what is missing."""
    interaction = request.interaction
    managed_server(request)
    link = installing.server_link(interaction.application_id)
    if not request.place.reach.is_member:
        await request.show(screens.not_a_member(link))
        return
    await request.begin_heavy_work()
    with speaking(await request.language_for_post()):
        picture = await request.draw(screens.sample_picture)
        thread_name = screens.sample_thread_name()
    trial = _Trial(request, picture, thread_name)
    await trial.run()
    await request.show(screens.report(trial.findings, trial.threads_left, thread_name, link))


class _Trial:
    """Does for real each thing that a game needs, notes how it went, and cleans up."""

    def __init__(self, request: Request, picture: Screen, thread_name: str) -> None:
        self._request = request
        self._interaction = request.interaction
        self._channel = request.interaction.client.get_partial_messageable(request.channel_id)
        self._picture = picture
        self._thread_name = thread_name
        self._posted: discord.Message | None = None
        self.findings: list[Finding] = []
        self.threads_left = 0

    async def run(self) -> None:
        here = self._interaction.channel
        sending = (
            "send_messages_in_threads" if isinstance(here, discord.Thread) else "send_messages"
        )
        await self._try(Ability.POST, self._post, "view_channel", sending, "attach_files")
        if posted := self._posted:
            edit = payloads.edited_message(self._picture)
            await self._try(Ability.EDIT, lambda: posted.edit(**edit))
            await self._try(Ability.DELETE, posted.delete)
        if isinstance(here, discord.TextChannel) and not here.is_news():
            needed = threads.permissions_for_thread(private=False)
            await self._try(Ability.PUBLIC_THREAD, lambda: self._thread(here, False), *needed)
            needed = threads.permissions_for_thread(private=True)
            await self._try(Ability.PRIVATE_THREAD, lambda: self._thread(here, True), *needed)
        await self._try(Ability.DM, self._dm)

    async def _try(
        self, ability: Ability, attempt: Callable[[], Awaitable[object]], *needed: str
    ) -> None:
        try:
            await attempt()
        except DELIVERY_ERRORS as error:
            missing = installing.lacking(self._interaction.app_permissions, *needed)
            self.findings.append(Finding(ability, errors.reason(error), missing))
        else:
            self.findings.append(Finding(ability))

    async def _post(self) -> None:
        self._posted = await self._channel.send(**payloads.new_message(self._picture))

    async def _thread(self, parent: discord.TextChannel, private: bool) -> None:
        async with threads.saying_if_slow(self._request):
            thread = await create_thread(parent, self._thread_name, private=private)
        try:
            await thread.add_user(self._interaction.user)
            message = await thread.send(**payloads.new_message(self._picture))
            await message.delete()
        finally:
            await self._put_away(parent, thread)

    async def _put_away(self, parent: discord.TextChannel, thread: discord.Thread) -> None:
        if not thread.is_private():
            with suppress(*DELIVERY_ERRORS):  # Discord's "started a thread" line
                await parent.get_partial_message(thread.id).delete()
        if self._interaction.app_permissions.manage_threads:
            with suppress(*DELIVERY_ERRORS):
                await thread.delete()
                return
        self.threads_left += 1
        await put_away(thread)

    async def _dm(self) -> None:
        message = await self._interaction.user.send(**payloads.new_message(screens.sample_dm()))
        await message.delete()
