"""Short messages around a game: the announcement, reminders and questions."""

from collections.abc import Sequence
from functools import partial

from bot.service import clocks, timing
from bot.service.loaded_match import LoadedMatch
from bot.store.questions import Question
from bot.store.records import MatchRecord, Place, Player, Reach
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.question import answer_button, how_to_answer
from engine.events import Ending
from engine.match import Match, Phase

_SIZES = {1: "Single", 2: "Gammon", 3: "Backgammon"}
_KEEP = Button("Keep playing", buttons.Dismiss())

NOTHING_CHANGED = Screen("Nothing was changed.")
FORGOTTEN = Screen("Your data is deleted. You are welcome back any time.")


def announcement(loaded: LoadedMatch, commitment: str, add_bot_link: str | None) -> Screen:
    """`add_bot_link` is given in a server that the bot user is not in."""
    record = loaded.record
    length = f", to {record.length} points" if record.length > 1 else ""
    lines = [f"🎲 {wording.title(record)}: {wording.versus(record)}{length}"]
    if loaded.match.rolls:
        lines.append(
            "The bot was restored from a backup, so the latest moves may be lost. "
            "The rolls to come have a new seal."
        )
    elif record.length == 1:
        lines.append("First to bear off all 15 checkers wins. It is one win, with no gammons.")
    lines.append(f"-# The dice are sealed, and can be checked under More: `{commitment}`")
    if add_bot_link:
        lines.append(
            "-# I am not a member of this server, so games here are unrated and I can't always "
            f"remind you or clear old boards. An admin can [add me](<{add_bot_link}>)."
        )
    if record.place.reach is Reach.TOKENS:  # the way back to a lost board, with no commands
        return Screen("\n".join(lines), [[Button("More", buttons.More(record.id))]])
    return Screen("\n".join(lines))


def how_to_grant(permissions: Sequence[str]) -> str:
    names = wording.listed([f"**{name}**" for name in permissions])
    return (
        f"I lack {names}. An admin can allow that for my role in "
        "**Edit Channel → Permissions**, or in **Server Settings → Roles**."
    )


def game_is_here(user_id: int) -> Screen:
    return Screen(f"<@{user_id}>, your game is in this thread.", pings=[user_id])


def ping(loaded: LoadedMatch) -> Screen:
    user_id = loaded.record.players[loaded.match.actor].user_id
    text = f"<@{user_id}>, it is your turn: {wording.link(loaded.record)}"
    return Screen(text, [[_bring_down(loaded)]], pings=[user_id])


def warning(loaded: LoadedMatch, now: int) -> Screen:
    record, seat = loaded.record, loaded.match.actor
    user_id = record.players[seat].user_id
    if record.time_control.can_run_out:
        stake = f"you lose on time <t:{clocks.time_up_at(loaded, now)}:R>"
    elif record.loses_on_time:
        stake = f"you lose on time <t:{now + timing.CLAIM_AFTER_WARNING}:R>"
    else:
        stake = f"they may claim the win <t:{now + timing.CLAIM_AFTER_WARNING}:R>"
    return Screen(
        f"<@{user_id}>, {wording.name(record, 1 - seat)} is waiting for your move: "
        f"{wording.link(record)}\nUnless you finish your turn, {stake}.\n-# {_if_lost(record)}",
        [[_bring_down(loaded)]],
        pings=[user_id],
    )


def may_claim(loaded: LoadedMatch) -> Screen:
    record, seat = loaded.record, loaded.match.actor
    user_id = record.players[1 - seat].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, seat)} has taken three days over a turn: "
        f"{wording.link(record)}\nKeep waiting, or take the win with `/claim game:{record.id}`.",
        pings=[user_id],
    )


def _bring_down(loaded: LoadedMatch) -> Button:
    return Button("Bring board down", buttons.BringBoardDown(loaded.id), "primary")


def stranded(record: MatchRecord) -> Screen:
    return Screen(
        f"The channel of your {wording.title(record).lower()} was deleted, but the "
        f"{wording.unit(record)} is safe. {_if_lost(record)} `/resign game:{record.id}` ends it."
    )


def relocated(record: MatchRecord, mover: int) -> Screen:
    user_id = record.players[1 - mover].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, mover)} brought your "
        f"{wording.title(record).lower()} here, because its channel can't be used.",
        pings=[user_id],
    )


def goes_on_in(place: Place) -> Screen:
    return Screen(f"Your game goes on in <#{place.channel_id}>.")


def game_has_moved(record: MatchRecord) -> Screen:
    return Screen(f"That game has moved: {wording.link(record)}")


def claimed(record: MatchRecord) -> Screen:
    return Screen(f"You win {wording.title(record).lower()}.")


def ended_by_moderator(record: MatchRecord, winner: int | None) -> Screen:
    result = "with no winner" if winner is None else f"and {wording.name(record, winner)} wins"
    return Screen(f"{wording.title(record)} is ended, {result}.")


def resigned(match: Match) -> Screen:
    if match.result and match.result.ending is Ending.TIME:
        return Screen("The clock had already run out.")
    return Screen("You offered to resign." if match.game.resignation else "You resigned.")


def shared(
    screen: Screen, by: Player, the_rest: Press | None, question: Question | None = None
) -> Screen:
    """`the_rest` opens the same page for one reader, with all its buttons."""
    lines, row = [screen.text], []
    if question:
        row.append(answer_button(question))
    if question and question.reveal_at:
        lines.append(how_to_answer(question))
    elif the_rest:
        row.append(Button("Open", the_rest))
    lines.append(f"-# Shared by {wording.plain(by.name)}")
    return Screen("\n".join(lines), [row], screen.files)


def _if_lost(record: MatchRecord) -> str:
    where = "another channel of that server" if record.mode.two_accounts else "any channel"
    return f"If the board is lost, use `/board game:{record.id}` in {where}."


def ask_resign(loaded: LoadedMatch, seat: int) -> Screen:
    record, match = loaded.record, loaded.match
    giving_up = partial(buttons.Resign, loaded.id, len(match.games), match.game.cube, seat)
    question = f"Resign as {wording.player(record, seat)}?"
    consequence = _what_resigning_does(loaded, seat)
    if match.length == 1:
        resign = Button("Resign", giving_up(size=0), "danger")
        return Screen(f"{question} {consequence}", [[resign, _KEEP]])
    sizes = [
        Button(f"{_SIZES[size]} ({size * match.game.cube})", giving_up(size=size))
        for size in _sizes_worth_offering(match, seat)
    ]
    whole = Button("Resign the match", giving_up(size=0), "danger")
    choice = (
        "Give up this game for the points shown, or the whole match. "
        "An opponent who could still win more may refuse."
    )
    lines = [f"{question} {choice if sizes else ''}".strip(), f"-# The whole match: {consequence}"]
    return Screen("\n".join(lines), [sizes, [whole, _KEEP]])


def _what_resigning_does(loaded: LoadedMatch, seat: int) -> str:
    record = loaded.record
    wins = f"{wording.name(record, 1 - seat)} wins."
    if record.tournament_id:
        return f"{wins} It counts in the tournament."
    if loaded.resigning_aborts:
        return "Until you have both played a turn, that aborts it: nobody wins, and it is unrated."
    return f"{wins} It is rated, so it counts as a loss." if record.rated else wins


def _sizes_worth_offering(match: Match, seat: int) -> list[int]:
    """Not one that was just refused, nor one that loses the whole match anyway."""
    game = match.game
    if match.phase not in (Phase.ROLL, Phase.MOVE):
        return []
    refused = game.refused.size if game.refused and game.refused.seat == seat else 0
    needed, _ = match.stakes(1 - seat).away
    return [size for size in _SIZES if size > refused and size * game.cube < needed]


def ask_forget(user_id: int, live_games: int) -> Screen:
    will_resign = ""
    if live_games:
        will_resign = f" Your {wording.count(live_games, 'live game')} will be resigned."
    return Screen(
        "**Delete everything Bearoff knows about you?** That is your settings, ratings, uploads, "
        "puzzles, answers, and games against the computer or on one screen. You leave any "
        "tournament. Your opponents keep their games with you, shown as against “Deleted "
        f"player”.{will_resign} This can't be undone.",
        [
            [
                Button("Delete my data", buttons.Forget(user_id), "danger"),
                Button("Keep it", buttons.Dismiss()),
            ]
        ],
    )
