"""What a tournament, its rounds and its players are called, and the links to them."""

from datetime import UTC, datetime

from bot.language import _, translated
from bot.service.tournament import series
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui.screens import wording
from engine.text import ptext, text
from engine.tournament.fixtures import Format

_LONGEST_NAME = 18  # characters, so that a page of matches fits a message
_ROUND_NAMES = {1: text("Final"), 2: text("Semi-finals"), 4: text("Quarter-finals")}
FORMAT_NAMES = {
    Format.KNOCKOUT: text("Knockout"),
    Format.ROUND_ROBIN: text("Round robin"),
    Format.SWISS: ptext("tournament format", "Swiss"),
}
STAGE_NAMES = {
    Stage.SIGNING_UP: ptext("tournament stage", "signing up"),
    Stage.RUNNING: ptext("tournament stage", "running"),
    Stage.FINISHED: ptext("tournament stage", "finished"),
    Stage.CANCELLED: ptext("tournament stage", "cancelled"),
    Stage.TOO_FEW: ptext("tournament stage", "called off"),
}


def date_of(tournament: Tournament) -> str:
    """The day of its start, where its series is played."""
    zone = series.zone_of(tournament.series) if tournament.series else UTC
    return wording.date(datetime.fromtimestamp(tournament.starts_at or tournament.created_at, zone))


def title(tournament: Tournament) -> str:
    name = f"**{wording.plain(tournament.name)}**"
    return f"{name} ({date_of(tournament)})" if tournament.series else name


def short_name(tournament: Tournament, seed: int) -> str:
    return wording.plain(wording.clipped(entrant_name(tournament, seed), _LONGEST_NAME))


def entrant_name(tournament: Tournament, seed: int) -> str:
    """Whole, and not escaped."""
    entrant = tournament.entrant(seed)
    return wording.stored_name(entrant.name, entrant.user_id)


def versus(first: str, second: str) -> str:
    return _("{first} vs {second}", first=first, second=second)


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.format.has_table:
        return _("Round {number}", number=number + 1)
    matches = 2 ** (tournament.rounds_drawn - 1 - number)
    if matches in _ROUND_NAMES:
        return translated(_ROUND_NAMES[matches])
    # Translators: a knockout's round with 16, 32 or 64 players. It heads a narrow column.
    return _("Last {players}", players=2 * matches)


def link(tournament: Tournament) -> str:
    return wording.message_link(tournament.guild_id, tournament.channel_id, tournament.message_id)


def call_link(tournament: Tournament, pairing: Pairing) -> str:
    return wording.message_link(
        tournament.guild_id, tournament.channel_of(pairing), pairing.call_id
    )


def place_link(tournament: Tournament, pairing: Pairing) -> str:
    """To its thread, which is shorter than to the call in it."""
    if not tournament.has_thread(pairing):
        return call_link(tournament, pairing)
    return wording.message_link(tournament.guild_id, tournament.channel_of(pairing), None)
