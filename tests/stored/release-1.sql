-- Written by record.py. Its secrets open nothing else.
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
    revoked_at timestamp with time zone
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
    updated_at timestamp with time zone NOT NULL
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
    departing_since timestamp with time zone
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
CREATE TABLE public.webhook_cursors (
    game_id text NOT NULL COLLATE pg_catalog."C",
    app_id text NOT NULL COLLATE pg_catalog."C",
    delivered_seq integer DEFAULT 0 NOT NULL,
    latest_seq integer NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    failing_since timestamp with time zone
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.apps VALUES ('vjkubmzd6qwxg4bkdmo6tqgj', 'Chat', '\x7df1cac54e08c3d7a0655e774e183d4dc7d224556f6022f081dbe1aae6ade218', 'http://127.0.0.1:22974/hook', 'whsec_mPopiD5z7XiKrMT1VuBu7vAzVHWP8NUMU4jkUvTnJro=', true, '2026-12-30 08:39:17.27092+00', NULL);
INSERT INTO public.apps VALUES ('dohosjiclyzmam3htfijbvyj', 'Chat', '\x7e82379d019c1db7be82038eb884568b0b43c97dff648a9f74f9922bf4bc82d9', NULL, 'whsec_j6Pz9tv1JgkefFrJ4gLTUJhTkXY3VMLdu5rEubjM9+w=', false, '2026-12-30 08:39:22.09249+00', '2026-12-30 08:39:25.043537+00');
INSERT INTO public.deliveries VALUES ('xkhshxtx52utxgzxgeqk2vut', 'vjkubmzd6qwxg4bkdmo6tqgj', 'jk5uykdqqaczrgkhhiikty7m', 1, 7, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:23.820999+00', '2026-12-30 08:39:18.820999+00');
INSERT INTO public.deliveries VALUES ('qg6mv7hep3lfiphzx4fxeflk', 'vjkubmzd6qwxg4bkdmo6tqgj', 'hz3ezvyj4jcklfrznqzyexyw', 1, 7, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:24.142232+00', '2026-12-30 08:39:19.142232+00');
INSERT INTO public.deliveries VALUES ('jszqgbby4col4eoklxd4lxx5', 'vjkubmzd6qwxg4bkdmo6tqgj', 'ivxzlqwmvvudtxj3tnjgc7gn', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:24.206291+00', '2026-12-30 08:39:19.206291+00');
INSERT INTO public.deliveries VALUES ('z6q74ksw2iimtnyv3qrauajp', 'vjkubmzd6qwxg4bkdmo6tqgj', 'c37u2nvb67ckds4tibsh55if', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:24.528748+00', '2026-12-30 08:39:19.528748+00');
INSERT INTO public.deliveries VALUES ('qutia6rdhiu6qnaabjuseox7', 'vjkubmzd6qwxg4bkdmo6tqgj', 'jk5uykdqqaczrgkhhiikty7m', 1, 23, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:34.166459+00', '2026-12-30 08:39:24.166459+00');
INSERT INTO public.deliveries VALUES ('zgdfqugocs3srpk3sd55hqsl', 'vjkubmzd6qwxg4bkdmo6tqgj', 'hz3ezvyj4jcklfrznqzyexyw', 1, 9, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:34.186913+00', '2026-12-30 08:39:24.186913+00');
INSERT INTO public.deliveries VALUES ('eklvtd5gi6fgwd3w5mwcvdwu', 'vjkubmzd6qwxg4bkdmo6tqgj', 'c37u2nvb67ckds4tibsh55if', 1, 7, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:34.672255+00', '2026-12-30 08:39:24.672255+00');
INSERT INTO public.deliveries VALUES ('elepfrtcfr53m6f7umez4grm', 'vjkubmzd6qwxg4bkdmo6tqgj', 'ivxzlqwmvvudtxj3tnjgc7gn', 1, 24, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:39:34.6951+00', '2026-12-30 08:39:24.6951+00');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 2, 1, '2026-12-30 08:39:10.205959+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 7, 1, '2026-12-30 08:39:10.290942+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"9S"},{"type":"drew","seat":0,"count":6,"cards":["JC","QC","AC","KD","JH","KS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9D","JD","AH","TS","JS","AS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 8, 1, '2026-12-30 08:39:10.399921+00', '[{"type":"attack","seat":1,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 9, 1, '2026-12-30 08:39:10.487442+00', '[{"type":"defend","seat":0,"card":"KD","against":"9D"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 14, 1, '2026-12-30 08:39:10.53412+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9D","KD"]},{"type":"drew","seat":1,"count":1,"cards":["TH"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 15, 1, '2026-12-30 08:39:10.575745+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 16, 1, '2026-12-30 08:39:10.610213+00', '[{"type":"defend","seat":1,"card":"TS","against":"JC"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 17, 1, '2026-12-30 08:39:10.638633+00', '[{"type":"attack","seat":0,"cards":["JH"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 18, 1, '2026-12-30 08:39:10.666898+00', '[{"type":"defend","seat":1,"card":"AH","against":"JH"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 19, 1, '2026-12-30 08:39:10.704628+00', '[{"type":"attack","seat":0,"cards":["AC"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 20, 1, '2026-12-30 08:39:10.752813+00', '[{"type":"defend","seat":1,"card":"JS","against":"AC"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 25, 1, '2026-12-30 08:39:10.789348+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["JC","TS","JH","AH","AC","JS"]},{"type":"drew","seat":0,"count":3,"cards":["QH","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["KC","9H","KH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 26, 1, '2026-12-30 08:39:10.828292+00', '[{"type":"attack","seat":1,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 27, 1, '2026-12-30 08:39:10.858325+00', '[{"type":"defend","seat":0,"card":"QH","against":"9H"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 32, 1, '2026-12-30 08:39:10.887126+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9H","QH"]},{"type":"drew","seat":1,"count":1,"cards":["9C"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["TD"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 33, 1, '2026-12-30 08:39:10.915+00', '[{"type":"attack","seat":0,"cards":["TD"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 34, 1, '2026-12-30 08:39:10.944762+00', '[{"type":"defend","seat":1,"card":"JD","against":"TD"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 39, 1, '2026-12-30 08:39:10.976095+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["TD","JD"]},{"type":"drew","seat":0,"count":1,"cards":["TC"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["9S"],"trump_card":"9S"},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 40, 1, '2026-12-30 08:39:10.998873+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 41, 1, '2026-12-30 08:39:11.039202+00', '[{"type":"defend","seat":0,"card":"TC","against":"9C"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 42, 1, '2026-12-30 08:39:11.066177+00', '[{"type":"attack","seat":1,"cards":["TH"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 43, 1, '2026-12-30 08:39:11.097463+00', '[{"type":"defend","seat":0,"card":"QS","against":"TH"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 44, 1, '2026-12-30 08:39:11.133424+00', '[{"type":"attack","seat":1,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 45, 1, '2026-12-30 08:39:11.200374+00', '[{"type":"defend","seat":0,"card":"KS","against":"9S"}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 46, 1, '2026-12-30 08:39:11.251927+00', '[{"type":"attack","seat":1,"cards":["KC"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 47, 1, '2026-12-30 08:39:11.285097+00', '[{"type":"take","seat":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 48, 1, '2026-12-30 08:39:11.322837+00', '[{"type":"attack","seat":1,"cards":["KH"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 51, 1, '2026-12-30 08:39:11.347775+00', '[{"type":"done","seat":1},{"type":"picked_up","seat":0,"cards":["9C","TC","TH","QS","9S","KS","KC","KH"]},{"type":"bout_started","bout":6,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 52, 1, '2026-12-30 08:39:11.36373+00', '[{"type":"attack","seat":1,"cards":["AS"]}]');
INSERT INTO public.events VALUES ('jruo5kiqivijiw7ismbfz3n5', 56, 1, '2026-12-30 08:39:11.395247+00', '[{"type":"take","seat":0},{"type":"picked_up","seat":0,"cards":["AS"]},{"type":"safe","seat":1},{"type":"finished","result":{"reason":"cards","durak":0,"drawn":[],"winner":1,"finish_order":[1],"outcomes":["fool","safe"]}}]');
INSERT INTO public.events VALUES ('zqmck3n5a3eacocsflz4rkwp', 2, 1, '2026-12-30 08:39:11.479001+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('zqmck3n5a3eacocsflz4rkwp', 7, 1, '2026-12-30 08:39:11.494297+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"JC"},{"type":"drew","seat":0,"count":6,"cards":["7D","9D","TD","7S","9S","QC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","8D","8S","8C","TC","AC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('zqmck3n5a3eacocsflz4rkwp', 8, 1, '2026-12-30 08:39:11.570411+00', '[{"type":"attack","seat":1,"cards":["6D"]}]');
INSERT INTO public.events VALUES ('zqmck3n5a3eacocsflz4rkwp', 9, 1, '2026-12-30 08:39:11.620684+00', '[{"type":"defend","seat":0,"card":"7D","against":"6D"}]');
INSERT INTO public.events VALUES ('tsgso2lycaoncsutrwwz6424', 2, 1, '2026-12-30 08:39:11.664178+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('bnzgtnac4ypj73l4tjl46kz7', 2, 1, '2026-12-30 08:39:11.696874+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 2, 1, '2026-12-30 08:39:18.643314+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 7, 1, '2026-12-30 08:39:18.68287+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"7H"},{"type":"drew","seat":0,"count":6,"cards":["7C","8C","AC","AD","QS","6H"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9C","JC","7D","JD","QD","JS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 8, 1, '2026-12-30 08:39:18.774311+00', '[{"type":"attack","seat":0,"cards":["7C"]}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 9, 1, '2026-12-30 08:39:18.843339+00', '[{"type":"defend","seat":1,"card":"9C","against":"7C"}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 14, 1, '2026-12-30 08:39:18.881967+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["7C","9C"]},{"type":"drew","seat":0,"count":1,"cards":["KS"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["TD"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 15, 1, '2026-12-30 08:39:18.921723+00', '[{"type":"attack","seat":1,"cards":["7D"]}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 16, 1, '2026-12-30 08:39:18.963173+00', '[{"type":"defend","seat":0,"card":"AD","against":"7D"}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 21, 1, '2026-12-30 08:39:18.988691+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["7D","AD"]},{"type":"drew","seat":1,"count":1,"cards":["9S"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["KC"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('jk5uykdqqaczrgkhhiikty7m', 23, 1, '2026-12-30 08:39:19.01497+00', '[{"type":"resigned","seat":0},{"type":"finished","result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}]');
INSERT INTO public.events VALUES ('hz3ezvyj4jcklfrznqzyexyw', 2, 1, '2026-12-30 08:39:19.074045+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 2, 1, '2026-12-30 08:39:19.165228+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 7, 1, '2026-12-30 08:39:19.185547+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"JC"},{"type":"drew","seat":0,"count":6,"cards":["7D","9D","QD","8H","AH","9S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["TH","JH","KH","6S","KS","QC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 8, 1, '2026-12-30 08:39:19.238298+00', '[{"type":"attack","seat":1,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 9, 1, '2026-12-30 08:39:19.262782+00', '[{"type":"defend","seat":0,"card":"9S","against":"6S"}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 14, 1, '2026-12-30 08:39:19.290303+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["6S","9S"]},{"type":"drew","seat":1,"count":1,"cards":["7H"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["8S"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 15, 1, '2026-12-30 08:39:19.324131+00', '[{"type":"attack","seat":0,"cards":["7D"]}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 16, 1, '2026-12-30 08:39:19.344122+00', '[{"type":"defend","seat":1,"card":"QC","against":"7D"}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 24, 1, '2026-12-30 08:39:19.457109+00', '[{"type":"resigned","seat":1},{"type":"finished","result":{"reason":"resigned","durak":1,"drawn":[],"winner":0,"finish_order":[],"outcomes":["safe","fool"]}}]');
INSERT INTO public.events VALUES ('hz3ezvyj4jcklfrznqzyexyw', 7, 1, '2026-12-30 08:39:19.099675+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"KD"},{"type":"drew","seat":0,"count":6,"cards":["7C","8C","KC","KH","AH","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["JC","AC","9S","JS","AS","6D"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('hz3ezvyj4jcklfrznqzyexyw', 9, 1, '2026-12-30 08:39:19.130297+00', '[{"type":"resigned","seat":1},{"type":"finished","result":{"reason":"resigned","durak":1,"drawn":[],"winner":0,"finish_order":[],"outcomes":["safe","fool"]}}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 17, 1, '2026-12-30 08:39:19.368445+00', '[{"type":"attack","seat":0,"cards":["QD"]}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 18, 1, '2026-12-30 08:39:19.399419+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 22, 1, '2026-12-30 08:39:19.442766+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["7D","QC","QD"]},{"type":"drew","seat":0,"count":2,"cards":["7S","JD"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('c37u2nvb67ckds4tibsh55if', 2, 1, '2026-12-30 08:39:19.47397+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('c37u2nvb67ckds4tibsh55if', 7, 1, '2026-12-30 08:39:19.494129+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"AS"},{"type":"drew","seat":0,"count":6,"cards":["6C","7C","TC","QC","AC","QS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["KC","6D","TD","AD","TS","KS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('7osy7j6dut2jxhydkly7eu6h', 2, 1, '2026-12-30 08:39:25.843598+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('7osy7j6dut2jxhydkly7eu6h', 7, 1, '2026-12-30 08:39:25.856514+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 2, 1, '2026-12-30 08:39:25.887173+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 7, 1, '2026-12-30 08:39:25.899242+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 8, 1, '2026-12-30 08:39:25.934296+00', '[{"type":"attack","seat":1,"cards":["JS"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 9, 1, '2026-12-30 08:39:25.954+00', '[{"type":"defend","seat":0,"card":"QD","against":"JS"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 14, 1, '2026-12-30 08:39:25.972787+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["JS","QD"]},{"type":"drew","seat":1,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 15, 1, '2026-12-30 08:39:25.99516+00', '[{"type":"attack","seat":0,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 16, 1, '2026-12-30 08:39:26.011085+00', '[{"type":"defend","seat":1,"card":"AC","against":"9C"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 17, 1, '2026-12-30 08:39:26.028598+00', '[{"type":"attack","seat":0,"cards":["AD"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 18, 1, '2026-12-30 08:39:26.055927+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 22, 1, '2026-12-30 08:39:26.079048+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["9C","AC","AD"]},{"type":"drew","seat":0,"count":2,"cards":["9H","TH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 23, 1, '2026-12-30 08:39:26.095757+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 24, 1, '2026-12-30 08:39:26.118869+00', '[{"type":"defend","seat":1,"card":"JH","against":"9H"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 25, 1, '2026-12-30 08:39:26.140025+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 26, 1, '2026-12-30 08:39:26.162881+00', '[{"type":"defend","seat":1,"card":"AC","against":"JC"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 30, 1, '2026-12-30 08:39:26.181029+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9H","JH","JC","AC"]},{"type":"drew","seat":0,"count":2,"cards":["QH","9S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 31, 1, '2026-12-30 08:39:26.199142+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 32, 1, '2026-12-30 08:39:26.232043+00', '[{"type":"pass","seat":0,"card":"9S","defender":1}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 33, 1, '2026-12-30 08:39:26.270429+00', '[{"type":"defend","seat":1,"card":"AS","against":"9S"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 34, 1, '2026-12-30 08:39:26.298313+00', '[{"type":"defend","seat":1,"card":"AD","against":"9C"}]');
INSERT INTO public.events VALUES ('4tyyatlxjfbvwsvbmdciscbc', 39, 1, '2026-12-30 08:39:26.332191+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9C","AD","9S","AS"]},{"type":"drew","seat":0,"count":1,"cards":["AH"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["TS","JD","KD"],"trump_card":null},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.games VALUES ('zqmck3n5a3eacocsflz4rkwp', 9, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"rckznykeb5wqz2wt5scbnxqr","since":2},{"type":"player","player_id":"5dwdhyj5ca5nmfjvy5pcv6na","since":3}],"creator_id":"rckznykeb5wqz2wt5scbnxqr","clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seed":"4606ea5229008e27afa207b2195d1c23","bot_secret":"29ad78840b34fc69","state":{"trump_suit":"C","hands":["9D TD 7S 9S QC","8D 8S 8C TC AC"],"stock":"7C AD KS KC KH 8H QH 6S 6H QD TS TH 9H JS JD 7H AS AH 6C 9C QS KD JH JC","table":[["6D","7D"]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"throw_in","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":2,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{rckznykeb5wqz2wt5scbnxqr,5dwdhyj5ca5nmfjvy5pcv6na}', '5dwdhyj5ca5nmfjvy5pcv6na', '2026-12-30 08:39:11.620684+00', NULL, NULL, 'clock', '2026-12-30 08:49:11.620684+00', 0, NULL, NULL, '2026-12-30 08:39:11.479001+00', '2026-12-30 08:39:11.620684+00');
INSERT INTO public.games VALUES ('tsgso2lycaoncsutrwwz6424', 2, 1, '{"rules":{"variant":"perevodnoy","deck_size":36,"swap_six":true,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"rckznykeb5wqz2wt5scbnxqr","since":2},{"type":"open"},{"type":"open"}],"creator_id":"rckznykeb5wqz2wt5scbnxqr","clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seed":"f03213669f8417c04a65dfb5aa508dbd","bot_secret":"d19917b825ab6805"}', 'waiting', 'perevodnoy', true, '{rckznykeb5wqz2wt5scbnxqr}', NULL, '2026-12-30 08:39:11.664178+00', 'perevodnoy 36 1 0 0 3 600 forfeit', '2026-12-30 08:39:11.664178+00', 'expiry', '2026-12-31 08:39:11.664178+00', 0, NULL, NULL, '2026-12-30 08:39:11.664178+00', '2026-12-30 08:39:11.664178+00');
INSERT INTO public.games VALUES ('jruo5kiqivijiw7ismbfz3n5', 56, 1, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"rckznykeb5wqz2wt5scbnxqr","since":2},{"type":"player","player_id":"wcvdhtyob7rjgez27meei73z","since":3}],"creator_id":"rckznykeb5wqz2wt5scbnxqr","seed":"b669c93c27cc4829002d81960722664e","bot_secret":"83aa26a76fcd45d9","state":{"trump_suit":"S","hands":["9C TC QC KC QD AD TH KH 9S QS KS AS",""],"stock":"","table":[],"discard":"9D KD JC TS JH AH AC JS 9H QH TD JD","set_aside":0,"shown":"9C 9S AS KC KH KS QS TC TH","bout":6,"phase":"taking","attacker":1,"defender":0,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[1],"six_played":true,"action_count":28,"idle_bouts":0,"result":{"reason":"cards","durak":0,"drawn":[],"winner":1,"finish_order":[1],"outcomes":["fool","safe"]}}}', 'finished', 'podkidnoy', false, '{rckznykeb5wqz2wt5scbnxqr,wcvdhtyob7rjgez27meei73z}', NULL, '2026-12-30 08:39:11.395247+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:39:10.205959+00', '2026-12-30 08:39:11.395247+00');
INSERT INTO public.games VALUES ('bnzgtnac4ypj73l4tjl46kz7', 2, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"5dwdhyj5ca5nmfjvy5pcv6na","since":2},{"type":"invited","player_id":"rckznykeb5wqz2wt5scbnxqr"}],"creator_id":"5dwdhyj5ca5nmfjvy5pcv6na","seed":"e531a5d2c6d5420e901967693c71c7a8","bot_secret":"3bdd43eaf0aea4c7"}', 'waiting', 'podkidnoy', true, '{5dwdhyj5ca5nmfjvy5pcv6na,rckznykeb5wqz2wt5scbnxqr}', NULL, '2026-12-30 08:39:11.696874+00', 'podkidnoy 36 0 0 0 2 full', '2026-12-30 08:39:11.696874+00', 'expiry', '2026-12-31 08:39:11.696874+00', 0, NULL, NULL, '2026-12-30 08:39:11.696874+00', '2026-12-30 08:39:11.696874+00');
INSERT INTO public.games VALUES ('jk5uykdqqaczrgkhhiikty7m', 23, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"avluoest4mi6hls4xpmxdxxi","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":2},{"type":"player","player_id":"bnmaeuqo3veajvml2j5al2vh","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":3}],"creator_id":"avluoest4mi6hls4xpmxdxxi","seed":"9c94f898d715fefd6d3899658a8dbab2","bot_secret":"f736b51f59fe8514","state":{"trump_suit":"H","hands":["8C KC AC QS KS 6H","JC TD JD QD 9S JS"],"stock":"QC TS KH KD 8D 6C JH 9D 8S 9H TH 6D 7S AH 6S TC AS QH 8H 7H","table":[],"discard":"7C 9C 7D AD","set_aside":0,"shown":"","bout":3,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":6,"idle_bouts":0,"result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}}', 'finished', 'podkidnoy', false, '{avluoest4mi6hls4xpmxdxxi,bnmaeuqo3veajvml2j5al2vh}', NULL, '2026-12-30 08:39:19.01497+00', NULL, NULL, NULL, NULL, 0, 'vjkubmzd6qwxg4bkdmo6tqgj', 'cup', '2026-12-30 08:39:18.643314+00', '2026-12-30 08:39:19.01497+00');
INSERT INTO public.games VALUES ('hz3ezvyj4jcklfrznqzyexyw', 9, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"avluoest4mi6hls4xpmxdxxi","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":2},{"type":"player","player_id":"bnmaeuqo3veajvml2j5al2vh","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":3}],"creator_id":"avluoest4mi6hls4xpmxdxxi","seed":"2f2c5c8194188a9eff6185ed571db4c4","bot_secret":"5ffc483344f56250","state":{"trump_suit":"D","hands":["7C 8C KC KH AH AD","JC AC 9S JS AS 6D"],"stock":"TH 9D 9H 9C 7D QC JH TS TD KS JD 8S 6S 6C 7H QS QH 7S 8H 6H 8D TC QD KD","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":{"reason":"resigned","durak":1,"drawn":[],"winner":0,"finish_order":[],"outcomes":["safe","fool"]}}}', 'finished', 'podkidnoy', false, '{avluoest4mi6hls4xpmxdxxi,bnmaeuqo3veajvml2j5al2vh}', NULL, '2026-12-30 08:39:19.130297+00', NULL, NULL, NULL, NULL, 0, 'vjkubmzd6qwxg4bkdmo6tqgj', 'early', '2026-12-30 08:39:19.074045+00', '2026-12-30 08:39:19.130297+00');
INSERT INTO public.games VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 24, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"avluoest4mi6hls4xpmxdxxi","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":2},{"type":"player","player_id":"bnmaeuqo3veajvml2j5al2vh","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":3}],"creator_id":"avluoest4mi6hls4xpmxdxxi","seed":"set","fixed_deal":true,"state":{"trump_suit":"C","hands":["9D JD 8H AH 7S 8S","7D QD 7H TH JH KH KS QC"],"stock":"6D QS QH 8C KC 7C AD TS 6H AS AC JS TD KD 9H TC 9C 8D 6C JC","table":[],"discard":"6S 9S","set_aside":0,"shown":"7D QC QD","bout":3,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":8,"idle_bouts":0,"result":{"reason":"resigned","durak":1,"drawn":[],"winner":0,"finish_order":[],"outcomes":["safe","fool"]}}}', 'finished', 'podkidnoy', false, '{avluoest4mi6hls4xpmxdxxi,bnmaeuqo3veajvml2j5al2vh}', NULL, '2026-12-30 08:39:19.457109+00', NULL, NULL, NULL, NULL, 0, 'vjkubmzd6qwxg4bkdmo6tqgj', NULL, '2026-12-30 08:39:19.165228+00', '2026-12-30 08:39:19.457109+00');
INSERT INTO public.games VALUES ('c37u2nvb67ckds4tibsh55if', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"avluoest4mi6hls4xpmxdxxi","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":2},{"type":"player","player_id":"bnmaeuqo3veajvml2j5al2vh","app_id":"vjkubmzd6qwxg4bkdmo6tqgj","since":3}],"creator_id":"avluoest4mi6hls4xpmxdxxi","seed":"7ba0aa5230d4337e98e4d997341eb996","bot_secret":"596823b958c3b566","state":{"trump_suit":"S","hands":["6C 7C TC QC AC QS","KC 6D TD AD TS KS"],"stock":"7D JC 6H 8S 8C 8H QD JD JH KH 7S AH 9H JS 8D TH 9D 9C 7H 6S QH 9S KD AS","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{avluoest4mi6hls4xpmxdxxi,bnmaeuqo3veajvml2j5al2vh}', 'bnmaeuqo3veajvml2j5al2vh', '2026-12-30 08:39:19.494129+00', NULL, NULL, 'expiry', '2026-12-31 08:39:19.47397+00', 0, 'vjkubmzd6qwxg4bkdmo6tqgj', 'chat', '2026-12-30 08:39:19.47397+00', '2026-12-30 08:39:19.494129+00');
INSERT INTO public.games VALUES ('7osy7j6dut2jxhydkly7eu6h', 7, 1, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"6clw2jnn2bewd76ay6vemb6o","since":2},{"type":"player","player_id":"pdqysmvraeerxrxlpmmxtwco","since":3}],"creator_id":"6clw2jnn2bewd76ay6vemb6o","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["9C JC QC KC QD AD","AC JH KH JS KS TD"],"stock":"AS QS 9H TH QH 9S AH TS JD KD TC 9D","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{6clw2jnn2bewd76ay6vemb6o,pdqysmvraeerxrxlpmmxtwco}', 'pdqysmvraeerxrxlpmmxtwco', '2026-12-30 08:39:25.856514+00', NULL, NULL, 'expiry', '2026-12-31 08:39:25.843598+00', 0, NULL, NULL, '2026-12-30 08:39:25.843598+00', '2026-12-30 08:39:25.856514+00');
INSERT INTO public.games VALUES ('4tyyatlxjfbvwsvbmdciscbc', 39, 1, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"6clw2jnn2bewd76ay6vemb6o","since":2},{"type":"player","player_id":"pdqysmvraeerxrxlpmmxtwco","since":3}],"creator_id":"6clw2jnn2bewd76ay6vemb6o","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["QC KC TH QH AH QS","KH TS KS TD JD KD"],"stock":"TC 9D","table":[],"discard":"JS QD 9H JH JC AC 9C AD 9S AS","set_aside":0,"shown":"","bout":5,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":18,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{6clw2jnn2bewd76ay6vemb6o,pdqysmvraeerxrxlpmmxtwco}', 'pdqysmvraeerxrxlpmmxtwco', '2026-12-30 08:39:26.332191+00', NULL, NULL, 'expiry', '2026-12-31 08:39:25.887173+00', 0, NULL, NULL, '2026-12-30 08:39:25.887173+00', '2026-12-30 08:39:26.332191+00');
INSERT INTO public.players VALUES ('5dwdhyj5ca5nmfjvy5pcv6na', 'Ivan', '\xde26389e7b61022af2707bf6d45d3c0402b1aab888630a68fe9d296d56d57969', NULL, NULL, NULL, NULL, '2026-12-30 08:39:10.033748+00', NULL);
INSERT INTO public.players VALUES ('rckznykeb5wqz2wt5scbnxqr', 'Маша', '\xc812c44ed380fda2f6171e0dad8a839d89c9ec1e5641d96b2d0531020fa1a71a', NULL, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":600,"on_timeout":"forfeit"}}', NULL, NULL, '2026-12-30 08:39:09.990549+00', NULL);
INSERT INTO public.players VALUES ('eg7fbxgfwk7gz3u4zyyrny4g', 'Petya', '\xd832513fcd3471ce83a62947737d5cd8b57d488136dc1464f41428471ff6f222', '\x9875806032d24b93c4844ace75fea4464e781e51471c5751265f935dd7a312c7', NULL, NULL, NULL, '2026-12-30 08:39:11.72329+00', NULL);
INSERT INTO public.players VALUES ('avluoest4mi6hls4xpmxdxxi', 'Anna', '\x6f160ef1ec34e672267f6f6dc719e611cd36b03b85fce5214c4a6223609f2d4d', NULL, NULL, 'vjkubmzd6qwxg4bkdmo6tqgj', 'anna', '2026-12-30 08:39:18.595865+00', NULL);
INSERT INTO public.players VALUES ('bnmaeuqo3veajvml2j5al2vh', 'Boris', '\x04009dbd69f4d9d386c62c446e77f493cc092e684b741994c17beb30ea825521', NULL, NULL, 'vjkubmzd6qwxg4bkdmo6tqgj', 'boris', '2026-12-30 08:39:18.616+00', NULL);
INSERT INTO public.players VALUES ('wcvdhtyob7rjgez27meei73z', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30 08:39:10.055374+00', NULL);
INSERT INTO public.players VALUES ('o36h5uoeczpn6oeeryf4jwei', 'Vera', '\xbdb713623f52b17b98582aa0117ebe49ec3b029113a23f4a9b83050447d57044', NULL, NULL, 'dohosjiclyzmam3htfijbvyj', 'vera', '2026-12-30 08:39:22.756373+00', NULL);
INSERT INTO public.players VALUES ('6clw2jnn2bewd76ay6vemb6o', 'Anna', '\x39df9dfa853ab18495b0f71da641368ff0f5ae275c4b49693f8b7522ee37f32d', NULL, NULL, NULL, NULL, '2026-12-30 08:39:25.806336+00', NULL);
INSERT INTO public.players VALUES ('pdqysmvraeerxrxlpmmxtwco', 'Boris', '\xbe6fee97201f64e9617bb26f10c275e777cb7ceeb1e725dc2db14396eac3a5ab', NULL, NULL, NULL, NULL, '2026-12-30 08:39:25.820179+00', NULL);
INSERT INTO public.receipts VALUES ('5dwdhyj5ca5nmfjvy5pcv6na', '"in \"quotes\""', '\x6967431539e0c8727308cf3b02943352', 'zqmck3n5a3eacocsflz4rkwp', 8, '2026-12-30 08:39:11.587186+00');
INSERT INTO public.receipts VALUES ('rckznykeb5wqz2wt5scbnxqr', 'bare', '\x31411b715d6d9ba9c76375e59c447b1b', 'zqmck3n5a3eacocsflz4rkwp', 9, '2026-12-30 08:39:11.630082+00');
INSERT INTO public.standings VALUES ('jruo5kiqivijiw7ismbfz3n5', 'rckznykeb5wqz2wt5scbnxqr', 'finished', '2026-12-30 08:39:10.205959+00');
INSERT INTO public.standings VALUES ('jruo5kiqivijiw7ismbfz3n5', 'wcvdhtyob7rjgez27meei73z', 'finished', '2026-12-30 08:39:10.205959+00');
INSERT INTO public.standings VALUES ('zqmck3n5a3eacocsflz4rkwp', 'rckznykeb5wqz2wt5scbnxqr', 'playing', '2026-12-30 08:39:11.479001+00');
INSERT INTO public.standings VALUES ('zqmck3n5a3eacocsflz4rkwp', '5dwdhyj5ca5nmfjvy5pcv6na', 'playing', '2026-12-30 08:39:11.479001+00');
INSERT INTO public.standings VALUES ('tsgso2lycaoncsutrwwz6424', 'rckznykeb5wqz2wt5scbnxqr', 'waiting', '2026-12-30 08:39:11.664178+00');
INSERT INTO public.standings VALUES ('bnzgtnac4ypj73l4tjl46kz7', '5dwdhyj5ca5nmfjvy5pcv6na', 'waiting', '2026-12-30 08:39:11.696874+00');
INSERT INTO public.standings VALUES ('bnzgtnac4ypj73l4tjl46kz7', 'rckznykeb5wqz2wt5scbnxqr', 'invited', '2026-12-30 08:39:11.696874+00');
INSERT INTO public.standings VALUES ('jk5uykdqqaczrgkhhiikty7m', 'avluoest4mi6hls4xpmxdxxi', 'finished', '2026-12-30 08:39:18.643314+00');
INSERT INTO public.standings VALUES ('jk5uykdqqaczrgkhhiikty7m', 'bnmaeuqo3veajvml2j5al2vh', 'finished', '2026-12-30 08:39:18.643314+00');
INSERT INTO public.standings VALUES ('hz3ezvyj4jcklfrznqzyexyw', 'avluoest4mi6hls4xpmxdxxi', 'finished', '2026-12-30 08:39:19.074045+00');
INSERT INTO public.standings VALUES ('hz3ezvyj4jcklfrznqzyexyw', 'bnmaeuqo3veajvml2j5al2vh', 'finished', '2026-12-30 08:39:19.074045+00');
INSERT INTO public.standings VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 'avluoest4mi6hls4xpmxdxxi', 'finished', '2026-12-30 08:39:19.165228+00');
INSERT INTO public.standings VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 'bnmaeuqo3veajvml2j5al2vh', 'finished', '2026-12-30 08:39:19.165228+00');
INSERT INTO public.standings VALUES ('c37u2nvb67ckds4tibsh55if', 'avluoest4mi6hls4xpmxdxxi', 'playing', '2026-12-30 08:39:19.47397+00');
INSERT INTO public.standings VALUES ('c37u2nvb67ckds4tibsh55if', 'bnmaeuqo3veajvml2j5al2vh', 'playing', '2026-12-30 08:39:19.47397+00');
INSERT INTO public.standings VALUES ('7osy7j6dut2jxhydkly7eu6h', '6clw2jnn2bewd76ay6vemb6o', 'playing', '2026-12-30 08:39:25.843598+00');
INSERT INTO public.standings VALUES ('7osy7j6dut2jxhydkly7eu6h', 'pdqysmvraeerxrxlpmmxtwco', 'playing', '2026-12-30 08:39:25.843598+00');
INSERT INTO public.standings VALUES ('4tyyatlxjfbvwsvbmdciscbc', '6clw2jnn2bewd76ay6vemb6o', 'playing', '2026-12-30 08:39:25.887173+00');
INSERT INTO public.standings VALUES ('4tyyatlxjfbvwsvbmdciscbc', 'pdqysmvraeerxrxlpmmxtwco', 'playing', '2026-12-30 08:39:25.887173+00');
INSERT INTO public.stats VALUES ('rckznykeb5wqz2wt5scbnxqr', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('wcvdhtyob7rjgez27meei73z', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('avluoest4mi6hls4xpmxdxxi', 'podkidnoy', 2, 1, 0, 2, 2);
INSERT INTO public.stats VALUES ('bnmaeuqo3veajvml2j5al2vh', 'podkidnoy', 1, 2, 0, 0, 1);
INSERT INTO public.webhook_cursors VALUES ('jk5uykdqqaczrgkhhiikty7m', 'vjkubmzd6qwxg4bkdmo6tqgj', 0, 23, '2026-12-30 08:39:34.166459+00', 2, '2026-12-30 08:39:18.820999+00');
INSERT INTO public.webhook_cursors VALUES ('hz3ezvyj4jcklfrznqzyexyw', 'vjkubmzd6qwxg4bkdmo6tqgj', 0, 9, '2026-12-30 08:39:34.186913+00', 2, '2026-12-30 08:39:19.142232+00');
INSERT INTO public.webhook_cursors VALUES ('c37u2nvb67ckds4tibsh55if', 'vjkubmzd6qwxg4bkdmo6tqgj', 0, 7, '2026-12-30 08:39:34.672255+00', 2, '2026-12-30 08:39:19.528748+00');
INSERT INTO public.webhook_cursors VALUES ('ivxzlqwmvvudtxj3tnjgc7gn', 'vjkubmzd6qwxg4bkdmo6tqgj', 0, 24, '2026-12-30 08:39:34.6951+00', 2, '2026-12-30 08:39:19.206291+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (game_id, last_seq);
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
