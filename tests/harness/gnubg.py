"""Runs a script inside GNU Backgammon, to compare its reading of things with ours."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from engine.ai.evaluator import find_gnubg
from engine.match import Turn

# Said at start-up where the optional bear-off database was not built, as in CI.
_NO_DATABASE = re.compile(r"\*+WARNING\*+\s+GNU Backgammon will not use the two-sided bearoff")
_IMPORT = """
result = []
for path in given:
    gnubg.command(f'import mat "{path}"')
    games = gnubg.match(analysis=0, boards=1)["games"]
    result.append([
        {
            "boards": [each["board"] for each in game["game"] if each["action"] == "move"],
            "winner": game["info"]["winner"],
            "points": game["info"].get("points-won"),
        }
        for game in games
    ])
"""


def in_gnubg(script, given):
    """`script` reads `given` and sets `result`. Returns that, and what GNU Backgammon said."""
    with tempfile.TemporaryDirectory() as folder:
        source, data, output = (Path(folder, name) for name in ("run.py", "in.json", "out.json"))
        data.write_text(json.dumps(given))
        source.write_text(
            f"import gnubg, json\ngiven = json.load(open({str(data)!r}))\n"
            "for line in 'confirm new off', 'display off', 'automatic game off':\n"
            "    gnubg.command('set ' + line)\n"
            f"{script}\njson.dump(result, open({str(output)!r}, 'w'))\n"
        )
        command = [find_gnubg(), "-t", "-q", "-r", f"--prefsdir={folder}", "-p", source]
        ran = subprocess.run(command, capture_output=True, input=b"n\n" * 1000, check=True)
        said = (ran.stdout + ran.stderr).decode(errors="replace")
        assert output.exists(), said[-2000:]
        return json.loads(output.read_text()), _NO_DATABASE.sub("", said)


def imported(paths):
    return in_gnubg(_IMPORT, [str(path) for path in paths])


def positions(game):
    return [entry.before.id for entry in game.log if isinstance(entry, Turn)]
