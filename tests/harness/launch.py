"""`bearoff run`, pointed at a fake Discord on the loopback port given."""

import sys

import discord
import yarl

from bot.cli import main
from tests.harness.dice import RepeatingDice

if __name__ == "__main__":
    port = int(sys.argv[1])
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.exit(main(["run"], RepeatingDice() if "--fixed-dice" in sys.argv else None))
