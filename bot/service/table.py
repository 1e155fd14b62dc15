"""A match together with who is playing it and where."""

from dataclasses import dataclass

from bot.service import limits
from bot.store.records import Mode, Record, Settings, Silence
from engine.errors import Refused
from engine.match import DARK, LIGHT, SEATS, Match, Phase
from engine.position import OPENING
from engine.referee import Habits, races_by_itself


@dataclass(frozen=True, slots=True)
class Table:
    record: Record
    match: Match

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def viewer(self) -> int:
        """The seat whose side the board is drawn from."""
        if self.record.mode is Mode.COMPUTER:
            return LIGHT
        result = self.match.result
        return result.winner if result and result.winner is not None else self.match.actor

    def settings(self, seat: int) -> Settings:
        return self.record.players[LIGHT if self.record.mode is Mode.HOTSEAT else seat].settings

    @property
    def habits(self) -> list[Habits]:
        tutored = self.record.mode is Mode.COMPUTER
        return [
            Habits(s.roll_by_hand, s.forced_by_hand, s.skip_done, s.tutor and tutored)
            for s in map(self.settings, SEATS)
        ]

    def seat_for(self, user_id: int) -> int:
        """The seat that this user acts for now."""
        seat = self.record.seat_of(user_id)
        if seat is None:
            raise Refused("This is not your game. Start your own with `/challenge` or `/play`.")
        return self.match.actor if self.record.mode is Mode.HOTSEAT else seat

    @property
    def engine_to_act(self) -> bool:
        """The computer, or the tutor, has something to decide."""
        if self.record.mode is not Mode.COMPUTER or self.match.phase in (Phase.OVER, Phase.OPENING):
            return False
        return self.match.actor == DARK or self.match.phase is Phase.TUTOR

    @property
    def bot_to_act(self) -> bool:
        return self.engine_to_act or races_by_itself(self.match)

    @property
    def guarded(self) -> list[str]:
        """The ids, from either side, of positions that nobody may have analysed now."""
        if self.record.mode is not Mode.FRIEND or self.match.result:
            return []
        current = {self.match.game.start, self.match.game.position} - {OPENING}
        return [side.id for position in current for side in (position, position.flipped())]

    @property
    def closes_at(self) -> int:
        friends = self.record.mode is Mode.FRIEND
        patience = limits.FRIENDS_CLOSE_AFTER if friends else limits.SOLO_CLOSES_AFTER
        return self.record.acted_at + patience

    def next_deadline(self, now: int) -> int | None:
        """When the bot must look at this table again, if nobody acts."""
        record = self.record
        if self.match.result:
            return None
        if self.bot_to_act:
            return now  # normally done at once; this is for after a crash
        if record.mode is not Mode.FRIEND or record.silence == Silence.CLAIMABLE:
            return max(self.closes_at, now + limits.DAY)
        if record.silence == Silence.WARNED:
            return now + limits.CLAIM_AFTER_WARNING
        fresh = record.silence == Silence.FRESH
        return record.acted_at + (limits.PING_AFTER if fresh else limits.WARN_AFTER)
