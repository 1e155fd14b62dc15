"""What a host is told when Discord cannot be reached, or says no."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.cli.hosting import NO_TOKEN
from bot.config import Config, ConfigError
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page, and use the new one."
_AUTHENTICATION_FAILED = 4004


def check_token_can_be_sent(config: Config) -> None:
    if not config.token:
        raise ConfigError(NO_TOKEN)
    if not (config.token.isascii() and config.token.isprintable()):
        raise ConfigError("DISCORD_TOKEN holds characters that no token has. Copy it again.")


@contextmanager
def explained() -> Iterator[None]:
    """Turns each failure to talk with Discord into a `ConfigError`."""
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise ConfigError(_REJECTED) from None
        raise ConfigError(f"Discord hung up ({closed.code}).") from None
    except (*DELIVERY_ERRORS, discord.GatewayNotFound) as error:
        raise ConfigError(_advice(error)) from None


def _advice(error: BaseException) -> str:
    reason = errors.reason(error)
    if errors.is_tls_failure(error):
        return (
            f"No secure connection to Discord could be made ({reason}). This is not an outage: "
            "check this machine's clock, its CA certificates, and any proxy."
        )
    if isinstance(error, discord.HTTPException) and error.status < 500:
        return f"Discord refused a request ({reason})."
    return f"Cannot reach Discord ({reason}). Check the network, or try again later."
