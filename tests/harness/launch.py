"""`bearoff run`, pointed at a fake Discord on the loopback port given."""

import os
import sys

import discord
import yarl

from bot.cli import main
from tests.harness.dice import RepeatingDice


def launch(arguments):
    port, scheme = int(arguments[0]), "https" if "--tls" in arguments else "http"
    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    command = ["doctor", "--online"] if "--doctor" in arguments else ["run"]
    sys.exit(main(command, RepeatingDice() if "--fixed-dice" in arguments else None))


def launch_in_fork(arguments, environment, folder, log):
    """First takes on what `Popen` would have given a new process."""
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with log.open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    launch(arguments)


if __name__ == "__main__":
    launch(sys.argv[1:])
