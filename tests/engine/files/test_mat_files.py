import re
from contextlib import suppress
from datetime import date
from itertools import zip_longest
from pathlib import Path
from unittest.mock import patch

import pytest

from engine import MatchFileError, parse_play, read_match
from engine.errors import Refused
from engine.events import Ending
from engine.files.mat_writer import write_match
from engine.fold import fold
from engine.match import Match
from engine.position import OPENING
from tests.harness.gnubg import imported, in_gnubg, positions
from tests.harness.matches import random_match, scripted
from tests.harness.paths import SHARED
from tests.harness.samples import SAMPLE, START

REAL = SHARED / "data" / "matches"
DAY = date(2026, 1, 2)
AWKWARD = [
    "a:b",
    "Game 1",
    "名前" * 16,
    "🎲🎲",
    "x,1500 : 3",
    '"]; [',
    "Wins 1 point",
    "1) 66",
    "Bob",
]


def gist(data):
    match = read_match(data if isinstance(data, bytes) else data.encode()).match
    return match.score, [(positions(game), game.result.winner) for game in match.games]


def test_the_sample():
    found = read_match(SAMPLE.encode())
    assert found.names == ("Zoë Ann", "Bob")
    assert [(g.result.winner, g.result.points, g.crawford) for g in found.games] == [
        (1, 2, False),
        (0, 3, True),
    ]


DIALECTS = {
    "hits unmarked": lambda t: t.replace("*", ""),
    "merged hops": lambda t: t.replace("24/18 24/18 13/7 13/7", "24/18(2) 13/7(2)"),
    "bar and cannot move": lambda t: t.replace("25/", "Bar/").replace("55:", "55: Cannot Move"),
    "columns touching": lambda t: t.replace("13/7      21", "13/7 21"),
    "low die first": lambda t: t.replace("43:", "34:").replace("65:", "56:"),
    "fibs names": lambda t: t.replace("Bob :", "Bob,1927 :").split("\n", 1)[1],
    "numbered wins": lambda t: t.replace("      Wins 3 points and the match", "  2)  Wins 3 point"),
    "losses": lambda t: t.replace(
        "6/5\n      Wins", "6/5\n  2) 21: 6/3   Losses 3 point\n  Wins"
    ).replace("21: 6/3", "21: ????"),
    "resigns": lambda t: t.replace("\n      Wins 3", "\n  2) 61: ???   Resigns\n      Wins 3"),
    "rolled then resigned": lambda t: t.replace("\n      Wins 3", "\n  2) 61:\n      Wins 3"),
    "indented cyrillic header": lambda t: '   ; [Турнир "Кубок"]\n' + t,
    "title": lambda t: "Club night, board 3\n\n" + t,
    "footer": lambda t: t + "\nExported with some program\n",
    "crlf": lambda t: t.replace("\n", "\r\n"),
    "cr": lambda t: t.replace("\n", "\r"),
    "blank lines": lambda t: t.replace("\n", "\n \n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "tabs": lambda t: t.replace("        ", "\t"),
    "tab-separated": lambda t: re.sub("  +", "\t", t.replace(" " * 25, "\t\t")),
    "bom": lambda t: t.encode("utf-8-sig"),
    "utf-16": lambda t: t.encode("utf-16"),
    "utf-16 with no bom": lambda t: t.encode("utf-16-be"),
    "utf-32": lambda t: t.encode("utf-32"),
    "padded with zeros": lambda t: t.encode() + bytes(4000),
    "padded": lambda t: t.encode("cp1252") + b"\x1a" * 127,
    "title like a bitmap's signature": lambda t: "BMAB final\n" + t,
    "windows-1252": lambda t: t.encode("cp1252"),
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_dialects_and_ways_of_saving_read_the_same(dialect):
    assert gist(DIALECTS[dialect](SAMPLE)) == gist(SAMPLE)


MISREAD = pytest.mark.xfail(strict=True, reason="chardet takes this lone name for Windows-1252")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Юра", "cp1251"),
        ("Иван Петров", "cp1251"),
        ("Søren", "cp1252"),
        ("José", "cp1252"),
        ("Guðrún", "cp1252"),
        ("Γιώργος", "cp1253"),
        ("Νίκος", "cp1253"),
        ("Çağrı", "cp1254"),
        ("Barış", "cp1254"),
        pytest.param("Сергей", "cp1251", marks=MISREAD),
        pytest.param("Ян", "cp1251", marks=MISREAD),
        pytest.param("Ayşe", "cp1254", marks=MISREAD),
    ],
)
def test_names_survive_windows_code_pages(name, encoding):
    assert read_match(SAMPLE.replace("Zoë Ann", name).encode(encoding)).names[0] == name


def faults(text):
    """What is said of a file, whether it is refused or read with notes."""
    try:
        return " ".join(read_match(text.encode()).notes)
    except MatchFileError as error:
        return str(error)


def test_a_resignation_is_not_guessed_when_the_columns_are_lost():
    found = read_match(re.sub(" +", " ", SAMPLE).encode())
    assert found.score == (0, 2)
    assert "can't tell who won game 2" in found.notes[0]


def test_money_play():
    text = SAMPLE.replace("3 point match", "0 point match").replace(" and the match", "")
    assert gist(text)[0] == (3, 2)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("8/5* 6/5", "8/5* 6/4", 8, "not a legal play"),
        ("8/5* 6/5", "Illegal play (8/4)", 8, "marks this play as illegal"),
        ("8/5* 6/5", "", 8, "no move is given"),
        ('"Backgammon"', '"HyperGammon (3)"', 1, "Hypergammon"),
        ("24/20 13/10", "23/19 23/20", 7, "another variant"),
        ("=> 2", "=> 4", 9, "can't go to 4"),
        ("Takes", "Drops", 10, "after the game is over"),
        ("31: 8/5 6/5", "Doubles => 2", 15, "Crawford"),
        (
            "  3)  Doubles => 2                   Takes\n",
            "  3)  Doubles => 2\n",
            10,
            "line missing",
        ),
        ("Bob : 2", f"Bob : {2**70}", 14, "scores of up to 99999"),
        ("Bob : 0", "Bob : 100000", 6, "scores of up to 99999"),
        ("65:", "75:", 15, "not a roll"),
        (" 3 point match", "", 5, "point match"),
    ],
)
def test_a_fault_is_reported_with_line_and_cause(old, new, line, cause):
    said = faults(SAMPLE.replace(old, new))
    assert f"line {line}: " in said.lower()
    assert cause in said


def test_a_file_cut_anywhere_is_never_misread():
    whole = [entry for _, entry in read_match(SAMPLE.encode()).match.entries()]
    for length in range(SAMPLE.index("Wins 3 point") + len("Wins 3 poin")):
        with suppress(MatchFileError):
            found = read_match(SAMPLE[:length].encode())
            read = [entry for _, entry in found.match.entries()]
            assert read == whole[: len(read)]
            assert "unfinished" in found.notes[-1]


@pytest.mark.skipif(not REAL.is_dir(), reason="the real match files are not beside this checkout")
@pytest.mark.slow
def test_real_matches_reach_the_scores_that_they_state():
    files = sorted(REAL.glob("*.txt"))
    assert files
    for path in files:
        text, found = path.read_text(), read_match(path.read_bytes())
        match, plain = found.match, gist(text)
        assert found.notes == ()
        stated = re.findall(r"North : (\d+) +South : (\d+)", text)
        assert [game.score for game in match.games] == [(int(a), int(b)) for a, b in stated]
        for game, points in zip(match.games, re.findall(r"Wins (\d+)", text), strict=True):
            needed = match.length - game.score[game.result.winner]
            assert min(game.result.points, needed) == min(int(points), needed)
        for name in ("crlf", "upper case", "tabs", "tab-separated", "utf-16", "blank lines"):
            assert gist(DIALECTS[name](text)) == plain, (path.name, name)


def exports():
    """36 default games, a third of them resigned; then matches, and the odd endings.

    Short games bring the number past that of the pairs of awkward names."""
    matches = [random_match(seed, 1, 0.02 * (seed % 3 == 0)).match for seed in range(36)]
    matches += [random_match(seed, 5, 0.004).match for seed in range(5)]
    matches += [random_match(seed, most_turns=4).match for seed in range(36, 72)]
    for length, seat in ((1, 0), (1, 1), (3, 0), (7, 1)):
        for moved in (False, True):
            referee = scripted(length, (3, 1))
            if moved:
                referee.move_typed(0, "8/5 6/5")
                referee.done(0)
            referee.resign_match(seat)
            matches.append(referee.match)
    referee = scripted(3, (3, 1))
    referee.move_typed(0, "8/5 6/5")
    referee.done(0)
    referee.double(1)
    referee.resign_match(0)
    matches.append(referee.match)
    names = ((AWKWARD[i % len(AWKWARD)], AWKWARD[i // 9 % len(AWKWARD)]) for i in range(999))
    return [(match, write_match(match, next(names), DAY)) for match in matches]


@pytest.mark.slow
def test_exports_read_back_here_and_in_gnu_backgammon(gnubg, tmp_path):
    made = exports()
    assert sum(match.result.ending is Ending.RESIGNED for match, _ in made[:36]) > 5
    paths = [tmp_path / f"{index}.mat" for index in range(len(made))]
    for path, (match, data) in zip(paths, made, strict=True):
        path.write_bytes(data)
        assert gist(data)[1] == [(positions(game), game.result.winner) for game in match.games]
        assert read_match(data).match.result.winner == match.result.winner
    theirs, said = imported(paths)
    assert not re.findall("(?i).*(?:warning|error|invalid|illegal|unrecogni[sz]ed).*", said)
    for games, (match, data) in zip(theirs, made, strict=True):
        ours = [(positions(game), "XO"[game.result.winner]) for game in match.games]
        assert [(game["boards"], game["winner"]) for game in games] == ours, data.decode()


@pytest.mark.slow
def test_gnu_backgammons_own_exports_are_read(gnubg, tmp_path):
    matches = [random_match(seed, 5, 0.004).match for seed in range(8)]
    paths = [tmp_path / f"{seed}.mat" for seed in range(8)]
    for path, match in zip(paths, matches, strict=True):
        path.write_bytes(write_match(match, ("a", "b"), DAY))
    script = """
for result in given:
    gnubg.command(f"import mat {result}")
    gnubg.command(f"export match mat {result}.theirs")
"""
    in_gnubg(script, list(map(str, paths)))
    for path in paths:
        assert gist(Path(f"{path}.theirs").read_bytes()) == gist(path.read_bytes())


def test_a_set_up_game_is_not_exported():
    referee = scripted(1)
    referee.set_up(OPENING, 0)
    with pytest.raises(Refused, match="set-up position"):
        write_match(referee.match, ("a", "b"), DAY)


def test_too_many_turns_are_refused_before_any_is_replayed():
    assert read_match(SAMPLE.encode(), most_turns=7).match.turn_count == 7
    illegal_at_once = SAMPLE.replace("24/20 13/10", "24/1")
    with pytest.raises(MatchFileError, match="more than 6 turns") as caught:
        read_match(illegal_at_once.encode(), most_turns=6)
    assert caught.value.line == 15


def test_galaxys_money_game_has_the_jacoby_rule_and_a_limit():
    text = b'; [Site "BackgammonGalaxy"]\n' + gammons(1).replace(b"0 point m", b"4 point m")
    found = read_match(text)
    assert (found.match.length, found.match.jacoby, found.score, found.notes) == (
        0,
        True,
        (1, 0),
        (),
    )
    cubed = read_match(
        text.replace(b"b : 0\n", b"b : 0\n; Set Pos=" + START[:26].encode() + b"/2\n").replace(
            b"Wins 1", b"Wins 4"
        )
    )
    assert (cubed.match.game.cube, cubed.score, cubed.notes) == (4, (4, 0), ())


def gammons(*points, wins_lines=True):
    """A money session with no Jacoby tag, in which light wins one undoubled gammon repeatedly."""
    match = next(
        match
        for match in (random_match(seed).match for seed in range(50))
        if match.result.winner == 0 and match.game.turns[-1].result.win_size == 2
    )
    rows = write_match(match, ("a", "b"), DAY).decode().split("b : 0\n")[1]
    text, score = " 0 point match\n", 0
    for given in points:
        result = f"Wins {given} points" if wins_lines else ""
        text += f" Game 1\n a : {score}   b : 0\n"
        text += rows.replace("Wins 1 point and the match", result)
        score += given
    return text.encode()


@pytest.mark.parametrize("wins_lines", [True, False])
@pytest.mark.parametrize(("points", "jacoby"), [(1, True), (2, False)])
@pytest.mark.slow
def test_the_jacoby_rule_is_inferred_in_one_reading(points, jacoby, wins_lines):
    data = gammons(points, points, wins_lines=wins_lines)
    with patch("engine.files.game_replay.parse_play", wraps=parse_play) as parse:
        found = read_match(data)
    assert (found.match.jacoby, found.match.score) == (jacoby, (2 * points, 0))
    assert fold(Match(0), found.events) == found.match
    assert parse.call_count == sum(1 for _, turn in found.match.entries() if turn.steps)


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_the_jacoby_rule_cannot_change_during_a_session(first, second):
    [note] = read_match(gammons(first, second)).notes
    assert f"game 2 as {second}, but it is worth {first}" in note


def redoubled(times, length):
    """One game in which the player on roll doubles at every turn after the first."""
    turns = random_match(1).match.game.turns[: times + 1]
    cells = []
    for turn in turns:
        if cells:
            cells += ["Doubles", "Takes"]
        cells.append(f"{turn.dice[0]}{turn.dice[1]}: {turn.play}")
    cells.append("Wins 4096 points")
    rows = [
        f" 1) {left:<30} {right}"
        for left, right in zip_longest(cells[::2], cells[1::2], fillvalue="")
    ]
    return "\n".join([f" {length} point match", " Game 1", " a : 0   b : 0", *rows]).encode()


@pytest.mark.parametrize("length", [0, 25])
def test_the_cube_stops_at_4096(length):
    assert read_match(redoubled(12, length)).match.game.cube == 4096
    with pytest.raises(MatchFileError, match="cube goes past 4096") as caught:
        read_match(redoubled(13, length))
    assert caught.value.line == 22
