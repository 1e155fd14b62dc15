"""Bringing a tournament's two players together."""

from bot.language import _
from bot.service.tournament import turning_up
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Link, Screen
from bot.ui.screens.tournament import bracket
from bot.ui.screens.tournament.naming import (
    call_link,
    entrant_name,
    link,
    round_name,
    short_name,
    title,
    versus,
)
from bot.ui.screens.tournament.terms import clock_line
from engine.tournament.fixtures import Format

_LONGEST_IN_A_NAME = 24  # characters of each part of a thread's name
_LONGEST_THREAD_NAME = 100  # Discord's limit


def thread_name(tournament: Tournament, pairing: Pairing) -> str:
    """It always ends with `thread_mark`."""
    names = [entrant_name(tournament, seed) for seed in pairing.fixture.players]
    event, first, second = (
        wording.one_line(wording.clipped(each, _LONGEST_IN_A_NAME))
        for each in (tournament.name, *names)
    )
    mark = thread_mark(tournament, pairing)
    room = _LONGEST_THREAD_NAME - len(mark) - 1
    return wording.clipped(f"{versus(first, second)} · {event}", room) + f" {mark}"


def thread_mark(tournament: Tournament, pairing: Pairing) -> str:
    """Unique and the same in every language, so that a thread can be found after a crash."""
    return f"#{tournament.id}.{pairing.number + 1}"


def call_screen(tournament: Tournament, pairing: Pairing) -> Screen:
    user_ids, fixture = tournament.user_ids(pairing), pairing.fixture
    heading = f"🏆 {title(tournament)}"
    if tournament.format is not Format.ROUND_ROBIN or tournament.window:
        heading += f" · {round_name(tournament, fixture.round)}"
    if fixture.outcome:
        return Screen(f"{heading}\n{bracket.pairing_line(tournament, pairing)}")
    if tournament.stage is not Stage.RUNNING:
        return Screen(f"{heading}\n" + _("The tournament is cancelled."))
    lines = [heading, versus(*(f"<@{user_id}>" for user_id in user_ids))]
    if pairing.match_id:
        lost = "-# " + _(
            "If its board is lost, use `/board game:{number}`.", number=pairing.match_id
        )
        return Screen("\n".join([*lines, _("Your match is on."), lost]), pings=user_ids)
    lines += [_who_is_awaited(tournament, pairing), clock_line(tournament)]
    if pairing.restored:
        lines.append(
            "-# "
            + _(
                "I was restored from a backup. If you have played this match already, ask the "
                "organiser to `/tournament award` it."
            )
        )
    elif turning_up.ready_lasts(tournament):
        rule = _("If you never meet, whoever was ready on more days wins. If level, both lose.")
        lines.append(f"-# {rule}")
    elif not pairing.present and pairing.deadline:
        lines.append("-# " + _("Whoever does not come loses. If neither does, both lose."))
    arrive = Button(_("I'm here"), buttons.Arrive(tournament.id, pairing.number), "success")
    awaited = [tournament.entrant(seed).user_id for seed in pairing.absent]
    return Screen("\n".join(lines), [[arrive]], pings=awaited or user_ids)


def _who_is_awaited(tournament: Tournament, pairing: Pairing) -> str:
    deadline = f"<t:{pairing.deadline}:f> (<t:{pairing.deadline}:R>)" if pairing.deadline else None
    if lasts := turning_up.ready_lasts(tournament):
        press = _("Press **I'm here**, and I ping your opponent.")
        if deadline:
            press = _("Press **I'm here** by {date}, and I ping your opponent.", date=deadline)
        starts = _(
            "Play starts when you have both pressed within {duration}.",
            duration=wording.duration(lasts),
        )
        return f"{press} {starts}"
    if not pairing.present:
        if deadline:
            return _("Press **I'm here** by {date}. Play starts when you both have.", date=deadline)
        return _("Press **I'm here**. Play starts when you both have.")
    if not pairing.absent:
        return _("You are both here. Press **I'm here** once more for your board.")
    here, awaited = (short_name(tournament, s) for s in (*pairing.present, *pairing.absent))
    if deadline is None:
        return "✅ " + _(
            "{player} is here. Play starts when {opponent} presses **I'm here**.",
            player=here,
            opponent=awaited,
        )
    return "✅ " + _(
        "{player} is here. {opponent} loses unless they press **I'm here** by {date}.",
        player=here,
        opponent=awaited,
        date=deadline,
    )


def reminder(tournament: Tournament, pairing: Pairing) -> Screen:
    absent = [
        tournament.entrant(seed).user_id
        for seed in pairing.fixture.players
        if seed not in pairing.present or len(pairing.present) == 2
    ]
    text = _(
        "{players}, your time to press **I'm here** on [your match](<{link}>) ends {in_time}.",
        players=" ".join(f"<@{user_id}>" for user_id in absent),
        link=call_link(tournament, pairing),
        in_time=f"<t:{pairing.deadline}:R>",
    )
    return Screen(text, pings=absent)


def call_by_dm(tournament: Tournament, pairing: Pairing) -> Screen:
    first, second = (short_name(tournament, seed) for seed in pairing.fixture.players)
    ready = _(
        "{first} vs {second} is ready, but I can't reach you in its channel.",
        first=first,
        second=second,
    )
    if pairing.deadline:
        how = _(
            "Use `/tournament show` in its server and press **My match** by {date}, or you may "
            "lose it.",
            date=f"<t:{pairing.deadline}:f>",
        )
    else:
        how = _("Use `/tournament show` in its server and press **My match** to go on with it.")
    if not tournament.channel_is_lost:
        how += f" {link(tournament)}"
    return Screen("🏆 " + wording.labelled(title(tournament), f"{ready} {how}"))


def my_match_screen(tournament: Tournament, user_id: int, board: str | None) -> Screen:
    """`board` is the link to their match, if it has begun."""
    pairing = tournament.open_pairing_of(user_id)
    leave = Button(_("Leave"), buttons.LeaveTournament(tournament.id))
    if not tournament.is_still_in(user_id):
        return Screen(_("You have no match to play in {tournament}.", tournament=title(tournament)))
    if pairing is None or not pairing.called:
        text = _(
            "Your next match in {tournament} is not ready yet. I will ping you when it is.",
            tournament=title(tournament),
        )
        if tournament.window and tournament.ends_at != tournament.round_ends_at:
            in_time = f"<t:{tournament.round_ends_at}:R>"
            text += " " + _("The next round opens {in_time}.", in_time=in_time)
        return Screen(text, [[leave]])
    call = call_screen(tournament, pairing)
    row: list[Button | Link] = [leave]
    if board:
        return Screen(call.text, [[Link(_("Go to the board"), board), leave]])
    if tournament.has_thread(pairing):
        thread = call_link(tournament, pairing)
        row.insert(0, Link(_("Go to the thread"), thread))
    return Screen(call.text, [*call.rows, row])


def you_are_ready(until: int) -> Screen:
    return Screen(
        _(
            "Stay until {time}. If your opponent comes by then, the clock starts.",
            time=f"<t:{until}:t>",
        )
    )
