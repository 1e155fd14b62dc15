"""Sleeping on the client's own events."""

from contextlib import suppress

import discord

_EVENT = "bearoff_alarm"


class ClientAlarm:
    """An `Alarm` made of `Client.wait_for`, which simcord knows for a wait and not for work."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for(_EVENT, check=lambda rung: rung is self, timeout=seconds)
        self.ring()  # the client drops a listener that has timed out only at the next event

    def ring(self) -> None:
        self._client.dispatch(_EVENT, self)
