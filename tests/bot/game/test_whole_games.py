"""Whole games in all three modes. The `world` fixture checks that each interaction is answered."""

import pytest

from tests.harness.world import answer, labels, private

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_engine")]


async def start(world, mode, **options):
    if mode == "friend":
        await world.duel(**options)
        return [world.ann, world.bob]
    person = world.ann.dm
    await (person.slash("hotseat") if mode == "hotseat" else person.slash("play", **options))
    return [person]


@pytest.mark.parametrize("by", ["buttons", "commands"])
@pytest.mark.parametrize("mode", ["friend", "computer", "hotseat"])
async def test_a_whole_game(world, random, mode, by):
    people = await start(world, mode)
    posted = len(people[0].channel.history())
    loaded = await getattr(world, f"play_by_{by}")(people, random)
    board = await people[0].board()
    assert loaded.match.game.seen_by(loaded.match.result.winner).is_won
    assert "wins!" in board.content
    assert "Rematch" in labels(board)
    assert len(people[0].channel.history()) == posted
    assert not {"cube", "gammon", "Double"} & set(board.content.split())

    listed = await people[0].slash("history")
    assert f"{loaded.record.turns} turns" in private(listed)
    opened = answer(await people[0].choose(answer(listed), loaded.id))
    assert "wins!" in opened.content
    assert opened.attachments


@pytest.mark.parametrize("mode", ["friend", "computer"])
async def test_a_whole_match(world, random, mode):
    people = await start(world, mode, points=3)
    loaded = await world.play_by_buttons(people, random)
    assert max(loaded.match.score) >= 3
    assert "wins the match" in (await people[0].board()).content
    answers = {
        "history": "{}–{} to 3".format(*loaded.match.score),
        "replay": f"Turn 1 of {loaded.record.turns} · game 1",
        "export": "Open this file in GNU Backgammon",
        "dice": "The dice of match 1",
        "stats": "1 won, 0 lost" if loaded.record.winner == 0 else "0 won, 1 lost",
    }
    for command, expected in answers.items():
        assert expected in private(await people[0].slash(command))


async def test_a_restart_in_mid_turn_keeps_buttons_dice_and_the_half_played_move(world):
    world.dice.append((3, 1))
    await world.duel()
    await world.ann.press("8/5")
    before, board = await world.ann.loaded(), await world.ann.board()
    await world.restart()
    assert (await world.ann.loaded()).match == before.match
    await world.ann.press("6/5", board)
    await world.ann.press("Done")
    assert str((await world.ann.loaded()).match.game.log[0].play) == "8/5 6/5"
