"""What is played in a hidden channel is not brought into view from a public one."""

import pytest

from tests.harness.world import answer, labels, private


@pytest.fixture
async def boss(world):
    return world.moderator(manage_guild=True)


@pytest.fixture
async def hidden(world, boss):
    return world.hidden_channel(world.ann, world.bob, world.cat, boss)


@pytest.fixture
async def _secret_cup(world, boss, hidden):
    posted = answer(await boss.at(hidden).slash("tournament create", name="Secret"))
    for person in (world.ann, world.bob, world.cat):
        await person.at(hidden).press("Join", posted)


def said_in_public(world):
    """Less simcord's note of a new thread, which Discord does not post for a private one."""
    messages = [each for each in world.channel.history() if not each.is_system()]
    return [each.content for each in messages if not each.flags.ephemeral]


@pytest.mark.usefixtures("_secret_cup")
async def test_an_organisers_steps_are_told_only_in_the_tournaments_channel(world, boss, hidden):
    await boss.slash("tournament start")
    await boss.slash("tournament extend", by="1h")
    await boss.slash("tournament award", winner=world.bob)
    await boss.slash("tournament remove", player=world.ann)
    assert said_in_public(world) == []
    assert any("awarded" in each.content for each in hidden.history())


@pytest.mark.usefixtures("_secret_cup")
async def test_a_tournament_that_lost_its_channel_is_moved_only_after_a_question(
    world, boss, hidden
):
    world.env.backend.delete_channel(hidden.id)
    await world.env.settle()
    question = answer(await boss.slash("tournament show"))
    assert said_in_public(world) == []
    await boss.press("Move it here", question)
    assert "Secret" in said_in_public(world)[0]


@pytest.mark.parametrize("while_restarting", [False, True])
async def test_a_game_that_lost_its_channel_goes_on_in_a_private_thread(
    world, hidden, while_restarting
):
    await world.duel(world.ann.at(hidden), world.bob.at(hidden))
    if while_restarting:
        async with world.bot_stopped():
            world.env.backend.delete_channel(hidden.id)
    else:
        world.env.backend.delete_channel(hidden.id)
    assert "goes on in" in private(await world.ann.slash("board", game="1"))
    assert said_in_public(world) == []
    [thread] = world.channel.threads
    assert "More" in labels(await world.bob.at(thread).board())
    assert "can't find" in private(await world.join("Dan").slash("board", game="1"))


async def test_void_neither_suggests_nor_posts_a_hidden_result(world, boss, hidden):
    await world.quick_win(world.ann.at(hidden), world.bob.at(hidden))
    outsider = world.moderator(manage_guild=True)
    assert await outsider.suggestions("server void", "game") == []
    assert await boss.suggestions("server void", "game") == ["1"]
    await boss.slash("server void", game="1", reason="Farming")
    assert said_in_public(world) == []
    assert "Farming" in hidden.last_message.content


async def test_a_game_begun_inside_a_private_thread_is_hidden_from_its_channel(world):
    await world.duel(private=True)
    [thread] = world.channel.threads
    await world.resign(world.bob.at(thread))
    await world.ann.at(thread).slash("hotseat")
    assert await world.ann.at(thread).game_id() == 2
    assert "can't find" in private(await world.cat.slash("board", game="2"))
