"""What a user is told when their command or press did not work."""

from bot.service.errors import AlreadyPlaying
from bot.service.game.challenges import AlreadyChallenged
from bot.service.tournament.amendments import LaterMatchBegun
from bot.store.records import MatchRecord
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.tournament.questions import too_late_to_correct
from engine.errors import MatchFileError, Refused

_GAMES_LISTED = 5

RESTARTING = "The bot is restarting. Your game is safe: try again in a minute."
BOARD_NOT_SHOWN = Screen(
    "That is saved, but I couldn't show the board. Press a button on it, or use `/board`."
)
DISCORD_FAILED = Screen("Discord didn't take my answer. Nothing is lost: please try again.")
SURPRISE = Screen("Something went wrong on my side. Your games are safe: `/board` shows yours.")


def refusal(error: Refused, user_id: int) -> Screen:
    match error:
        case AlreadyPlaying(player=player) if player.user_id == user_id:
            return Screen(
                "You already have a game in this channel. Finish it, or resign under **More**. "
                "`/board` shows it, and another channel can have another game."
            )
        case AlreadyPlaying(player=player):
            return Screen(
                f"{wording.plain(player.name)} is already playing in this channel. "
                "Wait for that game to end, or use another channel."
            )
        case AlreadyChallenged(challenge=theirs):
            link = wording.message_link(theirs.guild_id, theirs.channel_id, theirs.message_id)
            return Screen(
                f"{wording.plain(theirs.challenger.name)} has already challenged you. "
                f"Press **Accept** on [their challenge](<{link}>)."
            )
        case LaterMatchBegun(tournament=tournament, pairing=pairing):
            return too_late_to_correct(tournament, pairing)
        case MatchFileError():
            return Screen(f"I can't read that match. {error}")
        case _:
            return Screen(str(error))


def no_game_here(elsewhere: list[MatchRecord]) -> str:
    lines = ["You have no game in this channel. `/play` or `/challenge` starts one."]
    for record in elsewhere[:_GAMES_LISTED]:
        lines.append(f"{wording.title(record)} is at {wording.link(record)}")
    if elsewhere:
        lines.append("If a game's channel is gone, `/board game:` brings it here.")
    return "\n".join(lines)


def engine_failed(error: Exception) -> Screen:
    return Screen(f"{error} Games in progress are safe, and games between people still work.")


def storage_failed(error: Exception) -> Screen:
    return Screen(
        f"I couldn't do that because {error}. Every move shown so far is safe. "
        "Try again in a moment, and tell the bot's host if it keeps happening."
    )


def in_words(error: Exception) -> str:
    """In the reader's language."""
    return str(error)
