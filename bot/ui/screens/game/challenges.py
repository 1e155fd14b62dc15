"""A challenge's message, from its terms to its answer."""

from bot.store.records import Challenge, Place, Player, Terms
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import rules, wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.game.clocks import terms_line


def _terms(terms: Terms) -> str:
    if terms.is_rematch:
        text = "a **rated** rematch" if terms.rated else "an **unrated** rematch"
    else:
        text = "**rated** backgammon" if terms.rated else "**unrated** backgammon"
    if terms.match.has_cube:
        text += f", first to {terms.length} with the doubling cube"
    elif not terms.match.is_single_game:
        text += f", first to {terms.length}"
    if terms.private:
        text += ", in a private thread"
    elif terms.thread:
        text += ", in a thread of its own"
    return text


def challenge_screen(challenge: Challenge, score: str | None = None) -> Screen:
    """A rematch has the `score` between its players."""
    challenger, opponent = wording.plain(challenge.challenger.name), challenge.opponent_id
    whom = f"<@{opponent}>" if opponent else "anyone"
    row = [Button("Accept", buttons.AcceptChallenge(challenge.id), "success")]
    if opponent:
        row.append(Button("Decline", buttons.DeclineChallenge(challenge.id), "danger"))
    row.append(Button("Cancel", buttons.CancelChallenge(challenge.id)))
    pace = "" if challenge.terms.time_control.can_run_out else "Three days a turn. "
    lines = [
        f"🎲 **{challenger}** challenges {whom} to {_terms(challenge.terms)}.",
        rules.summary(challenge.terms.match),
        score,
        terms_line(challenge.terms),
        f"-# {pace}Expires <t:{challenge.expires_at}:R>.",
    ]
    return Screen("\n".join(filter(None, lines)), [row], pings=[opponent])


def offer_thread(busy: Player, user_id: int, press: Press) -> Screen:
    who = (
        "You already have" if busy.user_id == user_id else f"{wording.plain(busy.name)} already has"
    )
    return Screen(
        f"{who} a game in this channel. The new one can have a thread of its own.",
        [[Button("Play in a thread", press, "primary")]],
    )


def challenge_accepted(challenge: Challenge, by: Player, place: Place) -> Screen:
    where = "" if place.channel_id == challenge.channel_id else f" in <#{place.channel_id}>"
    return _challenge_over(challenge, f"was accepted by **{wording.plain(by.name)}**{where}")


def challenge_closed(challenge: Challenge, by_user_id: int) -> Screen:
    if by_user_id == challenge.challenger.user_id:
        return _challenge_over(challenge, "was cancelled")
    return _challenge_over(challenge, "was declined")


def challenge_unplayable(challenge: Challenge, by: Player) -> Screen:
    why = f"Discord hides my answers to {wording.plain(by.name)} in this channel. Try a DM"
    return _challenge_over(challenge, f"can't be played here: {why}")


def challenge_expired(challenge: Challenge) -> Screen:
    return _challenge_over(challenge, "expired")


def _challenge_over(challenge: Challenge, what_happened: str) -> Screen:
    return Screen(f"**{wording.plain(challenge.challenger.name)}**'s challenge {what_happened}.")
