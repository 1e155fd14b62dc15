"""The match files in a zip, unpacked one at a time and never to disk."""

import io
import re
import shutil
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.errors import MatchFileError
from engine.files.compressed import MEGABYTE
from engine.files.other_formats import EXPORT_ADVICE, refuse_by_first_bytes
from engine.files.transcript import LARGEST_FILE, TOO_LARGE, WHOLE_FILE
from engine.text import ntext, sentences, text

MOST_MATCHES = 50
MOST_FILES = 200  # with those that are plainly not matches
LARGEST_ZIP = 10 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
ZIP_TOO_LARGE = text(
    "The zip is over {megabytes} MB. Split it into smaller zips.", megabytes=LARGEST_ZIP // MEGABYTE
)

_LARGEST_INDEX = 256 * 1024  # bytes, for a few thousand names
_BYTES_AT_ONCE = 64 * 1024
_SIGNATURE_BYTES = 16
_LONGEST_NAME = 100
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_FLAGS_AT = {b"PK\x01\x02": 8, b"PK\x03\x04": 6}  # in the index, and before each file
_SYSTEM_NAMES = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_OFFICE_NAMES = {"[Content_Types].xml", "mimetype"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_TOO_MANY_FILES = ntext(
    "The zip holds over {n} file. Send up to {most} matches.",
    "The zip holds over {n} files. Send up to {most} matches.",
    MOST_FILES,
    most=MOST_MATCHES,
)
_DAMAGED_FILE = text("This file is damaged inside the zip. Zip it again.")


class Member(NamedTuple):
    """One file of a zip. `content` is for `read_match`, or is why the file can't be unpacked."""

    name: str  # with its folders; printable, but a stranger's text
    content: bytes | MatchFileError


def is_zip(data: bytes) -> bool:
    """By its first bytes alone, so that a match file with compressed insides is never one."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_system_file(path: str) -> bool:
    """macOS or Windows added it. Folders in `path` are divided by `/` or `\\`."""
    parts = re.split(r"[/\\]", path.lower())
    return parts[-1].startswith("._") or not _SYSTEM_NAMES.isdisjoint(parts)


class Batch:
    """A zip's files, in the order of their names. Each is unpacked only when it is asked for.

    Raises `MatchFileError` at once if the zip as a whole is unreadable or past a limit.
    """

    def __init__(self, data: bytes) -> None:
        if len(data) > LARGEST_ZIP:
            raise WHOLE_FILE.error(ZIP_TOO_LARGE)
        self._zip = _opened(data)
        if _OFFICE_NAMES.intersection(self._zip.namelist()):
            raise WHOLE_FILE.error(sentences(text("This is an office document."), EXPORT_ADVICE))
        self._files = sorted(filter(_is_listed, self._zip.infolist()), key=_name)
        if not self._files:
            raise WHOLE_FILE.error(text("The zip holds no files."))
        if len(self._files) > MOST_FILES:
            raise WHOLE_FILE.error(_TOO_MANY_FILES)
        matches = [info for info in self._files if self._may_be_a_match(info)]
        if len(matches) > MOST_MATCHES:
            raise WHOLE_FILE.error(
                ntext(
                    "The zip holds {n} file to read. Send up to {most} at a time.",
                    "The zip holds {n} files to read. Send up to {most} at a time.",
                    len(matches),
                    most=MOST_MATCHES,
                )
            )
        # A size that is declared too small gains nothing: unpacking stops there, as damaged.
        if sum(info.file_size for info in matches) > MOST_UNPACKED:
            raise WHOLE_FILE.error(
                text(
                    "The zip unpacks to over {megabytes} MB. Split it into smaller zips.",
                    megabytes=MOST_UNPACKED // MEGABYTE,
                )
            )

    def __len__(self) -> int:
        return len(self._files)

    def __iter__(self) -> Iterator[Member]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> Member:
        info = self._files[index]
        try:
            self._check(info)
            return Member(_name(info), self._unpacked(info))
        except MatchFileError as reason:
            # A new error, since the one that was raised keeps all that was unpacked.
            return Member(_name(info), WHOLE_FILE.error(reason.cause))

    def _may_be_a_match(self, info: zipfile.ZipInfo) -> bool:
        try:
            self._check(info)
        except MatchFileError:
            return False
        return True

    def _check(self, info: zipfile.ZipInfo) -> None:
        """Raises `MatchFileError` for what can be told without unpacking the file."""
        if info.flag_bits & _ENCRYPTED_FLAG:
            raise WHOLE_FILE.error(text("This file has a password. Zip it again without one."))
        # zipfile unpacks the other methods with no limit on their memory.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise WHOLE_FILE.error(
                text(
                    "This file is compressed in a way that I don't read. Zip it again with Deflate."
                )
            )
        try:
            with self._zip.open(info) as file:
                first_bytes = file.read(_SIGNATURE_BYTES)
        except _DAMAGE as error:
            raise WHOLE_FILE.error(_DAMAGED_FILE) from error
        if is_zip(first_bytes):
            raise WHOLE_FILE.error(text("This is a zip inside the zip. Send it by itself."))
        refuse_by_first_bytes(first_bytes)
        if info.file_size > LARGEST_FILE:
            raise WHOLE_FILE.error(TOO_LARGE)

    def _unpacked(self, info: zipfile.ZipInfo) -> bytes:
        content = io.BytesIO()
        try:
            with self._zip.open(info) as file:
                shutil.copyfileobj(file, content, _BYTES_AT_ONCE)
        except _DAMAGE as error:
            raise WHOLE_FILE.error(_DAMAGED_FILE) from error
        return content.getvalue()


class _SmallReads(io.BytesIO):
    """zipfile takes a zip's index in one read, so this refuses a huge one before it is decoded."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LARGEST_INDEX:
            raise WHOLE_FILE.error(_TOO_MANY_FILES)
        return super().read(size)


def _opened(data: bytes) -> zipfile.ZipFile:
    try:
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(_SmallReads(data))
        return zipfile.ZipFile(_SmallReads(_without_utf8_flags(data)))
    except MatchFileError:
        raise
    except _DAMAGE as error:
        raise WHOLE_FILE.error(
            text("The zip is cut off or damaged. Zip the files again.")
        ) from error


def _without_utf8_flags(data: bytes) -> bytes:
    """zipfile refuses a whole zip for one name that is wrongly marked as UTF-8."""
    mended = io.BytesIO(data)
    with mended.getbuffer() as view:
        for header in re.finditer(rb"(PK\x01\x02|PK\x03\x04).{6}", data, re.DOTALL):
            view[header.start() + _FLAGS_AT[header[1]] + 1] &= ~(_UTF8_FLAG >> 8)
    return mended.getvalue()


def _is_listed(info: zipfile.ZipInfo) -> bool:
    is_folder = info.filename.endswith(("/", "\\"))
    return not is_folder and not is_system_file(info.filename)


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    # The end of a path tells files apart.
    name = unicodedata.normalize("NFC", name[-_LONGEST_NAME:]).replace("\\", "/")
    return "".join(letter if letter.isprintable() else " " for letter in name).strip() or "Unnamed"
