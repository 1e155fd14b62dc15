"""Knowing when Discord was last heard from. A connection can die silently, and discord.py takes
a minute to notice, so this reads its heartbeats, which it keeps private."""

import asyncio
import time
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket, KeepAliveHandler

from bot.durations import TimeSource
from bot.ui.delivery.errors import DELIVERY_ERRORS

_PATIENCE = 5  # seconds for a heartbeat's answer
_LOOK_EVERY = 0.05


class GatewayWatch:
    """Events come in order, so once Discord is heard, every earlier press has arrived."""

    def __init__(self, client: discord.AutoShardedClient, now: TimeSource) -> None:
        self._client = client
        self._now = now
        self._heartbeats: dict[int, KeepAliveHandler] = {}  # kept past a connection's end
        self._asking: dict[int, asyncio.Lock] = {}

    def connected(self, shard_id: int) -> None:
        socket = self._client.shards[shard_id]._parent.ws
        if isinstance(socket, DiscordWebSocket) and socket._keep_alive:  # the demo has no socket
            self._heartbeats[shard_id] = socket._keep_alive

    def silent_for(self, shard_id: int) -> float:
        heartbeat = self._heartbeats.get(shard_id)
        return time.perf_counter() - heartbeat._last_recv if heartbeat else 0

    async def has_heard_since(self, guild_id: int | None, at: int) -> bool:
        """On a quiet connection, this sends one heartbeat early and waits for its answer."""
        shard_id = (guild_id >> 22) % (self._client.shard_count or 1) if guild_id else 0

        def has_heard() -> bool:
            return self._now() - int(self.silent_for(shard_id)) >= at

        async with self._asking.setdefault(shard_id, asyncio.Lock()):
            if has_heard():
                return True
            heartbeat = self._heartbeats[shard_id]
            with suppress(*DELIVERY_ERRORS, discord.ConnectionClosed, TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await heartbeat.ws.send_as_json(heartbeat.beat())
                    while not has_heard():  # noqa: ASYNC110 (discord.py gives no event for it)
                        await asyncio.sleep(_LOOK_EVERY)
            return has_heard()
