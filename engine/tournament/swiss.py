"""Swiss pairing: each round, players on equal scores meet, and no pair meets twice."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

import rustworkx

from engine.tournament.fixtures import Fixture, Outcome

_FEWEST_USUAL_ROUNDS = 3
_BYE = 0  # stands for a player in the matching
# Each outweighs all that the next can add up to over a round.
_COST_OF_SCORE_GAP = 10**10
_COST_OF_BREAKING_A_PAIR = 10**7
_MORE_THAN_ANY_COST = 10**15


def rounds_for(players: int, wanted: int | None = None) -> int:
    """By default, enough to leave one player unbeaten at most. Never more than all play all."""
    usual = max(_FEWEST_USUAL_ROUNDS, math.ceil(math.log2(players)))
    return min(wanted or usual, players - 1 + players % 2)


def pair(
    number: int,
    scores: Mapping[int, float],
    earlier: Sequence[Fixture],
    keep: Collection[tuple[int | None, int | None]] = (),
) -> list[Fixture]:
    """Round `number` for the players in `scores`, from the top down. Pairs in `keep` stay together
    if their scores allow it.

    Someone who has met every opponent that is free gets a bye, or if they have had one, sits out.
    """
    ranked = sorted(scores, key=lambda seed: (-scores[seed], seed))
    met = {frozenset(fixture.players) for fixture in earlier}
    had_bye = {fixture.winner for fixture in earlier if fixture.outcome is Outcome.BYE}

    costs = _costs(ranked, scores, keep)
    edges = [(*pair, cost) for pair, cost in costs.items() if frozenset(pair) not in met]
    if len(ranked) % 2:
        for places_from_last, seed in enumerate(reversed(ranked)):
            if seed not in had_bye:
                cost = _gap_cost(scores[seed], min(scores.values()) - 1) + 1000 * places_from_last
                edges.append((seed, _BYE, cost))

    partner = _cheapest_matching(edges)
    fixtures = [
        Fixture(number, (seed, partner[seed]))
        for place, seed in enumerate(ranked)
        if partner.get(seed) in ranked[place + 1 :]
    ]
    unpaired = [seed for seed in ranked if not partner.get(seed) and seed not in had_bye]
    if not fixtures:
        return []
    return fixtures + [Fixture(number, (seed, None), Outcome.BYE, seed) for seed in unpaired]


def _costs(
    ranked: list[int],
    scores: Mapping[int, float],
    keep: Collection[tuple[int | None, int | None]],
) -> dict[tuple[int, int], int]:
    """Among equals the top half plays the bottom half, so that the best meet late."""
    equals: dict[float, int] = defaultdict(int)
    for seed in ranked:
        equals[scores[seed]] += 1
    kept = {frozenset(sides) for sides in keep}
    costs = {}
    for (place, upper), (other_place, lower) in combinations(enumerate(ranked), 2):
        ideal_distance = equals[scores[upper]] // 2 if scores[upper] == scores[lower] else 1
        cost = (other_place - place - ideal_distance) ** 2 + _gap_cost(scores[upper], scores[lower])
        if kept and frozenset((upper, lower)) not in kept:
            cost += _COST_OF_BREAKING_A_PAIR
        costs[upper, lower] = cost
    return costs


def _gap_cost(higher: float, lower: float) -> int:
    return int(_COST_OF_SCORE_GAP * (2 * (higher - lower)) ** 2)  # scores can be halves


def _cheapest_matching(edges: list[tuple[int, int, int]]) -> dict[int, int]:
    """Each player's partner, in the cheapest of the matchings that pair the most."""
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    pairs = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: _MORE_THAN_ANY_COST - cost
    )
    return dict(pairs) | {second: first for first, second in pairs}
