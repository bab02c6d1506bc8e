-- The mode to use when none is named. NULL until the server has chosen one.
ALTER TABLE settings ADD COLUMN default_mode TEXT;
ALTER TABLE settings ADD COLUMN quiet BIGINT NOT NULL DEFAULT 0;

-- The mode of the rematch that is on offer. NULL for the game's own.
ALTER TABLE matches ADD COLUMN rematch_mode TEXT;
