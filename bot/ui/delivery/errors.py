"""What counts as a failed request to Discord, and the error codes that we act on."""

import ssl
import textwrap

import aiohttp
import discord

from engine.errors import Refused
from engine.text import text

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

# Our own.
NO_ANSWER_YET = -1  # Discord is holding the request up
TRY_LATER = -2  # Discord or the network is failing, or the budget of refusals is spent
# Discord's.
UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
UNKNOWN_INTERACTION = 10062
TOO_MANY_OLD_EDITS = 30046
ALREADY_ANSWERED = 40060
MISSING_ACCESS = 50001
DMS_CLOSED = 50007
MISSING_PERMISSIONS = 50013
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
NOT_A_MEMBER = (UNKNOWN_MEMBER, UNKNOWN_USER)
NOT_EDITABLE = (UNKNOWN_MESSAGE, THREAD_ARCHIVED)  # a new message gets round each of these

_LONGEST_EXPLANATION = 400


class ForcedPrivate(Refused):
    """Discord showed an answer to one user, though it was meant for the channel."""

    def __init__(self) -> None:
        super().__init__(
            text(
                "I can't play here, because Discord shows my messages only to you and nobody else "
                "would see the board. Usually you lack **Use External Apps** or **Attach Files** "
                "in this channel, or it is in slow mode. Ask a moderator, or play in a DM."
            )
        )


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def failure_of(error: BaseException) -> int:
    """Discord's code for a refusal, which may be 0; or `TRY_LATER` if it gave no refusal."""
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return TRY_LATER
    return error.code or (TRY_LATER if error.status == 429 else 0)


def is_tls_failure(error: BaseException) -> bool:
    return isinstance(error, aiohttp.ClientSSLError | ssl.SSLError)


def reason(error: BaseException) -> str:
    """One line, with Discord's own words if it gave any.

    An aiohttp error's text is never used, since it can hold a URL with an interaction's token.
    """
    if isinstance(error, discord.HTTPException):
        status = f"HTTP {error.status}, code {error.code}"
        if not error.text or "<html" in error.text.lower():  # a proxy's page may quote the URL
            return status
        return f"{status}: {textwrap.shorten(error.text, _LONGEST_EXPLANATION)}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return reason(error.certificate_error)
    if isinstance(error, aiohttp.ClientConnectorError):
        return reason(error.os_error)
    if isinstance(error, OSError) and error.strerror and not isinstance(error, aiohttp.ClientError):
        return f"{type(error).__name__}: {error.strerror}"
    return type(error).__name__
