"""A live game as a whole: finding it, moving it, and ending it early."""

from collections.abc import Awaitable
from contextlib import suppress

import discord
from discord import app_commands

from bot.service.ledger import NoSuchGame
from bot.service.table import Table
from bot.store.records import Mode, Record
from bot.ui import wire
from bot.ui.commands.choosing import number_in, own_live_game, suggest_live
from bot.ui.commands.threads import private_thread
from bot.ui.outlet import Outlet, Undelivered
from bot.ui.request import Request
from bot.ui.router import BrokenButton, Feature
from bot.ui.screens import notices, wording
from bot.ui.screens.base import Screen
from engine.errors import Refused
from engine.referee import Referee

feature = Feature()


@feature.command(game=suggest_live)
async def board(request: Request, game: str | None = None) -> None:
    """Post your board again at the bottom of the channel.

    Args:
        game: One of your games from another channel, to carry on with here.
    """
    table = await own_live_game(request, game)
    record = table.record
    if record.channel_id == request.channel_id:
        await request.repost(table.id)
        return
    games, friends = request.services.games, record.mode is Mode.FRIEND
    if friends:
        await _check_may_move(request, table)
    if friends and record.audience_id is None:  # a private game stays private
        async with private_thread(request, record.players) as place:
            await games.relocate(table.id, place)
        await request.boards.play(table.id, Outlet(request.post))
        await request.show(Screen(f"Your game goes on in <#{place.channel_id}>."))
    else:
        place = request.place
        await request.repost(table.id, games.relocate(table.id, place))
    if friends:
        notice = notices.relocated(record, table.seat_for(request.user_id))
        await request.post.send(place.channel_id, notice)
    if record.board_id:
        await request.post.delete(record.channel_id, record.board_id)


async def _check_may_move(request: Request, table: Table) -> None:
    """Otherwise a player could hide the game from the other, and claim it."""
    record, guild, here = table.record, request.interaction.guild, request.interaction.channel
    if guild is None or guild.id != record.guild_id:
        raise Refused("A game between two people stays in its server. `/resign` works anywhere.")
    if not isinstance(here, discord.abc.GuildChannel):
        raise Refused("Bring the game to an ordinary channel, not a thread.")
    if await _channel_works(guild, record):
        raise Refused(f"That game's channel still works, so it stays: {wording.link(record)}")
    if not await _can_play(here, record.players[1 - table.seat_for(request.user_id)].user_id):
        raise Refused(
            "Your opponent can't see this channel. Try another; or, if they have left, "
            f"use `/claim game:{record.id}` after three silent days."
        )


async def _channel_works(guild: discord.Guild, record: Record) -> bool:
    try:  # the cache also has channels that the bot can't view, where presses still work
        old = guild.get_channel(record.channel_id) or await guild.fetch_channel(record.channel_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    if isinstance(old, discord.Thread) and old.locked:
        return False
    return all([await _can_play(old, player.user_id) for player in record.players])


async def _can_play(channel: discord.abc.GuildChannel | discord.Thread, user: int | None) -> bool:
    try:
        member = await channel.guild.fetch_member(user or 0)
    except discord.NotFound:
        return False
    return channel.permissions_for(member).view_channel


@feature.command(game=suggest_live)
async def resign(request: Request, game: str | None = None) -> None:
    """Give up. You are asked first.

    Args:
        game: One of your games in another channel.
    """
    table = await own_live_game(request, game)
    await request.show(notices.ask_resign(table, table.seat_for(request.user_id)))


@feature.button("resign")
async def press_resign(
    request: Request, match_id: int, games: int, cube: int, side: int, size: int
) -> None:
    if not 0 <= size <= 3:
        raise BrokenButton

    def give_up(referee: Referee, seat: int) -> None:
        if (len(referee.match.games), referee.match.game.cube, seat) != (games, cube, side):
            raise Refused("Play has moved on since you asked. Use `/resign` again if you mean it.")
        if size:
            referee.resign_game(seat, size)
        else:
            referee.resign_match(seat)

    async def confirmed() -> Table:
        table = await request.services.games.act(match_id, request.user_id, give_up)
        offered = table.match.game.resignation
        with suppress(*wire.DELIVERY_ERRORS):
            await request.show(Screen("You offered to resign." if offered else "You resigned."))
        return table

    await _change_from_anywhere(request, await own_live_game(request, str(match_id)), confirmed())


@feature.button("dismiss")
async def press_dismiss(request: Request) -> None:
    await request.show(Screen("Nothing was changed."))


@feature.command(game=suggest_live)
async def claim(request: Request, game: str | None = None) -> None:
    """Take the win when your opponent has been silent for three days.

    Args:
        game: One of your games in another channel.
    """
    table = await own_live_game(request, game)
    change = request.services.games.claim(table.id, request.user_id)
    if await _change_from_anywhere(request, table, change):
        await request.show(Screen(f"You win {wording.title(table.record).lower()}."))


@feature.button("claim")
async def press_claim(request: Request, match_id: int) -> None:
    await request.redraw(match_id, request.services.games.claim(match_id, request.user_id))


@feature.command()
@app_commands.default_permissions(manage_messages=True)
async def end(
    request: Request, player: discord.User | None = None, game: str | None = None
) -> None:
    """For moderators: end a game in this server, with no winner.

    Args:
        player: End this player's game in this channel.
        game: Or give the number of any game in this server.
    """
    guild_id, games = request.interaction.guild_id, request.services.games
    if guild_id is None or not request.interaction.permissions.manage_messages:
        raise Refused("Only a server's moderators (Manage Messages) can end a game. Try `/resign`.")
    match_id = number_in(game) if game else None
    if match_id is None and player:
        match_id = await games.live_id(player.id, request.channel_id)
    if match_id is None:
        raise Refused("Name a `player` who has a game in this channel, or give a `game` number.")
    table = await games.table(match_id)
    if table.record.guild_id != guild_id:
        raise NoSuchGame
    if not _moderates(request, table.record):
        raise Refused("You are not a moderator in that game's channel.")
    if await _change_from_anywhere(request, table, games.end_by_moderator(match_id)):
        await request.show(Screen(f"{wording.title(table.record)} is ended, with no winner."))


def _moderates(request: Request, record: Record) -> bool:
    """Manage Messages can be granted for one channel alone."""
    member, guild = request.interaction.user, request.interaction.guild
    if record.channel_id == request.channel_id:
        return True
    assert isinstance(member, discord.Member)
    channel = guild and guild.get_channel(record.audience_id or 0)
    return (
        channel.permissions_for(member) if channel else member.guild_permissions
    ).manage_messages


async def _change_from_anywhere(request: Request, table: Table, change: Awaitable[Table]) -> bool:
    """Show the change in the game's own channel. True if that is not where the user is."""
    if table.record.channel_id == request.channel_id:
        await request.repost(table.id, change)
        return False
    with suppress(Undelivered):
        await request.boards.play(table.id, Outlet(request.post), change)
    return True
