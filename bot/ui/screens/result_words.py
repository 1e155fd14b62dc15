"""How games and matches ended, in words."""

from bot.language import _, ngettext, pgettext
from bot.render.words import COLOURS
from bot.store.records import MatchRecord, Unrated
from bot.ui.screens import rules
from bot.ui.screens.wording import bare_name, name, player
from engine.events import Ending
from engine.match import DARK, LIGHT, Game, Match


def game_result(record: MatchRecord, game: Game, number: int) -> str:
    result = game.result
    if result is None or result.winner is None:
        return _("Game {number} has no result.", number=number)
    points, size = result.points, result.points // game.cube
    places = {"number": number, "winner": name(record, result.winner)}
    match result.ending:
        case Ending.RESIGNED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point by resignation.",
                "Game {number}: {winner} wins {n} points by resignation.",
                points,
                **places,
            )
        case Ending.DROPPED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point, as the double was dropped.",
                "Game {number}: {winner} wins {n} points, as the double was dropped.",
                points,
                **places,
            )
        case Ending.UNRECORDED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point, by plays that I couldn't read.",
                "Game {number}: {winner} wins {n} points, by plays that I couldn't read.",
                points,
                **places,
            )
        case Ending.BORNE_OFF if size == 3:
            line = ngettext(
                "Game {number}: {winner} wins {n} point with a backgammon.",
                "Game {number}: {winner} wins {n} points with a backgammon.",
                points,
                **places,
            )
        case Ending.BORNE_OFF if size == 2:
            line = ngettext(
                "Game {number}: {winner} wins {n} point with a gammon.",
                "Game {number}: {winner} wins {n} points with a gammon.",
                points,
                **places,
            )
        case Ending.BORNE_OFF:
            line = ngettext(
                "Game {number}: {winner} wins {n} point by bearing off first.",
                "Game {number}: {winner} wins {n} points by bearing off first.",
                points,
                **places,
            )
        case _:
            line = ngettext(
                "Game {number}: {winner} wins {n} point.",
                "Game {number}: {winner} wins {n} points.",
                points,
                **places,
            )
    return f"**{line}**"


def outcome(record: MatchRecord, match: Match) -> str:
    result = match.result
    if result is None:
        return _without_result(record, match)
    if result.ending is Ending.ABORTED:
        return _aborted(record)
    if result.winner is None:
        return _closed(record, result.ending)
    line = "🏆 " + _win(record, match, result.winner, result.ending)
    why = _why_won(result.ending, loser=name(record, 1 - result.winner))
    return f"{line} {why}" if why else line


def _without_result(record: MatchRecord, match: Match) -> str:
    score = "{}–{}".format(*match.score)
    if match.length:
        return _("Unfinished, at {score} in a match to {length}.", score=score, length=match.length)
    if match.most_points and match.game.result:
        stakes = _("A money game, with its stakes limited to {points}.", points=match.most_points)
        return f"{stakes} {game_result(record, match.game, 1)}"
    return _("Money play, ending {score}.", score=score)


def _aborted(record: MatchRecord) -> str:
    if record.aborted_by is None:
        line = _("**Aborted:** a player resigned before both had played a turn.")
    else:
        who = name(record, record.aborted_by)
        line = _("**Aborted:** {player} resigned before both had played a turn.", player=who)
    return line + " " + _("It is unrated.") if record.rating_weight is None else line


def _closed(record: MatchRecord, ending: Ending) -> str:
    if ending is Ending.MODERATOR:
        if record.is_single_game:
            return _("**This game was closed by a moderator.** Nobody wins.")
        return _("**This match was closed by a moderator.** Nobody wins.")
    if record.is_single_game:
        return _("**This game was closed after a long silence.** Nobody wins.")
    return _("**This match was closed after a long silence.** Nobody wins.")


def _win(record: MatchRecord, match: Match, winner: int, ending: Ending) -> str:
    who = player(record, winner)
    if ending in (Ending.MODERATOR, Ending.AWARDED):  # at whatever score
        if record.is_single_game:
            return _("{player} **wins the game!**", player=who)
        return _("{player} **wins the match!**", player=who)
    if match.is_single_game:
        return _("{player} **wins!**", player=who)
    score = f"{match.score[winner]}–{match.score[1 - winner]}"
    return _("{player} **wins the match {score}!**", player=who, score=score)


def _why_won(ending: Ending, loser: str) -> str | None:
    match ending:
        case Ending.RESIGNED:
            return _("{player} resigned.", player=loser)
        case Ending.CLAIMED:
            return _("The win was claimed after {player} fell silent.", player=loser)
        case Ending.TIME:
            return _("{player} ran out of time.", player=loser)
        case Ending.MODERATOR:
            return _("A moderator decided it.")
        case Ending.AWARDED:
            return _("The tournament's organiser decided it.")
        case _:
            return None


def listing(record: MatchRecord, seat: int) -> tuple[str, str]:
    """A finished match as a headline and details, without Markdown. Names are not escaped."""
    details = [] if record.is_single_game else [score_from(record, seat)]
    details.append(ngettext("{n} turn", "{n} turns", record.turns))
    details += rules.names_unless_standard(record.rules)
    is_others_abort = record.aborted_by not in (None, seat)
    if record.rating_weight is not None and not is_others_abort:
        details.append(pgettext("list of games", "rated"))
    if record.unrated_because is Unrated.VOID:
        details.append(pgettext("list of games", "voided"))
    if record.hinted:
        details.append(pgettext("list of games", "with hints"))
    return _headline(record, seat), " · ".join(details)


def score_from(record: MatchRecord, seat: int) -> str:
    """That seat's points first, and what the match is played to."""
    score = f"{record.score[seat]}–{record.score[1 - seat]}"
    if not record.length:
        return _("{score} in money play", score=score)
    # Translators: as in "2-1 to 5", the score in a match to 5 points.
    return _("{score} to {length}", score=score, length=record.length)


def _headline(record: MatchRecord, seat: int) -> str:
    if record.mode.one_screen:
        if record.winner is None:
            return _("No result on one screen")
        return _("{side} won on one screen", side=COLOURS[record.winner])
    if not record.mode.played_here:
        first, second = bare_name(record, LIGHT), bare_name(record, DARK)
        return _("Upload: {first} vs {second}", first=first, second=second)
    opponent = bare_name(record, 1 - seat)
    if record.winner == seat:
        return _("Won vs {opponent}", opponent=opponent)
    if record.winner is not None:
        return _("Lost vs {opponent}", opponent=opponent)
    if record.unrated_because is Unrated.UNPLAYED or record.aborted_by is not None:
        return _("Aborted vs {opponent}", opponent=opponent)
    return _("No result vs {opponent}", opponent=opponent)
