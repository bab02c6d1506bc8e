-- Why a game was drawn: full, repetition, limit, dead, timeout or agreed. Where a draw has none,
-- it is one of the first three, and the moves tell which.
ALTER TABLE matches ADD COLUMN draw_reason TEXT;

-- The starter's choices. `clock` is a name such as 1d, or NULL for the server's.
ALTER TABLE matches ADD COLUMN clock TEXT;
ALTER TABLE matches ADD COLUMN friendly BIGINT NOT NULL DEFAULT 0;
-- The time for a move that a challenge states.
ALTER TABLE matches ADD COLUMN turn_seconds BIGINT;
-- The newest turn for which the last reminder was due, as `reminded` is for the first.
ALTER TABLE matches ADD COLUMN warned BIGINT NOT NULL DEFAULT 0;

-- How many times moves were taken back, and whether a hint was given.
ALTER TABLE matches ADD COLUMN undos BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN hinted BIGINT NOT NULL DEFAULT 0;
