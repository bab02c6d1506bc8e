-- The latest commands and clicks that could change something, each with the process that handled it.
CREATE TABLE interactions (
    id      BIGINT PRIMARY KEY,
    process BIGINT NOT NULL
);

-- Set when two processes have both had a request about the match, and counted down to a redrawing.
ALTER TABLE matches ADD COLUMN contested BIGINT;
CREATE INDEX matches_contested ON matches (id) WHERE contested IS NOT NULL;
