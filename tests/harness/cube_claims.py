"""A check for each thing that the coach can say of a cube decision.

Claims about the board and the score are worked out here. Chances and verdicts can only be compared
with the engine's raw figures, and what a take needs with a published match equity table.
"""

from functools import cache
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from tests.harness.claims import Claims
from tests.harness.counting import BAR, Board

CUBE_CLAIMS = Claims()
claim = CUBE_CLAIMS.claim

MATCH_TABLE = Path("/usr/share/gnubg/met/Kazaross-XG2.xml")  # installed with GNU Backgammon
_ROUNDING = 0.501  # of a whole percent
_MONEY = float("inf")  # the points needed


def cube_faults(text, setup, figures):
    """`you` is whoever must decide."""
    stakes, value, board = setup.stakes, figures.value, Board.of(setup.position)
    doubler = _side(board, stakes.away[0], value.win, value.gammon)
    taker = _side(board.turned, stakes.away[1], 1 - value.win, value.gammon_against)
    you, they = (taker, doubler) if setup.doubled else (doubler, taker)
    decision = SimpleNamespace(
        you=you,
        they=they,
        doubler=doubler,
        taker=taker,
        cube=stakes.cube,
        gammons_are_off=stakes.jacoby and stakes.owner is None,
        no_double=figures.cube.no_double,
        taken=figures.cube.take,
    )
    return CUBE_CLAIMS.faults(text, decision)


def _side(board, needs, wins, gammons):
    return SimpleNamespace(board=board, needs=needs or _MONEY, wins=wins, gammons=gammons)


def of_either(yours, theirs):
    """Registers a check that is given the side that a wording speaks of, and then the other."""

    def register(check):
        claim(yours)(lambda it, *values: check(it, it.you, it.they, *values))
        claim(theirs)(lambda it, *values: check(it, it.they, it.you, *values))
        return check

    return register


def is_percent(shown, chance):
    return abs(shown - 100 * chance) <= _ROUNDING


# The verdict and the chances.


@claim("Double")
def doubling_is_best(it):
    return it.you is it.doubler and min(it.taken, 1) > it.no_double - 0.002


@claim("Don't double")
def waiting_is_best(it):
    return it.you is it.doubler and it.no_double >= min(it.taken, 1)


@claim("Too good to double", "and playing on for a gammon is worth more")
def is_too_good(it):
    gammons_count = it.you.needs > it.cube and not it.gammons_are_off
    return it.you is it.doubler and it.no_double > 1 and gammons_count and it.you.gammons > 0


@of_either("Take", "They should take")
def taking_is_best(it, side, other):
    return side is it.taker and it.taken <= 1


@of_either("Drop", "They should drop")
def dropping_is_best(it, side, other):
    return side is it.taker and it.taken > 1


@claim("They would drop")
def they_would_drop(it):
    return dropping_is_best(it, it.they, it.you)


@claim("A drop would give you only #")
def drop_gives(it, points):
    return it.you is it.doubler and points == it.cube


@claim("You win this game #% of the time")
def wins(it, percent):
    return is_percent(percent, it.you.wins)


@claim("Gammons: #% for you, #% for them")
def gammons(it, yours, theirs):
    return is_percent(yours, it.you.gammons) and is_percent(theirs, it.they.gammons)


@claim("and have #%")
def they_win(it, percent):
    return is_percent(percent, it.they.wins)


@claim("You are not the favourite")
def is_underdog(it):
    return it.you.wins <= 0.5


# What is needed.


@claim("At this score")
def is_match(it):
    return it.you.needs != _MONEY


@cache
def _match_table():
    table = ElementTree.parse(MATCH_TABLE)
    before, after = (
        [[float(each.text) for each in row] for row in table.find(name).iter("row")]
        for name in ("pre-crawford-table", "post-crawford-table")
    )
    return before, after[0]


def match_chance(needs, other_needs, is_after_crawford):
    if min(needs, other_needs) <= 0:
        return float(needs <= 0)
    before, after = _match_table()
    if is_after_crawford:
        return after[needs - 1] if other_needs == 1 else 1 - after[other_needs - 1]
    return before[needs - 1][other_needs - 1]


def last_roll_take_point(it, *, for_money=False):
    """The textbook sum, risk over risk plus gain, with gammons and with no later double."""
    taker, doubler = it.taker, it.doubler

    def worth(cubes):
        points = cubes * it.cube
        if for_money or taker.needs == _MONEY:
            return points
        needs = taker.needs - max(points, 0), doubler.needs + min(points, 0)
        return match_chance(*needs, is_after_crawford=1 in (taker.needs, doubler.needs))

    def average(side, sign):
        share = min(1, side.gammons / max(side.wins, 0.001))
        return (1 - share) * worth(2 * sign) + share * worth(4 * sign)

    won, lost = average(taker, 1), average(doubler, -1)
    return (worth(-1) - lost) / (won - lost)


def is_take_point(it, side, other, percent):
    """It agrees with the verdict, and with the textbook sum less what owning the cube is worth."""
    margin = 100 * side.wins - percent
    agrees = margin >= -_ROUNDING if it.taken <= 1 else margin <= _ROUNDING
    textbook = 100 * last_roll_take_point(it)
    can_redouble = side.needs > 2 * it.cube
    lowest = 0.5 * textbook if can_redouble else textbook
    return side is it.taker and agrees and lowest - 3 <= percent <= textbook + 3


of_either("You need about #% to take here", "They need about #% to take here")(is_take_point)
of_either("you need about #% to take here", "they need about #% to take here")(is_take_point)


@of_either("You need more than #% to take here", "They need more than #% to take here")
def is_too_little_to_take(it, side, other, percent):
    known_too_little = max(side.wins, last_roll_take_point(it))
    return dropping_is_best(it, side, other) and percent <= 100 * known_too_little + 1


@claim("You need about #% to double here", "you need about #% to double here")
def is_double_point(it, percent):
    """`benchmarks/cube_points.py` measures how near it is to where the engine starts to double."""
    margin = 100 * it.you.wins - percent
    agrees = margin >= -_ROUNDING if it.taken > it.no_double else margin <= _ROUNDING
    return it.you is it.doubler and agrees


# The race.


@claim("You lead the race, # pips to #")
def leads(it, yours, theirs):
    return it.you.board.pips == yours < theirs == it.they.board.pips


@claim("You trail in the race, # pips to #")
def trails(it, yours, theirs):
    return it.you.board.pips == yours > theirs == it.they.board.pips


@claim("The race is close")
def is_close(it):
    shorter, longer = sorted([it.you.board.pips, it.they.board.pips])
    return longer - shorter <= max(2, shorter / 10)


@claim("your pip count is #, and theirs is #")
def has_pips(it, yours, theirs):
    return (it.you.board.pips, it.they.board.pips) == (yours, theirs)


@of_either(
    "You have fewer checkers left, # to their #", "They have fewer checkers left, # to your #"
)
def has_fewer_left(it, side, other, count, other_count):
    return len(side.board.checkers) == count < other_count == len(other.board.checkers)


@claim("The race is nearly over")
def is_nearly_over(it):
    return not it.you.board.has_contact and min(it.you.board.pips, it.they.board.pips) <= 40


@of_either("and you roll first", "and they roll first")
def rolls_first(it, side, other):
    return side is it.doubler


# Threats, and defences.


@of_either(
    "You threaten to hit with # of your 36 rolls", "They threaten to hit with # of their 36 rolls"
)
def threatens(it, side, other, rolls):
    return side is it.doubler and other.board.rolls_that_hit_me() == rolls


@of_either("None of your rolls can hit", "None of their rolls can hit")
def threatens_nothing(it, side, other):
    return threatens(it, side, other, 0)


@of_either("You are on the bar", "They are on the bar")
def is_on_the_bar(it, side, other):
    return side.board.mine[BAR] > 0


@of_either("and you hold # home points", "and they hold # home points")
def holds_home_points(it, side, other, count):
    return side.board.home_points == count


@of_either("You hold # home points to their #", "They hold # home points to your #")
def holds_more_home_points(it, side, other, count, other_count):
    return side.board.home_points == count > other_count == other.board.home_points


@of_either(
    "Your wall of # points blocks # of their checkers",
    "Their wall of # points blocks # of your checkers",
)
def has_wall(it, side, other, length, blocked):
    board = side.board
    return blocked > 0 and any(
        all(map(board.holds, range(low, low + length)))
        and len(board.enemies_behind(low)) == blocked
        for low in range(1, 25 - length)
    )


@of_either(
    "Your anchor on # lets you wait for a chance to hit",
    "Their anchor on # lets them wait for a chance to hit",
)
def has_anchor(it, side, other, point):
    own_point = point if side is it.you else 25 - point
    return own_point >= 18 and side.board.holds(own_point) and side.board.enemies_behind(own_point)


@of_either(
    "You still have to bring # of your checkers out from the back",
    "They still have to bring # of their checkers out from the back",
)
def has_back_checkers(it, side, other, count):
    return side.board.back_checkers == count > 0


@of_either(
    "You are not past their last checker, so they may still hit you",
    "They are not past your last checker, so you may still hit them",
)
def has_contact(it, side, other):
    return side.board.has_contact


# Gammons, and the score.


@of_either(
    "After a take, a gammon wins you # points, not #",
    "After a take, a gammon costs you # points, not #",
)
def gammon_scores(it, side, other, points, plain_points):
    is_right = (points, plain_points) == (4 * it.cube, 2 * it.cube)
    return is_right and side.needs >= points and side.gammons > 0


@of_either(
    "After a take, a gammon wins you the match", "After a take, a gammon costs you the match"
)
def gammon_wins_match(it, side, other):
    return 2 * it.cube < side.needs <= 4 * it.cube and side.gammons > 0


@of_either(
    "After a take, any win gives you the match, so your gammons add nothing",
    "After a take, any win gives them the match, so their gammons add nothing",
)
def gammons_are_wasted(it, side, other):
    return side.needs <= 2 * it.cube


@claim("Losing this game loses you the match, doubled or not")
def has_nothing_to_lose(it):
    return it.they.needs <= it.cube


@of_either(
    "you could double them back at no extra risk", "they could double you back at no extra risk"
)
def redoubles_for_free(it, side, other):
    return side is it.taker and other.needs <= 2 * it.cube < side.needs


@of_either("After a take, only you could double next", "After a take, only they could double next")
def would_own_the_cube(it, side, other):
    return side is it.taker and side.needs > 2 * it.cube


@claim("The score makes a take harder than usual")
def take_is_harder(it):
    return last_roll_take_point(it) > last_roll_take_point(it, for_money=True) + 0.02


@claim("The score makes a take easier than usual")
def take_is_easier(it):
    return last_roll_take_point(it) < last_roll_take_point(it, for_money=True) - 0.02


@claim("you need # more to win the match, and they need #")
def has_score(it, yours, theirs):
    return (it.you.needs, it.they.needs) == (yours, theirs)
