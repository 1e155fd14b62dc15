"""All play all."""

from collections.abc import Collection, Sequence

from engine.tournament.fixtures import Fixture


def schedule(players: int) -> list[Fixture]:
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


def for_latecomer(
    fixtures: Sequence[Fixture], seed: int, opponents: Collection[int], rounds: Sequence[int]
) -> list[Fixture]:
    """A match in each of `rounds`, while `opponents` last: against whoever has no other match in
    that round, if anyone has none."""
    matches_in = {
        number: [s for f in fixtures if f.round == number and not f.outcome for s in f.players]
        for number in rounds
    }
    left, chosen = sorted(opponents), {}
    for only_the_free in (True, False):
        for turn, number in enumerate(rounds):
            candidates = [s for s in left if not (only_the_free and s in matches_in[number])]
            if candidates and turn not in chosen:
                chosen[turn] = Fixture(number, (candidates[0], seed))
                left.remove(candidates[0])
    return sorted(chosen.values(), key=lambda fixture: fixture.round)
