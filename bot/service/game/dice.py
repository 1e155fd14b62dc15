"""Where the bot's dice come from."""

import secrets

from engine import dice
from engine.position import Dice

_SEED_BYTES = 32


class SealedDice:
    """The dice of docs/manual/dice.md. Tests pass in a subclass that scripts them."""

    def new_seed(self) -> bytes:
        return secrets.token_bytes(_SEED_BYTES)

    def roll(self, seed: bytes, announcement_id: int, number: int) -> Dice:
        return dice.roll(seed, announcement_id, number)
