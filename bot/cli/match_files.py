"""The match files that a command line names: each by itself, in a folder, or in a zip."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.config import ConfigError
from engine.errors import MatchFileError
from engine.files.batch import LARGEST_ZIP, Batch, Member, is_system_file, is_zip
from engine.files.transcript import WHOLE_FILE


def is_one_file(paths: Sequence[Path]) -> bool:
    """And not a zip."""
    if len(paths) > 1 or paths[0].is_dir():
        return False
    return not paths[0].is_file() or not is_zip(read(paths[0], most=4))


def read(path: Path, most: int = LARGEST_ZIP + 1) -> bytes:
    """Enough of a file for its reader to refuse it as too large."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error


def members(paths: Sequence[Path]) -> Iterator[Member]:
    """One at a time, and in the order of their names within a folder."""
    for path in paths:
        if not path.is_dir():
            yield from _in_file(path)
            continue
        for inner in sorted(path.rglob("*")):
            if inner.is_file() and not is_system_file(str(inner.relative_to(path))):
                yield from _in_file(inner)


def _in_file(path: Path) -> Iterator[Member]:
    try:
        data = read(path)
        if not is_zip(data):
            yield Member(str(path), data)
            return
        for name, content in Batch(data):
            yield Member(f"{path}/{name}", content)
    except ConfigError as error:
        yield Member(str(path), WHOLE_FILE.error(str(error)))
    except MatchFileError as error:
        yield Member(str(path), error)
