-- Each season after a server's first. The newest is the current one.
CREATE TABLE seasons (
    guild    BIGINT NOT NULL,
    season   BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);

-- Those whom a server keeps off its leaderboards and out of its arenas.
CREATE TABLE exclusions (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);

-- Whether a result went unrated because of one.
ALTER TABLE matches ADD COLUMN had_excluded_player BIGINT NOT NULL DEFAULT 0;

-- A rating, with the totals of the games that made it. `records` keeps the lifetime totals.
CREATE TABLE ratings (
    player      BIGINT NOT NULL,
    guild       BIGINT NOT NULL,
    season      BIGINT NOT NULL,
    mode        TEXT NOT NULL,
    wins        BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION,
    volatility  DOUBLE PRECISION,
    -- These two follow from `deviation` and `exclusions`. With them, a leaderboard is one range of an index.
    established BIGINT NOT NULL,
    excluded    BIGINT NOT NULL,
    PRIMARY KEY (player, guild, season, mode)
);

INSERT INTO ratings
SELECT player, guild, 1, mode, wins, losses, draws, rating, deviation, volatility,
       CASE WHEN deviation <= 110 THEN 1 ELSE 0 END, 0
FROM records WHERE rating IS NOT NULL AND against = 'people';

CREATE INDEX ratings_by_rank ON ratings (guild, season, mode, excluded, established, rating, player);

DROP INDEX records_by_rating;
ALTER TABLE records DROP COLUMN rating;
ALTER TABLE records DROP COLUMN deviation;
ALTER TABLE records DROP COLUMN volatility;

-- The public messages that belong to no match.
CREATE TABLE posts (
    -- season, with a server's id and the season that ended. Or standings or podium, with an arena's id and 0.
    topic       TEXT NOT NULL,
    id          BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    -- The rest are as in `matches`.
    version     BIGINT NOT NULL,
    guild       BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    bot_present BIGINT NOT NULL,
    locale      TEXT NOT NULL,
    message     BIGINT,
    shown       BIGINT NOT NULL DEFAULT 0,
    outdated    TEXT,
    owed        BIGINT,
    PRIMARY KEY (topic, id, number)
);

CREATE INDEX posts_owed ON posts (id) WHERE owed IS NOT NULL;

CREATE TABLE arenas (
    id          BIGINT PRIMARY KEY,
    guild       BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    mode        TEXT NOT NULL,
    -- NULL once forgotten, as is the winner.
    starter     BIGINT,
    -- Unix milliseconds: when pairing stops, and when the last game was over.
    ends_at     BIGINT NOT NULL,
    finished_at BIGINT,
    winner      BIGINT
);

CREATE UNIQUE INDEX arenas_running ON arenas (channel) WHERE finished_at IS NULL;
CREATE INDEX arenas_by_winner ON arenas (winner, guild) WHERE winner IS NOT NULL;

CREATE TABLE entrants (
    arena         BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    joined_at     BIGINT NOT NULL,
    -- NULL unless they are in the queue.
    waiting_since BIGINT,
    wins          BIGINT NOT NULL DEFAULT 0,
    losses        BIGINT NOT NULL DEFAULT 0,
    draws         BIGINT NOT NULL DEFAULT 0,
    -- Games as X, less games as O.
    x_surplus     BIGINT NOT NULL DEFAULT 0,
    -- Of their last game. The side is NULL until they have had one.
    last_side     TEXT,
    last_opponent BIGINT,
    PRIMARY KEY (arena, player)
);

ALTER TABLE matches ADD COLUMN arena BIGINT;
