import contextlib
import io
import re

import discord
import pytest
from PIL import Image

from bot.ui.screens.learning.help import lessons
from engine import read_match
from tests.harness.paths import ROOT
from tests.harness.world import Person, answer, labels, private


def listed(result):
    return {int(number) for number in re.findall(r"^`(\d+)`", answer(result).content, re.M)}


@pytest.fixture
async def short_game(world, random):
    await world.duel()
    await world.play_by_buttons([world.ann, world.bob], random, lambda t: t.record.turns >= 6)
    await world.resign(world.bob)
    return await world.ann.loaded()


async def test_others_see_only_games_from_channels_that_they_can_view(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= {p.actor: discord.PermissionOverwrite(view_channel=True) for p in (ann, bob)}
    secret = world.guild.create_text_channel("secret", overwrites=overwrites)
    world.allow_bot(secret, view_channel=True)
    await world.quick_win(ann, bob)
    for place in (ann.at(secret), ann.dm):
        await place.slash("hotseat")
        await world.resign(place)
    await ann.dm.slash("play")
    own = await ann.slash("history")
    assert listed(own) == {1, 2, 3, 4}
    assert "discord.com/channels/@me/" in private(own)
    seen_by_bob = await bob.slash("history", player=ann)
    assert listed(seen_by_bob) == {1, 2}
    assert listed(await cat.slash("history", player=ann)) == {1}
    assert listed(await cat.dm.slash("history", player=ann.dm)) == set()
    for command in ("review", "replay", "export", "dice"):
        for game in "2349":
            assert "can't find" in private(await cat.slash(command, game=game))
    for person, result in ((ann, own), (bob, seen_by_bob)):
        shared = await person.press("Share", answer(result))
        assert not answer(shared).flags.ephemeral
        assert listed(shared) == {1}
    export = answer(await bob.slash("export", game="2"))
    assert "only its players" in private(await bob.press("Share", export))


async def test_history_and_the_leaderboard_come_in_pages(world):
    for number in range(11):
        await world.quick_win(world.ann, world.join(f"P{number}"))
    first = await world.ann.slash("history")
    assert listed(first) == set(range(4, 12))
    assert listed(await world.ann.press("Older", answer(first))) == {1, 2, 3}
    assert await world.ann.suggestions("review", "game", "p10") == ["11"]
    leaders = answer(await world.ann.slash("leaderboard"))
    assert re.search(r"` 1` \*\*1606\*\* Ann · 11 won, 0 lost", leaders.content)
    assert "`12`" in private(await world.ann.press("Lower", leaders))


async def test_ratings_count_once_weigh_length_and_skip_unrated_games(world):
    ann, bob = world.ann, world.bob
    await world.duel(points=4)
    await world.turn_each(1)
    question = answer(await bob.slash("resign"))
    for _ in range(2):
        bob.tap(question, "1:resign:1:1:1:1:0")
    await world.env.settle()
    await world.restart()
    await world.quick_win(bob, ann, rated=False)
    rows = await world.sql("SELECT name, round(points, 2), experience FROM ratings ORDER BY name")
    assert rows == [("Ann", 1519.84, 4), ("Bob", 1480.16, 4)]
    await ann.slash("play", level="hard")
    await world.resign(ann)
    stats = answer(await ann.slash("stats"))
    for line in ("1 won, 2 lost", "Rating **1520**", "Bob: 1 won, 1 lost", "(Hard): 0 won, 1 lost"):
        assert line in stats.content
    assert "Rating: from 1500.0" in stats.attachments[0].description


async def test_replay_steps_and_animates(world, short_game):
    first = answer(await world.ann.slash("replay"))
    assert "Turn 2 of" in private(await world.ann.press("Next", first))
    last = answer(await world.ann.press("+10", first))
    assert "Bob resigned" in last.content
    assert "Next" not in labels(last)
    animation = answer(await world.cat.slash("replay", game="1", animated=True)).attachments[0]
    assert Image.open(io.BytesIO(await animation.read())).n_frames == short_game.record.turns


async def test_an_export_holds_the_game(world, short_game):
    data = await answer(await world.bob.slash("export")).attachments[0].read()
    found = read_match(data)
    assert found.names == ("Ann", "Bob")
    assert [t.result for t in found.games[0].log] == [t.result for t in short_game.match.game.log]


async def test_a_live_game_gives_away_neither_analysis_nor_its_seed(world):
    await world.duel()
    [(seed,)] = await world.sql("SELECT seed FROM matches")
    for command in ("review", "export", "replay"):
        assert "still being played" in private(await world.ann.slash(command, game="1"))
        assert "no finished game" in private(await world.ann.slash(command))
    assert "when play ends" in private(await world.ann.slash("dice"))
    assert seed.hex() not in world.env.transcript()


def output_of(code):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    return printed.getvalue().splitlines()


async def test_the_dice_can_be_checked_from_the_docs_without_our_code(world, short_game):
    [announcement] = [m for m in world.channel.history() if "sealed" in m.content]
    assert announcement.edited_at is None
    seed = re.search(r'fromhex\("(\w+)"', private(await world.ann.slash("dice")))[1]
    docs = (ROOT / "docs" / "manual" / "dice.md").read_text("utf-8")
    code = re.search("```python\n(.*?)```", docs, re.S)[1]
    code = code.replace("SEED", seed).replace("MESSAGE_ID", str(announcement.id))
    report = answer(await world.ann.slash("dice"))
    used = [f"{number} {dice[0]} {dice[1]}" for number, _, dice in short_game.match.rolls]
    assert (await report.attachments[0].read()).decode().splitlines()[1:] == used
    for script in (code, re.search("```py\n(.*?)```", report.content, re.S)[1]):
        digest, *rolls = output_of(script)
        assert digest in announcement.content
        assert set(used) <= set(rolls)


async def test_every_lesson_opens_and_names_only_real_commands(world):
    page = answer(await world.ann.slash("help"))
    mentioned = set()
    for key, lesson in lessons().items():
        page = answer(await world.ann.choose(page, key))
        assert lesson["title"] in page.content
        assert bool(page.attachments) == ("board" in lesson)
        mentioned |= set(re.findall(r"[`<]/(\w+)", page.content))
    commands = {command.name for command in world.env.bot.tree.get_commands()}
    assert mentioned | {"help", "rules"} == commands
    assert "the goal" in private(await world.ann.dm.slash("rules"))
    manual = (ROOT / "docs" / "manual" / "commands.md").read_text("utf-8")
    assert set(re.findall(r"^\| `/(\w+)", manual, re.M)) == commands


async def test_the_note_on_what_is_counted_owns_up_to_shared_games_from_elsewhere(world):
    await world.quick_win(world.ann, world.bob)
    channel = world.env.create_guild().create_text_channel("abroad")
    ann, bob = (
        Person(world, channel.guild.add_member(each.actor.user), channel)
        for each in (world.ann, world.bob)
    )
    seen = private(await bob.slash("stats", player=ann))
    assert "1 won" in seen
    assert "your own games with them" in seen
