"""Who plays whom in a tournament, and who wins it. Players are their seeds, counted from 1."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

FEWEST_PLAYERS = 3


class Format(StrEnum):
    """The values are stored."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round robin"

    @property
    def most_players(self) -> int:
        return 64 if self is Format.KNOCKOUT else 16


class Outcome(StrEnum):
    """How a fixture was decided. The values are stored."""

    PLAYED = "played"
    BYE = "bye"
    ABSENT = "absent"  # the loser never came
    NEITHER = "neither"  # came, or played on
    WITHDRAWN = "withdrawn"
    AWARDED = "awarded"


@dataclass(frozen=True, slots=True)
class Fixture:
    """One match of the draw. A side is None until it is known, and in a bye."""

    round: int  # from 0
    sides: tuple[int | None, int | None] = (None, None)
    outcome: Outcome | None = None
    winner: int | None = None
    opened: bool = False  # its turn has come

    @property
    def is_open(self) -> bool:
        return self.opened and self.outcome is None

    @property
    def players(self) -> list[int]:
        return [side for side in self.sides if side is not None]


class TableRow(NamedTuple):
    """One player's line in a round robin's table."""

    seed: int
    wins: int
    losses: int


def make_fixtures(kind: Format, players: int) -> list[Fixture]:
    """Every fixture, round by round. `settle` then gives the byes."""
    return _knockout(players) if kind is Format.KNOCKOUT else _round_robin(players)


def _knockout(players: int) -> list[Fixture]:
    """Seeds 1 and 2 can meet only in the final. The missing seeds are those that the top face."""
    order = [1]
    while len(order) < players:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    pairs = zip(order[::2], order[1::2], strict=True)
    fixtures = [Fixture(0, (high, low if low <= players else None)) for high, low in pairs]
    for number in count(1):
        matches = len(order) >> (number + 1)
        if not matches:
            break
        fixtures += [Fixture(number)] * matches
    return fixtures


def _round_robin(players: int) -> list[Fixture]:
    """The circle method: one stays put and the rest go round. Seeds 1 and 2 meet last."""
    circle = list(range(2, players + players % 2 + 1))
    fixtures = []
    for number in range(len(circle)):
        seats = [1, *circle]
        for first, second in zip(seats[: len(seats) // 2], reversed(seats), strict=False):
            if max(first, second) <= players:
                fixtures.append(Fixture(number, (min(first, second), max(first, second))))
        circle.insert(0, circle.pop())
    return fixtures


def settle(kind: Format, fixtures: Sequence[Fixture], withdrawn: Collection[int]) -> list[Fixture]:
    """Bring winners forward, decide all that needs no play, and open what can be played."""
    settled: list[Fixture] = []
    first_round = sum(fixture.round == 0 for fixture in fixtures)
    for index, fixture in enumerate(fixtures):
        is_drawn = True
        if kind is Format.KNOCKOUT and fixture.round:
            at = 2 * (index - first_round)
            upper, lower = settled[at], settled[at + 1]
            fixture = replace(fixture, sides=(upper.winner, lower.winner))
            is_drawn = bool(upper.outcome and lower.outcome)
        present = [seed for seed in fixture.players if seed not in withdrawn]
        if is_drawn and not fixture.outcome and len(present) < 2:
            outcome = Outcome.WITHDRAWN if len(fixture.players) == 2 else Outcome.BYE
            fixture = replace(fixture, outcome=outcome, winner=next(iter(present), None))
        settled.append(fixture)
    return _opened(settled)


def _opened(fixtures: list[Fixture]) -> list[Fixture]:
    """Any two who are free can play, so that a slow match holds up no other."""
    busy = {seed for fixture in fixtures if fixture.is_open for seed in fixture.players}
    opened = []
    for fixture in fixtures:
        if not fixture.outcome and len(fixture.players) == 2 and busy.isdisjoint(fixture.players):
            fixture = replace(fixture, opened=True)
            busy.update(fixture.players)
        opened.append(fixture)
    return opened


def unplayed(kind: Format, fixture: Fixture, fixtures: Sequence[Fixture]) -> Fixture:
    """Neither player came. A knockout needs someone to go on: whoever has missed fewer of the
    other `fixtures`, and else the higher seed."""
    if kind is Format.ROUND_ROBIN:
        return replace(fixture, outcome=Outcome.NEITHER)
    missed = Counter(each.winner for each in fixtures if each.outcome is Outcome.NEITHER)
    winner = min(fixture.players, key=lambda seed: (missed[seed], seed))
    return replace(fixture, outcome=Outcome.NEITHER, winner=winner)


def table(fixtures: Sequence[Fixture], withdrawn: Collection[int]) -> list[TableRow]:
    """By wins; then wins among those tied; then the wins of those beaten; then seed.

    Those who withdrew come last. Until all have played as often, fewer losses break a tie first.
    """
    decided = [fixture for fixture in fixtures if fixture.outcome]
    wins = Counter(fixture.winner for fixture in decided)
    played = Counter(seed for fixture in decided for seed in fixture.players)

    def rank(seed: int) -> tuple[bool, int, int, int, int, int]:
        beaten = [
            other for f in decided if f.winner == seed for other in f.players if other != seed
        ]
        among_tied = sum(wins[other] == wins[seed] and other not in withdrawn for other in beaten)
        strength = sum(wins[other] for other in beaten)
        return seed in withdrawn, -wins[seed], played[seed], -among_tied, -strength, seed

    seeds = {seed for fixture in fixtures for seed in fixture.players}
    return [
        TableRow(seed, wins[seed], played[seed] - wins[seed]) for seed in sorted(seeds, key=rank)
    ]


def champion(kind: Format, fixtures: Sequence[Fixture], withdrawn: Collection[int]) -> int | None:
    """Once every fixture is decided. A round robin in which nobody won a match has none."""
    if kind is Format.KNOCKOUT:
        return fixtures[-1].winner
    top = table(fixtures, withdrawn)[0]
    return top.seed if top.wins and top.seed not in withdrawn else None
