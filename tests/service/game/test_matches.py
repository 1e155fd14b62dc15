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
from tests.harness.services import ANN, BOB, CAT, CHANNEL, OTHER_CHANNEL, START, opened_club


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


async def test_no_dice_are_rolled_before_the_announcement(club):
    created = await club.accepted()
    assert not (await club.act(created, ANN, Referee.check_turn)).match.rolls
    assert (await club.commit(created.id, Announced(5))).match.rolls


async def test_what_a_commit_returns_is_what_another_process_loads(club, tmp_path):
    place = replace(CHANNEL, reach=Reach.TOKENS)
    game = await club.duel(ANN, BOB, place, length=3, rated=True)
    club.time += 5
    played = await club.play_turn(game, ANN, "8/5 6/5")
    async with opened_club(tmp_path / "bearoff.db") as other:
        assert await other.get(game.id) == played
        assert played.record.place == place
        ended = await club.act(game, BOB, Referee.resign_match)
        assert await other.get(game.id) == ended


async def test_a_live_match_is_not_folded_again_as_it_is_played_and_looked_at(club, folded_events):
    game = await club.duel()
    await club.play_turn(game, ANN, "8/5 6/5")
    await club.get(game.id)
    assert not folded_events
    await club.act(game, BOB, Referee.resign_match)
    await club.get(game.id)
    assert not folded_events


async def test_a_change_that_fails_late_leaves_nothing_behind(club, monkeypatch):
    game = await club.under_way(rated=True)

    def broken(db, record, match):
        raise KeyError

    monkeypatch.setattr(results, "LISTENERS", [*results.LISTENERS, broken])
    with pytest.raises(KeyError):
        await club.act(game, BOB, Referee.resign_match)
    assert await club.get(game.id) == game
    assert not await club.sql("SELECT * FROM ratings")


async def test_a_turn_keeps_its_start_through_moves_undos_and_offers(club):
    game = await club.duel(length=5)
    for action, arguments, player in (
        (Referee.move_typed, {"text": "8/5"}, ANN),
        (Referee.undo, {}, ANN),
        (Referee.resign_game, {"size": 1}, ANN),
        (Referee.answer_resignation, {"accept": False}, BOB),
        (Referee.move_typed, {"text": "8/5 6/5"}, ANN),
    ):
        club.time += 10
        record = (await club.act(game, player, action, **arguments)).record
        assert (record.clock.since, record.acted_at) == (START, club.time)
    for action, player in ((Referee.done, ANN), (Referee.double, BOB)):
        club.time += 10
        assert (await club.act(game, player, action)).record.clock.since == club.time


async def test_a_match_can_start_from_any_position(club):
    created, position = await club.accepted(), Position.of({6: 2, 5: 1}, {3: 4})
    assert (await club.commit(created.id, StartFrom(position, DARK))).match.phase is Phase.ROLL
    game = (await club.begin(created)).match.game
    assert (game.seat, game.start, game.dice, game.log) == (DARK, position, (3, 1), ())


async def test_a_stale_button_and_a_stale_decision_of_the_engine_do_nothing(club):
    game = await club.duel()
    moved = await club.act(game, ANN, Referee.move_typed, text="8/5")
    for stale in (
        changes.Act(ANN.user_id, Referee.undo, game.match.version),
        changes.EngineDecision(Referee.undo, game.match.version),
        changes.Move(ANN.user_id, [(8, 5)], game.match.version),
        changes.RaceTurn(),
    ):
        assert await club.commit(game.id, stale) == moved


async def test_a_result_rates_both_players_once_and_frees_their_seats(club):
    game = await club.under_way(rated=True)
    ended = await club.act(game, ANN, Referee.resign_match)
    assert [round(player.rating_change, 2) for player in ended.record.players] == [-9.98, 9.98]
    with pytest.raises(Refused, match="already over"):
        await club.commit(game.id, changes.End(Ending.CLAIMED, LIGHT))
    await club.commit(game.id, changes.MarkHinted())
    query = "SELECT name, wins, losses FROM ratings ORDER BY name"
    assert await club.sql(query) == [("Ann", 0, 1), ("Bob", 1, 0)]
    assert await club.services.games.live_of(ANN.user_id) == []


async def test_a_match_cannot_move_to_where_a_player_is_busy(club):
    game = await club.duel()
    await club.duel(BOB, CAT, OTHER_CHANNEL)
    with pytest.raises(AlreadyPlaying) as refused:
        await club.commit(game.id, changes.Relocate(OTHER_CHANNEL))
    assert refused.value.player.name == "Bob"
    assert (await club.get(game.id)).record.place == CHANNEL


async def test_only_a_match_with_no_roll_yet_is_discarded(club):
    played, unplayed = await club.duel(), await club.accepted(ANN, BOB, OTHER_CHANNEL)
    for each in (played, unplayed):
        await club.services.games.discard_if_unplayed(each.id)
    assert await club.get(played.id) == played
    with pytest.raises(NoSuchGame):
        await club.get(unplayed.id)


async def test_forgetting_a_player_gives_their_live_games_to_the_opponent(club):
    game = await club.under_way(rated=True)
    await club.services.accounts.forget(BOB.user_id)
    record = (await club.get(game.id)).record
    assert (record.winner, record.user_ids) == (LIGHT, [ANN.user_id])
    assert await club.sql("SELECT name FROM ratings") == [("Ann",)]


async def test_an_unrated_game_leaves_the_ratings_alone(club):
    await club.act(await club.duel(rated=False), BOB, Referee.resign_match)
    assert not await club.sql("SELECT * FROM ratings")


async def test_play_that_was_rolled_back_is_not_remembered(club):
    game, matches = await club.duel(), club.services.matches

    def move_then_fail(db):
        matches.apply(db, game.id, changes.Move(ANN.user_id, [(8, 5)], version=1))
        raise KeyError

    with pytest.raises(KeyError):
        await club.services.database.write(move_then_fail)
    await club.sql("INSERT INTO events VALUES (?, 1, 'hinted', '[]')", game.id)
    await club.sql("UPDATE matches SET event_count = 2")
    assert not (await club.get(game.id)).match.game.moves
