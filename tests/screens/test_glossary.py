"""The glossary finds its terms by the word forms that each language lists."""

import gettext

import pytest

from bot import language
from bot.ui.screens.learning.reasons import meanings


class Catalogue(gettext.NullTranslations):
    """Has its own forms for two terms."""

    def pgettext(self, context, message):
        forms = {"anchor*": "*anker*, ", "makes your # point, keeps your # point": "πόρτα στο #"}
        return forms.get(message, message)


def terms_in(line):
    return [meaning.split("**")[1] for meaning in meanings([line])]


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("Baut einen Vorwärtsanker.", ["Anchor"]),
        ("Πόρτα στο 5.", ["Making a point"]),
        ("Πόρτα στο τέλος.", []),
        ("Makes an anchor.", []),
    ],
)
def test_terms_are_found_by_the_forms_of_the_language_spoken(monkeypatch, line, terms):
    monkeypatch.setattr(language, "catalogue", lambda code: Catalogue())
    assert terms_in(line) == terms


def test_names_and_moves_are_not_taken_for_terms():
    assert terms_in("Done well, Pippa, Wally and Barbara: `bar/22`.") == []
    assert terms_in("You are on the bar, 8 pips behind.") == ["Pip", "Entering"]
