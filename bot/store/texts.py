"""Sentences kept with their templates, to be worded when shown. The keys are the stored format."""

from typing import Any

from engine.text import Text


def encode(value: object) -> object:
    """For JSON. Only a `Text` becomes an object, so no string is ever read back as a template."""
    if not isinstance(value, Text):
        return value if isinstance(value, int | float) else str(value)
    stored: dict[str, object] = {
        "template": value.template,
        "values": {place: encode(each) for place, each in value.values.items()},
    }
    if value.plural is not None:
        stored["plural"] = value.plural
    if value.context is not None:
        stored["context"] = value.context
    return stored


def decode(stored: Any) -> Any:
    """A plain string, such as a note from an earlier release, comes back as it is."""
    if not isinstance(stored, dict):
        return stored
    values = {place: decode(each) for place, each in stored["values"].items()}
    return Text(stored["template"], values, stored.get("plural"), stored.get("context"))
