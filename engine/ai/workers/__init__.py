"""Scripts that run in worker processes, one for each native engine.

Each reads one JSON request a line, and answers on one line that starts with `=`:

    {"ask": "value" or "cube", "boards": [[mine, theirs], ...], "depth": 0,
     "away": [1, 1], "cube": 1, "owner": null, "crawford": false, "jacoby": false}

Boards are as in `Position`, for the side about to roll. "value" answers [chance to win the game,
equity, chance to win the match, chance to win a gammon, chance to lose one] for each board;
"cube" answers the equities of [no double, take].
A request may name the "origin" of its boards (Position ID, dice, each play's notation), which a
worker may use as a shortcut. With "estimate": true, it may search only a part of the last level.

They import nothing of ours, because GNU Backgammon runs its script in a Python of its own.
A worker ends when its input closes, so it cannot outlive the bot.
"""
