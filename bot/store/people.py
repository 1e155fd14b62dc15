"""Players' settings."""

import json

from bot.store.database import Connection, scalar
from bot.store.records import Settings

_DEFAULTS = Settings()


def encode_settings(chosen: Settings) -> str:
    """The keys are the stored format."""
    return json.dumps(
        {
            "theme": chosen.theme,
            "home_left": chosen.home_left,
            "text_board": chosen.text_board,
            "roll_by_hand": chosen.roll_by_hand,
            "forced_by_hand": chosen.forced_by_hand,
            "skip_done": chosen.skip_done,
            "pings": chosen.pings,
            "tutor": chosen.tutor,
            "pings_by_dm": chosen.pings_by_dm,
            "movers_numbers": chosen.movers_numbers,
            "chosen_language": chosen.chosen_language,
            "discord_language": chosen.discord_language,
        }
    )


def decode_settings(choices: str | None) -> Settings:
    """A missing key has its default, and an unknown one is ignored."""
    if choices is None:
        return _DEFAULTS
    stored = json.loads(choices)
    return Settings(
        theme=stored.get("theme", _DEFAULTS.theme),
        home_left=stored.get("home_left", _DEFAULTS.home_left),
        text_board=stored.get("text_board", _DEFAULTS.text_board),
        roll_by_hand=stored.get("roll_by_hand", _DEFAULTS.roll_by_hand),
        forced_by_hand=stored.get("forced_by_hand", _DEFAULTS.forced_by_hand),
        skip_done=stored.get("skip_done", _DEFAULTS.skip_done),
        pings=stored.get("pings", _DEFAULTS.pings),
        tutor=stored.get("tutor", _DEFAULTS.tutor),
        pings_by_dm=stored.get("pings_by_dm", _DEFAULTS.pings_by_dm),
        movers_numbers=stored.get("movers_numbers", _DEFAULTS.movers_numbers),
        chosen_language=stored.get("chosen_language"),
        discord_language=stored.get("discord_language", _DEFAULTS.discord_language),
    )


def settings(db: Connection, user_id: int) -> Settings:
    query = "SELECT choices FROM settings WHERE user_id = ?"
    return decode_settings(scalar(db, query, (user_id,)))


def save_settings(db: Connection, user_id: int, chosen: Settings) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (user_id, encode_settings(chosen)))


def is_known(db: Connection, user_id: int) -> bool:
    """They have settings or a game. English is not stored, so settings alone can't tell."""
    query = """SELECT EXISTS (SELECT 1 FROM settings WHERE user_id = :user)
        OR EXISTS (SELECT 1 FROM seats WHERE user_id = :user)"""
    return bool(db.execute(query, {"user": user_id}).fetchone()[0])
