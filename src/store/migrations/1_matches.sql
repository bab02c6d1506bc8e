-- A challenge, the game that it becomes and its result are one row.
CREATE TABLE matches (
    id          BIGINT PRIMARY KEY,
    version     BIGINT NOT NULL,
    guild       BIGINT,
    channel     BIGINT NOT NULL,
    bot_present BIGINT NOT NULL,
    locale      TEXT NOT NULL,
    seconds     BIGINT NOT NULL,
    mode        TEXT NOT NULL,
    -- challenge, then declined, withdrawn, replaced or expired; or playing, then line, draw,
    -- resign, timeout, aborted, abandoned or undelivered.
    state       TEXT NOT NULL,
    -- Of a challenge, its author and its target. NULL for the computer or someone forgotten.
    x           BIGINT,
    o           BIGINT,
    first_move  TEXT,
    computer    TEXT,
    level       TEXT,
    moves       TEXT NOT NULL,
    -- The series before this game.
    x_wins      BIGINT NOT NULL,
    o_wins      BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    -- Unix milliseconds. NULL exactly while the match is open.
    ended_at    BIGINT,
    winner      TEXT,
    -- The side that has offered one, or started.
    rematch     TEXT,
    -- As the result line shows them. NULL for an unrated game.
    x_rating      BIGINT,
    x_gain        BIGINT,
    x_provisional BIGINT,
    o_rating      BIGINT,
    o_gain        BIGINT,
    o_provisional BIGINT,
    -- Message ids, each with the version that it was last sent for.
    board       BIGINT,
    shown       BIGINT NOT NULL DEFAULT 0,
    reminder    BIGINT,
    reminded    BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX matches_open ON matches (channel, x, o) WHERE ended_at IS NULL;
CREATE INDEX matches_by_pair ON matches (x, o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_o ON matches (o) WHERE ended_at IS NOT NULL;

-- Totals, so that reading them costs the same however many games were played.
CREATE TABLE records (
    player      BIGINT NOT NULL,
    -- 0 outside servers.
    guild       BIGINT NOT NULL,
    mode        TEXT NOT NULL,
    -- people, or a level of the computer.
    against     TEXT NOT NULL,
    wins        BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    rating      DOUBLE PRECISION,
    deviation   DOUBLE PRECISION,
    volatility  DOUBLE PRECISION,
    PRIMARY KEY (player, guild, mode, against)
);

CREATE INDEX records_by_rating ON records (guild, mode, rating, player) WHERE rating IS NOT NULL;

CREATE TABLE settings (
    guild        BIGINT PRIMARY KEY,
    language     TEXT,
    turn_seconds BIGINT
);
