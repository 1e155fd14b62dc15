"""A scene in words: alt text, and the text board for screen readers."""

from bot.render.scene import Scene
from engine.notation import notation
from engine.position import BAR, OFF, Dice, Position, opposite

COLOURS = ("Light", "Dark")


def roll_text(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def describe_position(scene: Scene) -> list[str]:
    position, near, far = scene.position, COLOURS[scene.seat], COLOURS[1 - scene.seat]
    lines = [
        f"{near}, moving from 24 to 1: {_side(position, mirrored=False)}",
        f"{far}, moving from 1 to 24: {_side(position.flipped(), mirrored=True)}",
    ]
    if cube := scene.cube:
        holder = "in the middle" if cube.owner is None else f"held by {COLOURS[cube.owner]}"
        lines.append(f"Cube {cube.value}, {'on offer' if cube.offered else holder}.")
    return lines


def alt_text(scene: Scene) -> str:
    lines = ["Backgammon board.", *describe_position(scene)]
    if last := scene.last:
        play = notation(last.steps, mirrored=last.seat != scene.seat) or "no move"
        if last.illegal_result:
            play = "an illegal play"
        lines.append(f"{COLOURS[last.seat]} rolled {roll_text(last.dice)}: {play}.")
    if scene.dice:
        roller = COLOURS[scene.seat if scene.roller is None else scene.roller]
        moved = f", and moves {notation(scene.steps)}" if scene.steps else ""
        lines.append(f"{roller} has {roll_text(scene.dice)}{moved}.")
    for label, steps in (("Played", scene.played), ("Suggested", scene.suggested)):
        if steps:
            lines.append(f"{label}: {notation(steps)}.")
    if scene.score:
        light_score, dark_score = scene.score
        lines.append(f"Score: Light {light_score}, Dark {dark_score}.")
    if scene.winner is not None:
        lines.append(f"{COLOURS[scene.winner]} wins.")
    return " ".join(lines)


def _side(side: Position, *, mirrored: bool) -> str:
    parts = [f"{side.mine[BAR]} on the bar"] if side.mine[BAR] else []
    for point in range(BAR - 1, OFF, -1):
        if count := side.mine[point]:
            parts.append(f"{count} on {opposite(point) if mirrored else point}")
    if side.mine[OFF]:
        parts.append(f"{side.mine[OFF]} borne off")
    return f"{', '.join(parts)}. {side.pips} pips."
