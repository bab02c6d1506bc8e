-- The milliseconds in which one shard of one process has listened. Only they count against a turn.
CREATE TABLE stopwatches (
    id      BIGINT PRIMARY KEY,
    elapsed BIGINT NOT NULL
);

-- From here on, `turn_began_at` of an open match is what this stopwatch read when the turn began.
-- A stopwatch with no row reads 0.
ALTER TABLE matches ADD COLUMN stopwatch BIGINT;

-- The time that each running turn has used: the spans of its server's shard since it began, with
-- any overlap counted once. `counted_to` is where the earlier of those spans reach.
CREATE TABLE time_used (
    id     BIGINT PRIMARY KEY,
    millis BIGINT NOT NULL
);
DELETE FROM uptime
WHERE shard >= shards OR until < (SELECT MIN(turn_began_at) FROM matches WHERE ended_at IS NULL);
INSERT INTO time_used
SELECT id, SUM(CASE WHEN counted_to >= until THEN 0 WHEN counted_to > since THEN until - counted_to ELSE until - since END)
FROM (
    SELECT id, since, until,
           COALESCE(
               MAX(until) OVER (PARTITION BY id ORDER BY since, until ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING),
               turn_began_at
           ) AS counted_to
    FROM matches JOIN uptime ON until > turn_began_at AND (COALESCE(guild, 0) >> 22) % shards = shard
    WHERE ended_at IS NULL
) AS spans
GROUP BY id;

-- A turn that seems to have used more than all of its time was counted by a wrong date, and starts over.
UPDATE matches
SET turn_began_at = -COALESCE((SELECT millis FROM time_used WHERE id = matches.id AND millis <= seconds * 1000), 0)
WHERE ended_at IS NULL AND turn_began_at IS NOT NULL;

DROP TABLE time_used;
DROP TABLE uptime;
