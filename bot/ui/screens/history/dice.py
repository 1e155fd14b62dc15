"""Each side's rolls against chance, and how to check them."""

from collections.abc import Sequence
from math import exp, lgamma, log

from bot.language import _, ngettext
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
    if record.is_single_game:
        lines = [_("The dice of game {number}", number=record.id)]
    else:
        lines = [_("The dice of match {number}", number=record.id)]
    for seat in SEATS:
        lines.append(
            wording.labelled(wording.player(record, seat), _summary(_own_rolls(match, seat)))
        )
    if any(game.from_opening for game in match.games):
        lines.append("-# " + _("Opening rolls are left out: they can't be doubles."))
    if record.strength:
        lines.append(even_plays_fair(record.strength))
    row = [share(buttons.Dice(record.id))]
    if record.ended_at:
        row.insert(0, moves_button(record))
    if not seals:
        return Screen("\n".join(lines), [row])
    seal = seals[-1]
    posted = wording.link(record, seal.announcement_id, seal.announced_in)
    values = {"link": posted, "hash": commitment(seal.seed)}
    if len(seals) > 1:
        source = _(
            "Since a restore from a backup, every roll after number {roll} comes from a secret "
            "seed, whose hash was [posted](<{link}>) beforehand: `{hash}`",
            roll=seals[-2].last_roll,
            **values,
        )
    else:
        source = _(
            "Every roll comes from a secret seed, whose hash was [posted](<{link}>) beforehand: "
            "`{hash}`",
            **values,
        )
    lines.append(source)
    if record.ended_at is None:
        lines.append(
            _("The seed is shown here when play ends, so that anyone can check each roll.")
        )
        return Screen("\n".join(lines), [row])
    first_roll = seals[-2].last_roll + 1 if len(seals) > 1 else 1
    lines += [
        _(
            "To check, run this in Python. It prints that hash, then the rolls in the attached "
            "list."
        ),
        _checker(seal, first_roll),
        "-# "
        + _(
            "This shows that the dice were fixed in advance. The bot's host could read a live seed."
        ),
    ]
    earlier = "".join(
        f"# Up to roll {each.last_roll}: seed {each.seed.hex()}, message {each.announcement_id}\n"
        for each in seals[:-1]
    )
    listed = "".join(
        f"{number} {first} {second}\n" for number, _seat, (first, second) in match.rolls
    )
    rolls = Attachment(
        f"rolls-{record.id}.txt",
        f"# Roll number, then the dice. A skipped number was a tied opening.\n"
        f"{earlier}{listed}".encode(),
        _("Every roll, numbered."),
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
        return _("no rolls.")
    total, doubles = len(rolls), sum(a == b for a, b in rolls)
    pips = sum(sum(dice_to_play(dice)) for dice in rolls) / total
    faces = " ".join(str(sum(dice.count(face) for dice in rolls)) for face in range(1, 7))
    above = doubles >= total / 6
    counts = range(doubles, total + 1) if above else range(doubles + 1)
    chance = sum(_chance_of_doubles(count, total) for count in counts)
    figures = {
        "rolls": ngettext("{n} roll", "{n} rolls", total),
        # Translators: rolls with both dice alike, and nothing to do with the cube.
        "doubles": ngettext("**{n} double**", "**{n} doubles**", doubles),
        "expected": f"{total / 6:.1f}",
        "chance": f"{chance:.0%}",
    }
    if above:
        luck = _(
            "{rolls}, {doubles} (expected {expected}; fair dice give that many or more {chance} "
            "of the time).",
            **figures,
        )
    else:
        luck = _(
            "{rolls}, {doubles} (expected {expected}; fair dice give that many or fewer {chance} "
            "of the time).",
            **figures,
        )
    size = _(
        "{pips} pips a roll (expected {expected}).",
        pips=f"{pips:.1f}",
        expected=f"{_AVERAGE_PIPS:.1f}",
    )
    spread = _(
        "Ones to sixes: {counts} (expected {expected} each).",
        counts=faces,
        expected=f"{total / 3:.1f}",
    )
    return f"{luck}\n{size} {spread}"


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
