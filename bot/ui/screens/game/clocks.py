"""Clocks and deadlines in words. Discord's timestamps count down by themselves."""

from typing import Literal

from bot.language import _, ngettext, translated
from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Silence, Terms
from bot.store.time_controls import TimeControl
from bot.ui.screens import wording
from engine.match import SEATS
from engine.text import text

PACES = {
    TimeControl.RELAXED: text("three days a turn"),
    TimeControl.DAILY: text("a day a turn"),
    TimeControl.LIVE: text("a live clock"),
}
_LIVE_CLOCK_STARTS = {
    "you accept": text("It starts as soon as you accept."),
    "you are both there": text("It starts as soon as you are both there."),
}


def terms_line(
    terms: Terms, starts: Literal["you accept", "you are both there"] = "you accept"
) -> str | None:
    """What a player agrees to by accepting. The default gets only small print."""
    if terms.time_control is TimeControl.DAILY:
        return "⏱️ " + _("**Daily clock:** 24 hours for each turn. If your time runs out, you lose.")
    if terms.time_control is TimeControl.LIVE:
        allowance = terms.time_control.allowance
        reserve = allowance.reserve_a_point * terms.length // 60
        rule = ngettext(
            "**Live clock:** each turn's first {seconds} seconds are free, then you use up a "
            "reserve of {n} minute. If it runs out, you lose.",
            "**Live clock:** each turn's first {seconds} seconds are free, then you use up a "
            "reserve of {n} minutes. If it runs out, you lose.",
            reserve,
            seconds=allowance.turn,
        )
        return f"⏱️ {rule} {translated(_LIVE_CLOCK_STARTS[starts])}"
    return None


def clock_lines(loaded: LoadedMatch, now: int) -> list[str]:
    """For the board."""
    record, seat = loaded.record, loaded.match.on_turn
    if not record.time_control.is_timed or loaded.bot_to_act:
        return []
    who, other = wording.name(record, seat), wording.name(record, 1 - seat)
    if record.silence is Silence.CLAIMABLE:
        return [
            _(
                "This turn has taken over three days, so {opponent} may claim the win.",
                opponent=other,
            )
        ]
    if not clocks.always_on_board(record) and record.silence is not Silence.WARNED:
        return []
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    if record.loses_on_time:
        return [_time_runs_out(who, when), *_reserves(record)]
    if not record.place.reach.can_speak_unasked:
        # Translators: {when} reads like "in 2 days".
        return ["-# ⏱️ " + _("Turn due {when}", when=when)]
    return [_may_be_claimed(who, other, when)]


def clock_in_full(loaded: LoadedMatch, now: int) -> list[str]:
    """For the More panel, which has room to say what the deadline means."""
    record, seat = loaded.record, loaded.match.on_turn
    if not record.time_control.is_timed or loaded.bot_to_act:
        return []
    if not record.clock.shown:
        return [_("The clock is stopped.")]
    if record.time_control.can_run_out or record.silence is Silence.CLAIMABLE:
        return clock_lines(loaded, now)
    who, other = wording.name(record, seat), wording.name(record, 1 - seat)
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    if record.loses_on_time:
        return [_time_runs_out(who, when)]
    return [_may_be_claimed(who, other, when)]


def _time_runs_out(who: str, when: str) -> str:
    # Translators: {when} reads like "in 2 minutes".
    return "⏱️ " + _("{player}'s time runs out {when}.", player=who, when=when)


def _may_be_claimed(who: str, other: str, when: str) -> str:
    return _(
        "Unless {player} finishes this turn, {opponent} may claim the win {when}.",
        player=who,
        opponent=other,
        when=when,
    )


def _reserves(record: MatchRecord) -> list[str]:
    if not record.time_control.allowance.has_reserve:
        return []
    in_words = wording.minutes if record.time_control.is_one_sitting else wording.hours
    reserves = " · ".join(
        f"{wording.CHIPS[seat]} {in_words(record.clock.reserves[seat])}" for seat in SEATS
    )
    return ["-# " + _("Reserves before this turn: {times}", times=reserves)]


def time_left(loaded: LoadedMatch, now: int) -> str | None:
    """For a list of games."""
    record = loaded.record
    if not record.time_control.is_timed or loaded.bot_to_act:
        return None
    if record.silence is Silence.CLAIMABLE:
        return _("can be claimed now")
    if not record.clock.shown:
        return _("clock stopped")
    when = f"<t:{clocks.deadline(loaded, now)}:R>"
    if record.loses_on_time:
        return _("time runs out {when}", when=when)
    # Translators: in a list of games, of the win. {when} reads like "in 2 days".
    return _("can be claimed {when}", when=when)
