"""Plays a whole tournament while the real bot is killed again and again, then audits it."""

import asyncio
import re
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from simcord.backend import serializers

from tests.harness.process import buttons, result, until


class Hall:
    """A server's members, who act on what they see in its channel and its threads."""

    def __init__(self, bot, players):
        self.bot, self.fake, backend = bot, bot.fake, bot.fake.backend
        guild = backend.create_guild("club")
        self.users = {f"P{n}": backend.make_user(f"P{n}") for n in range(players)}
        for user in self.users.values():
            backend.add_member(guild.id, user.id)
        self.channel = backend.create_channel(guild.id, "cup")

    def messages(self, channel):
        return [m for m in self.fake.backend.messages[channel.id].values() if not m.is_ephemeral]

    @property
    def threads(self):
        return [each for each in self.fake.backend.channels.values() if each.is_thread]

    @property
    def standing(self):
        """The latest, since one that is buried is posted again."""
        found = (
            m for m in reversed(self.messages(self.channel)) if m.content.startswith("🏆 **Cup")
        )
        return next(m for m in found if {"Leave", "All matches"} & set(buttons(m)))

    @property
    def announcements(self):
        return [m for m in self.messages(self.channel) if "> wins **" in m.content]

    def command(self, name, /, **options):
        listed, users = [], {}
        for key, value in options.items():
            if isinstance(value, str):
                listed.append({"name": key, "type": 3, "value": value})
            else:
                listed.append({"name": key, "type": 6, "value": str(value.id)})
                users[str(value.id)] = serializers.user_payload(value)
        data = {"id": "1", "name": "tournament", "type": 1, "resolved": {"users": users}}
        data["options"] = [{"name": name, "type": 1, "options": listed}]
        return self.fake.interact(self.channel, self.users["P0"].id, data)

    def press(self, channel, user_id, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return self.fake.interact(channel, user_id, data, message)

    async def sign_up(self, kind):
        await result(self.command("create", name="Cup", format=kind))
        join = buttons(self.standing)["Join"]
        presses = [self.press(self.channel, u.id, self.standing, join) for u in self.users.values()]
        await asyncio.gather(*map(result, presses))
        await until(lambda: f"**{len(self.users)} players**" in self.standing.content)


class TournamentOrdeal(Hall):
    """Each match is a turn each and a resignation, so that most kills fall on the tournament."""

    def __init__(self, bot, players, seed):
        super().__init__(bot, players)
        self.random, self.kills = Random(seed), 0

    async def run(self, kind, most_kills):
        await self.bot.start()
        await self.sign_up(kind)
        playing = asyncio.create_task(self._play())
        while self.kills < most_kills and not playing.done():
            await asyncio.sleep(self.random.uniform(0.1, 1.2))
            self.bot.kill()
            self.kills += 1
            self._skip_waits()
            await self.bot.start()
        await asyncio.wait_for(playing, 200)
        await until(lambda: "wins!**" in self.standing.content, 90)
        await until(lambda: sum(bool(m.attachments) for m in self.messages(self.channel)) == 1)
        self.bot.kill()
        return self._audit(kind)

    def _skip_waits(self):
        """What the dead bot had taken on is tried again within a minute. This saves that minute."""
        with closing(sqlite3.connect(self.bot.database)) as db, db:
            db.execute("UPDATE tournaments SET due_at = 1 WHERE due_at IS NOT NULL")
            db.execute(
                """UPDATE matches SET acted_at = acted_at - 31, due_at = 1
                WHERE board_id IS NULL AND due_at"""
            )

    async def _play(self):
        while not self.announcements:
            life = self.kills
            sent = [each for thread in self.threads if (each := self._act_in(thread))]
            if "Join" in buttons(self.standing) and not self.threads:
                sent.append(self.command("start"))
            waiting = asyncio.gather(*(result(each, 3) for each in sent), asyncio.sleep(0.05))
            await until(lambda w=waiting, life=life: w.done() or life != self.kills)
            await until(lambda: self.fake.connected and self.bot.process.poll() is None)

    def _act_in(self, thread):
        messages = self.messages(thread)
        if boards := [each for each in messages if each.attachments]:
            return self._play_on(thread, boards[-1])
        if messages and (here := buttons(messages[0]).get("I'm here")):
            user_id = self.random.choice(re.findall(r"<@(\d+)>", messages[0].content))
            return self.press(thread, int(user_id), messages[0], here)
        return None

    def _play_on(self, thread, board):
        offered = buttons(board)
        if "Tournament" in offered:
            return None
        name = re.search(r"\*\*(\w+)\*\* to play", board.content)[1]
        match_id, version = re.search(r"'1:undo:(\d+):(\d+)'", str(board.components)).groups()
        if int(version) > 8:
            seat = int(f"⚫ **{name}** to play" in board.content)
            custom_id = f"1:resign:{match_id}:1:1:{seat}:0"
        else:
            custom_id = next((each for each in offered.values() if ":move:" in each), None)
        return self.press(thread, self.users[name].id, board, custom_id or offered["Done"])

    def _audit(self, kind):
        players = len(self.users)
        expected = players - 1 if kind == "knockout" else players * (players - 1) // 2
        with closing(sqlite3.connect(self.bot.database)) as db:
            played = db.execute(
                """SELECT first_seed, second_seed, p.winner, m.winner, m.rating_weight
                FROM pairings p JOIN matches m ON m.id = match_id WHERE outcome = 'played'"""
            ).fetchall()
            [(matches,)] = db.execute("SELECT count(*) FROM matches")
            [(wins, losses)] = db.execute("SELECT total(wins), total(losses) FROM ratings")
        assert len(played) == matches == wins == losses == expected
        assert all(sides[seat] == winner for *sides, winner, seat, _ in played)
        assert len(self.threads) == expected
        calls = Counter(
            t.id for t in self.threads for m in self.messages(t) if "🏆 **Cup" in m.content
        )
        assert list(calls.values()) == [1] * expected
        assert len(self.announcements) == 1
        return {"kills": self.kills, "matches": matches}
