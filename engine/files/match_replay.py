"""Joins a file's games into a match: scores, results, and notes on whatever is missing."""

from dataclasses import replace

from engine import events as ev
from engine.errors import MatchFileError
from engine.events import Ending, Event
from engine.files.game_replay import GameReplay
from engine.files.transcript import MOST_POINTS, CubeEntry, GameTranscript, Transcript
from engine.files.variants import rules_of
from engine.fold import apply, fold
from engine.match import SEATS, Match
from engine.text import sentences, text

Score = tuple[int, int]


class MatchReplay:
    """Keeps each game that is sound, and of a damaged one only its result.

    `run` raises `MatchFileError` if no game is sound.
    """

    def __init__(self, transcript: Transcript) -> None:
        self.match = Match(transcript.length)
        self.events: list[Event] = []
        self.notes: list[str] = []
        self._transcript = transcript
        self._faults: list[MatchFileError] = []
        is_money_play = transcript.length == 0
        self._jacoby_is_unknown = is_money_play and transcript.jacoby is None
        # Galaxy's money games, which alone have a limit, use the Jacoby rule without saying so.
        jacoby = bool(transcript.most_points) if transcript.jacoby is None else transcript.jacoby
        self._arranged = ev.Arranged(
            (0, 0), transcript.crawford_rule, is_money_play and jacoby, transcript.most_points
        )

    def run(self) -> None:
        games = self._transcript.games
        rules, self.notes = rules_of(self._transcript)
        for event in ev.events_setting(rules):
            self._record(event)
        if not (self._transcript.is_own_export and self.match.is_single_game):
            self._record(self._arranged)
        for number, (game, following) in enumerate(zip(games, [*games[1:], None], strict=True), 1):
            if following is None and not game.entries and not game.result:
                if game.fault:
                    self._faults.append(game.fault)
                    self.notes.append(_not_reviewed(number, game.fault))
                break
            if self.match.result and not self._is_possible(game.score):
                self.notes.append(
                    text(
                        "The match is over before game {number}; the rest is left out.",
                        number=number,
                    )
                )
                break
            self._play(number, game, following)
        self._check_something_was_read()
        if self.match.length and not self.match.result:
            self.notes.append(
                text(
                    "The match is unfinished: the file stops at {score} in a match to {length}.",
                    score=_shown(self.match.score),
                    length=self.match.length,
                )
            )

    def _record(self, event: Event) -> None:
        self.match = apply(self.match, event)
        self.events.append(event)

    def _check_something_was_read(self) -> None:
        if self.match.turn_count:
            return
        if self._faults:
            raise self._faults[0]
        if not self.match.games[0].result:
            first = self._transcript.games[0]
            raise first.cut_at or first.where.error(text("the game has no plays. Is it cut off?"))

    def _is_possible(self, score: Score | None) -> bool:
        if score is None:
            return False
        return min(score) >= 0 and max(score) < (self.match.length or MOST_POINTS + 1)

    def _play(self, number: int, game: GameTranscript, following: GameTranscript | None) -> None:
        try:
            self._start(number, game)
            replay = GameReplay(self.match, game, ends_file=following is None)
            replay.run()
        except MatchFileError as fault:
            self._faults.append(fault)
            self.notes.append(_not_reviewed(number, fault))
            self._record(self._unrecorded(game, following))
            return
        self.match = replay.match
        self.events += replay.events
        self.notes += [where.in_game(number).error(note).text for where, note in replay.notes]
        if replay.is_over:
            self._check_points(number, game, following)
        else:
            self._end_early(number, game, following, has_begun=bool(replay.events))
        result = self.match.game.result
        ends_match = game.result and game.result.ends_match and following is None
        if ends_match and result and self.match.length and not self.match.result:
            self._record(ev.Stopped(result.winner, Ending.RESIGNED))

    def _start(self, number: int, game: GameTranscript) -> None:
        """Follow the file's score and Crawford rule where they differ from our own count."""
        counted, score = self.match.score, game.score or self.match.score
        if not self._is_possible(score):
            raise game.where.error(text("the score is already past the match length."))
        went_back = any(score[seat] < counted[seat] for seat in SEATS)
        if went_back:
            self.notes.append(
                text(
                    "The file starts game {number} at {score}, "
                    "but the games before it make {counted}.",
                    number=number,
                    score=_shown(score),
                    counted=_shown(counted),
                )
            )
            if not self.match.length:
                score = counted  # in money play the score changes no decision
        elif score != counted:
            self.notes.append(
                text(
                    "Games are missing before game {number}: "
                    "the score goes from {counted} to {score}.",
                    number=number,
                    counted=_shown(counted),
                    score=_shown(score),
                )
            )
        arranged = replace(self._arranged, score=score)
        if self._is_after_crawford(game, score, follows_a_gap=score != counted):
            arranged = replace(arranged, crawford_rule=False)
        if score != counted or arranged.crawford_rule != self._arranged.crawford_rule:
            self._arranged = arranged
            self._record(arranged)

    def _is_after_crawford(self, game: GameTranscript, score: Score, follows_a_gap: bool) -> bool:
        """The Crawford game may have been among those that are missing."""
        if not follows_a_gap or score.count(self.match.length - 1) != 1:
            return False
        if game.is_crawford is None:
            return any(isinstance(entry, CubeEntry) for entry in game.entries)
        return not game.is_crawford

    def _check_points(
        self, number: int, game: GameTranscript, following: GameTranscript | None
    ) -> None:
        """For a game that was played to its end, and so has a value of its own."""
        stated = game.result.points if game.result else None
        if stated is None and (gain := _gain(game, following)):
            _, stated = gain
        if stated is not None:
            self._infer_jacoby(stated)
        played = self.match.game
        assert played.result is not None
        assert played.result.winner is not None
        if game.result and game.result.winner not in (None, played.result.winner):
            self.notes.append(
                text("The file gives game {number} to its loser. I go by the plays.", number=number)
            )
        if stated is None:
            return
        most = self._most_useful(played.score[played.result.winner])
        if game.result and min(stated, most) != min(played.result.points, most):
            self.notes.append(
                text(
                    "The file scores game {number} as {stated}, but it is worth {points}.",
                    number=number,
                    stated=min(stated, MOST_POINTS),
                    points=played.result.points,
                )
            )

    def _most_useful(self, score: int) -> int:
        if self.match.length:
            return self.match.length - score
        return self.match.most_points or MOST_POINTS

    def _infer_jacoby(self, stated_points: int) -> None:
        """Few files say whether the Jacoby rule applied; the first undoubled gammon does."""
        game = self.match.game
        if not self._jacoby_is_unknown or game.owner is not None:
            return
        if game.result is None or game.result.ending is not Ending.BORNE_OFF:
            return
        if game.turns[-1].result.win_size == 1:
            return
        self._jacoby_is_unknown = False
        jacoby = stated_points == 1
        if jacoby != self._arranged.jacoby:
            self._arranged = replace(self._arranged, jacoby=jacoby)
            self.events = [
                replace(event, jacoby=jacoby) if isinstance(event, ev.Arranged) else event
                for event in self.events
            ]
            self.match = fold(Match(self.match.length), self.events)

    def _end_early(
        self, number: int, game: GameTranscript, following: GameTranscript | None, has_begun: bool
    ) -> None:
        """For a game that was resigned, or that the file breaks off."""
        stated = game.result
        if stated and stated.winner is not None:
            cube = self.match.game.cube if has_begun else 1
            points = self._believable(stated.points or cube, cube, stated.winner, following)
            self._record(ev.Resigned(1 - stated.winner, points))
            is_forfeit = self.match.result or stated.ends_match or points == self.match.most_points
            if points not in range(cube, self._most_points(cube) + 1, cube) and not is_forfeit:
                self.notes.append(
                    text(
                        "The file scores game {number} as {points}, "
                        "which a cube on {cube} can't give. I follow the file.",
                        number=number,
                        points=points,
                        cube=cube,
                    )
                )
            return
        if stated:
            self.notes.append(
                text("The columns are lost, so I can't tell who won game {number}.", number=number)
            )
        else:
            self.notes.append(
                text(
                    "Game {number} stops before its end. Its plays so far are reviewed.",
                    number=number,
                )
            )
        if game.cut_at:
            self.notes.append(game.cut_at.text)
        if following:
            self._record(self._unrecorded(game, following))

    def _unrecorded(self, game: GameTranscript, following: GameTranscript | None) -> ev.Unrecorded:
        stated = game.result
        if stated and stated.winner is not None:
            doubles = [e for e in game.entries if isinstance(e, CubeEntry) and e.kind == "take"]
            cube = 2 ** min(len(doubles), 12)
            points = self._believable(stated.points or cube, cube, stated.winner, following)
            return ev.Unrecorded(stated.winner, points)
        if following and self._is_possible(following.score) and (gain := _gain(game, following)):
            winner, points = gain
            return ev.Unrecorded(winner, min(points, self._most_useful(self.match.score[winner])))
        return ev.Unrecorded(None, 0)

    def _believable(
        self, points: int, cube: int, winner: int, following: GameTranscript | None
    ) -> int:
        """Some sites write a resigned match as `Wins 4016 point`. A forfeit for the match's
        length, or less, is right as written."""
        if points <= max(self._most_points(cube), self.match.length, self.match.most_points):
            return points
        if self.match.length and following is None:
            return self._most_useful(self.match.score[winner])
        return self._most_points(cube)

    def _most_points(self, cube: int) -> int:
        return self.match.rules.largest_win * cube


def _gain(game: GameTranscript, following: GameTranscript | None) -> tuple[int, int] | None:
    """The winner and the points, if the next game's score shows them."""
    if following is None or following.score is None or game.score is None:
        return None
    gains = [(seat, following.score[seat] - game.score[seat]) for seat in SEATS]
    changed = [(seat, points) for seat, points in gains if points]
    return changed[0] if len(changed) == 1 and changed[0][1] > 0 else None


def _not_reviewed(number: int, fault: MatchFileError) -> str:
    return sentences(text("Game {number} is not reviewed.", number=number), fault.text)


def _shown(score: Score) -> str:
    return "{}–{}".format(*score)
