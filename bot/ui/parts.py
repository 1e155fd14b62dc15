"""The parts of the bot that every handler can use."""

from dataclasses import dataclass

from bot.play.review_jobs import ReviewJobs
from bot.play.runner import GameRunner
from bot.play.tasks import TaskTracker
from bot.service.runtime.discord_time import DiscordTime
from bot.service.runtime.locks import KeyedLocks
from bot.service.services import Services
from bot.ui.delivery.board import BoardPresenters
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.place import PlaceSender
from bot.ui.throttle import Throttle


@dataclass(frozen=True, slots=True)
class BotParts:
    """What all requests share. `app.py` builds it."""

    services: Services
    time: DiscordTime
    runner: GameRunner
    review_jobs: ReviewJobs
    presenters: BoardPresenters
    channels: ChannelSender
    places: PlaceSender
    tasks: TaskTracker
    throttle: Throttle
    locks: KeyedLocks  # for what must not be done twice on a double tap
    command_ids: dict[str, int]  # by name, once Discord has given them
