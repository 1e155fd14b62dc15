"""Sentences that are written in one place and put into a language in another.

`engine` and the services know no reader, so their refusals and notes are `Text`. So are tables of
words that are built at import. `bot.language.translated` words one when it is shown.
"""

from collections.abc import Mapping
from typing import Any, Self


class Text(str):
    """A string in English, which remembers the template and the values that it was made from."""

    template: str
    values: Mapping[str, Any]  # by place; any of them may be a `Text` too
    plural: str | None  # the template for when the value `n` is not 1
    context: str | None  # tells two senses of one English text apart

    def __new__(
        cls,
        template: str,
        values: Mapping[str, Any],
        plural: str | None = None,
        context: str | None = None,
    ) -> Self:
        english = template if plural is None or values["n"] == 1 else plural
        text = super().__new__(cls, english.format_map(values) if values else english)
        text.template, text.values, text.plural, text.context = template, values, plural, context
        return text

    def __getnewargs__(self) -> Any:
        return self.template, self.values, self.plural, self.context


def text(template: str, /, **values: object) -> Text:
    """With no `values`, the template's places are left for `translated` to fill."""
    return Text(template, values)


def ntext(singular: str, plural: str, n: int, /, **values: object) -> Text:
    """`{n}` is a place like any other."""
    return Text(singular, {"n": n, **values}, plural=plural)


def ptext(context: str, template: str, /, **values: object) -> Text:
    return Text(template, values, context=context)


def sentences(first: str, second: str) -> Text:
    """One after the other, each translated by itself. Adding strings would lose their templates."""
    return Text("{first} {second}", {"first": first, "second": second})


def message_of(error: BaseException) -> str:
    """As `str(error)`, but a `Text` keeps its template."""
    if len(error.args) == 1 and isinstance(error.args[0], Text):
        return error.args[0]
    return str(error)
