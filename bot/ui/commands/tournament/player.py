"""Playing in a tournament: joining, turning up, following it and leaving."""

from contextlib import suppress

import discord

from bot.language import _, speaking
from bot.play.protocols import Undelivered
from bot.service.errors import OutcomeChanged
from bot.service.tournament import rights, steps, turning_up
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons
from bot.ui.commands.game.relocate import can_play
from bot.ui.commands.tournament.which_tournament import (
    TOURNAMENT,
    has_lost_its_channel,
    named_tournament,
    official,
    only_one,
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
from bot.ui.screens.tournament import pairing as pairing_screens
from bot.ui.screens.tournament import questions
from bot.ui.screens.tournament import standing as screens
from bot.ui.screens.tournament.download import download_screen
from bot.ui.screens.tournament.naming import title
from bot.ui.screens.tournament.season import season_screen
from engine.errors import Refused

feature = Feature(TOURNAMENT)


@feature.command(tournament=suggest_tournaments)
async def show(request: Request, tournament: str | None = None) -> None:
    """See a tournament's bracket or table, and find your match.

    Args:
        tournament: Which one, if there are several.
    """
    if tournament:
        chosen = await named_tournament(request, tournament)
    else:
        found = await visible_tournaments(request)
        going = [each for each in found if not each.stage.is_over] or found[:1]
        own = [each for each in going if each.is_still_in(request.user_id)]
        chosen = only_one(
            request, own or going, _("There is no tournament here. `/tournament create` makes one.")
        )
    if not await _can_move_here(request, chosen):
        await show_page(request, buttons.ShowTournament(chosen.id, page=-1))
    elif chosen.is_public:
        await move_here(request, buttons.MoveTournament(chosen.id))
    else:
        await request.show(questions.ask_move(chosen))


async def _can_move_here(request: Request, tournament: Tournament) -> bool:
    if tournament.stage.is_over or not has_lost_its_channel(request, tournament):
        return False
    is_text_channel = isinstance(request.interaction.channel, discord.TextChannel)
    return is_text_channel and rights.may_run(tournament, await official(request))


@feature.button(buttons.MoveTournament)
async def move_here(request: Request, press: buttons.MoveTournament) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    if await _can_move_here(request, tournament):
        await request.services.organising.move(
            tournament.id, await official(request), request.place
        )
    await show_page(request, buttons.ShowTournament(tournament.id, page=-1))


@feature.button(buttons.ShowTournament)
async def show_page(request: Request, press: buttons.ShowTournament) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    await request.show(
        await request.draw(screens.page_screen, tournament, press.page, request.user_id)
    )


@feature.button(buttons.ShowSeason)
async def show_season(request: Request, press: buttons.ShowSeason) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    if request.sharing and tournament.channel_id not in request.audience.can_view:
        raise Refused(_("Not everyone here may see that tournament, so it can't be shared here."))
    await request.begin_heavy_work()
    editions = await request.services.tournaments.editions(tournament)
    await request.show(await request.draw(season_screen, tournament, editions, press.page))


@feature.button(buttons.DownloadTournament)
async def download(request: Request, press: buttons.DownloadTournament) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    await request.begin_heavy_work()
    editions = await request.services.tournaments.editions(tournament)
    await request.show(await request.draw(download_screen, tournament, editions))


@feature.button(buttons.JoinTournament)
async def join(request: Request, press: buttons.JoinTournament) -> None:
    await visible_tournament(request, press.tournament_id)
    joined = await request.services.tournaments.join(press.tournament_id, request.player)
    await _show_entrants(request, joined)


@feature.button(buttons.LeaveTournament)
async def leave(request: Request, press: buttons.LeaveTournament) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    if not tournament.is_still_in(request.user_id):
        raise Refused(_("You are not in that tournament, so there is nothing to leave."))
    if tournament.stage is Stage.RUNNING:
        await request.show(questions.ask_withdraw(tournament, request.user_id))
        return
    await _show_entrants(
        request, await request.services.tournaments.leave(tournament.id, request.user_id)
    )


async def _show_entrants(request: Request, tournament: Tournament) -> None:
    """Redraw what was pressed, which works even where the bot may not post."""
    message = request.interaction.message
    assert message is not None
    note = steps.note_shown
    if message.flags.ephemeral or tournament.message_id not in (None, message.id):
        await request.show(screens.page_screen(tournament, -1, request.user_id))
    else:
        with speaking(await request.language_for_post()):
            standing = screens.standing_screen(tournament)
        await request.reply.edit(message.id, standing)
        if tournament.message_id is None:  # a crash came right after it was posted
            note = steps.note_posted
    await request.services.tournaments.change(
        tournament.id, lambda latest: note(latest, tournament.revision, message.id)
    )


@feature.button(buttons.Withdraw)
async def withdraw(request: Request, press: buttons.Withdraw) -> None:
    await visible_tournament(request, press.tournament_id)
    tournaments = request.services.tournaments
    was_playing = None if press.was_playing == buttons.UNSTATED else bool(press.was_playing)
    try:
        tournament, match_id = await tournaments.withdraw(
            press.tournament_id, request.user_id, was_playing
        )
    except OutcomeChanged:
        question = questions.ask_withdraw(
            await tournaments.get(press.tournament_id), request.user_id
        )
        await request.show(asked_again(question))
        return
    await request.show(Screen(_("You have left {tournament}.", tournament=title(tournament))))
    await request.play.redraw(match_id)


@feature.button(buttons.MyMatch)
async def my_match(request: Request, press: buttons.MyMatch) -> None:
    tournament = await visible_tournament(request, press.tournament_id)
    pairing, board = tournament.open_pairing_of(request.user_id), None
    if pairing and pairing.match_id:
        board = wording.link(await request.services.matches.record(pairing.match_id))
    await request.show(pairing_screens.my_match_screen(tournament, request.user_id, board))


@feature.button(buttons.Arrive)
async def arrive(request: Request, press: buttons.Arrive) -> None:
    await visible_tournament(request, press.tournament_id)
    async with request.parts.locks["arrive", press.tournament_id, press.pairing_number]:
        tournament = await request.services.tournaments.arrive(
            press.tournament_id, press.pairing_number, request.user_id
        )
        pairing = tournament.pairings[press.pairing_number]
        if turning_up.can_begin(tournament, pairing, request.services.now()):
            await _begin(request, tournament, pairing)
        else:
            await _show_call(request, tournament, pairing)
            await _say_how_long_ready(request, tournament, pairing)


async def _say_how_long_ready(request: Request, tournament: Tournament, pairing: Pairing) -> None:
    lasts = turning_up.ready_lasts(tournament)
    if lasts and pairing.match_id is None:
        ready = pairing_screens.you_are_ready(until=request.services.now() + lasts)
        await request.reply.send(ready, private=True)


async def _show_call(request: Request, tournament: Tournament, pairing: Pairing) -> None:
    message = request.interaction.message
    assert message is not None
    with suppress(*DELIVERY_ERRORS):
        if message.flags.ephemeral:
            await my_match(request, buttons.MyMatch(tournament.id))
        else:
            with speaking(await request.language_for_post(*tournament.user_ids(pairing))):
                call = pairing_screens.call_screen(tournament, pairing)
            await request.reply.edit(message.id, call)


async def _begin(request: Request, tournament: Tournament, pairing: Pairing) -> None:
    """In the pairing's own place if a board can be posted there, and otherwise here."""
    await request.reply.defer()
    if pairing.channel_id and pairing.channel_id != request.channel_id:
        place = tournament.place(pairing.channel_id)
        begun = await request.services.staging.begin(tournament.id, pairing.number, place)
        with suppress(Refused, Undelivered):
            if match_id := begun.pairings[pairing.number].match_id:
                await request.play.elsewhere(match_id)
            await my_match(request, buttons.MyMatch(tournament.id))
            return
    await _check_both_can_play_here(request, tournament, pairing)
    tournament = await request.services.staging.begin(tournament.id, pairing.number, request.place)
    pairing = tournament.pairings[pairing.number]
    await _show_call(request, tournament, pairing)
    if pairing.match_id:
        await request.play.on_new_board(pairing.match_id)


async def _check_both_can_play_here(
    request: Request, tournament: Tournament, pairing: Pairing
) -> None:
    """Otherwise one player could start the clock where the other can't see it."""
    if request.channel_id in (pairing.channel_id, tournament.channel_id):
        return
    is_hidden = not request.is_public(tournament.place(tournament.channel_id))
    if is_hidden and has_lost_its_channel(request, tournament):
        raise Refused(
            _(
                "You are both here, but the tournament's hidden channel was deleted. Ask its "
                "organiser to move it with `/tournament show`."
            )
        )
    if is_hidden:
        raise Refused(
            _(
                "You are both here, but I can't post where your match belongs, and I won't show it "
                "outside the tournament's channel. Use `/tournament show` there, or ask its "
                "organiser."
            )
        )
    here = request.interaction.channel
    if isinstance(here, discord.TextChannel):
        can_see = [await can_play(here, user_id) for user_id in tournament.user_ids(pairing)]
        if all(can_see):
            return
    raise Refused(
        _(
            "You are both here, but I can't post where your match belongs. Use `/tournament show` "
            "in a text channel that you can both see, then **My match** and **I'm here**."
        )
    )
