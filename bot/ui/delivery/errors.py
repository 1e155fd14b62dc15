"""What counts as a failed request to Discord, and the error codes that we act on."""

import aiohttp
import discord

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
TOO_MANY_OLD_EDITS = 30046
ALREADY_ANSWERED = 40060
THREAD_ARCHIVED = 50083


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def reason(error: BaseException) -> str:
    """For the log. An aiohttp error's own text can hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
