"""Wins and losses, their order, and the champion."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.tournament.fixtures import Fixture, Format


class TableRow(NamedTuple):
    """One player's line."""

    seed: int
    wins: int
    losses: int
    undecided: int  # of the fixtures that are drawn


class Field(NamedTuple):
    """Who is in a tournament, by seed."""

    seeds: Sequence[int]
    withdrawn: Collection[int] = ()
    came: Collection[int] = ()  # to at least one match


def table(kind: Format, fixtures: Sequence[Fixture], field: Field) -> list[TableRow]:
    """By wins, then fewer losses, then the format's tie-breaks, then seed. Those who left are last.

    A round robin's tie-breaks are wins among the tied, then the wins of those beaten. A Swiss's are
    the wins of all opponents (Buchholz), then wins among the tied.
    A walkover is nobody's loss, and a win only for someone who has come to a match.
    """
    wins, losses, undecided = Counter[int](), Counter[int](), Counter[int]()
    beaten: dict[int, list[int]] = defaultdict(list)
    met: dict[int, list[int]] = defaultdict(list)
    for fixture in fixtures:
        for seed in fixture.players:
            opponent = fixture.opponent_of(seed)
            if fixture.outcome is None:
                undecided[seed] += 1
            elif fixture.outcome.is_walkover or opponent is None:
                wins[seed] += seed == fixture.winner and seed in field.came
            else:
                met[seed].append(opponent)
                if seed == fixture.winner:
                    wins[seed] += 1
                    beaten[seed].append(opponent)
                else:
                    losses[seed] += 1

    def rank(seed: int) -> tuple[int, ...]:
        among_tied = sum(wins[s] == wins[seed] and s not in field.withdrawn for s in beaten[seed])
        if kind is Format.SWISS:
            first, second = sum(wins[other] for other in met[seed]), among_tied
        else:
            first, second = among_tied, sum(wins[other] for other in beaten[seed])
        return seed in field.withdrawn, -wins[seed], losses[seed], -first, -second, seed

    return [
        TableRow(seed, wins[seed], losses[seed], undecided[seed])
        for seed in sorted(field.seeds, key=rank)
    ]


def champion(kind: Format, fixtures: Sequence[Fixture], field: Field) -> int | None:
    """Once every fixture is decided. Nobody takes a title on byes and no-shows alone."""
    top = table(kind, fixtures, field)[0].seed if kind.has_table else fixtures[-1].winner
    has_won_a_match = any(
        each.winner == top and each.outcome and each.outcome.is_contested for each in fixtures
    )
    return top if has_won_a_match and top not in field.withdrawn else None
