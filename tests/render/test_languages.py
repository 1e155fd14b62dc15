"""Pictures in a language whose every text is much longer than the English."""

import gettext

import pytest

from bot import language
from bot.render.board import draw
from bot.render.scene import Look, Scene
from bot.render.sprites import Legend, Text
from bot.render.surface import surface
from bot.render.theme import themes
from bot.render.words import alt_text
from bot.ui.screens import wording
from engine.position import OPENING

LONG = "long"


class Longer(gettext.NullTranslations):
    def gettext(self, message):
        return f"ΩΩ{message}ΩΩ"

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def long_language(monkeypatch):
    real = language.catalogue
    monkeypatch.setattr(
        language, "catalogue", lambda code: Longer() if code == LONG else real(code)
    )


def test_a_board_is_in_the_language_of_its_look_whatever_is_spoken():
    scene = Scene(0, OPENING, score=(2, 1), length=5, winner=0)
    english, long = draw(scene, Look()), draw(scene, Look(language=LONG))
    assert long != english
    with language.speaking(LONG):
        assert draw(scene, Look()) == english


def test_languages_share_a_surface():
    assert surface(Look(language=LONG)) is surface(Look())


@pytest.mark.parametrize(
    "sprite", [Text("Augenzahlen", 76, 32), Legend("Παίχτηκε τώρα", "Καλύτερη κίνηση")], ids=str
)
def test_long_words_shrink_and_are_not_cut_off(sprite):
    image = sprite.paint(themes()["classic"])
    left, _, right, _ = image.getchannel("A").point(lambda alpha: alpha > 200).getbbox()
    assert 0 < left < right < image.width
    assert right - left > 0.8 * image.width


def test_alt_text_keeps_its_languages_apart():
    scene = Scene(0, OPENING)
    with language.speaking(LONG):
        assert "ΩΩ2 on 24ΩΩ" in alt_text(scene)
    assert "Ω" not in alt_text(scene)


def test_only_the_names_that_the_bot_gave_are_translated():
    with language.speaking(LONG):
        for name in ("Computer (Hard)", "Computer (Even)", "Guest", "Deleted player"):
            assert wording.stored_name(name, None) == f"ΩΩ{name}ΩΩ"
            assert wording.stored_name(name, 7) == name
        assert wording.stored_name("Ann", None) == "Ann"
