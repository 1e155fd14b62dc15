"""Challenges between two accounts."""

from bot.service import limits
from bot.service.ledger import AlreadyPlaying, Ledger
from bot.service.table import Table
from bot.store import challenges, matches
from bot.store.database import Connection
from bot.store.records import Challenge, Mode, Place, Player, Terms
from engine.errors import Refused


class ChallengeGone(Refused):
    def __init__(self) -> None:
        super().__init__(
            "That challenge is no longer open. If it was accepted, `/board` shows the game; "
            "otherwise `/challenge` makes a new one."
        )


class Challenges:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database

    async def issue(
        self, place: Place, challenger: Player, opponent: Player | None, terms: Terms
    ) -> tuple[Challenge, int | None]:
        """Also returns the message of the same, older challenge that this one replaces."""
        opponent_id = opponent.user_id if opponent else None
        async with self._database.transaction() as db:
            for player in () if terms.private else filter(None, (challenger, opponent)):
                if player.user_id and await matches.live_id(db, player.user_id, place.channel_id):
                    raise AlreadyPlaying(player)
            replaced = await self._make_room(db, place, challenger, opponent_id)
            until = self._ledger.now() + limits.CHALLENGE_LASTS
            self._ledger.on_deadline(until)
            issued = await challenges.create(db, place, challenger, opponent_id, terms, until)
            return issued, replaced

    async def posted(self, challenge_id: int, message_id: int) -> None:
        async with self._database.transaction() as db:
            await challenges.set_message(db, challenge_id, message_id)

    async def acceptable(self, challenge_id: int, user_id: int | None) -> Challenge:
        async with self._database.reading() as db:
            return await self._acceptable(db, challenge_id, user_id)

    async def accept(self, challenge_id: int, player: Player, place: Place) -> Table:
        async with self._database.transaction() as db:
            challenge = await self._acceptable(db, challenge_id, player.user_id)
            await challenges.delete(db, challenge_id)
            players = challenge.challenger, player
            return await self._ledger.create(db, place, Mode.FRIEND, players, challenge.terms)

    async def close(self, challenge_id: int, user_id: int) -> Challenge:
        """The challenger cancels, or the challenged player declines."""
        async with self._database.transaction() as db:
            challenge = await self._open(db, challenge_id)
            if user_id not in (challenge.challenger.user_id, challenge.opponent_id):
                raise Refused("Only the players named in a challenge can decline or cancel it.")
            await challenges.delete(db, challenge_id)
            return challenge

    async def expire(self) -> list[Challenge]:
        async with self._database.transaction() as db:
            return await challenges.take_expired(db, self._ledger.now())

    async def _make_room(
        self, db: Connection, place: Place, challenger: Player, opponent_id: int | None
    ) -> int | None:
        def repeats(other: Challenge, against: int | None) -> bool:
            return (other.channel_id, other.opponent_id) == (place.channel_id, against)

        a_minute_old = self._ledger.now() + limits.CHALLENGE_LASTS - limits.MINUTE
        for theirs in await challenges.open_by(db, opponent_id):
            fresh = theirs.message_id and theirs.expires_at > a_minute_old
            if fresh and repeats(theirs, challenger.user_id):
                raise Refused("They have just challenged you here. Press Accept on that.")
        own = await challenges.open_by(db, challenger.user_id)
        if mine := next((each for each in own if repeats(each, opponent_id)), None):
            if mine.message_id and mine.expires_at > a_minute_old:
                raise Refused("That challenge is already open. Cancel it, or wait a minute.")
            await challenges.delete(db, mine.id)
            return mine.message_id
        if len(own) >= limits.OPEN_CHALLENGES:
            raise Refused(
                f"You have {limits.OPEN_CHALLENGES} open challenges, which is the limit. "
                "Cancel one, or let it expire."
            )
        return None

    async def _open(self, db: Connection, challenge_id: int) -> Challenge:
        challenge = await challenges.get(db, challenge_id)
        if challenge is None or challenge.expires_at <= self._ledger.now():
            raise ChallengeGone
        return challenge

    async def _acceptable(self, db: Connection, challenge_id: int, user: int | None) -> Challenge:
        challenge = await self._open(db, challenge_id)
        if user == challenge.challenger.user_id:
            raise Refused("That is your own challenge. To play both sides, use `/hotseat`.")
        if challenge.opponent_id not in (None, user):
            raise Refused("That challenge is for someone else. Make your own with `/challenge`.")
        return challenge
