"""Who may step in to a tournament. Nobody gains a title by their own decision."""

from typing import NamedTuple

from bot.store.tournament_records import Pairing, Stage, Tournament
from engine.errors import Refused
from engine.text import sentences, text
from engine.tournament.fixtures import Outcome

NOT_YOURS = text("Only its organiser, or this server's organisers and managers, can do that.")
_ASK_ANOTHER = text("Ask someone who manages this server and is not playing in it.")


class Official(NamedTuple):
    """Someone who wants to step in."""

    user_id: int
    runs_all: bool = False  # they manage the server, or have its organisers' role


def may_run(tournament: Tournament, official: Official) -> bool:
    return official.runs_all or official.user_id == tournament.organiser_id


def check_may_run(tournament: Tournament, official: Official) -> None:
    if not may_run(tournament, official):
        raise Refused(NOT_YOURS)


def has_stake(tournament: Tournament, user_id: int) -> bool:
    """They could still win it. In a league that holds even after their own last match."""
    seed = tournament.seed_of(user_id)
    if tournament.stage is not Stage.RUNNING or seed is None or seed in tournament.withdrawn:
        return False
    return tournament.format.has_table or tournament.is_still_in(user_id)


def check_has_no_stake(tournament: Tournament, user_id: int) -> None:
    """For anything that decides a match."""
    if has_stake(tournament, user_id):
        raise Refused(
            sentences(
                text(
                    "You are playing in that tournament, "
                    "so you can't decide your own match or a rival's."
                ),
                _ASK_ANOTHER,
            )
        )


def check_may_add(tournament: Tournament, official: Official, user_id: int | None) -> None:
    """A latecomer changes who meets whom, so it is no choice for someone who can gain by that."""
    check_may_run(tournament, official)
    if has_stake(tournament, official.user_id):
        playing = text("You are playing in that tournament, so you can't add a player now.")
        raise Refused(sentences(playing, _ASK_ANOTHER))
    if tournament.stage is Stage.RUNNING and user_id == official.user_id:
        raise Refused(sentences(text("It has started, so you can't add yourself."), _ASK_ANOTHER))


def check_may_correct(tournament: Tournament, official: Official, pairing: Pairing) -> None:
    """Even once it is over, since a correction can move the title."""
    check_may_run(tournament, official)
    seed = tournament.seed_of(official.user_id)
    if seed is None:
        return
    is_out = seed in tournament.withdrawn
    if not tournament.format.has_table:
        is_out = not tournament.is_still_in(official.user_id) and seed != tournament.champion
    if seed in pairing.fixture.players or not is_out:
        raise Refused(
            sentences(
                text("You have played in that tournament, so you can't change that result."),
                _ASK_ANOTHER,
            )
        )


def may_be_extended(
    tournament: Tournament, official: Official, wanted: list[Pairing]
) -> list[Pairing]:
    """All but the official's own match."""
    others = [each for each in wanted if official.user_id not in tournament.user_ids(each)]
    if wanted and not others:
        raise Refused(sentences(text("You can't add time to your own match."), _ASK_ANOTHER))
    return others


def check_may_cancel(tournament: Tournament, official: Official) -> None:
    """A player can take back a start. After that, they can cancel only once they are out of it."""
    check_may_run(tournament, official)
    has_begun = any(
        pairing.match_id or pairing.fixture.outcome not in (None, Outcome.BYE)
        for pairing in tournament.pairings
    )
    if has_begun and has_stake(tournament, official.user_id):
        raise Refused(
            sentences(
                text("You are playing in that tournament, so you can't cancel it now."),
                _ASK_ANOTHER,
            )
        )
