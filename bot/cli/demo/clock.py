"""Keeps simcord's clock at the real time. It dates every message and every interaction's id."""

import asyncio
import time
from datetime import UTC, datetime
from typing import Any

_TICK = 1  # seconds


def set_to_now(env: Any) -> None:
    """Call it before the bot starts. Every simcord world begins on 1 January 2026."""
    env.backend.clock._epoch = datetime.fromtimestamp(time.time(), UTC)


class RealClock:
    """Moves simcord's clock, which otherwise stands still, up to the host's.

    simcord refuses a press that comes while its clock is moving, so the two take turns.
    """

    def __init__(self, env: Any, preview: Any) -> None:
        self._env = env
        self._preview = preview
        self._turn = asyncio.Lock()
        self._page_is_behind = False
        self._before_refresh: dict[str | None, Any] = {}  # each page's snapshot, by its id
        self._answer_page = preview._action
        preview._action = self._answer_in_turn

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            await self.tick()

    async def tick(self) -> None:
        async with self._turn:
            await self._catch_up()
            if self._page_is_behind:
                self._page_is_behind = False
                pages = self._preview._pages.values()
                self._before_refresh = {page.id: page.snapshot for page in pages}
                await self._preview.refresh()

    async def _answer_in_turn(self, page_id: str | None, action: Any) -> Any:
        async with self._turn:
            # No refresh here: simcord would then refuse the press as made on an old page.
            await self._catch_up()
            return await self._answer_page(page_id, self._renewed(page_id, action))

    def _renewed(self, page_id: str | None, action: Any) -> Any:
        """A browser hears of a refresh up to half a second late, and simcord refuses whatever it
        sends meanwhile. Let that through, unless the pressed message itself has changed."""
        before = self._before_refresh.get(page_id)
        if before is None or not isinstance(action, dict):
            return action
        if action.get("published_revision") != before["publishedRevision"]:
            return action
        page, pressed = self._preview._get_page(page_id), str(action.get("target_id"))
        if before["messages"].get(pressed) != page.snapshot["messages"].get(pressed):
            return action
        return {**action, "published_revision": page.revision}

    async def _catch_up(self) -> None:
        requests = len(self._env.http_requests)
        behind = time.time() - self._env.now().timestamp()
        await self._env.advance_time(max(0, behind))
        if len(self._env.http_requests) > requests:
            self._page_is_behind = True
