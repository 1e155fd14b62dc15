"""The handlers, a module for each feature."""

from bot.ui.commands import (
    account,
    club,
    coach,
    ending,
    learn,
    lookback,
    relocate,
    review,
    server,
    start,
    turn,
)

_MODULES = start, turn, relocate, ending, lookback, coach, review, club, account, learn, server
FEATURES = [module.feature for module in _MODULES]
