BEGIN IMMEDIATE;

-- How the bot can speak in the match's channel: 'channel', or 'tokens' alone.
ALTER TABLE matches ADD COLUMN reach TEXT NOT NULL DEFAULT 'channel';

-- Fixed when the match is created.
ALTER TABLE matches ADD COLUMN time_control TEXT NOT NULL DEFAULT 'untimed';
UPDATE matches SET time_control = 'relaxed' WHERE mode = 'friend';

-- Format 1 knew only the last action, which is the latest that the turn can have begun.
ALTER TABLE matches ADD COLUMN turn_started_at INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET turn_started_at = acted_at;

-- When the bot last met a deadline of the match; NULL if a player has acted since.
-- After a warning, format 1 kept only the deadline that it set for a day later.
ALTER TABLE matches ADD COLUMN attended_at INTEGER;
UPDATE matches SET attended_at = due_at - 86400 WHERE silence >= 2 AND ended_at IS NULL;

PRAGMA user_version = 2;
COMMIT;
