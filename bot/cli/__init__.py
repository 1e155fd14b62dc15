"""The `bearoff` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from dotenv import load_dotenv

from bot.cli import hosting
from bot.cli.terminal import printable
from bot.config import Config, ConfigError
from bot.service.game.dice import SealedDice
from bot.store.database import StorageError
from engine.ai import EngineUnavailable
from engine.errors import Refused


def main(arguments: Sequence[str] | None = None, dice: SealedDice | None = None) -> int:
    """Returns the exit status. Only tests pass `dice`."""
    # What a cp1252 or ASCII terminal cannot show is spelt out, as Python does on stderr.
    if isinstance(sys.stdout, io.TextIOWrapper):  # a StringIO has no encoding to set
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        _load_env_file()
        return _run(options, Config.from_environment(), dice)
    except (ConfigError, StorageError, EngineUnavailable, Refused) as error:
        print(f"bearoff: {printable(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def has_no_token() -> bool:
    """For `make run`, which then installs the demo."""
    try:
        _load_env_file()
    except ConfigError:
        return False  # it probably holds one, and `bearoff run` will say how to save it
    return not os.environ.get("DISCORD_TOKEN", "").strip()


class _Parser(argparse.ArgumentParser):
    """Its errors quote the arguments, which may be the names of files."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="bearoff", description="Backgammon for Discord.")
    parser.add_argument("--version", action="version", version=version("bearoff"))
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="run the bot; needs DISCORD_TOKEN")
    demo = commands.add_parser("demo", help="play in a browser, with no Discord account")
    demo.add_argument("--port", type=int, help="the loopback port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    review = commands.add_parser("review", help="review .mat, .txt, .xg, .sgf or .bgf match files")
    review.add_argument("files", type=Path, nargs="+", metavar="file", help="or a folder, or a zip")
    review.add_argument("--player", help="whose matches they are (default: the commonest name)")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, nargs="?", help="default: a dated file beside it")
    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path)
    doctor = commands.add_parser("doctor", help="check the settings, the database and the engine")
    doctor.add_argument(
        "--online", action="store_true", help="also ask Discord about the token and the commands"
    )
    commands.add_parser("health", help="exit with 0 if the bot is running and connected")
    return parser


def _load_env_file() -> None:
    try:
        load_dotenv(".env", encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ConfigError(f"Cannot read .env ({error}). Save it as UTF-8 text.") from error


def _run(options: argparse.Namespace, config: Config, dice: SealedDice | None) -> int:
    # Imported late, so that the health check does not load Discord and Pillow.
    match options.command:
        case "run":
            from bot.cli.run import run

            return run(config, dice)
        case "demo":
            from bot.cli.demo import demo

            return demo(config, options.port, open_browser=not options.no_browser)
        case "review":
            from bot.cli.review import review

            return review(config, options.files, options.player)
        case "backup":
            return hosting.backup(config, options.file)
        case "restore":
            from bot.cli.restore import restore

            return restore(config, options.file)
        case "doctor":
            from bot.cli.doctor import doctor

            return doctor(config, online=options.online)
        case _:
            return hosting.health(config)
