"""Limits on one user or server, set well above real use."""

OPEN_CHALLENGES = 5
LIVE_GAMES = 25
HEAVY_A_MINUTE = 30
REVIEWS_AT_ONCE = 20  # for the whole bot; one for each user
LONG_REVIEWS_AT_ONCE = 2  # since each keeps its match in memory for many minutes
SLOW_JOBS_WAITING = 12
SLOW_JOBS_WAITING_EACH = 3
UPLOADS_KEPT = 200
UPLOAD_TURNS_KEPT = 100_000  # in all of one user's
BATCHES_AT_ONCE = 5  # for the whole bot
BATCHES_KEPT = 10  # summaries, for each user
UPLOAD_TURNS = 5000
LONG_MATCH_TURNS = 1000  # past this, each look at a match is heavy work
OPEN_TOURNAMENTS = 20  # in a server
OPEN_TOURNAMENTS_EACH = 6
