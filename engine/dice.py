"""Dice that anyone can check once the seed is known. docs/manual/dice.md gives the method."""

import hashlib
import hmac
from itertools import count

from engine.position import Dice

_UNBIASED = 252  # the largest multiple of 6 that fits in a byte


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def roll(seed: bytes, announcement_id: int, number: int) -> Dice:
    faces = (
        byte % 6 + 1
        for block in count()
        for byte in hmac.digest(seed, f"{announcement_id}:{number}:{block}".encode(), "sha256")
        if byte < _UNBIASED
    )
    return next(faces), next(faces)
