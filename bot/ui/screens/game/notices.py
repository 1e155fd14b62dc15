"""Short messages around a game: the announcement, reminders and receipts."""

from collections.abc import Sequence
from dataclasses import replace

from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.store.polls import Poll
from bot.store.records import MatchRecord, Place, Player, Silence
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import rules, wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.learning.poll import answer_button, how_to_answer
from engine.match import Match

NOTHING_CHANGED = Screen("Nothing was changed.")
FORGOTTEN = Screen("Your data is deleted. You are welcome back any time.")


def announcement(loaded: LoadedMatch, commitment: str, add_bot_link: str | None) -> Screen:
    """`add_bot_link` is given in a server that the bot user is not in."""
    record, match = loaded.record, loaded.match
    length = "" if match.is_single_game else f", to {match.length} points"
    lines = [f"🎲 {wording.title(record)}: {wording.versus(record)}{length}"]
    if match.rolls:
        lines.append(
            "The bot was restored from a backup, so the latest moves may be lost. "
            "The rolls to come have a new seal."
        )
    elif match.is_single_game:
        lines.append("First to bear off all 15 checkers wins. It is one win, with no gammons.")
    if summary := rules.summary(match):
        lines.append(summary)
    if record.strength:
        lines.append(f"-# {even_plays_fair(record.strength)}")
    lines.append(f"-# The dice are sealed, and can be checked under More: `{commitment}`")
    if add_bot_link:
        lines.append(
            "-# I am not a member of this server, so games here are unrated and I can't always "
            f"remind you or clear old boards. An admin can [add me](<{add_bot_link}>)."
        )
    if not record.place.reach.can_speak_unasked:  # the way back to a lost board, with no commands
        return Screen("\n".join(lines), [[Button("More", buttons.More(record.id))]])
    return Screen("\n".join(lines))


def even_plays_fair(strength: int) -> str:
    return (
        f"Even plays at strength {strength} of 100 from the first move to the last, ahead or "
        "behind. It never sees or touches the dice."
    )


def how_to_grant(permissions: Sequence[str]) -> str:
    names = wording.listed([f"**{name}**" for name in permissions])
    return (
        f"I lack {names}. An admin can allow that for my role in "
        "**Edit Channel → Permissions**, or in **Server Settings → Roles**."
    )


def game_is_here(user_id: int) -> Screen:
    return Screen(f"<@{user_id}>, your game is in this thread.", pings=[user_id])


WAITING_FOR_THREAD = Screen(
    "Discord is making me wait for a new thread, which can take a few minutes. "
    "You will be added to it as soon as it is there."
)


def pinging_board(loaded: LoadedMatch, board: Screen) -> Screen:
    """The mention comes first, since a phone's notification shows only the first words."""
    seat = _seat_to_ping(loaded)
    user_id = loaded.record.players[seat].user_id
    call = "your turn." if seat == loaded.match.on_turn else "please answer."
    return replace(board, text=f"<@{user_id}>, {call}\n{board.text}", pings=[user_id])


def mentioning(board: Screen, user_ids: Sequence[int]) -> Screen:
    """A last board, for those who were not there to see the end."""
    if not user_ids:
        return board
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return replace(board, text=f"{mentions}\n{board.text}", pings=user_ids)


def ending_by_dm(loaded: LoadedMatch, user_id: int) -> Screen:
    record = loaded.record
    channel = wording.message_link(record.place.guild_id, record.place.channel_id, None)
    return Screen(
        f"<@{user_id}>, [{wording.title(record)}](<{channel}>) is over.\n"
        f"{wording.outcome(record, loaded.match)}",
        pings=[user_id],
    )


def _seat_to_ping(loaded: LoadedMatch) -> int:
    """Whoever must answer an offer to resign, unless this is a reminder about the clock."""
    return loaded.match.on_turn if loaded.record.remind_at else loaded.match.actor


def ping(loaded: LoadedMatch, now: int) -> Screen:
    """A few words and a link, for a DM or for a player who is in mid-turn."""
    record, match = loaded.record, loaded.match
    seat = _seat_to_ping(loaded)
    user_id = record.players[seat].user_id
    what = "it is your turn"
    if seat != match.on_turn:
        what = f"{wording.name(record, 1 - seat)} offers to resign"
    elif loaded.only_done_is_left:
        what = "press Done to finish your turn"
    lines = [f"<@{user_id}>, {what}: {wording.link(record)}"]
    if record.remind_at and (record.time_control.can_run_out or record.silence >= Silence.WARNED):
        lines.append(_what_is_at_stake(loaded, clocks.deadline(loaded, now)))
    return Screen("\n".join(lines), [[_bring_down(loaded)]], pings=[user_id])


def warning(loaded: LoadedMatch, now: int) -> Screen:
    record, seat = loaded.record, loaded.match.on_turn
    user_id, other = record.players[seat].user_id, wording.name(record, 1 - seat)
    what = f"{other} is waiting for your move"
    if loaded.match.actor != seat:
        what = f"{other} has not answered your offer, so withdraw it and play on"
    elif loaded.only_done_is_left:
        what = f"{other} is waiting for you to press Done"
    lines = [
        f"<@{user_id}>, {what}: {wording.link(record)}",
        _what_is_at_stake(loaded, clocks.deadline_if_warned(loaded, now)),
        f"-# {_if_lost(record)}",
    ]
    return Screen("\n".join(lines), [[_bring_down(loaded)]], pings=[user_id])


def _what_is_at_stake(loaded: LoadedMatch, deadline: int) -> str:
    record = loaded.record
    other = wording.name(record, 1 - loaded.match.on_turn)
    stake = "you lose on time" if record.loses_on_time else f"{other} may claim the win"
    return f"Unless you finish your turn, {stake} <t:{deadline}:R>."


def may_claim(loaded: LoadedMatch) -> Screen:
    record, seat = loaded.record, loaded.match.on_turn
    user_id = record.players[1 - seat].user_id
    return Screen(
        f"<@{user_id}>, {wording.name(record, seat)} has taken three days over a turn: "
        f"{wording.link(record)}\nKeep waiting, or take the win with `/claim game:{record.id}`.",
        pings=[user_id],
    )


def _bring_down(loaded: LoadedMatch) -> Button:
    return Button("Bring board down", buttons.BringBoardDown(loaded.id), "primary")


def stranded(record: MatchRecord, shut_out: int | None) -> Screen:
    """`shut_out` is the seat that can't use the channel, or None if it is gone or locked."""
    title = wording.title(record).lower()
    trouble = f"The channel of your {title} was deleted or locked."
    if shut_out is not None:
        trouble = f"{wording.name(record, shut_out)} can't use the channel of your {title}."
    is_timed = record.time_control.is_timed
    state = "Its clock is stopped" if is_timed else "It is safe"
    if record.silence is Silence.CLAIMABLE:
        state = "It was overdue already, and can still be claimed"
    return Screen(
        f"{trouble} {state}. To play on, use `/board game:{record.id}` in {_elsewhere(record)}."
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
    return Screen("You offered to resign." if match.game.resignation else "You resigned.")


def shared(screen: Screen, by: Player, the_rest: Press | None, poll: Poll | None = None) -> Screen:
    """`the_rest` opens the same page for one reader, with all its buttons."""
    lines, row = [screen.text], []
    if poll:
        row.append(answer_button(poll))
    if poll and poll.reveal_at:
        lines.append(how_to_answer(poll))
    elif the_rest:
        row.append(Button("Open", the_rest))
    lines.append(f"-# Shared by {wording.plain(by.name)}")
    return Screen("\n".join(lines), [row], screen.files)


def _if_lost(record: MatchRecord) -> str:
    return f"If the board is lost, use `/board game:{record.id}` in {_elsewhere(record)}."


def _elsewhere(record: MatchRecord) -> str:
    return "another channel of that server" if record.mode.two_accounts else "any channel"
