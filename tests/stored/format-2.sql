-- A database in format 2, at migration 0004. Its tokens and secrets open nothing else.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.apps (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    key_hash bytea NOT NULL,
    webhook_url text,
    webhook_secret text NOT NULL,
    webhook_on boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    old_webhook_secret text,
    old_secret_until timestamp with time zone,
    webhook_paused_until timestamp with time zone
);
CREATE TABLE public.deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    app_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    first_seq integer NOT NULL,
    last_seq integer NOT NULL,
    attempt integer NOT NULL,
    outcome text NOT NULL,
    status_code integer,
    error text,
    next_try_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL COLLATE pg_catalog."C",
    last_seq integer NOT NULL,
    format smallint NOT NULL,
    at timestamp with time zone NOT NULL,
    batch json NOT NULL
);
CREATE TABLE public.followers (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    format smallint NOT NULL,
    snapshot json NOT NULL,
    status text NOT NULL,
    variant text NOT NULL,
    public boolean NOT NULL,
    player_ids text[] NOT NULL COLLATE pg_catalog."C",
    turn_player_id text COLLATE pg_catalog."C",
    turn_since timestamp with time zone NOT NULL,
    match_key text COLLATE pg_catalog."C",
    seeking_since timestamp with time zone,
    job text,
    due_at timestamp with time zone,
    attempts integer NOT NULL,
    app_id text COLLATE pg_catalog."C",
    ref text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    notes json
)
WITH (fillfactor='70');
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    token_hash bytea,
    next_token_hash bytea,
    defaults json,
    app_id text COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    departing_since timestamp with time zone,
    language text
);
CREATE TABLE public.receipts (
    player_id text NOT NULL COLLATE pg_catalog."C",
    idempotency_key text NOT NULL COLLATE pg_catalog."C",
    request_hash bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    first_seq integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.standings (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    standing text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.stats (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    safe integer NOT NULL,
    fool integer NOT NULL,
    draws integer NOT NULL,
    current_streak integer NOT NULL,
    best_streak integer NOT NULL
);
CREATE TABLE public.uptimes (
    since timestamp with time zone NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_cursors (
    game_id text NOT NULL COLLATE pg_catalog."C",
    app_id text NOT NULL COLLATE pg_catalog."C",
    delivered_seq integer DEFAULT 0 NOT NULL,
    latest_seq integer NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    failing_since timestamp with time zone
);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 2, 2, '2026-12-25 20:02:52.581309+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 3, 2, '2026-12-25 20:02:52.607028+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 4, 2, '2026-12-25 20:02:52.618391+00', '[{"type":"joined","seat":2}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 11, 2, '2026-12-25 20:02:52.627887+00', '[{"type":"joined","seat":3},{"type":"started","trump_suit":"H","trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["7S"],"trump_card":null},{"type":"drew","seat":1,"count":2,"cards":["6C","9S"],"trump_card":null},{"type":"drew","seat":2,"count":1,"cards":["7C"],"trump_card":null},{"type":"drew","seat":3,"count":2,"cards":["6D","8D"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 12, 2, '2026-12-25 20:02:52.640025+00', '[{"type":"attack","seat":0,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 13, 2, '2026-12-25 20:02:52.648927+00', '[{"type":"defend","seat":1,"card":"9S","against":"7S"}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 14, 2, '2026-12-25 20:02:52.654308+00', '[{"type":"attack","seat":2,"cards":["7C"]}]');
INSERT INTO public.events VALUES ('6q3fgisblp6wzjrdype5qcos', 19, 2, '2026-12-25 20:02:52.659032+00', '[{"type":"take","seat":1},{"type":"picked_up","seat":1,"cards":["7S","9S","7C"]},{"type":"safe","seat":0},{"type":"safe","seat":2},{"type":"finished","result":{"reason":"cards","durak":1,"drawn":[],"winner":0,"finish_order":[0,2],"outcomes":["safe","fool","safe","fool"]}}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 2, 2, '2026-12-25 20:02:52.669651+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 3, 2, '2026-12-25 20:02:52.67408+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 4, 2, '2026-12-25 20:02:52.676959+00', '[{"type":"joined","seat":2}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 11, 2, '2026-12-25 20:02:52.679545+00', '[{"type":"joined","seat":3},{"type":"started","trump_suit":"H","trump_card":"9H"},{"type":"drew","seat":0,"count":2,"cards":["KC","7S"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["KD","AD","9S"],"trump_card":null},{"type":"drew","seat":2,"count":2,"cards":["6C","7C"],"trump_card":null},{"type":"drew","seat":3,"count":2,"cards":["6D","7D"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 12, 2, '2026-12-25 20:02:52.683981+00', '[{"type":"attack","seat":0,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 13, 2, '2026-12-25 20:02:52.687024+00', '[{"type":"defend","seat":1,"card":"9S","against":"7S"}]');
INSERT INTO public.events VALUES ('tse5yl2olouh7shnrnvyzio5', 14, 2, '2026-12-25 20:02:52.692565+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('4r7zae442qy3aithwwtw2j4t', 3, 2, '2026-12-25 20:02:52.698731+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":3}]');
INSERT INTO public.events VALUES ('4r7zae442qy3aithwwtw2j4t', 4, 2, '2026-12-25 20:02:52.705122+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('4r7zae442qy3aithwwtw2j4t', 5, 2, '2026-12-25 20:02:52.709658+00', '[{"type":"left","seat":1,"reason":"kicked"}]');
INSERT INTO public.games VALUES ('6q3fgisblp6wzjrdype5qcos', 19, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false,"free_throw_in":true,"neighbours_only":true,"first_five":true,"no_draw":true,"teams":true},"seats":[{"type":"player","player_id":"vsvsh5lt526f2hsqoimtlnxf","since":2},{"type":"player","player_id":"zqaewrgfb57wqkt2hqdzylj6","since":3},{"type":"player","player_id":"vyq2vnx3yrzbkejl2f7ggieb","since":4},{"type":"player","player_id":"eals3rq4liccj4sfvh4znfo7","since":5}],"creator_id":"vsvsh5lt526f2hsqoimtlnxf","fixed_deal":true,"deal":{"hands":[["7S"],["9S","6C"],["7C"],["8D","6D"]],"stock":[],"trump_suit":"H","first_attacker":0},"state":{"trump_suit":"H","hands":["","6C 7C 7S 9S","","6D 8D"],"stock":"","table":[],"discard":"","set_aside":30,"shown":"7C 7S 9S","bout":1,"phase":"taking","attacker":0,"defender":1,"turn":1,"attack_limit":2,"emptied":[],"finish_order":[0,2],"six_played":false,"action_count":4,"idle_bouts":0,"result":{"reason":"cards","durak":1,"drawn":[],"winner":0,"finish_order":[0,2],"outcomes":["safe","fool","safe","fool"]}}}', 'finished', 'podkidnoy', false, '{vsvsh5lt526f2hsqoimtlnxf,zqaewrgfb57wqkt2hqdzylj6,vyq2vnx3yrzbkejl2f7ggieb,eals3rq4liccj4sfvh4znfo7}', NULL, '2026-12-25 20:02:52.659032+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-25 20:02:52.581309+00', '2026-12-25 20:02:52.659032+00', '{"version":19,"silent":[3]}');
INSERT INTO public.games VALUES ('tse5yl2olouh7shnrnvyzio5', 14, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false,"free_throw_in":true},"clock":{"seconds_per_move":600,"on_timeout":"auto"},"seats":[{"type":"player","player_id":"vsvsh5lt526f2hsqoimtlnxf","since":2},{"type":"player","player_id":"zqaewrgfb57wqkt2hqdzylj6","since":3},{"type":"player","player_id":"vyq2vnx3yrzbkejl2f7ggieb","since":4},{"type":"player","player_id":"eals3rq4liccj4sfvh4znfo7","since":5}],"creator_id":"vsvsh5lt526f2hsqoimtlnxf","fixed_deal":true,"deal":{"hands":[["7S","KC"],["9S","AD","KD"],["7C","6C"],["7D","6D"]],"stock":["8C","9H"],"trump_suit":null,"first_attacker":0},"state":{"trump_suit":"H","hands":["KC","KD AD","6C 7C","6D 7D"],"stock":"8C 9H","table":[["7S","9S"]],"discard":"","set_aside":25,"shown":"","bout":1,"phase":"throw_in","attacker":0,"defender":1,"turn":2,"attack_limit":3,"emptied":[],"finish_order":[],"six_played":false,"action_count":3,"idle_bouts":0,"result":null,"opened":true,"asked":[2,3]}}', 'playing', 'podkidnoy', false, '{vsvsh5lt526f2hsqoimtlnxf,zqaewrgfb57wqkt2hqdzylj6,vyq2vnx3yrzbkejl2f7ggieb,eals3rq4liccj4sfvh4znfo7}', 'vyq2vnx3yrzbkejl2f7ggieb', '2026-12-25 20:02:52.692565+00', NULL, NULL, 'clock 2', '2026-12-25 20:12:52.692565+00', 0, NULL, NULL, '2026-12-25 20:02:52.669651+00', '2026-12-25 20:02:52.692565+00', '{"asked_ids":["eals3rq4liccj4sfvh4znfo7"],"version":14,"silent":[2,3]}');
INSERT INTO public.games VALUES ('4r7zae442qy3aithwwtw2j4t', 5, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false,"teams":true},"seats":[{"type":"player","player_id":"vsvsh5lt526f2hsqoimtlnxf","since":2},{"type":"open"},{"type":"invited","player_id":"zqaewrgfb57wqkt2hqdzylj6"},{"type":"bot","level":"smart","since":3}],"creator_id":"vsvsh5lt526f2hsqoimtlnxf","seed":"1dcabca48e59265783edf7b6d8c35fe0","bot_secret":"2c3e4de7e69cb2be"}', 'waiting', 'podkidnoy', true, '{vsvsh5lt526f2hsqoimtlnxf,zqaewrgfb57wqkt2hqdzylj6}', NULL, '2026-12-25 20:02:52.698731+00', 'podkidnoy 36 0 0 0 4 teams=True', '2026-12-25 20:02:52.709658+00', 'expiry 2', '2026-12-26 20:02:52.698731+00', 0, NULL, NULL, '2026-12-25 20:02:52.698731+00', '2026-12-25 20:02:52.709658+00', '{"kicked_ids":["vyq2vnx3yrzbkejl2f7ggieb"]}');
INSERT INTO public.players VALUES ('zqaewrgfb57wqkt2hqdzylj6', 'Ivan', '\x64a58ef6f8f7d68696e9b3004631a22edc1cce6ba86c04ecd130e5c5f4cb9ed0', NULL, NULL, NULL, NULL, '2026-12-25 20:02:52.5608+00', NULL, NULL);
INSERT INTO public.players VALUES ('vyq2vnx3yrzbkejl2f7ggieb', 'Olga', '\xf6ada2549e3dc1ddb8d713dca682dd3756e65bd1f42932db4cb63cdb39080811', NULL, NULL, NULL, NULL, '2026-12-25 20:02:52.56394+00', NULL, NULL);
INSERT INTO public.players VALUES ('eals3rq4liccj4sfvh4znfo7', 'Pyotr', '\x672e4006ce8e0d3268ee80825f9d6684112d27a6c67e1913ce6b8711879c0999', NULL, NULL, NULL, NULL, '2026-12-25 20:02:52.566447+00', NULL, NULL);
INSERT INTO public.players VALUES ('vsvsh5lt526f2hsqoimtlnxf', 'Маша', '\xf727c174e2ec40fa76746e48f795e44dbf0ac2dee8f317b730f59882f54af937', NULL, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"rules 2":{"free_throw_in":true,"neighbours_only":true,"first_five":true,"no_draw":true,"teams":true}}', NULL, NULL, '2026-12-25 20:02:52.551954+00', NULL, 'uk');
INSERT INTO public.receipts VALUES ('vsvsh5lt526f2hsqoimtlnxf', 'stored', '\xc29ea4790567c62eb74da305614b1745', 'tse5yl2olouh7shnrnvyzio5', 14, '2026-12-25 20:02:52.695799+00');
INSERT INTO public.standings VALUES ('6q3fgisblp6wzjrdype5qcos', 'vsvsh5lt526f2hsqoimtlnxf', 'finished', '2026-12-25 20:02:52.581309+00');
INSERT INTO public.standings VALUES ('6q3fgisblp6wzjrdype5qcos', 'zqaewrgfb57wqkt2hqdzylj6', 'finished', '2026-12-25 20:02:52.581309+00');
INSERT INTO public.standings VALUES ('6q3fgisblp6wzjrdype5qcos', 'vyq2vnx3yrzbkejl2f7ggieb', 'finished', '2026-12-25 20:02:52.581309+00');
INSERT INTO public.standings VALUES ('6q3fgisblp6wzjrdype5qcos', 'eals3rq4liccj4sfvh4znfo7', 'finished', '2026-12-25 20:02:52.581309+00');
INSERT INTO public.standings VALUES ('tse5yl2olouh7shnrnvyzio5', 'vsvsh5lt526f2hsqoimtlnxf', 'playing', '2026-12-25 20:02:52.669651+00');
INSERT INTO public.standings VALUES ('tse5yl2olouh7shnrnvyzio5', 'zqaewrgfb57wqkt2hqdzylj6', 'playing', '2026-12-25 20:02:52.669651+00');
INSERT INTO public.standings VALUES ('tse5yl2olouh7shnrnvyzio5', 'vyq2vnx3yrzbkejl2f7ggieb', 'playing', '2026-12-25 20:02:52.669651+00');
INSERT INTO public.standings VALUES ('tse5yl2olouh7shnrnvyzio5', 'eals3rq4liccj4sfvh4znfo7', 'playing', '2026-12-25 20:02:52.669651+00');
INSERT INTO public.standings VALUES ('4r7zae442qy3aithwwtw2j4t', 'vsvsh5lt526f2hsqoimtlnxf', 'waiting', '2026-12-25 20:02:52.698731+00');
INSERT INTO public.standings VALUES ('4r7zae442qy3aithwwtw2j4t', 'zqaewrgfb57wqkt2hqdzylj6', 'invited', '2026-12-25 20:02:52.698731+00');
INSERT INTO public.stats VALUES ('eals3rq4liccj4sfvh4znfo7', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('vsvsh5lt526f2hsqoimtlnxf', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('vyq2vnx3yrzbkejl2f7ggieb', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('zqaewrgfb57wqkt2hqdzylj6', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.uptimes VALUES ('2026-12-25 20:02:52.547928+00', '2026-12-25 20:02:52.547928+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (game_id, last_seq);
ALTER TABLE ONLY public.followers
    ADD CONSTRAINT followers_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pk PRIMARY KEY (player_id, idempotency_key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pk PRIMARY KEY (since);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_pk PRIMARY KEY (game_id, app_id);
CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at);
CREATE INDEX deliveries_of_app ON public.deliveries USING btree (app_id, created_at, id);
CREATE INDEX games_by_ref ON public.games USING btree (app_id, ref, status, created_at, id) WHERE (ref IS NOT NULL);
CREATE INDEX games_due ON public.games USING btree (job, due_at) WHERE (job IS NOT NULL);
CREATE INDEX games_lobby ON public.games USING btree (status, variant, created_at, id) WHERE public;
CREATE INDEX games_of_app ON public.games USING btree (app_id, status, created_at, id) WHERE (app_id IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (match_key, seeking_since) WHERE (match_key IS NOT NULL);
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_departing ON public.players USING btree (departing_since) WHERE (departing_since IS NOT NULL);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX standings_of_player ON public.standings USING btree (player_id, standing, created_at, game_id);
CREATE INDEX webhook_cursors_due ON public.webhook_cursors USING btree (app_id, due_at) WHERE (due_at IS NOT NULL);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_game_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_game_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id);
