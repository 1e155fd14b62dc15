"""A match together with who is playing it and where."""

from dataclasses import dataclass

from bot.durations import MINUTE
from bot.store.records import MatchRecord, Settings
from engine.errors import Refused
from engine.match import DARK, LIGHT, SEATS, CubeAction, Match, Phase, Turn
from engine.plays import next_steps
from engine.referee import Habits, races_by_itself
from engine.text import text

STILL_THERE_FOR = 2 * MINUTE  # after a press, its player is taken to be at the board


@dataclass(frozen=True, slots=True)
class LoadedMatch:
    """A match's stored row, and the state of play that its events fold to."""

    record: MatchRecord
    match: Match

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def near_seat(self) -> int:
        """The seat whose side the board is drawn from."""
        if self.record.mode.computer_plays:
            return LIGHT
        result = self.match.result
        if result and result.winner is not None:
            return result.winner
        return self.match.actor

    def settings(self, seat: int) -> Settings:
        if self.record.mode.one_screen:
            return self.record.players[LIGHT].settings
        return self.record.players[seat].settings

    def habits(self, seat: int) -> Habits:
        settings = self.settings(seat)
        return Habits(
            roll_by_hand=settings.roll_by_hand,
            forced_by_hand=settings.forced_by_hand,
            skip_done=settings.skip_done,
            tutor=settings.tutor and self.record.mode.computer_plays,
        )

    def seat_for(self, user_id: int) -> int:
        """The seat that this user acts for now."""
        seat = self.record.seat_of(user_id)
        if seat is None:
            raise Refused(
                text("This is not your game. Start your own with `/challenge` or `/play`.")
            )
        if self.record.mode.one_screen:
            return self.match.actor
        return seat

    def unseen_entries(self) -> list[Turn | CubeAction]:
        """This game's log since each person last chose, and at least its last turn."""
        not_caught_up = {LIGHT} if self.record.mode.computer_plays else set(SEATS)
        entries: list[Turn | CubeAction] = []
        has_a_turn = False
        for entry in reversed(self.match.game.log):
            if isinstance(entry, CubeAction) or not entry.automatic:
                not_caught_up.discard(entry.seat)
            if has_a_turn and not not_caught_up:
                break
            entries.append(entry)
            has_a_turn = has_a_turn or isinstance(entry, Turn)
        return entries[::-1]

    def waits_for(self, user_id: int) -> bool:
        if self.match.result or self.bot_to_act:
            return False
        return self.seat_for(user_id) in (self.match.actor, self.match.on_turn)

    def is_busy_with_turn(self, seat: int, now: int) -> bool:
        """That player has begun to move, and was at the board a moment ago."""
        has_begun = self.match.game.begun and self.match.on_turn == seat and not self.match.result
        return has_begun and now < self.record.seen_at[seat] + STILL_THERE_FOR

    @property
    def only_done_is_left(self) -> bool:
        game = self.match.game
        if not game.moves or self.match.actor != self.match.on_turn:
            return False
        return not next_steps(game.position, game.left)

    @property
    def can_play_past_offer(self) -> bool:
        """The player on turn has been offered a resignation, and may simply play on."""
        is_offered = self.match.phase is Phase.RESIGNING and self.match.actor == self.match.on_turn
        return is_offered and self.record.mode.two_accounts

    @property
    def resigning_aborts(self) -> bool:
        """So that nobody gains a rating from an account that never moves."""
        is_ordinary = self.record.tournament_id is None  # a tournament needs its winner
        return self.record.rated and is_ordinary and not self.match.both_have_played

    @property
    def needs_announcing(self) -> bool:
        """No dice are rolled until the seed's hash is out in a message."""
        return self.record.announcement_id is None and not self.match.result

    @property
    def engine_to_act(self) -> bool:
        """The computer, or the tutor, has something to decide."""
        if not self.record.mode.computer_plays or self.match.phase in (Phase.OVER, Phase.OPENING):
            return False
        return self.match.actor == DARK or self.match.phase is Phase.TUTOR

    @property
    def bot_to_act(self) -> bool:
        """The next step is the engine's, or a turn of a race that is being played out."""
        return self.engine_to_act or races_by_itself(self.match)
