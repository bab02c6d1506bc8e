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
    winner bigint
);
CREATE TABLE public.attempts (
    player bigint NOT NULL,
    day bigint NOT NULL,
    version bigint NOT NULL,
    tries bigint NOT NULL,
    state text NOT NULL,
    moves text NOT NULL,
    guild bigint,
    solved_at bigint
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
    last_opponent bigint
);
CREATE TABLE public.exclusions (
    guild bigint NOT NULL,
    player bigint NOT NULL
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
    board bigint,
    shown bigint DEFAULT 0 NOT NULL,
    reminder bigint,
    reminded bigint DEFAULT 0 NOT NULL,
    turn bigint DEFAULT 0 NOT NULL,
    turn_began_at bigint,
    outdated text,
    owed bigint,
    draw_reason text,
    clock text,
    friendly bigint DEFAULT 0 NOT NULL,
    turn_seconds bigint,
    warned bigint DEFAULT 0 NOT NULL,
    undos bigint DEFAULT 0 NOT NULL,
    hinted bigint DEFAULT 0 NOT NULL,
    offer_number bigint,
    offer_kind text,
    offer_by text,
    x_declined bigint DEFAULT 0 NOT NULL,
    o_declined bigint DEFAULT 0 NOT NULL,
    had_excluded_player bigint DEFAULT 0 NOT NULL,
    arena bigint
);
CREATE TABLE public.offers (
    match_id bigint NOT NULL,
    offer_number bigint NOT NULL,
    offer_kind text NOT NULL,
    offer_by text NOT NULL,
    state text NOT NULL,
    message bigint,
    shown bigint DEFAULT 0 NOT NULL,
    outdated text,
    owed bigint
);
CREATE TABLE public.posts (
    topic text NOT NULL,
    id bigint NOT NULL,
    number bigint NOT NULL,
    version bigint NOT NULL,
    guild bigint NOT NULL,
    channel bigint NOT NULL,
    bot_present bigint NOT NULL,
    locale text NOT NULL,
    message bigint,
    shown bigint DEFAULT 0 NOT NULL,
    outdated text,
    owed bigint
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
    daily_locale text
);
CREATE TABLE public.uptime (
    shards bigint NOT NULL,
    shard bigint NOT NULL,
    since bigint NOT NULL,
    until bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'matches', '2026-12-26 12:33:27.847017+00', true, '\x9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189', 0);
INSERT INTO public._sqlx_migrations VALUES (2, 'delivery and clocks', '2026-12-26 12:33:27.855069+00', true, '\xf6dc64864b6fb6284242fccc214b1a2421743031dae694bceaa877eaf358709a45e815dee7e575f935de3383277ee502', 0);
INSERT INTO public._sqlx_migrations VALUES (3, 'marks', '2026-12-26 12:33:27.857784+00', true, '\x9b034e6bf6725c02efb741c65c44bd8279a76fac342257ecb83350fec11b0d366003a74c71df836aed8a66653af275f6', 0);
INSERT INTO public._sqlx_migrations VALUES (4, 'terms and offers', '2026-12-26 12:33:27.858789+00', true, '\x887f2977efc4da8b456e739a400c62737d63b48b75d2851bf34c0c9b50fd2f43ed125c09073e89d7ebcb6e6a1a8608fb', 0);
INSERT INTO public._sqlx_migrations VALUES (5, 'seasons and arenas', '2026-12-26 12:33:27.864381+00', true, '\xa7f4bfb2be29e75dea8320e092c88861244259662fd3a1a14253cbaafbb98636df4a3e51d248bfe1f66475a59232e578', 0);
INSERT INTO public._sqlx_migrations VALUES (6, 'daily puzzle', '2026-12-26 12:33:27.875005+00', true, '\x9c45a52f8de0511b0c80a29f0a81a0c227584b0c15d7e429a7695b1112e486f48dd47d24cdb7437c8e6e03d7fab19ff7', 0);
INSERT INTO public.arenas VALUES (1885642065788146767, 300, 404, 'vanish', 201, 1798288468077, NULL, NULL);
INSERT INTO public.attempts VALUES (201, 20813, 5, 2, 'solved', 'd3 e3 a3', 300, 1798288408638);
INSERT INTO public.entrants VALUES (1885642065788146767, 201, 1798288408081, NULL, 1, 0, 0, 1, 'x', 202);
INSERT INTO public.entrants VALUES (1885642065788146767, 202, 1798288408086, NULL, 0, 1, 0, -1, 'o', 201);
INSERT INTO public.exclusions VALUES (300, 204);
INSERT INTO public.matches VALUES (1885642065636103242, 7, 300, 400, 1, 'en-US', 300, 'classic', 'line', 201, 202, NULL, NULL, NULL, 'a1 a2 b1 b2 c1', 0, 0, 0, 1798288407960, 'x', NULL, 1662, 162, 1, 1338, -162, 1, 1000002, 7, NULL, 0, 7, NULL, NULL, NULL, NULL, NULL, 0, 300, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO public.matches VALUES (1885642065681192011, 7, 300, 400, 1, 'en-US', 300, 'classic', 'line', 202, 201, NULL, NULL, NULL, 'a1 a2 b1 b2 c1', 0, 0, 0, 1798288407997, 'x', NULL, 1662, 162, 1, 1338, -162, 1, 1000014, 7, NULL, 0, 7, NULL, NULL, NULL, NULL, NULL, 0, 300, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO public.matches VALUES (1885642066317677648, 6, 300, 404, 1, 'en-US', 30, 'vanish', 'line', 201, 202, NULL, NULL, NULL, 'a1 a2 b1 b2 c1', 0, 0, 0, 1798288408605, 'x', NULL, 1662, 162, 1, 1338, -162, 1, 1000052, 6, NULL, 0, 6, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 1885642065788146767);
INSERT INTO public.matches VALUES (1885642065724183628, 8, 300, 401, 1, 'en-US', 259200, 'gravity', 'playing', 201, 202, NULL, NULL, NULL, 'd6 d5', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000038, 8, NULL, 0, 7, 1798288408052, NULL, NULL, NULL, '3d', 1, 259200, 0, 1, 0, 8, 'draw', 'x', 0, 0, 0, NULL);
INSERT INTO public.matches VALUES (1885642065769272397, 4, 300, 402, 1, 'en-US', 259200, 'classic', 'playing', 203, NULL, NULL, 'o', 'expert', 'a1 b2', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000040, 4, NULL, 0, 3, 1798288408068, NULL, NULL, NULL, '3d', 0, NULL, 0, 0, 1, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO public.matches VALUES (1885642065783952462, 1, 300, 403, 1, 'en-US', 86400, 'big', 'challenge', 203, 201, 'me', NULL, NULL, '', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000045, 1, NULL, 0, 1, 1798288408076, NULL, NULL, NULL, '1d', 0, 86400, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO public.offers VALUES (1885642065724183628, 6, 'undo', 'x', 'accepted', 1000033, 2, NULL, NULL);
INSERT INTO public.offers VALUES (1885642065724183628, 8, 'draw', 'x', 'open', 1000036, 1, NULL, NULL);
INSERT INTO public.posts VALUES ('season', 300, 1, 1, 300, 400, 1, 'en-US', 1000013, 1, NULL, NULL);
INSERT INTO public.posts VALUES ('daily', 410, 20813, 1, 301, 410, 1, 'en-US', 1000024, 1, NULL, NULL);
INSERT INTO public.posts VALUES ('standings', 1885642065788146767, 0, 1, 300, 404, 1, 'en-US', 1000047, 1, NULL, NULL);
INSERT INTO public.puzzles VALUES (20813, 'big', 'b3 a1 c3 e1', 'd3 e3 a3', 2);
INSERT INTO public.ratings VALUES (201, 300, 1, 'classic', 1, 0, 0, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.ratings VALUES (202, 300, 1, 'classic', 0, 1, 0, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.ratings VALUES (201, 300, 2, 'classic', 0, 1, 0, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.ratings VALUES (202, 300, 2, 'classic', 1, 0, 0, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.ratings VALUES (201, 300, 2, 'vanish', 1, 0, 0, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.ratings VALUES (202, 300, 2, 'vanish', 0, 1, 0, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0);
INSERT INTO public.records VALUES (201, 300, 'classic', 'people', 1, 1, 0, 0, 1);
INSERT INTO public.records VALUES (202, 300, 'classic', 'people', 1, 1, 0, 1, 1);
INSERT INTO public.records VALUES (201, 300, 'vanish', 'people', 1, 0, 0, 1, 1);
INSERT INTO public.records VALUES (202, 300, 'vanish', 'people', 0, 1, 0, 0, 0);
INSERT INTO public.seasons VALUES (300, 2, 1798288407968);
INSERT INTO public.settings VALUES (301, NULL, NULL, '🐱', NULL, 410, 'en-US');
INSERT INTO public.uptime VALUES (1, 0, 1798288407920, 1798288408642);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, day);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (arena, player);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_pkey PRIMARY KEY (guild, player);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (match_id, offer_number);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (topic, id, number);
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
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (shards, shard, since);
CREATE INDEX arenas_by_winner ON public.arenas USING btree (winner, guild) WHERE (winner IS NOT NULL);
CREATE UNIQUE INDEX arenas_running ON public.arenas USING btree (channel) WHERE (finished_at IS NULL);
CREATE INDEX attempts_by_server ON public.attempts USING btree (guild, day) WHERE (guild IS NOT NULL);
CREATE INDEX matches_by_o ON public.matches USING btree (o, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_by_pair ON public.matches USING btree (x, o, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_by_x ON public.matches USING btree (x, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_open ON public.matches USING btree (channel, x, o) WHERE (ended_at IS NULL);
CREATE INDEX matches_owed ON public.matches USING btree (id) WHERE (owed IS NOT NULL);
CREATE INDEX offers_owed ON public.offers USING btree (match_id) WHERE (owed IS NOT NULL);
CREATE INDEX posts_owed ON public.posts USING btree (id) WHERE (owed IS NOT NULL);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (guild, season, mode, excluded, established, rating, player);
