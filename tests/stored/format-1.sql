-- A database in format 1, at migration 0001. Its tokens and secrets open nothing else.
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
INSERT INTO public.apps VALUES ('j6mh227c5gkrjsus5d5scbqw', 'Test app', '\x87d02793347a336a3119eeaf72b34bdb0ba77afca269f88fc388ddf83006fe4f', 'http://127.0.0.1:9/hook', 'whsec_570I9Vf2OmhWcN4NY7pdL6uYF2dzGkwRRFBdMpg/nCU=', true, '2026-12-25 09:09:05.660588+00', NULL);
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 2, 1, '2026-12-25 09:09:05.673204+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 7, 1, '2026-12-25 09:09:05.693993+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"AH"},{"type":"drew","seat":0,"count":2,"cards":["8C","7S"],"trump_card":null},{"type":"drew","seat":1,"count":2,"cards":["6C","9S"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 8, 1, '2026-12-25 09:09:05.713098+00', '[{"type":"attack","seat":0,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 12, 1, '2026-12-25 09:09:05.720544+00', '[{"type":"defend","seat":1,"card":"9S","against":"7S"},{"type":"discarded","cards":["7S","9S"]},{"type":"drew","seat":0,"count":2,"cards":["6D","AH"],"trump_card":"AH"},{"type":"bout_started","bout":2,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 13, 1, '2026-12-25 09:09:05.724416+00', '[{"type":"attack","seat":1,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 17, 1, '2026-12-25 09:09:05.730449+00', '[{"type":"defend","seat":0,"card":"8C","against":"6C"},{"type":"discarded","cards":["6C","8C"]},{"type":"safe","seat":1},{"type":"finished","result":{"reason":"cards","durak":0,"drawn":[],"winner":1,"finish_order":[1],"outcomes":["fool","safe"]}}]');
INSERT INTO public.events VALUES ('i4zw3yx25gctbqtr4lnt3sok', 18, 1, '2026-12-25 09:09:05.744369+00', '[{"type":"rematch","game_id":"pzevxaxnyx5wb6fh7vritx6z"}]');
INSERT INTO public.events VALUES ('pzevxaxnyx5wb6fh7vritx6z', 2, 1, '2026-12-25 09:09:05.744369+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('242tsd6ijuowbis332jh3ilp', 3, 1, '2026-12-25 09:09:05.749841+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":2}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 2, 1, '2026-12-25 09:09:05.752709+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 7, 1, '2026-12-25 09:09:05.755188+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"AH"},{"type":"drew","seat":0,"count":4,"cards":["8C","9C","7S","6H"],"trump_card":null},{"type":"drew","seat":1,"count":5,"cards":["TC","JC","QC","7D","9S"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 8, 1, '2026-12-25 09:09:05.760482+00', '[{"type":"swap_six","seat":0,"card":"6H","gained":"AH"}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 9, 1, '2026-12-25 09:09:05.764144+00', '[{"type":"attack","seat":0,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 10, 1, '2026-12-25 09:09:05.767031+00', '[{"type":"pass","seat":1,"card":"7D","defender":0}]');
INSERT INTO public.events VALUES ('nkqwl3zvqof6qyha4zou7svk', 11, 1, '2026-12-25 09:09:05.772571+00', '[{"type":"take","seat":0}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 10, 1, '2026-12-25 09:09:05.779325+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"joined","seat":2},{"type":"started","trump_suit":"C","trump_card":"AC"},{"type":"drew","seat":0,"count":6,"cards":["7D","KD","6S","QS","9C","QC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9D","TD","9H","9S","JS","7C"],"trump_card":null},{"type":"drew","seat":2,"count":6,"cards":["6D","JD","AD","JH","7S","6C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":2,"defender":0},{"type":"attack","seat":2,"cards":["JD","JH"]}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 11, 1, '2026-12-25 09:09:05.784707+00', '[{"type":"defend","seat":0,"card":"KD","against":"JD"}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 14, 1, '2026-12-25 09:09:05.788183+00', '[{"type":"defend","seat":0,"card":"9C","against":"JH"},{"type":"done","seat":2},{"type":"attack","seat":1,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 17, 1, '2026-12-25 09:09:05.791627+00', '[{"type":"defend","seat":0,"card":"QC","against":"9H"},{"type":"done","seat":2},{"type":"attack","seat":1,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 20, 1, '2026-12-25 09:09:05.794743+00', '[{"type":"defend","seat":0,"card":"QS","against":"9S"},{"type":"done","seat":2},{"type":"attack","seat":1,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('lzoat6sssmm562cs33bvm3k5', 32, 1, '2026-12-25 09:09:05.798086+00', '[{"type":"take","seat":0},{"type":"done","seat":2},{"type":"attack","seat":1,"cards":["JS"]},{"type":"picked_up","seat":0,"cards":["JD","KD","JH","9C","9H","QC","9S","QS","9D","JS"]},{"type":"drew","seat":2,"count":2,"cards":["KH","AH"],"trump_card":null},{"type":"drew","seat":1,"count":4,"cards":["QH","8D","KS","AS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":1,"defender":2},{"type":"attack","seat":1,"cards":["8D"]},{"type":"defend","seat":2,"card":"AD","against":"8D"},{"type":"attack","seat":1,"cards":["AS"]},{"type":"defend","seat":2,"card":"6C","against":"AS"},{"type":"done","seat":1}]');
INSERT INTO public.events VALUES ('7yns7a2vwtglwwg7uurgxoqm', 8, 1, '2026-12-25 09:09:05.801978+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"9S"},{"type":"drew","seat":0,"count":6,"cards":["9C","QC","KC","TD","JD","KS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["8C","TC","7D","JH","7S","8S"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0},{"type":"attack","seat":1,"cards":["7D"]}]');
INSERT INTO public.events VALUES ('7yns7a2vwtglwwg7uurgxoqm', 9, 1, '2026-12-25 09:09:05.805895+00', '[{"type":"cancelled"}]');
INSERT INTO public.events VALUES ('ombtrrgum7izmw3mleorppo4', 7, 1, '2026-12-25 09:09:05.809192+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["7D","7H","9H","7C","9C","JC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["8D","9D","KD","JH","QH","8S"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.games VALUES ('i4zw3yx25gctbqtr4lnt3sok', 18, 1, '{"rules":{"variant":"classic","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"player","player_id":"4iltfj4z3wmtch2safrrrz62","since":3}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","deal":{"hands":[["7S","8C"],["9S","6C"]],"stock":["6D","AH"],"trump_suit":null,"first_attacker":0},"fixed_deal":true,"state":{"trump_suit":"H","hands":["6D AH",""],"stock":"","table":[],"discard":"7S 9S 6C 8C","set_aside":30,"shown":"AH","bout":2,"phase":"throw_in","attacker":1,"defender":0,"turn":0,"attack_limit":3,"emptied":[],"finish_order":[1],"six_played":false,"action_count":4,"idle_bouts":0,"result":{"reason":"cards","durak":0,"drawn":[],"winner":1,"finish_order":[1],"outcomes":["fool","safe"]}},"next_game_id":"pzevxaxnyx5wb6fh7vritx6z"}', 'finished', 'classic', false, '{e5zgfcrbc5qqlq74rfrd77rb,4iltfj4z3wmtch2safrrrz62}', NULL, '2026-12-25 09:09:05.730449+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-25 09:09:05.673204+00', '2026-12-25 09:09:05.744369+00');
INSERT INTO public.games VALUES ('pzevxaxnyx5wb6fh7vritx6z', 2, 1, '{"rules":{"variant":"classic","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"invited","player_id":"4iltfj4z3wmtch2safrrrz62"}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","seed":"572b7938d7a0642794ec2aa441f883f4","bot_secret":"97ebde5952fd3040","previous_game_id":"i4zw3yx25gctbqtr4lnt3sok","first_attacker":1}', 'waiting', 'classic', false, '{e5zgfcrbc5qqlq74rfrd77rb,4iltfj4z3wmtch2safrrrz62}', NULL, '2026-12-25 09:09:05.744369+00', NULL, NULL, 'expiry', '2026-12-26 09:09:05.744369+00', 0, NULL, NULL, '2026-12-25 09:09:05.744369+00', '2026-12-25 09:09:05.744369+00');
INSERT INTO public.games VALUES ('242tsd6ijuowbis332jh3ilp', 3, 1, '{"rules":{"variant":"podkidnoy","deck_size":52,"swap_six":false,"single_pass":false,"auto_done":true},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"open"},{"type":"bot","level":"smart","since":3}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","clock":{"seconds_per_move":60,"on_timeout":"forfeit"},"seed":"ff6ab3a600e7e6efdb9afd2d2f8f58af","bot_secret":"5759c1dc3da1b4ad"}', 'waiting', 'podkidnoy', true, '{e5zgfcrbc5qqlq74rfrd77rb}', NULL, '2026-12-25 09:09:05.749841+00', 'podkidnoy 52 0 0 1 3 60 forfeit', '2026-12-25 09:09:05.749841+00', 'expiry', '2026-12-26 09:09:05.749841+00', 0, NULL, NULL, '2026-12-25 09:09:05.749841+00', '2026-12-25 09:09:05.749841+00');
INSERT INTO public.games VALUES ('nkqwl3zvqof6qyha4zou7svk', 11, 1, '{"rules":{"variant":"perevodnoy","deck_size":36,"swap_six":true,"single_pass":true,"auto_done":false},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"player","player_id":"4iltfj4z3wmtch2safrrrz62","since":3}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","clock":{"seconds_per_move":600,"on_timeout":"auto"},"deal":{"hands":[["6H","7S","8C","9C"],["7D","9S","TC","JC","QC"]],"stock":["6D","8D","9D","AH"],"trump_suit":null,"first_attacker":0},"fixed_deal":true,"state":{"trump_suit":"H","hands":["8C 9C AH","TC JC QC 9S"],"stock":"6D 8D 9D 6H","table":[["7S",null],["7D",null]],"discard":"","set_aside":23,"shown":"AH","bout":1,"phase":"taking","attacker":1,"defender":0,"turn":1,"attack_limit":3,"emptied":[],"finish_order":[],"six_played":false,"action_count":4,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{e5zgfcrbc5qqlq74rfrd77rb,4iltfj4z3wmtch2safrrrz62}', '4iltfj4z3wmtch2safrrrz62', '2026-12-25 09:09:05.772571+00', NULL, NULL, 'clock', '2026-12-25 09:19:05.772571+00', 0, NULL, NULL, '2026-12-25 09:09:05.752709+00', '2026-12-25 09:09:05.772571+00');
INSERT INTO public.games VALUES ('lzoat6sssmm562cs33bvm3k5', 32, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"bot","level":"easy","since":3},{"type":"bot","level":"smart","since":4}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","seed":"eab2a4aa36ede94db969480cfebf15c5","bot_secret":"e8693457d4b5be6d","state":{"trump_suit":"C","hands":["7D 9D JD KD 9H JH 6S 9S JS QS 9C QC","TD QH KS 7C","6D KH AH 7S"],"stock":"8H KC TC 8S QD 6H 7H TS 8C TH JC AC","table":[["8D","AD"],["AS","6C"]],"discard":"","set_aside":0,"shown":"9C 9D 9H 9S JD JH JS KD QC QS","bout":2,"phase":"throw_in","attacker":1,"defender":2,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":true,"action_count":19,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{e5zgfcrbc5qqlq74rfrd77rb}', 'e5zgfcrbc5qqlq74rfrd77rb', '2026-12-25 09:09:05.798086+00', NULL, NULL, 'expiry', '2027-01-24 09:09:05.779325+00', 0, NULL, NULL, '2026-12-25 09:09:05.779325+00', '2026-12-25 09:09:05.798086+00');
INSERT INTO public.games VALUES ('7yns7a2vwtglwwg7uurgxoqm', 9, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"e5zgfcrbc5qqlq74rfrd77rb","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"e5zgfcrbc5qqlq74rfrd77rb","seed":"зерно","fixed_deal":true,"state":{"trump_suit":"S","hands":["9C QC KC TD JD KS","8C TC JH 7S 8S"],"stock":"6S AH QH AC JS 9H 6H TH 7C 8D 6D JC TS 8H 7H KH 6C AS QD KD AD 9D QS 9S","table":[["7D",null]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"defend","attacker":1,"defender":0,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":1,"idle_bouts":0,"result":null}}', 'cancelled', 'podkidnoy', false, '{e5zgfcrbc5qqlq74rfrd77rb}', NULL, '2026-12-25 09:09:05.801978+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-25 09:09:05.801978+00', '2026-12-25 09:09:05.805895+00');
INSERT INTO public.games VALUES ('ombtrrgum7izmw3mleorppo4', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"euipa3rfiiyyz6svmutqcoms","app_id":"j6mh227c5gkrjsus5d5scbqw","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"euipa3rfiiyyz6svmutqcoms","seed":"4111b4f558d111b541658295a5dcf9f2","bot_secret":"d52278a91f67d645","state":{"trump_suit":"C","hands":["7D 7H 9H 7C 9C JC","8D 9D KD JH QH 8S"],"stock":"KS 6S JS TC TH 7S AH TS 8H JD 9S 6H AD AC QS AS QD KH QC 8C TD 6D 6C KC","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{euipa3rfiiyyz6svmutqcoms}', 'euipa3rfiiyyz6svmutqcoms', '2026-12-25 09:09:05.809192+00', NULL, NULL, 'expiry', '2027-01-24 09:09:05.809192+00', 0, 'j6mh227c5gkrjsus5d5scbqw', 'chat-42', '2026-12-25 09:09:05.809192+00', '2026-12-25 09:09:05.809192+00');
INSERT INTO public.players VALUES ('4iltfj4z3wmtch2safrrrz62', 'Ivan', '\x2accb31b5fa4d5fdc607a3fb939facb3cbcda1aa43c9cf225bbc0383fd9300c3', NULL, NULL, NULL, NULL, '2026-12-25 09:09:05.641299+00', NULL);
INSERT INTO public.players VALUES ('e5zgfcrbc5qqlq74rfrd77rb', 'Маша', '\x2ab6e6a6f166f8bdac342a18101e83b36f6cc96439ca4a15bc5ca7a9b88b941f', NULL, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":30,"on_timeout":"auto"}}', NULL, NULL, '2026-12-25 09:09:05.632568+00', NULL);
INSERT INTO public.players VALUES ('euipa3rfiiyyz6svmutqcoms', 'Olga', '\x5818343c2b28fb977f56d7a1c227910cb89629cbb249acee365d301d00123145', NULL, NULL, 'j6mh227c5gkrjsus5d5scbqw', 'user-1', '2026-12-25 09:09:05.667997+00', NULL);
INSERT INTO public.receipts VALUES ('e5zgfcrbc5qqlq74rfrd77rb', 'stored', '\x126fb79b01c46655cca7d76f415a5f30', 'nkqwl3zvqof6qyha4zou7svk', 11, '2026-12-25 09:09:05.775919+00');
INSERT INTO public.standings VALUES ('i4zw3yx25gctbqtr4lnt3sok', 'e5zgfcrbc5qqlq74rfrd77rb', 'finished', '2026-12-25 09:09:05.673204+00');
INSERT INTO public.standings VALUES ('i4zw3yx25gctbqtr4lnt3sok', '4iltfj4z3wmtch2safrrrz62', 'finished', '2026-12-25 09:09:05.673204+00');
INSERT INTO public.standings VALUES ('pzevxaxnyx5wb6fh7vritx6z', 'e5zgfcrbc5qqlq74rfrd77rb', 'waiting', '2026-12-25 09:09:05.744369+00');
INSERT INTO public.standings VALUES ('pzevxaxnyx5wb6fh7vritx6z', '4iltfj4z3wmtch2safrrrz62', 'invited', '2026-12-25 09:09:05.744369+00');
INSERT INTO public.standings VALUES ('242tsd6ijuowbis332jh3ilp', 'e5zgfcrbc5qqlq74rfrd77rb', 'waiting', '2026-12-25 09:09:05.749841+00');
INSERT INTO public.standings VALUES ('nkqwl3zvqof6qyha4zou7svk', 'e5zgfcrbc5qqlq74rfrd77rb', 'playing', '2026-12-25 09:09:05.752709+00');
INSERT INTO public.standings VALUES ('nkqwl3zvqof6qyha4zou7svk', '4iltfj4z3wmtch2safrrrz62', 'playing', '2026-12-25 09:09:05.752709+00');
INSERT INTO public.standings VALUES ('lzoat6sssmm562cs33bvm3k5', 'e5zgfcrbc5qqlq74rfrd77rb', 'playing', '2026-12-25 09:09:05.779325+00');
INSERT INTO public.standings VALUES ('7yns7a2vwtglwwg7uurgxoqm', 'e5zgfcrbc5qqlq74rfrd77rb', 'cancelled', '2026-12-25 09:09:05.801978+00');
INSERT INTO public.standings VALUES ('ombtrrgum7izmw3mleorppo4', 'euipa3rfiiyyz6svmutqcoms', 'playing', '2026-12-25 09:09:05.809192+00');
INSERT INTO public.stats VALUES ('4iltfj4z3wmtch2safrrrz62', 'classic', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('e5zgfcrbc5qqlq74rfrd77rb', 'classic', 0, 1, 0, 0, 0);
INSERT INTO public.webhook_cursors VALUES ('ombtrrgum7izmw3mleorppo4', 'j6mh227c5gkrjsus5d5scbqw', 0, 7, '2026-12-25 09:09:05.809192+00', 0, NULL);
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
