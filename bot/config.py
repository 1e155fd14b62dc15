"""Settings, from the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from engine.ai.evaluator import ENGINES

_MOST_WORKERS = 64
_MOST_WORKERS_BY_DEFAULT = 8  # a container may see far more cores than it is allowed to use


class ConfigError(Exception):
    """A setting is wrong; the message says which, and what to do."""


@dataclass(frozen=True, slots=True)
class Config:
    """What the host has chosen. docs/manual/hosting.md describes each setting."""

    database: Path
    engine: str = "auto"
    token: str = field(default="", repr=False)
    workers: int = 1

    @classmethod
    def from_environment(cls) -> "Config":
        engine = os.environ.get("BEAROFF_ENGINE", "").strip().lower() or "auto"
        if engine not in ("auto", *ENGINES):
            raise ConfigError(f"BEAROFF_ENGINE is {engine!r}; it must be auto, sage or gnubg.")
        database = os.environ.get("BEAROFF_DB") or user_data_path("bearoff") / "bearoff.db"
        token = os.environ.get("DISCORD_TOKEN", "").strip()
        return cls(Path(database).expanduser(), engine, token, _workers())


def _workers() -> int:
    chosen = os.environ.get("BEAROFF_WORKERS", "").strip()
    if not chosen:
        return min(_cores(), _MOST_WORKERS_BY_DEFAULT)
    if not chosen.isdecimal() or not 1 <= int(chosen) <= _MOST_WORKERS:
        raise ConfigError(
            f"BEAROFF_WORKERS is {chosen!r}; it must be a number from 1 to {_MOST_WORKERS}."
        )
    return int(chosen)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
