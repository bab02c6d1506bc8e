-- Each puzzle that has been served, so that no upgrade can change it. A day is counted from
-- 1 January 1970, in UTC.
CREATE TABLE puzzles (
    day      BIGINT PRIMARY KEY,
    mode     TEXT NOT NULL,
    -- Cell names: from the empty board to the puzzle, and from there to the win.
    moves    TEXT NOT NULL,
    solution TEXT NOT NULL,
    win_in   BIGINT NOT NULL
);

-- One person's tries at one puzzle. Streaks are counted from these.
CREATE TABLE attempts (
    player     BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    tries      BIGINT NOT NULL,
    -- Of the latest try: playing, refuted or solved, and both sides' moves from the puzzle on.
    state      TEXT NOT NULL,
    moves      TEXT NOT NULL,
    -- Where it was solved, if on a server, and when, in Unix milliseconds.
    guild      BIGINT,
    solved_at  BIGINT,
    PRIMARY KEY (player, day)
);

CREATE INDEX attempts_by_server ON attempts (guild, day) WHERE guild IS NOT NULL;

-- Its rows in `posts` have the topic daily, with the channel's id and the day.
ALTER TABLE settings ADD COLUMN daily_channel BIGINT;
ALTER TABLE settings ADD COLUMN daily_locale TEXT;
