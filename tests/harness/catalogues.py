"""Finds every translatable string. Run it, as `make translations` does, to bring each language's
.po file up to date with the source and compile it."""

import ast
import io
import sys
import tomllib
from contextlib import redirect_stderr
from functools import cache

import discord
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bot.language import ENGLISH, LANGUAGES
from bot.ui import slash_commands
from bot.ui.commands import FEATURES
from tests.harness.paths import ROOT

FOLDER = ROOT / "assets" / "locales"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# By function, which of its arguments are the templates and the context.
MARKERS = {
    **dict.fromkeys(["_", "text"]),
    **dict.fromkeys(["ngettext", "ntext"], (1, 2)),
    **dict.fromkeys(["pgettext", "ptext"], ((1, "c"), 2)),
}
DESCRIPTION = "Describes a command or an option: 100 characters at most."
_KEYS_IN_TOML = {
    "learn.toml": ("title", "text", "right", "wrong"),
    "lessons.toml": ("title", "text"),
    "themes.toml": ("name",),
}


def command_tree():
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    slash_commands.fill_tree(tree, FEATURES, None)
    return tree


def marked_calls(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in MARKERS:
            yield node


@cache
def _templates_in(path):
    return {getattr(each, "value", None) for call in marked_calls(path) for each in call.args[:2]}


def _marked_in(folder):
    # Babel warns of each f-string that fills a place, as if it were the template.
    with redirect_stderr(io.StringIO()):
        options = {"comment_tags": ["Translators:"], "strip_comment_tags": True}
        return list(extract_from_dir(folder, keywords=MARKERS, **options))


@cache
def extracted():
    found = Catalog(project="Bearoff")
    for package in ("engine", "bot"):
        for file, _line, message, comments, context in _marked_in(ROOT / package):
            if forms(message)[0] not in _templates_in(ROOT / package / file):
                continue  # Babel can take an attribute named `text` for a call
            place = (f"{package}/{file}", None)
            found.add(message, locations=[place], auto_comments=comments, context=context)
    for name, keys in _KEYS_IN_TOML.items():
        for section in tomllib.loads((ROOT / "assets" / name).read_text("utf-8")).values():
            for key in keys:
                if key in section:
                    found.add(section[key].strip(), locations=[(f"assets/{name}", None)])
    for description in slash_commands.descriptions(command_tree()):
        found.add(description, auto_comments=[DESCRIPTION])
    return found


@cache
def read(code):
    path = FOLDER / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Bearoff", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def compiled(catalogue):
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def update(code):
    catalogue = read(code)
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=None, ignore_obsolete=True, include_lineno=False)
    read.cache_clear()
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))
    missing = sum(not all(forms(each.string)) for each in catalogue if each.id)
    print(f"{code}: {len(catalogue)} strings, of which {missing} are not translated")


def forms(strings):
    """A plural has several."""
    return [strings] if isinstance(strings, str) or strings is None else list(strings)


if __name__ == "__main__":
    for each in sys.argv[1:] or TRANSLATED:
        update(each)
