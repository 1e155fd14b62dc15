"""What each button and menu choice means, as a value.

Posted buttons live for ever, so a kind keeps its name and its fields in their order, and may only
gain trailing fields with defaults.
"""

from dataclasses import dataclass

from bot.ui.custom_ids import Hops, Press

ANYONE = 0
UNSTATED = -1  # in a confirmation's button from before it carried what its question said

# Starting a game.


@dataclass(frozen=True)
class AcceptChallenge(Press, kind="accept"):
    challenge_id: int


@dataclass(frozen=True)
class AcceptInThread(Press, kind="accept-thread"):
    challenge_id: int


@dataclass(frozen=True)
class ChallengeInThread(Press, kind="challenge-thread"):
    opponent_id: int  # or ANYONE
    length: int
    rated: bool
    time_control: str
    rules: str = "standard"


@dataclass(frozen=True)
class DeclineChallenge(Press, kind="decline"):
    challenge_id: int


@dataclass(frozen=True)
class CancelChallenge(Press, kind="cancel"):
    challenge_id: int


@dataclass(frozen=True)
class Rematch(Press, kind="rematch"):
    match_id: int


# Taking a turn.


@dataclass(frozen=True)
class TurnPress(Press):
    """A press that is meant for the match as it stood at `version`."""

    match_id: int
    version: int


@dataclass(frozen=True)
class Move(TurnPress, kind="move"):
    hops: Hops


@dataclass(frozen=True)
class MoreMoves(TurnPress, kind="more"):
    page: int


class Undo(TurnPress, kind="undo"):
    pass


class Reset(TurnPress, kind="reset"):
    pass


class Done(TurnPress, kind="done"):
    pass


class Roll(TurnPress, kind="roll"):
    pass


class Double(TurnPress, kind="double"):
    pass


class StartRace(TurnPress, kind="race"):
    pass


@dataclass(frozen=True)
class AnswerDouble(TurnPress, kind="cube"):
    take: bool


@dataclass(frozen=True)
class AnswerResignation(TurnPress, kind="offer"):
    accept: bool


class WithdrawResignation(TurnPress, kind="withdraw"):
    pass


# A live game as a whole.


@dataclass(frozen=True)
class More(Press, kind="menu"):
    match_id: int


@dataclass(frozen=True)
class BringBoardDown(Press, kind="down"):
    match_id: int


@dataclass(frozen=True)
class Watch(Press, kind="watch"):
    match_id: int
    seat: int  # whose side it is seen from


@dataclass(frozen=True)
class MyGames(Press, kind="games"):
    page: int


@dataclass(frozen=True)
class AskResign(Press, kind="ask-resign"):
    match_id: int


@dataclass(frozen=True)
class StopRace(Press, kind="stop"):
    match_id: int


@dataclass(frozen=True)
class Refresh(Press, kind="refresh"):
    match_id: int


@dataclass(frozen=True)
class Claim(Press, kind="claim"):
    match_id: int


@dataclass(frozen=True)
class Resign(Press, kind="resign"):
    match_id: int
    game_number: int
    cube: int
    seat: int
    size: int  # 1 to 3 for one game, or 0 for the whole match
    cost: str = ""  # the `ResigningCost` that the question stated


class Dismiss(Press, kind="dismiss"):
    pass


# The coach.

ANY_TURN = -1
NO_ANALYSIS = -1


@dataclass(frozen=True)
class Hint(Press, kind="hint"):
    match_id: int
    roll_count: int = ANY_TURN  # names the turn that the hint is about
    shown: int = 0  # the play that has arrows


@dataclass(frozen=True)
class ShowPosition(Press, kind="position"):
    xgid: str
    shown: int  # the play that has arrows, or NO_ANALYSIS
    side_assumed: str = ""  # for an OGID: the colour that was taken to be on roll


@dataclass(frozen=True)
class Review(Press, kind="review"):
    match_id: int
    page: int  # 0 for the summary, then the mistakes by cost


@dataclass(frozen=True)
class Mistake(Press, kind="mistake"):
    match_id: int
    in_order: bool  # of play, and not by cost
    number: int  # from 1; 0 is the summary


@dataclass(frozen=True)
class MistakeAt(Press, kind="mistake-at"):
    source: str  # as for an exercise


@dataclass(frozen=True)
class ShowBatch(Press, kind="batch"):
    batch_id: int
    page: int = 0


@dataclass(frozen=True)
class OpenReview(Press, kind="open-review"):
    """From a menu, whose choice must be the last field."""

    match_id: int


NEITHER = -1


@dataclass(frozen=True)
class AskSide(Press, kind="ask-side"):
    match_id: int


@dataclass(frozen=True)
class ChooseSide(Press, kind="side"):
    """Which name in an uploaded match is the uploader's."""

    match_id: int
    seat: int  # or NEITHER
    batch_id: int = 0  # whose summary asked


@dataclass(frozen=True)
class Study(Press, kind="study"):
    """The best plays, or the cube, at one entry of a match's log."""

    match_id: int
    shown: int  # the play that has arrows
    entry_index: int


@dataclass(frozen=True)
class Lesson(Press, kind="lesson"):
    key: str


# Practice. A `source` names an exercise: see service/learning/exercises.py.


class Learn(Press, kind="learn"):
    pass


@dataclass(frozen=True)
class Practise(Press, kind="practise"):
    """The exercise with `hops` played, of which the last press made `latest`."""

    source: str
    hops: Hops = ()
    latest: int = 0
    series: str = ""  # for a puzzle, what the next is chosen by: "difficulty.theme", either empty


@dataclass(frozen=True)
class FinishPractice(Press, kind="answer"):
    source: str
    hops: Hops
    series: str


@dataclass(frozen=True)
class ShowAnswer(Press, kind="give-up"):
    source: str
    series: str


@dataclass(frozen=True)
class TryDecoy(Press, kind="decoy"):
    source: str
    index: int


OWN_FIRST = "own"  # in place of a series' difficulty: the player's own mistakes, then the stock


@dataclass(frozen=True)
class NextPuzzle(Press, kind="puzzle"):
    series: str = "."


@dataclass(frozen=True)
class DailyPuzzle(Press, kind="daily-puzzle"):
    on: bool


@dataclass(frozen=True)
class PlayEasy(Press, kind="play-easy"):
    with_tutor: bool


class PlayFriend(Press, kind="play-friend"):
    pass


class PlayEven(Press, kind="play-even"):
    pass


@dataclass(frozen=True)
class AnswerCube(Press, kind="answer-cube"):
    source: str
    choice: str  # a `CubeChoice`
    series: str


# Looking back.


@dataclass(frozen=True)
class Recap(Press, kind="recap"):
    """One of the turns from `first` to `last`."""

    match_id: int
    first: int
    last: int
    turn_index: int


@dataclass(frozen=True)
class History(Press, kind="history"):
    player_id: int
    page: int


@dataclass(frozen=True)
class OpenGame(Press, kind="open"):
    """From a page of a player's history."""

    player_id: int
    page: int
    match_id: int


@dataclass(frozen=True)
class Moves(Press, kind="game"):
    match_id: int
    page: int
    entry_index: int = 0  # if given, the page that has this entry of the log


@dataclass(frozen=True)
class Replay(Press, kind="replay"):
    match_id: int
    turn_index: int


@dataclass(frozen=True)
class ReplayAt(Press, kind="replay-at"):
    match_id: int
    entry_index: int  # cube actions count too


@dataclass(frozen=True)
class Animate(Press, kind="animate"):
    match_id: int
    game_index: int


@dataclass(frozen=True)
class Export(Press, kind="export"):
    match_id: int


@dataclass(frozen=True)
class Dice(Press, kind="dice"):
    match_id: int


@dataclass(frozen=True)
class Leaderboard(Press, kind="leaders"):
    page: int


class DownloadLeaderboard(Press, kind="leaders-csv"):
    pass


@dataclass(frozen=True)
class Stats(Press, kind="stats"):
    player_id: int


# A club.


@dataclass(frozen=True)
class TournamentPress(Press):
    tournament_id: int


class JoinTournament(TournamentPress, kind="join"):
    pass


class LeaveTournament(TournamentPress, kind="leave"):
    pass


@dataclass(frozen=True)
class Withdraw(TournamentPress, kind="withdraw-from"):
    """After being asked."""

    was_playing: int = UNSTATED  # 1 if the question said that a match in hand is resigned


class MyMatch(TournamentPress, kind="my-match"):
    pass


@dataclass(frozen=True)
class CancelTournament(TournamentPress, kind="cancel-tournament"):
    """After being asked."""

    had_started: int = UNSTATED
    stop_series: bool = True


class StopSeries(TournamentPress, kind="stop-series"):
    pass


@dataclass(frozen=True)
class CorrectResult(TournamentPress, kind="correct"):
    """After being shown what it changes, of which `digest` is the sum."""

    pairing_number: int
    winner_seed: int
    digest: int


@dataclass(frozen=True)
class ShowSeason(TournamentPress, kind="season"):
    page: int = 0


class DownloadTournament(TournamentPress, kind="tournament-csv"):
    pass


class MoveTournament(TournamentPress, kind="move-tournament"):
    """After being asked."""


@dataclass(frozen=True)
class ShowTournament(TournamentPress, kind="tournament"):
    page: int  # -1 for where play has got to


@dataclass(frozen=True)
class Arrive(TournamentPress, kind="here"):
    pairing_number: int


@dataclass(frozen=True)
class AnswerPoll(Press, kind="question"):
    poll_id: int
    anew: bool = False  # even if they have answered


@dataclass(frozen=True)
class AnswerCubePoll(Press, kind="question-cube"):
    poll_id: int
    choice: str


@dataclass(frozen=True)
class SetUpServer(Press, kind="setup"):
    setting: str
    value: str = ""


@dataclass(frozen=True)
class ServerGames(Press, kind="server-games"):
    page: int


# A player's account.


@dataclass(frozen=True)
class Switch(Press, kind="set"):
    setting: str
    on: bool


class OpenSettings(Press, kind="settings"):
    pass


@dataclass(frozen=True)
class Pings(Press, kind="pings"):
    on: bool
    by_dm: bool


class AskForget(Press, kind="ask-forget"):
    pass


@dataclass(frozen=True)
class ChooseTheme(Press, kind="theme"):
    key: str


class AskLanguage(Press, kind="ask-language"):
    pass


AS_DISCORD = "auto"


@dataclass(frozen=True)
class ChooseLanguage(Press, kind="language"):
    code: str  # or AS_DISCORD


@dataclass(frozen=True)
class Forget(Press, kind="forget"):
    user_id: int
    live_games: int = UNSTATED  # that the question said would be resigned
