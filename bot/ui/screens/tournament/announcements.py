"""What is said about a tournament in public, apart from its standing message and its calls."""

from bot.service.tournament import rules, turning_up
from bot.store.tournament_records import Notice, NoticeKind, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.tournament import standing
from bot.ui.screens.tournament.naming import call_link, link, short_name, title

CALL_IS_OFF = Screen("🏆 This match is off, because the organiser changed the draw.")


def end_announcement(tournament: Tournament) -> Screen:
    where = f"[{_what_there_is(tournament)}](<{link(tournament)}>)"
    if tournament.champion is None:
        return Screen(f"{title(tournament)}: {standing.status(tournament)[0]} {where}")
    champion = tournament.entrant(tournament.champion)
    who = f"<@{champion.user_id}>" if champion.user_id else champion.name
    return Screen(f"🏆 {who} wins {title(tournament)}! {where}", pings=[champion.user_id])


def _what_there_is(tournament: Tournament) -> str:
    if not tournament.pairings:
        return "Its message"
    return "The table" if tournament.format.has_table else "The bracket"


def organiser_did(tournament: Tournament, organiser_id: int, what: str) -> Screen:
    """In public, so that the players can see who decided what."""
    return Screen(f"🏆 {title(tournament)}: <@{organiser_id}> {what}")


def notice_screen(tournament: Tournament, notice: Notice) -> Screen | None:
    """None if it no longer holds, or everyone that it was for has gone."""
    if notice.kind is NoticeKind.SERIES_STOPPED:
        name = wording.plain(tournament.name)
        return Screen(f"🏆 **{name}** was called off twice running, so it no longer repeats.")
    text = _text(tournament, notice)
    if text is None or not notice.user_ids:
        return None
    mentions = " ".join(f"<@{user_id}>" for user_id in notice.user_ids)
    return Screen(f"{mentions} {text}", [_buttons(tournament, notice)], pings=notice.user_ids)


def _text(tournament: Tournament, notice: Notice) -> str | None:
    name, starts = title(tournament), f"<t:{tournament.starts_at}:R>"
    by = f"<@{notice.by_user_id}>" if notice.by_user_id else "The organiser"
    match notice.kind:
        case NoticeKind.STARTS_SOON if tournament.stage is Stage.SIGNING_UP:
            return f"{name} starts {starts}."
        case NoticeKind.INVITED if tournament.stage is Stage.SIGNING_UP:
            return f"{name} starts <t:{tournament.starts_at}:F>. Play again?"
        case NoticeKind.BYE if tournament.stage is Stage.RUNNING:
            return f"You have a bye in {name}, so no match for now. I ping you if there is one."
        case NoticeKind.MISSED_TOO_MANY:
            return (
                f"You missed {rules.MISSES_TO_WITHDRAW} matches running, so you are withdrawn "
                f"from {name}."
            )
        case NoticeKind.ADDED if not tournament.stage.is_over:
            return f"{by} added you to {name}. Its matches are rated, and I ping you for each."
        case NoticeKind.CORRECTED if notice.pairing_number is not None:
            fixture = tournament.pairings[notice.pairing_number].fixture
            loser = fixture.opponent_of(fixture.winner) if fixture.winner else None
            if fixture.winner and loser:
                return (
                    f"{by} corrected a result in {name}: "
                    f"**{short_name(tournament, fixture.winner)}** wins the match against "
                    f"{short_name(tournament, loser)}."
                )
        case NoticeKind.READY if notice.pairing_number is not None:
            return _opponent_is_ready(tournament, notice.pairing_number, notice.user_ids)
    return None


def _opponent_is_ready(tournament: Tournament, number: int, user_ids: list[int]) -> str | None:
    pairing = tournament.pairings[number]
    if pairing not in tournament.open_pairings or pairing.match_id:
        return None
    for visits in pairing.visits:
        if tournament.entrant(visits.seed).user_id not in user_ids:
            who, lasts = short_name(tournament, visits.seed), turning_up.ready_lasts(tournament)
            match = f"[your match](<{call_link(tournament, pairing)}>)"
            if lasts:
                return f"{who} is ready for {match} until <t:{visits.latest_at + lasts}:t>."
            return f"{who} is ready for {match}."
    return None


def _buttons(tournament: Tournament, notice: Notice) -> list[Button]:
    match notice.kind:
        case NoticeKind.INVITED:
            return [Button("Join", buttons.JoinTournament(tournament.id), "success")]
        case NoticeKind.ADDED | NoticeKind.STARTS_SOON:
            return [Button("Leave", buttons.LeaveTournament(tournament.id))]
    return []
