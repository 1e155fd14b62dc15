"""A club's season in the real process, which is killed again and again. Each tournament gets a
latecomer, a correction and a /forget."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing

from tests.harness.process import buttons, result
from tests.harness.tournament_crashes import TournamentOrdeal

_WAITS_FOR_A_DATE = 600  # seconds; a later deadline is skipped to, once nothing else is left


class SeasonOrdeal(TournamentOrdeal):
    """P0 organises. It looks in the database to see what is due, and acts through Discord."""

    def __init__(self, bot, players, editions, seed):
        super().__init__(bot, 1 + players + 2 * editions, seed)
        _organiser, *self.waiting = self.users.values()
        self.players, self.editions, self.skipped = players, editions, 0
        self.latecomers, self.leavers, self.gone = {}, {}, set()

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.bot.database)) as db, db:
            return db.execute(query, values).fetchall()

    async def run(self, most_kills, **options):
        await self.bot.start()
        await result(self.command("create", name="Cup", starts="in 2 days", **options))
        kill_at = time.monotonic() + 1
        while not self._is_over():
            sent = self._next_actions()
            if self.kills < most_kills and time.monotonic() > kill_at:
                await asyncio.sleep(self.random.uniform(0, 0.15))
                await self._restart()
                kill_at = time.monotonic() + self.random.uniform(0.2, 1.5)
            elif sent:
                await asyncio.gather(*(result(each, 3) for each in sent), asyncio.sleep(0.05))
            elif wait := self._time_to_next_date():
                await self._restart(skip=wait)
            else:
                await asyncio.sleep(0.05)
        self.bot.kill()
        return self._audit_season()

    async def _restart(self, skip=0):
        self.bot.kill()
        self.kills += 1
        self.fake.skip(skip)
        self.skipped += skip
        self.sql("REPLACE INTO meta VALUES ('clock_offset', ?)", str(self.skipped))
        self._skip_waits()
        await self.bot.start()

    def _time_to_next_date(self):
        [(due_at,)] = self.sql("SELECT min(due_at) FROM tournaments")
        wait = due_at - int(time.time() + self.skipped)
        is_playing = self.sql("SELECT 1 FROM pairings WHERE opened AND outcome IS NULL")
        return wait if wait > _WAITS_FOR_A_DATE and not is_playing else 0

    def _is_over(self):
        settled = "SELECT count(*) FROM tournaments WHERE stage = 'finished' AND due_at IS NULL"
        return self.sql(settled) == [(self.editions,)]

    def _next_actions(self):
        current = self.sql("SELECT id, stage FROM tournaments WHERE stage != 'finished' LIMIT 1")
        if not current or current[0][0] > self.editions:
            return []
        [(number, stage)] = current
        if stage == "signing up":
            return self._join(number)
        for chore in (self._add, self._correct, self._forget):
            if sent := chore(number):
                return [sent]
        return [each for thread in self.threads if (each := self._act_in(thread))]

    def _entrants(self, number):
        return {
            u for (u,) in self.sql("SELECT user_id FROM entrants WHERE tournament_id = ?", number)
        }

    def _join(self, number):
        join, entrants = f"1:join:{number}", self._entrants(number)
        posted = [m for m in self.messages(self.channel) if join in buttons(m).values()]
        members = [user for user in self.waiting if user.id not in self.gone][: self.players]
        late = [user for user in members if user.id not in entrants]
        return [self.press(self.channel, user.id, posted[-1], join) for user in late if posted]

    def _add(self, number):
        entrants = self._entrants(number)
        free = (user for user in self.waiting if user.id not in entrants | self.gone)
        if number not in self.latecomers:
            self.latecomers[number] = next(free)
        if self.latecomers[number].id in entrants:
            return None
        return self.command("add", player=self.latecomers[number], tournament=str(number))

    def _correct(self, number):
        decided = self.sql(
            """SELECT outcome, user_id FROM pairings p JOIN entrants e USING (tournament_id)
            WHERE tournament_id = ? AND seed = first_seed + second_seed - winner
                AND outcome IN ('played', 'awarded') ORDER BY outcome""",
            number,
        )
        if not decided or decided[0][0] == "awarded":
            return None
        asked = self._question_with(f"1:correct:{number}:")
        if asked:
            return self.press(self.channel, self.users["P0"].id, *asked)
        loser = next(user for user in self.users.values() if user.id == decided[0][1])
        beater = self.sql(
            """SELECT w.user_id FROM pairings JOIN entrants w USING (tournament_id)
            JOIN entrants l USING (tournament_id) WHERE tournament_id = ? AND outcome = 'played'
                AND w.seed = winner AND l.seed = first_seed + second_seed - winner
                AND l.user_id = ?""",
            number,
            loser.id,
        )[0][0]
        other = next(user for user in self.users.values() if user.id == beater)
        return self.command("award", winner=loser, loser=other, tournament=str(number))

    def _question_with(self, prefix):
        for message in reversed(self.fake.backend.messages[self.channel.id].values()):
            for custom_id in buttons(message).values():
                if custom_id and custom_id.startswith(prefix):
                    return message, custom_id
        return None

    def _forget(self, number):
        if not self.sql(
            "SELECT 1 FROM pairings WHERE tournament_id = ? AND outcome = 'awarded'", number
        ):
            return None
        leaver = self.leavers.setdefault(number, min(self._entrants(number) - {None}))
        self.gone.add(leaver)
        if leaver not in self._entrants(number):
            return None
        return self.press(self.channel, leaver, self.standing, f"1:forget:{leaver}")

    def _act_in(self, thread):
        is_off = any("This match is off" in each.content for each in self.messages(thread))
        board = next((m for m in reversed(self.messages(thread)) if m.attachments), None)
        if is_off or (board and not re.search(r"to play", board.content)):
            return None
        return super()._act_in(thread)

    def _audit_season(self):
        assert not self.sql("SELECT 1 FROM matches WHERE ended_at IS NULL")
        assert not self.sql(
            "SELECT 1 FROM tournament_notices WHERE tournament_id <= ?", self.editions
        )
        results = self.sql(
            """SELECT first_seed, second_seed, p.winner, m.winner, outcome, rating_weight
            FROM pairings p JOIN matches m ON m.id = match_id"""
        )
        assert [(len(results),)] == self.sql("SELECT count(*) FROM matches")
        assert all(sides[seat] == winner for *sides, winner, seat, _, _ in results)
        assert [weight for *_, how, weight in results if how == "awarded"] == [None] * self.editions
        assert self.sql("SELECT user_id, wins, losses FROM ratings ORDER BY 1") == self.sql(
            """SELECT user_id, sum(winner = seat), sum(winner != seat) FROM seats
            JOIN matches ON id = match_id WHERE user_id AND rating_weight GROUP BY 1 ORDER BY 1"""
        )
        said = [each.content for each in self.messages(self.channel)]
        for words in ("added you", "corrected a result"):
            assert sum(words in text for text in said) == self.editions, words
        assert sum(" wins **Cup" in text for text in said) == self.editions
        starts = [at for (at,) in self.sql("SELECT starts_at FROM tournaments")]
        assert starts == [starts[0] + week * 7 * 86400 for week in range(len(starts))]
        return {"kills": self.kills, "matches": len(results)}
