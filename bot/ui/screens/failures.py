"""What a user is told when their command or press did not work."""

from bot.language import _, translated
from bot.service.errors import AlreadyPlaying
from bot.service.game.challenges import AlreadyChallenged
from bot.service.tournament.amendments import LaterMatchBegun
from bot.store.database import StorageError
from bot.store.records import MatchRecord
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.tournament.questions import too_late_to_correct
from engine.ai import EngineUnavailable
from engine.errors import MatchFileError, Refused
from engine.text import text

_GAMES_LISTED = 5

RESTARTING = text("The bot is restarting. Your game is safe: try again in a minute.")


def refusal(error: Refused, user_id: int) -> Screen:
    match error:
        case AlreadyPlaying(player=player) if player.user_id == user_id:
            return Screen(
                _(
                    "You already have a game in this channel. Finish it, or resign under **More**. "
                    "`/board` shows it, and another channel can have another game."
                )
            )
        case AlreadyPlaying(player=player):
            return Screen(
                _(
                    "{player} is already playing in this channel. "
                    "Wait for that game to end, or use another channel.",
                    player=wording.plain(player.name),
                )
            )
        case AlreadyChallenged(challenge=theirs):
            link = wording.message_link(theirs.guild_id, theirs.channel_id, theirs.message_id)
            return Screen(
                _(
                    "{player} has already challenged you. "
                    "Press **Accept** on [their challenge](<{link}>).",
                    player=wording.plain(theirs.challenger.name),
                    link=link,
                )
            )
        case LaterMatchBegun(tournament=tournament, pairing=pairing):
            return too_late_to_correct(tournament, pairing)
        case MatchFileError():
            return Screen(_("I can't read that match. {reason}", reason=in_words(error)))
        case _:
            return Screen(in_words(error))


def no_game_here(elsewhere: list[MatchRecord]) -> str:
    lines = [_("You have no game in this channel. `/play` or `/challenge` starts one.")]
    for record in elsewhere[:_GAMES_LISTED]:
        # Translators: {title} is a heading, such as "Game 12".
        line = _("{title} is at {link}", title=wording.title(record), link=wording.link(record))
        lines.append(line)
    if elsewhere:
        lines.append(_("If a game's channel is gone, `/board game:` brings it here."))
    return "\n".join(lines)


def engine_failed(error: Exception) -> Screen:
    comfort = _("Games in progress are safe, and games between people still work.")
    return Screen(f"{in_words(error)} {comfort}")


def storage_failed(error: Exception) -> Screen:
    advice = _(
        "Every move shown so far is safe. "
        "Try again in a moment, and tell the bot's host if it keeps happening."
    )
    return Screen(f"{in_words(error)} {advice}")


def board_not_shown() -> Screen:
    return Screen(
        _("That is saved, but I couldn't show the board. Press a button on it, or use `/board`.")
    )


def discord_failed() -> Screen:
    return Screen(_("Discord didn't take my answer. Nothing is lost: please try again."))


def surprise() -> Screen:
    return Screen(_("Something went wrong on my side. Your games are safe: `/board` shows yours."))


def in_words(error: Exception) -> str:
    """In the reader's language."""
    if isinstance(error, Refused | EngineUnavailable | StorageError):
        return translated(error.text)
    return str(error)
