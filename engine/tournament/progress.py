"""What follows from the results so far: who goes on, and what can be played now."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.tournament import knockout, round_robin, swiss
from engine.tournament.fixtures import Fixture, Format, Outcome


def make_fixtures(kind: Format, players: int) -> list[Fixture]:
    """All that are known at the start, round by round. `settle` then gives the byes."""
    match kind:
        case Format.KNOCKOUT:
            return knockout.bracket(players)
        case Format.ROUND_ROBIN:
            return round_robin.schedule(players)
        case Format.SWISS:
            return swiss.pair(0, dict.fromkeys(range(1, players + 1), 0), earlier=[])


def count_rounds(kind: Format, players: int, wanted: int | None = None) -> int:
    """Only a Swiss has a choice."""
    if kind is Format.SWISS:
        return swiss.rounds_for(players, wanted)
    return make_fixtures(kind, players)[-1].round + 1


def settle(
    kind: Format,
    fixtures: Sequence[Fixture],
    withdrawn: Collection[int],
    rounds_open: int | None = None,
) -> list[Fixture]:
    """Bring winners forward, decide all that needs no play, and open what can be played.

    With `rounds_open`, later rounds must wait for their dates.
    """
    settled: list[Fixture] = []
    for index, fixture in enumerate(fixtures):
        is_drawn = True
        if kind is Format.KNOCKOUT and fixture.round:
            upper, lower = (settled[each] for each in knockout.feeders(fixtures, index))
            fixture = replace(fixture, sides=(upper.winner, lower.winner))
            is_drawn = bool(upper.outcome and lower.outcome)
        present = [seed for seed in fixture.players if seed not in withdrawn]
        if is_drawn and not fixture.outcome and len(present) < 2:
            outcome = Outcome.WITHDRAWN if len(fixture.players) == 2 else Outcome.BYE
            fixture = replace(fixture, outcome=outcome, winner=next(iter(present), None))
        settled.append(fixture)
    return _opened(settled, rounds_open)


def _opened(fixtures: list[Fixture], rounds_open: int | None) -> list[Fixture]:
    """Any two who are free can play, so that a slow match holds up no other."""
    busy = {seed for fixture in fixtures if fixture.is_open for seed in fixture.players}
    opened = list(fixtures)
    for index, fixture in sorted(enumerate(fixtures), key=lambda each: each[1].round):
        is_due = not fixture.outcome and (rounds_open is None or fixture.round < rounds_open)
        if is_due and len(fixture.players) == 2 and busy.isdisjoint(fixture.players):
            opened[index] = replace(fixture, opened=True)
            busy.update(fixture.players)
    return opened
