"""Queues what a tournament's players must be told. The director sends it."""

from collections.abc import Iterable

from bot.store.records import SentMessage
from bot.store.tournament_records import Notice, NoticeKind, Tournament

_PINGS_A_MESSAGE = 64  # each takes up to 23 of its 2,000 characters


def tell(
    tournament: Tournament,
    kind: NoticeKind,
    seeds: Iterable[int],
    pairing_number: int | None = None,
    by_user_id: int | None = None,
) -> None:
    user_ids = (tournament.entrant(seed).user_id for seed in seeds)
    tell_users(tournament, kind, list(filter(None, user_ids)), pairing_number, by_user_id)


def tell_users(
    tournament: Tournament,
    kind: NoticeKind,
    user_ids: list[int],
    pairing_number: int | None = None,
    by_user_id: int | None = None,
) -> None:
    for start in range(0, len(user_ids), _PINGS_A_MESSAGE):
        some = user_ids[start : start + _PINGS_A_MESSAGE]
        tournament.notices.append(Notice(_next(tournament), kind, some, pairing_number, by_user_id))


def tell_organiser(
    tournament: Tournament, kind: NoticeKind, pairing_number: int | None = None
) -> None:
    if tournament.organiser_id:
        tell_users(tournament, kind, [tournament.organiser_id], pairing_number)


def tell_with_others(tournament: Tournament, kind: NoticeKind, seed: int) -> None:
    """In one message with any others who are still to be told the same."""
    waiting = [each for each in tournament.notices if each.kind is kind]
    tournament.notices = [each for each in tournament.notices if each.kind is not kind]
    user_ids = [user_id for each in waiting for user_id in each.user_ids]
    tell_users(tournament, kind, list(filter(None, [*user_ids, tournament.entrant(seed).user_id])))


def say(tournament: Tournament, kind: NoticeKind, message: SentMessage | None = None) -> None:
    """For what pings nobody."""
    tournament.notices.append(Notice(_next(tournament), kind, [], message=message))


def delete(tournament: Tournament, message_id: int) -> None:
    """A message in its channel that no longer holds."""
    say(tournament, NoticeKind.OUT_OF_DATE, SentMessage(tournament.channel_id, message_id))


def _next(tournament: Tournament) -> int:
    tournament.notices_made += 1
    return tournament.notices_made
