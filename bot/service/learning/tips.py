"""Which pieces of notation a new player is meeting for the first time."""

from itertools import accumulate

from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import ALL_TIPS, NO_TIPS, Player, Tip
from engine.match import LIGHT, Phase, Turn
from engine.notation import notation
from engine.offers import MOVES_A_PAGE, offers
from engine.plays import Left, dice_to_play
from engine.position import BAR, Position


def learner(loaded: LoadedMatch) -> Player:
    """The person whose decision it is."""
    if loaded.record.mode.two_accounts:
        return loaded.record.players[loaded.match.actor]
    return loaded.record.players[LIGHT]


def tips_due(loaded: LoadedMatch) -> Tip:
    """They stay for the whole turn, and are marked as seen when it ends."""
    game, seen = loaded.match.game, learner(loaded).tips_seen
    if seen == ALL_TIPS or loaded.match.phase is not Phase.MOVE or loaded.bot_to_act:
        return NO_TIPS
    assert game.dice is not None
    turns = [entry for entry in loaded.unseen_entries() if isinstance(entry, Turn)]
    moves = [turn.steps for turn in turns]
    left = dice_to_play(game.dice)
    may_repeat = Tip.REPEAT not in seen and len(left) > 2
    if may_repeat or (Tip.HIT not in seen and _has_blot_in_reach(game.start, left)):
        moves += offers(game.start, left, MOVES_A_PAGE)
    written = " ".join(map(notation, moves))
    shown = Tip.MOVE
    if "*" in written:
        shown |= Tip.HIT
    if "(" in written:
        shown |= Tip.REPEAT
    if any(turn.automatic and turn.steps for turn in turns):
        shown |= Tip.AUTO
    return shown & ~seen


def _has_blot_in_reach(position: Position, left: Left) -> bool:
    """Far quicker than working out the buttons, which most turns then need not do."""
    distances = {left[-1], *accumulate(left)}
    blots = (point for point in range(1, BAR) if position.against(point) == 1)
    return any(
        position.mine[point + distance]
        for point in blots
        for distance in distances
        if point + distance <= BAR
    )
