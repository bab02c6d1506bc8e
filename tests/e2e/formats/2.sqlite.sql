PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL, installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL);
INSERT INTO _sqlx_migrations VALUES(1,'matches','2026-12-26 12:33:26',1,X'9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189',0);
INSERT INTO _sqlx_migrations VALUES(2,'delivery and clocks','2026-12-26 12:33:26',1,X'f6dc64864b6fb6284242fccc214b1a2421743031dae694bceaa877eaf358709a45e815dee7e575f935de3383277ee502',0);
INSERT INTO _sqlx_migrations VALUES(3,'marks','2026-12-26 12:33:26',1,X'9b034e6bf6725c02efb741c65c44bd8279a76fac342257ecb83350fec11b0d366003a74c71df836aed8a66653af275f6',0);
INSERT INTO _sqlx_migrations VALUES(4,'terms and offers','2026-12-26 12:33:26',1,X'887f2977efc4da8b456e739a400c62737d63b48b75d2851bf34c0c9b50fd2f43ed125c09073e89d7ebcb6e6a1a8608fb',0);
INSERT INTO _sqlx_migrations VALUES(5,'seasons and arenas','2026-12-26 12:33:26',1,X'a7f4bfb2be29e75dea8320e092c88861244259662fd3a1a14253cbaafbb98636df4a3e51d248bfe1f66475a59232e578',0);
INSERT INTO _sqlx_migrations VALUES(6,'daily puzzle','2026-12-26 12:33:26',1,X'9c45a52f8de0511b0c80a29f0a81a0c227584b0c15d7e429a7695b1112e486f48dd47d24cdb7437c8e6e03d7fab19ff7',0);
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
, turn BIGINT NOT NULL DEFAULT 0, turn_began_at BIGINT, outdated TEXT, owed BIGINT, draw_reason TEXT, clock TEXT, friendly BIGINT NOT NULL DEFAULT 0, turn_seconds BIGINT, warned BIGINT NOT NULL DEFAULT 0, undos BIGINT NOT NULL DEFAULT 0, hinted BIGINT NOT NULL DEFAULT 0, offer_number BIGINT, offer_kind TEXT, offer_by TEXT, x_declined BIGINT NOT NULL DEFAULT 0, o_declined BIGINT NOT NULL DEFAULT 0, had_excluded_player BIGINT NOT NULL DEFAULT 0, arena BIGINT);
INSERT INTO matches VALUES(1885642063691760248,7,300,400,1,'en-US',300,'classic','line',201,202,NULL,NULL,NULL,'a1 a2 b1 b2 c1',0,0,0,1798288406099,'x',NULL,1662,162,1,1338,-162,1,1000002,7,NULL,0,7,NULL,NULL,NULL,NULL,NULL,0,300,0,0,0,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO matches VALUES(1885642063723217529,7,300,400,1,'en-US',300,'classic','line',202,201,NULL,NULL,NULL,'a1 a2 b1 b2 c1',0,0,0,1798288406124,'x',NULL,1662,162,1,1338,-162,1,1000014,7,NULL,0,7,NULL,NULL,NULL,NULL,NULL,0,300,0,0,0,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO matches VALUES(1885642063753626234,8,300,401,1,'en-US',259200,'gravity','playing',201,202,NULL,NULL,NULL,'d6 d5',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000038,8,NULL,0,7,1798288406169,NULL,NULL,NULL,'3d',1,259200,0,1,0,8,'draw','x',0,0,0,NULL);
INSERT INTO matches VALUES(1885642063791374971,4,300,402,1,'en-US',259200,'classic','playing',203,NULL,NULL,'o','expert','a1 b2',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000040,4,NULL,0,3,1798288406179,NULL,NULL,NULL,'3d',0,NULL,0,0,1,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO matches VALUES(1885642063800812156,1,300,403,1,'en-US',86400,'big','challenge',203,201,'me',NULL,NULL,'',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1000045,1,NULL,0,1,1798288406184,NULL,NULL,NULL,'1d',0,86400,0,0,0,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO matches VALUES(1885642064331391614,6,300,404,1,'en-US',30,'vanish','line',201,202,NULL,NULL,NULL,'a1 a2 b1 b2 c1',0,0,0,1798288406709,'x',NULL,1662,162,1,1338,-162,1,1000052,6,NULL,0,6,NULL,NULL,NULL,NULL,NULL,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,1885642063803957885);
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
    PRIMARY KEY (player, guild, mode, against)
);
INSERT INTO records VALUES(201,300,'classic','people',1,1,0,0,1);
INSERT INTO records VALUES(202,300,'classic','people',1,1,0,1,1);
INSERT INTO records VALUES(201,300,'vanish','people',1,0,0,1,1);
INSERT INTO records VALUES(202,300,'vanish','people',0,1,0,0,0);
CREATE TABLE settings (
    guild        BIGINT PRIMARY KEY,
    language     TEXT,
    turn_seconds BIGINT
, x_mark TEXT, o_mark TEXT, daily_channel BIGINT, daily_locale TEXT);
INSERT INTO settings VALUES(301,NULL,NULL,'🐱',NULL,410,'en-US');
CREATE TABLE uptime (
    shards BIGINT NOT NULL,
    shard  BIGINT NOT NULL,
    since  BIGINT NOT NULL,
    until  BIGINT NOT NULL,
    PRIMARY KEY (shards, shard, since)
);
INSERT INTO uptime VALUES(1,0,1798288406066,1798288406737);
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
INSERT INTO offers VALUES(1885642063753626234,6,'undo','x','accepted',1000033,2,NULL,NULL);
INSERT INTO offers VALUES(1885642063753626234,8,'draw','x','open',1000036,1,NULL,NULL);
CREATE TABLE seasons (
    guild    BIGINT NOT NULL,
    season   BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);
INSERT INTO seasons VALUES(300,2,1798288406104);
CREATE TABLE exclusions (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);
INSERT INTO exclusions VALUES(300,204);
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
INSERT INTO ratings VALUES(201,300,1,'classic',1,0,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,0,0);
INSERT INTO ratings VALUES(202,300,1,'classic',0,1,0,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,0,0);
INSERT INTO ratings VALUES(201,300,2,'classic',0,1,0,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,0,0);
INSERT INTO ratings VALUES(202,300,2,'classic',1,0,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,0,0);
INSERT INTO ratings VALUES(201,300,2,'vanish',1,0,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,0,0);
INSERT INTO ratings VALUES(202,300,2,'vanish',0,1,0,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,0,0);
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
INSERT INTO posts VALUES('season',300,1,1,300,400,1,'en-US',1000013,1,NULL,NULL);
INSERT INTO posts VALUES('daily',410,20813,1,301,410,1,'en-US',1000024,1,NULL,NULL);
INSERT INTO posts VALUES('standings',1885642063803957885,0,1,300,404,1,'en-US',1000047,1,NULL,NULL);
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
INSERT INTO arenas VALUES(1885642063803957885,300,404,'vanish',201,1798288466185,NULL,NULL);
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
INSERT INTO entrants VALUES(1885642063803957885,201,1798288406187,NULL,1,0,0,1,'x',202);
INSERT INTO entrants VALUES(1885642063803957885,202,1798288406190,NULL,0,1,0,-1,'o',201);
CREATE TABLE puzzles (
    day      BIGINT PRIMARY KEY,
    mode     TEXT NOT NULL,
    -- Cell names: from the empty board to the puzzle, and from there to the win.
    moves    TEXT NOT NULL,
    solution TEXT NOT NULL,
    win_in   BIGINT NOT NULL
);
INSERT INTO puzzles VALUES(20813,'big','b3 a1 c3 e1','d3 e3 a3',2);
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
INSERT INTO attempts VALUES(201,20813,5,2,'solved','d3 e3 a3',300,1798288406734);
CREATE INDEX matches_open ON matches (channel, x, o) WHERE ended_at IS NULL;
CREATE INDEX matches_by_pair ON matches (x, o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_owed ON matches (id) WHERE owed IS NOT NULL;
CREATE INDEX offers_owed ON offers (match_id) WHERE owed IS NOT NULL;
CREATE INDEX matches_by_x ON matches (x, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_o ON matches (o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ratings_by_rank ON ratings (guild, season, mode, excluded, established, rating, player);
CREATE INDEX posts_owed ON posts (id) WHERE owed IS NOT NULL;
CREATE UNIQUE INDEX arenas_running ON arenas (channel) WHERE finished_at IS NULL;
CREATE INDEX arenas_by_winner ON arenas (winner, guild) WHERE winner IS NOT NULL;
CREATE INDEX attempts_by_server ON attempts (guild, day) WHERE guild IS NOT NULL;
COMMIT;
