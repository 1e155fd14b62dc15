"""A confirmation does what its question said, or asks again."""

from tests.harness.tournaments import Event
from tests.harness.world import answer


async def asked_again(person, label, question):
    again = answer(await person.press(label, question))
    assert "nothing was done" in again.content
    return again


async def test_resigning_that_no_longer_aborts(world):
    await world.duel()
    question = answer(await world.ann.slash("resign"))
    assert "aborts it" in question.content
    await world.turn_each(1)
    again = await asked_again(world.ann, "Resign", question)
    assert "counts as a loss" in again.content
    assert not (await world.ann.loaded()).match.result
    await world.ann.press("Resign", again)
    assert (await world.ann.loaded()).record.winner == 1


async def test_an_abort_that_is_no_longer_free(world):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.duel()
    question = answer(await world.ann.slash("resign"))
    for _ in range(2):
        await world.duel(world.ann.at(elsewhere), world.cat.at(elsewhere))
        await world.resign(world.ann.at(elsewhere))
    again = await asked_again(world.ann, "Resign", question)
    assert "costs you rating points" in again.content
    await world.ann.press("Resign", again)
    assert await world.sql("SELECT name, round(points) FROM ratings") == [("Ann", 1490)]
    assert "1490" in (await world.ann.board()).content


async def test_forget_that_would_now_resign_a_game(world):
    question = answer(await world.ann.slash("forget"))
    await world.duel()
    assert "1 live game" in (await asked_again(world.ann, "Delete my data", question)).content
    assert not (await world.ann.loaded()).match.result


async def test_leaving_a_tournament_whose_match_has_since_begun(world):
    cup = await Event.started(world)
    mine = answer(await world.bob.press("My match", cup.message))
    question = answer(await world.bob.press("Leave", mine))
    await cup.begin(world.bob, world.cat)
    assert "resigned" in (await asked_again(world.bob, "Leave for good", question)).content
    assert (await cup.state()).is_still_in(world.bob.id)


async def test_cancelling_a_tournament_that_has_since_started(world):
    cup = await Event.open(world)
    question = answer(await cup.organiser.slash("tournament cancel"))
    await cup.organiser.slash("tournament start")
    assert "no winner" in (await asked_again(cup.organiser, "Cancel it", question)).content
    assert not (await cup.state()).stage.is_over
