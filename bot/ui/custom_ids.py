"""A `Press` as a custom id, `1:kind:field:field...`, and back. `buttons.py` has the kinds."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, NamedTuple, get_type_hints

from engine.errors import Refused
from engine.notation import Hop
from engine.text import text

_FORMAT = "1"
_LARGEST_NUMBER = 2**63 - 1  # that SQLite holds

Hops = tuple[Hop, ...]


class BrokenButton(Refused):
    """A custom id that this bot never posted."""

    def __init__(self) -> None:
        super().__init__(
            text("I don't know that button. `/board` or `/help` gets you a fresh one.")
        )


KINDS: dict[str, type["Press"]] = {}


@dataclass(frozen=True)
class Press:
    """The meaning of one button. Each subclass names its `kind`, and is a dataclass."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind is None:
            return
        if kind in KINDS:
            raise TypeError(f"{KINDS[kind].__name__} already has the kind {kind!r}.")
        cls.kind = kind
        KINDS[kind] = cls

    @property
    def custom_id(self) -> str:
        return ":".join([_FORMAT, *self.words()])

    def words(self) -> list[str]:
        codecs = _codecs(self.kind)
        return [self.kind, *(codec.write(getattr(self, name)) for name, codec in codecs.items())]


def decode(custom_id: str, chosen: list[str]) -> Press:
    """A menu's id lacks the last field, which is what was `chosen`. Raises `BrokenButton`."""
    id_format, *words = custom_id.split(":")
    if id_format != _FORMAT:
        raise BrokenButton
    try:
        kind, *values = [*words, " ".join(chosen)] if chosen else words
        if kind == Share.kind:
            kind, *values = values
            return Share(_press(kind, values))
        if kind == FromHistory.kind:
            player_id, page, kind, *values = values
            return FromHistory(_read_number(player_id), _read_number(page), _press(kind, values))
        return _press(kind, values)
    except (KeyError, TypeError, ValueError):
        raise BrokenButton from None


def _press(kind: str, values: list[str]) -> Press:
    codecs = _codecs(kind)
    if len(values) > len(codecs):
        raise ValueError(values)
    arguments = [codec.read(value) for codec, value in zip(codecs.values(), values, strict=False)]
    return KINDS[kind](*arguments)


class _Codec(NamedTuple):
    """How one type of field stands in an id."""

    write: Callable[[Any], str]
    read: Callable[[str], object]


def _read_number(written: str) -> int:
    if abs(int(written)) > _LARGEST_NUMBER:
        raise ValueError(written)
    return int(written)


def _write_hops(hops: Hops) -> str:
    return ",".join(f"{source}-{target}" for source, target in hops)


def _read_hops(written: str) -> Hops:
    pairs = (hop.split("-") for hop in written.split(",") if hop)
    return tuple((int(source), int(target)) for source, target in pairs)


_CODECS: dict[object, _Codec] = {
    int: _Codec(str, _read_number),
    bool: _Codec(lambda flag: "1" if flag else "0", lambda written: int(written) != 0),
    str: _Codec(
        lambda written: written.replace(":", ","), lambda written: written.replace(",", ":")
    ),
    Hops: _Codec(_write_hops, _read_hops),
}


@cache
def _codecs(kind: str) -> dict[str, _Codec]:
    types = get_type_hints(KINDS[kind])
    return {field.name: _CODECS[types[field.name]] for field in fields(KINDS[kind])}


@dataclass(frozen=True)
class Share(Press, kind="share"):
    """Posts the screen that another press would show, for the whole channel."""

    press: Press

    def words(self) -> list[str]:
        return [self.kind, *self.press.words()]


@dataclass(frozen=True)
class FromHistory(Press, kind="from"):
    """Another press, on a screen that was reached from this page of a player's history."""

    player_id: int
    page: int
    press: Press

    def words(self) -> list[str]:
        return [self.kind, str(self.player_id), str(self.page), *self.press.words()]
