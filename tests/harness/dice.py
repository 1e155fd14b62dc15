"""Dice for tests, to pass to the bot."""

from collections import deque
from random import Random

from bot.service.game.dice import SealedDice


class ScriptedDice(SealedDice):
    """Rolls come from `script` first, then fairly from seeds that are the same in every run."""

    def __init__(self):
        self.script, self._random = deque(), Random(1)

    def new_seed(self):
        return self._random.randbytes(32)

    def roll(self, seed, announcement_id, number):
        if self.script:
            return self.script.popleft()
        return super().roll(seed, announcement_id, number)


class RepeatingDice(SealedDice):
    """3-1, 4-2, 5-4 and round again, so that no early turn is forced by chance."""

    def roll(self, seed, announcement_id, number):
        return ((3, 1), (4, 2), (5, 4))[(number - 1) % 3]
