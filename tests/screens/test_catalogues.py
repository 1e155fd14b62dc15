"""Every string is extracted and translated, keeps its places, and fits Discord's limits."""

import ast
import gettext
import io
import re
from collections import Counter
from string import Formatter

import pytest

from bot import language
from bot.service.learning import exercises
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.learning.help import lesson_screen, lessons
from bot.ui.screens.learning.practice import practice_screen
from engine.text import ntext, text
from tests.harness import catalogues
from tests.harness.catalogues import DESCRIPTION, FOLDER, TRANSLATED, forms
from tests.harness.paths import ROOT

MACHINERY = ("language.py",)  # it passes on templates that were marked elsewhere
in_each_language = pytest.mark.parametrize("code", TRANSLATED)


def messages(catalogue):
    return {(each.context, *forms(each.id)): each for each in catalogue if each.id}


def places(template):
    return {field[1:] for field in Formatter().parse(template) if field[1] is not None}


def test_every_template_is_a_literal_and_is_given_its_places():
    faults = []
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]:
        if path.name in MACHINERY:
            continue
        for call in catalogues.marked_calls(path):
            name, given = call.func.id, {each.arg for each in call.keywords}
            literals = call.args[: 1 if name in ("_", "text") else 2]
            if not all(isinstance(each, ast.Constant) for each in literals):
                faults.append(f"{path.name}:{call.lineno} is not a literal")
            elif None not in given and (given or not name.endswith("text") or name == "pgettext"):
                wanted = {place for each in literals for place, *_ in places(each.value)} - {""}
                if wanted - given - ({"n"} if name[0] == "n" else set()):
                    faults.append(f"{path.name}:{call.lineno} lacks a value")
    assert faults == []


def test_no_refusal_screen_or_button_is_given_bare_english():
    bare = []
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("Refused", "Screen", "Button", "Option") and call.args:
                parts = getattr(call.args[0], "values", call.args[:1])  # an f-string has several
                literals = [each.value for each in parts if isinstance(each, ast.Constant)]
                bare += [each for each in literals if re.search("[A-Za-z]{2}", each)]
    assert bare == []


def test_every_marked_template_is_extracted():
    extracted = {
        form for each in catalogues.extracted() for form in (each.context, *forms(each.id))
    }
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]:
        for call in catalogues.marked_calls(path):
            assert getattr(call.args[0], "value", None) in extracted or path.name in MACHINERY


@in_each_language
def test_a_catalogue_is_up_to_date_and_compiled(code):
    catalogue = catalogues.read(code)
    assert messages(catalogue).keys() == messages(catalogues.extracted()).keys(), (
        "make translations"
    )
    shipped, fresh = (
        gettext.GNUTranslations(io.BytesIO(data))._catalog | {"": ""}
        for data in ((FOLDER / f"{code}.mo").read_bytes(), catalogues.compiled(catalogue))
    )
    assert shipped == fresh, "make translations"


def faults_of(message):
    english = forms(message.id)
    wanted = set().union(*map(places, english))
    for number, form in enumerate(forms(message.string)):
        if not form or message.fuzzy:
            yield "is not translated"
            continue
        may_spell_out_one = len(english) > 1 and number == 0
        left_out = {place for place, *_ in wanted - places(form)}
        if places(form) - wanted or left_out - ({"n"} if may_spell_out_one else set()):
            yield "has other places"
        if commands(form) != commands(english[0]):
            yield "names other commands"
        if (
            form.count("**") % 2
            or form.count("`") % 2
            or form.count("](") != english[0].count("](")
        ):
            yield "has broken Markdown"
        if DESCRIPTION in message.auto_comments and len(form) > 100:
            yield "is too long for a description"
        if len(english[0]) <= 40 and len(form) > 80:
            yield "is too long for a label"


def commands(template):
    return Counter(re.findall(r"`(/[a-z]+)", template))


@in_each_language
def test_every_translation_is_there_and_sound(code):
    catalogue = catalogues.read(code)
    assert [(m.id, fault) for m in catalogue if m.id for fault in faults_of(m)] == []


def test_no_command_is_past_8000_characters_with_its_longest_translations():
    def size(part):
        description = part.get("description", "")
        longest = max(len(language.catalogue(code).gettext(description)) for code in TRANSLATED)
        inner = [*part.get("options", []), *part.get("choices", [])]
        own = len(part["name"]) + len(str(part.get("value", "")))
        return own + (longest if description else 0) + sum(map(size, inner))

    tree = catalogues.command_tree()
    assert max(size(each.to_dict(tree)) for each in tree.get_commands()) <= 8000


@in_each_language
def test_the_longest_pages_fit_a_message(code):
    settings = Settings(text_board=True)
    command_ids = {each.name: 2**62 for each in catalogues.command_tree().get_commands()}
    with language.speaking(code):
        screens = [lesson_screen(key, settings, command_ids) for key in lessons()]
        screens += [
            practice_screen(step.exercise, (), buttons.Practise(source), settings)
            for source, step in exercises.learn_steps().items()
        ]
    assert max(len(each.text) for each in screens) < 1950  # with room to say who shared it


def test_a_text_is_english_until_it_is_shown_and_users_text_is_no_template():
    waited = ntext("{n} day", "{n} days", 2)
    assert waited == "2 days"
    with language.speaking("de"):
        assert language.translated(waited) == "2 Tage"
        assert language.translated(text("Theme: {name}", name="{x}")).endswith(": {x}")
        assert language.translated("Done") == "Done"


@pytest.mark.parametrize(
    ("locale", "code"), [("es-419", "es"), ("es-ES", "es"), ("el", "el"), ("pt-BR", "en")]
)
def test_discords_locales(locale, code):
    assert language.language_of(locale) == code
