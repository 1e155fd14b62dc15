"""Scripts that run in worker processes, one for each native engine.

Each reads one JSON request a line, and answers on one line that starts with `=`:

    {"ask": "value", "cube" or "chances", "boards": [[mine, theirs], ...], "depth": 0,
     "away": [1, 1], "cube": 1, "owner": null, "crawford": false, "jacoby": false}

Boards are as in `Position`, for the side about to roll. "value" answers [chance to win the game,
equity, chance to win the match, chance to win a gammon, chance to lose one] for each board;
"cube" answers the equities of [no double, take].
"chances" is for play with no cube, and answers the five of `cubeless.Chances` for each board. In
place of the stakes it reads "prices", the four of `cubeless.Prices`. Neither engine takes those, so
the plays inside a search are chosen as at the score of its own table whose prices are nearest.
A request may name the "origin" of its boards (Position ID, dice, each play's notation), which a
worker may use as a shortcut. With "estimate": true, it may search only a part of the last level.

They import nothing of ours, because GNU Backgammon runs its script in a Python of its own.
A worker ends when its input closes, so it cannot outlive the bot.
"""
