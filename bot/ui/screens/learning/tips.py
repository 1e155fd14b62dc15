"""One line for each piece of notation, the first time that a player meets it."""

from bot.language import _, translated
from bot.service.game.loaded_match import LoadedMatch
from bot.service.learning.tips import tips_due
from bot.store.records import Tip
from engine.plays import dice_to_play, next_steps
from engine.position import BAR, OFF
from engine.text import text

_LINES = {
    Tip.HIT: text("A `*` marks a hit: the lone checker there goes to the bar, and starts again."),
    Tip.REPEAT: text("`(2)` means that two checkers make the same move."),
    # Translators: “auto” must be the word that marks such a play on the board.
    Tip.AUTO: text("“auto” means that there was only one legal play, so it was made at once."),
}


def tip_lines(loaded: LoadedMatch) -> list[str]:
    due = tips_due(loaded)
    lines = [translated(line) for tip, line in _LINES.items() if tip in due]
    if Tip.MOVE in due:
        lines.insert(0, _what_a_move_means(loaded))
    return [f"-# 💡 {line}" for line in lines]


def _what_a_move_means(loaded: LoadedMatch) -> str:
    """By the example of one of this turn's own moves."""
    game = loaded.match.game
    assert game.dice is not None
    steps = next_steps(game.start, dice_to_play(game.dice))
    plain = (step.hop for step in steps if step.source != BAR and step.target != OFF)
    source, target = next(plain, (13, 8))
    return _(
        "`{source}/{target}` moves a checker from point {source} to {target}.",
        source=source,
        target=target,
    )
