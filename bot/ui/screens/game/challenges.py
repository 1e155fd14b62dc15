"""A challenge's message, from its terms to its answer."""

from bot.language import _
from bot.store.records import Challenge, Place, Player, Terms
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import rules, wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.game.clocks import terms_line


def _invitation(challenge: Challenge) -> str:
    terms, challenger = challenge.terms, _challenger(challenge)
    if not challenge.opponent_id:
        if terms.rated:
            return _(
                "**{challenger}** challenges anyone to **rated** backgammon.", challenger=challenger
            )
        return _(
            "**{challenger}** challenges anyone to **unrated** backgammon.", challenger=challenger
        )
    names = {"challenger": challenger, "opponent": f"<@{challenge.opponent_id}>"}
    if terms.is_rematch and terms.rated:
        return _("**{challenger}** challenges {opponent} to a **rated** rematch.", **names)
    if terms.is_rematch:
        return _("**{challenger}** challenges {opponent} to an **unrated** rematch.", **names)
    if terms.rated:
        return _("**{challenger}** challenges {opponent} to **rated** backgammon.", **names)
    return _("**{challenger}** challenges {opponent} to **unrated** backgammon.", **names)


def _length_and_place(terms: Terms) -> list[str]:
    sentences = []
    if terms.match.has_cube:
        sentences.append(_("It is first to {length} with the doubling cube.", length=terms.length))
    elif not terms.match.is_single_game:
        sentences.append(_("It is first to {length}.", length=terms.length))
    if terms.private:
        sentences.append(_("It is played in a private thread."))
    elif terms.thread:
        sentences.append(_("It is played in a thread of its own."))
    return sentences


def challenge_screen(challenge: Challenge, score: str | None = None) -> Screen:
    """A rematch has the `score` between its players."""
    opponent = challenge.opponent_id
    row = [Button(_("Accept"), buttons.AcceptChallenge(challenge.id), "success")]
    if opponent:
        row.append(Button(_("Decline"), buttons.DeclineChallenge(challenge.id), "danger"))
    row.append(Button(_("Cancel"), buttons.CancelChallenge(challenge.id)))
    small_print = [] if challenge.terms.time_control.can_run_out else [_("Three days a turn.")]
    # Translators: of a challenge. {when} reads like "in 2 hours".
    small_print.append(_("Expires {when}.", when=f"<t:{challenge.expires_at}:R>"))
    lines = [
        " ".join(["🎲", _invitation(challenge), *_length_and_place(challenge.terms)]),
        rules.summary(challenge.terms.match),
        score,
        terms_line(challenge.terms),
        " ".join(["-#", *small_print]),
    ]
    return Screen("\n".join(filter(None, lines)), [row], pings=[opponent])


def offer_thread(busy: Player, user_id: int, press: Press) -> Screen:
    if busy.user_id == user_id:
        trouble = _("You already have a game in this channel.")
    else:
        trouble = _("{player} already has a game in this channel.", player=wording.plain(busy.name))
    offer = _("The new one can have a thread of its own.")
    return Screen(f"{trouble} {offer}", [[Button(_("Play in a thread"), press, "primary")]])


def challenge_accepted(challenge: Challenge, by: Player, place: Place) -> Screen:
    names = {"challenger": _challenger(challenge), "opponent": wording.plain(by.name)}
    if place.channel_id == challenge.channel_id:
        return Screen(_("**{challenger}**'s challenge was accepted by **{opponent}**.", **names))
    return Screen(
        _(
            "**{challenger}**'s challenge was accepted by **{opponent}** in {thread}.",
            thread=f"<#{place.channel_id}>",
            **names,
        )
    )


def challenge_closed(challenge: Challenge, by_user_id: int) -> Screen:
    challenger = _challenger(challenge)
    if by_user_id == challenge.challenger.user_id:
        return Screen(_("**{challenger}**'s challenge was cancelled.", challenger=challenger))
    return Screen(_("**{challenger}**'s challenge was declined.", challenger=challenger))


def challenge_unplayable(challenge: Challenge, by: Player) -> Screen:
    return Screen(
        _(
            "**{challenger}**'s challenge can't be played here: Discord hides my answers to "
            "{opponent} in this channel. Try a DM.",
            challenger=_challenger(challenge),
            opponent=wording.plain(by.name),
        )
    )


def challenge_expired(challenge: Challenge) -> Screen:
    return Screen(_("**{challenger}**'s challenge expired.", challenger=_challenger(challenge)))


def _challenger(challenge: Challenge) -> str:
    return wording.plain(challenge.challenger.name)
