"""Lets a page open threads. By itself, simcord's preview shows one channel for good."""

from typing import Any


class ThreadSwitch:
    """The server's half of the picker in additions.js: lists the places, and moves a page."""

    def __init__(self, preview: Any) -> None:
        self._preview = preview
        self._channel = preview.channel
        self._answer_page = preview._action
        self._describe_page = preview._page_payload
        preview._action = self._answer_in_place
        preview._page_payload = self._describe_with_places

    def _places(self, viewer: Any) -> dict[str, Any]:
        """The channel and those of its threads that the viewer may see, by id."""
        from simcord.backend.access import can_access_channel

        return {
            str(place.id): place
            for place in (self._channel, *self._channel.threads)
            if can_access_channel(self._preview.env, place.id, viewer)
        }

    def _describe_with_places(self, page: Any) -> dict[str, Any]:
        places = self._places(page.viewer).items()
        listed = [{"id": key, "name": place.name} for key, place in places]
        return {**self._describe_page(page), "places": listed}

    async def _answer_in_place(self, page_id: str | None, action: Any) -> Any:
        preview = self._preview
        page = preview._get_page(page_id)
        viewer, wanted = page.viewer, str(page.channel_id)
        # A change of place travels as a change of viewer, after which simcord redraws everything.
        is_moving = isinstance(action, dict) and action.get("kind") == "viewer"
        if is_moving:
            viewer = preview._viewer(action.get("viewer_id"))
            wanted = str(action.get("place_id", wanted))
        place = self._places(viewer).get(wanted, self._channel)
        came_from = page.channel_id
        if is_moving:
            page.channel_id = place.id
        preview.channel = place  # where simcord sends a command that is typed
        try:
            answer = await self._answer_page(page_id, action)
        finally:
            preview.channel = self._channel  # where a new page opens
        if answer["rejected"]:
            page.channel_id = came_from
        return answer
