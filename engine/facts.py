"""Plain facts about a position, and the reasons they give for preferring a play."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, groupby

from engine.plays import Left, Play, after, dice_to_play, next_steps, without
from engine.position import BAR, HOME, OFF, Position, opposite

NO_SIMPLE_REASON = "No simple count explains the difference; it comes from looking further ahead."
_BEYOND = " beyond their home board"
_WALL = 3


def shots(position: Position, up_to: int = BAR - 1) -> int:
    """How many of the opponent's 36 rolls can legally hit a blot on the mover's 1 to `up_to`."""
    blots = {opposite(point) for point in range(1, up_to + 1) if position.mine[point] == 1}
    return sum(
        1 if low == high else 2
        for low, high in combinations_with_replacement(range(1, 7), 2)
        if _can_hit(position.flipped(), dice_to_play((low, high)), blots, set())
    )


def _can_hit(
    position: Position, left: Left, blots: set[int], seen: set[tuple[Position, Left]]
) -> bool:
    in_reach = any(any(position.mine[blot + 1 : blot + sum(left) + 1]) for blot in blots)
    if not in_reach or (position, left) in seen:
        return False
    seen.add((position, left))
    steps = next_steps(position, left)
    return any(step.target in blots for step in steps) or any(
        _can_hit(after(position, [step]), without(left, step.die), blots, seen) for step in steps
    )


def points_held(position: Position) -> set[int]:
    return {point for point in range(1, BAR) if position.mine[point] > 1}


def wall(position: Position) -> int:
    """The longest run of held points that an opposing checker has still to pass."""
    ahead = range(opposite(position.flipped().rearmost) + 1, BAR)
    runs = groupby(position.mine[point] > 1 for point in ahead)
    return max((len(list(run)) for held, run in runs if held), default=0)


@dataclass(frozen=True, slots=True)
class Facts:
    """What one play achieves, in counts that a player can check on the board."""

    hits: frozenset[int]
    made: frozenset[int]
    given_up: frozenset[int]
    shots: int
    costly_shots: int  # a hit in the opponent's home board costs little ground
    wall: int
    borne_off: int
    brought_home: int
    escaped: int  # checkers that left the opponent's home board or the bar for good
    lead: int  # in pips, after the play
    race: bool

    @classmethod
    def of(cls, before: Position, play: Play) -> "Facts":
        result = play.result
        return cls(
            hits=frozenset(step.target for step in play.steps if step.hit),
            made=frozenset(points_held(result) - points_held(before)),
            given_up=frozenset(points_held(before) - points_held(result)),
            shots=shots(result),
            costly_shots=shots(result, opposite(HOME) - 1),
            wall=wall(result),
            borne_off=result.mine[OFF] - before.mine[OFF],
            brought_home=sum(before.mine[HOME + 1 :]) - sum(result.mine[HOME + 1 :]),
            escaped=sum(before.mine[opposite(HOME) :]) - sum(result.mine[opposite(HOME) :]),
            lead=result.flipped().pips - result.pips,
            race=not result.has_contact,
        )


def describe(before: Position, play: Play) -> str:
    """What a play does, in one sentence."""
    facts = Facts.of(before, play)
    parts = []
    if facts.hits:
        parts.append(f"hits on {_the(facts.hits)}")
    if facts.made and not facts.race:
        parts.append(f"makes {_the(facts.made)}")
    if facts.wall >= _WALL and facts.wall > wall(before):
        parts.append(f"builds a wall of {facts.wall} points")
    if facts.borne_off:
        parts.append(f"bears off {facts.borne_off}")
    if play.result.is_won:
        parts.append("wins the game")
    elif facts.race:
        parts.append(f"leaves a race, {_standing(facts.lead)}")
    else:
        parts.append(f"{_count(facts.shots)} of 36 rolls hit back")
        if facts.costly_shots < facts.shots:
            parts[-1] += f" ({_count(facts.costly_shots)}{_BEYOND})"
    sentence = "; ".join(parts)
    return f"{sentence[0].upper()}{sentence[1:]}."


def compare(before: Position, better: Play, worse: Play) -> str:
    """What the better play has that the worse one lacks."""
    good, bad = Facts.of(before, better), Facts.of(before, worse)
    reasons = []
    if hits := good.hits - bad.hits:
        reasons.append(f"hits on {_the(hits)}")
    if not good.race:
        if made := good.made - bad.made:
            reasons.append(f"makes {_the(made)}")
        if (kept := bad.given_up - good.given_up) and len(good.given_up) < len(bad.given_up):
            reasons.append(f"keeps {_the(kept)}")
        if good.wall >= _WALL and good.wall > bad.wall:
            reasons.append(f"has a wall of {good.wall} points, not {bad.wall}")
    if good.costly_shots < bad.costly_shots:
        where = "" if (good.shots, bad.shots) == (good.costly_shots, bad.costly_shots) else _BEYOND
        rolls = f"{_count(good.costly_shots)} of 36 rolls"
        reasons.append(f"can be hit{where} by {rolls}, not {bad.costly_shots}")
    if good.race and not bad.race and good.lead > 0:
        reasons.append(f"makes it a pure race, {_standing(good.lead)}")
    if bad.race and not good.race and good.lead < 0:
        reasons.append(f"stays in contact while {_standing(good.lead)}")
    if good.escaped > bad.escaped and good.lead > 0 and not good.race:
        reasons.append(f"runs a back checker while {_standing(good.lead)}")
    if good.borne_off > bad.borne_off:
        reasons.append(f"bears off {good.borne_off}, not {bad.borne_off}")
    if good.race and good.brought_home > bad.brought_home:
        reasons.append(f"brings {good.brought_home} home, not {bad.brought_home}")
    return f"It {_listed(reasons)}." if reasons else NO_SIMPLE_REASON


def _the(points: frozenset[int]) -> str:
    numbers = [str(point) for point in sorted(points, reverse=True)]
    noun = "points" if len(numbers) > 1 else "point"
    return f"the {_listed(numbers)} {noun}"


def _count(number: int) -> str:
    return str(number) if number else "none"


def _listed(items: list[str]) -> str:
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} and {last}"


def _standing(lead: int) -> str:
    if not lead:
        return "level in pips"
    noun = "pips" if abs(lead) > 1 else "pip"
    side = "ahead" if lead > 0 else "behind"
    return f"{abs(lead)} {noun} {side}"
