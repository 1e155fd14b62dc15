"""Challenges between two accounts."""

from dataclasses import replace
from typing import NamedTuple

from bot.durations import MINUTE, TimeSource
from bot.service import limits
from bot.service.errors import AlreadyPlaying
from bot.service.game.games import Games
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.next_deadline import challenge_lasts
from bot.store import challenges, matches, modes
from bot.store.database import Connection, Database
from bot.store.records import Challenge, Place, Player, Terms
from engine.errors import Refused
from engine.text import ntext, text


class ChallengeGone(Refused):
    """It was answered, cancelled or replaced, or it expired."""

    def __init__(self) -> None:
        super().__init__(
            text(
                "That challenge is no longer open. If it was accepted, "
                "`/board` shows the game; otherwise `/challenge` makes a new one."
            )
        )


class AlreadyChallenged(Refused):
    """The opponent was first. The UI words it, with the way to their `challenge`."""

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(text("They have already challenged you here. Press Accept on that."))
        self.challenge = challenge


class Issued(NamedTuple):
    challenge: Challenge
    replaced_message_id: int | None  # of the same, older challenge


class Challenges:
    """A challenge from when it is issued until it is accepted, declined or cancelled."""

    def __init__(self, database: Database, games: Games, now: TimeSource) -> None:
        self._database = database
        self._games = games
        self._now = now

    async def issue(
        self, place: Place, challenger: Player, opponent: Player | None, terms: Terms
    ) -> Issued:
        opponent_id = opponent.user_id if opponent else None
        terms = replace(terms, rated=terms.rated and place.reach.allows_ratings)

        def store(db: Connection) -> Issued:
            if not terms.has_own_thread:
                _check_free(db, challenger, place)
                if opponent:
                    _check_free(db, opponent, place)
            replaced = self._make_room(db, place, challenger, opponent_id, terms)
            is_named = opponent is not None or _is_in_dm(place)
            until = self._now() + challenge_lasts(terms, is_named=is_named)
            db.wake_at(until)
            created = challenges.create(db, place, challenger, opponent_id, terms, until)
            return Issued(created, replaced)

        return await self._database.write(store)

    async def posted(self, challenge_id: int, message_id: int) -> None:
        await self._database.write(challenges.set_message, challenge_id, message_id)

    async def open_for(self, user_id: int) -> list[Challenge]:
        return await self._database.read(challenges.open_for, user_id)

    async def acceptable(self, challenge_id: int, user_id: int) -> Challenge:
        """The challenge, if this user could accept it now."""
        return await self._database.read(self._acceptable, challenge_id, user_id)

    async def accept(self, challenge_id: int, player: Player, place: Place) -> LoadedMatch:
        def start(db: Connection) -> LoadedMatch:
            challenge = self._acceptable(db, challenge_id, player.user_id)
            challenges.delete(db, challenge_id)
            players = challenge.challenger, player
            return self._games.start(db, place, modes.FRIEND, players, challenge.terms)

        return await self._database.write(start)

    async def close(self, challenge_id: int, user_id: int) -> Challenge:
        """The challenger cancels, or the challenged player declines."""

        def delete(db: Connection) -> Challenge:
            challenge = self._open(db, challenge_id)
            if user_id not in (challenge.challenger.user_id, challenge.opponent_id):
                raise Refused(
                    text("Only the players named in a challenge can decline or cancel it.")
                )
            challenges.delete(db, challenge_id)
            return challenge

        return await self._database.write(delete)

    def _make_room(
        self,
        db: Connection,
        place: Place,
        challenger: Player,
        opponent_id: int | None,
        terms: Terms,
    ) -> int | None:
        """Refuse a challenge too many. Returns the message of an older one that this repeats."""
        for theirs in challenges.open_by(db, opponent_id):
            is_the_same = self._is_fresh(theirs) or (terms.is_rematch and theirs.terms.is_rematch)
            if is_the_same and _is_between(theirs, place, challenger.user_id):
                raise AlreadyChallenged(theirs)
        own = challenges.open_by(db, challenger.user_id)
        for mine in own:
            if _is_between(mine, place, opponent_id):
                if self._is_fresh(mine):
                    raise Refused(
                        text("That challenge is already open. Cancel it, or wait a minute.")
                    )
                challenges.delete(db, mine.id)
                return mine.message_id
        if len(own) >= limits.OPEN_CHALLENGES:
            raise Refused(
                ntext(
                    "You have {n} open challenge, which is the limit. "
                    "Cancel one, or let it expire.",
                    "You have {n} open challenges, which is the limit. "
                    "Cancel one, or let it expire.",
                    limits.OPEN_CHALLENGES,
                )
            )
        return None

    def _is_fresh(self, challenge: Challenge) -> bool:
        """It was posted within the last minute."""
        is_named = challenge.opponent_id is not None or _is_in_dm(challenge)
        issued_at = challenge.expires_at - challenge_lasts(challenge.terms, is_named=is_named)
        return challenge.message_id is not None and self._now() < issued_at + MINUTE

    def _open(self, db: Connection, challenge_id: int) -> Challenge:
        challenge = challenges.get(db, challenge_id)
        if challenge is None or challenge.expires_at <= self._now():
            raise ChallengeGone
        return challenge

    def _acceptable(self, db: Connection, challenge_id: int, user_id: int | None) -> Challenge:
        challenge = self._open(db, challenge_id)
        if user_id == challenge.challenger.user_id:
            raise Refused(text("That is your own challenge. To play both sides, use `/hotseat`."))
        if challenge.opponent_id not in (None, user_id):
            raise Refused(
                text("That challenge is for someone else. Make your own with `/challenge`.")
            )
        return challenge


def _check_free(db: Connection, player: Player, place: Place) -> None:
    if player.user_id and matches.live_id(db, player.user_id, place.channel_id):
        raise AlreadyPlaying(player)


def _is_between(challenge: Challenge, place: Place, opponent_id: int | None) -> bool:
    return challenge.channel_id == place.channel_id and challenge.opponent_id == opponent_id


def _is_in_dm(where: Place | Challenge) -> bool:
    """There, an open challenge is as good as named."""
    return not where.reach.is_member and not where.guild_id
