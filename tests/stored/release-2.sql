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
INSERT INTO public.analyses VALUES ('53fwwjd5qaft6ixh3zkdna62/0', 'l74d35smjkqupaz2wy63mucf', 3, '[{"seq":9,"played":{"id":"defend-JS-9H","label":["Beat {attack} with {card}",null,null,{"attack":["9♥"],"card":["J♠"]}],"type":"defend","card":"JS","against":"9H"},"best":{"id":"defend-JS-9H","label":["Beat {attack} with {card}",null,null,{"attack":["9♥"],"card":["J♠"]}],"type":"defend","card":"JS","against":"9H"},"risk":0.549,"best_risk":0.549,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["9♥"],"card":["J♠"]}],"cards":[""]}],"reason_code":"only_defense"},{"seq":11,"played":{"id":"defend-KC-JC","label":["Beat {attack} with {card}",null,null,{"attack":["J♣"],"card":["K♣"]}],"type":"defend","card":"KC","against":"JC"},"best":{"id":"defend-KC-JC","label":["Beat {attack} with {card}",null,null,{"attack":["J♣"],"card":["K♣"]}],"type":"defend","card":"KC","against":"JC"},"risk":0.54,"best_risk":0.54,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["J♣"],"card":["K♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":17,"played":{"id":"attack-JD","label":["Attack with {cards}",null,null,{"cards":["J♦"]}],"type":"attack","cards":["JD"]},"best":{"id":"attack-JD","label":["Attack with {cards}",null,null,{"cards":["J♦"]}],"type":"attack","cards":["JD"]},"risk":0.432,"best_risk":0.432,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["J♦"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":25,"played":{"id":"defend-AC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"9C"},"best":{"id":"defend-AC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"9C"},"risk":0.485,"best_risk":0.485,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":27,"played":{"id":"defend-9S-AH","label":["Beat {attack} with {card}",null,null,{"attack":["A♥"],"card":["9♠"]}],"type":"defend","card":"9S","against":"AH"},"best":{"id":"defend-9S-AH","label":["Beat {attack} with {card}",null,null,{"attack":["A♥"],"card":["9♠"]}],"type":"defend","card":"9S","against":"AH"},"risk":0.45,"best_risk":0.45,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["A♥"],"card":["9♠"]}],"cards":[""]}],"reason_code":"only_defense"},{"seq":35,"played":{"id":"defend-KD-9D","label":["Beat {attack} with {card}",null,null,{"attack":["9♦"],"card":["K♦"]}],"type":"defend","card":"KD","against":"9D"},"best":{"id":"defend-KD-9D","label":["Beat {attack} with {card}",null,null,{"attack":["9♦"],"card":["K♦"]}],"type":"defend","card":"KD","against":"9D"},"risk":0.135,"best_risk":0.135,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["9♦"],"card":["K♦"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":37,"played":{"id":"defend-AS-KS","label":["Beat {attack} with {card}",null,null,{"attack":["K♠"],"card":["A♠"]}],"type":"defend","card":"AS","against":"KS"},"best":{"id":"defend-AS-KS","label":["Beat {attack} with {card}",null,null,{"attack":["K♠"],"card":["A♠"]}],"type":"defend","card":"AS","against":"KS"},"risk":0.049,"best_risk":0.049,"verdict":null,"reason":["{move}: it is your only card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["K♠"],"card":["A♠"]}],"cards":[""]}],"reason_code":"only_defense"},{"seq":42,"played":{"id":"attack-9C","label":["Attack with {cards}",null,null,{"cards":["9♣"]}],"type":"attack","cards":["9C"]},"best":{"id":"attack-9C","label":["Attack with {cards}",null,null,{"cards":["9♣"]}],"type":"attack","cards":["9C"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: it is the cheapest card that you can play.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["9♣"]}],"cards":[""]}],"reason_code":"cheapest_attack"},{"seq":44,"played":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"best":{"id":"attack-9S","label":["Throw in {cards}",null,null,{"cards":["9♠"]}],"type":"attack","cards":["9S"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: the defender has no card that beats {cards}.",null,null,{"move":["Throw in {cards}",null,null,{"cards":["9♠"]}],"cards":["9♠"]}],"reason_code":"unbeatable"},{"seq":50,"played":{"id":"attack-JH","label":["Attack with {cards}",null,null,{"cards":["J♥"]}],"type":"attack","cards":["JH"]},"best":{"id":"attack-AC-AD-AH","label":["Attack with {cards}",null,null,{"cards":["A♣ A♦ A♥"]}],"type":"attack","cards":["AC","AD","AH"]},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Attack with {cards}",null,null,{"cards":["A♣ A♦ A♥"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":56,"played":{"id":"defend-AC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"9C"},"best":{"id":"defend-AC-9C","label":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"type":"defend","card":"AC","against":"9C"},"risk":0.0,"best_risk":0.0,"verdict":null,"reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["9♣"],"card":["A♣"]}],"cards":[""]}],"reason_code":"forced_win"},{"seq":58,"played":{"id":"defend-QS-9S","label":["Beat {attack} with {card}",null,null,{"attack":["9♠"],"card":["Q♠"]}],"type":"defend","card":"QS","against":"9S"},"best":{"id":"take","label":["Take",null,null,{}],"type":"take"},"risk":1.0,"best_risk":0.0,"verdict":"blunder","reason":["{move}: by the cards left, you can force a win from here.",null,null,{"move":["Take",null,null,{}],"cards":[""]}],"reason_code":"forced_win"},{"seq":66,"played":{"id":"defend-QC-TC","label":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["Q♣"]}],"type":"defend","card":"QC","against":"TC"},"best":{"id":"defend-QC-TC","label":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["Q♣"]}],"type":"defend","card":"QC","against":"TC"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♣"],"card":["Q♣"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":68,"played":{"id":"defend-QD-TD","label":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["Q♦"]}],"type":"defend","card":"QD","against":"TD"},"best":{"id":"defend-QD-TD","label":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["Q♦"]}],"type":"defend","card":"QD","against":"TD"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♦"],"card":["Q♦"]}],"cards":[""]}],"reason_code":"cheapest_defense"},{"seq":70,"played":{"id":"defend-QH-TH","label":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["Q♥"]}],"type":"defend","card":"QH","against":"TH"},"best":{"id":"defend-QH-TH","label":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["Q♥"]}],"type":"defend","card":"QH","against":"TH"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason":["{move}: it is your cheapest card that beats it.",null,null,{"move":["Beat {attack} with {card}",null,null,{"attack":["10♥"],"card":["Q♥"]}],"cards":[""]}],"reason_code":"cheapest_defense"}]', NULL, 0);
INSERT INTO public.app_bans VALUES ('nna4jzd5ybnwt6q7m3wchg2p', 'pest');
INSERT INTO public.app_bans VALUES ('nna4jzd5ybnwt6q7m3wchg2p', 'gone');
INSERT INTO public.apps VALUES ('sal4v7jjwdzexl3iob3od6t6', 'Chat', '\xddbff00352b82250095f63543da4146cc9e9ad084f295fb782d80dfd921b727f', 'http://127.0.0.1:11235/hook', 'whsec_txWR8XnK2wsylZf9z1FZOlPAc9lnfE1yyI2TOP+KMvM=', true, '2026-12-30 08:39:59.562241+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('356polztsnmjydvhgrx24mtw', 'Chat', '\xb3a0faa197054363867688276bfc173b74bbcc9bb873c687e50b5dd64fab6dab', NULL, 'whsec_3n3bl/C3HxuWI+4Rc+SHD+DMwCPKmq45OAXn80ZT5jw=', false, '2026-12-30 08:40:04.170655+00', '2026-12-30 08:40:07.302323+00', NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('2ph5gnbajam6acyfar4zuuwq', 'Chat', '\x37429c85aeda00127270ce5c881e2db1ab568596bf15f2478743d285bbe3c9cb', NULL, 'whsec_VOpP+bdfUIlowezNF/O15ree0MaUNgj/iHNILG1/QhQ=', false, '2026-12-30 08:40:11.568122+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.apps VALUES ('axqxybh357skvucbdxechyig', 'Chat', '\xa306aef284ceced3de76fffd45695096535fd4fd1b605fba6dd14f9a7142e65e', NULL, 'whsec_lXSfcvATm0ZPzQwFQTSt6zUK9VtD68EXBwIYR+u0p4A=', false, '2026-12-30 08:40:16.012509+00', NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.apps VALUES ('nna4jzd5ybnwt6q7m3wchg2p', 'Chat', '\x2ef3b74e83f56ea7a78b7251ff3f925f5d4e3050f6a89108f627ea0393bde9b7', NULL, 'whsec_Baisc3gbIdj/4aT4gP0eKbYA6gHz6Dx/z0ooAxzVVrM=', false, '2026-12-30 08:40:22.774892+00', NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.blocks VALUES ('jajr3sl7itrnwflwcdrqfnga', 's53ms64r6z62tqthaol5j4zb', '2026-12-30 08:40:17.304588+00');
INSERT INTO public.cleanups VALUES ('w4lvwmu2wpzwli7octohtyx6', 'by3thegfx3hbaoq7wfpp72pd', NULL, '2026-12-30 08:40:28.298667+00', 0);
INSERT INTO public.cleanups VALUES ('kx4auh7f5rpcdkqzfemjzinq', 'yoxrmxcd34tl6lkej2vrbxcq', NULL, '2026-12-30 08:40:28.337432+00', 0);
INSERT INTO public.deliveries VALUES ('2z5hmvb7rtmlqpev4boaherb', 'sal4v7jjwdzexl3iob3od6t6', '3inosudka5ologpq4mfg7oqb', 1, 7, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:05.706785+00', '2026-12-30 08:40:00.706785+00');
INSERT INTO public.deliveries VALUES ('2umi5jlprkbwh4mqckyymu3m', 'sal4v7jjwdzexl3iob3od6t6', 'b337kapn7yf7yafzte5xjj2d', 1, 7, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:06.055759+00', '2026-12-30 08:40:01.055759+00');
INSERT INTO public.deliveries VALUES ('7gghw2hyr3v6qyafkeptnksl', 'sal4v7jjwdzexl3iob3od6t6', 'shvr6djwnma7v6twkwa3udh7', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:06.103199+00', '2026-12-30 08:40:01.103199+00');
INSERT INTO public.deliveries VALUES ('jtrbypokxlzugw6r4gss5is7', 'sal4v7jjwdzexl3iob3od6t6', 'i47me6rj4cbdbubqhwevbrmk', 1, 2, 1, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:06.433606+00', '2026-12-30 08:40:01.433606+00');
INSERT INTO public.deliveries VALUES ('gvof53aevleg4l5xu2ynns2o', 'sal4v7jjwdzexl3iob3od6t6', '3inosudka5ologpq4mfg7oqb', 1, 23, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:16.023834+00', '2026-12-30 08:40:06.023834+00');
INSERT INTO public.deliveries VALUES ('7rqqk5r25vvynmeudv3gwxs5', 'sal4v7jjwdzexl3iob3od6t6', 'shvr6djwnma7v6twkwa3udh7', 1, 24, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:16.559706+00', '2026-12-30 08:40:06.559706+00');
INSERT INTO public.deliveries VALUES ('ryqqowmkr3yoqiqe7gpu2bjj', 'sal4v7jjwdzexl3iob3od6t6', 'i47me6rj4cbdbubqhwevbrmk', 1, 7, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:16.577707+00', '2026-12-30 08:40:06.577707+00');
INSERT INTO public.deliveries VALUES ('zcorislpmdxs5n2xio7bqkdf', 'sal4v7jjwdzexl3iob3od6t6', 'b337kapn7yf7yafzte5xjj2d', 1, 9, 2, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:16.578587+00', '2026-12-30 08:40:06.578587+00');
INSERT INTO public.deliveries VALUES ('2ag7r7khye3qnzcgswphly2w', 'sal4v7jjwdzexl3iob3od6t6', '3inosudka5ologpq4mfg7oqb', 1, 23, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:36.094757+00', '2026-12-30 08:40:16.094757+00');
INSERT INTO public.deliveries VALUES ('jeufph45a64ftvmlorgm7mdm', 'sal4v7jjwdzexl3iob3od6t6', 'b337kapn7yf7yafzte5xjj2d', 1, 9, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:37.17969+00', '2026-12-30 08:40:17.17969+00');
INSERT INTO public.deliveries VALUES ('3g6d3fhjam3wowrxha75qzor', 'sal4v7jjwdzexl3iob3od6t6', 'i47me6rj4cbdbubqhwevbrmk', 1, 7, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:37.19777+00', '2026-12-30 08:40:17.19777+00');
INSERT INTO public.deliveries VALUES ('cqggfa6hxq66752zg5jakass', 'sal4v7jjwdzexl3iob3od6t6', 'shvr6djwnma7v6twkwa3udh7', 1, 24, 3, 'failed', 503, 'The receiver answered 503', '2026-12-30 08:40:37.204449+00', '2026-12-30 08:40:17.204449+00');
INSERT INTO public.entrants VALUES ('g7f6q3jafdplbxps2lnalc4s', 'l74d35smjkqupaz2wy63mucf', 1, 0, 1, 0, false, '5bvuhnppgwg2chshlbtko76f', '2026-12-30 08:40:26.337904+00', '{acepe4huedjuhargkovfcd6r,l74d35smjkqupaz2wy63mucf}');
INSERT INTO public.entrants VALUES ('g7f6q3jafdplbxps2lnalc4s', 'acepe4huedjuhargkovfcd6r', 2, 1, 0, 0, false, '5bvuhnppgwg2chshlbtko76f', '2026-12-30 08:40:26.337904+00', '{acepe4huedjuhargkovfcd6r,l74d35smjkqupaz2wy63mucf}');
INSERT INTO public.events VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 2, 1, '2026-12-30 08:39:53.758079+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 7, 1, '2026-12-30 08:39:53.811296+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"QD"},{"type":"drew","seat":0,"count":6,"cards":["JC","6H","TS","JS","6D","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6C","9C","AC","AH","QS","AS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 8, 1, '2026-12-30 08:39:53.92373+00', '[{"type":"attack","seat":0,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 9, 1, '2026-12-30 08:39:54.006018+00', '[{"type":"defend","seat":1,"card":"AH","against":"6H"}]');
INSERT INTO public.events VALUES ('pecmtmjat7oygiuagbak65xl', 2, 1, '2026-12-30 08:39:54.079512+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ht2246mlkveimd32dokwmmzx', 2, 1, '2026-12-30 08:39:54.24123+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('i47me6rj4cbdbubqhwevbrmk', 2, 1, '2026-12-30 08:40:01.373387+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('i47me6rj4cbdbubqhwevbrmk', 7, 1, '2026-12-30 08:40:01.406668+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"8S"},{"type":"drew","seat":0,"count":6,"cards":["8C","QC","KH","6S","JS","QS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7C","7H","8H","7S","9S","TS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('ozfeuhtuim24a2nc5fmscck2', 2, 1, '2026-12-30 08:40:08.146876+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ozfeuhtuim24a2nc5fmscck2', 7, 1, '2026-12-30 08:40:08.171553+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 2, 1, '2026-12-30 08:40:08.207042+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 7, 1, '2026-12-30 08:40:08.234889+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 8, 1, '2026-12-30 08:40:08.28597+00', '[{"type":"attack","seat":1,"cards":["JS"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 9, 1, '2026-12-30 08:40:08.320508+00', '[{"type":"defend","seat":0,"card":"QD","against":"JS"}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 15, 1, '2026-12-30 08:40:08.383252+00', '[{"type":"attack","seat":0,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 14, 1, '2026-12-30 08:40:08.346314+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["JS","QD"]},{"type":"drew","seat":1,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 17, 1, '2026-12-30 08:40:08.435576+00', '[{"type":"attack","seat":0,"cards":["AD"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 23, 1, '2026-12-30 08:40:08.519198+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 26, 1, '2026-12-30 08:40:08.602319+00', '[{"type":"defend","seat":1,"card":"AC","against":"JC"}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 33, 1, '2026-12-30 08:40:08.71814+00', '[{"type":"defend","seat":1,"card":"AS","against":"9S"}]');
INSERT INTO public.events VALUES ('w7bfv5joltro546m4thzthjx', 7, 1, '2026-12-30 08:40:08.852111+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"6S"},{"type":"drew","seat":0,"count":6,"cards":["7C","7D","9D","AD","8H","9S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["KC","6D","8D","KH","TS","JS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 3, 2, '2026-12-30 08:40:12.48257+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 10, 2, '2026-12-30 08:40:12.532157+00', '[{"type":"attack","seat":0,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 13, 2, '2026-12-30 08:40:12.590795+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 21, 2, '2026-12-30 08:40:12.723658+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 29, 2, '2026-12-30 08:40:12.835648+00', '[{"type":"attack","seat":0,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 32, 2, '2026-12-30 08:40:12.924337+00', '[{"type":"defend","seat":1,"card":"6C","against":"KD"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 39, 2, '2026-12-30 08:40:12.982289+00', '[{"type":"attack","seat":1,"cards":["6D"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 42, 2, '2026-12-30 08:40:13.069021+00', '[{"type":"defend","seat":2,"card":"7C","against":"6S"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 45, 2, '2026-12-30 08:40:13.159238+00', '[{"type":"attack","seat":1,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 49, 2, '2026-12-30 08:40:13.262728+00', '[{"type":"done","seat":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 57, 2, '2026-12-30 08:40:13.327822+00', '[{"type":"attack","seat":2,"cards":["8S"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 60, 2, '2026-12-30 08:40:13.420213+00', '[{"type":"attack","seat":1,"cards":["JH"]}]');
INSERT INTO public.events VALUES ('644sxkqqtsmvpe2aaabpuwx7', 2, 1, '2026-12-30 08:40:13.504261+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('6xbtq5zm74qnxg3vlrqokvbr', 2, 2, '2026-12-30 08:40:13.562875+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 16, 1, '2026-12-30 08:40:08.407452+00', '[{"type":"defend","seat":1,"card":"AC","against":"9C"}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 22, 1, '2026-12-30 08:40:08.494937+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["9C","AC","AD"]},{"type":"drew","seat":0,"count":2,"cards":["9H","TH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 25, 1, '2026-12-30 08:40:08.567209+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 31, 1, '2026-12-30 08:40:08.663649+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 32, 1, '2026-12-30 08:40:08.694962+00', '[{"type":"pass","seat":0,"card":"9S","defender":1}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 39, 1, '2026-12-30 08:40:08.758297+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9C","AD","9S","AS"]},{"type":"drew","seat":0,"count":1,"cards":["AH"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["TS","JD","KD"],"trump_card":null},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 2, 2, '2026-12-30 08:40:12.466117+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 11, 2, '2026-12-30 08:40:12.55187+00', '[{"type":"defend","seat":1,"card":"KS","against":"6S"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 14, 2, '2026-12-30 08:40:12.625299+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 19, 2, '2026-12-30 08:40:12.664274+00', '[{"type":"attack","seat":2,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 26, 2, '2026-12-30 08:40:12.749926+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9D","9C"]},{"type":"drew","seat":2,"count":1,"cards":["8H"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["KD"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 30, 2, '2026-12-30 08:40:12.87695+00', '[{"type":"defend","seat":1,"card":"KS","against":"9S"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 33, 2, '2026-12-30 08:40:12.935233+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 40, 2, '2026-12-30 08:40:13.003755+00', '[{"type":"defend","seat":2,"card":"JD","against":"6D"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 43, 2, '2026-12-30 08:40:13.105196+00', '[{"type":"attack","seat":1,"cards":["7H"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 46, 2, '2026-12-30 08:40:13.186514+00', '[{"type":"defend","seat":2,"card":"8C","against":"7S"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 47, 2, '2026-12-30 08:40:13.20982+00', '[{"type":"attack","seat":1,"cards":["8D"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 50, 2, '2026-12-30 08:40:13.28388+00', '[{"type":"attack","seat":0,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 56, 2, '2026-12-30 08:40:13.311786+00', '[{"type":"defend","seat":2,"card":"TH","against":"6H"},{"type":"discarded","cards":["6D","JD","6S","7C","7H","8H","7S","8C","8D","QD","6H","TH"]},{"type":"drew","seat":1,"count":5,"cards":["7D","QH","TS","JH","QS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":2,"count":4,"cards":["AH","AD","8S","KC"],"trump_card":"KC"},{"type":"bout_started","bout":5,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 58, 2, '2026-12-30 08:40:13.355191+00', '[{"type":"defend","seat":0,"card":"JS","against":"8S"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 61, 2, '2026-12-30 08:40:13.447375+00', '[{"type":"defend","seat":0,"card":"TC","against":"JH"}]');
INSERT INTO public.events VALUES ('6xbtq5zm74qnxg3vlrqokvbr', 4, 2, '2026-12-30 08:40:13.599281+00', '[{"type":"left","seat":1,"reason":"kicked"}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 18, 1, '2026-12-30 08:40:08.462003+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 24, 1, '2026-12-30 08:40:08.54579+00', '[{"type":"defend","seat":1,"card":"JH","against":"9H"}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 30, 1, '2026-12-30 08:40:08.636286+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9H","JH","JC","AC"]},{"type":"drew","seat":0,"count":2,"cards":["QH","9S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('n76twpd2pewav3npn3vkiweo', 34, 1, '2026-12-30 08:40:08.738526+00', '[{"type":"defend","seat":1,"card":"AD","against":"9C"}]');
INSERT INTO public.events VALUES ('2egxhtwaal26xgu2rvqpujw2', 7, 1, '2026-12-30 08:40:12.307262+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["6H","7H","JH","AH","TC","JC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["8D","QD","8H","6S","9S","QC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 9, 2, '2026-12-30 08:40:12.498643+00', '[{"type":"joined","seat":2},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["9H","6S","9S","6C","9C","TC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","8D","TD","7H","KH","KS"],"trump_card":null},{"type":"drew","seat":2,"count":6,"cards":["9D","JD","QD","TH","7C","8C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 12, 2, '2026-12-30 08:40:12.571098+00', '[{"type":"attack","seat":0,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 18, 2, '2026-12-30 08:40:12.648405+00', '[{"type":"done","seat":2},{"type":"picked_up","seat":1,"cards":["6S","KS","6C"]},{"type":"drew","seat":0,"count":2,"cards":["QC","JC"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 20, 2, '2026-12-30 08:40:12.694313+00', '[{"type":"defend","seat":0,"card":"9C","against":"9D"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 27, 2, '2026-12-30 08:40:12.77582+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 28, 2, '2026-12-30 08:40:12.799858+00', '[{"type":"defend","seat":1,"card":"KH","against":"9H"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 31, 2, '2026-12-30 08:40:12.905227+00', '[{"type":"attack","seat":0,"cards":["KD"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 38, 2, '2026-12-30 08:40:12.950311+00', '[{"type":"done","seat":2},{"type":"discarded","cards":["9H","KH","9S","KS","KD","6C"]},{"type":"drew","seat":0,"count":3,"cards":["JS","6H","AC"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["7S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":2}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 41, 2, '2026-12-30 08:40:13.038185+00', '[{"type":"attack","seat":1,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 44, 2, '2026-12-30 08:40:13.139419+00', '[{"type":"defend","seat":2,"card":"8H","against":"7H"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 48, 2, '2026-12-30 08:40:13.241638+00', '[{"type":"defend","seat":2,"card":"QD","against":"8D"}]');
INSERT INTO public.events VALUES ('fdj2wgiww53tgle25kq2mm3y', 59, 2, '2026-12-30 08:40:13.384316+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('644sxkqqtsmvpe2aaabpuwx7', 7, 1, '2026-12-30 08:40:13.534993+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"9C"},{"type":"drew","seat":0,"count":6,"cards":["AD","9H","TH","KS","AS","QC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["TD","KD","8H","7S","JC","KC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('6xbtq5zm74qnxg3vlrqokvbr', 3, 2, '2026-12-30 08:40:13.579934+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('3nkxu4ys3665o2elper3te7p', 2, 2, '2026-12-30 08:40:13.635524+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('cvehrbx7oqrbutiwriokf5uq', 2, 2, '2026-12-30 08:40:17.138681+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('5bvuhnppgwg2chshlbtko76f', 7, 3, '2026-12-30 08:40:28.218064+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"7S"},{"type":"drew","seat":0,"count":6,"cards":["6C","7H","TH","9S","TS","AS"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7C","TC","7D","AD","QH","AH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.games VALUES ('2mangcnlfjbh22kmw7ybnulc', 60, 3, '{}', 'finished', 'podkidnoy', false, '{yvh2how3ac6mpoq2zlvg2l4w,co6c6sa42dzfrfbkluyhejs3}', NULL, '2026-12-30 08:39:53.64113+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:39:52.039597+00', '2026-12-30 08:39:53.64113+00', NULL, '2026-12-30 08:39:59.271746+00', '\x78f9e88db2c2cd5c4b6ec23010bd5017c98ce3d4cb285d20b28ac805f221452d88b6a85470fae6830d0e01c636a83d41223c6f88dfcf64c2813d7ac277db0534678779c9571feb4fd82fb7afb0643f06935fae79c93739836a5f7fd5c5fbf27bb798bf6df01a22ae3db6470ae74551e51ee3059bd7507bac2a90b3caafcb3c0ca08021920422af423fa8c38ae5855fd39a5e3b32b79dd466fa455ba47a4056d20d717f95bed9fdda21ab015103abeca4e975daa1ac476d03b4f4728b6b0b99b87f60fb2ecd1b9d34baf2fbe0c677c70d067f899b3eedc27d21047868da06d6fd476be2db1d9a5d53d366d7634fe854f5ae4a15da59719ec69a71a02f04b367846e5dd07d20aa15c7bc0b5a386d655c25304d8ed15cb617b235ccdefc7792369a4899c6e8bb5e19735ce94021dd368e4af6680f0251a790f7ade0d9a1d697110dbcca5964150297bea0809acc57d7d71b1d18541a3092a30bfe1d8a96f482b26422974344d20bd8d0a1dd5134514ce91fb552f7919b7646781644a964ab907ec9339aa8f1fc33152dea3609c2a1c400d18d87d30a6a9f4c6a0d70286a6487bcc1031c0d40648795d79216964ec79d964054b5d4be43cfa2e84aee3b6aab71a674679b8cb4340050153bc59d690336c29c51a923b5ae81688a1aacaeebc49b88357e2d7b91d1eeee67386ec6c838e2969e2dc0c197a095fd831a7f4a6663c770f9d0f50598c80568af77263369e2757458606868970e6866aec919842956e84171e77f23c67e010443fa23', true);
INSERT INTO public.games VALUES ('i47me6rj4cbdbubqhwevbrmk', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"qldfjq5p2ew7a7nmty3kgw4r","app_id":"sal4v7jjwdzexl3iob3od6t6","since":2},{"type":"player","player_id":"quvf5mix3tvtod2ivfbnxp5o","app_id":"sal4v7jjwdzexl3iob3od6t6","since":3}],"creator_id":"qldfjq5p2ew7a7nmty3kgw4r","seed":"c9145773ed458352344360f989947c4d","bot_secret":"68a8f1b149d5146a","state":{"trump_suit":"S","hands":["8C QC KH 6S JS QS","7C 7H 8H 7S 9S TS"],"stock":"9D JD TC 9C 6D 6C JH KD TD 8D QH AC AS QD 6H KS JC TH AD KC 9H AH 7D 8S","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{qldfjq5p2ew7a7nmty3kgw4r,quvf5mix3tvtod2ivfbnxp5o}', 'qldfjq5p2ew7a7nmty3kgw4r', '2026-12-30 08:40:01.406668+00', NULL, NULL, 'expiry', '2026-12-31 08:40:01.373387+00', 0, 'sal4v7jjwdzexl3iob3od6t6', 'chat', '2026-12-30 08:40:01.373387+00', '2026-12-30 08:40:01.406668+00', '{"version":7,"silent":[0,1]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('2egxhtwaal26xgu2rvqpujw2', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"6qwtpcwmnhlzpwebu3fye77j","app_id":"2ph5gnbajam6acyfar4zuuwq","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"6qwtpcwmnhlzpwebu3fye77j","seed":"463ab52cdc770ca65d8ede041c9ceba9","bot_secret":"cea32865bdb1db48","state":{"trump_suit":"C","hands":["6H 7H JH AH TC JC","8D QD 8H 6S 9S QC"],"stock":"QS 8C JD TH 9C KS KD TS AC AS 6C KH TD JS AD 8S 7C 7S 9H 9D 6D QH 7D KC","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{6qwtpcwmnhlzpwebu3fye77j}', '6qwtpcwmnhlzpwebu3fye77j', '2026-12-30 08:40:12.307262+00', NULL, NULL, 'expiry', '2027-01-29 08:40:12.307262+00', 0, '2ph5gnbajam6acyfar4zuuwq', NULL, '2026-12-30 08:40:12.307262+00', '2026-12-30 08:40:12.307262+00', '{"version":7,"silent":[0]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 9, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"yvh2how3ac6mpoq2zlvg2l4w","since":2},{"type":"player","player_id":"obupb43x5jkqrndxsthjggzs","since":3}],"creator_id":"yvh2how3ac6mpoq2zlvg2l4w","seed":"1521ddce68df1662a6e79d36506eaeac","bot_secret":"074f16f42602be27","state":{"trump_suit":"D","hands":["JC TS JS 6D AD","6C 9C AC QS AS"],"stock":"8S KD 9S 8D 8H JD 9H TC 9D 8C QH 7D 7H TH QC TD KH 7S 7C KC 6S JH KS QD","table":[["6H","AH"]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"throw_in","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":2,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{yvh2how3ac6mpoq2zlvg2l4w,obupb43x5jkqrndxsthjggzs}', 'yvh2how3ac6mpoq2zlvg2l4w', '2026-12-30 08:39:54.006018+00', NULL, NULL, 'clock', '2026-12-30 08:49:54.006018+00', 0, NULL, NULL, '2026-12-30 08:39:53.758079+00', '2026-12-30 08:39:54.006018+00', NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('pecmtmjat7oygiuagbak65xl', 2, 1, '{"rules":{"variant":"perevodnoy","deck_size":36,"swap_six":true,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"yvh2how3ac6mpoq2zlvg2l4w","since":2},{"type":"open"},{"type":"open"}],"creator_id":"yvh2how3ac6mpoq2zlvg2l4w","seed":"50ef2bb384b265331f20aa0f30b988fb","bot_secret":"2fc029e6ac292741"}', 'waiting', 'perevodnoy', true, '{yvh2how3ac6mpoq2zlvg2l4w}', NULL, '2026-12-30 08:39:54.079512+00', 'perevodnoy 36 1 0 0 3 600 forfeit', '2026-12-30 08:39:54.079512+00', 'expiry', '2026-12-31 08:39:54.079512+00', 0, NULL, NULL, '2026-12-30 08:39:54.079512+00', '2026-12-30 08:39:54.079512+00', '{"origin":"quick_join"}', NULL, NULL, false);
INSERT INTO public.games VALUES ('ht2246mlkveimd32dokwmmzx', 2, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"obupb43x5jkqrndxsthjggzs","since":2},{"type":"invited","player_id":"yvh2how3ac6mpoq2zlvg2l4w"}],"creator_id":"obupb43x5jkqrndxsthjggzs","seed":"f722f3707c05ceeacdc9e078a0af7243","bot_secret":"4b95ae244a4f9e80"}', 'waiting', 'podkidnoy', true, '{obupb43x5jkqrndxsthjggzs,yvh2how3ac6mpoq2zlvg2l4w}', NULL, '2026-12-30 08:39:54.24123+00', 'podkidnoy 36 0 0 0 2 full', '2026-12-30 08:39:54.24123+00', 'expiry', '2026-12-31 08:39:54.24123+00', 0, NULL, NULL, '2026-12-30 08:39:54.24123+00', '2026-12-30 08:39:54.24123+00', NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('3inosudka5ologpq4mfg7oqb', 23, 3, '{}', 'finished', 'podkidnoy', false, '{qldfjq5p2ew7a7nmty3kgw4r,quvf5mix3tvtod2ivfbnxp5o}', NULL, '2026-12-30 08:40:00.870221+00', NULL, NULL, NULL, NULL, 0, 'sal4v7jjwdzexl3iob3od6t6', 'cup', '2026-12-30 08:40:00.482235+00', '2026-12-30 08:40:00.870221+00', NULL, '2026-12-30 08:40:01.519294+00', '\x78f9e88db2c2cd9ccd6e84201446f77d1a0544d877d1a4ab89be00069c689d714cadda3efd008e46fc1ba931ad6b8c267a14f8ee3dffeb0d2f321ea7857703a2f6997fbd94dff0e35c2335acf7e17eb20c557e9ad6fc4734194cf208e61c97d8828ee2ab8abd4bd2c0b22a730e922a8eaecdcdcbed2e33256be5f61fc4211f71e620c662c7731906c24530f205c072dd493c178f89e49c524128a7823224872e121a0c0995f0849db43554fce80d2f855b4b84266e086b6b797dd7ded71635c9f64913a92cb20a32c59c625ebb64257c12df9332c72e718e35c91251bd909be77318b67434f6ffb86792d8098b789dc5118addab6ab2b805c58106da32c07e62897d695b683070e461b6e46e89afdb3afbc149f6297630b1c5069629b6b1f3f4d05374ed34bb536cd24f1e485f7ad3b57e1c9062636259208f3609a0e8fcaedf9e42a4b7cdd9b26b1606feea918cc5023ba3e9b9cd2a6259236b18479667bbc16c852c043beb6383bff03686af47f4851862c355e1fdfa94fca88fa49c94df01ba2abd2d', true);
INSERT INTO public.games VALUES ('b337kapn7yf7yafzte5xjj2d', 9, 3, '{}', 'finished', 'podkidnoy', false, '{qldfjq5p2ew7a7nmty3kgw4r,quvf5mix3tvtod2ivfbnxp5o}', NULL, '2026-12-30 08:40:01.02818+00', NULL, NULL, NULL, NULL, 0, 'sal4v7jjwdzexl3iob3od6t6', 'early', '2026-12-30 08:40:00.952074+00', '2026-12-30 08:40:01.02818+00', '{"version":9,"silent":[0,1]}', '2026-12-30 08:40:01.519294+00', '\x78f9e88db2c2cddcd16a83301406e0578a89c798cbb25d94ed6ab017888d195a5b2b73eaf6f48b278ba415ab9616e68d378222f948ccf1fcff6b845785d27905279ab65cf2e3a1fe66fb8f36ec2f1bf2703f6511363ccf5bf5937605cbca84952aaaa3153aaaaf46c321eb58ddd4a5a259a39363778272dd6dc6b2ae3cfe9f3808778c731a284189a4a43f01111a204c19072d2e450a2125977120490209e8dda4d0275fa895d347b72252bb418b0a38ba33d06c49c96115286c83d1afafa8daa0142e39d6c6c31a6d86a08d787d43a6b195fadc2346c153e62781fa0545c77198e4e6308e5262a3eb182f2cbab17a867191452f077a25c7398db68726a2c41ce2ecf36f49fd1ab7aefc79fb0ead34f1eaa8b1adcb1e7a197e84dfdcab95e67d58b972bf8be6d60a6930db24e9bdcc51faf7f2ff1d1e3560cc0ae5170e07d0cf', true);
INSERT INTO public.games VALUES ('shvr6djwnma7v6twkwa3udh7', 24, 3, '{}', 'finished', 'podkidnoy', false, '{qldfjq5p2ew7a7nmty3kgw4r,quvf5mix3tvtod2ivfbnxp5o}', NULL, '2026-12-30 08:40:01.343163+00', NULL, NULL, NULL, NULL, 0, 'sal4v7jjwdzexl3iob3od6t6', NULL, '2026-12-30 08:40:01.052886+00', '2026-12-30 08:40:01.343163+00', NULL, '2026-12-30 08:40:01.519294+00', '\x78f9e88db2c2cddcc17283201006e057b2a0c0dd1c7a75c66b0f66d08ed6c438b56af3f459a0a0d53442ac6dee3a7ad84f5176ffc7aaf0bae459510727947634a1c743f389df5e3b5f1c66f270df93d26f695174fc9cf625ceab3dae386988838efaa3cd8243dee3a66d2a8ef236db1ffb5350b95d662eebc6ed7f89833a95d1bb3dbca2799a94ba24aeb30bc7ec9433268b1f5030d5a326e081925826b5022360a9d690da21b00169910426025f43e10120812e11291b0a5db1cc880578b142b81302e593fa2a612208ff888e4eade1819a79812d25c0cea091dbd026ce741d7e83c66c9c8d329e1da92d4953f33104799e3719ecb4d99b56abf8d149ff3126434dc34b64b2c4f44ccbea2dea61fc66d80497ed70d126633281efb87987d98a0831ecfd7980d8f3faaf51b6497c2b7eb24e6b7999d7bd6d5b8e6e7f45c8b1ab062d7c89fdc6c80835fd35d1eeae56e7fbc6b4177f138c4dccd2eeedfb7bb67a88c28afc026b0cbcbe', true);
INSERT INTO public.games VALUES ('ozfeuhtuim24a2nc5fmscck2', 7, 1, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"fnvluc7j5cxvzcnlao5xyena","since":2},{"type":"player","player_id":"jl7r4qzzg4f4ugnrbkoebeyz","since":3}],"creator_id":"fnvluc7j5cxvzcnlao5xyena","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["9C JC QC KC QD AD","AC JH KH JS KS TD"],"stock":"AS QS 9H TH QH 9S AH TS JD KD TC 9D","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{fnvluc7j5cxvzcnlao5xyena,jl7r4qzzg4f4ugnrbkoebeyz}', 'jl7r4qzzg4f4ugnrbkoebeyz', '2026-12-30 08:40:08.171553+00', NULL, NULL, 'expiry', '2026-12-31 08:40:08.146876+00', 0, NULL, NULL, '2026-12-30 08:40:08.146876+00', '2026-12-30 08:40:08.171553+00', '{"version":7,"silent":[0,1]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('3nkxu4ys3665o2elper3te7p', 2, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false,"first_five":true},"seats":[{"type":"player","player_id":"lelr5eogtyxv22xoiyh2jr3z","since":2},{"type":"invited","player_id":"t67furfejtlyuvzqraw6fcwt"}],"creator_id":"lelr5eogtyxv22xoiyh2jr3z","seed":"5d798750e520bccbd3ba402d13d6eafe","bot_secret":"1184f33ec8f8e5d0"}', 'waiting', 'podkidnoy', true, '{lelr5eogtyxv22xoiyh2jr3z,t67furfejtlyuvzqraw6fcwt}', NULL, '2026-12-30 08:40:13.635524+00', 'podkidnoy 36 0 0 0 2 first_five=True full', '2026-12-30 08:40:13.635524+00', 'expiry 2', '2026-12-31 08:40:13.635524+00', 0, NULL, NULL, '2026-12-30 08:40:13.635524+00', '2026-12-30 08:40:13.635524+00', NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('n76twpd2pewav3npn3vkiweo', 39, 1, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"fnvluc7j5cxvzcnlao5xyena","since":2},{"type":"player","player_id":"jl7r4qzzg4f4ugnrbkoebeyz","since":3}],"creator_id":"fnvluc7j5cxvzcnlao5xyena","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["QC KC TH QH AH QS","KH TS KS TD JD KD"],"stock":"TC 9D","table":[],"discard":"JS QD 9H JH JC AC 9C AD 9S AS","set_aside":0,"shown":"","bout":5,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":18,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{fnvluc7j5cxvzcnlao5xyena,jl7r4qzzg4f4ugnrbkoebeyz}', 'jl7r4qzzg4f4ugnrbkoebeyz', '2026-12-30 08:40:08.758297+00', NULL, NULL, 'expiry', '2026-12-31 08:40:08.207042+00', 0, NULL, NULL, '2026-12-30 08:40:08.207042+00', '2026-12-30 08:40:08.758297+00', NULL, NULL, NULL, false);
INSERT INTO public.games VALUES ('fdj2wgiww53tgle25kq2mm3y', 61, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false,"free_throw_in":true},"seats":[{"type":"player","player_id":"lelr5eogtyxv22xoiyh2jr3z","since":2},{"type":"player","player_id":"3ib5ftdpmen5y754btd3pulw","since":3},{"type":"player","player_id":"t67furfejtlyuvzqraw6fcwt","since":4}],"creator_id":"lelr5eogtyxv22xoiyh2jr3z","seed":"all","fixed_deal":true,"state":{"trump_suit":"C","hands":["AS JC QC AC","7D TD QH TS QS","AD AH KC"],"stock":"","table":[["8S","JS"],["JH","TC"]],"discard":"9D 9C 9H KH 9S KS KD 6C 6D JD 6S 7C 7H 8H 7S 8C 8D QD 6H TH","set_aside":0,"shown":"KC","bout":5,"phase":"throw_in","attacker":2,"defender":0,"turn":2,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":true,"action_count":36,"idle_bouts":0,"result":null,"opened":true,"asked":[2,1]}}', 'playing', 'podkidnoy', false, '{lelr5eogtyxv22xoiyh2jr3z,3ib5ftdpmen5y754btd3pulw,t67furfejtlyuvzqraw6fcwt}', 't67furfejtlyuvzqraw6fcwt', '2026-12-30 08:40:13.447375+00', NULL, NULL, 'expiry 2', '2026-12-31 08:40:12.466117+00', 0, NULL, NULL, '2026-12-30 08:40:12.466117+00', '2026-12-30 08:40:13.447375+00', '{"asked_ids":["3ib5ftdpmen5y754btd3pulw"]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('w7bfv5joltro546m4thzthjx', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"i25c7arhmwvzmlodgilmremc","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"i25c7arhmwvzmlodgilmremc","seed":"7049a9930e66a704f6c2fd1fd4a1d1a8","bot_secret":"3f28008a0f6bf948","state":{"trump_suit":"S","hands":["7C 7D 9D AD 8H 9S","KC 6D 8D KH TS JS"],"stock":"7S TD AH JD 6C 9H QC QD 9C 8S 6H QS KD QH AS AC TC KS 8C TH JC JH 7H 6S","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{i25c7arhmwvzmlodgilmremc}', 'i25c7arhmwvzmlodgilmremc', '2026-12-30 08:40:08.852111+00', NULL, NULL, 'expiry', '2027-01-29 08:40:08.852111+00', 0, NULL, NULL, '2026-12-30 08:40:08.852111+00', '2026-12-30 08:40:08.852111+00', '{"version":7,"silent":[0]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('644sxkqqtsmvpe2aaabpuwx7', 7, 1, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"player","player_id":"lelr5eogtyxv22xoiyh2jr3z","since":2},{"type":"player","player_id":"3ib5ftdpmen5y754btd3pulw","since":3}],"creator_id":"lelr5eogtyxv22xoiyh2jr3z","seed":"dae08a6adb7875b7b4246afed59dfa97","bot_secret":"d9d6422f77036c89","state":{"trump_suit":"C","hands":["AD 9H TH KS AS QC","TD KD 8H 7S JC KC"],"stock":"TS JH QH JD KH 9S 8C 7D QS 8D 6D 6H 6C 7C AH 6S AC TC JS QD 7H 8S 9D 9C","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', true, '{lelr5eogtyxv22xoiyh2jr3z,3ib5ftdpmen5y754btd3pulw}', '3ib5ftdpmen5y754btd3pulw', '2026-12-30 08:40:13.534993+00', NULL, NULL, 'expiry', '2026-12-31 08:40:13.504261+00', 0, NULL, NULL, '2026-12-30 08:40:13.504261+00', '2026-12-30 08:40:13.534993+00', '{"version":7,"silent":[0,1],"patience_ends":"2026-12-30T08:40:13.544993+00:00"}', NULL, NULL, false);
INSERT INTO public.games VALUES ('6xbtq5zm74qnxg3vlrqokvbr', 4, 2, '{"rules":{"variant":"podkidnoy","deck_size":52,"swap_six":false,"single_pass":false,"auto_done":false,"no_draw":true},"options":{"hints":false},"seats":[{"type":"player","player_id":"lelr5eogtyxv22xoiyh2jr3z","since":2},{"type":"open"},{"type":"open"}],"creator_id":"lelr5eogtyxv22xoiyh2jr3z","seed":"984c27d8e1297b7beb65cb1595c0f069","bot_secret":"b761ecd04681e520"}', 'waiting', 'podkidnoy', true, '{lelr5eogtyxv22xoiyh2jr3z}', NULL, '2026-12-30 08:40:13.562875+00', 'podkidnoy 52 0 0 0 3 hints=False no_draw=True', '2026-12-30 08:40:13.599281+00', 'expiry 2', '2026-12-31 08:40:13.562875+00', 0, NULL, NULL, '2026-12-30 08:40:13.562875+00', '2026-12-30 08:40:13.599281+00', '{"kicked_ids":["3ib5ftdpmen5y754btd3pulw"]}', NULL, NULL, false);
INSERT INTO public.games VALUES ('53fwwjd5qaft6ixh3zkdna62', 73, 3, '{}', 'finished', 'podkidnoy', false, '{l74d35smjkqupaz2wy63mucf,acepe4huedjuhargkovfcd6r}', NULL, '2026-12-30 08:40:24.139964+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:40:23.371048+00', '2026-12-30 08:40:24.139964+00', NULL, '2026-12-30 08:40:24.802001+00', '\x78f9e88db2c2cd9dcd7282301485f77d97ce487e885932ba6074e590ad0b0648add6d1dad24efbf445d004119a9b00d33e413298939f7bcff9b459e1888c84726db25ce5e124b3e7f7c171ae2f8ca498beedb7bbd7fc187fa3cf2f1feff344d68465e0eb3e2262925e9c64c78c6cf22cdde69bf8f4b43b7cc824f54f35491a0629c6686af6b799575ae684a08c4e39f1e338c131f324c9108ba524749a20869a5a4f645a3c30644ca44c19f569a7f6a3baf679a9cc425185024bbe2c94481b6ae6eca214322fb9b4d52eb22877005192672bdaad38d3663b755dcca218fc3c91b09a822a070da1697f00d82cfa43d8ec4395c4f1d1648230be798442bae0e5fda17e67b66f8647cd66f82ab20de4a82a9636890673481c12d00cd7193e9d1b111724da08811c8a6dabe85387a20b57c543f085f1f2d246a09b5e7b96b207188d8760fc64471d7f06a92f429f2e7c14542dd406b150a9151043ac11a252f671decf8b2dacfbc3aef4cffe4527537f1e7996ee3798ea8276ef1bd4d41d288d1307206170d538b092abbd6d065443b789df82a5a5b6eca0ce985cdbf9ef2b16f8b500374274079a8dbc0a12618787b02280534bac0682f1c66f97c5326a59840edcf0a5faf68175eb42cc9ca1ed262782072ce029252397543844c937a3296d995286b87fd9eeea8e75b13fdd63fa1bd731a78094072cc8e99214ed111ff5dcd30f6d1c1437ae19b73d50489f0305b873e865c81cff6ac0744df1da6ae4a60305315bbe191bf204d219fbd5c5babceecb6c831e1cc2ee3eb16ab741417f7e3107c8ab93c7222c8f2911da8d76efd18238b0ca4f22547b42b4706cff9beffc076775f43c', true);
INSERT INTO public.games VALUES ('cvehrbx7oqrbutiwriokf5uq', 2, 2, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":60,"on_timeout":"auto"},"options":{"members_only":true},"seats":[{"type":"player","player_id":"t57frsq3hsyljpjqdlb5ec5x","app_id":"axqxybh357skvucbdxechyig","since":2},{"type":"open"}],"creator_id":"t57frsq3hsyljpjqdlb5ec5x","seed":"a55d2ce06bbe02c1937ec306f6e95e40","bot_secret":"7e0717a2eb0ae245"}', 'waiting', 'podkidnoy axqxybh357skvucbdxechyig', true, '{t57frsq3hsyljpjqdlb5ec5x}', NULL, '2026-12-30 08:40:17.138681+00', 'podkidnoy 36 0 0 0 2 60 auto members_only=True app=axqxybh357skvucbdxechyig', '2026-12-30 08:40:17.138681+00', 'expiry 2', '2026-12-31 08:40:17.138681+00', 0, 'axqxybh357skvucbdxechyig', NULL, '2026-12-30 08:40:17.138681+00', '2026-12-30 08:40:17.138681+00', '{"origin":"quick_join"}', NULL, NULL, false);
INSERT INTO public.games VALUES ('ifp3v34hecamwxtb4sgw6r4z', 9, 3, '{"rules":{"deck_size":36},"seats":[0,0],"options":{"members_only":true}}', 'finished', 'podkidnoy axqxybh357skvucbdxechyig', true, '{t57frsq3hsyljpjqdlb5ec5x,faxlx46quloje6urarw3dsqy}', NULL, '2026-12-30 08:40:17.091505+00', NULL, NULL, NULL, NULL, 0, 'axqxybh357skvucbdxechyig', NULL, '2026-12-30 08:40:17.006998+00', '2026-12-30 08:40:17.091505+00', '{"version":9,"silent":[0,1],"patience_ends":"2026-12-30T08:40:17.101505+00:00"}', '2026-12-30 08:40:17.732121+00', '\x78f9e88db2c2bddccd5283301007f0bb4f4349b284b3474f9df1ee900f444cad2156c9db9bac2d423b85c6aa4f4086c90f76b29bff7fedf0512ceb466f84eedcc3f6c5f8c43cd63756d49db3a471deb4afad5546302d590cd51df272abdef65e348415eef97d2785eab56cfcd363829ebaea4d4fc1eeccb6d510de78f74194b33eed31a7f26696bf172999d27c05bad2906be035952b91cb12049705654a1e8bad4aaa88045a669270aaf3cb040762f718ed1a28215f9c5e8804016dc5a8d809e612b1077241ef1ae360d798231b00736419e3666f112772bd43c03ce28c74036f8849b4e7be0967018f1b8e07aec34f7009eb498a2ccc633db27ad8cb13ac17591de5442776b81762646fbeeed8409e65f1cc0e12fbdb588d8fabe15f6873c38fdadcdf576db0562af705e9d56d6e3cfce2c3e1171677570c732ecdd84c86c067d3c1e7eb97bfda30a182f9041d1cdf10', true);
INSERT INTO public.games VALUES ('oz4dvftm247nubmctaaxvejw', 9, 3, '{}', 'finished', 'podkidnoy', false, '{acepe4huedjuhargkovfcd6r,l74d35smjkqupaz2wy63mucf}', NULL, '2026-12-30 08:40:26.281558+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 08:40:26.208471+00', '2026-12-30 08:40:26.281558+00', NULL, '2026-12-30 08:40:26.825417+00', '\x78f9e88db2c2bddc5b5683301006e0ad785c4108e4f6ee933ef51c37906b2ba59682d8eaea1d92160b680af6d805f0966f1898cc7fab131e89724dd130cbd56d2b675fdee271aec7bcdd9986a4b6a5cd568d3579b392d572bd7d77dad06a86ad82652625f5265fef9a527ee2fd074d378d763173b16782458d8916cc204d904a6c429420866997596315155c0ead268a099659aeb0761c5a8efb717cef9239ba4b73e94c59a84359e3e255163aaba7310772208d7ba8e221e0e13e2216f4511f2cdb170f8e9fbde085e7db66c6fa105a500bb2a15804ca4f6d846ceb18f852ef184a0988f794ef7c5bf263e1f855f9f954f264ba7b535e123d8a9aa571d103d0a703df133d09f45998f44cd3974887451c8a11c2b4ffbfe3e643f0c7b94370ffddbae8eeaa85359963a77af5109c7faf527563f66977dbfeb488d39b748eb2c3a7df96f8af9302fdcd1785e2e880', true);
INSERT INTO public.games VALUES ('5bvuhnppgwg2chshlbtko76f', 7, 3, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false},"seats":[{"type":"player","player_id":"acepe4huedjuhargkovfcd6r","since":2},{"type":"player","player_id":"l74d35smjkqupaz2wy63mucf","since":3}],"creator_id":"l74d35smjkqupaz2wy63mucf","seed":"96fa823a78f8b10b1d420e2cc83295d7","bot_secret":"9266f9dff3ec8e63","tournament_id":"g7f6q3jafdplbxps2lnalc4s","state":{"trump_suit":"S","hands":["6C 7H TH 9S TS AS","7C TC 7D AD QH AH"],"stock":"8H QC 8C 6D 8D KC JS KS 9H QS KD AC KH JC 6S QD 9D TD 9C 6H JH 8S JD 7S","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{acepe4huedjuhargkovfcd6r,l74d35smjkqupaz2wy63mucf}', 'acepe4huedjuhargkovfcd6r', '2026-12-30 08:40:28.218064+00', NULL, NULL, 'clock 3', '2026-12-30 08:45:28.218064+00', 0, NULL, NULL, '2026-12-30 08:40:28.218064+00', '2026-12-30 08:40:28.218064+00', NULL, NULL, NULL, false);
INSERT INTO public.meetings VALUES ('\xc12d0cfddbc392de7cc5b0d746aedd29', '53fwwjd5qaft6ixh3zkdna62', '2026-12-30 08:40:24.139964+00');
INSERT INTO public.players VALUES ('obupb43x5jkqrndxsthjggzs', 'Ivan', '\x848b20380aa277a33bbad316f88b2dc147ea875e7357ef8b6a8bf64271ad06ef', NULL, NULL, NULL, NULL, '2026-12-30 08:39:51.870314+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('yvh2how3ac6mpoq2zlvg2l4w', 'Маша', '\x0b3b3df363a5b607870af510988585af1aa55ce9e3579a980d9eb35391318a34', NULL, '{"rules":{"variant":"podkidnoy","deck_size":24,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":600,"on_timeout":"forfeit"}}', NULL, NULL, '2026-12-30 08:39:51.821226+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('k46axftkz5qb5366s25w7b4l', 'Petya', '\xf91ac1ecef18dd3f08e5692f2a01e80200b2fc11b0ad1bc548ab72ca12f0d88c', '\xe73fa04b40cb25558ed9064fce1abdefdb77de66ec0609221086045ef940bae4', NULL, NULL, NULL, '2026-12-30 08:39:54.270286+00', NULL, NULL, '{"first":["k46axftkz5qb5366s25w7b4l",null,"2026-12-30T08:39:54.270Z"],"later":[],"beside":null}', false, false, false);
INSERT INTO public.players VALUES ('qldfjq5p2ew7a7nmty3kgw4r', 'Anna', '\x3838d63b3758b2cc2f1330046f5e641b613e8d3ec09498c24f9d10099218e8', NULL, NULL, 'sal4v7jjwdzexl3iob3od6t6', 'anna', '2026-12-30 08:40:00.416852+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('quvf5mix3tvtod2ivfbnxp5o', 'Boris', '\x06d8971789283946523fc802307347cbfdb1862da4b74a710d3e60f71a2bd983', NULL, NULL, 'sal4v7jjwdzexl3iob3od6t6', 'boris', '2026-12-30 08:40:00.445041+00', NULL, NULL, '{"first":["5aurhssnjinfas46uery7oau",null,"2026-12-30T08:40:00.463Z"],"later":[],"beside":"06d8971789283946523fc802307347cbfdb1862da4b74a710d3e60f71a2bd983"}', false, false, false);
INSERT INTO public.players VALUES ('xrivsyfckinurl2jxckk52m6', 'Vera', '\xb6373069444083ffdeb0254161c90f5d4e187263ff896f651a353e7f62f63ca9', NULL, NULL, '356polztsnmjydvhgrx24mtw', 'vera', '2026-12-30 08:40:04.895236+00', NULL, NULL, '{"first":["esdegjj6vjsi36dyronpqxpa",null,"2026-12-30T08:40:04.925Z"],"later":[],"beside":"b6373069444083ffdeb0254161c90f5d4e187263ff896f651a353e7f62f63ca9"}', false, false, false);
INSERT INTO public.players VALUES ('co6c6sa42dzfrfbkluyhejs3', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-30 08:39:51.911834+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('fnvluc7j5cxvzcnlao5xyena', 'Anna', '\x85e5b86b82e5e5e554d07e787e7afd8cbe0937c706f886b5da1fb741a7755b50', NULL, NULL, NULL, NULL, '2026-12-30 08:40:08.120695+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('jl7r4qzzg4f4ugnrbkoebeyz', 'Boris', '\x74bfce2c71516c6fe395be35134d1ba49e345ee6df4f503afbe756a1255ff4dd', NULL, NULL, NULL, NULL, '2026-12-30 08:40:08.132455+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('t57frsq3hsyljpjqdlb5ec5x', 'Dima', '\xa4936fa5c759a69495d37b2cfd1cf394e62bd7be25631197a4880b49a5c6c1', NULL, NULL, 'axqxybh357skvucbdxechyig', 'dima', '2026-12-30 08:40:16.972536+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('faxlx46quloje6urarw3dsqy', 'Egor', '\xc5c090c668b0532743d2d3d1632fd2080b90efcc546da8b9be07269dc1dd38', NULL, NULL, 'axqxybh357skvucbdxechyig', 'egor', '2026-12-30 08:40:16.987829+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('jajr3sl7itrnwflwcdrqfnga', 'Nina', '\x788aefaa3589f2b3d31185870990abb4004a7611a56ada5435bb3aba13130ff8', NULL, NULL, NULL, NULL, '2026-12-30 08:40:17.231704+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('s53ms64r6z62tqthaol5j4zb', 'Oleg', '\xfd8c4c5bfebefee74e5425adfd4df9b9b1133b1cffca961bafc1ce6a06942bbd', NULL, NULL, NULL, NULL, '2026-12-30 08:40:17.252172+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('i25c7arhmwvzmlodgilmremc', 'Dasha', '\xbb8b021066790a064bd3de4c7a73ceb366deec9351e320d6fa5dd22688dc86', NULL, NULL, NULL, NULL, '2026-12-30 08:40:08.779508+00', NULL, NULL, '{"first":null,"later":[["gzhrpurgszdvepypsckfd7g7","Телефон","2026-12-30T08:40:08.791Z","f9acd176f9ee7648704c2a7aff5cfeae8ef9b5acfea8cfcb4517c848a634a737",null],["ug3bobllxheubfuah53xxysb","Tablet","2026-12-30T08:40:08.816Z","92d034f97fd2c300a81e3d676baef67f495da0501396f2c1ab54e5931d6a8794","b1872f3ca70fb969c9d6595f55e8625f3ef152b999e7c08b5e63abca968ac668"]],"beside":null}', false, false, false);
INSERT INTO public.players VALUES ('mjlfrp7bxnzks6hiszcn62hv', 'Troll', '\x5f8fc85fe2c902179687483936171f94e7a5f4a73488abd14c2a1d76d950ebf1', NULL, NULL, NULL, NULL, '2026-12-30 08:40:17.267424+00', NULL, NULL, NULL, false, true, false);
INSERT INTO public.players VALUES ('6qwtpcwmnhlzpwebu3fye77j', 'Gleb', '\xcf7e29cee795fc886b9d3b8465c32682b637a0d11c14a1c99825b98b3c66dabb', NULL, NULL, '2ph5gnbajam6acyfar4zuuwq', 'gleb', '2026-12-30 08:40:12.241534+00', NULL, NULL, '{"first":["fsvc4mm4nbocttjmzumxmg7d",null,"2026-12-30T08:40:12.264Z"],"later":[["5djyutwhgslpdghwwjxgo33d",null,"2026-12-30T08:40:12.286Z","12947a1af62ddb89a95ccb5c353e78da881a9921dc2507603f3b73eefd59a3be",null]],"beside":"cf7e29cee795fc886b9d3b8465c32682b637a0d11c14a1c99825b98b3c66dabb"}', false, false, false);
INSERT INTO public.players VALUES ('3ib5ftdpmen5y754btd3pulw', 'Guest', '\xe8f031e7a5c8a831e8766d32355d6fdcd1fce2095936309d94dd37900f58dffc', NULL, NULL, NULL, NULL, '2026-12-30 08:40:12.412578+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('t67furfejtlyuvzqraw6fcwt', 'Third', '\xc910eceeb2f03c0a45715c745c7299b7d8152e6cab008f74253a8c47ca386e43', NULL, NULL, NULL, NULL, '2026-12-30 08:40:12.427996+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('lelr5eogtyxv22xoiyh2jr3z', 'Host', '\x52ae9ef0de0a15a853e9d1b0bc425acf2d969988bd4cff5be4763bdd11b05f13', NULL, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"expert","player_id":null}],"later seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"master","player_id":null}],"rules 2":{"no_draw":true}}', NULL, NULL, '2026-12-30 08:40:12.395101+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('by3thegfx3hbaoq7wfpp72pd', 'Pest', '\xc85c159f66a8a5653ec06de4baaaaf0e19d01ac3d9ac3a307d7a621ded742d', NULL, NULL, 'nna4jzd5ybnwt6q7m3wchg2p', 'pest', '2026-12-30 08:40:23.282904+00', NULL, NULL, NULL, false, false, true);
INSERT INTO public.players VALUES ('yoxrmxcd34tl6lkej2vrbxcq', NULL, NULL, NULL, NULL, 'nna4jzd5ybnwt6q7m3wchg2p', NULL, '2026-12-30 08:40:23.319066+00', '2026-12-30 08:40:23.350925+00', NULL, NULL, false, false, true);
INSERT INTO public.players VALUES ('l74d35smjkqupaz2wy63mucf', 'Katya', '\x837ca6720b76990cb282e7d2c570bcd2ed78ebdf56cac61da1a715f685baaf2e', NULL, NULL, NULL, NULL, '2026-12-30 08:40:23.359676+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.players VALUES ('acepe4huedjuhargkovfcd6r', 'Lev', '\x73375dbbee1a416f4387c45ecc54d1bc90cc57410a2054c92bfe70aafc240407', NULL, NULL, NULL, NULL, '2026-12-30 08:40:23.364125+00', NULL, NULL, NULL, false, false, false);
INSERT INTO public.ratings VALUES ('l74d35smjkqupaz2wy63mucf', 'podkidnoy', 1475.8354087111798, 98.70736915261169, 1476, 1, '2026-12-30 08:40:24.139964+00', NULL);
INSERT INTO public.ratings VALUES ('acepe4huedjuhargkovfcd6r', 'podkidnoy', 1524.1645912888202, 98.70736915261169, 1524, 1, '2026-12-30 08:40:24.139964+00', NULL);
INSERT INTO public.receipts VALUES ('yvh2how3ac6mpoq2zlvg2l4w', '"in \"quotes\""', '\xf53262ed1a31b3462cc3c475592852d9', 'gvjie4yxqa6o4ux2ytxsrsbh', 8, '2026-12-30 08:39:53.954308+00');
INSERT INTO public.receipts VALUES ('obupb43x5jkqrndxsthjggzs', 'bare', '\x0b04728292e428d4e2437961ed04234e', 'gvjie4yxqa6o4ux2ytxsrsbh', 9, '2026-12-30 08:39:54.01518+00');
INSERT INTO public.receipts VALUES ('l74d35smjkqupaz2wy63mucf', 'cup', '\xe5e1e1fdbf736b685febdf28465c8763', 'g7f6q3jafdplbxps2lnalc4s', 0, '2026-12-30 08:40:26.040735+00');
INSERT INTO public.results VALUES ('yvh2how3ac6mpoq2zlvg2l4w', '2026-12-30 08:39:53.641+00', '2mangcnlfjbh22kmw7ybnulc', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('co6c6sa42dzfrfbkluyhejs3', '2026-12-30 08:39:53.641+00', '2mangcnlfjbh22kmw7ybnulc', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('qldfjq5p2ew7a7nmty3kgw4r', '2026-12-30 08:40:00.87+00', '3inosudka5ologpq4mfg7oqb', 'podkidnoy', 'fool', NULL, false, false, 'sal4v7jjwdzexl3iob3od6t6', 'cup', true);
INSERT INTO public.results VALUES ('quvf5mix3tvtod2ivfbnxp5o', '2026-12-30 08:40:00.87+00', '3inosudka5ologpq4mfg7oqb', 'podkidnoy', 'safe', NULL, false, false, 'sal4v7jjwdzexl3iob3od6t6', 'cup', true);
INSERT INTO public.results VALUES ('qldfjq5p2ew7a7nmty3kgw4r', '2026-12-30 08:40:01.028+00', 'b337kapn7yf7yafzte5xjj2d', 'podkidnoy', 'safe', NULL, false, false, 'sal4v7jjwdzexl3iob3od6t6', 'early', false);
INSERT INTO public.results VALUES ('quvf5mix3tvtod2ivfbnxp5o', '2026-12-30 08:40:01.028+00', 'b337kapn7yf7yafzte5xjj2d', 'podkidnoy', 'fool', NULL, false, false, 'sal4v7jjwdzexl3iob3od6t6', 'early', false);
INSERT INTO public.results VALUES ('qldfjq5p2ew7a7nmty3kgw4r', '2026-12-30 08:40:01.343+00', 'shvr6djwnma7v6twkwa3udh7', 'podkidnoy', 'safe', NULL, false, true, 'sal4v7jjwdzexl3iob3od6t6', NULL, false);
INSERT INTO public.results VALUES ('quvf5mix3tvtod2ivfbnxp5o', '2026-12-30 08:40:01.343+00', 'shvr6djwnma7v6twkwa3udh7', 'podkidnoy', 'fool', NULL, false, true, 'sal4v7jjwdzexl3iob3od6t6', NULL, false);
INSERT INTO public.results VALUES ('t57frsq3hsyljpjqdlb5ec5x', '2026-12-30 08:40:17.091+00', 'ifp3v34hecamwxtb4sgw6r4z', 'podkidnoy', 'fool', NULL, false, false, 'axqxybh357skvucbdxechyig', NULL, false);
INSERT INTO public.results VALUES ('faxlx46quloje6urarw3dsqy', '2026-12-30 08:40:17.091+00', 'ifp3v34hecamwxtb4sgw6r4z', 'podkidnoy', 'safe', NULL, false, false, 'axqxybh357skvucbdxechyig', NULL, false);
INSERT INTO public.results VALUES ('l74d35smjkqupaz2wy63mucf', '2026-12-30 08:40:24.139+00', '53fwwjd5qaft6ixh3zkdna62', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('acepe4huedjuhargkovfcd6r', '2026-12-30 08:40:24.139+00', '53fwwjd5qaft6ixh3zkdna62', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('acepe4huedjuhargkovfcd6r', '2026-12-30 08:40:26.281+00', 'oz4dvftm247nubmctaaxvejw', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false);
INSERT INTO public.results VALUES ('l74d35smjkqupaz2wy63mucf', '2026-12-30 08:40:26.281+00', 'oz4dvftm247nubmctaaxvejw', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false);
INSERT INTO public.standings VALUES ('2mangcnlfjbh22kmw7ybnulc', 'yvh2how3ac6mpoq2zlvg2l4w', 'finished', '2026-12-30 08:39:52.039597+00');
INSERT INTO public.standings VALUES ('2mangcnlfjbh22kmw7ybnulc', 'co6c6sa42dzfrfbkluyhejs3', 'finished', '2026-12-30 08:39:52.039597+00');
INSERT INTO public.standings VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 'yvh2how3ac6mpoq2zlvg2l4w', 'playing', '2026-12-30 08:39:53.758079+00');
INSERT INTO public.standings VALUES ('gvjie4yxqa6o4ux2ytxsrsbh', 'obupb43x5jkqrndxsthjggzs', 'playing', '2026-12-30 08:39:53.758079+00');
INSERT INTO public.standings VALUES ('pecmtmjat7oygiuagbak65xl', 'yvh2how3ac6mpoq2zlvg2l4w', 'waiting', '2026-12-30 08:39:54.079512+00');
INSERT INTO public.standings VALUES ('ht2246mlkveimd32dokwmmzx', 'obupb43x5jkqrndxsthjggzs', 'waiting', '2026-12-30 08:39:54.24123+00');
INSERT INTO public.standings VALUES ('ht2246mlkveimd32dokwmmzx', 'yvh2how3ac6mpoq2zlvg2l4w', 'invited', '2026-12-30 08:39:54.24123+00');
INSERT INTO public.standings VALUES ('3inosudka5ologpq4mfg7oqb', 'qldfjq5p2ew7a7nmty3kgw4r', 'finished', '2026-12-30 08:40:00.482235+00');
INSERT INTO public.standings VALUES ('3inosudka5ologpq4mfg7oqb', 'quvf5mix3tvtod2ivfbnxp5o', 'finished', '2026-12-30 08:40:00.482235+00');
INSERT INTO public.standings VALUES ('b337kapn7yf7yafzte5xjj2d', 'qldfjq5p2ew7a7nmty3kgw4r', 'finished', '2026-12-30 08:40:00.952074+00');
INSERT INTO public.standings VALUES ('b337kapn7yf7yafzte5xjj2d', 'quvf5mix3tvtod2ivfbnxp5o', 'finished', '2026-12-30 08:40:00.952074+00');
INSERT INTO public.standings VALUES ('shvr6djwnma7v6twkwa3udh7', 'qldfjq5p2ew7a7nmty3kgw4r', 'finished', '2026-12-30 08:40:01.052886+00');
INSERT INTO public.standings VALUES ('shvr6djwnma7v6twkwa3udh7', 'quvf5mix3tvtod2ivfbnxp5o', 'finished', '2026-12-30 08:40:01.052886+00');
INSERT INTO public.standings VALUES ('i47me6rj4cbdbubqhwevbrmk', 'qldfjq5p2ew7a7nmty3kgw4r', 'playing', '2026-12-30 08:40:01.373387+00');
INSERT INTO public.standings VALUES ('i47me6rj4cbdbubqhwevbrmk', 'quvf5mix3tvtod2ivfbnxp5o', 'playing', '2026-12-30 08:40:01.373387+00');
INSERT INTO public.standings VALUES ('ozfeuhtuim24a2nc5fmscck2', 'fnvluc7j5cxvzcnlao5xyena', 'playing', '2026-12-30 08:40:08.146876+00');
INSERT INTO public.standings VALUES ('ozfeuhtuim24a2nc5fmscck2', 'jl7r4qzzg4f4ugnrbkoebeyz', 'playing', '2026-12-30 08:40:08.146876+00');
INSERT INTO public.standings VALUES ('n76twpd2pewav3npn3vkiweo', 'fnvluc7j5cxvzcnlao5xyena', 'playing', '2026-12-30 08:40:08.207042+00');
INSERT INTO public.standings VALUES ('n76twpd2pewav3npn3vkiweo', 'jl7r4qzzg4f4ugnrbkoebeyz', 'playing', '2026-12-30 08:40:08.207042+00');
INSERT INTO public.standings VALUES ('w7bfv5joltro546m4thzthjx', 'i25c7arhmwvzmlodgilmremc', 'playing', '2026-12-30 08:40:08.852111+00');
INSERT INTO public.standings VALUES ('2egxhtwaal26xgu2rvqpujw2', '6qwtpcwmnhlzpwebu3fye77j', 'playing', '2026-12-30 08:40:12.307262+00');
INSERT INTO public.standings VALUES ('fdj2wgiww53tgle25kq2mm3y', 'lelr5eogtyxv22xoiyh2jr3z', 'playing', '2026-12-30 08:40:12.466117+00');
INSERT INTO public.standings VALUES ('fdj2wgiww53tgle25kq2mm3y', '3ib5ftdpmen5y754btd3pulw', 'playing', '2026-12-30 08:40:12.466117+00');
INSERT INTO public.standings VALUES ('fdj2wgiww53tgle25kq2mm3y', 't67furfejtlyuvzqraw6fcwt', 'playing', '2026-12-30 08:40:12.466117+00');
INSERT INTO public.standings VALUES ('644sxkqqtsmvpe2aaabpuwx7', 'lelr5eogtyxv22xoiyh2jr3z', 'playing', '2026-12-30 08:40:13.504261+00');
INSERT INTO public.standings VALUES ('644sxkqqtsmvpe2aaabpuwx7', '3ib5ftdpmen5y754btd3pulw', 'playing', '2026-12-30 08:40:13.504261+00');
INSERT INTO public.standings VALUES ('6xbtq5zm74qnxg3vlrqokvbr', 'lelr5eogtyxv22xoiyh2jr3z', 'waiting', '2026-12-30 08:40:13.562875+00');
INSERT INTO public.standings VALUES ('3nkxu4ys3665o2elper3te7p', 'lelr5eogtyxv22xoiyh2jr3z', 'waiting', '2026-12-30 08:40:13.635524+00');
INSERT INTO public.standings VALUES ('3nkxu4ys3665o2elper3te7p', 't67furfejtlyuvzqraw6fcwt', 'invited', '2026-12-30 08:40:13.635524+00');
INSERT INTO public.standings VALUES ('ifp3v34hecamwxtb4sgw6r4z', 't57frsq3hsyljpjqdlb5ec5x', 'finished', '2026-12-30 08:40:17.006998+00');
INSERT INTO public.standings VALUES ('ifp3v34hecamwxtb4sgw6r4z', 'faxlx46quloje6urarw3dsqy', 'finished', '2026-12-30 08:40:17.006998+00');
INSERT INTO public.standings VALUES ('cvehrbx7oqrbutiwriokf5uq', 't57frsq3hsyljpjqdlb5ec5x', 'waiting', '2026-12-30 08:40:17.138681+00');
INSERT INTO public.standings VALUES ('53fwwjd5qaft6ixh3zkdna62', 'l74d35smjkqupaz2wy63mucf', 'finished', '2026-12-30 08:40:23.371048+00');
INSERT INTO public.standings VALUES ('53fwwjd5qaft6ixh3zkdna62', 'acepe4huedjuhargkovfcd6r', 'finished', '2026-12-30 08:40:23.371048+00');
INSERT INTO public.standings VALUES ('oz4dvftm247nubmctaaxvejw', 'acepe4huedjuhargkovfcd6r', 'finished', '2026-12-30 08:40:26.208471+00');
INSERT INTO public.standings VALUES ('oz4dvftm247nubmctaaxvejw', 'l74d35smjkqupaz2wy63mucf', 'finished', '2026-12-30 08:40:26.208471+00');
INSERT INTO public.standings VALUES ('5bvuhnppgwg2chshlbtko76f', 'acepe4huedjuhargkovfcd6r', 'playing', '2026-12-30 08:40:28.218064+00');
INSERT INTO public.standings VALUES ('5bvuhnppgwg2chshlbtko76f', 'l74d35smjkqupaz2wy63mucf', 'playing', '2026-12-30 08:40:28.218064+00');
INSERT INTO public.stats VALUES ('co6c6sa42dzfrfbkluyhejs3', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('yvh2how3ac6mpoq2zlvg2l4w', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('qldfjq5p2ew7a7nmty3kgw4r', 'podkidnoy', 2, 1, 0, 2, 2);
INSERT INTO public.stats VALUES ('quvf5mix3tvtod2ivfbnxp5o', 'podkidnoy', 1, 2, 0, 0, 1);
INSERT INTO public.stats VALUES ('faxlx46quloje6urarw3dsqy', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('t57frsq3hsyljpjqdlb5ec5x', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('acepe4huedjuhargkovfcd6r', 'podkidnoy', 2, 0, 0, 2, 2);
INSERT INTO public.stats VALUES ('l74d35smjkqupaz2wy63mucf', 'podkidnoy', 0, 2, 0, 0, 0);
INSERT INTO public.tournament_games VALUES ('g7f6q3jafdplbxps2lnalc4s', '2026-12-30 08:40:26.208471+00', 'oz4dvftm247nubmctaaxvejw');
INSERT INTO public.tournament_games VALUES ('g7f6q3jafdplbxps2lnalc4s', '2026-12-30 08:40:28.218064+00', '5bvuhnppgwg2chshlbtko76f');
INSERT INTO public.tournaments VALUES ('g7f6q3jafdplbxps2lnalc4s', 6, 'running', 'Cup', 'l74d35smjkqupaz2wy63mucf', NULL, '', 3, '{"rules":{"variant":"podkidnoy","deck_size":36,"swap_six":false,"single_pass":false,"auto_done":false},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false}}', 2, false, '2026-12-30 08:40:26.039663+00', '2026-12-30 09:40:26.039663+00', 2, 1, '2026-12-30 08:40:30.207542+00', 0, '2026-12-30 08:40:26.040735+00');
INSERT INTO public.uptimes VALUES ('2026-12-30 08:39:51.794313+00', '2026-12-30 08:40:29.410083+00');
INSERT INTO public.webhook_cursors VALUES ('3inosudka5ologpq4mfg7oqb', 'sal4v7jjwdzexl3iob3od6t6', 0, 23, '2026-12-30 08:40:36.094757+00', 3, '2026-12-30 08:40:00.706785+00');
INSERT INTO public.webhook_cursors VALUES ('b337kapn7yf7yafzte5xjj2d', 'sal4v7jjwdzexl3iob3od6t6', 0, 9, '2026-12-30 08:40:37.17969+00', 3, '2026-12-30 08:40:01.055759+00');
INSERT INTO public.webhook_cursors VALUES ('i47me6rj4cbdbubqhwevbrmk', 'sal4v7jjwdzexl3iob3od6t6', 0, 7, '2026-12-30 08:40:37.19777+00', 3, '2026-12-30 08:40:01.433606+00');
INSERT INTO public.webhook_cursors VALUES ('shvr6djwnma7v6twkwa3udh7', 'sal4v7jjwdzexl3iob3od6t6', 0, 24, '2026-12-30 08:40:37.204449+00', 3, '2026-12-30 08:40:01.103199+00');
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
