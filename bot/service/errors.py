"""Refusals that more than one use case raises, or that the UI words itself."""

from bot.store.records import Player
from engine.errors import Refused
from engine.text import text


class NoSuchGame(Refused):
    """The same answer for a game that is missing and one that is hidden."""

    def __init__(self) -> None:
        super().__init__(text("I can't find that game, or it is not one that you may see."))


class AlreadyPlaying(Refused):
    """`player` has a live game in the channel. The UI words it, since it shows a name."""

    def __init__(self, player: Player) -> None:
        super().__init__(text("A player can have one live game in each channel."))
        self.player = player


class OutcomeChanged(Refused):
    """Confirming would no longer do what the question said. The UI asks again."""

    def __init__(self) -> None:
        super().__init__(text("Things have changed since I asked, so nothing was done."))
