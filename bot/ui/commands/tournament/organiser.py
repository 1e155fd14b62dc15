"""Running a tournament. What an organiser decides is said in public."""

from contextlib import suppress

import discord
from discord.app_commands import Range

from bot.durations import DAY
from bot.service.errors import OutcomeChanged
from bot.service.tournament import rights, steps
from bot.store.records import Player
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons, visibility
from bot.ui.commands.game.relocate import can_play
from bot.ui.commands.server.access import (
    member_server,
)
from bot.ui.commands.tournament import times
from bot.ui.commands.tournament.which_tournament import (
    TOURNAMENT,
    official,
    own_tournament,
    suggest_tournaments,
    visible_tournament,
    visible_tournaments,
)
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.game.confirmations import asked_again
from bot.ui.screens.tournament import announcements, questions
from bot.ui.screens.tournament.naming import title
from engine.errors import Refused

feature = Feature(TOURNAMENT)

_LONGEST_EXTENSION = 14 * DAY


async def _tell_everyone(request: Request, tournament: Tournament, what: str) -> None:
    """In the tournament's channel, and here too unless that would show a hidden one."""
    said = announcements.organiser_did(tournament, request.user_id, what)
    is_here = request.place.audience_id == tournament.channel_id
    is_hidden = not is_here and not request.is_public(tournament.place(tournament.channel_id))
    with suppress(*DELIVERY_ERRORS):
        await request.reply.send(said, private=is_hidden)
    if not is_here:
        await request.parts.channels.send(tournament.channel_id, said)
    await request.services.tournaments.change(tournament.id, steps.note_posted_below)


@feature.command(tournament=suggest_tournaments)
async def start(request: Request, tournament: str | None = None) -> None:
    """Make the draw and start a tournament now.

    Args:
        tournament: Which one, if there are several.
    """
    chosen = await own_tournament(
        request,
        tournament,
        lambda each: each.stage is Stage.SIGNING_UP,
        "No tournament is waiting to start. `/tournament create` makes one.",
    )
    started = await request.services.tournaments.start(chosen.id, await official(request))
    players = wording.count(len(started.entrants), "player")
    await _tell_everyone(request, started, f"started it, with {players}.")


@feature.command(tournament=suggest_tournaments)
async def remove(request: Request, player: discord.User, tournament: str | None = None) -> None:
    """Take a player out. A match that they are playing goes to their opponent.

    Args:
        player: Who to remove.
        tournament: Which one, if there are several.
    """
    chosen = await own_tournament(
        request, tournament, lambda each: each.is_still_in(player.id), _not_playing(player)
    )
    match_id = await request.services.tournaments.remove(
        chosen.id, await official(request), player.id
    )
    await _tell_everyone(request, chosen, f"removed <@{player.id}>.")
    await request.play.redraw(match_id)


@feature.command(tournament=suggest_tournaments)
async def add(request: Request, player: discord.User, tournament: str | None = None) -> None:
    """Let a latecomer in: into a knockout's free bye, or the rounds that are left.

    Args:
        player: Who to add.
        tournament: Which one, if there are several.
    """
    await request.begin_heavy_work()  # since it pings someone who did not ask
    chosen = await own_tournament(request, tournament)
    name = wording.plain(player.display_name)
    if player.bot:
        raise Refused("Bots can't play in a tournament.")
    channel = member_server(request).get_channel(chosen.channel_id)
    if channel and visibility.is_known(channel) and not await can_play(channel, player.id):
        raise Refused(f"{name} can't use <#{chosen.channel_id}>, where it is played.")
    await request.services.tournaments.add(
        chosen.id, await official(request), Player(player.id, player.display_name)
    )
    await request.show(Screen(f"{name} is in {title(chosen)}."))


@feature.command(tournament=suggest_tournaments)
async def award(
    request: Request,
    winner: discord.User,
    tournament: str | None = None,
    loser: discord.User | None = None,
) -> None:
    """Give a player a match, or correct a result. The match is then unrated.

    Args:
        winner: Who wins it.
        tournament: Which one, if there are several.
        loser: Their opponent. Leave it out for their current match, or else their latest loss.
    """

    def match_in(each: Tournament) -> Pairing | None:
        return _match_to_award(each, winner.id, loser.id if loser else None)

    def has_open_match(each: Tournament) -> bool:
        found = match_in(each)
        return found is not None and found.fixture.is_open

    is_playing = any(map(has_open_match, await visible_tournaments(request)))
    fits = has_open_match if is_playing else match_in
    chosen = await own_tournament(request, tournament, fits, _not_playing(winner))
    pairing, seed = match_in(chosen), chosen.seed_of(winner.id)
    if pairing is None or seed is None:
        raise Refused(_not_playing(winner))
    if pairing.fixture.outcome:
        await request.show(await _correction_question(request, chosen.id, pairing.number, seed))
        return
    awarded, pairing = await request.services.tournaments.award(
        chosen.id, await official(request), winner.id, pairing.number
    )
    [beaten] = set(awarded.user_ids(pairing)) - {winner.id}
    await _tell_everyone(request, awarded, f"awarded <@{winner.id}> the match against <@{beaten}>.")
    await request.play.redraw(pairing.match_id)


def _match_to_award(tournament: Tournament, winner_id: int, loser_id: int | None) -> Pairing | None:
    if tournament.stage not in (Stage.RUNNING, Stage.FINISHED):
        return None
    theirs = [
        each
        for each in tournament.pairings
        if len(each.fixture.players) == 2
        and (each.fixture.opened or each.fixture.outcome)
        and {winner_id, loser_id or winner_id} <= set(tournament.user_ids(each))
    ]
    if loser_id:
        return next(iter(theirs), None) if loser_id != winner_id else None
    lost = [each for each in theirs if each.fixture.winner != tournament.seed_of(winner_id)]
    return max(
        lost,
        key=lambda each: (each.fixture.is_open, each.fixture.opened, each.fixture.round),
        default=None,
    )


async def _correction_question(
    request: Request, tournament_id: int, number: int, seed: int
) -> Screen:
    corrections, asker = request.services.corrections, await official(request)
    return questions.ask_correction(await corrections.preview(tournament_id, asker, number, seed))


@feature.button(buttons.CorrectResult)
async def press_correct(request: Request, press: buttons.CorrectResult) -> None:
    await visible_tournament(request, press.tournament_id)
    which = press.pairing_number, press.winner_seed
    try:
        made = await request.services.corrections.make(
            press.tournament_id, await official(request), *which, press.digest
        )
    except OutcomeChanged:
        question = await _correction_question(request, press.tournament_id, *which)
        await request.show(asked_again(question))
        return
    await request.show(Screen(f"That result is corrected in {title(made.after)}."))
    await request.play.redraw(made.match.id if made.match else None)


@feature.command(tournament=suggest_tournaments)
async def extend(
    request: Request,
    by: Range[str, 1, 30],
    player: discord.User | None = None,
    tournament: str | None = None,
) -> None:
    """Give more time: to turn up, for the turn in hand, or to join.

    Args:
        by: How much, such as "10 minutes" or "2 days".
        player: Only for this player's match. Leave it out for every match now on.
        tournament: Which one, if there are several.
    """
    seconds = times.read_duration(by)
    if not seconds or seconds > _LONGEST_EXTENSION:
        raise Refused("`by` is a time of up to 14 days, such as `10 minutes`, `6h` or `2 days`.")
    if player:
        chosen = await own_tournament(
            request, tournament, lambda each: each.open_pairing_of(player.id), _not_playing(player)
        )
    else:
        chosen = await own_tournament(request, tournament)
    extended, pairings = await request.services.tournaments.extend(
        chosen.id, await official(request), player.id if player else None, seconds
    )
    what = f"<@{player.id}>'s match" if player else "every match now on"
    if extended.stage is Stage.SIGNING_UP:
        what = "joining"
    elif not player and extended.open_pairing_of(request.user_id):
        what += ", except their own"
    await _tell_everyone(request, extended, f"added {wording.duration(seconds)} for {what}.")
    for pairing in pairings:
        await request.play.redraw(pairing.match_id)


@feature.command(tournament=suggest_tournaments)
async def cancel(request: Request, tournament: str | None = None) -> None:
    """Call a tournament off, or stop it repeating. You are asked first.

    Args:
        tournament: Which one, if there are several.
    """
    chosen = await own_tournament(request, tournament)
    try:
        rights.check_may_cancel(chosen, await official(request))
    except Refused as why_not:
        if not questions.repeats(chosen):
            raise
        await request.show(questions.ask_stop_repeating(chosen, str(why_not)))
        return
    await request.show(questions.ask_cancel(chosen))


@feature.button(buttons.CancelTournament)
async def press_cancel(request: Request, press: buttons.CancelTournament) -> None:
    tournaments, asker = request.services.tournaments, await official(request)
    await visible_tournament(request, press.tournament_id)
    had_started = None if press.had_started == buttons.UNSTATED else bool(press.had_started)
    try:
        cancelled = await tournaments.cancel(
            press.tournament_id, asker, had_started, stop_series=press.stop_series
        )
    except OutcomeChanged:
        await request.show(
            asked_again(questions.ask_cancel(await tournaments.get(press.tournament_id)))
        )
        return
    await request.show(Screen(f"{title(cancelled)} is cancelled."))
    is_last = cancelled.series and press.stop_series
    what = "cancelled it, and it no longer repeats." if is_last else "cancelled it."
    await _tell_everyone(request, cancelled, what)


@feature.button(buttons.StopSeries)
async def press_stop_series(request: Request, press: buttons.StopSeries) -> None:
    await visible_tournament(request, press.tournament_id)
    stopped = await request.services.tournaments.stop_series(
        press.tournament_id, await official(request)
    )
    await request.show(Screen(f"No more editions of {title(stopped)} will be posted."))
    await _tell_everyone(request, stopped, "stopped it repeating.")


def _not_playing(player: discord.User) -> str:
    return f"{wording.plain(player.display_name)} has no tournament match here right now."
