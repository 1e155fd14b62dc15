"""The handlers, a module for each feature."""

from bot.ui.commands import (
    account,
    challenge,
    club,
    coach,
    ending,
    following,
    lookback,
    manual,
    practice,
    review,
    server,
    start,
    turn,
)

_MODULES = (
    start,
    challenge,
    turn,
    following,
    ending,
    lookback,
    coach,
    review,
    club,
    account,
    manual,
    practice,
    server,
)
FEATURES = [module.feature for module in _MODULES]
