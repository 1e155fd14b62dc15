"""A check for each thing that the coach can say of a checker play, from the boards alone.

A reason must be true of the better play, and must set it apart from the other one.
"""

from types import SimpleNamespace

from tests.harness.claims import Claims
from tests.harness.counting import BAR, Board

PLAY_CLAIMS = Claims()
claim = PLAY_CLAIMS.claim


def play_faults(text, before, better, other, gammons_count=False):
    """For a play that is praised alone, `other` is `before`."""
    before, better, other = map(Board.of, (before, better, other))
    plays = SimpleNamespace(before=before, better=better, other=other, gammons_count=gammons_count)
    return PLAY_CLAIMS.faults(text, plays)


@claim("No simple rule of mine explains it")
def says_nothing_of_the_board(plays):
    return True


# Hitting.


@claim("Hits their blot on #", "Hits on #", "Hits on both # and #")
def hits(plays, *points):
    return len(set(points)) == len(points) and all(
        plays.before.enemies.count(point) == 1
        and point not in plays.better.enemies
        and point in plays.other.enemies
        for point in points
    )


@claim("which sets them back # pips")
def sets_back(plays, pips):
    lost = plays.better.turned.pips - plays.before.turned.pips
    return pips == BAR - (25 - plays.subject[0]) <= lost


@claim("so they must come back in before they do anything else")
def takes_their_tempo(plays):
    return plays.better.theirs[BAR] > 0 == plays.other.theirs[BAR]


@claim("so they have # checkers to bring back in", "so they have # checkers to bring in")
def puts_several_on_the_bar(plays, count):
    return plays.better.theirs[BAR] == count > max(1, plays.other.theirs[BAR])


@claim("while you hold # home points")
def holds_home_points(plays, count):
    return plays.better.home_points == count


@claim("so # of their 36 rolls fail to enter")
def keeps_them_out(plays, rolls):
    return plays.better.theirs[BAR] and plays.better.rolls_that_fail_to_enter == rolls


# Points.


def holds_alone(plays, points):
    return all(map(plays.better.holds, points)) and not all(map(plays.other.holds, points))


@claim("Makes your # point")
def makes_point(plays, point):
    return holds_alone(plays, [point]) and not plays.before.holds(point)


@claim("Keeps your # point")
def keeps_point(plays, point):
    return holds_alone(plays, [point]) and plays.before.holds(point)


@claim("Holds your # point instead of your # point")
def holds_instead(plays, point, other_point):
    gives_up = plays.other.holds(other_point) and not plays.better.holds(other_point)
    return holds_alone(plays, [point]) and gives_up


@claim("to block more of the way out")
def is_in_front_of_more(plays):
    point, other_point = plays.subject
    return other_point < point <= 6


def is_whole_wall(plays, low, top):
    return top - low >= 2 and holds_alone(plays, range(low, top + 1))


@claim("Builds a wall from # to #")
def builds_wall(plays, low, top):
    was_there = all(map(plays.before.holds, range(low, top + 1)))
    return is_whole_wall(plays, low, top) and not was_there


@claim("Keeps your wall from # to #")
def keeps_wall(plays, low, top):
    return is_whole_wall(plays, low, top) and all(map(plays.before.holds, range(low, top + 1)))


def blocked(plays):
    """How many are behind the point, if one of them is within two dice of it."""
    point = plays.subject[0]
    behind = plays.better.enemies_behind(point)
    return len(behind) if behind and point - max(behind) <= 12 else 0


@claim("which blocks their back checkers", "which their back checkers must get past")
def blocks_several(plays):
    return blocked(plays) > 1


@claim("which blocks their last checker", "which their last checker must get past")
def blocks_one(plays):
    return blocked(plays) == 1


@claim("while they are on the bar")
def they_are_on_the_bar(plays):
    return plays.better.theirs[BAR] > 0


@claim("so it is harder to enter", "has less room to enter")
def is_harder_to_enter(plays):
    is_harder = plays.better.rolls_that_fail_to_enter > plays.other.rolls_that_fail_to_enter
    return plays.subject[0] <= 6 and is_harder


@claim("so a checker that you hit later", "for a checker that you hit later", "for a chance to hit")
def can_still_hit(plays):
    return plays.better.has_contact


# Back checkers.


@claim("Makes an anchor on #")
def makes_anchor(plays, point):
    return point >= 18 and makes_point(plays, point)


@claim("Keeps your anchor on #")
def keeps_anchor(plays, point):
    return point >= 18 and keeps_point(plays, point)


@claim("so the checkers there can't be hit")
def cannot_be_hit_there(plays):
    return plays.better.rolls_that_hit_me(plays.subject) == 0


@claim("which is nearer to escape than one on #")
def is_further_forward(plays, other_point):
    foremost = min((point for point in range(18, 25) if plays.other.holds(point)), default=None)
    return other_point == foremost and plays.subject[0] < other_point


@claim("Runs a back checker out")
def runs(plays):
    return plays.better.back_checkers < min(plays.before.back_checkers, plays.other.back_checkers)


@claim("to where none of their rolls can hit it")
def runs_to_safety(plays):
    # The boards do not say which checker went where, so all that are out must be safe.
    return plays.better.rolls_that_hit_me(range(1, 18)) == 0


@claim("and leaves you ahead in the race", "while you lead the race")
def leads(plays):
    return plays.better.pips < plays.better.turned.pips


@claim("since you will trail in the race")
def trails(plays):
    return plays.better.pips > plays.better.turned.pips


@claim("# pips to #")
def has_pips(plays, mine, theirs):
    return (plays.better.pips, plays.better.turned.pips) == (mine, theirs)


@claim("Moves a back checker up to #")
def moves_up(plays, point):
    return point >= 18 and plays.better.mine[point] > plays.before.mine[point]


@claim("instead of leaving it deep in their home board")
def leaves_fewer_deep(plays):
    return plays.subject[0] < 23 and sum(plays.better.mine[23:25]) < sum(plays.other.mine[23:25])


@claim("Leaves fewer checkers piled on 24, the furthest point from home: #, not #")
def unpiles(plays, count, other_count):
    return plays.better.mine[24] == count < other_count == plays.other.mine[24] > 2


@claim("Stays back")
def stays_back(plays):
    return max(plays.better.checkers) > max(plays.other.checkers)


# Safety.


@claim("Plays safer")
def is_safer(plays):
    return plays.better.rolls_that_hit_me() < plays.other.rolls_that_hit_me()


@claim("it lets # of their 36 rolls hit you")
def is_hit_by(plays, rolls):
    return plays.better.rolls_that_hit_me() == rolls


@claim("none of their rolls hit you", "and none of their rolls can hit you")
def is_never_hit(plays):
    return plays.better.rolls_that_hit_me() == 0


@claim("against # otherwise", "against # of 36 otherwise")
def other_is_hit_by(plays, rolls):
    return plays.other.rolls_that_hit_me() == rolls


def is_hit_on(board, rolls, points):
    each_is_hit = all(board.rolls_that_hit_me([point]) for point in points)
    return each_is_hit and board.rolls_that_hit_me(points) == rolls


@claim("Lets # of their 36 rolls hit you on @")
def is_hit_there(plays, rolls, points):
    return is_hit_on(plays.better, rolls, points)


@claim("while the other play lets # hit you on @")
def other_is_hit_more_there(plays, rolls, points):
    own_rolls, own_points = plays.subject
    hides_nothing = plays.better.rolls_that_hit_me({*points, *own_points}) == own_rolls
    return is_hit_on(plays.other, rolls, points) and rolls > own_rolls and hides_nothing


@claim("Risks no hit on @")
def is_never_hit_there(plays, points):
    return plays.better.rolls_that_hit_me(points) == 0


@claim("where the other play lets # of their 36 rolls hit you")
def other_is_hit_there(plays, rolls):
    return is_hit_on(plays.other, rolls, plays.subject[0])


@claim("That is worth letting # of their 36 rolls hit you on @")
def risks_more_there(plays, rolls, points):
    return is_hit_on(plays.better, rolls, points) and rolls > plays.other.rolls_that_hit_me(points)


@claim("Clears your # point")
def clears(plays, point):
    return plays.before.holds(point) and plays.better.mine[point] == 0 < plays.other.mine[point]


@claim("the furthest back")
def was_furthest_back(plays):
    return plays.subject[0] == max(plays.before.checkers)


# Spare checkers.


def has_spare(board, point):
    return board.mine[point] not in (0, 2)


@claim("Brings a builder to #")
def brings_builder(plays, point):
    return has_spare(plays.better, point) and plays.better.mine[point] > plays.before.mine[point]


@claim("Keeps a builder on #")
def keeps_builder(plays, point):
    is_kept = has_spare(plays.before, point) and has_spare(plays.better, point)
    return is_kept and plays.other.mine[point] != plays.better.mine[point]


@claim("which helps to make your # point next")
def aims_at(plays, target):
    board = plays.better
    is_free = not board.holds(target) and board.enemies.count(target) < 2
    within_one_die = [point for point in board.checkers if 0 <= point - target <= 6]
    return is_free and 1 <= plays.subject[0] - target <= 6 and len(within_one_die) >= 2


@claim("Leaves fewer checkers on your # point")
def buries_fewer(plays, point):
    return plays.better.mine[point] < plays.other.mine[point]


@claim("too far on to help make your # point")
def is_past(plays, target):
    return plays.subject[0] < target and not plays.better.holds(target)


# The race.


@claim("Gets past their last checker")
def breaks_contact(plays):
    return plays.before.has_contact and plays.other.has_contact and not plays.better.has_contact


@claim("so nothing can hit you")
def is_out_of_reach(plays):
    return not any(plays.better.enemies_behind(point) for point in plays.better.checkers)


@claim("Bears off #, not #")
def bears_off(plays, count, other_count):
    off_before = plays.before.mine[0]
    return (plays.better.mine[0], plays.other.mine[0]) == (
        off_before + count,
        off_before + other_count,
    )


@claim("so fewer checkers are left")
def leaves_fewer(plays):
    return len(plays.better.checkers) < len(plays.other.checkers)


@claim("Wastes fewer pips inside your home board")
def wastes_less(plays):
    def left_inside(board):
        return board.pips - board.pips_outside_home

    return left_inside(plays.better) > left_inside(plays.other)


@claim(
    "which leaves # to get every checker home, not #",
    "the pips to get every checker home fall to #, not #",
)
def is_nearer_home(plays, pips, other_pips):
    return plays.better.pips_outside_home == pips < other_pips == plays.other.pips_outside_home


@claim("Hurries to try to avoid a gammon")
def may_lose_a_gammon(plays):
    return plays.gammons_count and plays.better.mine[0] == 0 < plays.better.theirs[0]


@claim("Bears off a checker")
def bears_one_off(plays):
    return plays.better.mine[0] > plays.before.mine[0]


@claim("so you can no longer lose a gammon")
def saves_the_gammon(plays):
    return plays.gammons_count and plays.other.mine[0] == 0 < plays.better.mine[0]
