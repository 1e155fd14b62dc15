"""Plays games while the bot is killed again and again, then audits the database."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from random import Random

import psutil

from bot.render.scene import live_scene
from bot.render.words import alt_text
from bot.service.game.loaded_match import LoadedMatch
from bot.store import events, matches, seeds
from bot.store.database import Database, column, rows
from bot.ui import buttons
from engine import dice, legal_plays
from engine import events as ev
from engine.fold import apply
from engine.match import LIGHT, Match
from tests.harness.process import until


class Ordeal:
    def __init__(self, bot, games, seed):
        self.bot, self.random = bot, Random(seed)
        self.seats = [bot.seat([None, "hard", None, "easy"][n % 4]) for n in range(games)]
        self.shown, self.pressed = defaultdict(set), set()
        self.kills, self.killing = 0, True
        self.tally = Counter()
        bot.fake.on_message = self._saw

    async def run(self, kills):
        await self.bot.start()
        playing = asyncio.gather(*map(self._play, self.seats))
        for _ in range(kills):
            await asyncio.sleep(self.random.uniform(0.05, 0.9))
            workers = self.bot.workers
            self.bot.kill()
            self.kills += 1
            await self.bot.start()
            await until(lambda ws=workers: not any(_is_alive(worker) for worker in ws))
        self.killing = False
        await asyncio.wait_for(playing, 240)
        self.bot.kill()
        await self._audit()
        return self.tally

    def _saw(self, message):
        if board := re.search(r"'1:undo:(\d+):(\d+)'", str(message["components"])):
            self.shown[int(board[1]), int(board[2])].add(message["attachments"][0]["description"])

    async def _wait(self, sent):
        """Until it is answered, or the bot that had it is dead and another is up."""
        life, deadline = self.kills, time.monotonic() + 3
        await until(
            lambda: (
                sent.finished.is_set()
                or life != self.kills
                or (not sent.answered and time.monotonic() > deadline)
                or time.monotonic() > deadline + 5  # a resumed turn may show it by the channel
            )
        )
        await until(lambda: self.bot.fake.connected and self.bot.process.poll() is None)
        self.tally["interactions cut off"] += not sent.finished.is_set()
        return sent.text

    async def _play(self, seat):
        while True:
            if seat.is_live:
                # The same board always gets the same press, so a lost answer means a repeat.
                custom_id = seat.choice(Random(str(seat.board.components)))
                self.pressed.add(custom_id)
                await self._wait(seat.press(custom_id))
            elif "no game in this channel" in await self._wait(seat.slash("board")):
                if not self.killing and seat.board:
                    return
                await seat.begin(self._wait)

    async def _audit(self):
        database = await Database.open(self.bot.database)
        try:
            await database.read(self._audit_games)
        finally:
            await database.close()

    def _audit_games(self, db):
        assert column(db, "PRAGMA integrity_check") == ["ok"]
        records = matches.get(db, column(db, "SELECT id FROM matches"))
        for record in records:
            self._audit_game(record, events.since(db, record.id, 0), seeds.current(db, record.id))
        [(wins, losses)] = rows(db, "SELECT total(wins), total(losses) FROM ratings")
        assert wins == losses == sum(record.rated for record in records)
        assert not self.shown, "a board was shown that the database does not hold"

    def _audit_game(self, record, log, seed):
        match = Match()
        for event, following in zip(log, [*log[1:], None], strict=True):
            by_person = record.mode.two_accounts or match.actor == LIGHT
            if isinstance(event, ev.Opened | ev.Rolled):
                assert event.dice == dice.roll(seed, record.announcement_id, event.number)
            elif isinstance(event, ev.Moved) and by_person and following != ev.TurnEnded(True):
                # A move applied twice would stand at a version at which nobody pressed it.
                hops = tuple(step.hop for step in event.steps)
                assert buttons.Move(record.id, match.version, hops).custom_id in self.pressed
                self.tally["moves"] += 1
            match = apply(match, event)
            for seen in self.shown.pop((record.id, match.version), ()):
                assert seen == alt_text(live_scene(match, LoadedMatch(record, match).near_seat))
                self.tally["boards"] += 1
        for turn in match.game.turns:
            legal = [play.result for play in legal_plays(turn.before, turn.dice)]
            assert turn.result in (legal or [turn.before])
        assert match.game.turns[-1].result.is_won
        self.tally["games"] += 1


def _is_alive(process):
    try:
        return process.is_running() and process.status() != "zombie"
    except psutil.NoSuchProcess:
        return False
