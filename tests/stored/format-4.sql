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
CREATE TABLE public.analyses (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    format smallint NOT NULL,
    moves json NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.app_bans (
    app_id text NOT NULL COLLATE pg_catalog."C",
    external_id text NOT NULL COLLATE pg_catalog."C"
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
    webhook_paused_until timestamp with time zone,
    closed boolean DEFAULT false NOT NULL,
    lock_names boolean DEFAULT false NOT NULL
);
CREATE TABLE public.blocks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.cleanups (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text COLLATE pg_catalog."C",
    blocked_id text COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    app_id text COLLATE pg_catalog."C",
    reason text NOT NULL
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
CREATE TABLE public.entrants (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    safe integer DEFAULT 0 NOT NULL,
    fool integer DEFAULT 0 NOT NULL,
    draws integer DEFAULT 0 NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    game_id text COLLATE pg_catalog."C",
    free_since timestamp with time zone DEFAULT now() NOT NULL,
    last_opponents text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='70');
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
    unpacked_since timestamp with time zone,
    pack bytea,
    packed boolean DEFAULT false NOT NULL,
    members_of text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    origin text,
    awaited_ids text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    kicked_ids text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    has_open_seat boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.meetings (
    people_hash bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.online_bots (
    player_id text NOT NULL COLLATE pg_catalog."C",
    asked_at timestamp with time zone NOT NULL
);
CREATE TABLE public.player_games (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    defaults json,
    app_id text COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    language text,
    is_bot boolean DEFAULT false NOT NULL,
    banned_by_operator boolean DEFAULT false NOT NULL,
    banned_by_app boolean DEFAULT false NOT NULL,
    stream_secret bytea,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    shown integer NOT NULL,
    games integer NOT NULL,
    played_at timestamp with time zone NOT NULL,
    board text COLLATE pg_catalog."C"
);
CREATE TABLE public.receipts (
    player_id text NOT NULL COLLATE pg_catalog."C",
    idempotency_key text NOT NULL COLLATE pg_catalog."C",
    request_hash bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    first_seq integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.results (
    player_id text NOT NULL COLLATE pg_catalog."C",
    finished_at timestamp with time zone NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    outcome text NOT NULL,
    team smallint,
    rated boolean NOT NULL,
    fixed_deal boolean NOT NULL,
    app_id text COLLATE pg_catalog."C",
    ref text COLLATE pg_catalog."C",
    earns_points boolean NOT NULL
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
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    label text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    pending boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tournament_games (
    tournament_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.tournaments (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer DEFAULT 1 NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    creator_id text NOT NULL COLLATE pg_catalog."C",
    app_id text COLLATE pg_catalog."C",
    members_of text NOT NULL COLLATE pg_catalog."C",
    format smallint NOT NULL,
    options json NOT NULL,
    seat_count smallint NOT NULL,
    public boolean NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    player_count integer DEFAULT 0 NOT NULL,
    games_in_play integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='50');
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
INSERT INTO public.alembic_version VALUES ('0015');
INSERT INTO public.analyses VALUES ('6bkl6rlsnippxo6mmpx3icqz', '3sbwwgq2ncbx3hrsvqoergq6', 4, '[{"seq":8,"played":{"id":"attack-9H","label":["Attack with {cards}",null,null,{"cards":["9♥"]}],"type":"attack","cards":["9H"]},"best":{"id":"attack-9H","label":["Attack with {cards}",null,null,{"cards":["9♥"]}],"type":"attack","cards":["9H"]},"risk":0.306,"best_risk":0.306,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["9♥"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":10,"played":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"best":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"risk":0.311,"best_risk":0.311,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Throw in {cards}",null,null,{"cards":["9♠"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":18,"played":{"id":"defend-TC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["10♣"]}],"type":"defend","card":"TC","against":"9C"},"best":{"id":"defend-TC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["10♣"]}],"type":"defend","card":"TC","against":"9C"},"risk":0.309,"best_risk":0.309,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["10♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":20,"played":{"id":"defend-KD-TD","label":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["K♦"]}],"type":"defend","card":"KD","against":"TD"},"best":{"id":"defend-KD-TD","label":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["K♦"]}],"type":"defend","card":"KD","against":"TD"},"risk":0.391,"best_risk":0.391,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["K♦"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":22,"played":{"id":"defend-AC-KC","label":["Beat {attack} with {card}",null,null,{"attack":["K♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"KC"},"best":{"id":"defend-AC-KC","label":["Beat {attack} with {card}",null,null,{"attack":["K♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"KC"},"risk":0.324,"best_risk":0.324,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["K♣"],"card":["A♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":24,"played":{"id":"defend-AD-AS","label":["Beat {attack} with {card}",null,null,{"attack":["A♠"],"card":["A♦"]}],"type":"defend","card":"AD","against":"AS"},"best":{"id":"take","label":["Take",null,null,{}],"type":"take"},"risk":0.393,"best_risk":0.329,"verdict":null,"reason":["{move}: beating {cards} would cost you a trump.",null,null,{"move":["Take",null,null,{}],"cards":["A♠"]}],"reason_code":"defense_costs_trump"},{"seq":30,"played":{"id":"attack-TH","label":["Attack with {cards}",null,null,{"cards":["10♥"]}],"type":"attack","cards":["TH"]},"best":{"id":"attack-TH-TS","label":["Attack with {cards}",null,null,{"cards":["10♥ 10♠"]}],"type":"attack","cards":["TH","TS"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["10♥ 10♠"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":32,"played":{"id":"attack-TS","label":["Throw in {cards}",null,null,{"cards":["10♠"]}],"type":"attack","cards":["TS"]},"best":{"id":"attack-TS","label":["Throw in {cards}",null,null,{"cards":["10♠"]}],"type":"attack","cards":["TS"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Throw in {cards}",null,null,{"cards":["10♠"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":34,"played":{"id":"attack-QD","label":["Throw in {cards}",null,null,{"cards":["Q♦"]}],"type":"attack","cards":["QD"]},"best":{"id":"done","label":["Done",null,"all is beaten",{}],"type":"done"},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Done",null,"all is beaten",{}],"cards":[""]}],"reason_code":"forced_win"},{"seq":39,"played":{"id":"attack-KS","label":["Attack with {cards}",null,null,{"cards":["K♠"]}],"type":"attack","cards":["KS"]},"best":{"id":"attack-KS","label":["Attack with {cards}",null,null,{"cards":["K♠"]}],"type":"attack","cards":["KS"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["K♠"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":45,"played":{"id":"defend-AH-TH","label":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["A♥"]}],"type":"defend","card":"AH","against":"TH"},"best":{"id":"defend-AH-TH","label":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["A♥"]}],"type":"defend","card":"AH","against":"TH"},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["A♥"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":47,"played":{"id":"defend-9D-TS","label":["Beat {attack} with {card}",null,null,{"attack":["10♠"],"card":["9♦"]}],"type":"defend","card":"9D","against":"TS"},"best":{"id":"defend-9D-TS","label":["Beat {attack} with {card}",null,null,{"attack":["10♠"],"card":["9♦"]}],"type":"defend","card":"9D","against":"TS"},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♠"],"card":["9♦"]}],"cards":[""]}],"reason_code":"forced_win"}]', NULL, 0, 't4f5vl6dri3r32y6qowt7ioe');
INSERT INTO public.app_bans VALUES ('3m2otmtfliete5g6gurzzs4v', 'pest');
INSERT INTO public.app_bans VALUES ('3m2otmtfliete5g6gurzzs4v', 'gone');
INSERT INTO public.apps VALUES ('3z4saamdb3rdsbqvvowx3gcb', 'Chat', '\xd65fdd1a4a6160d92c054581be66d3d525d1dc8f8f9ee591a854f8c18fa3fd37', 'http://127.0.0.1:12670/hook', 'whsec_A4WS2pIz6qfNrfXM0ERlSkoos1VzhtHU01iXfXZgkS8=', true, '2026-12-30 08:42:36.922365+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('4eonxsdxb6axcwkuyr2dhtjr', 'Chat', '\x050e5d59f0acb6a9393c463997b5e71da94663c3e3932c029a0998da45ce080a', NULL, 'whsec_9I/vpK/W+Qs1rEiqmAdCDZ6q9FafbYs91VCduSXhIJI=', false, '2026-12-30 08:42:40.917181+00', '2026-12-30 08:42:43.605332+00', NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('4lviv4qip5vb5fdsinoxyyxo', 'Chat', '\x60559d11b209185b565e7fab16e63c8db086438cce3445dc1f26fcb6b1783988', NULL, 'whsec_STsDefvQnlCmaGgnhmj54BJiqTBEo4KS5vf2ULfSJco=', false, '2026-12-30 08:42:46.80817+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('obklo2h57kigq6ai7d6rzof7', 'Chat', '\x5a5feab75ee90744f7c34a8afa98f5b7740d3ac95c80e1be19c703b02f6a8146', NULL, 'whsec_U7dcrvDm84R8KEoWl/ZNhU224DpSKKWZlwdI+5Vappc=', false, '2026-12-30 08:42:49.894833+00', NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.apps VALUES ('3m2otmtfliete5g6gurzzs4v', 'Chat', '\x579c6dfc209623356ad0fb1596b1fa173cde0551218f6144f4b8175037c6bfa3', NULL, 'whsec_S8qbKD3KNtaaCdXv4/GedpOO3ICTAN3NYehUcYHI65o=', false, '2026-12-30 08:42:54.924011+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.blocks VALUES ('zcfilgpsw7xh5bzn2l2ajjs2', 'z4kmxssvyf2ps2ivlipg64sb', '2026-12-30 08:42:50.587002+00');
INSERT INTO public.cleanups VALUES ('sexurnpr7fvwunv4wunqh2k7', 'v2eqs5cn2myunek6hlpfffad', NULL, '2026-12-30 08:43:00.386674+00', 0, NULL, 'ban');
INSERT INTO public.cleanups VALUES ('lodcaeqkmind27rtxhowth4y', 'nkvfoyyyqcbtcwyw6246hjoa', NULL, '2026-12-30 08:43:00.423381+00', 0, NULL, 'ban');
INSERT INTO public.cleanups VALUES ('olyev5tpkulbdrh7qb6e2lt7', 'nkvfoyyyqcbtcwyw6246hjoa', NULL, '2026-12-30 08:43:00.445217+00', 0, NULL, 'deletion');
INSERT INTO public.deliveries VALUES ('p6of3gwiadsooulakqkh2q4q', '3z4saamdb3rdsbqvvowx3gcb', 'b73ddgvegm6rh72qn3o3s3bq', 1, 7, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:42.723552+00', '2026-12-30 08:42:37.723552+00');
INSERT INTO public.deliveries VALUES ('u53ofjafrwuwosmlhwctfutw', '3z4saamdb3rdsbqvvowx3gcb', 'fuguzybgxwvqkdgmfl3uxefo', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:43.28741+00', '2026-12-30 08:42:38.28741+00');
INSERT INTO public.deliveries VALUES ('miqqmbe4nubzogm3ywgux65o', '3z4saamdb3rdsbqvvowx3gcb', 'in534st26qfcsdagn4oz3uf4', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:43.365725+00', '2026-12-30 08:42:38.365725+00');
INSERT INTO public.deliveries VALUES ('lw2hraitnqalcfv4boyv3xqc', '3z4saamdb3rdsbqvvowx3gcb', '34i6aw4ovrdorrjga252iu66', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:43.727824+00', '2026-12-30 08:42:38.727824+00');
INSERT INTO public.deliveries VALUES ('5venmbv6on6trasbzr2jm7dv', '3z4saamdb3rdsbqvvowx3gcb', 'b73ddgvegm6rh72qn3o3s3bq', 1, 30, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:53.035821+00', '2026-12-30 08:42:43.035821+00');
INSERT INTO public.deliveries VALUES ('s64eufk74hqhkl5beera54x6', '3z4saamdb3rdsbqvvowx3gcb', 'fuguzybgxwvqkdgmfl3uxefo', 1, 9, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:53.530936+00', '2026-12-30 08:42:43.530936+00');
INSERT INTO public.deliveries VALUES ('x6pibnf7u77x5ami4vq6dhji', '3z4saamdb3rdsbqvvowx3gcb', 'in534st26qfcsdagn4oz3uf4', 1, 24, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:53.540436+00', '2026-12-30 08:42:43.540436+00');
INSERT INTO public.deliveries VALUES ('razg337gbbed2g4r47vcmktu', '3z4saamdb3rdsbqvvowx3gcb', '34i6aw4ovrdorrjga252iu66', 1, 7, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:42:54.047374+00', '2026-12-30 08:42:44.047374+00');
INSERT INTO public.deliveries VALUES ('vdrjwubinrgynqoyykk7lnig', '3z4saamdb3rdsbqvvowx3gcb', 'b73ddgvegm6rh72qn3o3s3bq', 1, 30, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:43:13.553103+00', '2026-12-30 08:42:53.553103+00');
INSERT INTO public.deliveries VALUES ('gjrlywj3g6356s7w6o7uvjki', '3z4saamdb3rdsbqvvowx3gcb', 'fuguzybgxwvqkdgmfl3uxefo', 1, 9, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:43:13.5958+00', '2026-12-30 08:42:53.5958+00');
INSERT INTO public.deliveries VALUES ('r5j6bxyggkk73r3b35bpbebx', '3z4saamdb3rdsbqvvowx3gcb', 'in534st26qfcsdagn4oz3uf4', 1, 24, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:43:13.605813+00', '2026-12-30 08:42:53.605813+00');
INSERT INTO public.deliveries VALUES ('tb7elzpna7t4tvp67mz35yzv', '3z4saamdb3rdsbqvvowx3gcb', '34i6aw4ovrdorrjga252iu66', 1, 7, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:43:14.548114+00', '2026-12-30 08:42:54.548114+00');
INSERT INTO public.entrants VALUES ('wqscwgyujdawpe36etolaz65', '3sbwwgq2ncbx3hrsvqoergq6', 1, 0, 1, 0, false, 'd6c7hholiohisaf4wbb4svnu', '2026-12-30 08:42:58.471423+00', '{3sbwwgq2ncbx3hrsvqoergq6,u2yrqiazwwpuyhm7trza5qsx}');
INSERT INTO public.entrants VALUES ('wqscwgyujdawpe36etolaz65', 'u2yrqiazwwpuyhm7trza5qsx', 2, 1, 0, 0, false, 'd6c7hholiohisaf4wbb4svnu', '2026-12-30 08:42:58.471423+00', '{3sbwwgq2ncbx3hrsvqoergq6,u2yrqiazwwpuyhm7trza5qsx}');
INSERT INTO public.events VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 2, 4, '2026-12-30 08:42:32.71788+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 7, 4, '2026-12-30 08:42:32.764032+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"7C"},{"type":"drew","seat":0,"count":6,"cards":["6D","9D","9H","9S","KS","QC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6H","7H","QH","KH","8S","JC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 8, 4, '2026-12-30 08:42:32.898595+00', '[{"type":"attack","seat":1,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 9, 4, '2026-12-30 08:42:32.942673+00', '[{"type":"defend","seat":0,"card":"9H","against":"6H"}]');
INSERT INTO public.events VALUES ('svf3j7q3e3bdgzbop572e3ad', 2, 4, '2026-12-30 08:42:32.984287+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('cymgvywcw27heghgil6mnhos', 2, 4, '2026-12-30 08:42:33.110244+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('34i6aw4ovrdorrjga252iu66', 2, 4, '2026-12-30 08:42:38.675337+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('35sq3ecbqhe6d75peiov2jjx', 7, 4, '2026-12-30 08:42:44.25719+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 7, 4, '2026-12-30 08:42:44.286057+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 8, 4, '2026-12-30 08:42:44.318296+00', '[{"type":"attack","seat":1,"cards":["JS"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 14, 4, '2026-12-30 08:42:44.374618+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["JS","QD"]},{"type":"drew","seat":1,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 15, 4, '2026-12-30 08:42:44.396633+00', '[{"type":"attack","seat":0,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 16, 4, '2026-12-30 08:42:44.413008+00', '[{"type":"defend","seat":1,"card":"AC","against":"9C"}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 18, 4, '2026-12-30 08:42:44.451374+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 22, 4, '2026-12-30 08:42:44.473089+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["9C","AC","AD"]},{"type":"drew","seat":0,"count":2,"cards":["9H","TH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 24, 4, '2026-12-30 08:42:44.512886+00', '[{"type":"defend","seat":1,"card":"JH","against":"9H"}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 25, 4, '2026-12-30 08:42:44.529769+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 30, 4, '2026-12-30 08:42:44.561632+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9H","JH","JC","AC"]},{"type":"drew","seat":0,"count":2,"cards":["QH","9S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 31, 4, '2026-12-30 08:42:44.58423+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 33, 4, '2026-12-30 08:42:44.623255+00', '[{"type":"defend","seat":1,"card":"AS","against":"9S"}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 34, 4, '2026-12-30 08:42:44.638176+00', '[{"type":"defend","seat":1,"card":"AD","against":"9C"}]');
INSERT INTO public.events VALUES ('34i6aw4ovrdorrjga252iu66', 7, 4, '2026-12-30 08:42:38.695715+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"7C"},{"type":"drew","seat":0,"count":6,"cards":["9D","7H","8H","QH","9S","JS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9H","TH","AH","6C","TC","AC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('35sq3ecbqhe6d75peiov2jjx', 2, 4, '2026-12-30 08:42:44.23769+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 2, 4, '2026-12-30 08:42:44.272914+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 9, 4, '2026-12-30 08:42:44.352618+00', '[{"type":"defend","seat":0,"card":"QD","against":"JS"}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 17, 4, '2026-12-30 08:42:44.428002+00', '[{"type":"attack","seat":0,"cards":["AD"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 23, 4, '2026-12-30 08:42:44.493046+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 26, 4, '2026-12-30 08:42:44.545492+00', '[{"type":"defend","seat":1,"card":"AC","against":"JC"}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 32, 4, '2026-12-30 08:42:44.604882+00', '[{"type":"pass","seat":0,"card":"9S","defender":1}]');
INSERT INTO public.events VALUES ('bhls7g22m3sevljv7lxew2fj', 39, 4, '2026-12-30 08:42:44.658469+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9C","AD","9S","AS"]},{"type":"drew","seat":0,"count":1,"cards":["AH"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["TS","JD","KD"],"trump_card":null},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 9, 4, '2026-12-30 08:42:47.520787+00', '[{"type":"joined","seat":2},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["9H","6S","9S","6C","9C","TC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","8D","TD","7H","KH","KS"],"trump_card":null},{"type":"drew","seat":2,"count":6,"cards":["9D","JD","QD","TH","7C","8C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 12, 4, '2026-12-30 08:42:47.561292+00', '[{"type":"attack","seat":0,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 18, 4, '2026-12-30 08:42:47.591926+00', '[{"type":"done","seat":2},{"type":"picked_up","seat":1,"cards":["6S","KS","6C"]},{"type":"drew","seat":0,"count":2,"cards":["QC","JC"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 20, 4, '2026-12-30 08:42:47.609317+00', '[{"type":"defend","seat":0,"card":"9C","against":"9D"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 27, 4, '2026-12-30 08:42:47.651678+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 30, 4, '2026-12-30 08:42:47.72222+00', '[{"type":"defend","seat":1,"card":"KS","against":"9S"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 33, 4, '2026-12-30 08:42:47.769039+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 40, 4, '2026-12-30 08:42:47.833349+00', '[{"type":"defend","seat":2,"card":"JD","against":"6D"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 43, 4, '2026-12-30 08:42:47.871315+00', '[{"type":"attack","seat":1,"cards":["7H"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 46, 4, '2026-12-30 08:42:47.908135+00', '[{"type":"defend","seat":2,"card":"8C","against":"7S"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 49, 4, '2026-12-30 08:42:47.942671+00', '[{"type":"done","seat":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 57, 4, '2026-12-30 08:42:47.973+00', '[{"type":"attack","seat":2,"cards":["8S"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 60, 4, '2026-12-30 08:42:48.007801+00', '[{"type":"attack","seat":1,"cards":["JH"]}]');
INSERT INTO public.events VALUES ('oork4yt7kfvuwcbmpvxnbnv2', 2, 4, '2026-12-30 08:42:48.054996+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('xun4nf3h5p76gt2rlxy6eobx', 2, 4, '2026-12-30 08:42:48.122907+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('thwqry7rdz3zzjf5g2l5i5ix', 7, 4, '2026-12-30 08:42:44.757403+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["7D","KD","9H","6S","6C","7C"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["TD","AD","TH","QH","KH","AH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('wn4as5xmmmx2pckw4ssobwsb', 7, 4, '2026-12-30 08:42:47.416217+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"AH"},{"type":"drew","seat":0,"count":6,"cards":["6D","7D","8D","JD","6H","QH"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["8C","JC","QC","KD","TS","AS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 3, 4, '2026-12-30 08:42:47.509993+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 10, 4, '2026-12-30 08:42:47.532913+00', '[{"type":"attack","seat":0,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 13, 4, '2026-12-30 08:42:47.571096+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 21, 4, '2026-12-30 08:42:47.619086+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 28, 4, '2026-12-30 08:42:47.680295+00', '[{"type":"defend","seat":1,"card":"KH","against":"9H"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 31, 4, '2026-12-30 08:42:47.738244+00', '[{"type":"attack","seat":0,"cards":["KD"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 38, 4, '2026-12-30 08:42:47.798005+00', '[{"type":"done","seat":2},{"type":"discarded","cards":["9H","KH","9S","KS","KD","6C"]},{"type":"drew","seat":0,"count":3,"cards":["JS","6H","AC"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["7S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":2}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 41, 4, '2026-12-30 08:42:47.846197+00', '[{"type":"attack","seat":1,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 44, 4, '2026-12-30 08:42:47.884098+00', '[{"type":"defend","seat":2,"card":"8H","against":"7H"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 47, 4, '2026-12-30 08:42:47.919117+00', '[{"type":"attack","seat":1,"cards":["8D"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 50, 4, '2026-12-30 08:42:47.953294+00', '[{"type":"attack","seat":0,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 58, 4, '2026-12-30 08:42:47.983716+00', '[{"type":"defend","seat":0,"card":"JS","against":"8S"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 61, 4, '2026-12-30 08:42:48.020879+00', '[{"type":"defend","seat":0,"card":"TC","against":"JH"}]');
INSERT INTO public.events VALUES ('xun4nf3h5p76gt2rlxy6eobx', 4, 4, '2026-12-30 08:42:48.167123+00', '[{"type":"left","seat":1,"reason":"kicked"}]');
INSERT INTO public.events VALUES ('mmyuobsdevzeu2yiqffg4xvs', 2, 4, '2026-12-30 08:42:50.499017+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 2, 4, '2026-12-30 08:42:47.494678+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 11, 4, '2026-12-30 08:42:47.547784+00', '[{"type":"defend","seat":1,"card":"KS","against":"6S"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 14, 4, '2026-12-30 08:42:47.580697+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 19, 4, '2026-12-30 08:42:47.598124+00', '[{"type":"attack","seat":2,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 26, 4, '2026-12-30 08:42:47.634462+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9D","9C"]},{"type":"drew","seat":2,"count":1,"cards":["8H"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["KD"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 29, 4, '2026-12-30 08:42:47.700352+00', '[{"type":"attack","seat":0,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 32, 4, '2026-12-30 08:42:47.759403+00', '[{"type":"defend","seat":1,"card":"6C","against":"KD"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 39, 4, '2026-12-30 08:42:47.818589+00', '[{"type":"attack","seat":1,"cards":["6D"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 42, 4, '2026-12-30 08:42:47.858129+00', '[{"type":"defend","seat":2,"card":"7C","against":"6S"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 45, 4, '2026-12-30 08:42:47.896105+00', '[{"type":"attack","seat":1,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 48, 4, '2026-12-30 08:42:47.931653+00', '[{"type":"defend","seat":2,"card":"QD","against":"8D"}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 56, 4, '2026-12-30 08:42:47.964785+00', '[{"type":"defend","seat":2,"card":"TH","against":"6H"},{"type":"discarded","cards":["6D","JD","6S","7C","7H","8H","7S","8C","8D","QD","6H","TH"]},{"type":"drew","seat":1,"count":5,"cards":["7D","QH","TS","JH","QS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":2,"count":4,"cards":["AH","AD","8S","KC"],"trump_card":"KC"},{"type":"bout_started","bout":5,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('d3z52zw56oqua7vz3psl3kuj', 59, 4, '2026-12-30 08:42:47.997197+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('oork4yt7kfvuwcbmpvxnbnv2', 7, 4, '2026-12-30 08:42:48.090608+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"8S"},{"type":"drew","seat":0,"count":6,"cards":["8C","QC","AD","JH","QS","AS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7C","9C","KC","AC","9D","7H"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('xun4nf3h5p76gt2rlxy6eobx', 3, 4, '2026-12-30 08:42:48.143095+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('4znp3clb2ynbfsa4uz3emjf4', 2, 4, '2026-12-30 08:42:48.199077+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('d6c7hholiohisaf4wbb4svnu', 7, 4, '2026-12-30 08:43:00.373364+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["6D","TD","KH","6S","QS","9C"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7S","8S","9S","AS","6C","8C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.games VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 9, 4, '{"rules":{},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"yqzg2pbpzuus2azvxcgaiyht","since":2},{"type":"player","player_id":"62uceanfg3lnqyusogd7znox","since":3}],"creator_id":"yqzg2pbpzuus2azvxcgaiyht","seed":"a2c42a31195fb4280bafcfb389405444","bot_secret":"086eb7dce9e6465e","state":{"trump_suit":"C","hands":["6D 9D 9S KS QC","7H QH KH 8S JC"],"stock":"8H 6S 8C TC TD AD 9C 7S KD AS JD QD TS AH 7D KC JS JH QS 6C AC TH 8D 7C","table":[["6H","9H"]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"throw_in","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":2,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{yqzg2pbpzuus2azvxcgaiyht,62uceanfg3lnqyusogd7znox}', '2026-12-30 08:42:32.942673+00', NULL, NULL, 'clock', '2026-12-30 08:52:32.942673+00', 0, NULL, NULL, '2026-12-30 08:42:32.71788+00', '2026-12-30 08:42:32.942673+00', NULL, NULL, false, '', NULL, '{62uceanfg3lnqyusogd7znox}', '{}', false);
INSERT INTO public.games VALUES ('svf3j7q3e3bdgzbop572e3ad', 2, 4, '{"rules":{"variant":"perevodnoy","swap_six":true},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"yqzg2pbpzuus2azvxcgaiyht","since":2},{"type":"open"},{"type":"open"}],"creator_id":"yqzg2pbpzuus2azvxcgaiyht","seed":"716700e4ee9ee18a1ead58543f79bd07","bot_secret":"24c8234eef9f920e"}', 'waiting', 'perevodnoy', true, '{yqzg2pbpzuus2azvxcgaiyht}', '2026-12-30 08:42:32.984287+00', 'on_timeout=forfeit seats=3 seconds_per_move=600 swap_six=True variant=perevodnoy', '2026-12-30 08:42:32.984287+00', 'expiry', '2026-12-31 08:42:32.984287+00', 0, NULL, NULL, '2026-12-30 08:42:32.984287+00', '2026-12-30 08:42:32.984287+00', NULL, NULL, false, '', 'quick_join', '{}', '{}', true);
INSERT INTO public.games VALUES ('cymgvywcw27heghgil6mnhos', 2, 4, '{"rules":{},"seats":[{"type":"player","player_id":"62uceanfg3lnqyusogd7znox","since":2},{"type":"invited","player_id":"yqzg2pbpzuus2azvxcgaiyht"}],"creator_id":"62uceanfg3lnqyusogd7znox","seed":"4cd74d6dc1a7c811938169a2031c4c86","bot_secret":"6ea140ac12bd024a"}', 'waiting', 'podkidnoy', true, '{62uceanfg3lnqyusogd7znox,yqzg2pbpzuus2azvxcgaiyht}', '2026-12-30 08:42:33.110244+00', 'seats=2', '2026-12-30 08:42:33.110244+00', 'expiry', '2026-12-31 08:42:33.110244+00', 0, NULL, NULL, '2026-12-30 08:42:33.110244+00', '2026-12-30 08:42:33.110244+00', NULL, NULL, false, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('xklxtkjw7oo2s7xhlxfbqdvg', 72, 4, '{}', 'finished', 'podkidnoy', false, '{yqzg2pbpzuus2azvxcgaiyht,x7ydepnbhhwdeavcedahkfj3}', '2026-12-30 08:42:32.575286+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:42:30.326593+00', '2026-12-30 08:42:32.575286+00', '2026-12-30 08:42:36.065599+00', '\x78f9e88db2c2cd9c4d6ec2301085f73d4d62c771bc8cb2416485e002ce0f8d5aa9a26aa1c0e96b927880c890f104d41e20f2e68de399f7e6bb50f88596598416e5e1f3f8ca36c5e6b8dd7e317ddced4b731d1c9a6f0fb1eee5a1aa371f45d3fc54b5de9575a59bf7f51bbf27e27bc776e2965511cb42aaba603a0c924027512962550689d085e6c150fc7a5db29ab34494524916963838eba295705700ea0459c5225ab316adda95418b68cd5b599b9a32f5600ac3e8dbc8dd68bd53707a82b3de14fae9e4ac3b1c1ae847c83b9ece5de5ea0fb9ab2fdd524acc4c3315f0ab671dc610ee1dab8baf1e006055be00561b8de8df671d5acbc27d261bc3400e9a037b75c2e066ac8f0eb1360c845206f31864e6dc665204fd15a73252e23c254ecec26bb77eaadfeb8ac82147d3302d63147aadcd224774af728e679a7801049e163a1d6dbff14e5a1f2397132cb458a2d73ffbd318a153b28e1b367691427b3de2aa467c7a9b3b70f252c7fa240285b602a05afe141b9c23c7042b3b268862c26ec10a92929e06b8a08c6d72c0a47912fb048ec5347386e7ae46db9ea62f2c219c5734d3a575b4bdf4729e9da9a750c224123c07d7088e3e31bf718d049e23db84a17e1733f7c0960e236b8b7d0eabd30b7f4378e944df0d5e6aa43d222ca85c4189330228d302e763ba6de89afa912c70ac31077bc7620c23233d4308b72f030f30a023ad47427d85c89acdc136e2042b3fb7cfddc813e323f8981dfa00820f100c72c446e298f5cb90fa3abf3728d988341bcf483bd227ff2d0ffd0be9988632', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('b73ddgvegm6rh72qn3o3s3bq', 30, 4, '{}', 'finished', 'podkidnoy', false, '{kxjmaglv226ihlk2oy7hof2y,5kolkpcod26s5sp4pydzkruq}', '2026-12-30 08:42:38.145705+00', NULL, NULL, NULL, NULL, 0, '3z4saamdb3rdsbqvvowx3gcb', 'cup', '2026-12-30 08:42:37.527229+00', '2026-12-30 08:42:38.145705+00', '2026-12-30 08:42:38.486298+00', '\x78f9e88db2c2b59dc17282301445f7fd1a0821c09219168e5d39f4074802da8283962955bfbe2f81a0a04082f50b78ccbc43f2726f2ed70ed76ec3fcf4b54fb6458d10f9dc15392acfdeaecc90c0a10bad752eb84a923da70e944d8f755dfe9e9c2da3062dece665911f58c911a9dcea800f677ec9bf7f8e668fb96fff89f25b2c3861244913dbcf2c4a39b27dc4194e496a65c4c61425436c6ccad300b32ce09cb120f547318a6f310a9a00d6950c5a154d2e4fa564f86a245a5b12d536bb27716936980a3022a258050f800a60203094fc002ac009c003dd2f008b0451ef82ba3124d722017614a2a61aa800aa815200fa8d2c4baa149d56a260ea96a8b98cd73b94c8344a0392d4b7b48792d848cca37413e36c2840cfa4bcbe3557600882d1cd737bbb5e1df959ee746e977b73153abe4b0a8b9724856dfa8eb1751b17f6b40a3db837671025bbe8268c1f687bb4db4d23d2f283c58f278de51961eb483bb2677086fc7c4658f40a6919992684616bc18ca73c60ba4fdb5c275aadd3d9f8e168808876d84c7b9aec2ec83e53ee5d5d1b7aa8de4d4f261d48cca1bac4e51be6ac39def4d88a9d7f1048bb0f463363c66a8268fc5b2b651d0fb5d46d77683af33acbcdc7727beadc014c2f3a60f23f02d393ceabd62e9875fe00d82e1950', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('35sq3ecbqhe6d75peiov2jjx', 7, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"7gcycaygrtysfvvgriqxsjhl","since":2},{"type":"player","player_id":"imp4s7z5gr44brqqw43l6h7a","since":3}],"creator_id":"7gcycaygrtysfvvgriqxsjhl","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["9C JC QC KC QD AD","AC JH KH JS KS TD"],"stock":"AS QS 9H TH QH 9S AH TS JD KD TC 9D","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'perevodnoy', false, '{7gcycaygrtysfvvgriqxsjhl,imp4s7z5gr44brqqw43l6h7a}', '2026-12-30 08:42:44.25719+00', NULL, NULL, 'expiry', '2026-12-31 08:42:44.23769+00', 0, NULL, NULL, '2026-12-30 08:42:44.23769+00', '2026-12-30 08:42:44.25719+00', NULL, NULL, false, '', NULL, '{imp4s7z5gr44brqqw43l6h7a}', '{}', false);
INSERT INTO public.games VALUES ('fuguzybgxwvqkdgmfl3uxefo', 9, 4, '{}', 'finished', 'podkidnoy', false, '{kxjmaglv226ihlk2oy7hof2y,5kolkpcod26s5sp4pydzkruq}', '2026-12-30 08:42:38.29965+00', NULL, NULL, NULL, NULL, 0, '3z4saamdb3rdsbqvvowx3gcb', 'early', '2026-12-30 08:42:38.217697+00', '2026-12-30 08:42:38.29965+00', '2026-12-30 08:42:38.486298+00', '\x78f9e88db2c2b59ccd7282301485f77d161724811bd877d119973e8093006a0b3658a654edf4dd7b73231aa445e8cf8e050301ce07e772937351f8681916fba7ad5a970de7f0b8290b6e0e726356dce2700ead15c7b0566a9b6981c3d6bba6316f7bb14ef504094785298b2a3519873aaaabb03a64c7e2e57537ed347df90f0cff8445b88a994e1553510c81841422912a95b338633a00915c6313089d73a620605c451027e33002123c0ad861742abbadb4252182629f7788b26cdc5b5424691a052d29a2154142fae6c406128520215d491bd7eaa25e6dc2eb83858daa8d2fc1fc9622bfebd73273fe12dd8a72ed1103c3c45c01d3be323bc48c02c60b6b9ec8cc3032767c654eda7a779b361b2c98d9e6f4b359da9b56bb83540aaf12775ce6f4c4c9c87fdcb96532c0b1bc8b7967a6c2981635196adfd0fe41a71aa676aa2f3f5f9d755c789ef2d79d6aaa5cc995c985b79e63f6c398017673518577337b01dfe3a734fc97dcd0847c0243eac637', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('thwqry7rdz3zzjf5g2l5i5ix', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"77umm7inwv2cz7kjqasournx","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"77umm7inwv2cz7kjqasournx","seed":"99271f5013fd3ccde58670b609dcfb0d","bot_secret":"c733a31182fa0cd7","state":{"trump_suit":"C","hands":["7D KD 9H 6S 6C 7C","TD AD TH QH KH AH"],"stock":"JS 9D 8S QS 8C QC JC QD 9C TC JH 6H 8D TS 6D AS 8H JD 9S 7S KS 7H AC KC","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{77umm7inwv2cz7kjqasournx}', '2026-12-30 08:42:44.757403+00', NULL, NULL, 'expiry', '2027-01-29 08:42:44.757403+00', 0, NULL, NULL, '2026-12-30 08:42:44.757403+00', '2026-12-30 08:42:44.757403+00', NULL, NULL, false, '', NULL, '{77umm7inwv2cz7kjqasournx}', '{}', false);
INSERT INTO public.games VALUES ('in534st26qfcsdagn4oz3uf4', 24, 4, '{}', 'finished', 'podkidnoy', false, '{kxjmaglv226ihlk2oy7hof2y,5kolkpcod26s5sp4pydzkruq}', '2026-12-30 08:42:38.658747+00', NULL, NULL, NULL, NULL, 0, '3z4saamdb3rdsbqvvowx3gcb', NULL, '2026-12-30 08:42:38.327444+00', '2026-12-30 08:42:38.658747+00', '2026-12-30 08:42:39.550294+00', '\x78f9e88db2c2c59c5d1282201485d71424f26e0fbd3ae30634fb4507cbc9acd5770145cb54d0715a818e9e0f2ec339a751b8b10c597949c363522044cea78421fe744ffc80040ebab416bfd67918a67184e1b5a36b51f047898fbbc842c20ee309cb763c462477f26c9d3de317bbddaf768fe9ca7fe0f52b2c404cb21fb7847d34de8749fddf7eb3e1b5d9503050a950502e554632410748399075aaa07560470d7a352ca06dc0c197148856564f8816d40e0888de574f2010c82257a02350a46c04267239fdc919119cf592e17e03811b1ef42e3356d3daa1810cd3f00543bd1c7ed0404d606815315bf23086830ab11004872f8a3fe656930b64b9f5b6a7d57f64595ced4af175e1571d3c997d8fdc64649a9b6ae959f317c9b250c7f2860dcde9f9eab7a72fd6f2b59d7f64a4cb74ac9a57aa545f7e8a774677a93896d697fe807ee5465bcd3f2bb9da04e36f26f991a765a947931b6d89772ae9cd4d384b2da23036bf01c14c9d10', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('4znp3clb2ynbfsa4uz3emjf4', 2, 4, '{"rules":{"first_five":true},"seats":[{"type":"player","player_id":"3uswsjqkno66zou3pobko4qw","since":2},{"type":"invited","player_id":"dodlv2dnbncbfzhh6752nlpj"}],"creator_id":"3uswsjqkno66zou3pobko4qw","seed":"123281101c6609e36c6d824ac484e0f1","bot_secret":"830ae31484d86952"}', 'waiting', 'podkidnoy', true, '{3uswsjqkno66zou3pobko4qw,dodlv2dnbncbfzhh6752nlpj}', '2026-12-30 08:42:48.199077+00', 'first_five=True seats=2', '2026-12-30 08:42:48.199077+00', 'expiry', '2026-12-31 08:42:48.199077+00', 0, NULL, NULL, '2026-12-30 08:42:48.199077+00', '2026-12-30 08:42:48.199077+00', NULL, NULL, false, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('34i6aw4ovrdorrjga252iu66', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"kxjmaglv226ihlk2oy7hof2y","app_id":"3z4saamdb3rdsbqvvowx3gcb","since":2},{"type":"player","player_id":"5kolkpcod26s5sp4pydzkruq","app_id":"3z4saamdb3rdsbqvvowx3gcb","since":3}],"creator_id":"kxjmaglv226ihlk2oy7hof2y","seed":"f8a5fd23f0ae26e2955524ecdd59dfe9","bot_secret":"367d6da6dac6da30","state":{"trump_suit":"C","hands":["9D 7H 8H QH 9S JS","9H TH AH 6C TC AC"],"stock":"KS KH JD TS 8S KD QS 8D TD 8C 7S 9C 6S JH 6H KC AS JC AD QC 7D 6D QD 7C","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{kxjmaglv226ihlk2oy7hof2y,5kolkpcod26s5sp4pydzkruq}', '2026-12-30 08:42:38.695715+00', NULL, NULL, 'expiry', '2026-12-31 08:42:38.675337+00', 0, '3z4saamdb3rdsbqvvowx3gcb', 'chat', '2026-12-30 08:42:38.675337+00', '2026-12-30 08:42:38.695715+00', NULL, NULL, false, '', NULL, '{5kolkpcod26s5sp4pydzkruq}', '{}', false);
INSERT INTO public.games VALUES ('d3z52zw56oqua7vz3psl3kuj', 61, 4, '{"rules":{"free_throw_in":true},"seats":[{"type":"player","player_id":"3uswsjqkno66zou3pobko4qw","since":2},{"type":"player","player_id":"zcsvagd5ielubwq5bxubdy2d","since":3},{"type":"player","player_id":"dodlv2dnbncbfzhh6752nlpj","since":4}],"creator_id":"3uswsjqkno66zou3pobko4qw","seed":"all","fixed_deal":true,"state":{"trump_suit":"C","hands":["AS JC QC AC","7D TD QH TS QS","AD AH KC"],"stock":"","table":[["8S","JS"],["JH","TC"]],"discard":"9D 9C 9H KH 9S KS KD 6C 6D JD 6S 7C 7H 8H 7S 8C 8D QD 6H TH","set_aside":0,"shown":"KC","bout":5,"phase":"throw_in","attacker":2,"defender":0,"turn":2,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":true,"action_count":36,"idle_bouts":0,"result":null,"opened":true,"asked":[2,1]}}', 'playing', 'podkidnoy', false, '{3uswsjqkno66zou3pobko4qw,zcsvagd5ielubwq5bxubdy2d,dodlv2dnbncbfzhh6752nlpj}', '2026-12-30 08:42:48.020879+00', NULL, NULL, 'expiry', '2026-12-31 08:42:47.494678+00', 0, NULL, NULL, '2026-12-30 08:42:47.494678+00', '2026-12-30 08:42:48.020879+00', NULL, NULL, false, '', NULL, '{dodlv2dnbncbfzhh6752nlpj,zcsvagd5ielubwq5bxubdy2d}', '{}', false);
INSERT INTO public.games VALUES ('bhls7g22m3sevljv7lxew2fj', 39, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"7gcycaygrtysfvvgriqxsjhl","since":2},{"type":"player","player_id":"imp4s7z5gr44brqqw43l6h7a","since":3}],"creator_id":"7gcycaygrtysfvvgriqxsjhl","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["QC KC TH QH AH QS","KH TS KS TD JD KD"],"stock":"TC 9D","table":[],"discard":"JS QD 9H JH JC AC 9C AD 9S AS","set_aside":0,"shown":"","bout":5,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":18,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{7gcycaygrtysfvvgriqxsjhl,imp4s7z5gr44brqqw43l6h7a}', '2026-12-30 08:42:44.658469+00', NULL, NULL, 'expiry', '2026-12-31 08:42:44.272914+00', 0, NULL, NULL, '2026-12-30 08:42:44.272914+00', '2026-12-30 08:42:44.658469+00', NULL, NULL, false, '', NULL, '{imp4s7z5gr44brqqw43l6h7a}', '{}', false);
INSERT INTO public.games VALUES ('oork4yt7kfvuwcbmpvxnbnv2', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"3uswsjqkno66zou3pobko4qw","since":2},{"type":"player","player_id":"zcsvagd5ielubwq5bxubdy2d","since":3}],"creator_id":"3uswsjqkno66zou3pobko4qw","seed":"ea887cdf1b3b5eff526811ce384bf438","bot_secret":"9747d3084559b237","state":{"trump_suit":"S","hands":["8C QC AD JH QS AS","7C 9C KC AC 9D 7H"],"stock":"6S 8D TC 6D JD QD QH JC 9H 9S AH TH KS 7S 8H TD 6H JS KD KH TS 6C 7D 8S","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":"2026-12-30T08:42:48.100608+00:00"}}', 'playing', 'podkidnoy', true, '{3uswsjqkno66zou3pobko4qw,zcsvagd5ielubwq5bxubdy2d}', '2026-12-30 08:42:48.090608+00', NULL, NULL, 'expiry', '2026-12-31 08:42:48.054996+00', 0, NULL, NULL, '2026-12-30 08:42:48.054996+00', '2026-12-30 08:42:48.090608+00', NULL, NULL, false, '', NULL, '{3uswsjqkno66zou3pobko4qw}', '{}', false);
INSERT INTO public.games VALUES ('xun4nf3h5p76gt2rlxy6eobx', 4, 4, '{"rules":{"deck_size":52,"no_draw":true},"options":{"hints":false},"seats":[{"type":"player","player_id":"3uswsjqkno66zou3pobko4qw","since":2},{"type":"open"},{"type":"open"}],"creator_id":"3uswsjqkno66zou3pobko4qw","seed":"4363cfc3ae24721da6497767894f216d","bot_secret":"4579608a50dc86ae"}', 'waiting', 'podkidnoy', true, '{3uswsjqkno66zou3pobko4qw}', '2026-12-30 08:42:48.122907+00', 'deck_size=52 hints=False no_draw=True seats=3', '2026-12-30 08:42:48.167123+00', 'expiry', '2026-12-31 08:42:48.122907+00', 0, NULL, NULL, '2026-12-30 08:42:48.122907+00', '2026-12-30 08:42:48.167123+00', NULL, NULL, false, '', NULL, '{}', '{zcsvagd5ielubwq5bxubdy2d}', true);
INSERT INTO public.games VALUES ('wn4as5xmmmx2pckw4ssobwsb', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"nak6hzkrth74umkbjcmel6d5","app_id":"4lviv4qip5vb5fdsinoxyyxo","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"nak6hzkrth74umkbjcmel6d5","seed":"704e6d292b44db56b6b11dee09aa1b46","bot_secret":"1cbac10e4131b949","state":{"trump_suit":"H","hands":["6D 7D 8D JD 6H QH","8C JC QC KD TS AS"],"stock":"9S 7C KH 8S 6C JH 6S 9D KS KC QD JS 9C QS 9H TD 8H 7H AD TH 7S AC TC AH","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{nak6hzkrth74umkbjcmel6d5}', '2026-12-30 08:42:47.416217+00', NULL, NULL, 'expiry', '2027-01-29 08:42:47.416217+00', 0, '4lviv4qip5vb5fdsinoxyyxo', NULL, '2026-12-30 08:42:47.416217+00', '2026-12-30 08:42:47.416217+00', NULL, NULL, false, '', NULL, '{nak6hzkrth74umkbjcmel6d5}', '{}', false);
INSERT INTO public.games VALUES ('mmyuobsdevzeu2yiqffg4xvs', 2, 4, '{"rules":{},"clock":{"seconds_per_move":60,"on_timeout":"auto"},"options":{"members_only":true},"seats":[{"type":"player","player_id":"7usxjemjo3tb5itbg42yarsg","app_id":"obklo2h57kigq6ai7d6rzof7","since":2},{"type":"open"}],"creator_id":"7usxjemjo3tb5itbg42yarsg","seed":"94c1848d471cf5fa8c363fff0df3ce6d","bot_secret":"fdc2ba63b1880127"}', 'waiting', 'podkidnoy', true, '{7usxjemjo3tb5itbg42yarsg}', '2026-12-30 08:42:50.499017+00', 'app=obklo2h57kigq6ai7d6rzof7 members_only=True on_timeout=auto seats=2 seconds_per_move=60', '2026-12-30 08:42:50.499017+00', 'expiry', '2026-12-31 08:42:50.499017+00', 0, 'obklo2h57kigq6ai7d6rzof7', NULL, '2026-12-30 08:42:50.499017+00', '2026-12-30 08:42:50.499017+00', NULL, NULL, false, 'obklo2h57kigq6ai7d6rzof7', 'quick_join', '{}', '{}', true);
INSERT INTO public.games VALUES ('aj4n32pqomoh6agplvuohpbm', 9, 4, '{"rules":{},"options":{"members_only":true},"seats":[0,0]}', 'finished', 'podkidnoy', true, '{7usxjemjo3tb5itbg42yarsg,fukeg2za2yxgp54wmhevkgij}', '2026-12-30 08:42:50.47524+00', NULL, NULL, NULL, NULL, 0, 'obklo2h57kigq6ai7d6rzof7', NULL, '2026-12-30 08:42:50.422731+00', '2026-12-30 08:42:50.47524+00', '2026-12-30 08:42:50.615666+00', '\x78f9e88db2c2b5dccb7282301406e057e9b86ded1c426eb8ebae639775ef10491011b1a2adda97ef49e205b5a532b53b16a210cfa72167f21f2bfc343bb5d085d28b6a58cea69b96a1a96255ad27ba9894e152b16ca9524a36f1a24aedf8ee436d4b954f4b326622cfd2371e6722e18b6d69448b1237ab5ca7641b93cd3a9d33fa518cf57b9e6693761f73c9a3e1f2776c14674625422a1318a158c89251044944edf6073d8ac8392b1e853c9471022636b14cd475b1af1e41e468bd6021fbcd2077de0f4a10964d5d1c52421ac80475a02fa48135df775291927410d017527af2a69cc1be0d6c75f41c28b7f2f92ddc1f95d5bb827b53877faadf445d44bdf2665167a0f63fa927a2ae02550b736ed9866eee42dbeb9b6a575b9ffed06687c1836d5ecfcaa11db4cabfc93cc6bbc4170eb5fbc63b0408ef06a41bc200648f921e83472a19a1700fd003e82057bfc986130804d093b9c1350d6eff28503be90679b283b679b2c705aae83005f5e1afcf7fef73bb257cf95adb08b20b42ba7d9eac5fccae0d66633c78f304e6bf8a11a7305fd2d5d7a0', true, 'obklo2h57kigq6ai7d6rzof7', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('t4f5vl6dri3r32y6qowt7ioe', 50, 4, '{}', 'finished', 'podkidnoy', false, '{3sbwwgq2ncbx3hrsvqoergq6,u2yrqiazwwpuyhm7trza5qsx}', '2026-12-30 08:42:56.135067+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:42:55.490282+00', '2026-12-30 08:42:56.135067+00', '2026-12-30 08:42:56.66104+00', '\x78f9e88db2c2cd5ccb72823014fda2ce844b2066e98c8b0eac18b3ed0250d4456b412dead717034440309747a77e808361ee89def3aa4c78659681eada579bf5abd13e89d6bbe3e40dace62148d34d0c5f617036b7c9e127deaf934d6c57b0a0a9c4bd9de5f9334e7049e29d7f4dd3efd365fbc98ec9d5b7e2c3b90222cd33deb2873461f6ec9be7f00b0883105614c00839f7218ac230b4b9b1324960cc2cbf09cf801acce7d4342959711611345c1dd9e9ea499c65b0f35040e5b2fc954bf865c8ccb02a6495ac2bc179aba35ddc2e810c5a4202320327ef86a227712b950dc53fbf080061f69f00cc633336108359b4e628c248d679f2a2f2a109946bafaf722d14e5c495b8ec4ea55c7345ca3b7563fdfc4f946b0bfaaac87c80255e8566b09ab55a8b519b89d391b1192e8d70958de23a5e8674178e88091a499dd2e23d52106fd358684fc394618eb04b01b696608198b4cebfe4a2acfb418a47ae3a1bca73dc60c0ddf26cc852aebbf98a0de8592ead534046dbce0aab8d7c7977af8c343fcd514410ad4bc845a7aa576cd58378215a2f102936f3bc2bf571cff6f47bb69e2542e7863f1e47185b78574ab558979ec0cc486734422cf513d96aaeab61bb8d90998d6763c47b3923e21e8040a457747c09d6e2aeda3c00c5953875f8b9e5ab1d6e4d97bf0ace627c4e097d99aad105d485d33ebac0fab2d930a0a94d2c71a9f1b91a20feda6cca2f7b087197', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('igdt2ava6wq66zolxkrxk3py', 9, 4, '{}', 'finished', 'podkidnoy', false, '{u2yrqiazwwpuyhm7trza5qsx,3sbwwgq2ncbx3hrsvqoergq6}', '2026-12-30 08:42:58.42137+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:42:58.366698+00', '2026-12-30 08:42:58.42137+00', '2026-12-30 08:42:58.672208+00', '\x78f9e88db2c2cddc5b7283201480e1bd7405020afad869df7ccaa41b381835e9b435a086e8ea8378899786c49966a60bf08d4f74e0fcd7156eefad12671e5c4d3299c487c2de5ceda2b82b177a892b290e502b752cabfd372b640d9ec8cf2b00909c2b950afc13f133d9cbfc24b258a682da60d89e69c17088c0251e63410cd44b7810804ff4869f20707d964473501c83eb70c4394778873c7859367695c8239556e5e70ed43126342eb22fa8a977d3e2dbd8e2c6d45d35070dca6f1aaf66efeec2ad6deeb5bd6fd3b3d49c1a36db86843616bc778ab5c6d0145e99e1a7997d98106c03d24464b5cf869ff1695ee2bfeabe49717c74d8c31bb6b37bec163d586a673753d7bf7727ec1e52372a3eaf8477cf5d3b2d43b183984f26878cff7f5a6633dcdb7c9d1e5787db3faa89d16114e79a2b0c9f322d33f93b5804be1fbfd2f0ac95a23f422e0d10caba', true, '', NULL, '{}', '{}', false);
INSERT INTO public.games VALUES ('d6c7hholiohisaf4wbb4svnu', 7, 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false},"seats":[{"type":"player","player_id":"3sbwwgq2ncbx3hrsvqoergq6","since":2},{"type":"player","player_id":"u2yrqiazwwpuyhm7trza5qsx","since":3}],"creator_id":"3sbwwgq2ncbx3hrsvqoergq6","seed":"d701a7e361cea3af60b363ab42709976","bot_secret":"64a3d6637bffdd80","tournament_id":"wqscwgyujdawpe36etolaz65","state":{"trump_suit":"C","hands":["6D TD KH 6S QS 9C","7S 8S 9S AS 6C 8C"],"stock":"6H KD 8H 9H 8D TS TH QD KS QH 7D JH TC JC JS AH 9D AD QC 7C JD AC 7H KC","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{3sbwwgq2ncbx3hrsvqoergq6,u2yrqiazwwpuyhm7trza5qsx}', '2026-12-30 08:43:00.373364+00', NULL, NULL, 'clock', '2026-12-30 08:48:00.373364+00', 0, NULL, NULL, '2026-12-30 08:43:00.373364+00', '2026-12-30 08:43:00.373364+00', NULL, NULL, false, '', NULL, '{u2yrqiazwwpuyhm7trza5qsx}', '{}', false);
INSERT INTO public.meetings VALUES ('\x452cd4907a0cfa24715e6389ffe8c376', 't4f5vl6dri3r32y6qowt7ioe', '2026-12-30 08:42:56.135067+00');
INSERT INTO public.player_games VALUES ('xklxtkjw7oo2s7xhlxfbqdvg', 'yqzg2pbpzuus2azvxcgaiyht', 'finished', '2026-12-30 08:42:30.326593+00');
INSERT INTO public.player_games VALUES ('xklxtkjw7oo2s7xhlxfbqdvg', 'x7ydepnbhhwdeavcedahkfj3', 'finished', '2026-12-30 08:42:30.326593+00');
INSERT INTO public.player_games VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', 'yqzg2pbpzuus2azvxcgaiyht', 'playing', '2026-12-30 08:42:32.71788+00');
INSERT INTO public.player_games VALUES ('3hzrmstsdhkwbxbwqk6lkxpp', '62uceanfg3lnqyusogd7znox', 'playing', '2026-12-30 08:42:32.71788+00');
INSERT INTO public.player_games VALUES ('svf3j7q3e3bdgzbop572e3ad', 'yqzg2pbpzuus2azvxcgaiyht', 'waiting', '2026-12-30 08:42:32.984287+00');
INSERT INTO public.player_games VALUES ('cymgvywcw27heghgil6mnhos', '62uceanfg3lnqyusogd7znox', 'waiting', '2026-12-30 08:42:33.110244+00');
INSERT INTO public.player_games VALUES ('cymgvywcw27heghgil6mnhos', 'yqzg2pbpzuus2azvxcgaiyht', 'invited', '2026-12-30 08:42:33.110244+00');
INSERT INTO public.player_games VALUES ('b73ddgvegm6rh72qn3o3s3bq', 'kxjmaglv226ihlk2oy7hof2y', 'finished', '2026-12-30 08:42:37.527229+00');
INSERT INTO public.player_games VALUES ('b73ddgvegm6rh72qn3o3s3bq', '5kolkpcod26s5sp4pydzkruq', 'finished', '2026-12-30 08:42:37.527229+00');
INSERT INTO public.player_games VALUES ('fuguzybgxwvqkdgmfl3uxefo', 'kxjmaglv226ihlk2oy7hof2y', 'finished', '2026-12-30 08:42:38.217697+00');
INSERT INTO public.player_games VALUES ('fuguzybgxwvqkdgmfl3uxefo', '5kolkpcod26s5sp4pydzkruq', 'finished', '2026-12-30 08:42:38.217697+00');
INSERT INTO public.player_games VALUES ('in534st26qfcsdagn4oz3uf4', 'kxjmaglv226ihlk2oy7hof2y', 'finished', '2026-12-30 08:42:38.327444+00');
INSERT INTO public.player_games VALUES ('in534st26qfcsdagn4oz3uf4', '5kolkpcod26s5sp4pydzkruq', 'finished', '2026-12-30 08:42:38.327444+00');
INSERT INTO public.player_games VALUES ('34i6aw4ovrdorrjga252iu66', 'kxjmaglv226ihlk2oy7hof2y', 'playing', '2026-12-30 08:42:38.675337+00');
INSERT INTO public.player_games VALUES ('34i6aw4ovrdorrjga252iu66', '5kolkpcod26s5sp4pydzkruq', 'playing', '2026-12-30 08:42:38.675337+00');
INSERT INTO public.player_games VALUES ('35sq3ecbqhe6d75peiov2jjx', '7gcycaygrtysfvvgriqxsjhl', 'playing', '2026-12-30 08:42:44.23769+00');
INSERT INTO public.player_games VALUES ('35sq3ecbqhe6d75peiov2jjx', 'imp4s7z5gr44brqqw43l6h7a', 'playing', '2026-12-30 08:42:44.23769+00');
INSERT INTO public.player_games VALUES ('bhls7g22m3sevljv7lxew2fj', '7gcycaygrtysfvvgriqxsjhl', 'playing', '2026-12-30 08:42:44.272914+00');
INSERT INTO public.player_games VALUES ('bhls7g22m3sevljv7lxew2fj', 'imp4s7z5gr44brqqw43l6h7a', 'playing', '2026-12-30 08:42:44.272914+00');
INSERT INTO public.player_games VALUES ('thwqry7rdz3zzjf5g2l5i5ix', '77umm7inwv2cz7kjqasournx', 'playing', '2026-12-30 08:42:44.757403+00');
INSERT INTO public.player_games VALUES ('wn4as5xmmmx2pckw4ssobwsb', 'nak6hzkrth74umkbjcmel6d5', 'playing', '2026-12-30 08:42:47.416217+00');
INSERT INTO public.player_games VALUES ('d3z52zw56oqua7vz3psl3kuj', '3uswsjqkno66zou3pobko4qw', 'playing', '2026-12-30 08:42:47.494678+00');
INSERT INTO public.player_games VALUES ('d3z52zw56oqua7vz3psl3kuj', 'zcsvagd5ielubwq5bxubdy2d', 'playing', '2026-12-30 08:42:47.494678+00');
INSERT INTO public.player_games VALUES ('d3z52zw56oqua7vz3psl3kuj', 'dodlv2dnbncbfzhh6752nlpj', 'playing', '2026-12-30 08:42:47.494678+00');
INSERT INTO public.player_games VALUES ('oork4yt7kfvuwcbmpvxnbnv2', '3uswsjqkno66zou3pobko4qw', 'playing', '2026-12-30 08:42:48.054996+00');
INSERT INTO public.player_games VALUES ('oork4yt7kfvuwcbmpvxnbnv2', 'zcsvagd5ielubwq5bxubdy2d', 'playing', '2026-12-30 08:42:48.054996+00');
INSERT INTO public.player_games VALUES ('xun4nf3h5p76gt2rlxy6eobx', '3uswsjqkno66zou3pobko4qw', 'waiting', '2026-12-30 08:42:48.122907+00');
INSERT INTO public.player_games VALUES ('4znp3clb2ynbfsa4uz3emjf4', '3uswsjqkno66zou3pobko4qw', 'waiting', '2026-12-30 08:42:48.199077+00');
INSERT INTO public.player_games VALUES ('4znp3clb2ynbfsa4uz3emjf4', 'dodlv2dnbncbfzhh6752nlpj', 'invited', '2026-12-30 08:42:48.199077+00');
INSERT INTO public.player_games VALUES ('aj4n32pqomoh6agplvuohpbm', '7usxjemjo3tb5itbg42yarsg', 'finished', '2026-12-30 08:42:50.422731+00');
INSERT INTO public.player_games VALUES ('aj4n32pqomoh6agplvuohpbm', 'fukeg2za2yxgp54wmhevkgij', 'finished', '2026-12-30 08:42:50.422731+00');
INSERT INTO public.player_games VALUES ('mmyuobsdevzeu2yiqffg4xvs', '7usxjemjo3tb5itbg42yarsg', 'waiting', '2026-12-30 08:42:50.499017+00');
INSERT INTO public.player_games VALUES ('t4f5vl6dri3r32y6qowt7ioe', '3sbwwgq2ncbx3hrsvqoergq6', 'finished', '2026-12-30 08:42:55.490282+00');
INSERT INTO public.player_games VALUES ('t4f5vl6dri3r32y6qowt7ioe', 'u2yrqiazwwpuyhm7trza5qsx', 'finished', '2026-12-30 08:42:55.490282+00');
INSERT INTO public.player_games VALUES ('igdt2ava6wq66zolxkrxk3py', 'u2yrqiazwwpuyhm7trza5qsx', 'finished', '2026-12-30 08:42:58.366698+00');
INSERT INTO public.player_games VALUES ('igdt2ava6wq66zolxkrxk3py', '3sbwwgq2ncbx3hrsvqoergq6', 'finished', '2026-12-30 08:42:58.366698+00');
INSERT INTO public.player_games VALUES ('d6c7hholiohisaf4wbb4svnu', '3sbwwgq2ncbx3hrsvqoergq6', 'playing', '2026-12-30 08:43:00.373364+00');
INSERT INTO public.player_games VALUES ('d6c7hholiohisaf4wbb4svnu', 'u2yrqiazwwpuyhm7trza5qsx', 'playing', '2026-12-30 08:43:00.373364+00');
INSERT INTO public.players VALUES ('62uceanfg3lnqyusogd7znox', 'Ivan', NULL, NULL, NULL, '2026-12-30 08:42:30.118318+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('yqzg2pbpzuus2azvxcgaiyht', 'Маша', '{"rules":{"deck_size":24},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":600,"on_timeout":"forfeit"}}', NULL, NULL, '2026-12-30 08:42:30.067984+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('x7ydepnbhhwdeavcedahkfj3', NULL, NULL, NULL, NULL, '2026-12-30 08:42:30.165803+00', NULL, false, false, false, NULL, true);
INSERT INTO public.players VALUES ('f6wmqnt3q4vsxlhmfoveejz4', 'Petya', NULL, NULL, NULL, '2026-12-30 08:42:33.144917+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('kxjmaglv226ihlk2oy7hof2y', 'Anna', NULL, '3z4saamdb3rdsbqvvowx3gcb', 'anna', '2026-12-30 08:42:37.45486+00', NULL, false, false, false, '\x1f0c255214d79b2944e5fcb637767b523c4bb7fb86016b0ca021b3e66d621b70', false);
INSERT INTO public.players VALUES ('5kolkpcod26s5sp4pydzkruq', 'Boris', NULL, '3z4saamdb3rdsbqvvowx3gcb', 'boris', '2026-12-30 08:42:37.484038+00', NULL, false, false, false, '\xfa7fba47a1538d6c0c324cd22c84bf807e8f1ab2b370f3e3446a44c956fb831e', false);
INSERT INTO public.players VALUES ('62n7fztcvtqpuw3ypx5fh7um', 'Vera', NULL, '4eonxsdxb6axcwkuyr2dhtjr', 'vera', '2026-12-30 08:42:41.515952+00', NULL, false, false, false, '\x653ff4ac2798999ccfc40ede5a1950d8e84e3e0ff28b2867f922ada5298afcc2', false);
INSERT INTO public.players VALUES ('7gcycaygrtysfvvgriqxsjhl', 'Anna', NULL, NULL, NULL, '2026-12-30 08:42:44.209956+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('imp4s7z5gr44brqqw43l6h7a', 'Boris', NULL, NULL, NULL, '2026-12-30 08:42:44.223525+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('77umm7inwv2cz7kjqasournx', 'Dasha', NULL, NULL, NULL, '2026-12-30 08:42:44.668737+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('nak6hzkrth74umkbjcmel6d5', 'Gleb', NULL, '4lviv4qip5vb5fdsinoxyyxo', 'gleb', '2026-12-30 08:42:47.384877+00', NULL, false, false, false, '\x1f5331a61c0692602618d25ecd1ef34cf6620e44a0bad1d067a35d2e9a21f28f', false);
INSERT INTO public.players VALUES ('zcsvagd5ielubwq5bxubdy2d', 'Guest', NULL, NULL, NULL, '2026-12-30 08:42:47.462321+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('dodlv2dnbncbfzhh6752nlpj', 'Third', NULL, NULL, NULL, '2026-12-30 08:42:47.470006+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('3uswsjqkno66zou3pobko4qw', 'Host', '{"rules":{"no_draw":true,"teams":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"master","player_id":null}]}', NULL, NULL, '2026-12-30 08:42:47.45403+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('7usxjemjo3tb5itbg42yarsg', 'Dima', NULL, 'obklo2h57kigq6ai7d6rzof7', 'dima', '2026-12-30 08:42:50.39222+00', NULL, false, false, false, '\x3358dce55a2cc35ee73ed6119f8ca70f28b10024f3b94ce8a33f413fd621054f', false);
INSERT INTO public.players VALUES ('fukeg2za2yxgp54wmhevkgij', 'Egor', NULL, 'obklo2h57kigq6ai7d6rzof7', 'egor', '2026-12-30 08:42:50.41148+00', NULL, false, false, false, '\x3a46725b4d716d4e6735c5aa242c4a838de2db369acda8c11a5ede72f26a95cf', false);
INSERT INTO public.players VALUES ('zcfilgpsw7xh5bzn2l2ajjs2', 'Nina', NULL, NULL, NULL, '2026-12-30 08:42:50.551449+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('z4kmxssvyf2ps2ivlipg64sb', 'Oleg', NULL, NULL, NULL, '2026-12-30 08:42:50.559837+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('f4dboer2lxo37fiquomrht5n', 'Troll', NULL, NULL, NULL, '2026-12-30 08:42:50.57013+00', NULL, false, true, false, NULL, false);
INSERT INTO public.players VALUES ('v2eqs5cn2myunek6hlpfffad', 'Pest', NULL, '3m2otmtfliete5g6gurzzs4v', 'pest', '2026-12-30 08:42:55.369563+00', NULL, false, false, true, '\x73a3898eb641c0707341d72e8aea0fb33d45115af5156759094b01b363691810', false);
INSERT INTO public.players VALUES ('nkvfoyyyqcbtcwyw6246hjoa', NULL, NULL, '3m2otmtfliete5g6gurzzs4v', NULL, '2026-12-30 08:42:55.410736+00', NULL, false, false, true, NULL, true);
INSERT INTO public.players VALUES ('3sbwwgq2ncbx3hrsvqoergq6', 'Katya', NULL, NULL, NULL, '2026-12-30 08:42:55.45789+00', NULL, false, false, false, NULL, false);
INSERT INTO public.players VALUES ('u2yrqiazwwpuyhm7trza5qsx', 'Lev', NULL, NULL, NULL, '2026-12-30 08:42:55.477556+00', NULL, false, false, false, NULL, false);
INSERT INTO public.ratings VALUES ('3sbwwgq2ncbx3hrsvqoergq6', 'podkidnoy', 1524.1645912888202, 98.70736915261169, 1524, 1, '2026-12-30 08:42:56.135067+00', NULL);
INSERT INTO public.ratings VALUES ('u2yrqiazwwpuyhm7trza5qsx', 'podkidnoy', 1475.8354087111798, 98.70736915261169, 1476, 1, '2026-12-30 08:42:56.135067+00', NULL);
INSERT INTO public.receipts VALUES ('62uceanfg3lnqyusogd7znox', 'in "quotes"', '\x4270884b5b7dcdd6a40fe0a7bfa96f3f', '3hzrmstsdhkwbxbwqk6lkxpp', 8, '2026-12-30 08:42:32.915566+00');
INSERT INTO public.receipts VALUES ('yqzg2pbpzuus2azvxcgaiyht', 'bare', '\xe758425523f60ecbe6187b9465ed3b95', '3hzrmstsdhkwbxbwqk6lkxpp', 9, '2026-12-30 08:42:32.950763+00');
INSERT INTO public.receipts VALUES ('3sbwwgq2ncbx3hrsvqoergq6', 'cup', '\xe5e1e1fdbf736b685febdf28465c8763', 'wqscwgyujdawpe36etolaz65', 0, '2026-12-30 08:42:58.10223+00');
INSERT INTO public.results VALUES ('yqzg2pbpzuus2azvxcgaiyht', '2026-12-30 08:42:32.575+00', 'xklxtkjw7oo2s7xhlxfbqdvg', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('x7ydepnbhhwdeavcedahkfj3', '2026-12-30 08:42:32.575+00', 'xklxtkjw7oo2s7xhlxfbqdvg', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('kxjmaglv226ihlk2oy7hof2y', '2026-12-30 08:42:38.145+00', 'b73ddgvegm6rh72qn3o3s3bq', 'podkidnoy', 'fool', NULL, false, false, '3z4saamdb3rdsbqvvowx3gcb', 'cup', true);
INSERT INTO public.results VALUES ('5kolkpcod26s5sp4pydzkruq', '2026-12-30 08:42:38.145+00', 'b73ddgvegm6rh72qn3o3s3bq', 'podkidnoy', 'safe', NULL, false, false, '3z4saamdb3rdsbqvvowx3gcb', 'cup', true);
INSERT INTO public.results VALUES ('kxjmaglv226ihlk2oy7hof2y', '2026-12-30 08:42:38.299+00', 'fuguzybgxwvqkdgmfl3uxefo', 'podkidnoy', 'safe', NULL, false, false, '3z4saamdb3rdsbqvvowx3gcb', 'early', false);
INSERT INTO public.results VALUES ('5kolkpcod26s5sp4pydzkruq', '2026-12-30 08:42:38.299+00', 'fuguzybgxwvqkdgmfl3uxefo', 'podkidnoy', 'fool', NULL, false, false, '3z4saamdb3rdsbqvvowx3gcb', 'early', false);
INSERT INTO public.results VALUES ('kxjmaglv226ihlk2oy7hof2y', '2026-12-30 08:42:38.658+00', 'in534st26qfcsdagn4oz3uf4', 'podkidnoy', 'safe', NULL, false, true, '3z4saamdb3rdsbqvvowx3gcb', NULL, false);
INSERT INTO public.results VALUES ('5kolkpcod26s5sp4pydzkruq', '2026-12-30 08:42:38.658+00', 'in534st26qfcsdagn4oz3uf4', 'podkidnoy', 'fool', NULL, false, true, '3z4saamdb3rdsbqvvowx3gcb', NULL, false);
INSERT INTO public.results VALUES ('7usxjemjo3tb5itbg42yarsg', '2026-12-30 08:42:50.475+00', 'aj4n32pqomoh6agplvuohpbm', 'podkidnoy', 'fool', NULL, false, false, 'obklo2h57kigq6ai7d6rzof7', NULL, false);
INSERT INTO public.results VALUES ('fukeg2za2yxgp54wmhevkgij', '2026-12-30 08:42:50.475+00', 'aj4n32pqomoh6agplvuohpbm', 'podkidnoy', 'safe', NULL, false, false, 'obklo2h57kigq6ai7d6rzof7', NULL, false);
INSERT INTO public.results VALUES ('3sbwwgq2ncbx3hrsvqoergq6', '2026-12-30 08:42:56.135+00', 't4f5vl6dri3r32y6qowt7ioe', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('u2yrqiazwwpuyhm7trza5qsx', '2026-12-30 08:42:56.135+00', 't4f5vl6dri3r32y6qowt7ioe', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('u2yrqiazwwpuyhm7trza5qsx', '2026-12-30 08:42:58.421+00', 'igdt2ava6wq66zolxkrxk3py', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('3sbwwgq2ncbx3hrsvqoergq6', '2026-12-30 08:42:58.421+00', 'igdt2ava6wq66zolxkrxk3py', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false);
INSERT INTO public.stats VALUES ('x7ydepnbhhwdeavcedahkfj3', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('yqzg2pbpzuus2azvxcgaiyht', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('5kolkpcod26s5sp4pydzkruq', 'podkidnoy', 1, 2, 0, 0, 1);
INSERT INTO public.stats VALUES ('kxjmaglv226ihlk2oy7hof2y', 'podkidnoy', 2, 1, 0, 2, 2);
INSERT INTO public.stats VALUES ('7usxjemjo3tb5itbg42yarsg', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('fukeg2za2yxgp54wmhevkgij', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('3sbwwgq2ncbx3hrsvqoergq6', 'podkidnoy', 1, 1, 0, 0, 1);
INSERT INTO public.stats VALUES ('u2yrqiazwwpuyhm7trza5qsx', 'podkidnoy', 1, 1, 0, 1, 1);
INSERT INTO public.tokens VALUES ('\xabdf92f50c00fedbd5767901855d0f65da64178d7f65a41d78903b739dbe6d06', 'yqzg2pbpzuus2azvxcgaiyht', 'yqzg2pbpzuus2azvxcgaiyht', NULL, '2026-12-30 08:42:30.067984+00', false);
INSERT INTO public.tokens VALUES ('\x4f9fbb9d995fb75e2a9cf3d6edd5ba5eb80adb74f33899dc01949a9c2230bb58', '62uceanfg3lnqyusogd7znox', '62uceanfg3lnqyusogd7znox', NULL, '2026-12-30 08:42:30.118318+00', false);
INSERT INTO public.tokens VALUES ('\x5353ba057b225713f10ee65880db63a5cc52d204fc53600dd2e81b4078d9a824', 'f6wmqnt3q4vsxlhmfoveejz4', 'f6wmqnt3q4vsxlhmfoveejz4', NULL, '2026-12-30 08:42:33.144917+00', false);
INSERT INTO public.tokens VALUES ('\xba998c297c58c680e1dbd0b24642d28aa122f5017481e6ba79628fec99e7aef7', 'f6wmqnt3q4vsxlhmfoveejz4', 'f6wmqnt3q4vsxlhmfoveejz4', NULL, '2026-12-30 08:42:33.144917+00', true);
INSERT INTO public.tokens VALUES ('\x18a4436e8bff5beb06db59b2dec323d6d61fa6a6a4c94e900f7e6290ff12e2a5', '5kolkpcod26s5sp4pydzkruq', 'wikesmnelo4f24iqdgvxugps', NULL, '2026-12-30 08:42:37.521332+00', false);
INSERT INTO public.tokens VALUES ('\x38596d2ca5c2c8a55a480e2a6b33aad0992aa192ea9c4ee65007c49f1494a763', '62n7fztcvtqpuw3ypx5fh7um', '6btrt3syvnrkmntffsuynpb4', NULL, '2026-12-30 08:42:41.539936+00', false);
INSERT INTO public.tokens VALUES ('\x499750a339e33d8972f1f8f15b0db10f2bad970df0f89f6179612cb0ea4251b8', '7gcycaygrtysfvvgriqxsjhl', '7gcycaygrtysfvvgriqxsjhl', NULL, '2026-12-30 08:42:44.209956+00', false);
INSERT INTO public.tokens VALUES ('\xf250d07794add938ee5d1a2fe886014b91e2c1f161df0227050aed17023fe316', 'imp4s7z5gr44brqqw43l6h7a', 'imp4s7z5gr44brqqw43l6h7a', NULL, '2026-12-30 08:42:44.223525+00', false);
INSERT INTO public.tokens VALUES ('\xb4be9357f5a4c0e296b3212fe7f416dbe3dd6a8e90f3fefc2f7de1dee0eee9b0', '77umm7inwv2cz7kjqasournx', 'oabocmty2mmftzzgg3lnywk5', 'Телефон', '2026-12-30 08:42:44.707786+00', false);
INSERT INTO public.tokens VALUES ('\xb71f371120ce709b1b8b24cdc210fe9de43274e2eeb9ec064bfab1d74cdec113', '77umm7inwv2cz7kjqasournx', 'm3a4holtdy6citntc763weai', 'Tablet', '2026-12-30 08:42:44.728697+00', false);
INSERT INTO public.tokens VALUES ('\xf69b2bb6763c636e16bbb00eeef81ddd470e8cf121c9fe23e2a6a0b3e582108b', '77umm7inwv2cz7kjqasournx', 'm3a4holtdy6citntc763weai', 'Tablet', '2026-12-30 08:42:44.728697+00', true);
INSERT INTO public.tokens VALUES ('\x80c80d43f6d6c08d5ae7aa7faa4b049e9f88470dfef866f94e18e19fc02fff4f', 'nak6hzkrth74umkbjcmel6d5', '5a5fz3xnbbji25uecbllqtye', NULL, '2026-12-30 08:42:47.400487+00', false);
INSERT INTO public.tokens VALUES ('\x17a4dd7c899ab0f1c99570631c3225f67657ec0a85bfa155748025a204618a34', 'nak6hzkrth74umkbjcmel6d5', '5z22jikxzlu2mh5r76qm5nuh', NULL, '2026-12-30 08:42:47.411348+00', false);
INSERT INTO public.tokens VALUES ('\x2b1a002c7cdd60e5e3065f97220a587d50060ef1e5c3012cc2c7429136f06d46', '3uswsjqkno66zou3pobko4qw', '3uswsjqkno66zou3pobko4qw', NULL, '2026-12-30 08:42:47.45403+00', false);
INSERT INTO public.tokens VALUES ('\x5917ea9a2a0cb164f9e1f7058365a0aa83535b23057d9da689801bedd48e799f', 'zcsvagd5ielubwq5bxubdy2d', 'zcsvagd5ielubwq5bxubdy2d', NULL, '2026-12-30 08:42:47.462321+00', false);
INSERT INTO public.tokens VALUES ('\x315e0f4145608839365e3916a51c9d918ee8e04a4fc918927f3724bf94689ae0', 'dodlv2dnbncbfzhh6752nlpj', 'dodlv2dnbncbfzhh6752nlpj', NULL, '2026-12-30 08:42:47.470006+00', false);
INSERT INTO public.tokens VALUES ('\xe5c7b161586c9595951f9afd0c1718d42c29275c226327853248376b17266f9f', 'zcfilgpsw7xh5bzn2l2ajjs2', 'zcfilgpsw7xh5bzn2l2ajjs2', NULL, '2026-12-30 08:42:50.551449+00', false);
INSERT INTO public.tokens VALUES ('\xf7b298814657599919a1f60e1e21a043530067e8ff4504e642275eb5cd0d08f2', 'z4kmxssvyf2ps2ivlipg64sb', 'z4kmxssvyf2ps2ivlipg64sb', NULL, '2026-12-30 08:42:50.559837+00', false);
INSERT INTO public.tokens VALUES ('\x2115eca328f38bcabb829ab921c6932f7e3326bf5b1e1cdf4c280054dc580a22', 'f4dboer2lxo37fiquomrht5n', 'f4dboer2lxo37fiquomrht5n', NULL, '2026-12-30 08:42:50.57013+00', false);
INSERT INTO public.tokens VALUES ('\x5ef584b3e15dd3fc938e20d01d727ba9a1fe8d1b27649385066d4568c9cf16a8', '3sbwwgq2ncbx3hrsvqoergq6', '3sbwwgq2ncbx3hrsvqoergq6', NULL, '2026-12-30 08:42:55.45789+00', false);
INSERT INTO public.tokens VALUES ('\xc9a9a8825c91a4ed4c699422ff32f2a76bb59aa820d3738c04fdecf1be223c5e', 'u2yrqiazwwpuyhm7trza5qsx', 'u2yrqiazwwpuyhm7trza5qsx', NULL, '2026-12-30 08:42:55.477556+00', false);
INSERT INTO public.tournament_games VALUES ('wqscwgyujdawpe36etolaz65', '2026-12-30 08:42:58.366698+00', 'igdt2ava6wq66zolxkrxk3py');
INSERT INTO public.tournament_games VALUES ('wqscwgyujdawpe36etolaz65', '2026-12-30 08:43:00.373364+00', 'd6c7hholiohisaf4wbb4svnu');
INSERT INTO public.tournaments VALUES ('wqscwgyujdawpe36etolaz65', 6, 'running', 'Cup', '3sbwwgq2ncbx3hrsvqoergq6', NULL, '', 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false}}', 2, false, '2026-12-30 08:42:58.10079+00', '2026-12-30 09:42:58.10079+00', 2, 1, '2026-12-30 08:43:02.364181+00', 0, '2026-12-30 08:42:58.10223+00');
INSERT INTO public.uptimes VALUES ('2026-12-30 08:42:30.034695+00', '2026-12-30 08:43:01.175439+00');
INSERT INTO public.webhook_cursors VALUES ('b73ddgvegm6rh72qn3o3s3bq', '3z4saamdb3rdsbqvvowx3gcb', 0, 30, '2026-12-30 08:43:13.553103+00', 3, '2026-12-30 08:42:37.723552+00');
INSERT INTO public.webhook_cursors VALUES ('fuguzybgxwvqkdgmfl3uxefo', '3z4saamdb3rdsbqvvowx3gcb', 0, 9, '2026-12-30 08:43:13.5958+00', 3, '2026-12-30 08:42:38.28741+00');
INSERT INTO public.webhook_cursors VALUES ('in534st26qfcsdagn4oz3uf4', '3z4saamdb3rdsbqvvowx3gcb', 0, 24, '2026-12-30 08:43:13.605813+00', 3, '2026-12-30 08:42:38.365725+00');
INSERT INTO public.webhook_cursors VALUES ('34i6aw4ovrdorrjga252iu66', '3z4saamdb3rdsbqvvowx3gcb', 0, 7, '2026-12-30 08:43:14.548114+00', 3, '2026-12-30 08:42:38.727824+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.app_bans
    ADD CONSTRAINT app_bans_pk PRIMARY KEY (app_id, external_id);
ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pk PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.cleanups
    ADD CONSTRAINT cleanups_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pk PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (game_id, last_seq);
ALTER TABLE ONLY public.followers
    ADD CONSTRAINT followers_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pk PRIMARY KEY (people_hash, game_id);
ALTER TABLE ONLY public.online_bots
    ADD CONSTRAINT online_bots_pk PRIMARY KEY (player_id);
ALTER TABLE ONLY public.player_games
    ADD CONSTRAINT player_games_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pk PRIMARY KEY (player_id, idempotency_key);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pk PRIMARY KEY (player_id, finished_at, game_id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pk PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pk PRIMARY KEY (tournament_id, created_at, game_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pk PRIMARY KEY (since);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_pk PRIMARY KEY (game_id, app_id);
CREATE INDEX analyses_due ON public.analyses USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX analyses_of_game ON public.analyses USING btree (game_id, player_id);
CREATE INDEX analyses_owed ON public.analyses USING btree (player_id) WHERE (due_at IS NOT NULL);
CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at);
CREATE INDEX deliveries_of_app ON public.deliveries USING btree (app_id, created_at, id);
CREATE INDEX games_by_ref ON public.games USING btree (app_id, ref, status, created_at, id) WHERE (ref IS NOT NULL);
CREATE INDEX games_due ON public.games USING btree (job, due_at) WHERE (job IS NOT NULL);
CREATE INDEX games_lobby ON public.games USING btree (members_of, status, variant, created_at, id) WHERE public;
CREATE INDEX games_of_app ON public.games USING btree (app_id, status, created_at, id) WHERE (app_id IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (match_key, seeking_since) WHERE (match_key IS NOT NULL);
CREATE INDEX games_to_pack ON public.games USING btree (unpacked_since) WHERE ((status = ANY (ARRAY['finished'::text, 'cancelled'::text])) AND (NOT packed));
CREATE INDEX meetings_by_age ON public.meetings USING btree (at);
CREATE INDEX player_games_of_player ON public.player_games USING btree (player_id, status, created_at, game_id);
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_of_app ON public.players USING btree (app_id, created_at, id) WHERE (external_id IS NOT NULL);
CREATE INDEX ratings_by_age ON public.ratings USING btree (played_at) WHERE (board IS NOT NULL);
CREATE INDEX ratings_ranked ON public.ratings USING btree (board, shown, player_id) WHERE (board IS NOT NULL);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX results_of_app ON public.results USING btree (app_id, finished_at, game_id) WHERE (app_id IS NOT NULL);
CREATE UNIQUE INDEX tokens_of_player ON public.tokens USING btree (player_id, id, pending);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (members_of, status, created_at, id) WHERE public;
CREATE INDEX tournaments_of_creator ON public.tournaments USING btree (creator_id, status);
CREATE INDEX webhook_cursors_due ON public.webhook_cursors USING btree (app_id, due_at) WHERE (due_at IS NOT NULL);
ALTER TABLE ONLY public.app_bans
    ADD CONSTRAINT app_bans_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.player_games
    ADD CONSTRAINT player_games_game_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.player_games
    ADD CONSTRAINT player_games_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_game_id_fk FOREIGN KEY (game_id) REFERENCES public.games(id);
