"""Tournaments. One is small, so a transaction loads it whole, changes it and saves it."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.database import Connection, column, insert, rows
from bot.store.records import Place, Viewer
from bot.store.time_controls import TimeControl
from engine.fixtures import Fixture, Format, Outcome


class Stage(StrEnum):
    """The values are stored."""

    SIGNING_UP = "signing up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"  # had joined by its start

    @property
    def is_over(self) -> bool:
        return self not in (Stage.SIGNING_UP, Stage.RUNNING)


@dataclass(slots=True)
class Entrant:
    """`user_id` is None for a deleted player."""

    user_id: int | None
    name: str
    withdrawn: bool = False


@dataclass(slots=True)
class Pairing:
    """A fixture, and how far the bot has got with bringing its two players together."""

    number: int  # its index in the draw
    fixture: Fixture
    score: str | None = None  # of a match that was played out, the winner's first
    thread_tried: bool = False  # so after a crash there may be one already
    channel_id: int | None = None  # its thread, or failing that the tournament's channel
    places_lost: int = 0  # how many of its threads have been deleted
    called: bool = False  # the bot has tried to ping its players there
    calls: int = 0  # names each attempt, so that a crash repeats none
    failed_calls: int = 0  # in a row
    told_by_dm: list[int] = field(default_factory=list)  # seeds that the call could not reach
    call_id: int | None = None
    call_is_stale: bool = False
    present: list[int] = field(default_factory=list)  # the seeds that have come
    deadline: int | None = None  # to come by; None until all who must come have been told
    time_left: int | None = None  # while there is no deadline, if it is not the usual time
    restored: bool = False  # from a backup, so it may have been played already
    remind_at: int | None = None  # or to try again, if the call could not be posted
    match_id: int | None = None

    @property
    def absent(self) -> list[int]:
        return [seed for seed in self.fixture.players if seed not in self.present]


@dataclass(slots=True, kw_only=True)
class Tournament:
    """Its terms, its players and its draw. Times are Unix seconds."""

    id: int = 0  # until it is stored
    guild_id: int
    channel_id: int
    is_public: bool = False  # everyone in the server could view its channel
    message_id: int | None = None
    name: str
    format: Format
    length: int
    time_control: TimeControl
    organiser_id: int | None
    stage: Stage = Stage.SIGNING_UP
    created_at: int = 0
    starts_at: int | None = None
    champion: int | None = None
    entrants: list[Entrant] = field(default_factory=list)  # by seed, once it has started
    pairings: list[Pairing] = field(default_factory=list)
    # Its message is redrawn until it has shown the latest revision.
    revision: int = 0
    shown_revision: int = 0
    failed_shows: int = 0
    show_after: int = 0
    must_announce: bool = False  # its end

    def entrant(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def seed_of(self, user_id: int | None) -> int | None:
        seeds = (n for n, each in enumerate(self.entrants, 1) if each.user_id == user_id)
        return next(seeds, None) if user_id else None

    def user_ids(self, pairing: Pairing) -> list[int]:
        players = (self.entrant(seed).user_id for seed in pairing.fixture.players)
        return [user_id for user_id in players if user_id]

    @property
    def fixtures(self) -> list[Fixture]:
        return [pairing.fixture for pairing in self.pairings]

    @property
    def withdrawn(self) -> set[int]:
        return {seed for seed, each in enumerate(self.entrants, 1) if each.withdrawn}

    @property
    def open_pairings(self) -> list[Pairing]:
        """Those that are being played, or waiting for their players to come."""
        if self.stage is not Stage.RUNNING:
            return []
        return [pairing for pairing in self.pairings if pairing.fixture.is_open]

    def open_pairing_of(self, user_id: int) -> Pairing | None:
        return next((each for each in self.open_pairings if user_id in self.user_ids(each)), None)

    def match_of(self, user_id: int) -> int | None:
        """The id of the match that they are playing now."""
        pairing = self.open_pairing_of(user_id)
        return pairing.match_id if pairing else None

    def is_still_in(self, user_id: int) -> bool:
        """They have joined, and may yet have a match to play."""
        seed = self.seed_of(user_id)
        if seed is None or self.stage.is_over or self.entrant(seed).withdrawn:
            return False
        if self.stage is Stage.SIGNING_UP:
            return True
        return any(seed in each.players and not each.outcome for each in self.fixtures)

    def has_thread(self, pairing: Pairing) -> bool:
        return pairing.channel_id not in (None, self.channel_id)

    def channel_of(self, pairing: Pairing) -> int:
        return pairing.channel_id or self.channel_id

    def place(self, channel_id: int) -> Place:
        """Its own channel, or a thread in that."""
        return Place(self.guild_id, channel_id, self.channel_id, is_public=self.is_public)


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
        (tournament.id, seed, each.user_id, each.name, each.withdrawn)
        for seed, each in enumerate(tournament.entrants, 1)
    ]
    _replace_rows(db, "entrants", tournament.id, entrants)
    pairings = [(tournament.id, *_pairing_values(each)) for each in tournament.pairings]
    _replace_rows(db, "pairings", tournament.id, pairings)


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
        return Tournament(
            id=row["id"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            is_public=bool(row["is_public"]),
            message_id=row["message_id"],
            name=row["name"],
            format=Format(row["format"]),
            length=row["length"],
            time_control=TimeControl(row["time_control"]),
            organiser_id=row["organiser_id"],
            stage=Stage(row["stage"]),
            created_at=row["created_at"],
            starts_at=row["starts_at"],
            champion=row["champion"],
            entrants=[Entrant(e["user_id"], e["name"], bool(e["withdrawn"])) for e in entrants],
            pairings=list(map(_pairing, pairings)),
            revision=row["revision"],
            shown_revision=row["shown_revision"],
            failed_shows=row["failed_shows"],
            show_after=row["show_after"],
            must_announce=bool(row["must_announce"]),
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


def playing_in(db: Connection, channel_id: int) -> list[Tournament]:
    """Those that belong to the channel, or have a pairing or a match in it."""
    query = """SELECT DISTINCT t.id FROM tournaments t
        CROSS JOIN pairings p ON p.tournament_id = t.id LEFT JOIN matches m ON m.id = p.match_id
        WHERE stage = 'running' AND outcome IS NULL
            AND ? IN (t.channel_id, p.channel_id, m.channel_id)"""
    return _all(db, column(db, query, (channel_id,)))


def won_by(db: Connection, viewer: Viewer, user_id: int) -> list[str]:
    """Their names, newest first. Others see only those of channels that they can view."""
    query = """SELECT t.name FROM entrants CROSS JOIN tournaments t ON t.id = tournament_id
        WHERE user_id = :user AND seed = champion AND (:user = :viewer
            OR guild_id = :guild AND channel_id IN (SELECT value FROM json_each(:can_view)))
        ORDER BY t.id DESC"""
    values = {
        "user": user_id,
        "viewer": viewer.user_id,
        "guild": viewer.guild_id,
        "can_view": json.dumps(list(viewer.can_view)),
    }
    return column(db, query, values)


def release_matches(db: Connection, tournament: Tournament) -> None:
    """Its live matches go on as ordinary ones."""
    ids = [(each.match_id,) for each in tournament.pairings if not each.fixture.outcome]
    db.executemany("UPDATE matches SET tournament_id = NULL WHERE id = ?", ids)


def running(db: Connection) -> list[Tournament]:
    return _all(db, column(db, "SELECT id FROM tournaments WHERE stage = 'running'"))


def set_is_public(db: Connection, channel_id: int, is_public: bool) -> None:
    db.execute("UPDATE tournaments SET is_public = ? WHERE channel_id = ?", (is_public, channel_id))


def _all(db: Connection, ids: list[int]) -> list[Tournament]:
    return [found for each in ids if (found := get(db, each))]


def _columns(tournament: Tournament) -> dict[str, object]:
    return {
        "guild_id": tournament.guild_id,
        "channel_id": tournament.channel_id,
        "is_public": tournament.is_public,
        "message_id": tournament.message_id,
        "name": tournament.name,
        "format": tournament.format,
        "length": tournament.length,
        "time_control": tournament.time_control,
        "organiser_id": tournament.organiser_id,
        "stage": tournament.stage,
        "created_at": tournament.created_at,
        "starts_at": tournament.starts_at,
        "champion": tournament.champion,
        "revision": tournament.revision,
        "shown_revision": tournament.shown_revision,
        "failed_shows": tournament.failed_shows,
        "show_after": tournament.show_after,
        "must_announce": tournament.must_announce,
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
        json.dumps(pairing.present),
        pairing.deadline,
        pairing.remind_at,
        pairing.match_id,
        pairing.places_lost,
        pairing.failed_calls,
        json.dumps(pairing.told_by_dm),
        pairing.time_left,
        pairing.restored,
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
        told_by_dm=json.loads(row["told_by_dm"]),
        call_id=row["call_id"],
        call_is_stale=bool(row["call_is_stale"]),
        present=json.loads(row["present"]),
        deadline=row["deadline"],
        time_left=row["time_left"],
        restored=bool(row["restored"]),
        remind_at=row["remind_at"],
        match_id=row["match_id"],
    )
