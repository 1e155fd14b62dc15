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

-- How much a result counted in the ratings; NULL if it did not. Format 1 counted each in full.
ALTER TABLE matches ADD COLUMN rating_weight REAL;
UPDATE matches SET rating_weight = 1 WHERE rated AND winner IS NOT NULL;
CREATE INDEX matches_rated ON matches (guild_id) WHERE rating_weight IS NOT NULL;
ALTER TABLE matches ADD COLUMN unrated_because TEXT; -- see Unrated
ALTER TABLE ratings ADD COLUMN results REAL NOT NULL DEFAULT 0; -- the sum of their weights
ALTER TABLE ratings ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET results = wins + losses, played_at = coalesce((
    SELECT max(ended_at) FROM seats CROSS JOIN matches ON id = match_id
    WHERE seats.user_id = ratings.user_id AND matches.guild_id = ratings.guild_id
        AND rating IS NOT NULL), 0);

-- What `/server setup` has chosen. A server with no row has the defaults.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    game_channels TEXT NOT NULL, -- a JSON array; empty for anywhere
    threads INTEGER NOT NULL,
    length INTEGER NOT NULL,
    time_control TEXT NOT NULL,
    organiser_role INTEGER,
    daily_channel INTEGER,
    daily_hour INTEGER NOT NULL, -- UTC
    daily_due_at INTEGER
);
CREATE INDEX servers_due ON servers (daily_due_at) WHERE daily_due_at IS NOT NULL;

-- store/tournaments.py says what the columns of these three mean.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    length INTEGER NOT NULL,
    time_control TEXT NOT NULL,
    organiser_id INTEGER,
    stage TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    starts_at INTEGER,
    champion INTEGER, -- a seed
    revision INTEGER NOT NULL,
    shown_revision INTEGER NOT NULL,
    failed_shows INTEGER NOT NULL,
    show_after INTEGER NOT NULL,
    must_announce INTEGER NOT NULL,
    due_at INTEGER
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_of_server ON tournaments (guild_id);
CREATE INDEX tournaments_running ON tournaments (id) WHERE stage = 'running';
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed INTEGER NOT NULL, -- the order of joining, until the draw
    user_id INTEGER,
    name TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, seed)
) WITHOUT ROWID;
CREATE INDEX entrants_of_user ON entrants (user_id) WHERE user_id IS NOT NULL;
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first_seed INTEGER,
    second_seed INTEGER,
    outcome TEXT,
    winner INTEGER,
    opened INTEGER NOT NULL,
    score TEXT,
    thread_tried INTEGER NOT NULL,
    channel_id INTEGER,
    called INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    call_id INTEGER,
    call_is_stale INTEGER NOT NULL,
    present TEXT NOT NULL, -- a JSON array of seeds
    deadline INTEGER,
    remind_at INTEGER,
    match_id INTEGER REFERENCES matches ON DELETE SET NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX pairings_of_match ON pairings (match_id) WHERE match_id IS NOT NULL;
ALTER TABLE matches ADD COLUMN tournament_id INTEGER;

-- Positions that a channel is asked about: the position of the day, and shared ones.
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    sharer_id INTEGER, -- of a shared position
    day INTEGER, -- since 1970, for a position of the day
    xgid TEXT NOT NULL,
    solution TEXT NOT NULL, -- JSON
    message_id INTEGER,
    sent_at INTEGER, -- when its post was last tried
    reveal_at INTEGER NOT NULL,
    due_at INTEGER
);
CREATE UNIQUE INDEX one_question_a_day ON questions (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX questions_due ON questions (due_at) WHERE due_at IS NOT NULL;
CREATE TABLE votes (
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (question_id, user_id)
) WITHOUT ROWID;

PRAGMA user_version = 2;
COMMIT;
