"""Tournaments. One is small, so a transaction loads it whole, changes it and saves it."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple
from typing import NamedTuple

import orjson

from bot.store.database import Connection, column, insert, rows
from bot.store.records import SentMessage, Viewer
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import (
    Entrant,
    Notice,
    NoticeKind,
    Out,
    Pairing,
    Period,
    Series,
    SeriesState,
    Stage,
    Tournament,
    Visits,
)
from engine import rules
from engine.tournament.fixtures import Fixture, Format, Outcome


def create(db: Connection, tournament: Tournament) -> int:
    return insert(db, "tournaments", **_columns(tournament))


def delete(db: Connection, tournament_id: int) -> None:
    db.execute("DELETE FROM tournaments WHERE id = ?", (tournament_id,))


def save(db: Connection, tournament: Tournament, due_at: int | None) -> None:
    columns = {**_columns(tournament), "due_at": due_at}
    assignments = ", ".join(f"{name} = ?" for name in columns)
    db.execute(
        f"UPDATE tournaments SET {assignments} WHERE id = ?", (*columns.values(), tournament.id)
    )
    entrants = [
        (
            tournament.id,
            seed,
            each.user_id,
            each.name,
            each.withdrawn,
            each.why_out,
            each.missed_running,
        )
        for seed, each in enumerate(tournament.entrants, 1)
    ]
    _replace_rows(db, "entrants", tournament.id, entrants)
    pairings = [(tournament.id, *_pairing_values(each)) for each in tournament.pairings]
    _replace_rows(db, "pairings", tournament.id, pairings)
    db.execute("DELETE FROM tournament_notices WHERE tournament_id = ?", (tournament.id,))
    db.executemany(
        "INSERT INTO tournament_notices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(tournament.id, *_notice_values(each)) for each in tournament.notices],
    )


def _replace_rows(
    db: Connection, table: str, tournament_id: int, wanted: Sequence[tuple[object, ...]]
) -> None:
    """Writes only the rows that differ, since a step changes one of perhaps hundreds."""
    query = f"SELECT * FROM {table} WHERE tournament_id = ?"
    stored = set(map(tuple, rows(db, query, (tournament_id,))))
    if len(stored) > len(wanted):
        db.execute(f"DELETE FROM {table} WHERE tournament_id = ?", (tournament_id,))
        stored.clear()
    for row in wanted:
        if row not in stored:
            db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def get(db: Connection, tournament_id: int) -> Tournament | None:
    key = (tournament_id,)
    for row in rows(db, "SELECT * FROM tournaments WHERE id = ?", key):
        entrants = rows(db, "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY seed", key)
        pairings = rows(db, "SELECT * FROM pairings WHERE tournament_id = ? ORDER BY number", key)
        notices = rows(
            db, "SELECT * FROM tournament_notices WHERE tournament_id = ? ORDER BY number", key
        )
        return Tournament(
            id=row["id"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            is_public=bool(row["is_public"]),
            channel_is_lost=bool(row["channel_is_lost"]),
            message_id=row["message_id"],
            name=row["name"],
            format=Format(row["format"]),
            length=row["length"],
            rules=rules.BY_NAME[row["rules"]],
            time_control=TimeControl(row["time_control"]),
            organiser_id=row["organiser_id"],
            stage=Stage(row["stage"]),
            created_at=row["created_at"],
            starts_at=row["starts_at"],
            champion=row["champion"],
            start_reminded=bool(row["start_reminded"]),
            series=_series(row),
            rounds_wanted=row["rounds_wanted"],
            rounds=row["rounds"],
            window=row["round_length"],
            rounds_open=row["rounds_open"],
            round_ends_at=row["round_ends_at"],
            buried_by=row["buried_by"],
            notices=list(map(_notice, notices)),
            notices_made=row["notices_made"],
            entrants=list(map(_entrant, entrants)),
            pairings=list(map(_pairing, pairings)),
            revision=row["revision"],
            shown_revision=row["shown_revision"],
            failed_shows=row["failed_shows"],
            show_after=row["show_after"],
            must_announce=bool(row["must_announce"]),
            announcement_id=row["announcement_id"],
        )
    return None


def of_server(db: Connection, guild_id: int | None, most: int) -> list[Tournament]:
    """Those that are not over first, and the newest first."""
    query = """SELECT id FROM tournaments WHERE guild_id = ?
        ORDER BY stage NOT IN ('signing up', 'running'), id DESC LIMIT ?"""
    return _all(db, column(db, query, (guild_id, most)))


def unfinished_with(db: Connection, user_id: int) -> list[Tournament]:
    query = """SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament_id
        WHERE user_id = ? AND stage IN ('signing up', 'running')"""
    return _all(db, column(db, query, (user_id,)))


def going_on_in(db: Connection, channel_id: int) -> list[Tournament]:
    """Those that belong to the channel, and are not over."""
    query = "SELECT id FROM tournaments WHERE channel_id = ? AND stage IN ('signing up', 'running')"
    return _all(db, column(db, query, (channel_id,)))


def playing_in(db: Connection, channel_id: int) -> list[Tournament]:
    """Those that belong to another channel, and have a pairing or a match in this one."""
    query = """SELECT DISTINCT t.id FROM tournaments t
        CROSS JOIN pairings p ON p.tournament_id = t.id LEFT JOIN matches m ON m.id = p.match_id
        WHERE stage = 'running' AND outcome IS NULL
            AND t.channel_id != :channel AND :channel IN (p.channel_id, m.channel_id)"""
    return _all(db, column(db, query, {"channel": channel_id}))


class Title(NamedTuple):
    """A tournament that someone has won. An edition of a series has its date."""

    name: str
    edition_of: int | None


def won_by(db: Connection, viewer: Viewer, user_id: int) -> list[Title]:
    """Newest first. Others see only those of channels that they can view."""
    query = """SELECT t.name, CASE WHEN series_id THEN starts_at END
        FROM entrants CROSS JOIN tournaments t ON t.id = tournament_id
        WHERE user_id = :user AND seed = champion AND (:user = :viewer
            OR guild_id = :guild AND channel_id IN (SELECT value FROM json_each(:can_view)))
        ORDER BY t.id DESC"""
    values = {
        "user": user_id,
        "viewer": viewer.user_id,
        "guild": viewer.guild_id,
        "can_view": json.dumps(list(viewer.can_view)),
    }
    return [Title(*row) for row in rows(db, query, values)]


def release_matches(db: Connection, tournament: Tournament) -> None:
    """Its live matches go on as ordinary ones."""
    ids = [(each.match_id,) for each in tournament.pairings if not each.fixture.outcome]
    db.executemany("UPDATE matches SET tournament_id = NULL WHERE id = ?", ids)


def running(db: Connection) -> list[Tournament]:
    return _all(db, column(db, "SELECT id FROM tournaments WHERE stage = 'running'"))


def editions(db: Connection, series_id: int) -> list[Tournament]:
    """The oldest first."""
    query = "SELECT id FROM tournaments WHERE series_id = ? ORDER BY id"
    return _all(db, column(db, query, (series_id,)))


def latest_editions(db: Connection, series_id: int, most: int) -> list[Tournament]:
    """The newest first."""
    query = "SELECT id FROM tournaments WHERE series_id = ? ORDER BY id DESC LIMIT ?"
    return _all(db, column(db, query, (series_id, most)))


def unfinished_editions(db: Connection, series_id: int) -> list[Tournament]:
    """And the latest, whatever its stage, since the next would follow from that."""
    query = """SELECT id FROM tournaments WHERE series_id = ?
        AND (stage IN ('signing up', 'running') OR series_state = 'next to post')"""
    return _all(db, column(db, query, (series_id,)))


def set_is_public(db: Connection, channel_id: int, is_public: bool) -> None:
    db.execute("UPDATE tournaments SET is_public = ? WHERE channel_id = ?", (is_public, channel_id))


def _all(db: Connection, ids: list[int]) -> list[Tournament]:
    return [found for each in ids if (found := get(db, each))]


def _columns(tournament: Tournament) -> dict[str, object]:
    series = tournament.series
    return {
        "guild_id": tournament.guild_id,
        "channel_id": tournament.channel_id,
        "is_public": tournament.is_public,
        "channel_is_lost": tournament.channel_is_lost,
        "message_id": tournament.message_id,
        "name": tournament.name,
        "format": tournament.format,
        "length": tournament.length,
        "rules": tournament.rules.name,
        "time_control": tournament.time_control,
        "organiser_id": tournament.organiser_id,
        "stage": tournament.stage,
        "created_at": tournament.created_at,
        "starts_at": tournament.starts_at,
        "start_reminded": tournament.start_reminded,
        "series_id": series and series.id,
        "series_period": series and series.period,
        "series_zone": series and series.zone,
        "series_first_at": series and series.first_at,
        "series_state": series and series.state,
        "rounds_wanted": tournament.rounds_wanted,
        "rounds": tournament.rounds,
        "round_length": tournament.window,
        "rounds_open": tournament.rounds_open,
        "round_ends_at": tournament.round_ends_at,
        "buried_by": tournament.buried_by,
        "notices_made": tournament.notices_made,
        "champion": tournament.champion,
        "revision": tournament.revision,
        "shown_revision": tournament.shown_revision,
        "failed_shows": tournament.failed_shows,
        "show_after": tournament.show_after,
        "must_announce": tournament.must_announce,
        "announcement_id": tournament.announcement_id,
    }


def _pairing_values(pairing: Pairing) -> tuple[object, ...]:
    fixture = pairing.fixture
    return (
        pairing.number,
        fixture.round,
        *fixture.sides,
        fixture.outcome,
        fixture.winner,
        fixture.opened,
        pairing.score,
        pairing.thread_tried,
        pairing.channel_id,
        pairing.called,
        pairing.calls,
        pairing.call_id,
        pairing.call_is_stale,
        _json(pairing.present),
        pairing.deadline,
        pairing.remind_at,
        pairing.match_id,
        pairing.places_lost,
        pairing.failed_calls,
        _json(pairing.told_by_dm),
        pairing.time_left,
        pairing.restored,
        _json([astuple(each) for each in pairing.visits]),
    )


def _pairing(row: sqlite3.Row) -> Pairing:
    outcome = Outcome(row["outcome"]) if row["outcome"] else None
    sides = row["first_seed"], row["second_seed"]
    return Pairing(
        row["number"],
        Fixture(row["round"], sides, outcome, row["winner"], bool(row["opened"])),
        score=row["score"],
        thread_tried=bool(row["thread_tried"]),
        channel_id=row["channel_id"],
        places_lost=row["places_lost"],
        called=bool(row["called"]),
        calls=row["calls"],
        failed_calls=row["failed_calls"],
        told_by_dm=orjson.loads(row["told_by_dm"]),
        call_id=row["call_id"],
        call_is_stale=bool(row["call_is_stale"]),
        present=orjson.loads(row["present"]),
        visits=[Visits(*each) for each in orjson.loads(row["visits"])],
        deadline=row["deadline"],
        time_left=row["time_left"],
        restored=bool(row["restored"]),
        remind_at=row["remind_at"],
        match_id=row["match_id"],
    )


def _entrant(row: sqlite3.Row) -> Entrant:
    why_out = Out(row["why_out"]) if row["why_out"] else None
    return Entrant(row["user_id"], row["name"], why_out, row["missed_running"])


def _series(row: sqlite3.Row) -> Series | None:
    if row["series_period"] is None:
        return None
    return Series(
        Period(row["series_period"]),
        row["series_zone"],
        row["series_first_at"],
        row["series_id"],
        SeriesState(row["series_state"]),
    )


def _notice_values(notice: Notice) -> tuple[object, ...]:
    message = notice.message
    return (
        notice.number,
        notice.kind,
        _json(notice.user_ids),
        notice.pairing_number,
        notice.by_user_id,
        message and message.channel_id,
        message and message.message_id,
        notice.not_before,
    )


def _notice(row: sqlite3.Row) -> Notice:
    return Notice(
        row["number"],
        NoticeKind(row["kind"]),
        orjson.loads(row["user_ids"]),
        row["pairing_number"],
        row["by_user_id"],
        SentMessage(row["channel_id"], row["message_id"]) if row["message_id"] else None,
        row["not_before"],
    )


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
