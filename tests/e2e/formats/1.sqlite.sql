PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'matches','2026-12-25 13:25:08',1,X'9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189',7056276);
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
INSERT INTO matches VALUES(1885554719999528053,8,300,400,1,'en-US',300,'classic','line',201,202,NULL,NULL,NULL,'a1 a2 b1 b2 c1',0,0,0,1798205108696,'x','o',1662,162,1,1338,-162,1,1000002,6,NULL,0);
INSERT INTO matches VALUES(1885554720080268406,13,300,401,1,'en-US',300,'classic','draw',201,202,NULL,NULL,NULL,'a1 b1 c1 b2 a2 c2 b3 a3 c3',0,0,0,1798205108772,NULL,'started',1577,-85,1,1423,85,1,1000011,10,NULL,0);
INSERT INTO matches VALUES(1885554720144231543,3,300,401,1,'en-US',300,'classic','playing',202,201,NULL,NULL,NULL,'b2 a1',0,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000024,3,NULL,0);
INSERT INTO matches VALUES(1885554720156814456,9,300,402,1,'en-US',300,'vanish','playing',201,202,NULL,NULL,NULL,'a1 b1 c1 a2 c2 a3 b3',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000028,9,NULL,0);
INSERT INTO matches VALUES(1885554720187223161,13,300,403,1,'en-US',300,'ultimate','playing',201,202,NULL,NULL,NULL,'a1 b1 d1 c1 g1 a2 a4 b2 d4 c2 g4',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000038,13,NULL,0);
INSERT INTO matches VALUES(1885554720236506234,1,300,404,1,'en-US',300,'big','challenge',203,201,'me',NULL,NULL,'',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000053,1,NULL,0);
INSERT INTO matches VALUES(1885554720238603387,2,300,404,1,'en-US',300,'classic','withdrawn',201,NULL,'random',NULL,NULL,'',0,0,0,1798205108876,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000055,1,NULL,0);
INSERT INTO matches VALUES(1885554720248040572,3,NULL,405,1,'en-US',300,'classic','playing',203,NULL,NULL,'o','expert','a1 b2',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000058,3,NULL,0);
INSERT INTO matches VALUES(1885554720258526333,6,300,400,1,'en-US',300,'misere','resign',203,NULL,NULL,NULL,NULL,'a1 b2',0,0,0,1798205108909,'x',NULL,1662,162,1,1338,-162,1,1000061,4,NULL,0);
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
INSERT INTO records VALUES(201,300,'classic','people',1,0,1,0,1,1576.6886643068637567,260.48876356402206511,0.059999148675621880033);
INSERT INTO records VALUES(202,300,'classic','people',0,1,1,0,0,1423.3113356931362432,260.48876356402206511,0.059999148675621880033);
INSERT INTO records VALUES(203,300,'misere','people',1,0,0,1,1,1662.3108939062976787,290.31896371798040945,0.059999675372338141798);
CREATE TABLE settings (
    guild        BIGINT PRIMARY KEY,
    language     TEXT,
    turn_seconds BIGINT
);
INSERT INTO settings VALUES(300,'en-US',600);
CREATE INDEX matches_open ON matches (channel, x, o) WHERE ended_at IS NULL;
CREATE INDEX matches_by_pair ON matches (x, o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_o ON matches (o) WHERE ended_at IS NOT NULL;
CREATE INDEX records_by_rating ON records (guild, mode, rating, player) WHERE rating IS NOT NULL;
COMMIT;
