-- Whether a game is shown on its players' arena seats, with no public board.
ALTER TABLE matches ADD COLUMN private_boards BIGINT NOT NULL DEFAULT 0;

-- The Unix millisecond at which sign-up ends and pairing begins, and the time for a move.
ALTER TABLE arenas ADD COLUMN starts_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN turn_seconds BIGINT NOT NULL DEFAULT 30;
UPDATE arenas SET turn_seconds = 60 WHERE mode = 'ultimate';

-- The game on their seat, until they next join the queue.
ALTER TABLE entrants ADD COLUMN game BIGINT;
-- For someone who signed up: 0 until they are called, and then the number of the message that called them.
ALTER TABLE entrants ADD COLUMN call_number BIGINT;
-- Those in a queue were promised a ping, and have no seat for a board to appear on. So they are called.
UPDATE entrants SET waiting_since = NULL, call_number = 0
WHERE waiting_since IS NOT NULL AND arena IN (SELECT id FROM arenas WHERE finished_at IS NULL);

-- How often two people have been paired in an arena that is still running. The lower id comes first.
CREATE TABLE meetings (
    arena    BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    PRIMARY KEY (arena, player, opponent)
);

-- anyone or staff.
ALTER TABLE settings ADD COLUMN arena_hosts TEXT NOT NULL DEFAULT 'anyone';
