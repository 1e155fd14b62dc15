"""Creating, changing and ending matches."""

from dataclasses import replace

import pytest

from bot.service.errors import AlreadyPlaying, NoSuchGame
from bot.service.game import changes, match_repository, results
from bot.service.game.message_changes import Announced
from bot.store.records import Reach
from engine import Position
from engine.errors import Refused
from engine.events import Ending
from engine.match import DARK, LIGHT, Phase
from engine.referee import Referee
from tests.harness.positions import StartFrom
from tests.harness.services import ANN, BOB, CAT, CHANNEL, OTHER_CHANNEL, START, opened_core


@pytest.fixture
def folded_events(monkeypatch):
    """Every event that the repository folds from the database."""
    seen, fold = [], match_repository.fold

    def counted(match, events):
        events = list(events)
        seen.extend(events)
        return fold(match, events)

    monkeypatch.setattr(match_repository, "fold", counted)
    return seen


async def test_no_dice_are_rolled_before_the_announcement(core):
    created = await core.accepted()
    assert not (await core.act(created, ANN, Referee.check_turn)).match.rolls
    assert (await core.commit(created.id, Announced(5))).match.rolls


async def test_what_a_commit_returns_is_what_another_process_loads(core, tmp_path):
    place = replace(CHANNEL, reach=Reach.TOKENS)
    game = await core.duel(ANN, BOB, place, length=3, rated=True)
    core.time += 5
    played = await core.play_turn(game, ANN, "8/5 6/5")
    async with opened_core(tmp_path / "bearoff.db") as other:
        assert await other.get(game.id) == played
        assert played.record.place == place
        ended = await core.act(game, BOB, Referee.resign_match)
        assert await other.get(game.id) == ended


async def test_a_live_match_is_not_folded_again_as_it_is_played_and_looked_at(core, folded_events):
    game = await core.duel()
    await core.play_turn(game, ANN, "8/5 6/5")
    await core.get(game.id)
    assert not folded_events
    await core.act(game, BOB, Referee.resign_match)
    await core.get(game.id)
    assert not folded_events


async def test_a_change_that_fails_late_leaves_nothing_behind(core, monkeypatch):
    game = await core.under_way(rated=True)

    def broken(db, record, match):
        raise KeyError

    monkeypatch.setattr(results, "LISTENERS", [*results.LISTENERS, broken])
    with pytest.raises(KeyError):
        await core.act(game, BOB, Referee.resign_match)
    assert await core.get(game.id) == game
    assert not await core.sql("SELECT * FROM ratings")


async def test_a_turn_keeps_its_start_through_moves_undos_and_offers(core):
    game = await core.duel(length=5)
    for action, arguments, player in (
        (Referee.move_typed, {"text": "8/5"}, ANN),
        (Referee.undo, {}, ANN),
        (Referee.resign_game, {"size": 1}, ANN),
        (Referee.answer_resignation, {"accept": False}, BOB),
        (Referee.move_typed, {"text": "8/5 6/5"}, ANN),
    ):
        core.time += 10
        record = (await core.act(game, player, action, **arguments)).record
        assert (record.clock.since, record.acted_at) == (START, core.time)
    for action, player in ((Referee.done, ANN), (Referee.double, BOB)):
        core.time += 10
        assert (await core.act(game, player, action)).record.clock.since == core.time


async def test_a_match_can_start_from_any_position(core):
    created, position = await core.accepted(), Position.of({6: 2, 5: 1}, {3: 4})
    assert (await core.commit(created.id, StartFrom(position, DARK))).match.phase is Phase.ROLL
    game = (await core.begin(created)).match.game
    assert (game.seat, game.start, game.dice, game.log) == (DARK, position, (3, 1), ())


async def test_a_stale_button_and_a_stale_decision_of_the_engine_do_nothing(core):
    game = await core.duel()
    moved = await core.act(game, ANN, Referee.move_typed, text="8/5")
    for stale in (
        changes.Act(ANN.user_id, Referee.undo, game.match.version),
        changes.EngineDecision(Referee.undo, game.match.version),
        changes.Move(ANN.user_id, [(8, 5)], game.match.version),
        changes.RaceTurn(),
    ):
        assert await core.commit(game.id, stale) == moved


async def test_a_result_rates_both_players_once_and_frees_their_seats(core):
    game = await core.under_way(rated=True)
    ended = await core.act(game, ANN, Referee.resign_match)
    assert [round(player.rating_change, 2) for player in ended.record.players] == [-9.98, 9.98]
    with pytest.raises(Refused, match="already over"):
        await core.commit(game.id, changes.End(Ending.CLAIMED, LIGHT))
    await core.commit(game.id, changes.MarkHinted())
    query = "SELECT name, wins, losses FROM ratings ORDER BY name"
    assert await core.sql(query) == [("Ann", 0, 1), ("Bob", 1, 0)]
    assert await core.services.games.live_of(ANN.user_id) == []


async def test_a_match_cannot_move_to_where_a_player_is_busy(core):
    game = await core.duel()
    await core.duel(BOB, CAT, OTHER_CHANNEL)
    with pytest.raises(AlreadyPlaying) as refused:
        await core.commit(game.id, changes.Relocate(OTHER_CHANNEL))
    assert refused.value.player.name == "Bob"
    assert (await core.get(game.id)).record.place == CHANNEL


async def test_only_a_match_with_no_roll_yet_is_discarded(core):
    played, unplayed = await core.duel(), await core.accepted(ANN, BOB, OTHER_CHANNEL)
    for each in (played, unplayed):
        await core.services.games.discard_if_unplayed(each.id)
    assert await core.get(played.id) == played
    with pytest.raises(NoSuchGame):
        await core.get(unplayed.id)


async def test_forgetting_a_player_gives_their_live_games_to_the_opponent(core):
    game = await core.under_way(rated=True)
    await core.services.accounts.forget(BOB.user_id)
    record = (await core.get(game.id)).record
    assert (record.winner, record.user_ids) == (LIGHT, [ANN.user_id])
    assert await core.sql("SELECT name FROM ratings") == [("Ann",)]


async def test_an_unrated_game_leaves_the_ratings_alone(core):
    await core.act(await core.duel(rated=False), BOB, Referee.resign_match)
    assert not await core.sql("SELECT * FROM ratings")


async def test_play_that_was_rolled_back_is_not_remembered(core):
    game, matches = await core.duel(), core.services.matches

    def move_then_fail(db):
        matches.apply(db, game.id, changes.Move(ANN.user_id, [(8, 5)], version=1))
        raise KeyError

    with pytest.raises(KeyError):
        await core.services.database.write(move_then_fail)
    await core.sql("INSERT INTO events VALUES (?, 1, 'hinted', '[]')", game.id)
    await core.sql("UPDATE matches SET event_count = 2")
    assert not (await core.get(game.id)).match.game.moves
