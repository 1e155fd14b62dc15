"""Screens as discord.py's arguments, and what counts as a failed delivery."""

import io
from typing import Any

import aiohttp
import discord

from bot.ui.screens.base import Menu, Screen

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
TOO_MANY_OLD_EDITS = 30046
ALREADY_ANSWERED = 40060
THREAD_ARCHIVED = 50083

_LONGEST_TEXT = 2000
_LONGEST_ALT = 1024


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def reason(error: BaseException) -> str:
    """For the log. An aiohttp error's own text can hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def new_message(screen: Screen) -> dict[str, Any]:
    arguments = _common(screen)
    if view := _view(screen):
        arguments["view"] = view
    if screen.files:
        arguments["files"] = _files(screen)
    if screen.ping:
        pinged = [discord.Object(screen.ping)]
        arguments["allowed_mentions"] = discord.AllowedMentions(
            users=pinged, everyone=False, roles=False, replied_user=False
        )
    return arguments


def edited_message(screen: Screen) -> dict[str, Any]:
    return {**_common(screen), "view": _view(screen), "attachments": _files(screen)}


def _common(screen: Screen) -> dict[str, Any]:
    mentions = discord.AllowedMentions.none()
    return {"content": screen.text[:_LONGEST_TEXT], "allowed_mentions": mentions}


def _files(screen: Screen) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.data), file.name, description=file.alt[:_LONGEST_ALT])
        for file in screen.files
    ]


def _view(screen: Screen) -> discord.ui.View | None:
    rows = [row for row in screen.rows if row]
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for index, row in enumerate(rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=o.label, value=o.value, description=o.description, default=o.chosen
                )
                for o in row.options
            ]
            view.add_item(
                discord.ui.Select(
                    custom_id=row.id, placeholder=row.placeholder, options=options, row=index
                )
            )
            continue
        for button in row:
            view.add_item(
                discord.ui.Button(
                    label=button.label,
                    custom_id=button.id,
                    style=discord.ButtonStyle[button.style],
                    disabled=not button.enabled,
                    row=index,
                )
            )
    view.stop()  # layout only: the router answers presses, so nothing is kept for a message
    return view
