"""Limits on one user, set well above real use."""

OPEN_CHALLENGES = 5
LIVE_GAMES = 25
HEAVY_A_MINUTE = 30
REVIEWS_AT_ONCE = 20  # for the whole bot; one for each user
UPLOADS_KEPT = 20
UPLOAD_TURNS = 5000
LONG_MATCH_TURNS = 1000  # past this, each look at a match is heavy work
