"""Starting games: challenges, the computer, one screen and rematches."""

import asyncio
from contextlib import nullcontext, suppress
from typing import Literal
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Range

from bot.store.records import Challenge, Mode, Player, Terms
from bot.ui import wire
from bot.ui.commands.threads import private_thread, thread_parent
from bot.ui.outlet import Outlet
from bot.ui.request import Request
from bot.ui.router import Feature
from bot.ui.screens import notices, wording
from engine.ai.evaluator import Evaluator
from engine.errors import Refused

feature = Feature()

# Keyed by challenge or challenger, so that a double tap makes one thread or one message.
_locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()


@feature.command()
async def play(
    request: Request,
    level: Literal["easy", "medium", "hard"] = "medium",
    points: Range[int, 1, 25] = 1,
) -> None:
    """Play backgammon against the computer.

    Args:
        level: How strong it is. Medium unless you say; start with easy if you are new.
        points: Above 1, a match to that score under club rules.
    """
    await _start_solo(request, level, points)


@feature.command()
async def hotseat(request: Request) -> None:
    """Two people play on one screen and one account."""
    await _start_solo(request, None, 1)


async def _start_solo(request: Request, level: str | None, length: int) -> None:
    engine = request.services.opponent
    if level and not engine.evaluator.is_probed:
        await engine.run(Evaluator.probe)
    table = await request.services.games.start_solo(request.place, request.player, level, length)
    await request.repost(table.id)


@feature.command()
async def challenge(
    request: Request,
    opponent: discord.User | None = None,
    private: bool = False,
    points: Range[int, 1, 25] = 1,
    rated: bool | None = None,
) -> None:
    """Challenge someone in this channel to backgammon.

    Args:
        opponent: Who to play. Leave it out and anyone may accept.
        private: Play in a private thread for the two of you. Never rated.
        points: Above 1, a match to that score under club rules.
        rated: Whether it counts for this server's ratings. It does unless you say.
    """
    if request.interaction.guild_id is None:
        raise Refused("Challenges need a server channel. Here, try `/play` or `/hotseat`.")
    if opponent and opponent.id == request.user_id:
        raise Refused("You can't challenge yourself. To play both sides, use `/hotseat`.")
    if opponent and opponent.bot:
        raise Refused("Bots can't accept a challenge. To play the computer, use `/play`.")
    if opponent and not _can_see_channel(request, opponent):
        raise Refused(f"{wording.plain(opponent.display_name)} can't see this channel.")
    if private and rated:
        raise Refused("A private game can't be rated. Leave out `private` or `rated`.")
    if private:
        thread_parent(request)
    rival = Player(opponent.id, opponent.display_name) if opponent else None
    await _issue(request, rival, Terms(points, rated is not False and not private, private))


def _can_see_channel(request: Request, user: discord.User | discord.Member) -> bool:
    if not isinstance(user, discord.Member):
        return False
    channel = request.interaction.client.get_channel(request.channel_id)
    if not isinstance(channel, discord.abc.GuildChannel):
        return True  # a mention adds them to a thread
    return channel.permissions_for(user).view_channel


async def _issue(request: Request, opponent: Player | None, terms: Terms) -> None:
    challenges = request.services.challenges
    async with _locks.setdefault(("issue", request.user_id), asyncio.Lock()):
        issued, replaced = await challenges.issue(request.place, request.player, opponent, terms)
        message_id = await request.reply.send(notices.challenge_screen(issued), private=False)
        await challenges.posted(issued.id, message_id)
    if replaced:
        await request.post.delete(issued.channel_id, replaced)


@feature.button("accept")
async def accept(request: Request, challenge_id: int) -> None:
    challenges = request.services.challenges
    async with _locks.setdefault(("accept", challenge_id), asyncio.Lock()):
        wanted = await challenges.acceptable(challenge_id, request.user_id)
        private, players = wanted.terms.private, (wanted.challenger, request.player)
        venue = private_thread(request, players) if private else nullcontext(request.place)
        async with venue as place:
            table = await challenges.accept(challenge_id, request.player, place)
    accepted = f"was accepted by **{wording.plain(request.player.name)}**"
    with suppress(*wire.DELIVERY_ERRORS):
        await _close(request, wanted, accepted + f" in <#{place.channel_id}>" * private)
    await request.boards.play(table.id, Outlet(request.post, None if private else request.reply))


@feature.button("decline")
@feature.button("cancel")
async def decline(request: Request, challenge_id: int) -> None:
    closed = await request.services.challenges.close(challenge_id, request.user_id)
    cancelled = closed.challenger.user_id == request.user_id
    await _close(request, closed, "was cancelled" if cancelled else "was declined")


async def _close(request: Request, closed: Challenge, what_happened: str) -> None:
    assert request.interaction.message is not None
    screen = notices.challenge_closed(closed, what_happened)
    await request.reply.edit(request.interaction.message.id, screen)


@feature.button("rematch")
async def rematch(request: Request, match_id: int) -> None:
    table = await request.services.games.table(match_id)
    record, seat = table.record, table.seat_for(request.user_id)
    if record.mode is not Mode.FRIEND:
        await _start_solo(request, record.level, record.length)
    elif record.players[1 - seat].user_id is None:
        raise Refused("That player has left Bearoff. `/challenge` finds you another.")
    else:
        await _issue(request, record.players[1 - seat], Terms(record.length, record.rated))
