"""Which pieces of notation a new player is meeting for the first time."""

from bot.service.loaded_match import LoadedMatch
from bot.store.records import ALL_TIPS, NO_TIPS, Player, Tip
from engine.match import LIGHT, Phase, Turn
from engine.notation import notation
from engine.offers import offers
from engine.plays import dice_to_play

_OFFERS_SHOWN = 20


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
    if Tip.HIT not in seen or Tip.REPEAT not in seen:
        moves += offers(game.start, dice_to_play(game.dice), _OFFERS_SHOWN)
    written = " ".join(map(notation, moves))
    shown = Tip.MOVE
    if "*" in written:
        shown |= Tip.HIT
    if "(" in written:
        shown |= Tip.REPEAT
    if any(turn.automatic and turn.steps for turn in turns):
        shown |= Tip.AUTO
    return shown & ~seen
