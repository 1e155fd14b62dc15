"""Smile, the binary JSON inside a `.bgf`. newsmile decodes it; this adds the limits it lacks."""

import traceback
from collections.abc import Set
from typing import Any

from newsmile import SmileDecoder

from engine.errors import MatchFileError
from engine.files.transcript import TOO_MUCH, WHOLE_FILE

MAGIC = b":)\n"
_MOST_VALUES = 1_000_000  # bounds the time; an analysed turn has a few hundred
_MOST_HELD = 100_000  # values and letters, which bounds the memory; a turn keeps about 15
_LONGEST_NUMBER = 10  # bytes, for 64 bits
_END_OF_OBJECT, _END_OF_TEXT = 0xFB, 0xFC


def decode(content: bytes | bytearray, wanted_keys: Set[str]) -> Any:
    """Only the fields in `wanted_keys`, at any depth, and no fractions.

    Raises `MatchFileError` past a limit, and `ValueError` for damage.
    """
    try:
        return _LimitedDecoder(wanted_keys).decode(content)
    except (ValueError, IndexError, RecursionError) as error:
        traceback.clear_frames(error.__traceback__)  # or the error keeps all that was decoded
        if isinstance(error, MatchFileError):
            raise
        raise ValueError("not Smile data") from error


class _LimitedDecoder(SmileDecoder):  # type: ignore[misc]
    """Drops unwanted fields as it goes. It overrides private methods of the pinned release."""

    def __init__(self, wanted_keys: Set[str]) -> None:
        super().__init__()
        self._wanted_keys = wanted_keys
        self._seen = 0
        self._held = 0

    def _decode_header(self) -> None:
        super()._decode_header()
        # newsmile reads these two flags the wrong way round, and would refuse shared keys.
        self._properties.update({"shared-keys-names": True, "shared-string-values": True})

    def _decode_value(self) -> Any:
        self._seen += 1
        self._held += 1
        if self._seen > _MOST_VALUES or self._held > _MOST_HELD:
            raise WHOLE_FILE.error(TOO_MUCH)
        return super()._decode_value()

    def _decode_object(self) -> dict[str, Any]:
        fields = {}
        while self._buffer[self._index] != _END_OF_OBJECT:
            held_before = self._held
            key, value = self._decode_key(), self._decode_value()
            if key in self._wanted_keys:
                fields[key] = value
            else:
                self._held = held_before
        self._get_bytes(1)
        return fields

    def _string(self, token_type: str, length: int | None, encoding: str) -> str:
        if length:
            text: str = super()._string(token_type, length, encoding)
        else:  # newsmile would take a long text byte by byte
            size = self._buffer.index(_END_OF_TEXT, self._index) - self._index
            text = self._get_bytes(size + 1)[:-1].decode(encoding, "replace")
        if token_type == "value":
            self._held += len(text)
        return text

    def _get_bytes(self, count: int) -> Any:
        if count > _MOST_HELD:
            raise WHOLE_FILE.error(TOO_MUCH)
        self._index += count
        return self._buffer[self._index - count : self._index]

    def _int(self, unzigzag: bool = True) -> Any:
        # Its last byte has the high bit set. An endless one would take quadratic time.
        if self._buffer[self._index : self._index + _LONGEST_NUMBER].isascii():
            raise ValueError("a number is too long")
        return super()._int(unzigzag)

    def _bigint(self) -> int:
        raise ValueError("a number is too long")

    def _float(self, bytes_count: int) -> None:
        """Only the analysis has fractions, and newsmile fails on some that have 32 bits."""
        self._get_bytes(bytes_count + bytes_count // 4)
