"""Clocks and deadlines in words. Discord's timestamps count down by themselves."""

from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Silence, Terms
from bot.store.time_controls import TimeControl
from bot.ui.screens import wording
from engine.match import SEATS

PACES = {
    TimeControl.RELAXED: "three days a turn",
    TimeControl.DAILY: "a day a turn",
    TimeControl.LIVE: "a live clock",
}


def terms_line(terms: Terms, starts: str = "you accept") -> str | None:
    """What a player agrees to by accepting. The default gets only small print."""
    if terms.time_control is TimeControl.DAILY:
        return "⏱️ **Daily clock:** 24 hours for each turn. If your time runs out, you lose."
    if terms.time_control is TimeControl.LIVE:
        allowance = terms.time_control.allowance
        reserve = allowance.reserve_a_point * terms.length // 60
        return (
            f"⏱️ **Live clock:** each turn's first {allowance.turn} seconds are free, then "
            f"you use up a reserve of {reserve} minutes. If it runs out, you lose. "
            f"It starts as soon as {starts}."
        )
    return None


def clock_lines(loaded: LoadedMatch, now: int) -> list[str]:
    """For the board."""
    record, seat = loaded.record, loaded.match.on_turn
    if not record.time_control.is_timed or loaded.bot_to_act:
        return []
    who, other = wording.name(record, seat), wording.name(record, 1 - seat)
    if record.silence is Silence.CLAIMABLE:
        return [f"This turn has taken over three days, so {other} may claim the win."]
    if not clocks.always_on_board(record) and record.silence is not Silence.WARNED:
        return []
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    if record.loses_on_time:
        return [f"⏱️ {who}'s time runs out {when}.", *_reserves(record)]
    if not record.place.reach.can_speak_unasked:
        return [f"-# ⏱️ Turn due {when}"]
    return [f"Unless {who} finishes this turn, {other} may claim the win {when}."]


def clock_in_full(loaded: LoadedMatch, now: int) -> list[str]:
    """For the More panel, which has room to say what the deadline means."""
    record, seat = loaded.record, loaded.match.on_turn
    if not record.time_control.is_timed or loaded.bot_to_act:
        return []
    if not record.clock.shown:
        return ["The clock is stopped."]
    if record.time_control.can_run_out or record.silence is Silence.CLAIMABLE:
        return clock_lines(loaded, now)
    who, other = wording.name(record, seat), wording.name(record, 1 - seat)
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    if record.loses_on_time:
        return [f"⏱️ {who}'s time runs out {when}."]
    return [f"Unless {who} finishes this turn, {other} may claim the win {when}."]


def _reserves(record: MatchRecord) -> list[str]:
    if not record.time_control.allowance.has_reserve:
        return []
    in_words = wording.minutes if record.time_control.is_one_sitting else wording.hours
    reserves = " · ".join(
        f"{wording.CHIPS[seat]} {in_words(record.clock.reserves[seat])}" for seat in SEATS
    )
    return [f"-# Reserves before this turn: {reserves}"]


def time_left(loaded: LoadedMatch, now: int) -> str | None:
    """For a list of games."""
    record = loaded.record
    if not record.time_control.is_timed or loaded.bot_to_act:
        return None
    if record.silence is Silence.CLAIMABLE:
        return "can be claimed now"
    if not record.clock.shown:
        return "clock stopped"
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    return f"time runs out {when}" if record.loses_on_time else f"can be claimed {when}"
