BEGIN IMMEDIATE;

-- `turn_started_at` and `clock_spent_before_offer` are no longer used. They stay, because SQLite
-- 3.34 cannot drop a column.

-- An offer to resign used to start a clock for its answer. The turn's own clock now runs on, from
-- when a board has shown it.
UPDATE matches SET clock_spent = clock_spent_before_offer, clock_shown = 0, silence = 0,
    attended_at = NULL, due_at = 1
WHERE ended_at IS NULL AND EXISTS (
    SELECT 1 FROM events WHERE match_id = matches.id AND seq = event_count - 1 AND kind = 'offered');

-- The last day of a relaxed turn used to be counted from its warning, apart from the clock.
UPDATE matches SET clock_running_since = attended_at, clock_spent = 2 * 86400
WHERE ended_at IS NULL AND time_control = 'relaxed' AND silence = 2 AND attended_at IS NOT NULL;

-- A finished match now uses `clock_shown` to say whether its last board has been drawn.
UPDATE matches SET clock_shown = 1, token = NULL, token_expires_at = NULL, token_message_id = NULL
WHERE ended_at IS NOT NULL AND (token IS NOT NULL OR NOT clock_shown);

-- `MatchRecord` and `Place` say what these mean.
ALTER TABLE matches ADD COLUMN remind_at INTEGER;
ALTER TABLE matches ADD COLUMN stranded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN is_public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN aborted_by INTEGER;

-- For a day after a rated result, a short check value in place of a player who has used /forget.
CREATE TABLE forgotten_seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    mark BLOB NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

-- `Tournament` and `Pairing` say what these mean.
ALTER TABLE tournaments ADD COLUMN is_public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN places_lost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN failed_calls INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN told_by_dm TEXT NOT NULL DEFAULT '[]';
ALTER TABLE pairings ADD COLUMN time_left INTEGER;
ALTER TABLE pairings ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

-- The time to come used to run even if the call could not be posted.
UPDATE pairings SET deadline = NULL, called = 0
WHERE called AND call_id IS NULL AND match_id IS NULL AND outcome IS NULL;

-- `MatchRecord`, `Place` and `Terms` say what these mean.
ALTER TABLE matches ADD COLUMN old_board_id INTEGER;
ALTER TABLE matches ADD COLUMN dm_channel_id INTEGER;
ALTER TABLE matches ADD COLUMN dm_notice_id INTEGER;
ALTER TABLE matches ADD COLUMN light_seen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN dark_seen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN untold INTEGER NOT NULL DEFAULT 0; -- a bit for each seat
ALTER TABLE matches ADD COLUMN is_one_to_one INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET is_one_to_one = 1 WHERE guild_id IS NULL AND reach = 'channel';
ALTER TABLE challenges ADD COLUMN is_rematch INTEGER NOT NULL DEFAULT 0;

-- `Tournament`, `Series`, `Entrant`, `Pairing` and `Notice` say what these mean.
ALTER TABLE tournaments ADD COLUMN rounds_wanted INTEGER;
ALTER TABLE tournaments ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN round_length INTEGER;
ALTER TABLE tournaments ADD COLUMN rounds_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN round_ends_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN start_reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN buried_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN notices_made INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN channel_is_lost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN announcement_id INTEGER;
ALTER TABLE tournaments ADD COLUMN series_id INTEGER;
ALTER TABLE tournaments ADD COLUMN series_period TEXT;
ALTER TABLE tournaments ADD COLUMN series_zone TEXT;
ALTER TABLE tournaments ADD COLUMN series_first_at INTEGER;
ALTER TABLE tournaments ADD COLUMN series_state TEXT;
CREATE INDEX tournaments_of_series ON tournaments (series_id) WHERE series_id IS NOT NULL;
ALTER TABLE entrants ADD COLUMN why_out TEXT;
UPDATE entrants SET why_out = 'left' WHERE withdrawn;
ALTER TABLE entrants ADD COLUMN missed_running INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN visits TEXT NOT NULL DEFAULT '[]';
CREATE TABLE tournament_notices (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user_ids TEXT NOT NULL, -- a JSON array
    pairing_number INTEGER,
    by_user_id INTEGER,
    channel_id INTEGER,
    message_id INTEGER,
    not_before INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
ALTER TABLE ratings ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0; -- the server

-- The level that plays at each player's strength. `Estimate` says what the columns mean.
CREATE TABLE strengths (user_id INTEGER PRIMARY KEY, strength REAL NOT NULL, games INTEGER NOT NULL);
ALTER TABLE matches ADD COLUMN strength INTEGER;
ALTER TABLE matches ADD COLUMN next_strength INTEGER;
ALTER TABLE matches ADD COLUMN strength_change INTEGER;

-- The name of the rules. A match's is copied from its events.
ALTER TABLE matches ADD COLUMN rules TEXT NOT NULL DEFAULT 'standard';
ALTER TABLE challenges ADD COLUMN rules TEXT NOT NULL DEFAULT 'standard';
ALTER TABLE tournaments ADD COLUMN rules TEXT NOT NULL DEFAULT 'standard';
ALTER TABLE servers ADD COLUMN rules TEXT NOT NULL DEFAULT 'standard';

ALTER TABLE servers ADD COLUMN language TEXT; -- NULL until its managers choose

-- Cube mistakes used to be noted, but never asked.
UPDATE puzzles SET due_at = 1 WHERE source LIKE 'm%.cube' AND due_at IS NULL;

-- One player's figures in one reviewed match. Those of an upload outlast it. See `Showing`.
CREATE TABLE showings (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    match_id INTEGER REFERENCES matches ON DELETE SET NULL,
    name_in_file TEXT,
    fingerprint TEXT,
    played_at INTEGER NOT NULL,
    is_default_game INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    details TEXT -- JSON
);
CREATE INDEX showings_of_user ON showings (user_id);
CREATE INDEX showings_of_match ON showings (match_id);
-- Earlier reviews start with their totals, and are noted again for the details.
INSERT INTO showings (user_id, match_id, played_at, is_default_game, decisions, loss)
    SELECT user_id, id, ended_at, length = 1, coalesce(decisions, turns / 2),
        error_rate * coalesce(decisions, turns / 2)
    FROM seats CROSS JOIN matches ON id = match_id
    WHERE user_id IS NOT NULL AND error_rate IS NOT NULL AND mode != 'hotseat';
UPDATE seats SET decisions = NULL WHERE decisions IS NOT NULL;

-- What a player has said about the names in their match files.
CREATE TABLE own_names (
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_theirs INTEGER NOT NULL,
    PRIMARY KEY (user_id, name)
) WITHOUT ROWID;
ALTER TABLE matches ADD COLUMN fingerprint TEXT; -- of an upload

-- A zip of matches. `BatchRequest` says what the columns mean.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    can_post INTEGER NOT NULL,
    token TEXT, -- NULL once it is delivered
    token_expires_at INTEGER,
    token_message_id INTEGER,
    message_id INTEGER
);
CREATE TABLE batch_zips ( -- until all its files are read
    batch_id INTEGER PRIMARY KEY REFERENCES batches ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE TABLE batch_files (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE,
    problem TEXT,
    PRIMARY KEY (batch_id, number)
) WITHOUT ROWID;
CREATE INDEX batch_files_of_match ON batch_files (match_id);

-- Games that are reviewed when the workers are idle, starting with those of the last 90 days.
CREATE TABLE idle_reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    failures INTEGER NOT NULL DEFAULT 0
);
INSERT INTO idle_reviews (match_id) SELECT id FROM matches
    WHERE mode IN ('friend', 'computer') AND turns BETWEEN 2 AND 1000
        AND ended_at > (SELECT max(ended_at) FROM matches) - 90 * 86400;
INSERT INTO meta SELECT 'idle_reviews_at', CAST(max(acted_at) + 300 AS TEXT) FROM matches
    WHERE id IN (SELECT match_id FROM idle_reviews) GROUP BY NULL;

-- Those who have asked for a puzzle a day. `Subscription` says what the columns mean.
CREATE TABLE daily_puzzles (
    id INTEGER PRIMARY KEY, -- the user's
    next_at INTEGER NOT NULL,
    unanswered INTEGER NOT NULL,
    sent_at INTEGER,
    due_at INTEGER NOT NULL
);
CREATE INDEX daily_puzzles_due ON daily_puzzles (due_at);

PRAGMA user_version = 3;
COMMIT;
