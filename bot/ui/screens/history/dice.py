"""Each side's rolls against chance, and how to check them."""

from collections.abc import Sequence
from math import exp, lgamma, log

from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import Seal
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment, Screen, share
from bot.ui.screens.game.notices import even_plays_fair
from bot.ui.screens.history.moves import moves_button
from engine.dice import commitment
from engine.match import SEATS, Match
from engine.plays import dice_to_play
from engine.position import Dice

_AVERAGE_PIPS = 49 / 6


def dice_screen(loaded: LoadedMatch, seals: Sequence[Seal]) -> Screen:
    record, match = loaded.record, loaded.match
    lines = [f"The dice of {wording.title(record).lower()}"]
    for seat in SEATS:
        lines.append(f"{wording.player(record, seat)}: {_summary(_own_rolls(match, seat))}")
    if any(game.from_opening for game in match.games):
        lines.append("-# Opening rolls are left out: they can't be doubles.")
    if record.strength:
        lines.append(even_plays_fair(record.strength))
    row = [share(buttons.Dice(record.id))]
    if record.ended_at:
        row.insert(0, moves_button(record))
    if not seals:
        return Screen("\n".join(lines), [row])
    seal = seals[-1]
    posted = wording.link(record, seal.announcement_id, seal.announced_in)
    rolls_meant = "Every roll"
    if len(seals) > 1:
        rolls_meant = (
            f"Since a restore from a backup, every roll after number {seals[-2].last_roll}"
        )
    lines.append(
        f"{rolls_meant} comes from a secret seed, whose hash was [posted](<{posted}>) "
        f"beforehand: `{commitment(seal.seed)}`"
    )
    if record.ended_at is None:
        lines.append("The seed is shown here when play ends, so that anyone can check each roll.")
        return Screen("\n".join(lines), [row])
    first_roll = seals[-2].last_roll + 1 if len(seals) > 1 else 1
    lines += [
        "To check, run this in Python. It prints that hash, then the rolls in the attached list.",
        _checker(seal, first_roll),
        "-# This shows that the dice were fixed in advance. The bot's host could read a live seed.",
    ]
    earlier = "".join(
        f"# Up to roll {each.last_roll}: seed {each.seed.hex()}, message {each.announcement_id}\n"
        for each in seals[:-1]
    )
    listed = "".join(f"{number} {first} {second}\n" for number, _, (first, second) in match.rolls)
    rolls = Attachment(
        f"rolls-{record.id}.txt",
        f"# Roll number, then the dice. A skipped number was a tied opening.\n"
        f"{earlier}{listed}".encode(),
        "Every roll, numbered.",
    )
    return Screen("\n".join(lines), [row], [rolls])


def _own_rolls(match: Match, seat: int) -> list[Dice]:
    """All but the opening rolls."""
    rolls = []
    for game in match.games:
        rolled = [(turn.seat, turn.dice) for turn in game.turns]
        if game.dice:
            rolled.append((game.seat, game.dice))
        if game.from_opening:
            rolled = rolled[1:]
        rolls += [dice for roller, dice in rolled if roller == seat]
    return rolls


def _summary(rolls: list[Dice]) -> str:
    if not rolls:
        return "no rolls."
    total, doubles = len(rolls), sum(a == b for a, b in rolls)
    pips = sum(sum(dice_to_play(dice)) for dice in rolls) / total
    faces = " ".join(str(sum(dice.count(face) for dice in rolls)) for face in range(1, 7))
    above = doubles >= total / 6
    counts = range(doubles, total + 1) if above else range(doubles + 1)
    chance = sum(_chance_of_doubles(count, total) for count in counts)
    return (
        f"{wording.count(total, 'roll')}, **{wording.count(doubles, 'double')}** "
        f"(expected {total / 6:.1f}; fair dice give that many or {'more' if above else 'fewer'} "
        f"{chance:.0%} of the time).\n{pips:.1f} pips a roll (expected {_AVERAGE_PIPS:.1f}). "
        f"Ones to sixes: {faces} (expected {total / 3:.1f} each)."
    )


def _chance_of_doubles(doubles: int, rolls: int) -> float:
    """By logarithms, since the exact numbers have thousands of digits in a long match."""
    others = rolls - doubles
    ways = lgamma(rolls + 1) - lgamma(doubles + 1) - lgamma(others + 1)
    return exp(ways + doubles * log(1 / 6) + others * log(5 / 6))


def _checker(seal: Seal, first_roll: int) -> str:
    return f"""```py
import hashlib, hmac
seed = bytes.fromhex("{seal.seed.hex()}")
print(hashlib.sha256(seed).hexdigest())
for n in range({first_roll}, {seal.last_roll + 1}):
    mac = hmac.digest(seed, f"{seal.announcement_id}:{{n}}:0".encode(), "sha256")
    print(n, *[b % 6 + 1 for b in mac if b < 252][:2])
```"""
