"""How strongly each player plays, for the level of the computer that keeps even with them."""

from bot.store.database import Connection, rows, scalar
from engine.ai.strength import Estimate


def get(db: Connection, user_id: int) -> Estimate | None:
    query = "SELECT strength, games FROM strengths WHERE user_id = ?"
    for strength, games in rows(db, query, (user_id,)):
        return Estimate(strength, games)
    return None


def put(db: Connection, user_id: int, estimate: Estimate) -> None:
    values = user_id, estimate.strength, estimate.games
    db.execute("REPLACE INTO strengths VALUES (?, ?, ?)", values)


def results_by_level(db: Connection, user_id: int) -> dict[str, tuple[int, int]]:
    """Won and lost against each fixed level, in games that were more than a false start."""
    query = """SELECT level, sum(winner = seat), sum(winner != seat)
        FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND level IS NOT NULL AND strength IS NULL AND winner IS NOT NULL
            AND turns >= 20
        GROUP BY level"""
    return {level: (won, lost) for level, won, lost in rows(db, query, (user_id,))}


def error_rate(db: Connection, user_id: int) -> float | None:
    """Over their reviewed games, if there are enough decisions for it to mean something."""
    query = """SELECT total(error_rate * turns) / total(turns)
        FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND error_rate IS NOT NULL AND mode != 'hotseat'
        GROUP BY user_id HAVING total(turns) >= 40"""
    found: float | None = scalar(db, query, (user_id,))
    return found
