"""The coach's reasons are true of the board, and are the ones that matter."""

import re

import pytest

from bot.ui.screens.learning.reasons import explain, meanings, sentence
from engine.match import Stakes
from engine.plays import legal_plays
from engine.position import OPENING, Position
from engine.position_ids import read_position
from engine.reasons import Choice, Reason, ReasonKind
from engine.typed import parse_play
from tests.harness.world import answer, private


async def advice(world, position_id, dice):
    """The analysis against the second best play, and against the third."""
    first = answer(await world.ann.slash("position", id=position_id, dice=dice, best=True))
    texts = [first.content]
    if "Show 3" in str(first.components):
        texts.append(private(await world.ann.press("Show 3", first)))
    return "\n".join(texts)


@pytest.mark.parametrize(
    ("position_id", "dice", "said", "not_said"),
    [
        (OPENING.id, "63", "24/18 13/10", r"\d\d of their 36|hit back"),
        ("XGID=-a----EaC---dE-a-c-e----B-:0:0:1:54:0:0:0:1:10", "54", "Why 1", "ahead|you lead"),
        ("4Bwo8EYbcwDwCg", "32", "Makes an anchor", "Runs"),
        ("mOfgBwCMj/AYIA", "42", "Why 1|hardly matters", "your 9 point"),
        ("XGID=aDCbCCB------------bbc-ad-:0:0:1:41:0:0:0:1:10", "41", "Clears your 6", "No simple"),
    ],
)
@pytest.mark.slow
async def test_the_analysis_gives_the_reason_that_matters_and_no_misleading_one(
    world, position_id, dice, said, not_said
):
    text = await advice(world, position_id, dice)
    assert re.search(said, text), text
    assert not re.search(not_said, text), text


def test_points_behind_the_enemy_are_no_wall_and_the_6_point_is_worth_keeping():
    position = read_position("1K7IhQCYAQfgdg").position
    plays = legal_plays(position, (3, 3))
    keeps = next(play for play in plays if play.result.mine[6] > 1)
    for play in plays:
        assert "wall" not in explain(Choice(position, play.result, keeps.result))
    gives_up = next(play for play in plays if play.result.mine[6] < 2)
    assert "Keeps your 6 point" in explain(Choice(position, keeps.result, gives_up.result))


def test_a_broken_point_is_no_builder_and_two_hits_are_two():
    def why(position, dice, *plays):
        return explain(Choice(position, *(parse_play(position, dice, p).result for p in plays)))

    dark = {24: 1, 14: 1, 13: 2, 9: 2, 8: 3, 6: 5, 4: 1}
    position = Position.of({24: 2, 13: 4, 9: 1, 8: 3, 6: 5}, dark)
    assert "builder on 8" not in why(position, (5, 5), "8/3(2) 6/1*(2)", "13/3 8/3 6/1*")
    position = Position.of({23: 1, 13: 14}, {8: 1, 13: 1, 6: 13})
    assert "Hits on both 17 and 12" in why(position, (6, 5), "23/17*/12*", "13/2")


def test_a_reason_has_its_purpose_and_its_words_their_meanings():
    best, other = (parse_play(OPENING, (3, 1), text).result for text in ("8/5 6/5", "24/20"))
    text = explain(Choice(OPENING, best, other))
    assert text == "Makes your 5 point, which blocks their back checkers."
    assert [line.split("**")[1] for line in meanings([text])] == ["Making a point", "Back checkers"]


@pytest.mark.parametrize("kind", ReasonKind)
def test_every_kind_has_a_whole_sentence_and_a_theme(kind):
    for is_kept in (False, True):
        assert re.fullmatch(
            r"[A-Z][^{}]{20,115}\.", sentence(Reason(kind, 1, 5, 4, 9, is_kept, (4,), (9,)))
        )
    assert kind.theme


def test_each_engine_knows_whose_gammons_are_whose(evaluator):
    crushing = Position.of({2: 2}, {24: 2, 13: 13})
    [before] = evaluator.before_roll([crushing], Stakes((7, 7)), 0)
    _, after = evaluator.survey(Position.of({3: 2, 2: 3}, {18: 15}), (2, 1), Stakes((7, 7)))[0]
    for value in (before, after):
        assert value.gammon > 0.9 > 0.01 > value.gammon_against
