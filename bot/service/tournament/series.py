"""Tournaments that repeat: when the next edition comes, and the season's table."""

import calendar
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone, tzinfo
from itertools import count
from zoneinfo import ZoneInfo

from bot.durations import DAY
from bot.service.tournament import notices
from bot.store.tournament_records import (
    NoticeKind,
    Out,
    Period,
    Series,
    SeriesState,
    Stage,
    Tournament,
)

POINTS_FOR_COMING = 1
POINTS_FOR_A_WIN = 1
POINTS_FOR_A_TITLE = 2
_POSTED_AHEAD = 3 * DAY  # at the latest, even if the edition before is still running
_SHORTEST_SIGN_UP = DAY


def starting_at(moment: datetime, period: Period) -> Series:
    offset = moment.utcoffset() or timedelta()
    is_named = isinstance(moment.tzinfo, ZoneInfo)
    zone = str(moment.tzinfo) if is_named else str(int(offset.total_seconds()))
    return Series(period, zone, int(moment.timestamp()))


def zone_of(series: Series) -> tzinfo:
    if series.zone.lstrip("-").isdecimal():
        return timezone(timedelta(seconds=int(series.zone)))
    return ZoneInfo(series.zone)


def first_start_after(series: Series, after: int) -> int:
    """At the first edition's local time. A month that lacks its day has it on its last."""
    first = datetime.fromtimestamp(series.first_at, zone_of(series))
    starts = (int(_later(first, series.period, n).timestamp()) for n in count(1))
    return next(at for at in starts if at > after)


def _later(first: datetime, period: Period, periods: int) -> datetime:
    if period is Period.WEEKLY:
        return first + timedelta(weeks=periods)
    years, months = divmod(first.month - 1 + periods, 12)
    year, month = first.year + years, months + 1
    return first.replace(year, month, min(first.day, calendar.monthrange(year, month)[1]))


def post_next_at(edition: Tournament, now: int) -> int | None:
    """As soon as this one is over, or in good time for the next start if that is sooner."""
    if edition.series is None or edition.series.state is not SeriesState.NEXT_TO_POST:
        return None
    if edition.stage is Stage.SIGNING_UP:
        return None
    if edition.stage.is_over:
        return now
    return _next_start(edition, edition.series, 0) - _POSTED_AHEAD


def _next_start(edition: Tournament, series: Series, not_before: int) -> int:
    """A league that has dates is in its last day, at least, when the next begins."""
    busy_until = edition.starts_at or 0
    if edition.stage is Stage.RUNNING and edition.ends_at:
        busy_until = max(busy_until, edition.ends_at - _SHORTEST_SIGN_UP)
    return first_start_after(series, max(busy_until, not_before))


def follow(edition: Tournament, before: Tournament | None, now: int) -> Tournament | None:
    """The edition after this one. None if this and the one `before` were both called off."""
    assert edition.series is not None
    if before and _was_called_off(before) and _was_called_off(edition):
        edition.series.state = SeriesState.STOPPED
        edition.revision += 1
        notices.say(edition, NoticeKind.SERIES_STOPPED)
        return None
    following = Tournament(
        guild_id=edition.guild_id,
        channel_id=edition.channel_id,
        is_public=edition.is_public,
        channel_is_lost=edition.channel_is_lost,
        name=edition.name,
        format=edition.format,
        length=edition.length,
        rules=edition.rules,
        time_control=edition.time_control,
        organiser_id=edition.organiser_id,
        created_at=now,
        starts_at=_next_start(edition, edition.series, now + _SHORTEST_SIGN_UP),
        series=replace(edition.series),
        rounds_wanted=edition.rounds_wanted,
        window=edition.window,
        revision=1,
    )
    edition.series.state = SeriesState.NEXT_POSTED
    last_players = list(edition.entrants)
    if before and _was_called_off(edition):
        last_players += before.entrants
    invited = (each.user_id for each in last_players if each.why_out is not Out.REMOVED)
    notices.tell_users(following, NoticeKind.INVITED, list(dict.fromkeys(filter(None, invited))))
    return following


def _was_called_off(edition: Tournament) -> bool:
    return edition.stage in (Stage.CANCELLED, Stage.TOO_FEW)


@dataclass(slots=True)
class SeasonRow:
    """One player's line in a season's table."""

    name: str
    editions: int = 0  # that they came to
    wins: int = 0
    titles: int = 0

    @property
    def points(self) -> int:
        return (
            POINTS_FOR_COMING * self.editions
            + POINTS_FOR_A_WIN * self.wins
            + POINTS_FOR_A_TITLE * self.titles
        )


def season_table(editions: Sequence[Tournament]) -> list[SeasonRow]:
    """Over those that have finished. Ties go by titles, then by wins."""
    by_user: dict[int, SeasonRow] = {}
    for edition in editions:
        if edition.stage is not Stage.FINISHED:
            continue
        came = edition.players.came
        for line in edition.table:
            entrant = edition.entrant(line.seed)
            if entrant.user_id is None or line.seed not in came:
                continue
            row = by_user.setdefault(entrant.user_id, SeasonRow(entrant.name))
            row.name = entrant.name
            row.editions += 1
            row.wins += line.wins
            row.titles += line.seed == edition.champion
    return sorted(by_user.values(), key=lambda row: (-row.points, -row.titles, -row.wins))
