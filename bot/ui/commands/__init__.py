"""The handlers, a module for each feature."""

from bot.ui.commands import account, club, coach, learn, lookback, manage, start, turn

FEATURES = [each.feature for each in (start, turn, manage, lookback, coach, club, account, learn)]
