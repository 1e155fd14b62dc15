"""Events in, match out. Nothing is rechecked, so a later rule fix cannot lock an old game."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import assert_never

from engine import events as ev
from engine.events import Ending, Event
from engine.match import DARK, LIGHT, CubeAction, CubeKind, Game, Match, Result, Turn
from engine.position import Dice, Position


def fold(match: Match, events: Iterable[Event]) -> Match:
    return reduce(apply, events, match)


def apply(match: Match, event: Event) -> Match:
    game = match.game
    match event:
        case ev.Hinted():
            return replace(match, hinted=True)
        case ev.RaceSet(seat, automatic):
            racing = game.racing | {seat} if automatic else game.racing - {seat}
            return replace(match, games=(*match.games[:-1], replace(game, racing=racing)))
        case ev.RulesSet(rules):
            match = replace(match, rules=rules)
            game = replace(game, start=rules.start)
        case ev.Arranged(score, crawford_rule, jacoby, most_points):
            earlier = match.games if game.result else match.games[:-1]
            match = replace(
                match,
                games=earlier,
                score=score,
                result=None,
                crawford_rule=crawford_rule,
                jacoby=jacoby,
                most_points=most_points,
                from_elsewhere=True,
            )
            game = _new_game(match)
            match = replace(match, games=(*earlier, game))
        case ev.Rearranged(position, seat, cube, owner):
            game = replace(game, start=position, seat=seat, cube=cube, owner=owner)
        case ev.SetUp(position, seat):
            match = _with_game_in_hand(match)
            game = Game(
                score=match.score,
                crawford=match.game.crawford,
                seat=seat,
                start=position,
                from_opening=False,
                rolls=match.game.rolls,  # or the same numbered rolls would be dealt again
            )
        case ev.Opened(dice, number):
            match = _with_game_in_hand(match)
            seat = _with_higher_die(dice)
            rolls = (*match.game.rolls, (number, seat, dice))
            game = replace(match.game, seat=seat, dice=dice, rolls=rolls)
        case ev.FirstRollWon(dice, number):
            match = _with_game_in_hand(match)
            seat = _with_higher_die(dice)
            rolls = (*match.game.rolls, (number, seat, dice))
            game = replace(
                match.game, seat=seat, from_opening=False, rolls=rolls, deciding_dice=dice
            )
        case ev.FirstRollGiven(seat):
            match = _with_game_in_hand(match)
            game = replace(match.game, seat=seat, from_opening=False)
        case ev.Rolled(dice, number):
            game = replace(game, dice=dice, rolls=(*game.rolls, (number, game.seat, dice)))
        case ev.Moved(steps):
            game = replace(game, moves=(*game.moves, steps), begun=True)
        case ev.Undone(whole_turn):
            game = replace(game, moves=() if whole_turn else game.moves[:-1], warning=None)
        case ev.Submitted():
            game = replace(game, submitted=True)
        case ev.Warned():
            game = replace(game, submitted=False, warning=event)
            match = replace(match, hinted=True)
        case ev.TurnEnded(automatic):
            game = _end_turn(match, automatic)
        case ev.IllegalPlayStood(result):
            game = _end_turn(match, automatic=False, illegal_result=result)
        case ev.Doubled():
            game = replace(_log_cube(game, game.seat, "double"), doubled=True)
        case ev.Took():
            game = _log_cube(game, 1 - game.seat, "take")
            game = replace(game, doubled=False, cube=game.cube * 2, owner=1 - game.seat)
        case ev.Dropped():
            game = _log_cube(game, 1 - game.seat, "drop")
            game = _finish(game, Result(game.seat, game.cube, Ending.DROPPED))
        case ev.Beavered():
            game = _log_cube(game, 1 - game.seat, "beaver")
            game = replace(game, doubled=False, cube=game.cube * 4, owner=1 - game.seat)
        case ev.Raccooned():
            game = _log_cube(game, game.seat, "raccoon")
            game = replace(game, cube=game.cube * 2, owner=game.seat)
        case ev.ResignationOffered():
            game = replace(game, resignation=event)
        case ev.ResignationRefused():
            game = replace(game, resignation=None, refused=game.resignation, withdrawn=False)
        case ev.ResignationWithdrawn():
            game = replace(game, resignation=None, refused=game.resignation, withdrawn=True)
        case ev.Resigned(seat, points):
            # A file can hold a game that was resigned before its first roll.
            match = _with_game_in_hand(match)
            game = _finish(match.game, Result(1 - seat, points, Ending.RESIGNED))
        case ev.Unrecorded(winner, points):
            match = _with_game_in_hand(match)
            game = _finish(match.game, Result(winner, points, Ending.UNRECORDED))
        case ev.Stopped(winner, ending):
            points = 0 if winner is None else max(0, match.length - match.score[winner])
            match = replace(match, result=Result(winner, points, ending))
            game = game if game.result else _finish(game, Result(winner, points, ending))
        case _:
            assert_never(event)
    if game.result and not match.game.result:
        match = _scored(match, game.result)
    return replace(match, games=(*match.games[:-1], game), version=match.version + 1)


def _with_higher_die(dice: Dice) -> int:
    return LIGHT if dice[LIGHT] > dice[DARK] else DARK


def _with_game_in_hand(match: Match) -> Match:
    """Begin the next game if the last one is over."""
    if match.game.result:
        return replace(match, games=(*match.games, _new_game(match)))
    return match


def _new_game(match: Match) -> Game:
    at_match_point = match.score.count(match.length - 1) == 1
    first_time = not any(game.crawford for game in match.games)
    crawford = match.has_crawford_game and at_match_point and first_time
    return Game(match.score, crawford, start=match.rules.start)


def _end_turn(match: Match, automatic: bool, illegal_result: Position | None = None) -> Game:
    game = match.game
    assert game.dice is not None
    turn = Turn(
        game.seat,
        game.start,
        game.dice,
        game.steps,
        automatic,
        game.cube,
        game.owner,
        illegal_result,
    )
    position = turn.result
    handed_over = Game(
        score=game.score,
        crawford=game.crawford,
        log=(*game.log, turn),
        cube=game.cube,
        owner=game.owner,
        seat=1 - game.seat,
        start=position.flipped(),
        racing=game.racing,
        from_opening=game.from_opening,
        rolls=game.rolls,
        deciding_dice=game.deciding_dice,
    )
    if not position.is_won:
        return handed_over
    is_single_by_jacoby = match.jacoby and game.owner is None
    points = game.cube * (1 if is_single_by_jacoby else match.win_size(position))
    if match.most_points:
        points = min(points, match.most_points)
    return _finish(handed_over, Result(game.seat, points, Ending.BORNE_OFF))


def _log_cube(game: Game, seat: int, kind: CubeKind) -> Game:
    action = CubeAction(seat, game.seen_by(seat), kind, game.cube, game.owner)
    return replace(game, log=(*game.log, action))


def _finish(game: Game, result: Result) -> Game:
    """A half-played turn was never final, so the game ends where that turn began."""
    return replace(game, result=result, moves=(), doubled=False, resignation=None, submitted=False)


def _scored(match: Match, result: Result) -> Match:
    if result.winner is None:
        return match
    light, dark = match.score
    if result.winner == LIGHT:
        light += result.points
    else:
        dark += result.points
    decided = 0 < match.length <= max(light, dark)
    return replace(match, score=(light, dark), result=result if decided else None)
