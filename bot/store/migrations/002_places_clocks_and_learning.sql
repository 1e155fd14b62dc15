BEGIN IMMEDIATE;

-- How the bot can speak in the match's channel: 'channel', or 'tokens' alone.
ALTER TABLE matches ADD COLUMN reach TEXT NOT NULL DEFAULT 'channel';

ALTER TABLE challenges ADD COLUMN reach TEXT NOT NULL DEFAULT 'channel';

-- Where tokens are all that the bot has: the latest one that drew the board.
ALTER TABLE matches ADD COLUMN token TEXT;
ALTER TABLE matches ADD COLUMN token_expires_at INTEGER;
ALTER TABLE matches ADD COLUMN token_message_id INTEGER;

-- Not even those who share its channel may look it up.
ALTER TABLE matches ADD COLUMN players_only INTEGER NOT NULL DEFAULT 0;

-- Seeds that a match gave up when it was restored from a backup.
CREATE TABLE earlier_seeds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_roll INTEGER NOT NULL, -- the number of the last roll that came from it
    seed BLOB NOT NULL,
    announcement_id INTEGER NOT NULL,
    announced_in INTEGER NOT NULL,
    PRIMARY KEY (match_id, announcement_id)
) WITHOUT ROWID;

-- Format 1 could leave traces of forgotten players. A file that has been used has a row in `meta`.
INSERT INTO meta SELECT 'scrub_at', '1' WHERE EXISTS (SELECT 1 FROM meta);

-- Fixed when the match is created.
ALTER TABLE matches ADD COLUMN time_control TEXT NOT NULL DEFAULT 'untimed';
UPDATE matches SET time_control = 'relaxed' WHERE mode = 'friend';

-- Format 1 knew only the last action, which is the latest that the turn can have begun.
ALTER TABLE matches ADD COLUMN turn_started_at INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET turn_started_at = acted_at;

-- The clock of whoever must decide now. See TurnClock.
ALTER TABLE matches ADD COLUMN clock_running_since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN clock_spent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN clock_spent_before_offer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN clock_shown INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD COLUMN light_reserve INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN dark_reserve INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET clock_running_since = acted_at;

-- Games of the match that have ended, and whose last board is still to be posted.
ALTER TABLE matches ADD COLUMN endings_unshown INTEGER NOT NULL DEFAULT 0;

ALTER TABLE challenges ADD COLUMN thread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN time_control TEXT NOT NULL DEFAULT 'relaxed';
ALTER TABLE challenges ADD COLUMN guild_id INTEGER;

-- When the bot last met a deadline of the match; NULL if a player has acted since.
-- After a warning, format 1 kept only the deadline that it set for a day later.
ALTER TABLE matches ADD COLUMN attended_at INTEGER;
UPDATE matches SET attended_at = due_at - 86400 WHERE silence >= 2 AND ended_at IS NULL;

-- What a player has been taught. Those who have finished a game need no tips.
CREATE TABLE learners (
    user_id INTEGER PRIMARY KEY,
    tips_seen INTEGER NOT NULL DEFAULT 0, -- see Tip
    exercises_done INTEGER NOT NULL DEFAULT 0 -- of /learn
);
INSERT INTO learners (user_id, tips_seen)
    SELECT DISTINCT user_id, 15 FROM seats WHERE user_id IS NOT NULL AND live_in IS NULL;

-- A player's own mistakes, and the stock puzzles that they have answered.
CREATE TABLE puzzles (
    user_id INTEGER NOT NULL,
    source TEXT NOT NULL, -- names the position; see service/exercises.py
    match_id INTEGER REFERENCES matches ON DELETE CASCADE, -- NULL for a stock puzzle
    loss REAL NOT NULL DEFAULT 0,
    theme TEXT,
    streak INTEGER NOT NULL DEFAULT 0, -- right answers in a row
    due_at INTEGER, -- NULL once it is learnt, or if it can't be asked
    PRIMARY KEY (user_id, source)
) WITHOUT ROWID;
CREATE INDEX puzzles_of_match ON puzzles (match_id) WHERE match_id IS NOT NULL;

-- Of a reviewed seat, once its mistakes are in `puzzles`.
ALTER TABLE seats ADD COLUMN decisions INTEGER;

-- What the reader of an uploaded file should be told about it.
CREATE TABLE upload_notes (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    notes TEXT NOT NULL -- a JSON array
);

-- Reviews that are under way, so that a restart resumes and delivers them.
CREATE TABLE review_requests (
    user_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel_id INTEGER, -- NULL where the bot can't post
    token TEXT NOT NULL,
    token_expires_at INTEGER NOT NULL,
    token_message_id INTEGER,
    message_id INTEGER -- that shows the progress
);
CREATE TABLE review_parts (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    first_entry INTEGER NOT NULL,
    verdicts TEXT NOT NULL,
    PRIMARY KEY (match_id, first_entry)
);

PRAGMA user_version = 2;
COMMIT;
