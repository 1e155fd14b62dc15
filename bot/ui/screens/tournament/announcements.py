"""What is said about a tournament in public, apart from its standing message and its calls."""

from bot.language import _, ngettext
from bot.service.tournament import rules, turning_up
from bot.store.tournament_records import Notice, NoticeKind, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.tournament import standing
from bot.ui.screens.tournament.naming import call_link, entrant_name, link, short_name, title
from engine.tournament.fixtures import Format


def call_is_off() -> Screen:
    return Screen("🏆 " + _("This match is off, because the organiser changed the draw."))


def end_announcement(tournament: Tournament) -> Screen:
    where = f"[{_what_there_is(tournament)}](<{link(tournament)}>)"
    if tournament.champion is None:
        return Screen(
            wording.labelled(title(tournament), f"{standing.status(tournament)[0]} {where}")
        )
    champion = tournament.entrant(tournament.champion)
    who = (
        f"<@{champion.user_id}>"
        if champion.user_id
        else entrant_name(tournament, tournament.champion)
    )
    wins = _("{player} wins {tournament}!", player=who, tournament=title(tournament))
    return Screen(f"🏆 {wins} {where}", pings=[champion.user_id])


def _what_there_is(tournament: Tournament) -> str:
    if not tournament.pairings:
        # Translators: a link to a tournament's message.
        return _("Its message")
    return _("The table") if tournament.format.has_table else _("The bracket")


def notice_screen(tournament: Tournament, notice: Notice) -> Screen | None:
    """None if it no longer holds, or everyone that it was for has gone."""
    if notice.kind is NoticeKind.SERIES_STOPPED:
        stopped = _(
            "**{tournament}** was called off twice running, so it no longer repeats.",
            tournament=wording.plain(tournament.name),
        )
        return Screen(f"🏆 {stopped}")
    text = _text(tournament, notice)
    if text is None or not notice.user_ids:
        return None
    mentions = " ".join(f"<@{user_id}>" for user_id in notice.user_ids)
    return Screen(f"{mentions} {text}", [_buttons(tournament, notice)], pings=notice.user_ids)


def _text(tournament: Tournament, notice: Notice) -> str | None:
    name = title(tournament)
    match notice.kind:
        case NoticeKind.STARTS_SOON if tournament.stage is Stage.SIGNING_UP:
            in_time = f"<t:{tournament.starts_at}:R>"
            return _("{tournament} starts {in_time}.", tournament=name, in_time=in_time)
        case NoticeKind.PUT_OFF if tournament.stage is Stage.SIGNING_UP:
            return _(
                "I was offline when {tournament} was due, so it now starts {date}.",
                tournament=name,
                date=f"<t:{tournament.starts_at}:F>",
            )
        case NoticeKind.CHANNEL_LOST if tournament.channel_is_lost:
            return _(
                "The channel of {tournament} was deleted. Use `/tournament show` in another "
                "channel of that server to move it there.",
                tournament=name,
            )
        case NoticeKind.MATCH_STOPPED if notice.pairing_number is not None:
            return _match_stopped(tournament, notice.pairing_number)
        case NoticeKind.INVITED if tournament.stage is Stage.SIGNING_UP:
            date = f"<t:{tournament.starts_at}:F>"
            return _("{tournament} starts {date}. Play again?", tournament=name, date=date)
        case NoticeKind.BYE if tournament.stage is Stage.RUNNING:
            if tournament.format is Format.SWISS:
                return _(
                    "You have a bye in this round of {tournament}. It counts as a win if you come "
                    "to any of your matches.",
                    tournament=name,
                )
            return _(
                "You have a bye in {tournament}, so no match for now. I ping you if there is one.",
                tournament=name,
            )
        case NoticeKind.MISSED_TOO_MANY:
            return ngettext(
                "You missed {n} match, so you are withdrawn from {tournament}.",
                "You missed {n} matches running, so you are withdrawn from {tournament}.",
                rules.MISSES_TO_WITHDRAW,
                tournament=name,
            )
        case NoticeKind.ADDED if not tournament.stage.is_over:
            return _added(tournament, notice.by_user_id)
        case NoticeKind.CORRECTED if notice.pairing_number is not None:
            return _corrected(tournament, notice.pairing_number, notice.by_user_id)
        case NoticeKind.READY if notice.pairing_number is not None:
            return _opponent_is_ready(tournament, notice.pairing_number, notice.user_ids)
    return None


def _added(tournament: Tournament, by_user_id: int | None) -> str:
    name = title(tournament)
    if by_user_id:
        added = _(
            "{organiser} added you to {tournament}.", organiser=f"<@{by_user_id}>", tournament=name
        )
    else:
        added = _("The organiser added you to {tournament}.", tournament=name)
    return added + " " + _("Its matches are rated, and I ping you for each.")


def _corrected(tournament: Tournament, number: int, by_user_id: int | None) -> str | None:
    fixture = tournament.pairings[number].fixture
    loser = fixture.opponent_of(fixture.winner) if fixture.winner else None
    if not fixture.winner or not loser:
        return None
    names = {
        "tournament": title(tournament),
        "winner": short_name(tournament, fixture.winner),
        "loser": short_name(tournament, loser),
    }
    if by_user_id:
        return _(
            "{organiser} corrected a result in {tournament}: **{winner}** wins the match against "
            "{loser}.",
            organiser=f"<@{by_user_id}>",
            **names,
        )
    return _(
        "The organiser corrected a result in {tournament}: **{winner}** wins the match against "
        "{loser}.",
        **names,
    )


def _match_stopped(tournament: Tournament, number: int) -> str | None:
    pairing = tournament.pairings[number]
    if pairing not in tournament.open_pairings:
        return None
    first, second = (short_name(tournament, seed) for seed in pairing.fixture.players)
    return _(
        "{first} vs {second} has stopped in {tournament}, because a player can't use its channel. "
        "Let them in again, or use `/tournament award`.",
        first=first,
        second=second,
        tournament=title(tournament),
    )


def _opponent_is_ready(tournament: Tournament, number: int, user_ids: list[int]) -> str | None:
    pairing = tournament.pairings[number]
    if pairing not in tournament.open_pairings or pairing.match_id:
        return None
    for visits in pairing.visits:
        if tournament.entrant(visits.seed).user_id not in user_ids:
            who, lasts = short_name(tournament, visits.seed), turning_up.ready_lasts(tournament)
            call = call_link(tournament, pairing)
            if lasts:
                return _(
                    "{player} is ready for [your match](<{link}>) until {time}.",
                    player=who,
                    link=call,
                    time=f"<t:{visits.latest_at + lasts}:t>",
                )
            return _("{player} is ready for [your match](<{link}>).", player=who, link=call)
    return None


def _buttons(tournament: Tournament, notice: Notice) -> list[Button]:
    match notice.kind:
        case NoticeKind.INVITED:
            return [Button(_("Join"), buttons.JoinTournament(tournament.id), "success")]
        case NoticeKind.ADDED | NoticeKind.STARTS_SOON | NoticeKind.PUT_OFF:
            return [Button(_("Leave"), buttons.LeaveTournament(tournament.id))]
    return []
