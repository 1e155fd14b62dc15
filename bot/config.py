"""Settings, from the environment."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from engine.ai.evaluator import ENGINES


class ConfigError(Exception):
    """A setting is wrong; the message says which, and what to do."""


@dataclass(frozen=True, slots=True)
class Config:
    database: Path
    engine: str = "auto"
    token: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls) -> "Config":
        engine = os.environ.get("BEAROFF_ENGINE", "").strip().lower() or "auto"
        if engine not in ("auto", *ENGINES):
            raise ConfigError(f"BEAROFF_ENGINE is {engine!r}; it must be auto, sage or gnubg.")
        database = os.environ.get("BEAROFF_DB") or user_data_path("bearoff") / "bearoff.db"
        token = os.environ.get("DISCORD_TOKEN", "").strip()
        return cls(Path(database).expanduser(), engine, token)
