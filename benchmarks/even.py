"""The level "even": is its scale true, and does it find simulated players of every strength?

`scale`, `players` and `resigning` play real one-point games. `model` plays none: it draws each
result from the scale's own chance to win.
"""

import argparse
import math
import statistics
from functools import partial
from random import Random

from benchmarks.common import mean_and_error
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.search import points_lost, survey
from engine.ai.strength import (
    LEVEL_STRENGTHS,
    after_game,
    chance_to_win,
    first_estimate,
    was_still_in_it,
)
from engine.match import Stakes
from engine.plays import Play
from engine.position import OPENING

ONE_POINT = Stakes()
FIRST_GAMES = 10  # of a career, which are not counted
NOTHING_KNOWN = first_estimate({}, None)
LOST = 0.05  # an honest player resigns below this chance to win
OPEN = 0.3


class Misjudging:
    """Makes the play that looks best after noise is added to each one's log-odds, in races too."""

    def __init__(self, noise, evaluator, seed):
        self.noise, self.evaluator, self.random = noise, evaluator, Random(seed)

    def choose(self, position, dice):
        ranked = survey(self.evaluator, position, dice, ONE_POINT)
        if not ranked:
            return Play((), position)
        return max(
            ranked, key=lambda each: log_odds(each.value.win) + self.random.gauss(0, self.noise)
        ).play


class Careless:
    """Makes the best play at a glance, except on a share of turns, when it makes any legal play."""

    def __init__(self, share, evaluator, seed):
        self.share, self.evaluator, self.random = share, evaluator, Random(seed)

    def choose(self, position, dice):
        ranked = survey(self.evaluator, position, dice, ONE_POINT)
        if not ranked:
            return Play((), position)
        if self.random.random() < self.share:
            return self.random.choice(ranked).play
        return ranked[0].play


# Each with whether it resigns lost games.
PLAYERS = {
    "Misjudges by 1.0": (partial(Misjudging, 1.0), False),  # weaker than the scale goes
    "Misjudges by 0.6": (partial(Misjudging, 0.6), False),
    "Careless on 25% of turns": (partial(Careless, 0.25), False),
    "Misjudges by 0.2, resigns lost games": (partial(Misjudging, 0.2), True),
    "Misjudges by 0.04": (partial(Misjudging, 0.04), False),
}


def log_odds(chance):
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def computer(level, evaluator, seed):
    """A fixed level by its name, or "even" by its strength."""
    if isinstance(level, str):
        return Computer(level, evaluator=evaluator, seed=seed)
    return Computer("even", evaluator=evaluator, seed=seed, strength=level)


def turns(players, random):
    """A game's turns, as (seat, position, dice, result). The last mover wins.

    It needs no referee, which would cost as much CPU as the players do.
    """
    seat, position, dice = random.randrange(2), OPENING, tuple(random.sample(range(1, 7), 2))
    while True:
        result = players[seat].choose(position, dice).result
        yield seat, position, dice, result
        if result.is_won:
            return
        seat, position = 1 - seat, result.flipped()
        dice = random.randint(1, 6), random.randint(1, 6)


def play_game(players, random, resigns=lambda position: False):
    """Whether the first player won, and whether they resigned while still in it."""
    for seat, _, _, result in turns(players, random):
        if seat == 1 and not result.is_won and resigns(result.flipped()):
            return False, was_still_in_it(result.flipped())
    return seat == 0, False


def is_lost(evaluator, position):
    return evaluator.before_roll([position], ONE_POINT, 0)[0].win < LOST


def career(play_at, games, estimate=NOTHING_KNOWN):
    """Each game's (strength played at, won), and the estimate at the end."""
    record = []
    for _ in range(games):
        won, while_in_it = play_at(estimate.level)
        record.append((estimate.level, won))
        estimate = after_game(
            estimate, played_at=estimate.level, won=won, resigned_while_in_it=while_in_it
        )
    return record, estimate


def percent_won(record):
    return 100 * statistics.mean(won for _, won in record)


def sample_decisions(evaluator, games):
    """Turns that a review would count, from games of Easy against Medium, with each play's loss."""
    pair, random = [computer(level, evaluator, 1) for level in ("easy", "medium")], Random(1)
    for _ in range(games):
        for _, position, dice, _ in turns(pair, random):
            ranked = survey(evaluator, position, dice, ONE_POINT)
            losses = {
                play.result: points_lost(ranked[0].value.equity, value.equity)
                for play, value in ranked
            }
            if max(losses.values(), default=0) >= 0.05:
                yield position, dice, losses


def show_losses(evaluator, _):
    decisions = list(sample_decisions(evaluator, 20))
    levels = ["easy", "medium", 1, 20, LEVEL_STRENGTHS["easy"], 60, LEVEL_STRENGTHS["medium"], 99]
    players = {level: computer(level, evaluator, 2) for level in levels}
    players |= {name: make(evaluator, 2) for name, (make, _) in PLAYERS.items()}
    print(f"{len(decisions)} decisions\n| Player | Loss at a glance | Worst |")
    for name, player in players.items():
        lost = [losses[player.choose(*turn).result] for *turn, losses in decisions]
        print(f"| {name} | {mean_and_error(lost, 2)} | {max(lost):.1f} |", flush=True)


def show_scale(evaluator, options):
    easy, medium = LEVEL_STRENGTHS["easy"], LEVEL_STRENGTHS["medium"]
    print(f"{options.pair_games} games each\n| Pair | The first wins, % | The scale says |")
    for pair in (("easy", 1), ("easy", easy), (60, "easy"), ("medium", medium), (99, 60)):
        players = [computer(level, evaluator, seed) for seed, level in enumerate(pair)]
        random = Random(str(pair))
        wins = [100 * play_game(players, random)[0] for _ in range(options.pair_games)]
        expected = 100 * chance_to_win(*(LEVEL_STRENGTHS.get(level, level) for level in pair))
        print(f"| {pair} | {mean_and_error(wins, 1)} | {expected:.0f} |", flush=True)


def against_even(evaluator, player, resigns_lost_games, random, strength):
    players = player, computer(strength, evaluator, random.getrandbits(32))
    if resigns_lost_games:
        return play_game(players, random, partial(is_lost, evaluator))
    return play_game(players, random)


def show_players(evaluator, options):
    print(f"{options.careers} careers of {options.games} games each, from nothing known")
    print("| Player | Won of the first ten, % | Won after them, % | Mean strength after them |")
    for name, (make, resigns) in PLAYERS.items():
        play_at = partial(against_even, evaluator, make(evaluator, 3), resigns, Random(name))
        records = [career(play_at, options.games)[0] for _ in range(options.careers)]
        # A career's games depend on each other, so errors are taken over whole careers.
        first = [percent_won(record[:FIRST_GAMES]) for record in records]
        later = [percent_won(record[FIRST_GAMES:]) for record in records]
        levels = [statistics.mean(at for at, _ in record[FIRST_GAMES:]) for record in records]
        figures = " | ".join(mean_and_error(each, 1) for each in (first, later, levels))
        print(f"| {name} | {figures} |", flush=True)


def show_resigning(evaluator, _):
    pair, random = [computer(level, evaluator, 4) for level in (40, 60)], Random(4)
    lost, still_open = [], []
    for _ in range(60):
        positions = [position for _, position, _, _ in turns(pair, random)]
        values = evaluator.before_roll(positions, ONE_POINT, 0)
        for position, value in zip(positions, values, strict=True):
            if value.win < LOST:
                lost.append(was_still_in_it(position))
            elif value.win > OPEN:
                still_open.append(was_still_in_it(position))
    for name, calls in ((f"under {LOST:.0%}", lost), (f"over {OPEN:.0%}", still_open)):
        print(f"Chances {name}: still in it in {statistics.mean(calls):.1%} of {len(calls)}")


def modelled_game(strength, random, against):
    return random.random() < chance_to_win(strength, against), False


def show_model(_, options):
    random = Random(5)
    print("Modelled, 2,000 careers each, from nothing known")
    print(f"| Strength | Won of games 11 to 20, % | 11 to {options.games} | 11 to 100 |")
    for strength in (1, 10, 30, 60, 85, 95, 100):
        records = [career(partial(modelled_game, strength, random), 100)[0] for _ in range(2000)]
        figures = [
            mean_and_error([percent_won(record[FIRST_GAMES:end]) for record in records], 1)
            for end in (20, options.games, 100)
        ]
        print(f"| {strength} | {' | '.join(figures)} |")

    play_at = partial(modelled_game, 60, random)
    upsets = {
        "Nothing": [],
        "One lucky win": [(True, False)],
        "Ten resignations of open games": [(False, True)] * 10,
        "Ten resignations of lost games": [(False, False)] * 10,
    }
    print("\n| A player of strength 60 | After games | Moves it by | Won of the next 20, % |")
    for name, results in upsets.items():
        for games in (0, FIRST_GAMES, 30):
            moves, later = [], []
            for _ in range(2000):
                before = after = career(play_at, games)[1]
                for won, while_in_it in results:
                    after = after_game(
                        after, played_at=after.level, won=won, resigned_while_in_it=while_in_it
                    )
                moves.append(after.strength - before.strength)
                later.append(percent_won(career(play_at, 20, after)[0]))
            moved = statistics.mean(moves)
            print(f"| {name} | {games} | {moved:+.1f} | {mean_and_error(later, 1)} |")


PARTS = {
    "losses": show_losses,
    "scale": show_scale,
    "players": show_players,
    "resigning": show_resigning,
    "model": show_model,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--pair-games", type=int, default=200)
    parser.add_argument("--careers", type=int, default=10)
    parser.add_argument("--games", type=int, default=50, help="in a career")
    options = parser.parse_args()
    if options.careers < 2 or options.pair_games < 2 or not FIRST_GAMES < options.games <= 100:
        parser.error("It takes at least 2 careers of 11 to 100 games, and 2 games for a pair.")
    with Evaluator() as evaluator:
        for name, show in PARTS.items():
            if options.only in (None, name):
                show(evaluator, options)
                print()


if __name__ == "__main__":
    main()
