"""The handlers, a module for each feature."""

from bot.ui.commands import account
from bot.ui.commands.game import challenge, ending, finding, start, turn
from bot.ui.commands.history import history, ratings
from bot.ui.commands.learning import coach, daily_puzzle, help, poll, practice
from bot.ui.commands.review import review, uploads
from bot.ui.commands.server import check, setup
from bot.ui.commands.tournament import create, organiser, player

_MODULES = (
    start,
    challenge,
    turn,
    finding,
    ending,
    history,
    coach,
    review,
    uploads,
    ratings,
    account,
    help,
    practice,
    daily_puzzle,
    poll,
    create,
    organiser,
    player,
    setup,
    check,
)

FEATURES = [module.feature for module in _MODULES]
