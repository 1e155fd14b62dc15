"""Bringing a tournament's two players together."""

from bot.service.tournament import turning_up
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Link, Screen
from bot.ui.screens.tournament import bracket
from bot.ui.screens.tournament.naming import call_link, link, round_name, short_name, title
from bot.ui.screens.tournament.terms import clock_line
from engine.tournament.fixtures import Format

_LONGEST_IN_A_NAME = 24  # characters of each part of a thread's name


def thread_name(tournament: Tournament, pairing: Pairing) -> str:
    """Unique, so that the thread can be found again after a crash."""
    names = [tournament.entrant(seed).name for seed in pairing.fixture.players]
    event, first, second = (
        wording.one_line(wording.clipped(each, _LONGEST_IN_A_NAME))
        for each in (tournament.name, *names)
    )
    return f"{first} vs {second} · {event} #{tournament.id}.{pairing.number + 1}"


def call_screen(tournament: Tournament, pairing: Pairing) -> Screen:
    user_ids, fixture = tournament.user_ids(pairing), pairing.fixture
    heading = f"🏆 {title(tournament)}"
    if tournament.format is not Format.ROUND_ROBIN or tournament.window:
        heading += f" · {round_name(tournament, fixture.round)}"
    if fixture.outcome:
        return Screen(f"{heading}\n{bracket.pairing_line(tournament, pairing)}")
    if tournament.stage is not Stage.RUNNING:
        return Screen(f"{heading}\nThe tournament is cancelled.")
    lines = [heading, " vs ".join(f"<@{user_id}>" for user_id in user_ids)]
    if pairing.match_id:
        lost = f"-# If its board is lost, use `/board game:{pairing.match_id}`."
        return Screen("\n".join([*lines, "Your match is on.", lost]), pings=user_ids)
    lines += [_who_is_awaited(tournament, pairing), clock_line(tournament)]
    if pairing.restored:
        lines.append(
            "-# I was restored from a backup. If you have played this match already, ask the "
            "organiser to `/tournament award` it."
        )
    elif turning_up.ready_lasts(tournament):
        lines.append("-# If you never meet, whoever was ready on more days wins.")
    elif not pairing.present and pairing.deadline:
        lines.append("-# Whoever does not come loses. If neither does, both lose.")
    arrive = Button("I'm here", buttons.Arrive(tournament.id, pairing.number), "success")
    awaited = [tournament.entrant(seed).user_id for seed in pairing.absent]
    return Screen("\n".join(lines), [[arrive]], pings=awaited or user_ids)


def _who_is_awaited(tournament: Tournament, pairing: Pairing) -> str:
    by = f" by <t:{pairing.deadline}:f> (<t:{pairing.deadline}:R>)" if pairing.deadline else ""
    if lasts := turning_up.ready_lasts(tournament):
        return (
            f"Press **I'm here**{by}, and I ping your opponent. Play starts when "
            f"you have both pressed within {wording.duration(lasts)}."
        )
    if not pairing.present:
        return f"Press **I'm here**{by}. Play starts when you both have."
    if not pairing.absent:
        return "You are both here. Press **I'm here** once more for your board."
    here, awaited = (short_name(tournament, s) for s in (*pairing.present, *pairing.absent))
    if pairing.deadline is None:
        return f"✅ {here} is here. Play starts when {awaited} presses **I'm here**."
    return f"✅ {here} is here. {awaited} loses unless they press **I'm here**{by}."


def reminder(tournament: Tournament, pairing: Pairing) -> Screen:
    absent = [
        tournament.entrant(seed).user_id
        for seed in pairing.fixture.players
        if seed not in pairing.present or len(pairing.present) == 2
    ]
    call = call_link(tournament, pairing)
    return Screen(
        f"{' '.join(f'<@{user_id}>' for user_id in absent)}, your time to press **I'm here** on "
        f"[your match](<{call}>) ends <t:{pairing.deadline}:R>.",
        pings=absent,
    )


def call_by_dm(tournament: Tournament, pairing: Pairing) -> Screen:
    first, second = (short_name(tournament, seed) for seed in pairing.fixture.players)
    how = f"Press **My match** at {link(tournament)}, or use `/tournament show` in its server,"
    then = "to go on with it"
    if pairing.deadline:
        then = f"by <t:{pairing.deadline}:f>, or you may lose it"
    return Screen(
        f"🏆 {title(tournament)}: {first} vs {second} is ready, but I can't reach you in its "
        f"channel. {how} {then}."
    )


def my_match_screen(tournament: Tournament, user_id: int, board: str | None) -> Screen:
    """`board` is the link to their match, if it has begun."""
    pairing = tournament.open_pairing_of(user_id)
    leave = Button("Leave", buttons.LeaveTournament(tournament.id))
    if not tournament.is_still_in(user_id):
        return Screen(f"You have no match to play in {title(tournament)}.")
    if pairing is None or not pairing.called:
        text = (
            f"Your next match in {title(tournament)} is not ready yet. I will ping you when it is."
        )
        if tournament.window and tournament.ends_at != tournament.round_ends_at:
            text += f" The next round opens <t:{tournament.round_ends_at}:R>."
        return Screen(text, [[leave]])
    call = call_screen(tournament, pairing)
    row: list[Button | Link] = [leave]
    if board:
        return Screen(call.text, [[Link("Go to the board", board), leave]])
    if tournament.has_thread(pairing):
        thread = call_link(tournament, pairing)
        row.insert(0, Link("Go to the thread", thread))
    return Screen(call.text, [*call.rows, row])


def you_are_ready(until: int) -> Screen:
    return Screen(f"Stay until <t:{until}:t>. If your opponent comes by then, the clock starts.")
