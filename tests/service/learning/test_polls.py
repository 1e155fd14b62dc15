"""Which shared positions are put to a vote."""

import pytest

from bot.store.records import Place, Reach
from engine.position_ids import read_position
from tests.harness.services import ANN, CHANNEL

DOUBLED = "-A----------------------a-:0:0:1:D:1:3:0:7:10"


@pytest.mark.parametrize(
    ("place", "takes_votes"),
    [(CHANNEL, True), (Place(1, 2, 2, Reach.TOKENS), False), (Place(None, 2, None), False)],
    ids=["server", "server without the bot", "dm"],
)
async def test_votes_are_taken_only_in_a_server_where_the_bot_can_tell_the_answer_later(
    core, place, takes_votes
):
    polls = core.services.polls
    poll = await polls.ask(read_position(DOUBLED), place, ANN.user_id, is_secret=True)
    assert polls.is_open(poll) == takes_votes
    assert (poll.due_at is not None) == takes_votes
