"""Short messages around a game: the announcement, reminders and receipts."""

from collections.abc import Sequence
from dataclasses import replace

from bot.language import _, ngettext, pgettext, translated
from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.store.polls import Poll
from bot.store.records import MatchRecord, Place, Player, Silence
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import result_words, rules, wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.learning.poll import answer_button, how_to_answer
from engine.match import Match


def nothing_changed() -> Screen:
    return Screen(_("Nothing was changed."))


def forgotten() -> Screen:
    return Screen(_("Your data is deleted. You are welcome back any time."))


def announcement(loaded: LoadedMatch, commitment: str, add_bot_link: str | None) -> Screen:
    """`add_bot_link` is given in a server that the bot user is not in."""
    record, match = loaded.record, loaded.match
    players = wording.versus(record)
    if not match.is_single_game:
        # Translators: {players} reads like "Ann vs Bob".
        players = ngettext(
            "{players}, to {n} point", "{players}, to {n} points", match.length, players=players
        )
    lines = ["🎲 " + wording.labelled(wording.title(record), players)]
    if match.rolls:
        lines.append(
            _(
                "The bot was restored from a backup, so the latest moves may be lost. "
                "The rolls to come have a new seal."
            )
        )
    elif match.is_single_game:
        lines.append(_("First to bear off all 15 checkers wins. It is one win, with no gammons."))
    if summary := rules.summary(match):
        lines.append(summary)
    if record.strength:
        lines.append(f"-# {even_plays_fair(record.strength)}")
    seal = _("The dice are sealed, and can be checked under More: `{seal}`", seal=commitment)
    lines.append(f"-# {seal}")
    if add_bot_link:
        invitation = _(
            "I am not a member of this server, so games here are unrated and I can't always "
            "remind you or clear old boards. An admin can [add me](<{link}>).",
            link=add_bot_link,
        )
        lines.append(f"-# {invitation}")
    if not record.place.reach.can_speak_unasked:  # the way back to a lost board, with no commands
        return Screen("\n".join(lines), [[Button(_("More"), buttons.More(record.id))]])
    return Screen("\n".join(lines))


def even_plays_fair(strength: int) -> str:
    # Translators: Even is the level of the computer that plays at the player's own strength.
    return _(
        "Even plays at strength {strength} of 100 from the first move to the last, ahead or "
        "behind. It never sees or touches the dice.",
        strength=strength,
    )


def how_to_grant(permissions: Sequence[str]) -> str:
    names = wording.listed([f"**{translated(name)}**" for name in permissions])
    # Translators: name the menus as Discord does in your language.
    return _(
        "I lack {permissions}. An admin can allow that for my role in "
        "**Edit Channel → Permissions**, or in **Server Settings → Roles**.",
        permissions=names,
    )


def game_is_here(user_id: int) -> Screen:
    return Screen(
        _("{mention}, your game is in this thread.", mention=f"<@{user_id}>"), pings=[user_id]
    )


def waiting_for_thread() -> Screen:
    return Screen(
        _(
            "Discord is making me wait for a new thread, which can take a few minutes. "
            "You will be added to it as soon as it is there."
        )
    )


def pinging_board(loaded: LoadedMatch, board: Screen) -> Screen:
    """The mention comes first, since a phone's notification shows only the first words."""
    seat = _seat_to_ping(loaded)
    user_id = loaded.record.players[seat].user_id
    if seat == loaded.match.on_turn:
        # Translators: keep {mention} first, here and wherever it begins a message.
        call = _("{mention}, your turn.", mention=f"<@{user_id}>")
    else:
        call = _("{mention}, please answer.", mention=f"<@{user_id}>")
    return replace(board, text=f"{call}\n{board.text}", pings=[user_id])


def mentioning(board: Screen, user_ids: Sequence[int]) -> Screen:
    """A last board, for those who were not there to see the end."""
    if not user_ids:
        return board
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return replace(board, text=f"{mentions}\n{board.text}", pings=user_ids)


def ending_by_dm(loaded: LoadedMatch, user_id: int) -> Screen:
    record = loaded.record
    channel = wording.message_link(record.place.guild_id, record.place.channel_id, None)
    places = {"mention": f"<@{user_id}>", "number": record.id, "link": channel}
    if record.is_single_game:
        line = _("{mention}, [Game {number}](<{link}>) is over.", **places)
    else:
        line = _("{mention}, [Match {number}](<{link}>) is over.", **places)
    return Screen(f"{line}\n{result_words.outcome(record, loaded.match)}", pings=[user_id])


def _seat_to_ping(loaded: LoadedMatch) -> int:
    """Whoever must answer an offer to resign, unless this is a reminder about the clock."""
    return loaded.match.on_turn if loaded.record.remind_at else loaded.match.actor


def ping(loaded: LoadedMatch, now: int) -> Screen:
    """A few words and a link, for a DM or for a player who is in mid-turn."""
    record, match = loaded.record, loaded.match
    seat = _seat_to_ping(loaded)
    user_id = record.players[seat].user_id
    places = _places_for_call(record, seat)
    if seat != match.on_turn:
        lines = [_("{mention}, {opponent} offers to resign: {link}", **places)]
    elif loaded.only_done_is_left:
        lines = [_("{mention}, press Done to finish your turn: {link}", **places)]
    else:
        lines = [_("{mention}, it is your turn: {link}", **places)]
    if record.remind_at and (record.time_control.can_run_out or record.silence >= Silence.WARNED):
        lines.append(_what_is_at_stake(loaded, clocks.deadline(loaded, now)))
    return Screen("\n".join(lines), [[_bring_down(loaded)]], pings=[user_id])


def warning(loaded: LoadedMatch, now: int) -> Screen:
    record, seat = loaded.record, loaded.match.on_turn
    user_id, places = record.players[seat].user_id, _places_for_call(record, seat)
    if loaded.match.actor != seat:
        call = _(
            "{mention}, {opponent} has not answered your offer, so withdraw it and play on: {link}",
            **places,
        )
    elif loaded.only_done_is_left:
        call = _("{mention}, {opponent} is waiting for you to press Done: {link}", **places)
    else:
        call = _("{mention}, {opponent} is waiting for your move: {link}", **places)
    lines = [
        call,
        _what_is_at_stake(loaded, clocks.deadline_if_warned(loaded, now)),
        f"-# {_if_lost(record)}",
    ]
    return Screen("\n".join(lines), [[_bring_down(loaded)]], pings=[user_id])


def _what_is_at_stake(loaded: LoadedMatch, deadline: int) -> str:
    record, when = loaded.record, f"<t:{deadline}:R>"
    if record.loses_on_time:
        return _("Unless you finish your turn, you lose on time {when}.", when=when)
    other = wording.name(record, 1 - loaded.match.on_turn)
    return _(
        "Unless you finish your turn, {opponent} may claim the win {when}.",
        opponent=other,
        when=when,
    )


def _places_for_call(record: MatchRecord, seat: int) -> dict[str, object]:
    """What a message that mentions the player in `seat` may name."""
    return {
        "mention": f"<@{record.players[seat].user_id}>",
        "opponent": wording.name(record, 1 - seat),
        "link": wording.link(record),
        "number": record.id,
    }


def may_claim(loaded: LoadedMatch) -> Screen:
    record, waiting = loaded.record, 1 - loaded.match.on_turn
    call = _(
        "{mention}, {opponent} has taken three days over a turn: {link}\n"
        "Keep waiting, or take the win with `/claim game:{number}`.",
        **_places_for_call(record, waiting),
    )
    return Screen(call, pings=[record.players[waiting].user_id])


def _bring_down(loaded: LoadedMatch) -> Button:
    return Button(_("Bring board down"), buttons.BringBoardDown(loaded.id), "primary")


def stranded(record: MatchRecord, shut_out: int | None) -> Screen:
    """`shut_out` is the seat that can't use the channel, or None if it is gone or locked."""
    if record.silence is Silence.CLAIMABLE:
        state = _("It was overdue already, and can still be claimed.")
    elif record.time_control.is_timed:
        state = _("Its clock is stopped.")
    else:
        # Translators: of a game or a match whose channel can't be used.
        state = _("It is safe.")
    if record.mode.two_accounts:
        way_on = _(
            "To play on, use `/board game:{number}` in another channel of that server.",
            number=record.id,
        )
    else:
        way_on = _("To play on, use `/board game:{number}` in any channel.", number=record.id)
    return Screen(f"{_why_stranded(record, shut_out)} {state} {way_on}")


def _why_stranded(record: MatchRecord, shut_out: int | None) -> str:
    if shut_out is None:
        if record.is_single_game:
            return _("The channel of your game {number} was deleted or locked.", number=record.id)
        return _("The channel of your match {number} was deleted or locked.", number=record.id)
    places = {"player": wording.name(record, shut_out), "number": record.id}
    if record.is_single_game:
        return _("{player} can't use the channel of your game {number}.", **places)
    return _("{player} can't use the channel of your match {number}.", **places)


def relocated(record: MatchRecord, mover: int) -> Screen:
    places = _places_for_call(record, 1 - mover)
    if record.is_single_game:
        call = _(
            "{mention}, {opponent} brought your game {number} here, "
            "because its channel can't be used.",
            **places,
        )
    else:
        call = _(
            "{mention}, {opponent} brought your match {number} here, "
            "because its channel can't be used.",
            **places,
        )
    return Screen(call, pings=[record.players[1 - mover].user_id])


def goes_on_in(place: Place) -> Screen:
    return Screen(_("Your game goes on in {channel}.", channel=f"<#{place.channel_id}>"))


def game_has_moved(record: MatchRecord) -> Screen:
    return Screen(_("That game has moved: {link}", link=wording.link(record)))


def claimed(record: MatchRecord) -> Screen:
    if record.is_single_game:
        return Screen(_("You win game {number}.", number=record.id))
    return Screen(_("You win match {number}.", number=record.id))


def ended_by_moderator(record: MatchRecord, winner: int | None) -> Screen:
    if winner is None:
        if record.is_single_game:
            return Screen(_("Game {number} is ended, with no winner.", number=record.id))
        return Screen(_("Match {number} is ended, with no winner.", number=record.id))
    places = {"number": record.id, "winner": wording.name(record, winner)}
    if record.is_single_game:
        return Screen(_("Game {number} is ended, and {winner} wins.", **places))
    return Screen(_("Match {number} is ended, and {winner} wins.", **places))


def resigned(match: Match) -> Screen:
    return Screen(_("You offered to resign.") if match.game.resignation else _("You resigned."))


def shared(screen: Screen, by: Player, the_rest: Press | None, poll: Poll | None = None) -> Screen:
    """`the_rest` opens the same page for one reader, with all its buttons."""
    lines, row = [screen.text], []
    if poll:
        row.append(answer_button(poll))
    if poll and poll.reveal_at:
        lines.append(how_to_answer(poll))
    elif the_rest:
        row.append(Button(pgettext("verb", "Open"), the_rest))
    lines.append("-# " + _("Shared by {player}", player=wording.plain(by.name)))
    return Screen("\n".join(lines), [row], screen.files)


def _if_lost(record: MatchRecord) -> str:
    if record.mode.two_accounts:
        return _(
            "If the board is lost, use `/board game:{number}` in another channel of that server.",
            number=record.id,
        )
    return _("If the board is lost, use `/board game:{number}` in any channel.", number=record.id)
