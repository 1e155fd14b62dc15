"""Nobody gains a rating or a title by their own decision."""

import pytest

from bot.durations import DAY
from bot.service.errors import NoSuchGame
from bot.service.game.changes import GiveUp, ModeratorEnd
from bot.service.tournament.rights import Official
from bot.store.records import Place, Player
from bot.store.tournament_records import Stage
from engine.errors import Refused
from engine.referee import Referee
from engine.tournament.fixtures import Format
from tests.harness.services import ANN, BOB, CAT, DAN, MANAGER, OTHER_CHANNEL

MAKER, ENTRANT = Official(ANN.user_id), Official(BOB.user_id)


async def points(core):
    found = await core.sql("SELECT name, points - 1500 FROM ratings WHERE guild_id = 1")
    return {name: round(change) for name, change in found}


@pytest.mark.parametrize("runs_all", [False, True])
@pytest.mark.parametrize("format", list(Format))
async def test_an_official_who_plays_decides_no_match(core, format, runs_all):
    await core.tournament(format=format)
    playing = Official(ANN.user_id, runs_all)
    for step_in in (core.services.organising.award, core.services.organising.remove):
        for player in (ANN, BOB):
            with pytest.raises(Refused, match="You are playing"):
                await step_in(1, playing, player.user_id)
    _, pairing = await core.services.organising.award(1, MANAGER, BOB.user_id)
    assert pairing.fixture.winner == 2


@pytest.mark.parametrize(("format", "may"), [(Format.KNOCKOUT, True), (Format.ROUND_ROBIN, False)])
async def test_a_maker_with_no_matches_left_may_decide_only_if_they_cannot_win(core, format, may):
    await core.tournament(format=format)
    tournaments = core.services.tournaments
    while (cup := await tournaments.get(1)).is_still_in(ANN.user_id):
        pairing = cup.open_pairing_of(ANN.user_id) or cup.open_pairings[0]
        await core.services.organising.award(1, MANAGER, max(cup.user_ids(pairing)))
    last = cup.user_ids(cup.open_pairings[0])[0]
    if may:
        await core.services.organising.award(1, MAKER, last)
    else:
        with pytest.raises(Refused, match="You are playing"):
            await core.services.organising.award(1, MAKER, last)


async def test_a_maker_who_has_won_a_knockout_corrects_no_other_match_in_it(core):
    cup = await core.tournament()
    number = cup.open_pairing_of(BOB.user_id).number
    for winner in (ANN, BOB, ANN):
        await core.services.organising.award(1, MANAGER, winner.user_id)
    with pytest.raises(Refused, match="You have played"):
        await core.services.corrections.preview(1, MAKER, number, cup.seed_of(CAT.user_id))


async def test_a_maker_adds_time_to_every_match_but_their_own(core):
    await core.tournament()
    for player in (ANN, DAN):  # who play each other
        with pytest.raises(Refused, match="your own match"):
            await core.services.organising.extend(1, MAKER, player.user_id, DAY)
    cup, [extended] = await core.services.organising.extend(1, MAKER, None, DAY)
    assert set(cup.user_ids(extended)) == {BOB.user_id, CAT.user_id}


async def test_a_maker_who_plays_can_cancel_only_before_any_match(core):
    await core.tournament()
    assert (await core.services.organising.cancel(1, MAKER)).stage is Stage.CANCELLED
    await core.tournament()
    await core.services.organising.award(2, MANAGER, BOB.user_id)
    with pytest.raises(Refused, match="can't cancel it now"):
        await core.services.organising.cancel(2, MAKER)
    assert (await core.services.organising.cancel(2, MANAGER)).stage is Stage.CANCELLED


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("start", []),
        ("remove", [CAT.user_id]),
        ("award", [CAT.user_id]),
        ("extend", [None, DAY]),
        ("cancel", []),
        ("move", [OTHER_CHANNEL]),
    ],
)
@pytest.mark.parametrize("asker", [ENTRANT, Official(98)])
async def test_no_other_player_or_bystander_may_step_in(core, asker, action, arguments):
    before = await core.tournament()
    with pytest.raises(Refused, match="Only its organiser"):
        await getattr(core.services.organising, action)(1, asker, *arguments)
    assert await core.services.tournaments.get(1) == before


@pytest.mark.parametrize("winner", [0, 1, None])
async def test_a_moderator_cannot_end_their_own_game(core, winner):
    game = await core.under_way(rated=True)
    with pytest.raises(Refused, match="your own game"):
        await core.commit(game.id, ModeratorEnd(ANN.user_id, winner))
    assert (await core.commit(game.id, ModeratorEnd(CAT.user_id, winner))).record.winner == winner


async def test_a_moderator_cannot_end_a_rivals_match_in_their_own_tournament(core):
    cup = await core.tournament()
    match_id = await core.seat(cup.open_pairing_of(BOB.user_id))
    with pytest.raises(Refused, match="You are playing"):
        await core.commit(match_id, ModeratorEnd(ANN.user_id, 0))


async def test_a_manager_may_void_their_own_win_and_not_their_own_loss(core):
    game = await core.under_way(rated=True)
    await core.act(game, ANN, Referee.resign_match)
    with pytest.raises(Refused, match="your own loss"):
        await core.services.servers.void(1, game.id, ANN.user_id)
    await core.services.servers.void(1, game.id, BOB.user_id)
    assert await points(core) == {}


async def test_a_void_touches_no_other_server(core):
    for place in (Place(1, 2, 2), Place(7, 8, 8)):
        await core.act(await core.under_way(place=place, rated=True), ANN, Referee.resign_match)

    async def abroad():
        seats = await core.sql("SELECT * FROM seats WHERE match_id = 2")
        return seats, await core.sql("SELECT * FROM ratings WHERE guild_id = 7")

    before = await abroad()
    with pytest.raises(NoSuchGame):
        await core.services.servers.void(1, 2, CAT.user_id)
    await core.services.servers.void(1, 1, CAT.user_id)
    assert await abroad() == before


async def test_from_the_third_in_a_day_an_abort_costs_the_one_who_aborts_alone(core):
    async def abort(seat):
        await core.commit((await core.duel(rated=True)).id, GiveUp(seat))
        return await points(core)

    assert [await abort(0) for _ in range(3)] == [{}, {}, {"Ann": -10}]
    assert await abort(1) == {"Ann": -10}
    core.time += DAY + 1
    assert await abort(0) == {"Ann": -10}


async def test_an_opponents_forget_does_not_cheapen_a_win_over_someone_else(core):
    await core.act(await core.under_way(rated=True), BOB, Referee.resign_match)
    await core.services.accounts.forget(BOB.user_id)
    await core.act(await core.under_way(ANN, CAT, rated=True), CAT, Referee.resign_match)
    assert await points(core) == {"Ann": 20, "Cat": -10}
    core.time += DAY + 1
    await core.services.due_work.take_due(0)
    assert await core.sql("SELECT * FROM forgotten_seats") == []


@pytest.mark.parametrize("format", list(Format))
async def test_an_official_who_plays_adds_no_latecomer(core, format):
    before = await core.tournament(format=format)
    with pytest.raises(Refused, match="You are playing"):
        await core.services.organising.add(1, MAKER, Player(15, "Friend"))
    assert await core.services.tournaments.get(1) == before


@pytest.mark.parametrize("asker", [MAKER, MANAGER])
async def test_an_official_cannot_remove_the_strongest_and_then_add_themself(core, asker):
    await core.tournament(format=Format.ROUND_ROBIN)
    organising, themself = core.services.organising, Player(asker.user_id, "Me")
    await organising.remove(1, MANAGER, ANN.user_id)
    await organising.remove(1, asker, BOB.user_id)
    with pytest.raises(Refused, match="can't add yourself"):
        await organising.add(1, asker, themself)
    assert (await organising.add(1, Official(98, True), themself)).is_still_in(asker.user_id)
