"""Screens as discord.py's arguments."""

import io
from typing import Any

import discord

from bot.ui.screens.base import LONGEST_TEXT, Button, Link, Menu, Option, Picker, Row, Screen

# Tests keep every language within these. Cutting is for a catalogue that a host has changed.
_LONGEST_ALT = 1024
_LONGEST_LABEL = 80
_LONGEST_IN_A_MENU = 100


def new_message(screen: Screen) -> dict[str, Any]:
    arguments = _common(screen)
    if view := _view(screen):
        arguments["view"] = view
    if screen.files:
        arguments["files"] = files(screen)
    if pinged := [discord.Object(user_id) for user_id in screen.pings if user_id]:
        arguments["allowed_mentions"] = discord.AllowedMentions(
            users=pinged, everyone=False, roles=False, replied_user=False
        )
    return arguments


def edited_message(screen: Screen) -> dict[str, Any]:
    return {**_common(screen), "view": _view(screen), "attachments": files(screen)}


def _common(screen: Screen) -> dict[str, Any]:
    mentions = discord.AllowedMentions.none()
    return {"content": content(screen), "allowed_mentions": mentions}


def content(screen: Screen) -> str:
    return screen.text[:LONGEST_TEXT]


def files(screen: Screen) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.data), file.name, description=file.alt[:_LONGEST_ALT])
        for file in screen.files
    ]


def components(screen: Screen) -> list[dict[str, Any]]:
    row_type = discord.ComponentType.action_row.value
    return [{"type": row_type, "components": _controls(row)} for row in screen.rows if row]


def _view(screen: Screen) -> discord.ui.View | None:
    rows = components(screen)
    return _Layout(rows) if rows else None


class _Layout(discord.ui.View):
    """Rows to be sent and forgotten. The router answers presses, so they need no item objects."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or discord.py would keep it for the message

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _controls(row: Row) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        return [_menu(row)]
    if isinstance(row, Picker):
        return [_picker(row)]
    return [_button(button) for button in row]


def _button(button: Button | Link) -> dict[str, Any]:
    if isinstance(button, Link):
        return {
            "type": discord.ComponentType.button.value,
            "style": discord.ButtonStyle.link.value,
            "label": button.label[:_LONGEST_LABEL],
            "url": button.url,
        }
    return {
        "type": discord.ComponentType.button.value,
        "style": discord.ButtonStyle[button.style].value,
        "label": button.label[:_LONGEST_LABEL],
        "custom_id": button.press.custom_id,
        "disabled": not button.enabled,
    }


def _menu(menu: Menu) -> dict[str, Any]:
    shared_part, _, _ = menu.options[0].press.custom_id.rpartition(":")
    return {
        "type": discord.ComponentType.select.value,
        "custom_id": shared_part,
        "placeholder": menu.placeholder[:_LONGEST_IN_A_MENU],
        "options": [_option(option) for option in menu.options],
    }


def _picker(picker: Picker) -> dict[str, Any]:
    shared_part, _, _ = picker.press.custom_id.rpartition(":")
    payload = {
        "type": discord.ComponentType.role_select.value,
        "custom_id": shared_part,
        "placeholder": picker.placeholder[:_LONGEST_IN_A_MENU],
        "min_values": 0,
        "max_values": picker.most,
        "default_values": [{"id": str(each), "type": picker.of} for each in picker.chosen],
    }
    if picker.of == "channel":
        payload["type"] = discord.ComponentType.channel_select.value
        payload["channel_types"] = [discord.ChannelType.text.value]
    return payload


def _option(option: Option) -> dict[str, Any]:
    _, _, last_field = option.press.custom_id.rpartition(":")
    payload = {
        "label": option.label[:_LONGEST_IN_A_MENU],
        "value": last_field,
        "default": option.chosen,
    }
    if option.description:
        payload["description"] = option.description[:_LONGEST_IN_A_MENU]
    return payload
