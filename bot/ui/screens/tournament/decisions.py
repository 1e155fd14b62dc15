"""What an organiser has decided, said in public so that the players can see who decided what."""

from bot.language import _, ngettext
from bot.store.tournament_records import Stage, Tournament
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.tournament.naming import title


def started(tournament: Tournament, organiser_id: int) -> Screen:
    # Translators: "it" is the tournament, whose name stands before this.
    what = ngettext(
        "{organiser} started it, with {n} player.",
        "{organiser} started it, with {n} players.",
        len(tournament.entrants),
        organiser=f"<@{organiser_id}>",
    )
    return _about(tournament, what)


def removed(tournament: Tournament, organiser_id: int, player_id: int) -> Screen:
    what = _(
        "{organiser} removed {player}.", organiser=f"<@{organiser_id}>", player=f"<@{player_id}>"
    )
    return _about(tournament, what)


def awarded(tournament: Tournament, organiser_id: int, winner_id: int, loser_id: int) -> Screen:
    what = _(
        "{organiser} awarded {winner} the match against {loser}.",
        organiser=f"<@{organiser_id}>",
        winner=f"<@{winner_id}>",
        loser=f"<@{loser_id}>",
    )
    return _about(tournament, what)


def extended(
    tournament: Tournament, organiser_id: int, player_id: int | None, seconds: int
) -> Screen:
    values = {"organiser": f"<@{organiser_id}>", "duration": wording.duration(seconds)}
    if tournament.stage is Stage.SIGNING_UP:
        what = _("{organiser} added {duration} for joining.", **values)
    elif player_id:
        what = _(
            "{organiser} added {duration} for {player}'s match.", player=f"<@{player_id}>", **values
        )
    elif tournament.open_pairing_of(organiser_id):
        what = _("{organiser} added {duration} for every match now on, except their own.", **values)
    else:
        what = _("{organiser} added {duration} for every match now on.", **values)
    return _about(tournament, what)


def cancelled(tournament: Tournament, organiser_id: int, stop_series: bool) -> Screen:
    organiser = f"<@{organiser_id}>"
    if tournament.series and stop_series:
        # Translators: "it" is the tournament, whose name stands before this.
        what = _("{organiser} cancelled it, and it no longer repeats.", organiser=organiser)
    else:
        # Translators: "it" is the tournament, whose name stands before this.
        what = _("{organiser} cancelled it.", organiser=organiser)
    return _about(tournament, what)


def stopped_repeating(tournament: Tournament, organiser_id: int) -> Screen:
    # Translators: "it" is the tournament, whose name stands before this.
    what = _("{organiser} stopped it repeating.", organiser=f"<@{organiser_id}>")
    return _about(tournament, what)


def _about(tournament: Tournament, what: str) -> Screen:
    return Screen("🏆 " + wording.labelled(title(tournament), what))
