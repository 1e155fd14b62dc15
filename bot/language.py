"""Putting what a player reads into their language. `assets/locales` has the catalogues.

The language travels with the task. The router sets the asker's, and whatever writes for other
readers says `with speaking(theirs)`. A thread pool does not inherit it.
"""

import gettext
import io
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

import assets
from engine.text import Text

log = logging.getLogger(__name__)

ENGLISH = "en"
# By code, each as its speakers write it.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "el": "Ελληνικά",
    "es": "Español",
    "fr": "Français",
    "tr": "Türkçe",
}

_spoken: ContextVar[str] = ContextVar("language", default=ENGLISH)


def language_of(locale: str) -> str:
    """For one of Discord's locales, such as `es-419`."""
    code, _, _region = locale.partition("-")
    return code if code in LANGUAGES else ENGLISH


def current() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """One that can't be read gives English."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    try:
        return gettext.GNUTranslations(io.BytesIO(assets.read(f"locales/{language}.mo")))
    except Exception as error:  # a damaged file can fail in any of a dozen ways
        log.warning("The catalogue for %r can't be read, so English is used: %r", language, error)
        return gettext.NullTranslations()


def _(template: str, /, **values: object) -> str:
    """A whole sentence or a label, with its `{places}` filled."""
    return _filled(catalogue(current()).gettext(template), template, values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """`{n}` is a place like any other."""
    wording = catalogue(current()).ngettext(singular, plural, n)
    return _filled(wording, singular if n == 1 else plural, {"n": n, **values})


def pgettext(context: str, template: str, /, **values: object) -> str:
    """For a text that has another sense elsewhere."""
    return _filled(catalogue(current()).pgettext(context, template), template, values)


def translated(text: str, /, **more: object) -> str:
    """A `Text`, with any places that it left open filled from `more`. Other strings are kept."""
    if not isinstance(text, Text):
        return text
    values = {**text.values, **more}
    if text.plural is not None:
        return ngettext(text.template, text.plural, values.pop("n"), **values)
    if text.context is not None:
        return pgettext(text.context, text.template, **values)
    return _(text.template, **values)


def _filled(wording: str, english: str, values: Mapping[str, Any]) -> str:
    if not values:
        return wording
    worded = {place: translated(v) if isinstance(v, Text) else v for place, v in values.items()}
    try:
        return wording.format_map(worded)
    except (LookupError, ValueError, AttributeError, TypeError):
        log.warning("A translation into %r has a wrong place: %r", current(), wording)
        return english.format_map(worded)
