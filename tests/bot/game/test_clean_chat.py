"""The ping is the board, and a slow game leaves nothing else behind."""

import pytest

from bot.durations import DAY, HOUR
from tests.harness.world import answer, chat, id_of, private

SHORT_RACE = ({6: 3, 5: 3, 4: 2}, {6: 3, 5: 3, 4: 2})


async def pair_in(world, place):
    if place == "friends' DM":
        return world.friends_dm(world.ann, world.bob)
    return [world.ann, world.bob]


async def begun(world, place="server", **options):
    """Two players, of whom the first is to play 3-1."""
    world.dice.append((3, 1))
    ann, bob = await pair_in(world, place)
    await world.duel(ann, bob, thread=place == "thread", **options)
    if place == "thread":
        [(thread_id,)] = await world.sql("SELECT channel_id FROM matches")
        ann, bob = (each.at(world.handle(thread_id)) for each in (ann, bob))
    world.strict.pings.clear()
    return ann, bob


@pytest.mark.parametrize("place", ["server", "thread", "friends' DM"])
@pytest.mark.slow
async def test_a_slow_game_is_always_the_seal_and_then_the_board(world, place):
    people = await begun(world, place)
    await world.start_from(people[0], *SHORT_RACE)
    turns = 0
    while not (loaded := await people[0].loaded()).match.result:
        mover, turns = people[loaded.match.actor], turns + 1
        await world.env.advance_time(HOUR)
        board = await mover.board()
        assert world.strict.pings[-1] == (mover.id, board.content)
        assert board.content.startswith(f"<@{mover.id}>, your turn.")
        assert chat(mover)[-1].id == board.id
        await world.play_turn(mover)
    assert turns > 3
    assert len(world.strict.pings) == turns + 1  # and the ending
    *earlier, last = chat(people[0])
    assert "wins!" in last.content
    assert "sealed" in earlier[0].content
    # In a friends' DM, the `/board` that set the position up could not delete the first board.
    assert len(earlier) <= (2 if place == "friends' DM" else 1)


@pytest.mark.parametrize("place", ["server", "friends' DM"])
async def test_an_accepted_challenge_leaves_the_seal_and_the_board(world, place):
    ann, _ = await begun(world, place)
    seal, board = chat(ann)
    assert seal.id == (await ann.loaded()).record.announcement_id
    assert board.id == (await ann.board()).id


async def test_a_quick_game_stays_in_one_message(world, random):
    people = await begun(world)
    await world.start_from(people[0], *SHORT_RACE)
    board = await people[0].board()
    await world.play_by_buttons(people, random)
    assert chat(people[0])[-1].id == board.id
    assert not world.strict.pings


@pytest.mark.parametrize("place", ["server", "friends' DM"])
async def test_an_old_board_is_deleted_after_a_crash_that_came_before_that(
    world, place, monkeypatch
):
    ann, _ = await begun(world, place)
    with monkeypatch.context() as crashing:
        crashing.setattr("bot.play.timekeeper.Timekeeper._clear_old_board", _nothing)
        await world.env.advance_time(125)
    assert len(chat(ann)) == 3
    await world.restart()
    await world.env.advance_time(65)
    assert [each.id for each in chat(ann)][1:] == [(await ann.board()).id]
    assert len(world.strict.pings) == 1


async def _nothing(*_):
    pass


async def test_an_old_board_that_cannot_be_deleted_moves_nothing_and_is_not_tried_for_ever(world):
    ann, bob = await begun(world)
    old = await ann.board()
    stale = id_of(old, "8/5")
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013, times=None)
    await world.env.advance_time(HOUR)
    assert world.strict.refusals <= 1
    await world.play_turn(ann)
    version = (await ann.loaded()).match.version
    await ann.forge(old, stale)
    assert (await ann.loaded()).match.version == version
    assert "**Bob** to play" in (await bob.board()).content


async def test_a_board_stays_put_under_a_player_in_mid_turn(world):
    ann, bob = await begun(world, points=3)
    await ann.press("13/9")
    board_id = (await ann.board()).id
    assert "From Bob's side" in private(await bob.slash("board"))
    assert "From Bob's side" in private(await bob.press("⬇️"))
    await world.resign(bob, "Single (1)")
    assert "offers to resign" in (await ann.board()).content
    await world.env.advance_time(HOUR)
    assert (await ann.board()).id == board_id
    assert not answer(await bob.slash("board")).flags.ephemeral  # she has long gone


async def test_pings_by_dm_leave_the_board_alone_and_do_not_pile_up(world):
    ann, bob = await begun(world)
    await ann.slash("settings", pings_by_dm=True)
    await bob.slash("settings", pings=False)
    board_id = (await ann.board()).id
    for _ in range(3):
        await world.env.advance_time(HOUR)
        loaded = await ann.loaded()
        assert len(chat(ann.dm)) == (loaded.match.actor == 0)
        await world.play_turn([ann, bob][loaded.match.actor])
    assert {user_id for user_id, _ in world.strict.pings} == {ann.id}
    assert (await ann.board()).id == board_id
    assert not chat(ann.dm)


async def test_forget_leaves_no_trace_of_the_dm_that_a_ping_went_to(world):
    ann, _ = await begun(world)
    await ann.slash("settings", pings_by_dm=True)
    await world.env.advance_time(DAY)
    await world.services.accounts.forget(ann.id)
    assert await world.sql("SELECT dm_channel_id, dm_notice_id FROM matches") == [(None, None)]


async def test_a_bot_that_may_not_attach_files_still_pings(world):
    ann, _ = await begun(world)
    world.deny_bot(attach_files=True)
    await world.env.advance_time(125)
    [(user_id, text)] = world.strict.pings
    assert user_id == ann.id
    assert text.endswith(str((await ann.board()).id))
