CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.arenas (
    id bigint NOT NULL,
    guild bigint NOT NULL,
    channel bigint NOT NULL,
    mode text NOT NULL,
    starter bigint,
    ends_at bigint NOT NULL,
    finished_at bigint,
    winner bigint,
    starts_at bigint DEFAULT 0 NOT NULL,
    turn_seconds bigint DEFAULT 30 NOT NULL,
    rules text
);
CREATE TABLE public.attempts (
    player bigint NOT NULL,
    day bigint NOT NULL,
    version bigint NOT NULL,
    tries bigint NOT NULL,
    state text NOT NULL,
    moves text NOT NULL,
    guild bigint,
    solved_at bigint,
    misses text DEFAULT ''::text NOT NULL,
    streak bigint
);
CREATE TABLE public.days_served (
    first_day bigint NOT NULL,
    last_day bigint NOT NULL
);
CREATE TABLE public.entrants (
    arena bigint NOT NULL,
    player bigint NOT NULL,
    joined_at bigint NOT NULL,
    waiting_since bigint,
    wins bigint DEFAULT 0 NOT NULL,
    losses bigint DEFAULT 0 NOT NULL,
    draws bigint DEFAULT 0 NOT NULL,
    x_surplus bigint DEFAULT 0 NOT NULL,
    last_side text,
    last_opponent bigint,
    game bigint,
    call_number bigint
);
CREATE TABLE public.exclusions (
    guild bigint NOT NULL,
    player bigint NOT NULL
);
CREATE TABLE public.interactions (
    id bigint NOT NULL,
    process bigint NOT NULL
);
CREATE TABLE public.matches (
    id bigint NOT NULL,
    version bigint NOT NULL,
    guild bigint,
    channel bigint NOT NULL,
    bot_present bigint NOT NULL,
    locale text NOT NULL,
    seconds bigint NOT NULL,
    mode text NOT NULL,
    state text NOT NULL,
    x bigint,
    o bigint,
    first_move text,
    computer text,
    level text,
    moves text NOT NULL,
    x_wins bigint NOT NULL,
    o_wins bigint NOT NULL,
    draws bigint NOT NULL,
    ended_at bigint,
    winner text,
    rematch text,
    x_rating bigint,
    x_gain bigint,
    x_provisional bigint,
    o_rating bigint,
    o_gain bigint,
    o_provisional bigint,
    reminded bigint DEFAULT 0 NOT NULL,
    turn bigint DEFAULT 0 NOT NULL,
    turn_began_at bigint,
    draw_reason text,
    clock text,
    friendly bigint DEFAULT 0 NOT NULL,
    turn_seconds bigint,
    warned bigint DEFAULT 0 NOT NULL,
    undos bigint DEFAULT 0 NOT NULL,
    hinted bigint DEFAULT 0 NOT NULL,
    x_declined bigint DEFAULT 0 NOT NULL,
    o_declined bigint DEFAULT 0 NOT NULL,
    had_excluded_player bigint DEFAULT 0 NOT NULL,
    arena bigint,
    stopwatch bigint,
    contested bigint,
    private_boards bigint DEFAULT 0 NOT NULL,
    rematch_mode text,
    given_moves bigint,
    rules text,
    best_play text
);
CREATE TABLE public.meetings (
    arena bigint NOT NULL,
    player bigint NOT NULL,
    opponent bigint NOT NULL,
    times bigint NOT NULL
);
CREATE TABLE public.messages (
    topic text NOT NULL,
    subject bigint NOT NULL,
    number bigint NOT NULL,
    guild bigint,
    channel bigint NOT NULL,
    bot_present bigint NOT NULL,
    locale text NOT NULL,
    wanted bigint NOT NULL,
    shown bigint DEFAULT 0 NOT NULL,
    is_owed bigint NOT NULL,
    message bigint,
    reminder bigint,
    reminder_turn bigint,
    outdated text
);
CREATE TABLE public.offers (
    match_id bigint NOT NULL,
    offer_number bigint NOT NULL,
    offer_kind text NOT NULL,
    offer_by text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.practice (
    player bigint NOT NULL,
    stamp bigint NOT NULL,
    level bigint NOT NULL,
    wished_mode text,
    wished_win_in bigint,
    mode text NOT NULL,
    moves text NOT NULL,
    solution text NOT NULL,
    win_in bigint NOT NULL,
    state text NOT NULL,
    line text NOT NULL
);
CREATE TABLE public.puzzles (
    day bigint NOT NULL,
    mode text NOT NULL,
    moves text NOT NULL,
    solution text NOT NULL,
    win_in bigint NOT NULL
);
CREATE TABLE public.ratings (
    player bigint NOT NULL,
    guild bigint NOT NULL,
    season bigint NOT NULL,
    mode text NOT NULL,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision,
    volatility double precision,
    established bigint NOT NULL,
    excluded bigint NOT NULL
);
CREATE TABLE public.records (
    player bigint NOT NULL,
    guild bigint NOT NULL,
    mode text NOT NULL,
    against text NOT NULL,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL,
    streak bigint NOT NULL,
    best_streak bigint NOT NULL
);
CREATE TABLE public.seasons (
    guild bigint NOT NULL,
    season bigint NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE public.settings (
    guild bigint NOT NULL,
    language text,
    turn_seconds bigint,
    x_mark text,
    o_mark text,
    daily_channel bigint,
    daily_locale text,
    daily_is_gone bigint DEFAULT 0 NOT NULL,
    arena_hosts text DEFAULT 'anyone'::text NOT NULL,
    default_mode text,
    quiet bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.shares (
    player bigint NOT NULL,
    day bigint NOT NULL,
    channel bigint NOT NULL,
    guild bigint
);
CREATE TABLE public.slots (
    channel bigint NOT NULL,
    player bigint NOT NULL,
    pace text NOT NULL,
    opponent bigint NOT NULL,
    match_id bigint NOT NULL
);
CREATE TABLE public.stopwatches (
    id bigint NOT NULL,
    elapsed bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'matches', '2027-01-01 06:36:25.188952+00', true, '\x9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189', 0);
INSERT INTO public._sqlx_migrations VALUES (2, 'delivery and clocks', '2027-01-01 06:36:25.188952+00', true, '\xf6dc64864b6fb6284242fccc214b1a2421743031dae694bceaa877eaf358709a45e815dee7e575f935de3383277ee502', 0);
INSERT INTO public._sqlx_migrations VALUES (3, 'marks', '2027-01-01 06:36:25.188952+00', true, '\x9b034e6bf6725c02efb741c65c44bd8279a76fac342257ecb83350fec11b0d366003a74c71df836aed8a66653af275f6', 0);
INSERT INTO public._sqlx_migrations VALUES (4, 'terms and offers', '2027-01-01 06:36:25.188952+00', true, '\x887f2977efc4da8b456e739a400c62737d63b48b75d2851bf34c0c9b50fd2f43ed125c09073e89d7ebcb6e6a1a8608fb', 0);
INSERT INTO public._sqlx_migrations VALUES (5, 'seasons and arenas', '2027-01-01 06:36:25.188952+00', true, '\xa7f4bfb2be29e75dea8320e092c88861244259662fd3a1a14253cbaafbb98636df4a3e51d248bfe1f66475a59232e578', 0);
INSERT INTO public._sqlx_migrations VALUES (6, 'daily puzzle', '2027-01-01 06:36:25.188952+00', true, '\x9c45a52f8de0511b0c80a29f0a81a0c227584b0c15d7e429a7695b1112e486f48dd47d24cdb7437c8e6e03d7fab19ff7', 0);
INSERT INTO public._sqlx_migrations VALUES (7, 'stopwatches', '2027-01-01 06:36:25.188952+00', true, '\x535d2e76db55baa7768dee9fa79471ee174dbb31a1981174eccd388c60ee92ce5525914460ebcd85db7e02eb68316056', 0);
INSERT INTO public._sqlx_migrations VALUES (8, 'interactions', '2027-01-01 06:36:25.188952+00', true, '\x02d1069343c65b7a0237263df8e510d20a1e06d29e4a7050783ab6a305d3c7322c8fafceb2e96ecfe247c2d7f9a23678', 0);
INSERT INTO public._sqlx_migrations VALUES (9, 'daily channel gone', '2027-01-01 06:36:25.188952+00', true, '\x2fd832997bf846ee31d5e4bfa26fd4262467750cbc6a02417d35435bad38d3137ad6a72aa6a6cbdb0f694cb5f5f8dc8c', 0);
INSERT INTO public._sqlx_migrations VALUES (10, 'seats', '2027-01-01 06:36:25.188952+00', true, '\x67c86ac16a2003ae5a5b469fd4aede84b84ceb7879c2779965d6984619c76eae6d8293c56df8dab4505e88d7bf60d3e4', 0);
INSERT INTO public._sqlx_migrations VALUES (11, 'messages', '2027-01-01 06:36:25.188952+00', true, '\xcb051f0da51aeef7324a50bc9680b65752e1953e03e1f69b4cc33f0df9fca0e2e0d9a844be021090f552edaadf8cdd0c', 0);
INSERT INTO public._sqlx_migrations VALUES (12, 'shares', '2027-01-01 06:36:25.188952+00', true, '\x68936b9c64e10acc605b8ef6879bbaa5894e4b97f4b44eec5632854d52a0483b16bd4d7c2cc463b7667e24646594f8b1', 0);
INSERT INTO public._sqlx_migrations VALUES (13, 'arena seats', '2027-01-01 06:36:25.188952+00', true, '\xdd07f1cdc78cc2f9a060d9cd2569fab5c611f0d2fa2a9d5bd32154059bf374d34b01c40a3c68ff96c3b4e0b923f0daac', 0);
INSERT INTO public._sqlx_migrations VALUES (14, 'menus', '2027-01-01 06:36:25.188952+00', true, '\x95621993baeda31dd3f4c79e2893004d427cb75cdbf77d50d27c7f0529d705dccbdfabf57fba99a1acc2cd90d19fcb00', 0);
INSERT INTO public._sqlx_migrations VALUES (15, 'slots', '2027-01-01 06:36:25.188952+00', true, '\x637dbe2fdf39fca2a787ff6f48444284615b2c7c9249aa3fcf32fdedd4a830e6ff75aab5eea89c48dc2336d77eefb141', 0);
INSERT INTO public._sqlx_migrations VALUES (16, 'try-outs', '2027-01-01 06:36:25.188952+00', true, '\x68a399fe2a441248e9eff6d2b2781ab9eefc72a0bd39a8809ea6fb34ce158baba5627ce0324016eaf8705c3d97e9e81d', 0);
INSERT INTO public._sqlx_migrations VALUES (17, 'puzzles', '2027-01-01 06:36:25.188952+00', true, '\x03d99ed6dc2d85cad867bffec0c0fbca477c0b3e857583155c2a98fa729069b3262f0bf325d859929d25a52b217bcc60', 0);
INSERT INTO public._sqlx_migrations VALUES (18, 'rules', '2027-01-01 06:36:25.188952+00', true, '\x5b8e65b8c1e2464525c19bcba452f7360652d02952beaf49ebe0f8fe23dcb2768226e33a0d79ccda9271ead0dc8c5625', 0);
INSERT INTO public.arenas VALUES (1886163185799724256, 300, 404, 'classic', 201, 1798785446848, NULL, NULL, 0, 300, NULL);
INSERT INTO public.attempts VALUES (201, 20819, 5, 2, 'solved', 'd3 e3 a3', 300, 1798785387617, 'a3 d3', 1);
INSERT INTO public.days_served VALUES (0, 20819);
INSERT INTO public.entrants VALUES (1886163185799724256, 201, 1798785386864, NULL, 0, 0, 0, 1, 'x', 202, 1886163186344983777, NULL);
INSERT INTO public.entrants VALUES (1886163185799724256, 202, 1798785386880, NULL, 0, 0, 0, -1, 'o', 201, 1886163186344983777, NULL);
INSERT INTO public.interactions VALUES (1000001, -489594506118168691);
INSERT INTO public.interactions VALUES (1000003, -489594506118168691);
INSERT INTO public.interactions VALUES (1000004, -489594506118168691);
INSERT INTO public.interactions VALUES (1000005, -489594506118168691);
INSERT INTO public.interactions VALUES (1000006, -489594506118168691);
INSERT INTO public.interactions VALUES (1000007, -489594506118168691);
INSERT INTO public.interactions VALUES (1000008, -489594506118168691);
INSERT INTO public.interactions VALUES (1000009, -489594506118168691);
INSERT INTO public.interactions VALUES (1000013, -489594506118168691);
INSERT INTO public.interactions VALUES (1000015, -489594506118168691);
INSERT INTO public.interactions VALUES (1000017, -489594506118168691);
INSERT INTO public.interactions VALUES (1000018, -489594506118168691);
INSERT INTO public.interactions VALUES (1000019, -489594506118168691);
INSERT INTO public.interactions VALUES (1000020, -489594506118168691);
INSERT INTO public.interactions VALUES (1000021, -489594506118168691);
INSERT INTO public.interactions VALUES (1000022, -489594506118168691);
INSERT INTO public.interactions VALUES (1000023, -489594506118168691);
INSERT INTO public.interactions VALUES (1000024, -489594506118168691);
INSERT INTO public.interactions VALUES (1000025, -489594506118168691);
INSERT INTO public.interactions VALUES (1000026, -489594506118168691);
INSERT INTO public.interactions VALUES (1000027, -489594506118168691);
INSERT INTO public.interactions VALUES (1000029, -489594506118168691);
INSERT INTO public.interactions VALUES (1000030, -489594506118168691);
INSERT INTO public.interactions VALUES (1000031, -489594506118168691);
INSERT INTO public.interactions VALUES (1000032, -489594506118168691);
INSERT INTO public.interactions VALUES (1000034, -489594506118168691);
INSERT INTO public.interactions VALUES (1000036, -489594506118168691);
INSERT INTO public.interactions VALUES (1000038, -489594506118168691);
INSERT INTO public.interactions VALUES (1000040, -489594506118168691);
INSERT INTO public.interactions VALUES (1000041, -489594506118168691);
INSERT INTO public.interactions VALUES (1000042, -489594506118168691);
INSERT INTO public.interactions VALUES (1000044, -489594506118168691);
INSERT INTO public.interactions VALUES (1000045, -489594506118168691);
INSERT INTO public.interactions VALUES (1000046, -489594506118168691);
INSERT INTO public.interactions VALUES (1000047, -489594506118168691);
INSERT INTO public.interactions VALUES (1000048, -489594506118168691);
INSERT INTO public.interactions VALUES (1000049, -489594506118168691);
INSERT INTO public.interactions VALUES (1000050, -489594506118168691);
INSERT INTO public.interactions VALUES (1000051, -489594506118168691);
INSERT INTO public.interactions VALUES (1000053, -489594506118168691);
INSERT INTO public.interactions VALUES (1000055, -489594506118168691);
INSERT INTO public.interactions VALUES (1000057, -489594506118168691);
INSERT INTO public.interactions VALUES (1000058, -489594506118168691);
INSERT INTO public.interactions VALUES (1000059, -489594506118168691);
INSERT INTO public.interactions VALUES (1000060, -489594506118168691);
INSERT INTO public.interactions VALUES (1000061, -489594506118168691);
INSERT INTO public.interactions VALUES (1000063, -489594506118168691);
INSERT INTO public.interactions VALUES (1000064, -489594506118168691);
INSERT INTO public.interactions VALUES (1000065, -489594506118168691);
INSERT INTO public.interactions VALUES (1000066, -489594506118168691);
INSERT INTO public.interactions VALUES (1000067, -489594506118168691);
INSERT INTO public.interactions VALUES (1000069, -489594506118168691);
INSERT INTO public.interactions VALUES (1000071, -489594506118168691);
INSERT INTO public.interactions VALUES (1000078, -489594506118168691);
INSERT INTO public.interactions VALUES (1000080, -489594506118168691);
INSERT INTO public.interactions VALUES (1000081, -489594506118168691);
INSERT INTO public.matches VALUES (1886163184764779738, 1, 300, 400, 1, 'en-US', 604800, 'classic', 'playing', NULL, 203, NULL, 'x', 'expert', 'a1', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 345, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0, 0, NULL, 826834076149628524, NULL, 1, NULL, 1, NULL, NULL);
INSERT INTO public.matches VALUES (1886163185009097948, 5, 300, 401, 1, 'en-US', 86400, 'gravity', 'playing', 201, 202, NULL, NULL, NULL, 'd6 d5', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 4, 642, NULL, '1d', 1, 86400, 0, 0, 0, 0, 0, 0, NULL, 826834076149628524, NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1886163185127587037, 1, 300, 401, 1, 'en-US', 604800, 'classic', 'playing', 201, NULL, NULL, 'o', 'expert', '', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 681, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0, 0, NULL, 826834076149628524, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1886163185174772958, 3, 300, 402, 1, 'en-US', 259200, 'custom', 'challenge', 203, 201, 'me', NULL, NULL, '', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, 815, NULL, '3d', 0, 259200, 0, 0, 0, 0, 0, 0, NULL, 826834076149628524, NULL, 0, NULL, NULL, '4x4 win 4 wrap', 'draw');
INSERT INTO public.matches VALUES (1886163184516267225, 8, 300, 400, 1, 'en-US', 300, 'classic', 'line', 201, 202, NULL, NULL, NULL, 'a1 a2 b1 b2 c1', 0, 0, 0, 1798785385773, 'x', 'o', 1662, 162, 1, 1338, -162, 1, 0, 7, NULL, NULL, NULL, 0, 300, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, '7x6 win 4 gravity', NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1886163186744491235, 4, 300, 408, 1, 'en-US', 300, 'misere', 'resign', 203, NULL, NULL, 'o', 'expert', 'b2 b3', 0, 0, 0, 1798785387785, 'o', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 4, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1886163184790994139, 11, 300, 407, 1, 'en-US', 300, 'classic', 'draw', 201, 202, NULL, NULL, NULL, 'a1 b1 c1 b2 a2 c2 b3 a3 c3', 0, 0, 0, 1798785386064, NULL, NULL, 1577, -85, 1, 1423, 85, 1, 0, 11, NULL, 'full', NULL, 0, 300, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1886163185292213471, 8, 300, 403, 1, 'en-US', 3600, 'custom', 'playing', 201, 202, NULL, NULL, NULL, 'a1 d4 b1 d2 a2 c4', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 8, 1303, NULL, '1h', 0, 3600, 0, 0, 0, 0, 0, 0, NULL, 826834076149628524, NULL, 0, NULL, NULL, '4x4 win XX/XX lose 3', 'o');
INSERT INTO public.matches VALUES (1886163186344983777, 5, 300, 404, 1, 'en-US', 300, 'classic', 'playing', 201, 202, NULL, NULL, NULL, 'a1 a2 b1 b2', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 5, 1945, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0, 0, 1886163185799724256, 826834076149628524, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.meetings VALUES (1886163185799724256, 201, 202, 1);
INSERT INTO public.messages VALUES ('board', 1886163184516267225, 0, 300, 400, 1, 'en-US', 8, 8, 0, 1000002, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('board', 1886163184790994139, 0, 300, 407, 1, 'en-US', 11, 11, 0, 1000016, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('board', 1886163185009097948, 0, 300, 401, 1, 'en-US', 0, 4, 0, 1000028, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('offer', 1886163185009097948, 5, 300, 401, 1, 'en-US', 1, 1, 0, 1000033, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('board', 1886163185174772958, 0, 300, 402, 1, 'en-US', 0, 3, 0, 1000039, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('board', 1886163185292213471, 0, 300, 403, 1, 'en-US', 0, 8, 0, 1000043, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('standings', 1886163185799724256, 0, 300, 404, 1, 'en-US', 1, 1, 0, 1000052, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('daily', 410, 20819, 301, 410, 1, 'en-US', 1, 1, 0, 1000072, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('board', 1886163186744491235, 0, 300, 408, 1, 'en-US', 4, 4, 0, 1000082, NULL, NULL, NULL);
INSERT INTO public.offers VALUES (1886163185009097948, 5, 'draw', 'o', 'open');
INSERT INTO public.practice VALUES (203, 1886163186653265122, 2, 'classic', 1, 'classic', 'c1 c3 c2 a2 b3 a1 a3', 'b2', 1, 'playing', '');
INSERT INTO public.puzzles VALUES (20819, 'big', 'b3 a1 c3 e1', 'd3 e3 a3', 2);
INSERT INTO public.ratings VALUES (201, 300, 1, 'classic', 1, 0, 1, 1576.6886643068638, 260.48876356402207, 0.05999914867562188, 0, 0);
INSERT INTO public.ratings VALUES (202, 300, 1, 'classic', 0, 1, 1, 1423.3113356931362, 260.48876356402207, 0.05999914867562188, 0, 0);
INSERT INTO public.records VALUES (201, 300, 'classic', 'people', 1, 0, 1, 0, 1);
INSERT INTO public.records VALUES (202, 300, 'classic', 'people', 0, 1, 1, 0, 0);
INSERT INTO public.records VALUES (203, 300, 'misere', 'expert', 0, 1, 0, 0, 0);
INSERT INTO public.settings VALUES (301, 'ja', NULL, '🐱', NULL, 410, 'en-US', 0, 'staff', 'big', 1);
INSERT INTO public.shares VALUES (201, 20819, 400, 300);
INSERT INTO public.slots VALUES (400, 203, 'private', 0, 1886163184764779738);
INSERT INTO public.slots VALUES (401, 201, 'slow', 202, 1886163185009097948);
INSERT INTO public.slots VALUES (401, 202, 'slow', 201, 1886163185009097948);
INSERT INTO public.slots VALUES (401, 201, 'private', 0, 1886163185127587037);
INSERT INTO public.slots VALUES (403, 201, 'slow', 202, 1886163185292213471);
INSERT INTO public.slots VALUES (403, 202, 'slow', 201, 1886163185292213471);
INSERT INTO public.slots VALUES (404, 201, 'quick', 0, 1886163186344983777);
INSERT INTO public.slots VALUES (404, 202, 'quick', 0, 1886163186344983777);
INSERT INTO public.stopwatches VALUES (826834076149628524, 2240);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, day);
ALTER TABLE ONLY public.days_served
    ADD CONSTRAINT days_served_pkey PRIMARY KEY (first_day);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (arena, player);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_pkey PRIMARY KEY (guild, player);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (arena, player, opponent);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (topic, subject, number);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (match_id, offer_number);
ALTER TABLE ONLY public.practice
    ADD CONSTRAINT practice_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, guild, season, mode);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player, guild, mode, against);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (guild, season);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (guild);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (player, day, channel);
ALTER TABLE ONLY public.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (channel, player, pace, opponent);
ALTER TABLE ONLY public.stopwatches
    ADD CONSTRAINT stopwatches_pkey PRIMARY KEY (id);
CREATE INDEX arenas_by_winner ON public.arenas USING btree (winner, guild) WHERE (winner IS NOT NULL);
CREATE UNIQUE INDEX arenas_running ON public.arenas USING btree (channel) WHERE (finished_at IS NULL);
CREATE INDEX attempts_by_server ON public.attempts USING btree (guild, day) WHERE (guild IS NOT NULL);
CREATE INDEX matches_by_o ON public.matches USING btree (o, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_by_pair ON public.matches USING btree (x, o, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_by_x ON public.matches USING btree (x, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_contested ON public.matches USING btree (id) WHERE (contested IS NOT NULL);
CREATE INDEX matches_open ON public.matches USING btree (channel, x, o) WHERE (ended_at IS NULL);
CREATE INDEX matches_with_rules ON public.matches USING btree (guild, id) WHERE (rules IS NOT NULL);
CREATE INDEX messages_owed ON public.messages USING btree (topic) WHERE (is_owed = 1);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (guild, season, mode, excluded, established, rating, player);
