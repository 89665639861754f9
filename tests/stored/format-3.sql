-- A database in format 3, at migration 0009. Its tokens and secrets open nothing else.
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
    moves json DEFAULT '[]'::json NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL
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
    player_id text NOT NULL COLLATE pg_catalog."C",
    other_id text COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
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
    notes json,
    filed_at timestamp with time zone,
    pack bytea,
    put_away boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.meetings (
    company bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.online_bots (
    player_id text NOT NULL COLLATE pg_catalog."C",
    asked_at timestamp with time zone NOT NULL
);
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
    language text,
    devices json,
    is_bot boolean DEFAULT false NOT NULL,
    banned_by_operator boolean DEFAULT false NOT NULL,
    banned_by_app boolean DEFAULT false NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0009');
INSERT INTO public.analyses VALUES ('6miccwhpcb7r7yuwh3kpjz7u/0', 'fexqndobsdgdyuqigdufe7tr', 3, '[{"seq":16,"played":{"id":"defend-JD-JH","label":["Beat {attack} with {card}",null,null,{"attack":["J♥"],"card":["J♦"]}],"type":"defend","card":"JD","against":"JH"},"best":{"id":"defend-JD-JH","label":["Beat {attack} with {card}",null,null,{"attack":["J♥"],"card":["J♦"]}],"type":"defend","card":"JD","against":"JH"},"risk":0.744,"best_risk":0.744,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["J♥"],"card":["J♦"]}],"cards":[""]}],"reason_code":"only_defense"},{"seq":21,"played":{"id":"attack-9H","label":["Attack with {cards}",null,null,{"cards":["9♥"]}],"type":"attack","cards":["9H"]},"best":{"id":"attack-JC-JS","label":["Attack with {cards}",null,null,{"cards":["J♣ J♠"]}],"type":"attack","cards":["JC","JS"]},"risk":0.763,"best_risk":0.75,"verdict":null,"reason":["{move}: it sheds {count} card at once.","{move}: it sheds {count} cards at once.",null,{"move":["Attack with {cards}",null,null,{"cards":["J♣ J♠"]}],"cards":[""],"count":2}],"reason_code":"sheds_several"},{"seq":23,"played":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"best":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"risk":0.615,"best_risk":0.615,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Throw in {cards}",null,null,{"cards":["9♠"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":25,"played":{"id":"attack-QS","label":["Throw in {cards}",null,null,{"cards":["Q♠"]}],"type":"attack","cards":["QS"]},"best":{"id":"attack-QS","label":["Throw in {cards}",null,null,{"cards":["Q♠"]}],"type":"attack","cards":["QS"]},"risk":0.684,"best_risk":0.684,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Throw in {cards}",null,null,{"cards":["Q♠"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":46,"played":{"id":"defend-JC-TC","label":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["J♣"]}],"type":"defend","card":"JC","against":"TC"},"best":{"id":"defend-JC-TC","label":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["J♣"]}],"type":"defend","card":"JC","against":"TC"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["J♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":54,"played":{"id":"defend-TD-AC","label":["Beat {attack} with {card}",null,null,{"attack":["A♣"],"card":["10♦"]}],"type":"defend","card":"TD","against":"AC"},"best":{"id":"defend-TD-AC","label":["Beat {attack} with {card}",null,null,{"attack":["A♣"],"card":["10♦"]}],"type":"defend","card":"TD","against":"AC"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["A♣"],"card":["10♦"]}],"cards":[""]}],"reason_code":"only_defense"},{"seq":63,"played":{"id":"defend-AD-QD","label":["Beat {attack} with {card}",null,null,{"attack":["Q♦"],"card":["A♦"]}],"type":"defend","card":"AD","against":"QD"},"best":{"id":"defend-AD-QD","label":["Beat {attack} with {card}",null,null,{"attack":["Q♦"],"card":["A♦"]}],"type":"defend","card":"AD","against":"QD"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["Q♦"],"card":["A♦"]}],"cards":[""]}],"reason_code":"only_defense"}]', NULL, 0);
INSERT INTO public.apps VALUES ('n7ve3hhkhfjcoy6y5adtwiy4', 'Test app', '\x4ee294d268485da3023c8d1794b75e4ab7b012e9fb80b95ea1f2752a77b4a809', NULL, 'whsec_xv08m7hAGuGWibylFugYaFiebSjF/m2A+h06Qss0ODs=', false, '2026-12-26 07:41:20.013878+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.entrants VALUES ('2sslhy7dllhcajj2pjfuxtgw', 'fexqndobsdgdyuqigdufe7tr', 1, 1, 0, 0, false, 'k6jv4ghyecriq2bbq67ja4id', '2026-12-26 07:41:21.957871+00', '{tch6i4kqbu5bp7zqcb2qiop2,fexqndobsdgdyuqigdufe7tr}');
INSERT INTO public.entrants VALUES ('2sslhy7dllhcajj2pjfuxtgw', 'tch6i4kqbu5bp7zqcb2qiop2', 2, 0, 1, 0, true, 'k6jv4ghyecriq2bbq67ja4id', '2026-12-26 07:41:22.178408+00', '{tch6i4kqbu5bp7zqcb2qiop2,fexqndobsdgdyuqigdufe7tr}');
INSERT INTO public.events VALUES ('k2lgc44vib5hjeahhncp6equ', 9, 3, '2026-12-26 07:41:21.455896+00', '[{"type":"resigned","seat":0},{"type":"finished","result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}]');
INSERT INTO public.events VALUES ('o26o2nvemty2cfxkxj7uyjvy', 9, 3, '2026-12-26 07:41:21.957006+00', '[{"type":"resigned","seat":0},{"type":"finished","result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}]');
INSERT INTO public.events VALUES ('k2lgc44vib5hjeahhncp6equ', 7, 3, '2026-12-26 07:41:21.446781+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"KS"},{"type":"drew","seat":0,"count":6,"cards":["JC","KD","9H","QH","9S","TS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["QC","9D","TH","JH","AH","QS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('o26o2nvemty2cfxkxj7uyjvy', 7, 3, '2026-12-26 07:41:21.880477+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"AS"},{"type":"drew","seat":0,"count":6,"cards":["9C","KC","TD","QD","JH","9S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["JC","9D","KD","AD","QH","AH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('k6jv4ghyecriq2bbq67ja4id', 7, 3, '2026-12-26 07:41:22.06858+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["TD","JH","QH","9S","JS","KS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["QD","9H","AH","QS","QC","AC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('k6jv4ghyecriq2bbq67ja4id', 8, 3, '2026-12-26 07:41:22.20093+00', '[{"type":"attack","seat":1,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('6miccwhpcb7r7yuwh3kpjz7u', 67, 3, '2026-12-26 07:41:26.171266+00', '[{"type":"rematch","game_id":"f6qtnjev7wofq4qu53xn6if2"}]');
INSERT INTO public.events VALUES ('f6qtnjev7wofq4qu53xn6if2', 2, 3, '2026-12-26 07:41:26.171266+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.games VALUES ('2x7zrycg2xbem5oix4vxjcoc', 30, 3, '{}', 'finished', 'podkidnoy', false, '{s5njuob3mx4m4yvfb3xizoev,37m6vk54ofbtyzsyfuo6smrm}', NULL, '2026-12-26 07:41:21.397826+00', NULL, NULL, NULL, NULL, 0, 'n7ve3hhkhfjcoy6y5adtwiy4', 'chat', '2026-12-26 07:41:21.181396+00', '2026-12-26 07:41:21.397826+00', NULL, '2026-12-26 07:41:21.696496+00', '\x78f9e88db2c2b59d4d8e823014c7f7738a3902a5a5b6cb892e0cae885c40280d6a906450463cfd142cd001065a023b36e491f4fdd2f7f9c7c4c36db4b68767ceedf24803983c51828a9c07f0797ea5515e1e4dad877bdbe4118ce36bcc2f615ae0c239b1fbcfb9400674c04d82f3ab83521edc8b5756f0478ab3e43b3133d3276be4f32571882046318aa04590c53163e0e43014516613cb01847489b4b815869ce18872289ea81ea18752a5b5044c404a779fb24a5c3225e0f22b7cfc125f95578188e04c20488f6f05d7417add4a1dd6adb460dfc8ffab05bbadccecd5864a4d5c738f4df1d61382c5e3bc7570abddf10f6f404b0856d17a36ec524f48c17ec83d99b2e4070001863dea2aa2565f5aa055edefe648c27a6aa15c06904bb4aafda68045f7f540a82f05cb566855db587b594ec6566486ca53dd9f00b66132a267ad3be1b135b3f6d5d6ef27b2106098d82cd03df71b2ff01acf689ccd6cb3e2d0c69d72a2650d7d34030dd0de21e90e1dd581baee30ab3b78c2badedb2ca403c309253a43f5cddb0d18331c2c6f97745be7d14f6b615728a74a89bde31a63042a20a3ff1718cf80d6baae440ef40b3d19280b', true);
INSERT INTO public.games VALUES ('6miccwhpcb7r7yuwh3kpjz7u', 67, 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":600,"on_timeout":"auto"},"options":{"hints":false,"rated":true},"seats":[{"type":"player","player_id":"fexqndobsdgdyuqigdufe7tr","since":2,"rating":1500,"rating_change":-24},{"type":"player","player_id":"tch6i4kqbu5bp7zqcb2qiop2","since":3,"rating":1500,"rating_change":24}],"creator_id":"fexqndobsdgdyuqigdufe7tr","seed":"0349dcd4c5551ed77906e2824a59dac0","bot_secret":"dc094e65fa782a93","next_game_id":"f6qtnjev7wofq4qu53xn6if2","state":{"trump_suit":"D","hands":["9C TC JC QC KC AC TH KH AH TS JS KS AS TD",""],"stock":"","table":[],"discard":"JH JD 9H QH 9S 9D QS KD QD AD","set_aside":0,"shown":"AC AH AS JC KC KH QC TC TD","bout":8,"phase":"throw_in","attacker":1,"defender":0,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[1],"six_played":true,"action_count":35,"idle_bouts":0,"result":{"reason":"cards","durak":0,"drawn":[],"winner":1,"finish_order":[1],"outcomes":["fool","safe"]}}}', 'finished', 'podkidnoy', true, '{fexqndobsdgdyuqigdufe7tr,tch6i4kqbu5bp7zqcb2qiop2}', NULL, '2026-12-26 07:41:20.526315+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-26 07:41:20.058716+00', '2026-12-26 07:41:26.171266+00', NULL, '2026-12-26 07:41:21.696496+00', '\x78f9e88db2c2cd5dc172823010bdf75f3a43428272cce0c19113a3d71e80a0753a53a59599b65fdf182022c5661382ed5d5d7479eb66f7bd87c91d8ec94456ae77f172dd161fe52b3f64ef7cc73fab72bfe3d5b6989dde3aa8d298eb3e62a2c3dd297f0ef6e4a5cc2a9a1d675f659ee1727f38e20e1e3541448c3e607fbbf21ac89e4f429e7392534a51c1cf86234181e798a434e469eef581ce732f244540b7e96c8ed3d087015fe0532076250d626309d11aba028d1b89d2ba26c8961c520a6a6fd9501acb8a9a20a02a6a42dcd6929b26b3d139206b1d6c45fc445e57c77676ee06dcc178d759ff2f5d671f1a49ce79bae85dd34120ebf0baf3eabcc9c1569c596dc5af941d17b6e8e8adf84acdca64cb16aabed8ced24047c92108dccb356d9c862c8e109884de90ad1c8cb69a03e293c530301e6f4836d4241baab21106cdb416c39a6c324e91bd329fc94493e83f7c53b604b230376bc561e0686ba368bd13b8d292410f8b66d17a879d64adbb233c906c2d51c54d7e1d03d110eef3e7620704f80be16bb398443b03f46b53e318a4592822074e1c49741f4717eaa694c5d150291bf49533b487716020a4a532dc5803361cc30976e7c05f751399fd410c131810d4fb6a6193435ba799a87579b6186bff9ce931fd4c4fb72907729399594e7adb00669813b684e604fa814af8077cbd12d18dcf398b148174d9127919401aa7332f0b8d9dcb2c1ea100e028270373eaffc647fe06fe806872', false);
INSERT INTO public.games VALUES ('k2lgc44vib5hjeahhncp6equ', 9, 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"fexqndobsdgdyuqigdufe7tr","since":2},{"type":"bot","level":"master","since":3}],"creator_id":"fexqndobsdgdyuqigdufe7tr","seed":"a47caa3ecef1acdcea59435b5b6e4eaa","bot_secret":"542a1d8fd20c8ef1","state":{"trump_suit":"S","hands":["JC KD 9H QH 9S TS","QC 9D TH JH AH QS"],"stock":"TD JS 9C KH TC AS AC QD KC AD JD KS","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}}', 'finished', 'podkidnoy', false, '{fexqndobsdgdyuqigdufe7tr}', NULL, '2026-12-26 07:41:21.455896+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-26 07:41:21.446781+00', '2026-12-26 07:41:21.455896+00', '{"version":9,"silent":[0]}', '2026-12-26 07:41:21.455896+00', NULL, false);
INSERT INTO public.games VALUES ('2nkqk2kgwbhewpovasnzt72c', 3, 3, '{}', 'cancelled', 'podkidnoy', false, '{fexqndobsdgdyuqigdufe7tr}', NULL, '2026-12-26 07:41:21.419437+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-26 07:41:21.419437+00', '2026-12-26 07:41:21.427407+00', NULL, '2026-12-26 07:41:21.696496+00', '\x78f9e88db2c21b5c293c2db5a2302f253fa938253da5b2b430333da5342dd5bca4087bcacf2f48cd53c248def8cc80247b831473a39454438bc46423538b2433832473d3544b4bd3b4a4644bd0261803f46c616898669666606496689962616e6c99a854cb05ddec001ab731343124f5302870bb06590fb6338d510e2d06e98905004b918d61', true);
INSERT INTO public.games VALUES ('o26o2nvemty2cfxkxj7uyjvy', 9, 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":30,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false,"rated":true},"seats":[{"type":"player","player_id":"tch6i4kqbu5bp7zqcb2qiop2","since":2,"rating":1524,"rating_change":-26},{"type":"player","player_id":"fexqndobsdgdyuqigdufe7tr","since":3,"rating":1476,"rating_change":0}],"creator_id":"fexqndobsdgdyuqigdufe7tr","seed":"67db030c3d09b77a27a89647667816de","bot_secret":"abf73e71f89d305f","tournament_id":"2sslhy7dllhcajj2pjfuxtgw","state":{"trump_suit":"S","hands":["9C KC TD QD JH 9S","JC 9D KD AD QH AH"],"stock":"JS AC KS TS TH QS JD KH 9H TC QC AS","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":{"reason":"resigned","durak":0,"drawn":[],"winner":1,"finish_order":[],"outcomes":["fool","safe"]}}}', 'finished', 'podkidnoy', false, '{tch6i4kqbu5bp7zqcb2qiop2,fexqndobsdgdyuqigdufe7tr}', NULL, '2026-12-26 07:41:21.957006+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-26 07:41:21.880477+00', '2026-12-26 07:41:21.957006+00', NULL, '2026-12-26 07:41:21.957006+00', NULL, false);
INSERT INTO public.games VALUES ('k6jv4ghyecriq2bbq67ja4id', 8, 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":30,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false,"rated":true},"seats":[{"type":"player","player_id":"tch6i4kqbu5bp7zqcb2qiop2","since":2,"rating":1498},{"type":"player","player_id":"fexqndobsdgdyuqigdufe7tr","since":3,"rating":1476}],"creator_id":"fexqndobsdgdyuqigdufe7tr","seed":"7e8a6fccd0b42248b6f8f5dff9d59d7b","bot_secret":"94b0bebcf175e574","tournament_id":"2sslhy7dllhcajj2pjfuxtgw","state":{"trump_suit":"C","hands":["TD JH QH 9S JS KS","QD AH QS QC AC"],"stock":"TH JD 9D AD JC KH TC KD 9C TS AS KC","table":[["9H",null]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"defend","attacker":1,"defender":0,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":1,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{tch6i4kqbu5bp7zqcb2qiop2,fexqndobsdgdyuqigdufe7tr}', 'tch6i4kqbu5bp7zqcb2qiop2', '2026-12-26 07:41:22.20093+00', NULL, NULL, 'clock 3', '2026-12-26 07:41:52.20093+00', 0, NULL, NULL, '2026-12-26 07:41:22.06858+00', '2026-12-26 07:41:22.20093+00', NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('f6qtnjev7wofq4qu53xn6if2', 2, 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":600,"on_timeout":"auto"},"options":{"hints":false,"rated":true},"seats":[{"type":"player","player_id":"fexqndobsdgdyuqigdufe7tr","since":2},{"type":"invited","player_id":"tch6i4kqbu5bp7zqcb2qiop2"}],"creator_id":"fexqndobsdgdyuqigdufe7tr","seed":"1943bf35cd42076b360fc9ae75fc55f0","bot_secret":"f6647ab29831bb4e","previous_game_id":"6miccwhpcb7r7yuwh3kpjz7u","first_attacker":1}', 'waiting', 'podkidnoy', false, '{fexqndobsdgdyuqigdufe7tr,tch6i4kqbu5bp7zqcb2qiop2}', NULL, '2026-12-26 07:41:26.171266+00', NULL, NULL, 'expiry 3', '2026-12-27 07:41:26.171266+00', 0, NULL, NULL, '2026-12-26 07:41:26.171266+00', '2026-12-26 07:41:26.171266+00', '{"origin":"timed_rematch"}', NULL, NULL, false);
INSERT INTO public.meetings VALUES ('\xc719e129201816b4fa6fc61430ab33ab', '6miccwhpcb7r7yuwh3kpjz7u', '2026-12-26 07:41:20.526315+00');
INSERT INTO public.meetings VALUES ('\xc719e129201816b4fa6fc61430ab33ab', 'o26o2nvemty2cfxkxj7uyjvy', '2026-12-26 07:41:21.957006+00');
INSERT INTO public.players VALUES ('tch6i4kqbu5bp7zqcb2qiop2', 'Ivan', '\x768fd3878b9529b6eb0e8b2b472b6b8d1f80d1d6264de19f4f0426d2214e60ef', NULL, NULL, NULL, NULL, '2026-12-26 07:41:20.000033+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('s5njuob3mx4m4yvfb3xizoev', 'A', '\x4ddde7e10b9ff3f715cb70cc6f5518bde12cd5ff701150c27ec3c69b7e7470', NULL, NULL, 'n7ve3hhkhfjcoy6y5adtwiy4', 'a', '2026-12-26 07:41:20.028826+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('37m6vk54ofbtyzsyfuo6smrm', 'B', '\x9dba56107641d1ff6c3e30d537c81ab8311c6dad3c5d7bd8b8d6862a3bbded', NULL, NULL, 'n7ve3hhkhfjcoy6y5adtwiy4', 'b', '2026-12-26 07:41:20.039139+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('fexqndobsdgdyuqigdufe7tr', 'Маша', '\x6f1d91e559cedee478f6177141923a077fa1a17cb21b3090b473fd4a49cbd3dd', NULL, '{"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"expert","player_id":null}],"later seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"master","player_id":null}]}', NULL, NULL, '2026-12-26 07:41:19.986051+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.ratings VALUES ('tch6i4kqbu5bp7zqcb2qiop2', 'podkidnoy', 1497.713892415903, 97.48259448503391, 1498, 2, '2026-12-26 07:41:21.957006+00', NULL);
INSERT INTO public.ratings VALUES ('fexqndobsdgdyuqigdufe7tr', 'podkidnoy', 1475.8354087111798, 98.70736915261169, 1476, 1, '2026-12-26 07:41:21.957006+00', NULL);
INSERT INTO public.receipts VALUES ('fexqndobsdgdyuqigdufe7tr', 'stored', '\x0e3218c85838a97d511d539492ebfe19', 'k6jv4ghyecriq2bbq67ja4id', 8, '2026-12-26 07:41:22.20832+00');
INSERT INTO public.results VALUES ('fexqndobsdgdyuqigdufe7tr', '2026-12-26 07:41:20.526+00', '6miccwhpcb7r7yuwh3kpjz7u', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('tch6i4kqbu5bp7zqcb2qiop2', '2026-12-26 07:41:20.526+00', '6miccwhpcb7r7yuwh3kpjz7u', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('s5njuob3mx4m4yvfb3xizoev', '2026-12-26 07:41:21.397+00', '2x7zrycg2xbem5oix4vxjcoc', 'podkidnoy', 'fool', NULL, false, false, 'n7ve3hhkhfjcoy6y5adtwiy4', 'chat', true);
INSERT INTO public.results VALUES ('37m6vk54ofbtyzsyfuo6smrm', '2026-12-26 07:41:21.397+00', '2x7zrycg2xbem5oix4vxjcoc', 'podkidnoy', 'safe', NULL, false, false, 'n7ve3hhkhfjcoy6y5adtwiy4', 'chat', true);
INSERT INTO public.results VALUES ('fexqndobsdgdyuqigdufe7tr', '2026-12-26 07:41:21.455+00', 'k2lgc44vib5hjeahhncp6equ', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('tch6i4kqbu5bp7zqcb2qiop2', '2026-12-26 07:41:21.957+00', 'o26o2nvemty2cfxkxj7uyjvy', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('fexqndobsdgdyuqigdufe7tr', '2026-12-26 07:41:21.957+00', 'o26o2nvemty2cfxkxj7uyjvy', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false);
INSERT INTO public.standings VALUES ('6miccwhpcb7r7yuwh3kpjz7u', 'fexqndobsdgdyuqigdufe7tr', 'finished', '2026-12-26 07:41:20.058716+00');
INSERT INTO public.standings VALUES ('6miccwhpcb7r7yuwh3kpjz7u', 'tch6i4kqbu5bp7zqcb2qiop2', 'finished', '2026-12-26 07:41:20.058716+00');
INSERT INTO public.standings VALUES ('2x7zrycg2xbem5oix4vxjcoc', 's5njuob3mx4m4yvfb3xizoev', 'finished', '2026-12-26 07:41:21.181396+00');
INSERT INTO public.standings VALUES ('2x7zrycg2xbem5oix4vxjcoc', '37m6vk54ofbtyzsyfuo6smrm', 'finished', '2026-12-26 07:41:21.181396+00');
INSERT INTO public.standings VALUES ('2nkqk2kgwbhewpovasnzt72c', 'fexqndobsdgdyuqigdufe7tr', 'cancelled', '2026-12-26 07:41:21.419437+00');
INSERT INTO public.standings VALUES ('k2lgc44vib5hjeahhncp6equ', 'fexqndobsdgdyuqigdufe7tr', 'finished', '2026-12-26 07:41:21.446781+00');
INSERT INTO public.standings VALUES ('o26o2nvemty2cfxkxj7uyjvy', 'tch6i4kqbu5bp7zqcb2qiop2', 'finished', '2026-12-26 07:41:21.880477+00');
INSERT INTO public.standings VALUES ('o26o2nvemty2cfxkxj7uyjvy', 'fexqndobsdgdyuqigdufe7tr', 'finished', '2026-12-26 07:41:21.880477+00');
INSERT INTO public.standings VALUES ('k6jv4ghyecriq2bbq67ja4id', 'tch6i4kqbu5bp7zqcb2qiop2', 'playing', '2026-12-26 07:41:22.06858+00');
INSERT INTO public.standings VALUES ('k6jv4ghyecriq2bbq67ja4id', 'fexqndobsdgdyuqigdufe7tr', 'playing', '2026-12-26 07:41:22.06858+00');
INSERT INTO public.standings VALUES ('f6qtnjev7wofq4qu53xn6if2', 'fexqndobsdgdyuqigdufe7tr', 'waiting', '2026-12-26 07:41:26.171266+00');
INSERT INTO public.standings VALUES ('f6qtnjev7wofq4qu53xn6if2', 'tch6i4kqbu5bp7zqcb2qiop2', 'invited', '2026-12-26 07:41:26.171266+00');
INSERT INTO public.stats VALUES ('37m6vk54ofbtyzsyfuo6smrm', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('s5njuob3mx4m4yvfb3xizoev', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('fexqndobsdgdyuqigdufe7tr', 'podkidnoy', 1, 2, 0, 1, 1);
INSERT INTO public.stats VALUES ('tch6i4kqbu5bp7zqcb2qiop2', 'podkidnoy', 1, 1, 0, 0, 1);
INSERT INTO public.tournament_games VALUES ('2sslhy7dllhcajj2pjfuxtgw', '2026-12-26 07:41:21.880477+00', 'o26o2nvemty2cfxkxj7uyjvy');
INSERT INTO public.tournament_games VALUES ('2sslhy7dllhcajj2pjfuxtgw', '2026-12-26 07:41:22.06858+00', 'k6jv4ghyecriq2bbq67ja4id');
INSERT INTO public.tournaments VALUES ('2sslhy7dllhcajj2pjfuxtgw', 7, 'running', 'Кубок', 'fexqndobsdgdyuqigdufe7tr', NULL, '', 3, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":30,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false,"rated":true}}', 2, true, '2026-12-26 07:41:21.80842+00', '2026-12-26 07:51:21.80842+00', 2, 1, '2026-12-26 07:41:24.063079+00', 0, '2026-12-26 07:41:21.810701+00');
INSERT INTO public.uptimes VALUES ('2026-12-26 07:41:19.983762+00', '2026-12-26 07:41:21.998752+00');
INSERT INTO public.uptimes VALUES ('2026-12-26 07:41:26.164929+00', '2026-12-26 07:41:26.164929+00');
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
    ADD CONSTRAINT meetings_pk PRIMARY KEY (company, game_id);
ALTER TABLE ONLY public.online_bots
    ADD CONSTRAINT online_bots_pk PRIMARY KEY (player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pk PRIMARY KEY (player_id, idempotency_key);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pk PRIMARY KEY (player_id, finished_at, game_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pk PRIMARY KEY (tournament_id, created_at, game_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pk PRIMARY KEY (since);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_pk PRIMARY KEY (game_id, app_id);
CREATE INDEX analyses_due ON public.analyses USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX analyses_owed ON public.analyses USING btree (player_id) WHERE (due_at IS NOT NULL);
CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at);
CREATE INDEX deliveries_of_app ON public.deliveries USING btree (app_id, created_at, id);
CREATE INDEX games_by_ref ON public.games USING btree (app_id, ref, status, created_at, id) WHERE (ref IS NOT NULL);
CREATE INDEX games_due ON public.games USING btree (job, due_at) WHERE (job IS NOT NULL);
CREATE INDEX games_lobby ON public.games USING btree (status, variant, created_at, id) WHERE public;
CREATE INDEX games_of_app ON public.games USING btree (app_id, status, created_at, id) WHERE (app_id IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (match_key, seeking_since) WHERE (match_key IS NOT NULL);
CREATE INDEX games_to_put_away ON public.games USING btree (filed_at) WHERE ((status = ANY (ARRAY['finished'::text, 'cancelled'::text])) AND (NOT put_away));
CREATE INDEX meetings_by_age ON public.meetings USING btree (at);
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_departing ON public.players USING btree (departing_since) WHERE (departing_since IS NOT NULL);
CREATE INDEX players_of_app ON public.players USING btree (app_id, created_at, id) WHERE (external_id IS NOT NULL);
CREATE INDEX ratings_by_age ON public.ratings USING btree (played_at) WHERE (board IS NOT NULL);
CREATE INDEX ratings_ranked ON public.ratings USING btree (board, shown, player_id) WHERE (board IS NOT NULL);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX results_of_app ON public.results USING btree (app_id, finished_at, game_id) WHERE (app_id IS NOT NULL);
CREATE INDEX standings_of_player ON public.standings USING btree (player_id, standing, created_at, game_id);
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
