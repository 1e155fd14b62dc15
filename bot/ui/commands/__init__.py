"""The handlers, a module for each feature."""

from bot.ui.commands import account, review
from bot.ui.commands.game import challenge, ending, finding, start, turn
from bot.ui.commands.history import history, ratings
from bot.ui.commands.learning import coach, help, poll, practice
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
    ratings,
    account,
    help,
    practice,
    poll,
    create,
    organiser,
    player,
    setup,
    check,
)

FEATURES = [module.feature for module in _MODULES]
