PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL, installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL);
INSERT INTO _sqlx_migrations VALUES(1,'matches','2027-01-01 06:36:21',1,X'9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189',0);
INSERT INTO _sqlx_migrations VALUES(2,'delivery and clocks','2027-01-01 06:36:21',1,X'f6dc64864b6fb6284242fccc214b1a2421743031dae694bceaa877eaf358709a45e815dee7e575f935de3383277ee502',0);
INSERT INTO _sqlx_migrations VALUES(3,'marks','2027-01-01 06:36:21',1,X'9b034e6bf6725c02efb741c65c44bd8279a76fac342257ecb83350fec11b0d366003a74c71df836aed8a66653af275f6',0);
INSERT INTO _sqlx_migrations VALUES(4,'terms and offers','2027-01-01 06:36:21',1,X'887f2977efc4da8b456e739a400c62737d63b48b75d2851bf34c0c9b50fd2f43ed125c09073e89d7ebcb6e6a1a8608fb',0);
INSERT INTO _sqlx_migrations VALUES(5,'seasons and arenas','2027-01-01 06:36:21',1,X'a7f4bfb2be29e75dea8320e092c88861244259662fd3a1a14253cbaafbb98636df4a3e51d248bfe1f66475a59232e578',0);
INSERT INTO _sqlx_migrations VALUES(6,'daily puzzle','2027-01-01 06:36:21',1,X'9c45a52f8de0511b0c80a29f0a81a0c227584b0c15d7e429a7695b1112e486f48dd47d24cdb7437c8e6e03d7fab19ff7',0);
INSERT INTO _sqlx_migrations VALUES(7,'stopwatches','2027-01-01 06:36:21',1,X'535d2e76db55baa7768dee9fa79471ee174dbb31a1981174eccd388c60ee92ce5525914460ebcd85db7e02eb68316056',0);
INSERT INTO _sqlx_migrations VALUES(8,'interactions','2027-01-01 06:36:21',1,X'02d1069343c65b7a0237263df8e510d20a1e06d29e4a7050783ab6a305d3c7322c8fafceb2e96ecfe247c2d7f9a23678',0);
INSERT INTO _sqlx_migrations VALUES(9,'daily channel gone','2027-01-01 06:36:21',1,X'2fd832997bf846ee31d5e4bfa26fd4262467750cbc6a02417d35435bad38d3137ad6a72aa6a6cbdb0f694cb5f5f8dc8c',0);
INSERT INTO _sqlx_migrations VALUES(10,'seats','2027-01-01 06:36:21',1,X'67c86ac16a2003ae5a5b469fd4aede84b84ceb7879c2779965d6984619c76eae6d8293c56df8dab4505e88d7bf60d3e4',0);
INSERT INTO _sqlx_migrations VALUES(11,'messages','2027-01-01 06:36:21',1,X'cb051f0da51aeef7324a50bc9680b65752e1953e03e1f69b4cc33f0df9fca0e2e0d9a844be021090f552edaadf8cdd0c',0);
INSERT INTO _sqlx_migrations VALUES(12,'shares','2027-01-01 06:36:21',1,X'68936b9c64e10acc605b8ef6879bbaa5894e4b97f4b44eec5632854d52a0483b16bd4d7c2cc463b7667e24646594f8b1',0);
INSERT INTO _sqlx_migrations VALUES(13,'arena seats','2027-01-01 06:36:21',1,X'dd07f1cdc78cc2f9a060d9cd2569fab5c611f0d2fa2a9d5bd32154059bf374d34b01c40a3c68ff96c3b4e0b923f0daac',0);
INSERT INTO _sqlx_migrations VALUES(14,'menus','2027-01-01 06:36:21',1,X'95621993baeda31dd3f4c79e2893004d427cb75cdbf77d50d27c7f0529d705dccbdfabf57fba99a1acc2cd90d19fcb00',0);
INSERT INTO _sqlx_migrations VALUES(15,'slots','2027-01-01 06:36:21',1,X'637dbe2fdf39fca2a787ff6f48444284615b2c7c9249aa3fcf32fdedd4a830e6ff75aab5eea89c48dc2336d77eefb141',0);
INSERT INTO _sqlx_migrations VALUES(16,'try-outs','2027-01-01 06:36:21',1,X'68a399fe2a441248e9eff6d2b2781ab9eefc72a0bd39a8809ea6fb34ce158baba5627ce0324016eaf8705c3d97e9e81d',0);
INSERT INTO _sqlx_migrations VALUES(17,'puzzles','2027-01-01 06:36:21',1,X'03d99ed6dc2d85cad867bffec0c0fbca477c0b3e857583155c2a98fa729069b3262f0bf325d859929d25a52b217bcc60',0);
INSERT INTO _sqlx_migrations VALUES(18,'rules','2027-01-01 06:36:21',1,X'5b8e65b8c1e2464525c19bcba452f7360652d02952beaf49ebe0f8fe23dcb2768226e33a0d79ccda9271ead0dc8c5625',0);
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
    reminded    BIGINT NOT NULL DEFAULT 0
, turn BIGINT NOT NULL DEFAULT 0, turn_began_at BIGINT, draw_reason TEXT, clock TEXT, friendly BIGINT NOT NULL DEFAULT 0, turn_seconds BIGINT, warned BIGINT NOT NULL DEFAULT 0, undos BIGINT NOT NULL DEFAULT 0, hinted BIGINT NOT NULL DEFAULT 0, x_declined BIGINT NOT NULL DEFAULT 0, o_declined BIGINT NOT NULL DEFAULT 0, had_excluded_player BIGINT NOT NULL DEFAULT 0, arena BIGINT, stopwatch BIGINT, contested BIGINT, private_boards BIGINT NOT NULL DEFAULT 0, rematch_mode TEXT, given_moves BIGINT, rules TEXT, best_play TEXT);
INSERT INTO matches VALUES(1886163180271780135,8,300,400,1,'en-US',300,'classic','line',201,202,NULL,NULL,NULL,'a1 a2 b1 b2 c1',0,0,0,1798785381738,'x','o',1662,162,1,1338,-162,1,0,7,NULL,NULL,NULL,0,300,0,0,0,0,0,0,NULL,NULL,NULL,0,'7x6 win 4 gravity',NULL,NULL,NULL);
INSERT INTO matches VALUES(1886163180524486952,1,300,400,1,'en-US',604800,'classic','playing',NULL,203,NULL,'x','expert','a1',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,472,NULL,NULL,0,NULL,0,0,0,0,0,0,NULL,4169098413148372698,NULL,1,NULL,1,NULL,NULL);
INSERT INTO matches VALUES(1886163180542312745,11,300,407,1,'en-US',300,'classic','draw',201,202,NULL,NULL,NULL,'a1 b1 c1 b2 a2 c2 b3 a3 c3',0,0,0,1798785381997,NULL,NULL,1577,-85,1,1423,85,1,0,11,NULL,'full',NULL,0,300,0,0,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO matches VALUES(1886163180733153578,5,300,401,1,'en-US',86400,'gravity','playing',201,202,NULL,NULL,NULL,'d6 d5',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,4,724,NULL,'1d',1,86400,0,0,0,0,0,0,NULL,4169098413148372698,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO matches VALUES(1886163180829622571,1,300,401,1,'en-US',604800,'classic','playing',201,NULL,NULL,'o','expert','',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,769,NULL,NULL,0,NULL,0,0,0,0,0,0,NULL,4169098413148372698,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO matches VALUES(1886163180864225580,3,300,402,1,'en-US',259200,'custom','challenge',203,201,'me',NULL,NULL,'',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,3,905,NULL,'3d',0,259200,0,0,0,0,0,0,NULL,4169098413148372698,NULL,0,NULL,NULL,'4x4 win 4 wrap','draw');
INSERT INTO matches VALUES(1886163180993200429,8,300,403,1,'en-US',3600,'custom','playing',201,202,NULL,NULL,NULL,'a1 d4 b1 d2 a2 c4',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,8,1406,NULL,'1h',0,3600,0,0,0,0,0,0,NULL,4169098413148372698,NULL,0,NULL,NULL,'4x4 win XX/XX lose 3','o');
INSERT INTO matches VALUES(1886163182055407919,5,300,404,1,'en-US',300,'classic','playing',201,202,NULL,NULL,NULL,'a1 a2 b1 b2',0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,5,2015,NULL,NULL,0,NULL,0,0,0,0,0,0,1886163181514342702,4169098413148372698,NULL,1,NULL,NULL,NULL,NULL);
INSERT INTO matches VALUES(1886163182403535153,4,300,408,1,'en-US',300,'misere','resign',203,NULL,NULL,'o','expert','b2 b1',0,0,0,1798785383646,'o',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,4,NULL,NULL,NULL,0,NULL,0,0,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL);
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
INSERT INTO records VALUES(201,300,'classic','people',1,0,1,0,1);
INSERT INTO records VALUES(202,300,'classic','people',0,1,1,0,0);
INSERT INTO records VALUES(203,300,'misere','expert',0,1,0,0,0);
CREATE TABLE settings (
    guild        BIGINT PRIMARY KEY,
    language     TEXT,
    turn_seconds BIGINT
, x_mark TEXT, o_mark TEXT, daily_channel BIGINT, daily_locale TEXT, daily_is_gone BIGINT NOT NULL DEFAULT 0, arena_hosts TEXT NOT NULL DEFAULT 'anyone', default_mode TEXT, quiet BIGINT NOT NULL DEFAULT 0);
INSERT INTO settings VALUES(301,'ja',NULL,'🐱',NULL,410,'en-US',0,'staff','big',1);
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
    PRIMARY KEY (match_id, offer_number)
);
INSERT INTO offers VALUES(1886163180733153578,5,'draw','o','open');
CREATE TABLE seasons (
    guild    BIGINT NOT NULL,
    season   BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);
CREATE TABLE exclusions (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);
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
INSERT INTO ratings VALUES(201,300,1,'classic',1,0,1,1576.6886643068637567,260.48876356402206511,0.059999148675621880033,0,0);
INSERT INTO ratings VALUES(202,300,1,'classic',0,1,1,1423.3113356931362432,260.48876356402206511,0.059999148675621880033,0,0);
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
, starts_at BIGINT NOT NULL DEFAULT 0, turn_seconds BIGINT NOT NULL DEFAULT 30, rules TEXT);
INSERT INTO arenas VALUES(1886163181514342702,300,404,'classic',201,1798785442761,NULL,NULL,0,300,NULL);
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
    last_opponent BIGINT, game BIGINT, call_number BIGINT,
    PRIMARY KEY (arena, player)
);
INSERT INTO entrants VALUES(1886163181514342702,201,1798785382780,NULL,0,0,0,1,'x',202,1886163182055407919,NULL);
INSERT INTO entrants VALUES(1886163181514342702,202,1798785382793,NULL,0,0,0,-1,'o',201,1886163182055407919,NULL);
CREATE TABLE puzzles (
    day      BIGINT PRIMARY KEY,
    mode     TEXT NOT NULL,
    -- Cell names: from the empty board to the puzzle, and from there to the win.
    moves    TEXT NOT NULL,
    solution TEXT NOT NULL,
    win_in   BIGINT NOT NULL
);
INSERT INTO puzzles VALUES(20819,'big','b3 a1 c3 e1','d3 e3 a3',2);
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
    solved_at  BIGINT, misses TEXT NOT NULL DEFAULT '', streak BIGINT,
    PRIMARY KEY (player, day)
);
INSERT INTO attempts VALUES(201,20819,5,2,'solved','d3 e3 a3',300,1798785383486,'a3 d3',1);
CREATE TABLE stopwatches (
    id      BIGINT PRIMARY KEY,
    elapsed BIGINT NOT NULL
);
INSERT INTO stopwatches VALUES(4169098413148372698,2234);
CREATE TABLE interactions (
    id      BIGINT PRIMARY KEY,
    process BIGINT NOT NULL
);
INSERT INTO interactions VALUES(1000001,-4280338407756230886);
INSERT INTO interactions VALUES(1000003,-4280338407756230886);
INSERT INTO interactions VALUES(1000004,-4280338407756230886);
INSERT INTO interactions VALUES(1000005,-4280338407756230886);
INSERT INTO interactions VALUES(1000006,-4280338407756230886);
INSERT INTO interactions VALUES(1000007,-4280338407756230886);
INSERT INTO interactions VALUES(1000008,-4280338407756230886);
INSERT INTO interactions VALUES(1000009,-4280338407756230886);
INSERT INTO interactions VALUES(1000013,-4280338407756230886);
INSERT INTO interactions VALUES(1000015,-4280338407756230886);
INSERT INTO interactions VALUES(1000017,-4280338407756230886);
INSERT INTO interactions VALUES(1000018,-4280338407756230886);
INSERT INTO interactions VALUES(1000019,-4280338407756230886);
INSERT INTO interactions VALUES(1000020,-4280338407756230886);
INSERT INTO interactions VALUES(1000021,-4280338407756230886);
INSERT INTO interactions VALUES(1000022,-4280338407756230886);
INSERT INTO interactions VALUES(1000023,-4280338407756230886);
INSERT INTO interactions VALUES(1000024,-4280338407756230886);
INSERT INTO interactions VALUES(1000025,-4280338407756230886);
INSERT INTO interactions VALUES(1000026,-4280338407756230886);
INSERT INTO interactions VALUES(1000027,-4280338407756230886);
INSERT INTO interactions VALUES(1000029,-4280338407756230886);
INSERT INTO interactions VALUES(1000030,-4280338407756230886);
INSERT INTO interactions VALUES(1000031,-4280338407756230886);
INSERT INTO interactions VALUES(1000032,-4280338407756230886);
INSERT INTO interactions VALUES(1000034,-4280338407756230886);
INSERT INTO interactions VALUES(1000036,-4280338407756230886);
INSERT INTO interactions VALUES(1000038,-4280338407756230886);
INSERT INTO interactions VALUES(1000040,-4280338407756230886);
INSERT INTO interactions VALUES(1000041,-4280338407756230886);
INSERT INTO interactions VALUES(1000042,-4280338407756230886);
INSERT INTO interactions VALUES(1000044,-4280338407756230886);
INSERT INTO interactions VALUES(1000045,-4280338407756230886);
INSERT INTO interactions VALUES(1000046,-4280338407756230886);
INSERT INTO interactions VALUES(1000047,-4280338407756230886);
INSERT INTO interactions VALUES(1000048,-4280338407756230886);
INSERT INTO interactions VALUES(1000049,-4280338407756230886);
INSERT INTO interactions VALUES(1000050,-4280338407756230886);
INSERT INTO interactions VALUES(1000051,-4280338407756230886);
INSERT INTO interactions VALUES(1000053,-4280338407756230886);
INSERT INTO interactions VALUES(1000055,-4280338407756230886);
INSERT INTO interactions VALUES(1000057,-4280338407756230886);
INSERT INTO interactions VALUES(1000058,-4280338407756230886);
INSERT INTO interactions VALUES(1000059,-4280338407756230886);
INSERT INTO interactions VALUES(1000060,-4280338407756230886);
INSERT INTO interactions VALUES(1000061,-4280338407756230886);
INSERT INTO interactions VALUES(1000063,-4280338407756230886);
INSERT INTO interactions VALUES(1000064,-4280338407756230886);
INSERT INTO interactions VALUES(1000065,-4280338407756230886);
INSERT INTO interactions VALUES(1000066,-4280338407756230886);
INSERT INTO interactions VALUES(1000067,-4280338407756230886);
INSERT INTO interactions VALUES(1000069,-4280338407756230886);
INSERT INTO interactions VALUES(1000071,-4280338407756230886);
INSERT INTO interactions VALUES(1000078,-4280338407756230886);
INSERT INTO interactions VALUES(1000080,-4280338407756230886);
INSERT INTO interactions VALUES(1000081,-4280338407756230886);
CREATE TABLE messages (
    -- board, with a match's id. offer, with a match's id and the offer's number. standings or podium,
    -- with an arena's id. call, with an arena's id and the call's number. season, with a server's id and
    -- the season that ended. daily, with a channel's id and the day.
    topic         TEXT NOT NULL,
    subject       BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    guild         BIGINT,
    channel       BIGINT NOT NULL,
    bot_present   BIGINT NOT NULL,
    locale        TEXT NOT NULL,
    -- The newest version that was asked for, and the newest that was shown.
    wanted        BIGINT NOT NULL,
    shown         BIGINT NOT NULL DEFAULT 0,
    -- Whether anything is still to be sent or deleted.
    is_owed       BIGINT NOT NULL,
    -- Discord's ids: of the message, of a reminder and its turn, and of those to delete, with spaces between.
    message       BIGINT,
    reminder      BIGINT,
    reminder_turn BIGINT,
    outdated      TEXT,
    PRIMARY KEY (topic, subject, number)
);
INSERT INTO messages VALUES('board',1886163180271780135,0,300,400,1,'en-US',8,8,0,1000002,NULL,NULL,NULL);
INSERT INTO messages VALUES('board',1886163180542312745,0,300,407,1,'en-US',11,11,0,1000016,NULL,NULL,NULL);
INSERT INTO messages VALUES('board',1886163180733153578,0,300,401,1,'en-US',0,4,0,1000028,NULL,NULL,NULL);
INSERT INTO messages VALUES('offer',1886163180733153578,5,300,401,1,'en-US',1,1,0,1000033,NULL,NULL,NULL);
INSERT INTO messages VALUES('board',1886163180864225580,0,300,402,1,'en-US',0,3,0,1000039,NULL,NULL,NULL);
INSERT INTO messages VALUES('board',1886163180993200429,0,300,403,1,'en-US',0,8,0,1000043,NULL,NULL,NULL);
INSERT INTO messages VALUES('standings',1886163181514342702,0,300,404,1,'en-US',1,1,0,1000052,NULL,NULL,NULL);
INSERT INTO messages VALUES('daily',410,20819,301,410,1,'en-US',1,1,0,1000072,NULL,NULL,NULL);
INSERT INTO messages VALUES('board',1886163182403535153,0,300,408,1,'en-US',4,4,0,1000082,NULL,NULL,NULL);
CREATE TABLE shares (
    player  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    guild   BIGINT,
    PRIMARY KEY (player, day, channel)
);
INSERT INTO shares VALUES(201,20819,400,300);
CREATE TABLE meetings (
    arena    BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    PRIMARY KEY (arena, player, opponent)
);
INSERT INTO meetings VALUES(1886163181514342702,201,202,1);
CREATE TABLE slots (
    channel  BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    -- quick, slow or private.
    pace     TEXT NOT NULL,
    -- The other person in a slow game, and otherwise 0.
    opponent BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    PRIMARY KEY (channel, player, pace, opponent)
);
INSERT INTO slots VALUES(400,203,'private',0,1886163180524486952);
INSERT INTO slots VALUES(401,201,'slow',202,1886163180733153578);
INSERT INTO slots VALUES(401,202,'slow',201,1886163180733153578);
INSERT INTO slots VALUES(401,201,'private',0,1886163180829622571);
INSERT INTO slots VALUES(403,201,'slow',202,1886163180993200429);
INSERT INTO slots VALUES(403,202,'slow',201,1886163180993200429);
INSERT INTO slots VALUES(404,201,'quick',0,1886163182055407919);
INSERT INTO slots VALUES(404,202,'quick',0,1886163182055407919);
CREATE TABLE days_served (
    first_day BIGINT PRIMARY KEY,
    last_day  BIGINT NOT NULL
);
INSERT INTO days_served VALUES(0,20819);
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
INSERT INTO practice VALUES(203,1886163182324891952,2,'classic',1,'classic','b1 a1 c3 a2 a3 b3 c1 c2','b2',1,'playing','');
CREATE INDEX matches_open ON matches (channel, x, o) WHERE ended_at IS NULL;
CREATE INDEX matches_by_pair ON matches (x, o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_x ON matches (x, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_o ON matches (o, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ratings_by_rank ON ratings (guild, season, mode, excluded, established, rating, player);
CREATE UNIQUE INDEX arenas_running ON arenas (channel) WHERE finished_at IS NULL;
CREATE INDEX arenas_by_winner ON arenas (winner, guild) WHERE winner IS NOT NULL;
CREATE INDEX attempts_by_server ON attempts (guild, day) WHERE guild IS NOT NULL;
CREATE INDEX matches_contested ON matches (id) WHERE contested IS NOT NULL;
CREATE INDEX messages_owed ON messages (topic) WHERE is_owed = 1;
CREATE INDEX matches_with_rules ON matches (guild, id) WHERE rules IS NOT NULL;
COMMIT;
