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

-- The offer that awaits an answer, as in `offers`, so that a move need read no other row.
ALTER TABLE matches ADD COLUMN offer_number BIGINT;
ALTER TABLE matches ADD COLUMN offer_kind TEXT;
ALTER TABLE matches ADD COLUMN offer_by TEXT;
-- Whether a side has had an offer declined, and not moved since.
ALTER TABLE matches ADD COLUMN x_declined BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN o_declined BIGINT NOT NULL DEFAULT 0;

-- Each offer of a draw or an undo, and its message.
CREATE TABLE offers (
    match_id     BIGINT NOT NULL,
    -- The version of the match that made it.
    offer_number BIGINT NOT NULL,
    -- draw or undo.
    offer_kind   TEXT NOT NULL,
    -- x or o.
    offer_by     TEXT NOT NULL,
    -- open, then accepted, declined or lapsed.
    state        TEXT NOT NULL,
    -- As in `matches`. The message's version is 1 while the offer is open, and then 2.
    message      BIGINT,
    shown        BIGINT NOT NULL DEFAULT 0,
    outdated     TEXT,
    owed         BIGINT,
    PRIMARY KEY (match_id, offer_number)
);

CREATE INDEX offers_owed ON offers (match_id) WHERE owed IS NOT NULL;

-- A person's latest games, however many they have played.
DROP INDEX matches_by_o;
CREATE INDEX matches_by_x ON matches (x, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_o ON matches (o, ended_at) WHERE ended_at IS NOT NULL;
