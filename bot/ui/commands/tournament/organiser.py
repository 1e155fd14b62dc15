"""Running a tournament. What an organiser decides is said in public."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord.app_commands import Range

from bot.durations import DAY
from bot.language import _, speaking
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
from bot.ui.screens.failures import in_words
from bot.ui.screens.game.confirmations import asked_again
from bot.ui.screens.tournament import decisions, questions
from bot.ui.screens.tournament.naming import title
from engine.errors import Refused

feature = Feature(TOURNAMENT)

_LONGEST_EXTENSION = 14 * DAY


async def _tell_everyone(
    request: Request, tournament: Tournament, decision: Callable[[], Screen]
) -> None:
    """In the tournament's channel, and here too unless that would show a hidden one."""
    with speaking(await request.language_for_post()):
        said = decision()
    is_here = request.place.audience_id == tournament.channel_id
    is_hidden = not is_here and not request.is_public(tournament.place(tournament.channel_id))
    with suppress(*DELIVERY_ERRORS):
        await request.reply.send(decision() if is_hidden else said, private=is_hidden)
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
        _("No tournament is waiting to start. `/tournament create` makes one."),
    )
    started = await request.services.organising.start(chosen.id, await official(request))
    await _tell_everyone(request, started, lambda: decisions.started(started, request.user_id))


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
    match_id = await request.services.organising.remove(
        chosen.id, await official(request), player.id
    )
    await _tell_everyone(
        request, chosen, lambda: decisions.removed(chosen, request.user_id, player.id)
    )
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
        raise Refused(_("Bots can't play in a tournament."))
    channel = member_server(request).get_channel(chosen.channel_id)
    if channel and visibility.is_known(channel) and not await can_play(channel, player.id):
        raise Refused(
            _(
                "{player} can't use {channel}, where it is played.",
                player=name,
                channel=f"<#{chosen.channel_id}>",
            )
        )
    await request.services.organising.add(
        chosen.id, await official(request), Player(player.id, player.display_name)
    )
    await request.show(
        Screen(_("{player} is in {tournament}.", player=name, tournament=title(chosen)))
    )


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
    awarded, pairing = await request.services.organising.award(
        chosen.id, await official(request), winner.id, pairing.number
    )
    [beaten] = set(awarded.user_ids(pairing)) - {winner.id}
    await _tell_everyone(
        request, awarded, lambda: decisions.awarded(awarded, request.user_id, winner.id, beaten)
    )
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
    await request.show(
        Screen(_("That result is corrected in {tournament}.", tournament=title(made.after)))
    )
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
        raise Refused(_("`by` is a time of up to 14 days, such as `10 minutes`, `6h` or `2 days`."))
    if player:
        chosen = await own_tournament(
            request, tournament, lambda each: each.open_pairing_of(player.id), _not_playing(player)
        )
    else:
        chosen = await own_tournament(request, tournament)
    player_id = player.id if player else None
    extended, pairings = await request.services.organising.extend(
        chosen.id, await official(request), player_id, seconds
    )
    await _tell_everyone(
        request, extended, lambda: decisions.extended(extended, request.user_id, player_id, seconds)
    )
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
        await request.show(questions.ask_stop_repeating(chosen, in_words(why_not)))
        return
    await request.show(questions.ask_cancel(chosen))


@feature.button(buttons.CancelTournament)
async def press_cancel(request: Request, press: buttons.CancelTournament) -> None:
    tournaments, asker = request.services.tournaments, await official(request)
    await visible_tournament(request, press.tournament_id)
    had_started = None if press.had_started == buttons.UNSTATED else bool(press.had_started)
    try:
        cancelled = await request.services.organising.cancel(
            press.tournament_id, asker, had_started, stop_series=press.stop_series
        )
    except OutcomeChanged:
        await request.show(
            asked_again(questions.ask_cancel(await tournaments.get(press.tournament_id)))
        )
        return
    await request.show(Screen(_("{tournament} is cancelled.", tournament=title(cancelled))))
    await _tell_everyone(
        request,
        cancelled,
        lambda: decisions.cancelled(cancelled, request.user_id, press.stop_series),
    )


@feature.button(buttons.StopSeries)
async def press_stop_series(request: Request, press: buttons.StopSeries) -> None:
    await visible_tournament(request, press.tournament_id)
    stopped = await request.services.organising.stop_series(
        press.tournament_id, await official(request)
    )
    await request.show(
        Screen(_("No more editions of {tournament} will be posted.", tournament=title(stopped)))
    )
    await _tell_everyone(
        request, stopped, lambda: decisions.stopped_repeating(stopped, request.user_id)
    )


def _not_playing(player: discord.User) -> str:
    return _(
        "{player} has no tournament match here right now.",
        player=wording.plain(player.display_name),
    )
