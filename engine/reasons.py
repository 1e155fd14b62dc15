"""Why one play is better than another, as values. `screens/learning/reasons.py` words them.

Each finder looks for one thing that the better play has and the other lacks. Its weight is roughly
the points of winning chances at stake, and only orders the reasons. `benchmarks/reasons.py`
measures how often each kind is right, and `benchmarks/truth.py` that each is true of the board.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from engine import facts
from engine.facts import BACK, MIDPOINT
from engine.position import BAR, HOME, OFF, Position


class PlayTheme(StrEnum):
    """What a decision is about. The values are stored."""

    HITTING = "hitting"
    POINTS = "points"
    SAFETY = "safety"
    BACK_CHECKERS = "back checkers"
    DEVELOPMENT = "development"
    RACE = "race"
    CUBE = "cube"


class ReasonKind(StrEnum):
    """One sort of reason. The comment says what a `Reason` of that kind counts."""

    HIT = "hit"
    TEMPO_HIT = "tempo hit"
    DOUBLE_HIT = "double hit"  # checkers on the bar; `other_number` is a second point
    HIT_WITH_BOARD = "hit with board"  # home points held; `other_number` is rolls that can't enter
    BLOCKING_POINT = "blocking point"  # checkers behind it
    CLOSES_BOARD = "closes board"
    BOARD_POINT = "board point"
    HIGHER_POINT = "higher point"  # `other_number` is the home point that the other play holds
    WALL = "wall"  # checkers behind it; `points` are its own
    ANCHOR = "anchor"
    FORWARD_ANCHOR = "forward anchor"  # `other_number` is the other play's foremost anchor
    SAFER = "safer"  # rolls that hit anywhere
    SAFER_THERE = "safer there"  # rolls that hit on `points`
    ESCAPE = "escape"
    RUNS_AHEAD = "runs ahead"  # the mover's pips; `other_number` is the opponent's
    MOVES_UP = "moves up"
    SPLITS = "splits"  # checkers on 24
    STAYS_BACK = "stays back"  # the mover's pips; `other_number` is the opponent's
    BUILDER = "builder"  # the point that it aims at
    KEEPS_IN_PLAY = "keeps in play"  # a point that is still to be made
    CLEARS_REAR = "clears rear"
    BREAKS_CONTACT = "breaks contact"
    BEARS_OFF = "bears off"  # checkers
    NO_WASTE = "no waste"  # pips to come home
    HURRIES_HOME = "hurries home"  # pips to come home
    SAVES_GAMMON = "saves gammon"

    @property
    def theme(self) -> PlayTheme:
        return next(theme for theme, kinds in _KINDS_BY_THEME.items() if self in kinds)


_KINDS_BY_THEME = {
    PlayTheme.HITTING: (
        ReasonKind.HIT,
        ReasonKind.TEMPO_HIT,
        ReasonKind.DOUBLE_HIT,
        ReasonKind.HIT_WITH_BOARD,
    ),
    PlayTheme.POINTS: (
        ReasonKind.BLOCKING_POINT,
        ReasonKind.CLOSES_BOARD,
        ReasonKind.BOARD_POINT,
        ReasonKind.HIGHER_POINT,
        ReasonKind.WALL,
    ),
    PlayTheme.SAFETY: (ReasonKind.SAFER, ReasonKind.SAFER_THERE, ReasonKind.CLEARS_REAR),
    PlayTheme.BACK_CHECKERS: (
        ReasonKind.ANCHOR,
        ReasonKind.FORWARD_ANCHOR,
        ReasonKind.ESCAPE,
        ReasonKind.RUNS_AHEAD,
        ReasonKind.MOVES_UP,
        ReasonKind.SPLITS,
        ReasonKind.STAYS_BACK,
    ),
    PlayTheme.DEVELOPMENT: (ReasonKind.BUILDER, ReasonKind.KEEPS_IN_PLAY),
    PlayTheme.RACE: (
        ReasonKind.BREAKS_CONTACT,
        ReasonKind.BEARS_OFF,
        ReasonKind.NO_WASTE,
        ReasonKind.HURRIES_HOME,
        ReasonKind.SAVES_GAMMON,
    ),
}


_POINT_WORTH = {1: 0.5, 2: 2, 3: 3.5, 4: 5, 5: 6, 6: 7, 7: 4, 8: 3.5, 9: 2.5, 10: 2, 11: 1.5, 12: 1}
_ANCHOR_WORTH = {BACK: 4, 19: 4, 20: 5, 21: 4.5, 22: 3.5, 23: 2, 24: 1.2}
_FAR = 30  # pips ahead or behind, past which the plan of the game changes
_FEWER_ROLLS = 2
_WORTH_A_SECOND = 1.5


class Reason(NamedTuple):
    """One thing in a play's favour, in the mover's numbers."""

    kind: ReasonKind
    weight: float
    point: int = 0
    number: int = 0
    other_number: int = 0  # the same count after the other play
    is_kept: bool = False  # the point was held already, and the other play gives it up
    points: tuple[int, ...] = ()
    other_points: tuple[int, ...] = ()  # the same after the other play


class Choice(NamedTuple):
    """Where a turn began, and where two plays end."""

    before: Position
    better: Position
    worse: Position
    gammons_count: bool = False


def why_better(choice: Choice) -> list[Reason]:
    """The one or two reasons that matter; none if we know of none."""
    first, second, *_ = [*all_reasons(choice), None, None]
    if first is None:
        return []
    if second is None or second.weight < max(_WORTH_A_SECOND, first.weight / 3):
        return [first]
    return [first, second]


def merit(before: Position, result: Position) -> Reason | None:
    """The main thing that a play achieves, with no other play to compare it with."""
    choice = Choice(before, result, before)
    gains = [*_hits(choice), *_points(choice), *_anchor(choice)]
    return max(gains, key=lambda reason: reason.weight, default=None)


def all_reasons(choice: Choice) -> list[Reason]:
    """The weightiest first."""
    found = [reason for find in _FINDERS for reason in find(choice)]
    return sorted(found, key=lambda reason: -reason.weight)


def _hits(choice: Choice) -> Iterator[Reason]:
    def hit_points(result: Position) -> list[int]:
        return [p for p in range(1, BAR) if choice.before.against(p) > result.against(p)]

    hits, other_hits = hit_points(choice.better), hit_points(choice.worse)
    extra = [point for point in hits if point not in other_hits]
    gained = sum(hits) - sum(other_hits)
    if not extra or len(hits) < len(other_hits):
        return
    point = max(extra)
    if len(hits) == len(other_hits):
        if gained >= 8:
            yield Reason(ReasonKind.HIT, gained / 3, point)
        return
    on_the_bar, left_open = choice.better.theirs[BAR], facts.open_points(choice.better)
    if point == 1 and left_open > 3 and len(hits) == 1:
        return  # a lone hit so deep mostly loses a checker
    if len(extra) > 1 and not other_hits:
        yield Reason(
            ReasonKind.DOUBLE_HIT, 7 + gained / 3, point, on_the_bar, other_number=min(extra)
        )
    elif on_the_bar > 1:
        yield Reason(ReasonKind.DOUBLE_HIT, 4 + gained / 3, point, on_the_bar)
    elif left_open <= 2:
        held = facts.home_points(choice.better)
        yield Reason(ReasonKind.HIT_WITH_BOARD, 5 + gained / 3, point, held, held * held)
    elif point > HOME:
        yield Reason(ReasonKind.HIT, 3 + gained / 3, point)
    else:
        yield Reason(ReasonKind.TEMPO_HIT, 2 + point / 3, point)


def _points(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    if not better.has_contact or _is_only_coming_home(before):
        return
    held, other_held = facts.points_held(better), facts.points_held(worse)
    gained = {point: _worth(better, point) for point in held - other_held}
    net = sum(gained.values()) - sum(_worth(worse, point) for point in other_held - held)
    if net < 1:
        return
    point = max(gained, key=lambda each: gained[each])
    is_kept, weight = before.mine[point] > 1, min(net, gained[point])
    wall = facts.wall(better)
    is_harder_to_enter = point <= HOME and facts.home_points(better) > facts.home_points(worse)
    if point in wall and len(wall) >= facts.SHORTEST_WALL and len(wall) > len(facts.wall(worse)):
        yield Reason(
            ReasonKind.WALL,
            weight + len(wall) - 3,
            number=facts.checkers_behind(better, wall.start),
            is_kept=facts.points_held(before).issuperset(wall),
            points=tuple(wall),
        )
    elif is_harder_to_enter and better.theirs[BAR]:
        yield Reason(ReasonKind.CLOSES_BOARD, weight + 1, point, is_kept=is_kept)
    elif facts.stands_in_the_way(better, point):
        blocked = facts.checkers_behind(better, point)
        yield Reason(ReasonKind.BLOCKING_POINT, weight, point, blocked, is_kept=is_kept)
    elif is_harder_to_enter:
        yield Reason(ReasonKind.BOARD_POINT, weight, point, is_kept=is_kept)
    elif point <= HOME and (lower := [each for each in other_held - held if each < point]):
        yield Reason(ReasonKind.HIGHER_POINT, weight, point, other_number=min(lower))


def _is_only_coming_home(position: Position) -> bool:
    """Well ahead and nearly home, so that a point is something to clear and not to keep."""
    is_nearly_home = position.rearmost <= 8 or (
        position.rearmost < BACK and facts.outside_home(position) <= 3
    )
    return is_nearly_home and facts.lead(position) > _FAR


def _worth(position: Position, point: int) -> float:
    """Of holding a point on the mover's half of the board."""
    worth = _POINT_WORTH.get(point, 0)
    if point <= HOME and position.theirs[BAR]:
        return max(worth, 2)
    if facts.stands_in_the_way(position, point):
        return worth
    can_hit_later = position.rearmost > MIDPOINT or facts.their_rearmost(position) < point
    return 0.7 * worth if point <= HOME and can_hit_later else 0


def _anchor(choice: Choice) -> Iterator[Reason]:
    held, other_held = (
        facts.points_held(each) & _ANCHOR_WORTH.keys() for each in (choice.better, choice.worse)
    )
    point = max(held - other_held, key=lambda each: _ANCHOR_WORTH[each], default=None)
    if point is None or sum(map(choice.better.against, range(1, point))) < 3:
        return  # there is none, or too few are left to attack it
    weight = _ANCHOR_WORTH[point] - max((_ANCHOR_WORTH[each] for each in other_held), default=0)
    is_kept = choice.before.mine[point] > 1
    if other_held < held and point <= 21 and not is_kept:
        weight = max(weight, 1.5)  # a second one
    if weight < 1.5:
        return
    if other_held and point < min(other_held):
        yield Reason(
            ReasonKind.FORWARD_ANCHOR, weight, point, other_number=min(other_held), is_kept=is_kept
        )
    else:
        yield Reason(ReasonKind.ANCHOR, weight, point, is_kept=is_kept)


def _safety(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    risk, other_risk = facts.risk(better), facts.risk(worse)
    if other_risk - risk < _FEWER_ROLLS:
        return
    weight = (other_risk - risk) * (0.12 + 0.06 * facts.home_points(before.flipped()))
    if (risk, other_risk) == (facts.shots(better), facts.shots(worse)):
        yield Reason(ReasonKind.SAFER, weight, number=risk, other_number=other_risk)
    else:  # hits on back checkers are not counted, so the reason must say which are
        yield Reason(
            ReasonKind.SAFER_THERE,
            weight,
            number=risk,
            other_number=other_risk,
            points=facts.blots_at_risk(better),
            other_points=facts.blots_at_risk(worse),
        )


def _running(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    if not before.has_contact:
        return
    left_back, other_left_back = facts.back_checkers(better), facts.back_checkers(worse)
    # Only what the board shows both before and after the play is said of the race.
    is_ahead = facts.lead(before) >= 0 and facts.lead(better) > 0
    is_behind = facts.lead(better) < -_FAR // 2
    pips, their_pips = better.pips, better.flipped().pips
    if worse.has_contact and not better.has_contact:
        if is_ahead:
            yield Reason(ReasonKind.BREAKS_CONTACT, 4)
    elif better.has_contact and not worse.has_contact:
        if is_behind and better.rearmost > worse.rearmost:
            yield Reason(ReasonKind.STAYS_BACK, 4, number=pips, other_number=their_pips)
    elif left_back < other_left_back and left_back < facts.back_checkers(before):
        weight = 3 if left_back == 0 else 2
        if not is_behind and facts.risk(better) == 0:
            yield Reason(ReasonKind.ESCAPE, weight)
        elif is_ahead or facts.lead(better) == facts.lead(worse) > 0:  # not just by an extra hit
            yield Reason(ReasonKind.RUNS_AHEAD, weight, number=pips, other_number=their_pips)
    elif left_back and not other_left_back and better.has_contact and facts.lead(better) < -_FAR:
        yield Reason(ReasonKind.STAYS_BACK, 3, number=pips, other_number=their_pips)


def _moving_up(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    attackers = sum(better.against(each) for each in range(1, BACK))
    is_piled = min(before.mine[24], worse.mine[24]) > 2
    is_deep = sum(better.mine[23:BAR]) < sum(worse.mine[23:BAR])
    arrived = [p for p in range(BACK, 23) if better.mine[p] > max(before.mine[p], worse.mine[p])]
    if is_deep and arrived and attackers >= 3 and facts.lead(better) >= 0:
        yield Reason(ReasonKind.MOVES_UP, 1.4, arrived[0])
    elif attackers >= 3 and better.mine[24] < worse.mine[24] and is_piled:
        yield Reason(ReasonKind.SPLITS, 1.2, number=better.mine[24], other_number=worse.mine[24])


def _builders(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    targets = [
        point
        for point in (5, 4, 7, 3)
        if max(better.mine[point], worse.mine[point]) < 2
        and better.against(point) < 2
        and facts.stands_in_the_way(better, point)
    ]
    is_early = facts.outside_home(before) >= 7 and facts.lead(better) > -_FAR
    their_points = facts.home_points(before.flipped())
    is_affordable = their_points <= 1 or facts.risk(better) <= facts.risk(worse)
    if not (targets and is_early and is_affordable):
        return
    target = targets[0]

    def builders(position: Position) -> set[int]:
        within_reach = range(target + 1, min(target + 7, MIDPOINT))
        broken = {point for point in within_reach if position.mine[point] == 1 < before.mine[point]}
        return {point for point in within_reach if facts.spares_on(position, point)} - broken

    extra = builders(better) - builders(worse)
    has_partner = sum(better.mine[target : target + 7]) > 1
    if has_partner and len(builders(better)) > len(builders(worse)):
        point = max(extra)
        is_kept = better.mine[point] <= before.mine[point]
        yield Reason(ReasonKind.BUILDER, 1.2, point, target, is_kept=is_kept)


def _buried(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    has_work_to_do = facts.outside_home(better) > 0 and facts.open_points(before) > 1
    buried = sum(worse.mine[1:3]) - sum(better.mine[1:3])
    has_spare_too_deep = worse.mine[3] > max(2, better.mine[3], before.mine[3])
    if not (better.has_contact and has_work_to_do):
        return
    if buried > 0:
        weight, point = 1.8 * buried, 1 if worse.mine[1] > better.mine[1] else 2
    elif buried == 0 and has_spare_too_deep:
        weight, point = 1.2, 3
    else:
        return
    to_make = [each for each in (6, 5, 4, 3, 7, 2) if each > point and better.mine[each] < 2]
    if to_make:
        free = [each for each in to_make if better.against(each) < 2]
        yield Reason(ReasonKind.KEEPS_IN_PLAY, weight, point, (free or to_make)[0])


def _clearing(choice: Choice) -> Iterator[Reason]:
    before, better, worse, _ = choice
    rear = before.rearmost
    is_coming_home = rear <= MIDPOINT and before.mine[rear] > 1 and before.has_contact
    if is_coming_home and worse.mine[rear] and not better.mine[rear] and not facts.risk(better):
        yield Reason(ReasonKind.CLEARS_REAR, 3, rear)


def _racing(choice: Choice) -> Iterator[Reason]:
    before, better, worse, gammons_count = choice
    is_race = not better.has_contact
    off, other_off = (each.mine[OFF] - before.mine[OFF] for each in (better, worse))
    to_come, other_to_come = facts.pips_to_come_home(better), facts.pips_to_come_home(worse)
    wasted = other_to_come - to_come
    fears_gammon = gammons_count and before.theirs[OFF] >= 5 and not worse.mine[OFF]
    if fears_gammon and off:
        yield Reason(ReasonKind.SAVES_GAMMON, 4)
    elif fears_gammon and wasted > 0:
        yield Reason(ReasonKind.HURRIES_HOME, 4, number=to_come, other_number=other_to_come)
    elif off > other_off and (is_race or facts.risk(better) <= facts.risk(worse)):
        yield Reason(ReasonKind.BEARS_OFF, 3 if is_race else 1, number=off, other_number=other_off)
    elif is_race and not worse.has_contact and wasted > 0:
        yield Reason(
            ReasonKind.NO_WASTE, 1 + wasted / 2, number=to_come, other_number=other_to_come
        )


_FINDERS: tuple[Callable[[Choice], Iterator[Reason]], ...] = (
    _hits,
    _points,
    _anchor,
    _safety,
    _running,
    _moving_up,
    _builders,
    _buried,
    _clearing,
    _racing,
)
