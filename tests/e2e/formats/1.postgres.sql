CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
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
    reminded bigint DEFAULT 0 NOT NULL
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
    best_streak bigint NOT NULL,
    rating double precision,
    deviation double precision,
    volatility double precision
);
CREATE TABLE public.settings (
    guild bigint NOT NULL,
    language text,
    turn_seconds bigint
);
INSERT INTO public._sqlx_migrations VALUES (1, 'matches', '2026-12-25 13:25:18.328121+00', true, '\x9c37c75de2b70b7383036e1aa297a0a126a4e596d6f8d2924f7aa821006560b19d7df196e6a75054a1bbd9eafff7d189', 13262759);
INSERT INTO public.matches VALUES (1885554730486953732, 6, 300, 400, 1, 'en-US', 300, 'misere', 'resign', 203, NULL, NULL, NULL, NULL, 'a1 b2', 0, 0, 0, 1798205118665, 'x', NULL, 1662, 162, 1, 1338, -162, 1, 1000061, 4, NULL, 0);
INSERT INTO public.matches VALUES (1885554730343298815, 9, 300, 402, 1, 'en-US', 300, 'vanish', 'playing', 201, 202, NULL, NULL, NULL, 'a1 b1 c1 a2 c2 a3 b3', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000028, 9, NULL, 0);
INSERT INTO public.matches VALUES (1885554730199643900, 8, 300, 400, 1, 'en-US', 300, 'classic', 'line', 201, 202, NULL, NULL, NULL, 'a1 a2 b1 b2 c1', 0, 0, 0, 1798205118410, 'x', 'o', 1662, 162, 1, 1338, -162, 1, 1000002, 6, NULL, 0);
INSERT INTO public.matches VALUES (1885554730259412733, 13, 300, 401, 1, 'en-US', 300, 'classic', 'draw', 201, 202, NULL, NULL, NULL, 'a1 b1 c1 b2 a2 c2 b3 a3 c3', 0, 0, 0, 1798205118479, NULL, 'started', 1577, -85, 1, 1423, 85, 1, 1000011, 10, NULL, 0);
INSERT INTO public.matches VALUES (1885554730390484736, 13, 300, 403, 1, 'en-US', 300, 'ultimate', 'playing', 201, 202, NULL, NULL, NULL, 'a1 b1 d1 c1 g1 a2 a4 b2 d4 c2 g4', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000038, 13, NULL, 0);
INSERT INTO public.matches VALUES (1885554730460739329, 1, 300, 404, 1, 'en-US', 300, 'big', 'challenge', 203, 201, 'me', NULL, NULL, '', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000053, 1, NULL, 0);
INSERT INTO public.matches VALUES (1885554730327570174, 3, 300, 401, 1, 'en-US', 300, 'classic', 'playing', 202, 201, NULL, NULL, NULL, 'b2 a1', 0, 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000024, 3, NULL, 0);
INSERT INTO public.matches VALUES (1885554730465982210, 2, 300, 404, 1, 'en-US', 300, 'classic', 'withdrawn', 201, NULL, 'random', NULL, NULL, '', 0, 0, 0, 1798205118628, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000055, 1, NULL, 0);
INSERT INTO public.matches VALUES (1885554730474370819, 3, NULL, 405, 1, 'en-US', 300, 'classic', 'playing', 203, NULL, NULL, 'o', 'expert', 'a1 b2', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1000058, 3, NULL, 0);
INSERT INTO public.records VALUES (201, 300, 'classic', 'people', 1, 0, 1, 0, 1, 1576.6886643068638, 260.48876356402207, 0.05999914867562188);
INSERT INTO public.records VALUES (202, 300, 'classic', 'people', 0, 1, 1, 0, 0, 1423.3113356931362, 260.48876356402207, 0.05999914867562188);
INSERT INTO public.records VALUES (203, 300, 'misere', 'people', 1, 0, 0, 1, 1, 1662.3108939062977, 290.3189637179804, 0.05999967537233814);
INSERT INTO public.settings VALUES (300, 'en-US', 600);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player, guild, mode, against);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (guild);
CREATE INDEX matches_by_o ON public.matches USING btree (o) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_by_pair ON public.matches USING btree (x, o, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX matches_open ON public.matches USING btree (channel, x, o) WHERE (ended_at IS NULL);
CREATE INDEX records_by_rating ON public.records USING btree (guild, mode, rating, player) WHERE (rating IS NOT NULL);
