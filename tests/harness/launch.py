"""`bearoff run`, pointed at a fake Discord on the loopback port given."""

import sys

import discord
import yarl

from bot.cli import main
from tests.harness.dice import RepeatingDice

if __name__ == "__main__":
    port, scheme = int(sys.argv[1]), "https" if "--tls" in sys.argv else "http"
    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    command = ["doctor", "--online"] if "--doctor" in sys.argv else ["run"]
    sys.exit(main(command, RepeatingDice() if "--fixed-dice" in sys.argv else None))
