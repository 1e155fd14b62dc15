"""Speaking without an interaction. Each request is tried once, beyond discord.py's own retries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import discord
from cachetools import TTLCache

from bot.durations import HOUR, MINUTE, TimeSource
from bot.play.tasks import TaskTracker
from bot.store.records import SentMessage
from bot.ui import visibility
from bot.ui.delivery import errors, payloads
from bot.ui.delivery.budget import COUNTED_STATUSES, RefusalBudget
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 5  # seconds that anything waits for one request; discord.py sleeps out any 429
_USERS_KEPT = 100_000


@dataclass(frozen=True, slots=True)
class Attempt(Generic[T]):
    """What a request gave, or else why not: one of the codes in `errors`, or 0."""

    value: T | None = None
    failure: int | None = None

    @property
    def may_work_later(self) -> bool:
        return self.failure in (errors.NO_ANSWER_YET, errors.TRY_LATER)


class ChannelSender:
    """Posts, edits and deletes as the bot user. A failure is logged and returned, not raised.

    No request is ever cancelled: during a global 429, that would block discord.py for good.
    One that is held up is left to finish in the background.
    """

    def __init__(
        self, client: discord.Client, tasks: TaskTracker, budget: RefusalBudget, now: TimeSource
    ) -> None:
        self._client = client
        self._tasks = tasks
        self._budget = budget
        self._edits_under_way: set[int] = set()
        self._members_seen: TTLCache[tuple[int, int], bool] = TTLCache(
            _USERS_KEPT, 5 * MINUTE, timer=now
        )
        self._closed_dms: TTLCache[int, bool] = TTLCache(_USERS_KEPT, HOUR, timer=now)

    async def request(
        self,
        action: str,
        channel_id: int,
        call: Callable[[], Awaitable[T]],
        owner: Hashable | None = None,
    ) -> Attempt[T]:
        """Every request of the bot's own goes through here, and so counts against one budget."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, visibility.AnyChannel):
            if visibility.is_hidden_from_bot(channel):
                return Attempt(failure=errors.MISSING_ACCESS)
            owner = channel.guild.id
        owner = owner or channel_id
        if not self._budget.allows(owner, channel_id):
            return Attempt(failure=errors.TRY_LATER)
        try:
            value = await call()
        except DELIVERY_ERRORS as error:
            self._note_failure(action, channel_id, owner, error)
            return Attempt(failure=errors.failure_of(error))
        if action == "post":  # an edit or a deletion needs fewer permissions
            self._budget.note_success(channel_id)
        return Attempt(value)

    async def post(
        self,
        channel_id: int,
        screen: Screen,
        nonce: str | None = None,
        owner: Hashable | None = None,
    ) -> Attempt[int]:
        """Gives the new message's id. For some minutes Discord posts one `nonce` only once."""

        async def call() -> int:
            arguments = payloads.new_message(screen)
            if nonce:
                arguments["nonce"] = nonce
            return (await self._client.get_partial_messageable(channel_id).send(**arguments)).id

        return await self.request("post", channel_id, call, owner)

    async def send(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int | None:
        """`post`, where it does not matter why it failed."""
        return (await self.post(channel_id, screen, nonce)).value

    async def send_promptly(
        self, channel_id: int, screen: Screen, nonce: str | None = None
    ) -> int | None:
        """Like `send`, but gives up soon. If the message arrives after that, it is deleted; or,
        with a `nonce`, left for the next attempt to find."""
        sending = await self.patiently(self.send(channel_id, screen, nonce))
        if sending.done():
            return sending.result()
        if nonce is None:
            self._tasks.start(self._delete_on_arrival(channel_id, sending))
        return None

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise one of the codes in `errors`, or 0."""
        if self.is_being_edited(message_id):
            return errors.NO_ANSWER_YET
        self._edits_under_way.add(message_id)
        editing = await self.patiently(self._edit(channel_id, message_id, screen))
        return editing.result() if editing.done() else errors.NO_ANSWER_YET

    async def custom_ids_on(self, channel_id: int, message_id: int) -> Attempt[list[str]]:
        """A message's buttons."""

        async def call() -> list[str]:
            # An edit that changes nothing, since fetching would need Read Message History.
            message = await self._message(channel_id, message_id).edit()
            rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
            return [each.custom_id for row in rows for each in row.children if each.custom_id]

        asking = await self.patiently(self.request("look", channel_id, call))
        return asking.result() if asking.done() else Attempt(failure=errors.NO_ANSWER_YET)

    async def is_shut_out(self, channel_id: int, user_id: int) -> bool:
        """A member surely cannot press buttons there. Someone who has left the server is not
        shut out, or leaving would be a way to stop one's clock."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, visibility.AnyChannel) or not visibility.is_known(channel):
            return False
        fetch = partial(channel.guild.fetch_member, user_id)
        asking = await self.patiently(self.request("find a member", channel_id, fetch))
        member = asking.result().value if asking.done() else None
        return member is not None and not visibility.can_play(channel, member)

    def has_left(self, guild_id: int) -> bool:
        return self._client.is_ready() and self._client.get_guild(guild_id) is None

    async def member_has_left(self, guild_id: int, user_id: int) -> bool:
        """Surely so. With no privileged intent, the bot learns of it only by asking."""
        guild = self._client.get_guild(guild_id)
        if guild is None or (guild_id, user_id) in self._members_seen:
            return False
        fetch = partial(guild.fetch_member, user_id)
        asking = await self.patiently(self.request("find a member", guild_id, fetch, guild_id))
        if asking.done() and asking.result().failure in errors.NOT_A_MEMBER:
            return True
        self._members_seen[guild_id, user_id] = True
        return False

    def public_channels(self, guild_id: int | None) -> set[int]:
        """Those that everyone in the server can surely view."""
        guild = self._client.get_guild(guild_id) if guild_id else None
        return visibility.viewable_by(guild.default_role) if guild else set()

    def is_being_edited(self, message_id: int) -> bool:
        """An edit may yet land on this message, over anything newer that is put there."""
        return message_id in self._edits_under_way

    def delete(self, channel_id: int, message_id: int) -> asyncio.Task[bool]:
        """In the background. The task says whether the message is gone."""
        return self._tasks.start(self._delete(channel_id, message_id))

    async def post_dm(
        self, user_id: int, screen: Screen, nonce: str | None = None, sender: Hashable = None
    ) -> Attempt[SentMessage]:
        """`sender` is the server, or the feature, on whose behalf it is sent."""
        owner = "DMs", sender or user_id
        if user_id in self._closed_dms:
            return Attempt(failure=errors.DMS_CLOSED)
        opening = partial(self._client.create_dm, discord.Object(user_id))
        opened = await self.request("open a DM", user_id, opening, owner)
        failed: Attempt[SentMessage] = Attempt(failure=opened.failure)
        if opened.value:
            posted = await self.post(opened.value.id, screen, nonce, owner)
            if posted.value:
                return Attempt(SentMessage(opened.value.id, posted.value))
            failed = Attempt(failure=posted.failure)
        if not failed.may_work_later:
            self._closed_dms[user_id] = True
        return failed

    async def send_dm(
        self, user_id: int, screen: Screen, nonce: str | None = None, guild_id: int | None = None
    ) -> bool:
        """`post_dm`, where all that matters is whether it arrived."""
        return (await self.post_dm(user_id, screen, nonce, guild_id)).value is not None

    async def patiently(self, request: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """The request's task, once it is done or has been waited for long enough."""
        task = self._tasks.start(request)
        await asyncio.wait([task], timeout=PATIENCE)
        return task

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> int | None:
        edit = partial(
            self._message(channel_id, message_id).edit, **payloads.edited_message(screen)
        )
        try:
            return (await self.request("edit", channel_id, edit)).failure
        finally:
            self._edits_under_way.discard(message_id)

    async def _delete(self, channel_id: int, message_id: int) -> bool:
        delete = self._message(channel_id, message_id).delete
        return (await self.request("delete", channel_id, delete)).failure is None

    async def _delete_on_arrival(self, channel_id: int, sending: Awaitable[int | None]) -> None:
        if message_id := await sending:
            await self._delete(channel_id, message_id)

    def _note_failure(
        self, action: str, channel_id: int, owner: Hashable, error: BaseException
    ) -> None:
        level = logging.WARNING
        if action == "delete" or errors.code_of(error) in errors.NOT_A_MEMBER:
            level = logging.DEBUG  # these are often gone already
        log.log(level, "Could not %s in channel %d: %s", action, channel_id, errors.reason(error))
        if isinstance(error, discord.HTTPException) and error.status in COUNTED_STATUSES:
            self._budget.note_refusal(owner, channel_id)
        if errors.code_of(error) == errors.UNKNOWN_CHANNEL:  # deleted while the bot was away
            self._client.dispatch("channel_found_missing", channel_id)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
