"""The largest tournaments, with the worst names, at every stage."""

import io

import pytest
from PIL import Image

from bot.service.tournament import rules
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import Entrant, Tournament
from bot.ui.screens.tournament import bracket, pairing
from bot.ui.screens.tournament import standing as screens
from engine.tournament.fixtures import Format, Outcome

pytestmark = pytest.mark.slow


def check(screen):
    assert len(screen.text) < 2000
    for file in screen.files:
        width, height = Image.open(io.BytesIO(file.data)).size
        assert height <= 1.1 * width  # or a phone would shrink it


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("name", ["_" * 32, "🎲*" * 16])
def test_every_screen_fits_a_message(kind, name, random):
    entrants = [Entrant(2**62 + n, name) for n in range(kind.most_players)]
    event = Tournament(
        id=10**6,
        guild_id=2**62,
        channel_id=2**62,
        message_id=2**62,
        name="*" * 60,
        format=kind,
        length=25,
        time_control=TimeControl.LIVE,
        organiser_id=1,
        entrants=entrants,
    )
    check(screens.standing_screen(event))
    rules.start(event, {each.user_id: 1500 for each in entrants}, now=0)
    while playing := event.open_pairings:
        for each in playing:
            each.called, each.deadline, each.channel_id = True, 2 * 10**9, 2**62 + 1
            check(pairing.call_screen(event, each))
            assert len(pairing.thread_name(event, each)) <= 100
        if playing[0].fixture.round % 7 == 0:
            check(screens.standing_screen(event))
        for each in playing:
            if each.fixture.is_open:
                rules.decide(event, each, random.choice(each.fixture.players), Outcome.ABSENT)
    check(screens.standing_screen(event))
    for page in {0, 3, len(bracket.pages(event)) - 1}:
        check(screens.page_screen(event, page, user_id=1))


def test_a_threads_name_keeps_its_mark_however_long_the_word_for_versus(monkeypatch):
    entrants = [Entrant(n, "x" * 32) for n in (1, 2, 3, 4)]
    event = Tournament(
        id=7,
        guild_id=1,
        channel_id=1,
        name="y" * 60,
        format=Format.KNOCKOUT,
        length=1,
        time_control=TimeControl.LIVE,
        organiser_id=1,
        entrants=entrants,
    )
    rules.start(event, {each.user_id: 1500 for each in entrants}, now=0)
    monkeypatch.setattr(pairing, "versus", lambda first, second: f"{first} {'v' * 40} {second}")
    for each, mark in zip(event.open_pairings, ("#7.1", "#7.2"), strict=True):
        name = pairing.thread_name(event, each)
        assert pairing.thread_mark(event, each) == mark
        assert name.endswith(mark)
        assert len(name) <= 100
