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
    organiser,
    practice,
    question,
    review,
    server,
    server_check,
    start,
    tournament,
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
    question,
    organiser,
    tournament,
    server,
    server_check,
)

FEATURES = [module.feature for module in _MODULES]
