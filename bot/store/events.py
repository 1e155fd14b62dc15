"""Events as rows: a kind, and a JSON array of fields.

`encode` and `decode` are the stored format. A kind keeps its name and its fields for ever, and
may only gain trailing fields that `decode` can do without.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, assert_never

from bot.store.database import Connection, StorageError, scalar
from engine import events as ev
from engine.events import Ending, Event
from engine.notation import Step, Steps
from engine.position import Position
from engine.rules import BY_NAME
from engine.text import text


def append(db: Connection, match_id: int, first_seq: int, packed: str) -> None:
    db.execute(
        """INSERT INTO events
        SELECT ?, ? + key, json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(?)""",
        (match_id, first_seq, packed),
    )


def text_since(db: Connection, match_id: int, first_seq: int) -> str:
    """A line for each event, in one statement, so that a long match holds the database briefly."""
    query = """SELECT group_concat(kind || ':' || data, char(10))
        FROM (SELECT kind, data FROM events WHERE match_id = ? AND seq >= ? ORDER BY seq)"""
    return str(scalar(db, query, (match_id, first_seq)) or "")


def from_text(text: str) -> Iterator[Event]:
    for line in text.splitlines():
        kind, _, data = line.partition(":")
        yield decode(kind, json.loads(data))


def since(db: Connection, match_id: int, first_seq: int) -> list[Event]:
    return list(from_text(text_since(db, match_id, first_seq)))


def pack(events: Sequence[Event]) -> str:
    """For `append`, which can then store any number of events in one statement."""
    return json.dumps([encode(event) for event in events], separators=(",", ":"))


def encode(event: Event) -> tuple[str, list[object]]:
    match event:
        case ev.Moved():
            return "moved", [encode_steps(event.steps)]
        case ev.Rolled():
            return "rolled", [list(event.dice), event.number]
        case ev.TurnEnded():
            return "ended", [event.automatic]
        case ev.Undone():
            return "undone", [event.whole_turn]
        case ev.Opened():
            return "opened", [list(event.dice), event.number]
        case ev.FirstRollWon():
            return "first roll won", [list(event.dice), event.number]
        case ev.FirstRollGiven():
            return "first roll given", [event.seat]
        case ev.RulesSet():
            return "rules", [event.rules.name]
        case ev.SetUp():
            return "set up", [event.position.id, event.seat]
        case ev.Arranged():
            rules = event.crawford_rule, event.jacoby, event.most_points
            return "arranged", [list(event.score), *rules]
        case ev.Rearranged():
            return "rearranged", [event.position.id, event.seat, event.cube, event.owner]
        case ev.IllegalPlayStood():
            return "illegal", [event.result.id]
        case ev.Beavered():
            return "beavered", []
        case ev.Raccooned():
            return "raccooned", []
        case ev.Unrecorded():
            return "unrecorded", [event.winner, event.points]
        case ev.Submitted():
            return "submitted", []
        case ev.Warned():
            return "warned", [event.loss, encode_steps(event.best)]
        case ev.Doubled():
            return "doubled", []
        case ev.Took():
            return "took", []
        case ev.Dropped():
            return "dropped", []
        case ev.ResignationOffered():
            return "offered", [event.seat, event.size]
        case ev.ResignationRefused():
            return "refused", []
        case ev.ResignationWithdrawn():
            return "withdrawn", []
        case ev.Resigned():
            return "resigned", [event.seat, event.points]
        case ev.Stopped():
            return "stopped", [event.winner, event.ending.value]
        case ev.Hinted():
            return "hinted", []
        case ev.RaceSet():
            return "race", [event.seat, event.automatic]
        case _:
            assert_never(event)


def decode(kind: str, fields: list[Any]) -> Event:
    match kind, fields:
        case "moved", [steps]:
            return ev.Moved(decode_steps(steps))
        case "rolled", [[first, second], number]:
            return ev.Rolled(dice=(first, second), number=number)
        case "ended", [automatic]:
            return ev.TurnEnded(automatic=automatic)
        case "undone", [whole_turn]:
            return ev.Undone(whole_turn=whole_turn)
        case "opened", [[light, dark], number]:
            return ev.Opened(dice=(light, dark), number=number)
        case "first roll won", [[light, dark], number]:
            return ev.FirstRollWon(dice=(light, dark), number=number)
        case "first roll given", [seat]:
            return ev.FirstRollGiven(seat=seat)
        case "rules", [name] if name in BY_NAME:
            return ev.RulesSet(BY_NAME[name])
        case "set up", [position_id, seat]:
            return ev.SetUp(position=Position.from_id(position_id), seat=seat)
        case "arranged", [[light, dark], crawford_rule, jacoby]:
            return ev.Arranged(score=(light, dark), crawford_rule=crawford_rule, jacoby=jacoby)
        case "arranged", [[light, dark], crawford_rule, jacoby, most_points]:
            return ev.Arranged((light, dark), crawford_rule, jacoby, most_points)
        case "rearranged", [position_id, seat, cube, owner]:
            return ev.Rearranged(Position.from_id(position_id), seat=seat, cube=cube, owner=owner)
        case "illegal", [position_id]:
            return ev.IllegalPlayStood(result=Position.from_id(position_id))
        case "beavered", []:
            return ev.Beavered()
        case "raccooned", []:
            return ev.Raccooned()
        case "unrecorded", [winner, points]:
            return ev.Unrecorded(winner=winner, points=points)
        case "submitted", []:
            return ev.Submitted()
        case "warned", [loss]:
            return ev.Warned(loss=loss)
        case "warned", [loss, best]:
            return ev.Warned(loss=loss, best=decode_steps(best))
        case "doubled", []:
            return ev.Doubled()
        case "took", []:
            return ev.Took()
        case "dropped", []:
            return ev.Dropped()
        case "offered", [seat, size]:
            return ev.ResignationOffered(seat=seat, size=size)
        case "refused", []:
            return ev.ResignationRefused()
        case "withdrawn", []:
            return ev.ResignationWithdrawn()
        case "resigned", [seat, points]:
            return ev.Resigned(seat=seat, points=points)
        case "stopped", [winner, ending]:
            return ev.Stopped(winner=winner, ending=Ending(ending))
        case "hinted", []:
            return ev.Hinted()
        case "race", [seat, automatic]:
            return ev.RaceSet(seat=seat, automatic=automatic)
        case _:
            raise _unknown_event(kind)


def encode_steps(steps: Steps) -> list[list[int]]:
    return [[step.source, step.target, step.die, step.hit] for step in steps]


def decode_steps(stored: list[list[Any]]) -> Steps:
    return tuple(_step(*fields) for fields in stored)


@cache  # there are few, and a long match then has far fewer objects for the collector to walk
def _step(source: int, target: int, die: int, hit: bool) -> Step:
    return Step(source=source, target=target, die=die, hit=hit)


def _unknown_event(kind: str) -> StorageError:
    return StorageError(
        f"that game holds an event that I don't know ({kind})",
        text(
            "I couldn't do that because that game holds an event that I don't know ({kind}).",
            kind=kind,
        ),
    )
