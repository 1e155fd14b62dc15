"""A rule of thumb for races. It knows nothing that a beginner is not taught."""

from engine.plays import Play, legal_plays
from engine.position import HOME, OFF, Dice, Position


def race_merit(position: Position) -> tuple[int, ...]:
    """Higher is better: come home wasting no pips, then bear off, then fill empty points."""
    outside = list(enumerate(position.mine))[HOME + 1 :]
    return (
        -sum((point - HOME) * count for point, count in outside),
        position.mine[OFF],
        -sum((point - 1) // HOME * count for point, count in outside),
        sum(1 for count in position.mine[1 : HOME + 1] if count),
        -position.rearmost,
    )


def race_play(position: Position, dice: Dice) -> Play:
    return max(legal_plays(position, dice), key=lambda play: race_merit(play.result))
