-- The lines of the tries before the latest, with commas between them.
ALTER TABLE attempts ADD COLUMN misses TEXT NOT NULL DEFAULT '';
-- Once it is over: the player's streak as of that day, by which a server's post ranks them.
ALTER TABLE attempts ADD COLUMN streak BIGINT;

UPDATE attempts SET streak = 0 WHERE state = 'refuted' AND tries >= 3;

-- In a run of solved days, a day less its place among the player's solved days stays the same.
UPDATE attempts SET streak = counted.streak
FROM (
    SELECT player, day, ROW_NUMBER() OVER (PARTITION BY player, run ORDER BY day) AS streak
    FROM (
        SELECT player, day, day - ROW_NUMBER() OVER (PARTITION BY player ORDER BY day) AS run
        FROM attempts WHERE state = 'solved'
    ) AS solved
) AS counted
WHERE attempts.player = counted.player AND attempts.day = counted.day;

-- The runs of days on which the bot was there to serve the puzzle. The first run begins at day 0.
CREATE TABLE days_served (
    first_day BIGINT PRIMARY KEY,
    last_day  BIGINT NOT NULL
);

-- Each person's latest practice puzzle.
CREATE TABLE practice (
    player        BIGINT PRIMARY KEY,
    -- New with each change. Like a match's id, it begins with its time.
    stamp         BIGINT NOT NULL,
    -- The `win_in` of their next puzzle, and the options that they gave for this one.
    level         BIGINT NOT NULL,
    wished_mode   TEXT,
    wished_win_in BIGINT,
    -- As in `puzzles`.
    mode          TEXT NOT NULL,
    moves         TEXT NOT NULL,
    solution      TEXT NOT NULL,
    win_in        BIGINT NOT NULL,
    -- playing, refuted or solved, and both sides' moves from the puzzle on.
    state         TEXT NOT NULL,
    line          TEXT NOT NULL
);
