"""Short messages around a game: challenges, the announcement, reminders and questions."""

from bot.service import limits
from bot.service.table import Table
from bot.store.records import Challenge, Mode, Record, Terms
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen, custom_id
from engine.match import Match, Phase

_SIZES = {1: "Single", 2: "Gammon", 3: "Backgammon"}
_KEEP = Button("Keep playing", custom_id("dismiss"))


def _terms(terms: Terms) -> str:
    kind = "game of backgammon" if terms.length == 1 else f"backgammon match to {terms.length}"
    text = f"a **rated** {kind}" if terms.rated else f"an **unrated** {kind}"
    return (
        text
        + ", with the doubling cube" * (terms.length > 1)
        + ", in a private thread" * terms.private
    )


def challenge_screen(challenge: Challenge) -> Screen:
    challenger, opponent = wording.plain(challenge.challenger.name), challenge.opponent_id
    whom = f"<@{opponent}>" if opponent else "anyone"
    buttons = [Button("Accept", custom_id("accept", challenge.id), "success")]
    buttons += [Button("Decline", custom_id("decline", challenge.id), "danger")] * bool(opponent)
    buttons += [Button("Cancel", custom_id("cancel", challenge.id))]
    return Screen(
        f"🎲 **{challenger}** challenges {whom} to {_terms(challenge.terms)}.\n"
        f"-# Expires <t:{challenge.expires_at}:R>.",
        [buttons],
        ping=opponent,
    )


def challenge_closed(challenge: Challenge, what_happened: str) -> Screen:
    return Screen(f"**{wording.plain(challenge.challenger.name)}**'s challenge {what_happened}.")


def announcement(record: Record, commitment: str) -> Screen:
    length = f", to {record.length} points" if record.length > 1 else ""
    return Screen(
        f"🎲 {wording.title(record)}: {wording.versus(record)}{length}\n"
        f"-# The dice are sealed (see `/dice`): `{commitment}`",
    )


def ping(table: Table) -> Screen:
    user_id = table.record.players[table.match.actor].user_id
    return Screen(f"<@{user_id}>, it is your turn: {wording.link(table.record)}", ping=user_id)


def warning(table: Table, now: int) -> Screen:
    record, seat = table.record, table.match.actor
    user_id = record.players[seat].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, 1 - seat)} has waited two days for your move: "
        f"{wording.link(record)}\nIf you stay silent, they may claim the win "
        f"<t:{now + limits.CLAIM_AFTER_WARNING}:R>. {_if_lost(record)}",
        ping=user_id,
    )


def may_claim(table: Table) -> Screen:
    record, seat = table.record, table.match.actor
    user_id = record.players[1 - seat].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, seat)} has been silent for three days: "
        f"{wording.link(record)}\nKeep waiting, or take the win with `/claim game:{record.id}`.",
        ping=user_id,
    )


def stranded(record: Record) -> Screen:
    return Screen(
        f"The channel of your {wording.title(record).lower()} was deleted, but the "
        f"{wording.unit(record)} is safe. {_if_lost(record)} `/resign game:{record.id}` ends it."
    )


def relocated(record: Record, mover: int) -> Screen:
    user_id = record.players[1 - mover].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, mover)} brought your "
        f"{wording.title(record).lower()} here, because its channel can't be used.",
        ping=user_id,
    )


def _if_lost(record: Record) -> str:
    where = "another channel of that server" if record.mode is Mode.FRIEND else "any channel"
    return f"If the board is lost, use `/board game:{record.id}` in {where}."


def ask_resign(table: Table, seat: int) -> Screen:
    record, match = table.record, table.match
    asked = table.id, len(match.games), match.game.cube, seat
    question = f"Resign as {wording.player(record, seat)}?"
    if match.length == 1:
        rated = " It is rated, so it counts as a loss." * record.rated
        resign = Button("Resign", custom_id("resign", *asked, 0), "danger")
        return Screen(
            f"{question} {wording.name(record, 1 - seat)} wins.{rated}", [[resign, _KEEP]]
        )
    sizes = [
        Button(f"{_SIZES[size]} ({size * match.game.cube})", custom_id("resign", *asked, size))
        for size in _sizes_worth_offering(match, seat)
    ]
    whole = Button("Resign the match", custom_id("resign", *asked, 0), "danger")
    choice = (
        "Give up this game for the points shown, or the whole match. "
        "An opponent who could still win more may refuse."
    )
    return Screen(f"{question} {choice if sizes else ''}".strip(), [sizes, [whole, _KEEP]])


def _sizes_worth_offering(match: Match, seat: int) -> list[int]:
    """Not one that was just refused, nor one that loses the whole match anyway."""
    game = match.game
    if match.phase not in (Phase.ROLL, Phase.MOVE):
        return []
    refused = game.refused.size if game.refused and game.refused.seat == seat else 0
    needed = match.stakes(1 - seat).away[0]
    return [size for size in _SIZES if size > refused and size * game.cube < needed]


def ask_forget(user_id: int, live_games: int) -> Screen:
    resigned = f" Your {wording.count(live_games, 'live game')} will be resigned." * bool(
        live_games
    )
    return Screen(
        "**Delete everything Bearoff knows about you?** That is your settings, ratings, uploads, "
        "and games against the computer or on one screen. Your opponents keep their games with "
        f"you, shown as against “Deleted player”.{resigned} This can't be undone.",
        [
            [
                Button("Delete my data", custom_id("forget", user_id), "danger"),
                Button("Keep it", custom_id("dismiss")),
            ]
        ],
    )
