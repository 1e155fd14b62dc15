"""Large tournaments in servers that refuse the bot, among members whose DMs are closed."""

import discord
from simcord.backend.models import Overwrite

from bot.service.tournament.rights import Official
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import Entrant, Tournament
from engine.tournament.fixtures import Format

PLAYERS = 64


async def start_refused_tournaments(world, servers, each, denied):
    """The bot lacks the permission `denied` in their channel, and can make no thread there."""
    backend = world.env.backend
    lacking = discord.Permissions(**{denied: True}, create_public_threads=True).value
    for _ in range(servers):
        guild = world.env.create_guild()
        channel = guild.create_text_channel("cups")
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, 0, lacking))
        await world.env.settle()
        for _ in range(each):
            users = [backend.make_user(f"P{number}") for number in range(PLAYERS)]
            world.strict.closed_dms.update(user.id for user in users)
            with world.env.time_context():
                await _start(world.services.organising, guild.id, channel.id, users)


async def _start(organising, guild_id, channel_id, users):
    wanted = Tournament(
        guild_id=guild_id,
        channel_id=channel_id,
        name="Big",
        format=Format.KNOCKOUT,
        length=1,
        time_control=TimeControl.LIVE,
        organiser_id=users[0].id,
        entrants=[Entrant(user.id, user.name) for user in users],
    )
    made = await organising.create(wanted)
    await organising.start(made.id, Official(users[0].id))
