"""`bearoff run`, pointed at a fake Discord on the loopback port given."""

import sys

import discord
import yarl

from bot.cli import main
from engine import dice

if __name__ == "__main__":
    port = int(sys.argv[1])
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if "--fixed-dice" in sys.argv:  # so that no early turn is forced by chance
        dice.roll = lambda _seed, _message, number: ((3, 1), (4, 2), (5, 4))[(number - 1) % 3]
    sys.exit(main(["run"]))
