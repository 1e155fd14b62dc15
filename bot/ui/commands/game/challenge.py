"""Challenges between two people."""

from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext, suppress
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.language import _, speaking
from bot.service.errors import AlreadyPlaying
from bot.store.records import Challenge, Player, Terms
from bot.store.time_controls import CLOCKS, ClockName, TimeControl
from bot.ui import buttons, visibility
from bot.ui.commands.game.threads import game_thread, saying_if_slow, thread_parent
from bot.ui.commands.server.access import check_games_allowed, rules_here, setup_here
from bot.ui.custom_ids import BrokenButton, Press
from bot.ui.delivery.errors import DELIVERY_ERRORS, ForcedPrivate
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens import failures, wording
from bot.ui.screens.base import Screen
from bot.ui.screens.game import challenges as screens
from bot.ui.screens.rules import RulesName
from engine.errors import Refused
from engine.match import LONGEST_MATCH
from engine.rules import PLAYABLE

feature = Feature()


@feature.command()
@app_commands.allowed_contexts(dms=False)
async def challenge(
    request: Request,
    opponent: discord.User | None = None,
    private: bool = False,
    points: Range[int, 1, 25] | None = None,
    rated: bool | None = None,
    thread: bool | None = None,
    clock: ClockName | None = None,
    rules: RulesName | None = None,
) -> None:
    """Challenge someone here to backgammon.

    Args:
        opponent: Who to play. Leave it out and anyone may accept.
        private: Play in a private thread for the two of you. Never rated.
        points: Above 1, a match to that score under club rules.
        rated: Whether it counts for this server's ratings. It does unless you say.
        thread: Play in a public thread of its own.
        clock: relaxed: three days a turn. daily: 24 hours a turn. live: minutes.
        rules: tavla: gammons and no cube, usually to 5 points. nackgammon: four back checkers.
    """
    place = request.place
    if request.is_in_own_dm:
        raise Refused(
            _(
                "Challenges need a server channel, or a DM with your friend. "
                "Here, try `/play` or `/hotseat`."
            )
        )
    if opponent:
        _check_opponent(request, opponent)
    if private and rated:
        raise Refused(_("A private game can't be rated. Leave out `private` or `rated`."))
    if rated and not place.reach.allows_ratings:
        raise Refused(_("A game can be rated only in a server that I am a member of."))
    if rated is None:
        rated = not private
    rival = Player(opponent.id, opponent.display_name) if opponent else None
    usual = await setup_here(request)
    if thread is None:
        thread = usual.threads and not private and _can_make_thread(request)
    time_control = TimeControl(clock) if clock else usual.time_control
    length, chosen_rules = points or usual.length, await rules_here(request, rules)
    await issue(request, rival, Terms(length, rated, private, thread, time_control, chosen_rules))


def _can_make_thread(request: Request) -> bool:
    try:
        thread_parent(request, private=False)
    except Refused:
        return False
    return True


def _check_opponent(request: Request, opponent: discord.User) -> None:
    if opponent.id == request.user_id:
        raise Refused(_("You can't challenge yourself. To play both sides, use `/hotseat`."))
    if opponent.bot:
        raise Refused(_("Bots can't accept a challenge. To play the computer, use `/play`."))
    if not _can_see_channel(request, opponent):
        name = wording.plain(opponent.display_name)
        raise Refused(_("{player} can't see this channel.", player=name))


def _can_see_channel(request: Request, user: discord.User | discord.Member) -> bool:
    """True unless they surely cannot."""
    channel = request.interaction.channel
    if isinstance(channel, discord.DMChannel | discord.GroupChannel):
        return True  # Discord may not say who is in it
    if not isinstance(user, discord.Member):
        return False
    if isinstance(channel, discord.Thread):
        return True  # a mention adds them
    if user.resolved_permissions is not None:
        return user.resolved_permissions.view_channel
    if request.place.reach.is_member and channel and visibility.is_known(channel):
        return channel.permissions_for(user).view_channel
    return True


@feature.button(buttons.ChallengeInThread)
async def challenge_in_thread(request: Request, press: buttons.ChallengeInThread) -> None:
    is_sound = press.time_control in CLOCKS and 1 <= press.length <= LONGEST_MATCH
    rules = {each.name: each for each in PLAYABLE}.get(press.rules)
    if not is_sound or rules is None or press.opponent_id == request.user_id:
        raise BrokenButton
    opponent = Player(press.opponent_id, "") if press.opponent_id else None
    terms = Terms(
        press.length,
        press.rated,
        thread=True,
        time_control=TimeControl(press.time_control),
        rules=rules,
    )
    await request.reply.defer()
    await issue(request, opponent, terms)
    await request.dismiss_panel()


async def issue(
    request: Request, opponent: Player | None, terms: Terms, score: str | None = None
) -> None:
    await check_games_allowed(request)
    if terms.has_own_thread:
        thread_parent(request, private=terms.private)
    try:
        await _post(request, opponent, terms, score)
    except AlreadyPlaying as busy:
        opponent_id = opponent.user_id if opponent else None
        again = buttons.ChallengeInThread(
            opponent_id or buttons.ANYONE,
            terms.length,
            terms.rated,
            terms.time_control.value,
            terms.rules.name,
        )
        await _offer_thread(request, busy, again)


async def _post(request: Request, opponent: Player | None, terms: Terms, score: str | None) -> None:
    challenges, place = request.services.challenges, request.place
    async with request.parts.locks["issue", request.user_id]:
        issued, replaced = await challenges.issue(place, request.player, opponent, terms)
        with speaking(await request.language_for_post(issued.opponent_id)):
            screen = screens.challenge_screen(issued, score)
        try:
            message_id = await request.reply.send(screen, private=False)
        except ForcedPrivate:
            await challenges.close(issued.id, request.user_id)
            raise
        await challenges.posted(issued.id, message_id)
    if replaced and place.reach.can_speak_unasked:
        request.parts.channels.delete(issued.channel_id, replaced)


async def _offer_thread(request: Request, busy: AlreadyPlaying, press: Press) -> None:
    is_text_channel = isinstance(request.interaction.channel, discord.TextChannel)
    if not is_text_channel or not request.place.reach.is_member:
        raise busy
    try:
        thread_parent(request, private=False)
    except Refused as why_not:
        lines = [failures.refusal(busy, request.user_id).text, failures.in_words(why_not)]
        raise Refused("\n".join(lines)) from None
    await request.show(screens.offer_thread(busy.player, request.user_id, press))


@feature.button(buttons.AcceptChallenge)
async def accept(request: Request, press: buttons.AcceptChallenge) -> None:
    try:
        await _accept(request, press.challenge_id, in_thread=False)
    except AlreadyPlaying as busy:
        await _offer_thread(request, busy, buttons.AcceptInThread(press.challenge_id))


@feature.button(buttons.AcceptInThread)
async def accept_in_thread(request: Request, press: buttons.AcceptInThread) -> None:
    await _accept(request, press.challenge_id, in_thread=True)


async def _accept(request: Request, challenge_id: int, *, in_thread: bool) -> None:
    challenges = request.services.challenges
    async with AsyncExitStack() as held:
        async with saying_if_slow(request):  # an earlier press may be waiting for its thread
            await held.enter_async_context(request.parts.locks["accept", challenge_id])
        wanted = await challenges.acceptable(challenge_id, request.user_id)
        if wanted.channel_id != request.channel_id:
            raise BrokenButton
        in_thread = in_thread or wanted.terms.has_own_thread
        players = wanted.challenger, request.player
        thread = game_thread(request, players, private=wanted.terms.private)
        async with thread if in_thread else nullcontext(request.place) as place:
            loaded = await challenges.accept(challenge_id, request.player, place)
    with suppress(*DELIVERY_ERRORS):
        await _answer(
            request, wanted, partial(screens.challenge_accepted, wanted, request.player, place)
        )
    if in_thread:
        await request.play.elsewhere(loaded.id)
        return
    try:
        await request.play.on_new_board(loaded.id)
    except ForcedPrivate:
        await _answer(
            request, wanted, partial(screens.challenge_unplayable, wanted, request.player)
        )
        raise
    # The seal needs a new message, whose id goes into the dice. So that one takes its place.
    assert request.interaction.message is not None
    await request.reply.delete(request.interaction.message.id)


@feature.button(buttons.DeclineChallenge)
async def decline(request: Request, press: buttons.DeclineChallenge) -> None:
    await _close(request, press.challenge_id)


@feature.button(buttons.CancelChallenge)
async def cancel(request: Request, press: buttons.CancelChallenge) -> None:
    await _close(request, press.challenge_id)


async def _close(request: Request, challenge_id: int) -> None:
    closed = await request.services.challenges.close(challenge_id, request.user_id)
    await _answer(request, closed, partial(screens.challenge_closed, closed, request.user_id))


async def _answer(request: Request, challenge: Challenge, screen: Callable[[], Screen]) -> None:
    """Put `screen` in place of what was pressed, and of the challenge if that was not it."""
    pressed = request.interaction.message
    assert pressed is not None
    with speaking(await request.language_for_post(challenge.opponent_id)):
        public = screen()
    await request.reply.edit(pressed.id, screen() if pressed.flags.ephemeral else public)
    if pressed.flags.ephemeral and challenge.message_id:
        await request.parts.channels.edit(challenge.channel_id, challenge.message_id, public)
