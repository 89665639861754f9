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
    game_id text NOT NULL COLLATE pg_catalog."C",
    failed_at timestamp with time zone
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
    lock_names boolean DEFAULT false NOT NULL,
    jwks_url text,
    issuer text,
    audience text,
    telegram_key text,
    telegram_bot_id bigint,
    pulls boolean DEFAULT false NOT NULL,
    events text[] DEFAULT '{game.updated}'::text[] NOT NULL
);
CREATE TABLE public.blocks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.board_counts (
    board text NOT NULL COLLATE pg_catalog."C",
    shown integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');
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
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    id_suffix text DEFAULT ''::text NOT NULL,
    timeout double precision
);
CREATE TABLE public.emotes (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    player_id text COLLATE pg_catalog."C",
    emote text,
    at timestamp with time zone NOT NULL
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
    last_opponents text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    version integer DEFAULT 0 NOT NULL,
    is_current boolean DEFAULT true NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    early_quitters text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    former_opponents text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    hold text,
    removed boolean DEFAULT false NOT NULL,
    tournament_created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.erasures (
    player_id text NOT NULL COLLATE pg_catalog."C",
    status text,
    created_at timestamp with time zone,
    game_id text COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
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
CREATE TABLE public.freed_players (
    id text NOT NULL COLLATE pg_catalog."C",
    player_ids text[] NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.game_metadata (
    game_id text NOT NULL COLLATE pg_catalog."C",
    pairs json NOT NULL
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
    has_open_seat boolean DEFAULT false NOT NULL,
    owner_id text COLLATE pg_catalog."C",
    unseen smallint[],
    edits integer DEFAULT 0 NOT NULL,
    bars_bots boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.last_place (
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.last_place REPLICA IDENTITY FULL;
CREATE TABLE public.links (
    hash bytea NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    label text,
    made_by text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.meetings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    other_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.online_bots (
    player_id text NOT NULL COLLATE pg_catalog."C",
    asked_at timestamp with time zone NOT NULL,
    audience text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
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
    deleted boolean DEFAULT false NOT NULL,
    last_used_at timestamp with time zone,
    ratings_reset_at timestamp with time zone,
    former_external_id text COLLATE pg_catalog."C",
    avatar_url text
);
CREATE TABLE public.presence_leases (
    id text NOT NULL COLLATE pg_catalog."C",
    renewed_at timestamp with time zone NOT NULL,
    renewals bigint NOT NULL
);
CREATE TABLE public.presences (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL,
    lease_ids text[] NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    value double precision NOT NULL,
    deviation double precision NOT NULL,
    shown integer NOT NULL,
    games integer NOT NULL,
    played_at timestamp with time zone NOT NULL,
    board text COLLATE pg_catalog."C",
    day date,
    day_start integer,
    counted_board text COLLATE pg_catalog."C",
    counted_shown integer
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
    earns_points boolean NOT NULL,
    late_at timestamp with time zone
);
CREATE TABLE public.series (
    id text NOT NULL COLLATE pg_catalog."C",
    games integer NOT NULL
);
CREATE TABLE public.series_games (
    game_id text NOT NULL COLLATE pg_catalog."C",
    series_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.series_scores (
    series_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    safe integer NOT NULL,
    fool integer NOT NULL,
    draws integer NOT NULL,
    played_at timestamp with time zone NOT NULL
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
    pending boolean DEFAULT false NOT NULL,
    kind text DEFAULT 'device'::text NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone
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
    name text,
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
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    status_version integer DEFAULT 1 NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    bots boolean DEFAULT true NOT NULL,
    time_is_up boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.unplaced_games (
    finished_at timestamp with time zone NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_ids text[] NOT NULL COLLATE pg_catalog."C"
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
    failing_since timestamp with time zone,
    pin json,
    end_owed boolean DEFAULT false NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0031');
INSERT INTO public.analyses VALUES ('bnckfllh63vxxd46sr75k7q2', '2ierabi5anb6azcxf2u6zbw6', 4, '[{"seq":8,"moment":{"led":false,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["9D"]},"best":{"type":"attack","cards":["9D"]},"risk":0.298,"best_risk":0.298,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":10,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["9S"]},"best":{"type":"attack","cards":["9S"]},"risk":0.348,"best_risk":0.348,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":12,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["TS"]},"best":{"type":"done"},"risk":0.64,"best_risk":0.364,"verdict":"blunder","reason_code":"saves_trump","reason_values":{"cards":["TS"],"lesson":"attacking_trumps"}},{"seq":18,"moment":{"led":false,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["9C"]},"best":{"type":"attack","cards":["9C"]},"risk":0.601,"best_risk":0.601,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":20,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["JD"]},"best":{"type":"attack","cards":["JD"]},"risk":0.505,"best_risk":0.505,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":22,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["JH"]},"best":{"type":"attack","cards":["JH"]},"risk":0.606,"best_risk":0.606,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":24,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["JS"]},"best":{"type":"done"},"risk":0.8,"best_risk":0.599,"verdict":"mistake","reason_code":"saves_trump","reason_values":{"cards":["JS"],"lesson":"attacking_trumps"}},{"seq":26,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":false},"played":{"type":"attack","cards":["KC"]},"best":{"type":"done"},"risk":0.813,"best_risk":0.597,"verdict":"mistake","reason_code":"saves_high_card","reason_values":{"cards":["KC"],"lesson":"high_cards"}},{"seq":34,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":true},"played":{"type":"defend","card":"QD","against":"9D"},"best":{"type":"defend","card":"KD","against":"9D"},"risk":0.719,"best_risk":0.308,"verdict":"blunder","reason_code":"fewer_throw_ins","reason_values":{"cards":["QD"],"others":["QC","QH"],"lesson":"spent_ranks"}},{"seq":36,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":true},"played":{"type":"defend","card":"AH","against":"9H"},"best":{"type":"defend","card":"QS","against":"9H"},"risk":0.997,"best_risk":0.373,"verdict":"blunder","reason_code":"saves_high_card","reason_values":{"cards":["AH"],"lesson":"high_cards"}},{"seq":38,"moment":{"led":true,"taking":false,"turned_up":"AS","defending":true},"played":{"type":"defend","card":"QS","against":"QH"},"best":{"type":"take"},"risk":1.0,"best_risk":0.347,"verdict":"blunder","reason_code":"saves_trump","reason_values":{"cards":["QS"],"lesson":"trump_over_cards"}},{"seq":43,"moment":{"led":false,"taking":false,"turned_up":null,"defending":false},"played":{"type":"attack","cards":["TC"]},"best":{"type":"attack","cards":["TC"]},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":49,"moment":{"led":true,"taking":false,"turned_up":null,"defending":true},"played":{"type":"defend","card":"KD","against":"TD"},"best":{"type":"defend","card":"KD","against":"TD"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"only_defense","reason_values":{}}]', NULL, 0, 'kldzvlildgd74ssqjqdpmql6', NULL);
INSERT INTO public.app_bans VALUES ('gdwkiyde7titdxk7cnibvr4e', 'pest');
INSERT INTO public.app_bans VALUES ('gdwkiyde7titdxk7cnibvr4e', 'gone');
INSERT INTO public.apps VALUES ('twspzjjim5hjz5ujzkyfg6ve', 'Chat', '\x156e3bc5738deac2b629a10bc7f3d6015b68f57cb7b1942e2ea9df7343613785', 'http://127.0.0.1:28650/hook', 'whsec_nkJCht2ykxcIDd915ZeMWgKngnuT+kk56KbusfCZZAk=', true, '2026-12-31 14:00:00.601044+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('tyrlc6aazhfmt4wego6ehg3j', 'Chat', '\x742ffaa88394f4e6eaafd3c32c44fe57c2d6606939868ff94a271f219edbede2', NULL, 'whsec_6vXHHjmL2C8psOHaB1G5IG2/gSnIYLgB46vY3/WPQtA=', false, '2026-12-31 14:00:02.451143+00', '2026-12-31 14:00:03.954814+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('qj42db3f6i6yz5oupz4vjjex', 'Chat', '\xd73116ac81e8b213633d17b0b4bb97500726b2b59feb84e15bc0eefb4b11e444', NULL, 'whsec_BZNgaVqXFiSztOlNGm/+/qw4cX9afpDxXl4w8VOr2O0=', false, '2026-12-31 14:00:05.556938+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('qoargqlpmp5zczx2pyw7rkou', 'Chat', '\x6470c01a5c593fc42af691fe9e0ca3b77a1cdc13389811da9f71beb9f3b21954', NULL, 'whsec_GOgnYhoqBC5+OJL6jFB5tuOcT44jWRoYTpqlIBC3wvw=', false, '2026-12-31 14:00:07.57737+00', NULL, NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('gdwkiyde7titdxk7cnibvr4e', 'Chat', '\xb0d4994b66a80298caae537dbbbc596bc9488096c7ceed0467de45a19959a3f6', NULL, 'whsec_Xe/prxZ14fUJHOyVovTkMG22EWx5MtEmhlW0EGmAb3o=', false, '2026-12-31 14:00:09.603605+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('xk7j6ba5ix6tfx4unrvxyi6c', 'Chat', '\x9e8a9d66385a568987c82aaf34c9bc14a810c57716314a28d129af3b919874bd', NULL, 'whsec_W5ggnAVvIZewcGZffMCVqlPCH0/xKYVX3d7phvX3lWo=', false, '2026-12-31 14:00:14.774542+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, true, '{game.ended}');
INSERT INTO public.apps VALUES ('xdlrcqumltzw4a7lx5nmquht', 'Chat', '\x50e27b156494e8426eaf72926b2ef4fea1f1568c8d297d35e2e0a252f6bd5b01', NULL, 'whsec_KbBlfafOplXxcxQ5KjQkF7x7V7fDBFjkznMIyOFDoV8=', false, '2026-12-31 14:00:16.041694+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, '035a6fbe348de63b48dc14ad3b2715224060714b10f63902dd3fa438a6bf2202', 7000000001, false, '{game.updated}');
INSERT INTO public.blocks VALUES ('ottyyvri4jgahiv4q7ch3z32', 'rw4fhtl3cs2fmukyaup7a47z', '2026-12-31 14:00:07.7044+00');
INSERT INTO public.deliveries VALUES ('adw2trlixplur5vuppziohbk', 'twspzjjim5hjz5ujzkyfg6ve', 'kba4lyumt4hnczkunsu6msva', 1, 7, 1, 'failed', 503, 'status', '2026-12-31 14:00:05.859953+00', '2026-12-31 14:00:00.859953+00', '_1951926b7872710d', NULL);
INSERT INTO public.deliveries VALUES ('sndl5zqgzjnupkt22umvlbms', 'twspzjjim5hjz5ujzkyfg6ve', 'oyfymylucvdmm3cmhztbnesx', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 14:00:05.988387+00', '2026-12-31 14:00:00.988387+00', '_ed590dd8cdcaccb7', NULL);
INSERT INTO public.deliveries VALUES ('ktb6miedq27eqtvxhwn3kbat', 'twspzjjim5hjz5ujzkyfg6ve', 'grscb3yqytakgmcppzkd7fbe', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 14:00:06.041182+00', '2026-12-31 14:00:01.041182+00', '_efacb2ea016a5b56', NULL);
INSERT INTO public.deliveries VALUES ('g3dsfromtde5swgerh6grwek', 'twspzjjim5hjz5ujzkyfg6ve', '73cbi2degaj7x7lco3bwmwqg', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 14:00:06.209926+00', '2026-12-31 14:00:01.209926+00', '_23b0bad04f5b8074', NULL);
INSERT INTO public.deliveries VALUES ('jsmpyuijqciegtpr7m2ocwka', 'twspzjjim5hjz5ujzkyfg6ve', 'grscb3yqytakgmcppzkd7fbe', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 14:00:16.325394+00', '2026-12-31 14:00:06.325394+00', '_efacb2ea016a5b56', NULL);
INSERT INTO public.deliveries VALUES ('islihqahjbzaxwfhqw2zjtxw', 'twspzjjim5hjz5ujzkyfg6ve', 'kba4lyumt4hnczkunsu6msva', 1, 7, 2, 'failed', 503, 'status', '2026-12-31 14:00:16.350534+00', '2026-12-31 14:00:06.350534+00', '_1951926b7872710d', NULL);
INSERT INTO public.deliveries VALUES ('tfevdk2g426rjrwviprrc5mn', 'twspzjjim5hjz5ujzkyfg6ve', '73cbi2degaj7x7lco3bwmwqg', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 14:00:16.358799+00', '2026-12-31 14:00:06.358799+00', '_23b0bad04f5b8074', NULL);
INSERT INTO public.deliveries VALUES ('kg5pgpix3zjtdv2bgth4fklq', 'twspzjjim5hjz5ujzkyfg6ve', 'oyfymylucvdmm3cmhztbnesx', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 14:00:16.360945+00', '2026-12-31 14:00:06.360945+00', '_ed590dd8cdcaccb7', NULL);
INSERT INTO public.emotes VALUES ('43dntzmopdknsyfhusrt3yqo', 1, 'nkne4hzh3czyt3jhmnb54dev', 'good_game', '2026-12-31 14:00:14.952215+00');
INSERT INTO public.entrants VALUES ('spf2o4e4srkqhfzgjhxtkikf', '2ierabi5anb6azcxf2u6zbw6', 1, 0, 1, 0, false, 'ykrp56ohdxd4q4blujme3n6o', '2026-12-31 14:00:11.718463+00', '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}', 6, true, 0, '{}', '{}', NULL, false, '2026-12-31 14:00:11.503664+00');
INSERT INTO public.entrants VALUES ('spf2o4e4srkqhfzgjhxtkikf', 'mtloeohjm6o35h4yevbhdpwm', 2, 1, 0, 0, false, 'ykrp56ohdxd4q4blujme3n6o', '2026-12-31 14:00:11.718463+00', '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}', 6, true, 2, '{2ierabi5anb6azcxf2u6zbw6}', '{}', NULL, false, '2026-12-31 14:00:11.503664+00');
INSERT INTO public.events VALUES ('kutqpi7qxlixblwn3xmu75zs', 2, 4, '2026-12-31 13:59:58.953824+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('kutqpi7qxlixblwn3xmu75zs', 7, 4, '2026-12-31 13:59:58.967222+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"JS"},{"type":"drew","seat":0,"count":6,"cards":["7C","9C","TC","9D","KD","8H"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6C","QC","KC","QD","7H","9H"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('kutqpi7qxlixblwn3xmu75zs', 8, 4, '2026-12-31 13:59:59.084076+00', '[{"type":"attack","seat":1,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('kutqpi7qxlixblwn3xmu75zs', 9, 4, '2026-12-31 13:59:59.127986+00', '[{"type":"defend","seat":0,"card":"7C","against":"6C"}]');
INSERT INTO public.events VALUES ('hhu4xm6yaqngwrpeytjenjdu', 2, 4, '2026-12-31 13:59:59.164793+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('7ao5ccnkxbiwheu2qbxdn5yw', 2, 4, '2026-12-31 13:59:59.232842+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('gnlddouenuq3mw6ehhl4tsr5', 7, 4, '2026-12-31 14:00:04.042177+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 31, 4, '2026-12-31 14:00:04.26299+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 32, 4, '2026-12-31 14:00:04.277853+00', '[{"type":"pass","seat":0,"card":"9S","defender":1}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 33, 4, '2026-12-31 14:00:04.289232+00', '[{"type":"defend","seat":1,"card":"AS","against":"9S"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 34, 4, '2026-12-31 14:00:04.300964+00', '[{"type":"defend","seat":1,"card":"AD","against":"9C"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 39, 4, '2026-12-31 14:00:04.314031+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9C","AD","9S","AS"]},{"type":"drew","seat":0,"count":1,"cards":["AH"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["TS","JD","KD"],"trump_card":null},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('fs65fkm3jmvfwfa3g23vyjrf', 8, 4, '2026-12-31 14:00:04.350385+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"JH"},{"type":"drew","seat":0,"count":6,"cards":["8C","9C","TD","AD","9S","KH"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6C","KC","6D","9D","7H","TH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0},{"type":"attack","seat":1,"cards":["6C","6D"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 18, 4, '2026-12-31 14:00:05.810309+00', '[{"type":"done","seat":2},{"type":"picked_up","seat":1,"cards":["6S","KS","6C"]},{"type":"drew","seat":0,"count":2,"cards":["QC","JC"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 19, 4, '2026-12-31 14:00:05.819087+00', '[{"type":"attack","seat":2,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 20, 4, '2026-12-31 14:00:05.835061+00', '[{"type":"defend","seat":0,"card":"9C","against":"9D"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 21, 4, '2026-12-31 14:00:05.855106+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 26, 4, '2026-12-31 14:00:05.868544+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9D","9C"]},{"type":"drew","seat":2,"count":1,"cards":["8H"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["KD"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 27, 4, '2026-12-31 14:00:05.882837+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 28, 4, '2026-12-31 14:00:05.899151+00', '[{"type":"defend","seat":1,"card":"KH","against":"9H"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 39, 4, '2026-12-31 14:00:06.010883+00', '[{"type":"attack","seat":1,"cards":["6D"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 40, 4, '2026-12-31 14:00:06.026832+00', '[{"type":"defend","seat":2,"card":"JD","against":"6D"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 41, 4, '2026-12-31 14:00:06.041047+00', '[{"type":"attack","seat":1,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 42, 4, '2026-12-31 14:00:06.054428+00', '[{"type":"defend","seat":2,"card":"7C","against":"6S"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 43, 4, '2026-12-31 14:00:06.069738+00', '[{"type":"attack","seat":1,"cards":["7H"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 44, 4, '2026-12-31 14:00:06.086789+00', '[{"type":"defend","seat":2,"card":"8H","against":"7H"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 45, 4, '2026-12-31 14:00:06.101825+00', '[{"type":"attack","seat":1,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('fafks4qd34bzhsvhxmbhndzw', 2, 4, '2026-12-31 14:00:06.336061+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('fafks4qd34bzhsvhxmbhndzw', 3, 4, '2026-12-31 14:00:06.364346+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 2, 4, '2026-12-31 14:00:04.060745+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 7, 4, '2026-12-31 14:00:04.070133+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 8, 4, '2026-12-31 14:00:04.08962+00', '[{"type":"attack","seat":1,"cards":["JS"]}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 9, 4, '2026-12-31 14:00:04.102029+00', '[{"type":"defend","seat":0,"card":"QD","against":"JS"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 14, 4, '2026-12-31 14:00:04.118687+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["JS","QD"]},{"type":"drew","seat":1,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 15, 4, '2026-12-31 14:00:04.128716+00', '[{"type":"attack","seat":0,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 16, 4, '2026-12-31 14:00:04.138616+00', '[{"type":"defend","seat":1,"card":"AC","against":"9C"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 17, 4, '2026-12-31 14:00:04.153818+00', '[{"type":"attack","seat":0,"cards":["AD"]}]');
INSERT INTO public.events VALUES ('6xibe4wouq25hskaz6ypshvl', 7, 4, '2026-12-31 14:00:05.621667+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"8C"},{"type":"drew","seat":0,"count":6,"cards":["6D","7D","TD","QD","AS","7C"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9D","7H","8H","6S","8S","AC"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 2, 4, '2026-12-31 14:00:05.689812+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 29, 4, '2026-12-31 14:00:05.914857+00', '[{"type":"attack","seat":0,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 30, 4, '2026-12-31 14:00:05.92824+00', '[{"type":"defend","seat":1,"card":"KS","against":"9S"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 31, 4, '2026-12-31 14:00:05.940859+00', '[{"type":"attack","seat":0,"cards":["KD"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 32, 4, '2026-12-31 14:00:05.962913+00', '[{"type":"defend","seat":1,"card":"6C","against":"KD"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 33, 4, '2026-12-31 14:00:05.978959+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 38, 4, '2026-12-31 14:00:05.993503+00', '[{"type":"done","seat":2},{"type":"discarded","cards":["9H","KH","9S","KS","KD","6C"]},{"type":"drew","seat":0,"count":3,"cards":["JS","6H","AC"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["7S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":2}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 59, 4, '2026-12-31 14:00:06.223642+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 60, 4, '2026-12-31 14:00:06.241305+00', '[{"type":"attack","seat":1,"cards":["JH"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 61, 4, '2026-12-31 14:00:06.258171+00', '[{"type":"defend","seat":0,"card":"TC","against":"JH"}]');
INSERT INTO public.events VALUES ('frbr4uuqtzzqpidpcdejvaip', 2, 4, '2026-12-31 14:00:06.293829+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('frbr4uuqtzzqpidpcdejvaip', 7, 4, '2026-12-31 14:00:06.312156+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"KH"},{"type":"drew","seat":0,"count":6,"cards":["JC","AC","6S","7S","AS","9H"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9C","TC","8D","8S","6H","AH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('73cbi2degaj7x7lco3bwmwqg', 2, 4, '2026-12-31 14:00:01.167159+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('73cbi2degaj7x7lco3bwmwqg', 7, 4, '2026-12-31 14:00:01.184123+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"KD"},{"type":"drew","seat":0,"count":6,"cards":["6C","9C","QC","6H","QH","6S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["8H","TH","JS","KS","9D","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('gnlddouenuq3mw6ehhl4tsr5', 2, 4, '2026-12-31 14:00:04.032738+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 18, 4, '2026-12-31 14:00:04.168678+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 22, 4, '2026-12-31 14:00:04.186565+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["9C","AC","AD"]},{"type":"drew","seat":0,"count":2,"cards":["9H","TH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 23, 4, '2026-12-31 14:00:04.199853+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 24, 4, '2026-12-31 14:00:04.209899+00', '[{"type":"defend","seat":1,"card":"JH","against":"9H"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 25, 4, '2026-12-31 14:00:04.220244+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 26, 4, '2026-12-31 14:00:04.236532+00', '[{"type":"defend","seat":1,"card":"AC","against":"JC"}]');
INSERT INTO public.events VALUES ('cxhewbzi7urnthqq3krlz7sc', 30, 4, '2026-12-31 14:00:04.248743+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9H","JH","JC","AC"]},{"type":"drew","seat":0,"count":2,"cards":["QH","9S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 3, 4, '2026-12-31 14:00:05.700196+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 9, 4, '2026-12-31 14:00:05.713591+00', '[{"type":"joined","seat":2},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["9H","6S","9S","6C","9C","TC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","8D","TD","7H","KH","KS"],"trump_card":null},{"type":"drew","seat":2,"count":6,"cards":["9D","JD","QD","TH","7C","8C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 10, 4, '2026-12-31 14:00:05.730555+00', '[{"type":"attack","seat":0,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 11, 4, '2026-12-31 14:00:05.741816+00', '[{"type":"defend","seat":1,"card":"KS","against":"6S"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 12, 4, '2026-12-31 14:00:05.757727+00', '[{"type":"attack","seat":0,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 13, 4, '2026-12-31 14:00:05.76897+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 14, 4, '2026-12-31 14:00:05.78773+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 46, 4, '2026-12-31 14:00:06.114406+00', '[{"type":"defend","seat":2,"card":"8C","against":"7S"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 47, 4, '2026-12-31 14:00:06.127438+00', '[{"type":"attack","seat":1,"cards":["8D"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 48, 4, '2026-12-31 14:00:06.14318+00', '[{"type":"defend","seat":2,"card":"QD","against":"8D"}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 49, 4, '2026-12-31 14:00:06.156862+00', '[{"type":"done","seat":1}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 50, 4, '2026-12-31 14:00:06.174751+00', '[{"type":"attack","seat":0,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 56, 4, '2026-12-31 14:00:06.189077+00', '[{"type":"defend","seat":2,"card":"TH","against":"6H"},{"type":"discarded","cards":["6D","JD","6S","7C","7H","8H","7S","8C","8D","QD","6H","TH"]},{"type":"drew","seat":1,"count":5,"cards":["7D","QH","TS","JH","QS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":2,"count":4,"cards":["AH","AD","8S","KC"],"trump_card":"KC"},{"type":"bout_started","bout":5,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 57, 4, '2026-12-31 14:00:06.196285+00', '[{"type":"attack","seat":2,"cards":["8S"]}]');
INSERT INTO public.events VALUES ('klvpanlx26cfttcjfzjcc43q', 58, 4, '2026-12-31 14:00:06.209857+00', '[{"type":"defend","seat":0,"card":"JS","against":"8S"}]');
INSERT INTO public.events VALUES ('5mykunqg2xvcjkdfbnyupug3', 2, 4, '2026-12-31 14:00:07.662045+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('crifwqwt4iqhkelcjn2cg3i7', 1, 4, '2026-12-31 14:00:14.907996+00', '[{"type":"created"}]');
INSERT INTO public.events VALUES ('fafks4qd34bzhsvhxmbhndzw', 4, 4, '2026-12-31 14:00:06.376039+00', '[{"type":"left","seat":1,"reason":"kicked"}]');
INSERT INTO public.events VALUES ('tdcmxd52yknzprr5rbmtr77m', 2, 4, '2026-12-31 14:00:06.397478+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ykrp56ohdxd4q4blujme3n6o', 7, 4, '2026-12-31 14:00:13.671534+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"KD"},{"type":"drew","seat":0,"count":6,"cards":["6C","7C","KC","7H","TH","7S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9C","KH","9S","JS","6D","8D"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.game_metadata VALUES ('43dntzmopdknsyfhusrt3yqo', '{"ставка":"5"}');
INSERT INTO public.games VALUES ('hhu4xm6yaqngwrpeytjenjdu', 2, 4, '{"rules":{"variant":"perevodnoy","swap_six":true},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"3d6nc4aq2eq57e5jtrxd6n55","since":2},{"type":"open"},{"type":"open"}],"creator_id":"3d6nc4aq2eq57e5jtrxd6n55","seed":"4c70655a5ff9e4ebd25c117d4929bcae","bot_secret":"99c2b7e1f7a44da8"}', 'waiting', 'perevodnoy', true, '{3d6nc4aq2eq57e5jtrxd6n55}', '2026-12-31 13:59:59.164793+00', 'on_timeout=forfeit seats=3 seconds_per_move=600 swap_six=True variant=perevodnoy', '2026-12-31 13:59:59.164793+00', 'expiry', '2027-01-01 13:59:59.164793+00', 0, NULL, NULL, '2026-12-31 13:59:59.164793+00', '2026-12-31 13:59:59.164793+00', NULL, NULL, false, '', 'quick_join', '{}', '{}', true, '3d6nc4aq2eq57e5jtrxd6n55', NULL, 0, false);
INSERT INTO public.games VALUES ('kutqpi7qxlixblwn3xmu75zs', 9, 4, '{"rules":{},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"3d6nc4aq2eq57e5jtrxd6n55","since":2},{"type":"player","player_id":"qyvsvhqoz6akwpa6gdwojb2d","since":3}],"creator_id":"3d6nc4aq2eq57e5jtrxd6n55","seed":"4465a8dd3dfcf864c5fc8ce959bb9fa2","bot_secret":"ee64eb656a10c32e","state":{"trump_suit":"S","hands":["9C TC 9D KD 8H","QC KC QD 7H 9H"],"stock":"AS KH AC TH 9S 7D QS AH 7S 6D TS 8C KS JH QH JC 8D 8S AD TD 6S JD 6H JS","table":[["6C","7C"]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"throw_in","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":2,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{3d6nc4aq2eq57e5jtrxd6n55,qyvsvhqoz6akwpa6gdwojb2d}', '2026-12-31 13:59:59.127986+00', NULL, NULL, 'clock', '2026-12-31 14:09:59.127986+00', 0, NULL, NULL, '2026-12-31 13:59:58.953824+00', '2026-12-31 13:59:59.127986+00', NULL, NULL, false, '', NULL, '{qyvsvhqoz6akwpa6gdwojb2d}', '{}', false, '3d6nc4aq2eq57e5jtrxd6n55', NULL, 1, false);
INSERT INTO public.games VALUES ('7ao5ccnkxbiwheu2qbxdn5yw', 2, 4, '{"rules":{},"seats":[{"type":"player","player_id":"qyvsvhqoz6akwpa6gdwojb2d","since":2},{"type":"invited","player_id":"3d6nc4aq2eq57e5jtrxd6n55"}],"creator_id":"qyvsvhqoz6akwpa6gdwojb2d","seed":"c8e3acc0bfc48af1c271801cd0e72ac3","bot_secret":"af44e7654194b099"}', 'waiting', 'podkidnoy', true, '{qyvsvhqoz6akwpa6gdwojb2d,3d6nc4aq2eq57e5jtrxd6n55}', '2026-12-31 13:59:59.232842+00', 'seats=2', '2026-12-31 13:59:59.232842+00', 'expiry', '2027-01-01 13:59:59.232842+00', 0, NULL, NULL, '2026-12-31 13:59:59.232842+00', '2026-12-31 13:59:59.232842+00', NULL, NULL, false, '', NULL, '{}', '{}', false, 'qyvsvhqoz6akwpa6gdwojb2d', NULL, 0, false);
INSERT INTO public.games VALUES ('pjnc5vdan42exsaeyxgp3ibx', 55, 4, '{}', 'finished', 'podkidnoy', false, '{3d6nc4aq2eq57e5jtrxd6n55,d2vwr3pmobzpkq5nkof25qhk}', '2026-12-31 13:59:58.833195+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 13:59:58.001742+00', '2026-12-31 13:59:58.833195+00', '2026-12-31 13:59:59.675995+00', '\x78f9e88db2c2cd9c316f83301484f7fe1af28c713da232203221583b400caa8a9a84a86aabfefa02c606d1049e0d51bb468aac987312dfbbfb460a1f69195cb42889f08e0737aba1a8292be8ebfbe5ab79855203b10af8f8bc90f3db29ff3e57353d56a71268fd52cd89786e59296e46dd8c31a71444805b8adc2d728ff08c410987c703e153f10b6757e48c66c22d3c0f20c3c159a30e97daa8b89158d489ba3b1858506bd24abfd17dcb5e0d243cb5d5ab2f4f45a7ef46f45cb25767c0ab1dcf35ea166f859e8c7dc52d74eead07b012e70f01ac0fb29dc29a7f837c3236c74c86650c6ff4a60d40acb12988956b7b9a6bfc838c5086eb07c4a91ef10fb3615588b94349051b9fd6ed14e258146955b984d8934e786255a3f5370840fa7799fa12e45447a7827097a11b992040ba263c403ce79b973d05dcc5ae9606da65b0c092a56a35ec2defc968b549bfca573b696f09ab6c55ffc51107a36449ef15a7a1714b45a39a654e68030c68ac59a47e620da35a9adb137cedb97f6a6445d71890193ced50035d518cc6020ae2c4e8b34defc82a3b89dc499db0230b74961d37e52b6ce0d40f7dee41d089324434e1d690aed437b89e677ff2edaa479e29140775919f54b6f6aa8f626fa2ee83df5b671544c0822306eb1897270eaff7d0a97d7ce04ac2cb6ed68f6c8868b30b98cd315e366bae1959ff2df2f903382186a5', true, '', NULL, '{}', '{}', false, '3d6nc4aq2eq57e5jtrxd6n55', NULL, 0, false);
INSERT INTO public.games VALUES ('klvpanlx26cfttcjfzjcc43q', 61, 4, '{"rules":{"free_throw_in":true},"seats":[{"type":"player","player_id":"6omyg6lbhslg7ab4vyy7eexl","since":2},{"type":"player","player_id":"4gaowod5mg4dxkzdoybu4lwq","since":3},{"type":"player","player_id":"hszvyatj4abry4dcfcdyx75m","since":4}],"creator_id":"6omyg6lbhslg7ab4vyy7eexl","seed":"all","fixed_deal":true,"state":{"trump_suit":"C","hands":["AS JC QC AC","7D TD QH TS QS","AD AH KC"],"stock":"","table":[["8S","JS"],["JH","TC"]],"discard":"9D 9C 9H KH 9S KS KD 6C 6D JD 6S 7C 7H 8H 7S 8C 8D QD 6H TH","set_aside":0,"shown":"KC","bout":5,"phase":"throw_in","attacker":2,"defender":0,"turn":2,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":true,"action_count":36,"idle_bouts":0,"result":null,"opened":true,"asked":[2,1]}}', 'playing', 'podkidnoy', false, '{6omyg6lbhslg7ab4vyy7eexl,4gaowod5mg4dxkzdoybu4lwq,hszvyatj4abry4dcfcdyx75m}', '2026-12-31 14:00:06.258171+00', NULL, NULL, 'expiry', '2027-01-01 14:00:05.689812+00', 0, NULL, NULL, '2026-12-31 14:00:05.689812+00', '2026-12-31 14:00:06.258171+00', NULL, NULL, false, '', NULL, '{hszvyatj4abry4dcfcdyx75m,4gaowod5mg4dxkzdoybu4lwq}', '{}', false, '6omyg6lbhslg7ab4vyy7eexl', NULL, 0, false);
INSERT INTO public.games VALUES ('grscb3yqytakgmcppzkd7fbe', 24, 4, '{}', 'finished', 'podkidnoy', false, '{6yohyfhucamga6oie5kabsaa,hwohosmdy2gbxa55tveb5pqv}', '2026-12-31 14:00:01.158789+00', NULL, NULL, NULL, NULL, 0, 'twspzjjim5hjz5ujzkyfg6ve', NULL, '2026-12-31 14:00:01.010261+00', '2026-12-31 14:00:01.158789+00', '2026-12-31 14:00:01.778655+00', '\x78f9e88db2c2c59cd1b2822014457f2932c0777bb8afcef8035826598eddb12cfdfa7b8040cb4ad0f1f6018e0eee059c39fbec56e1d6322475c1eb1dbf6c589e3252ec137c6071c998583f1d5a7bbe96a726cbf639e659832f5973a87729a9120709f36bc18b32dfd6cb34be318ccf5512e3d36fe5f69abefc3f7cfe1d0b1093ccc7bdc139ba4dd851ffb7d76c045d36140cbe542828d7574632410748399271aaa07560475df4342ca06dc02194148854d6408816d40e0888dcd7402010c92057a02352a4ac0526723b7dc919119cbd25833e03e1b53c98536628a6b54703f94cc3130c7a3b7ca0c1b781a113c4ecc8c3100e6a88852e3159a0c72b804d03591ed99d67be31ca428d292534795f7aee64721bb91d91691bd5d2b216ce32cae251c7061ba21362bed0ff877cfd4caf18fd59225611b24e54b9affc6a8475c644a9ac1c9d2f68a85af2a6974ad47860c2f5283bf2b851eaa152be5b0cf702e9ed2d38736da17069fe03d4689e81', true, '', NULL, '{}', '{}', false, '6yohyfhucamga6oie5kabsaa', NULL, 0, false);
INSERT INTO public.games VALUES ('kba4lyumt4hnczkunsu6msva', 23, 4, '{}', 'finished', 'podkidnoy', false, '{6yohyfhucamga6oie5kabsaa,hwohosmdy2gbxa55tveb5pqv}', '2026-12-31 14:00:00.940586+00', NULL, NULL, NULL, NULL, 0, 'twspzjjim5hjz5ujzkyfg6ve', 'cup', '2026-12-31 14:00:00.729094+00', '2026-12-31 14:00:00.940586+00', '2026-12-31 14:00:01.778655+00', '\x78f9e88db2c2b59c4b6e83301040f73d0d186cccb2a28baaac2a71011b0c8428221509299cbe83892921e163424e0042f3cc8c67e6fd47f8e23024559e56717a0ed9216124df09bc67bc60acf97e4a5a7bba14c73acb76079c66353e67f5be8a13520a8d104e2f799a1787a84209ff65189f4ac1f1f1a7d47bcc7df84fbcfe150b460522b649904b0d06b538e2189922c6841a66649170880da78e15dadc402112b11389518cbc81d6b5d5aa7ec9e00fdac4ab91b542c0021040573b2aa388f25b72bc8687408a5d01ba060cc91270f52da9007e0249882b831ef891b7010f6104c4dcab047614a27e474421d3fd88e64cae77c090696006bca813f3169825bcf45ccd9a5de61995eb5bbbe7e2200c1986a3ed01931971bf2edc60dde55d77dd25f8e85d0f29638cb7d1ba8bd365977e272472bdd5835f7395b9a5bb3546c88a35357535773315bc6282ddf5743b707465f7df1cd4194ff68f1f2d1ad99a83accbc658e9886ec57c6e88555faee87f6e20577cc9f246ff3b4e4ae9a7d3e6579d919038ff01bc499e8f', true, '', NULL, '{}', '{}', false, '6yohyfhucamga6oie5kabsaa', NULL, 0, false);
INSERT INTO public.games VALUES ('fs65fkm3jmvfwfa3g23vyjrf', 8, 4, '{"rules":{},"seats":[{"type":"player","player_id":"xpu54fpqu6z2kn2brjbv3jd7","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"xpu54fpqu6z2kn2brjbv3jd7","seed":"e5f4ec6a0322d823669950cd4f0dfbd6","bot_secret":"ed61e9ff6d96c9b3","state":{"trump_suit":"H","hands":["8C 9C TD AD 9S KH","KC 9D 7H TH"],"stock":"QS 7C 7D 8H 8D JC QD JD QH QC AS JS 6H 6S 9H TC 7S AC KD KS 8S TS AH JH","table":[["6C",null],["6D",null]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"defend","attacker":1,"defender":0,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":1,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{xpu54fpqu6z2kn2brjbv3jd7}', '2026-12-31 14:00:04.350385+00', NULL, NULL, 'expiry', '2027-01-30 14:00:04.350385+00', 0, NULL, NULL, '2026-12-31 14:00:04.350385+00', '2026-12-31 14:00:04.350385+00', NULL, NULL, false, '', NULL, '{xpu54fpqu6z2kn2brjbv3jd7}', '{}', false, 'xpu54fpqu6z2kn2brjbv3jd7', NULL, 0, false);
INSERT INTO public.games VALUES ('fafks4qd34bzhsvhxmbhndzw', 4, 4, '{"rules":{"deck_size":52,"no_draw":true},"options":{"hints":false},"seats":[{"type":"player","player_id":"6omyg6lbhslg7ab4vyy7eexl","since":2},{"type":"open"},{"type":"open"}],"creator_id":"6omyg6lbhslg7ab4vyy7eexl","seed":"998250f76bc15bf0fb2920531d3307f8","bot_secret":"4eec42d73be6ac66"}', 'waiting', 'podkidnoy', true, '{6omyg6lbhslg7ab4vyy7eexl}', '2026-12-31 14:00:06.336061+00', 'deck_size=52 hints=False no_draw=True seats=3', '2026-12-31 14:00:06.376039+00', 'expiry', '2027-01-01 14:00:06.336061+00', 0, NULL, NULL, '2026-12-31 14:00:06.336061+00', '2026-12-31 14:00:06.376039+00', NULL, NULL, false, '', NULL, '{}', '{4gaowod5mg4dxkzdoybu4lwq}', true, '6omyg6lbhslg7ab4vyy7eexl', NULL, 0, false);
INSERT INTO public.games VALUES ('oyfymylucvdmm3cmhztbnesx', 9, 4, '{}', 'finished', 'podkidnoy', false, '{6yohyfhucamga6oie5kabsaa,hwohosmdy2gbxa55tveb5pqv}', '2026-12-31 14:00:00.999985+00', NULL, NULL, NULL, NULL, 0, 'twspzjjim5hjz5ujzkyfg6ve', 'early', '2026-12-31 14:00:00.965854+00', '2026-12-31 14:00:00.999985+00', '2026-12-31 14:00:01.778655+00', '\x78f9e88db2c2b59cbd6e83301446f73e4b07305c83c72a4b76b247060c84944245420a55dfbdd776202408622a7563e0c798ef80c5b5cf2de1c631a46d99b549768e7891725a1e041c7958732efbaf97d69e2e75d5e5f9a1802cefe09c77c736496923564438bb94595917714bd2f08b039c1a1142f5d9acbbcc34fe0bcdbf6201ccb6ac88d821f084da111311718182e3594ee426be78c4c6614cc4cc8d7d0fdcd8266416a3608c9154ac6e947d752b13aee79cf552568cad8c7f30260a6140669812b2ee14033ba571456ca4de55cb591589880ae2744545451fa94354de247b7360ce5234aefaf5cc0c5fa267c44c54ae7499980760fa57e61d3146c08c64cd2b99594646b6ef5da86c7deb4de906b35e6571faa3dccb4eabf5492a8e77893bee857ae26a20fff3a297c978047080c2ee0c1226256a3dc01c1db4be521d4c6c62c15a9bd8a65f97e40f4a31b362b241a5da1b7ec27bb7e935dbbfff1779b65a665ce49808becda734fc57dc7010f20b54fac7f0', true, '', NULL, '{}', '{}', false, '6yohyfhucamga6oie5kabsaa', NULL, 0, false);
INSERT INTO public.games VALUES ('cxhewbzi7urnthqq3krlz7sc', 39, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"hrdnjht2cwatxcnec5gisato","since":2},{"type":"player","player_id":"l26qymic7godnsovenrk22lj","since":3}],"creator_id":"hrdnjht2cwatxcnec5gisato","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["QC KC TH QH AH QS","KH TS KS TD JD KD"],"stock":"TC 9D","table":[],"discard":"JS QD 9H JH JC AC 9C AD 9S AS","set_aside":0,"shown":"","bout":5,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":18,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{hrdnjht2cwatxcnec5gisato,l26qymic7godnsovenrk22lj}', '2026-12-31 14:00:04.314031+00', NULL, NULL, 'expiry', '2027-01-01 14:00:04.060745+00', 0, NULL, NULL, '2026-12-31 14:00:04.060745+00', '2026-12-31 14:00:04.314031+00', NULL, NULL, false, '', NULL, '{l26qymic7godnsovenrk22lj}', '{}', false, 'hrdnjht2cwatxcnec5gisato', NULL, 0, false);
INSERT INTO public.games VALUES ('6xibe4wouq25hskaz6ypshvl', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"hid5fcoug5tvb4ul7jpp73zc","app_id":"qj42db3f6i6yz5oupz4vjjex","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"hid5fcoug5tvb4ul7jpp73zc","seed":"4bbc16f52767e066534a26fd914ce292","bot_secret":"bd4472ad06a20dc3","state":{"trump_suit":"C","hands":["6D 7D TD QD AS 7C","9D 7H 8H 6S 8S AC"],"stock":"9H KD KC KH QH TC QS 6H JH JC AH QC 9C JD 6C 8D 7S AD TS JS KS TH 9S 8C","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{hid5fcoug5tvb4ul7jpp73zc}', '2026-12-31 14:00:05.621667+00', NULL, NULL, 'expiry', '2027-01-30 14:00:05.621667+00', 0, 'qj42db3f6i6yz5oupz4vjjex', NULL, '2026-12-31 14:00:05.621667+00', '2026-12-31 14:00:05.621667+00', NULL, NULL, false, '', NULL, '{hid5fcoug5tvb4ul7jpp73zc}', '{}', false, 'hid5fcoug5tvb4ul7jpp73zc', NULL, 0, false);
INSERT INTO public.games VALUES ('73cbi2degaj7x7lco3bwmwqg', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"6yohyfhucamga6oie5kabsaa","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":2},{"type":"player","player_id":"hwohosmdy2gbxa55tveb5pqv","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":3}],"creator_id":"6yohyfhucamga6oie5kabsaa","seed":"68a9c692b03053a8c2190ba025e9c770","bot_secret":"5ff2adf19b9a5d1e","state":{"trump_suit":"D","hands":["6C 9C QC 6H QH 6S","8H TH JS KS 9D TD"],"stock":"TC 9H 8D 9S AH 7D AD 7S 8C KH AS AC JD KC JC 7H 7C QD 6D JH 8S QS TS KD","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{6yohyfhucamga6oie5kabsaa,hwohosmdy2gbxa55tveb5pqv}', '2026-12-31 14:00:01.184123+00', NULL, NULL, 'expiry', '2027-01-01 14:00:01.167159+00', 0, 'twspzjjim5hjz5ujzkyfg6ve', 'chat', '2026-12-31 14:00:01.167159+00', '2026-12-31 14:00:01.184123+00', NULL, NULL, false, '', NULL, '{hwohosmdy2gbxa55tveb5pqv}', '{}', false, '6yohyfhucamga6oie5kabsaa', NULL, 0, false);
INSERT INTO public.games VALUES ('gnlddouenuq3mw6ehhl4tsr5', 7, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"hrdnjht2cwatxcnec5gisato","since":2},{"type":"player","player_id":"l26qymic7godnsovenrk22lj","since":3}],"creator_id":"hrdnjht2cwatxcnec5gisato","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["9C JC QC KC QD AD","AC JH KH JS KS TD"],"stock":"AS QS 9H TH QH 9S AH TS JD KD TC 9D","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'perevodnoy', false, '{hrdnjht2cwatxcnec5gisato,l26qymic7godnsovenrk22lj}', '2026-12-31 14:00:04.042177+00', NULL, NULL, 'expiry', '2027-01-01 14:00:04.032738+00', 0, NULL, NULL, '2026-12-31 14:00:04.032738+00', '2026-12-31 14:00:04.042177+00', NULL, NULL, false, '', NULL, '{l26qymic7godnsovenrk22lj}', '{}', false, 'hrdnjht2cwatxcnec5gisato', NULL, 0, false);
INSERT INTO public.games VALUES ('5mykunqg2xvcjkdfbnyupug3', 2, 4, '{"rules":{},"clock":{"seconds_per_move":60,"on_timeout":"auto"},"options":{"members_only":true},"seats":[{"type":"player","player_id":"mm2wykc5xbmez4ikvcdcinia","app_id":"qoargqlpmp5zczx2pyw7rkou","since":2},{"type":"open"}],"creator_id":"mm2wykc5xbmez4ikvcdcinia","seed":"872f1d0fc40f1aab3fab89de1016dc99","bot_secret":"952f5a3072e657af"}', 'waiting', 'podkidnoy', true, '{mm2wykc5xbmez4ikvcdcinia}', '2026-12-31 14:00:07.662045+00', 'app=qoargqlpmp5zczx2pyw7rkou members_only=True on_timeout=auto seats=2 seconds_per_move=60', '2026-12-31 14:00:07.662045+00', 'expiry', '2027-01-01 14:00:07.662045+00', 0, 'qoargqlpmp5zczx2pyw7rkou', NULL, '2026-12-31 14:00:07.662045+00', '2026-12-31 14:00:07.662045+00', NULL, NULL, false, 'qoargqlpmp5zczx2pyw7rkou', 'quick_join', '{}', '{}', true, 'mm2wykc5xbmez4ikvcdcinia', NULL, 0, false);
INSERT INTO public.games VALUES ('43dntzmopdknsyfhusrt3yqo', 10, 4, '{}', 'finished', 'podkidnoy', false, '{nkne4hzh3czyt3jhmnb54dev,req3exjn2oxsdedjwjh4rd3f}', '2026-12-31 14:00:14.899056+00', NULL, NULL, NULL, NULL, 0, 'xk7j6ba5ix6tfx4unrvxyi6c', 'evening', '2026-12-31 14:00:14.863286+00', '2026-12-31 14:00:14.907996+00', '2026-12-31 14:00:15.882772+00', '\x78f9e88db2c2bd9ccd7282301485f77d962e9484242e9d6e9cba727c0047929b025aac6815edf4dd7b732314a55299a9ddb1e02709e70b174e38df0abf5986d922031e1f63a68f872d4be3d72c0ab9819d1bbf32b4b658c85444f33029c4d616fc3dcb77c52111ba838473583328d22c58151b9c44d27d1af3dc30dbed324df9b71de3b110da5850ce5dd541cfccc1f405080ba0026314e3fc121b2b0158d4b361100e54c455336e57e789ddaff75b9eace3052c35f64abfb0445e056e5a074e120e727452fed02f3670044c082024c3077794ec0d081e240a8179a6e85649f9af0892cb677d723c086209d94320c70489a2c85804066944b4c885f811e1abbcd5fdc192aeea99f55be86b832dd1ced6055ae5e47ac6d64d68d5629d3b1ad2ed7eb46bdf1248851f7ed3a588f51e9d8d9dad666ed036fe246f73ec25ee3803bae354f27f3ef81f6a64108a3e57e23fcdece9a5993d997634b365f515aa8c213a9598c33f088df56bedab1ff1c65540ed60740f33fbcc976ecd006faf52eea5337a4b3a6b623389fcea04e4aa9c2fa2d2e9be', true, '', NULL, '{}', '{}', false, 'xk7j6ba5ix6tfx4unrvxyi6c', NULL, 0, false);
INSERT INTO public.games VALUES ('frbr4uuqtzzqpidpcdejvaip', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"6omyg6lbhslg7ab4vyy7eexl","since":2},{"type":"player","player_id":"4gaowod5mg4dxkzdoybu4lwq","since":3}],"creator_id":"6omyg6lbhslg7ab4vyy7eexl","seed":"a32b741dae8cee51a643f6fcfb4431ea","bot_secret":"a4cdff9ff8c21927","state":{"trump_suit":"H","hands":["JC AC 6S 7S AS 9H","9C TC 8D 8S 6H AH"],"stock":"6C TS TH 8H JD 7C 7H KC 7D JH QS QH 8C QD KS JS TD 9S QC 6D 9D KD AD KH","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":"2026-12-31T14:00:06.322156+00:00"}}', 'playing', 'podkidnoy', true, '{6omyg6lbhslg7ab4vyy7eexl,4gaowod5mg4dxkzdoybu4lwq}', '2026-12-31 14:00:06.312156+00', NULL, NULL, 'expiry', '2027-01-01 14:00:06.293829+00', 0, NULL, NULL, '2026-12-31 14:00:06.293829+00', '2026-12-31 14:00:06.312156+00', NULL, NULL, false, '', NULL, '{4gaowod5mg4dxkzdoybu4lwq}', '{}', false, '6omyg6lbhslg7ab4vyy7eexl', NULL, 0, false);
INSERT INTO public.games VALUES ('hvsyydlshlhldrv6mwsyadmy', 9, 4, '{"rules":{},"options":{"members_only":true},"seats":[0,0]}', 'finished', 'podkidnoy', true, '{mm2wykc5xbmez4ikvcdcinia,7qfd6u2mdl53pfmpqhfoxfv2}', '2026-12-31 14:00:07.656008+00', NULL, NULL, NULL, NULL, 0, 'qoargqlpmp5zczx2pyw7rkou', NULL, '2026-12-31 14:00:07.625967+00', '2026-12-31 14:00:07.656008+00', '2026-12-31 14:00:07.829137+00', '\x78f9e88db2c2b59c4d6f823018c7bf8bd7cda514da82b76597253b2d78377d816d81ca8b51817df9b5455c81c024713748000b3c3f7c927ffbfbadf0be3b55469245e56197edd37aa134554a78ae138e2a26a3c6fb4a4e5c70352aaa9f6f27b52d325a7e14692e73d4f0a682797d2665921d1794382962818f508a14b9792cf3e233ceaaf80497fdcc188f99e15fb0811403cc024f70c77198eb231450423d4c20636e00c8102bc2851011609c23e17b884e6216da98a982edb8d2b8b4f9d18b66c63742566d660d6de254a9bf1b52149a8101646bdcafbee1451b5d43cdd4db55e46ad053102bc47cc397b6c18653e04e5266a7821d53d77faabf54af23a2f03c5103a0ba4f6a8fa89b80b264ce0b63e8f9145a8f2f8d4c6d7db79bda1d061e7578bdcf76faa11dda8be454dda53a70179937be8200e2b503d7aeb375bc0d001b409e30567d8cffa077c04ae1da2eb221106140706f8aea2d0177db9e5a272dcfb9c3914f365c98730f16cf3d5fe7cf0477f0c976d3482e4d2e79b51742dc3fe786769338ab079f6f60feab18550bf3039d3ad9e0', true, 'qoargqlpmp5zczx2pyw7rkou', NULL, '{}', '{}', false, 'mm2wykc5xbmez4ikvcdcinia', NULL, 0, false);
INSERT INTO public.games VALUES ('tdcmxd52yknzprr5rbmtr77m', 2, 4, '{"rules":{"first_five":true},"seats":[{"type":"player","player_id":"6omyg6lbhslg7ab4vyy7eexl","since":2},{"type":"invited","player_id":"hszvyatj4abry4dcfcdyx75m"}],"creator_id":"6omyg6lbhslg7ab4vyy7eexl","seed":"8caa08e3050b876adb3a64852bb701b2","bot_secret":"348c21c3c2293535"}', 'waiting', 'podkidnoy', true, '{6omyg6lbhslg7ab4vyy7eexl,hszvyatj4abry4dcfcdyx75m}', '2026-12-31 14:00:06.397478+00', 'first_five=True seats=2', '2026-12-31 14:00:06.397478+00', 'expiry', '2027-01-01 14:00:06.397478+00', 0, NULL, NULL, '2026-12-31 14:00:06.397478+00', '2026-12-31 14:00:06.397478+00', NULL, NULL, false, '', NULL, '{}', '{}', false, '6omyg6lbhslg7ab4vyy7eexl', NULL, 0, false);
INSERT INTO public.games VALUES ('kldzvlildgd74ssqjqdpmql6', 63, 4, '{}', 'finished', 'podkidnoy', false, '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}', '2026-12-31 14:00:10.33033+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 14:00:09.768164+00', '2026-12-31 14:00:10.33033+00', '2026-12-31 14:00:10.851193+00', '\x78f9e88db2c2cd9c5f4f833014c5dffd2e26b414581f093e107822f06a4cf9974d9d98653adda79742685965e3b66cd1f72d65d0c37aef3de737dae1a3bd8cc91c7d55c5afd6cdaeae36fbab1358f1a6dab17ce3b0b7dc65c7e2abc61fee313fb8232dcc2071ef31e1f8dbc393f814f1dc39fd6cf7af4dd5ac9fb76e633b6bf25d7de6ebf2fdb01de96a66d95fab3aed4d55a578e9d7f512ad09ae3d8a19f7c733ab4465c18a9565518bb0958b1851255c108b1588ae4acf7310b1adb3924ec7926ed596759cd85e8bddd017049a0db80ea35e63211776d48166b9aa53aebdf6b5403bb9b6a2ed05df9d31cee063537e09edfa19bf9071d34d4895bdf09b692054673941d6f6fe90207bd7c76b3cecb816f54ebc4e90d1767fae1d7d497fc29daa136e3fd59d709f9e3b87a80620e308987077078b4ce24f4522e436136e686391ca3882016b44906481350c95ad1b03b7a1cce200073fd23a3353bcd8cb2b172a902712120c03f7d9aacd280e20dc4aa3993ab0ca16962bd8ae88a60d5750276b24f6a063406113de7468f8481421c4c02820b2efc0824fb67689c18e17c679e0738b03add594ac5b1c4ca859afb4ecf6afecd1f8a2903a71f40c534c903c1c759eec0743ecb46f0aa4cb4701f1c0a2bb810f035820538808ce26d725d25b77228a4100f1e94c257435d1f5409e81bf2409275efb06d8f144fceffae190e4d027530daec3c78ba70d23db09b42d97055aefcb64dac980e8322342122c8f6f41c5913d686d57a5ed933dcc9f1b26b15fe8028a080cd11121a22cd4cc7d4ddd305b93a784e6c88ee4ea2c25236702d00b2eddd078f9a3f1d37f6d16fe0127c63871', true, '', NULL, '{}', '{}', false, '2ierabi5anb6azcxf2u6zbw6', NULL, 1, false);
INSERT INTO public.games VALUES ('yoinuoj4yaajksopfy3dwqxt', 9, 4, '{}', 'finished', 'podkidnoy', false, '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}', '2026-12-31 14:00:11.7174+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 14:00:11.659642+00', '2026-12-31 14:00:11.7174+00', '2026-12-31 14:00:11.869565+00', '\x78f9e88db2c2c5dc4d4f83301807f0bb9fc278f600a53ce0d1e061d94e4bbc2f80ad30c68a806e62fcee3e2d2f63103a495c3cc1810163fd958e87fe4f2d5c9fb76a19c3c0552e72cee2529fb9da84e2ce6ce82466b91fc4b6bf0fc0afc22327ef500507e801c00f88fa50c6250b69b9134c44db14846547f4937d04d14b76487b464e7b23232eba93a91999141c7089cd3850db0c039f305cfa0e702b3001c22133e3817200bc41118b4268d0bb71f26e91712228a3459ebc45bc7add46c73289133e29d4eb0b7595479423b179b74d9fdb8042622be9ab8f552a5948cfcf8acb5ae5c1a239e4853a91e95ab95c2abb2809b1ae9e6417808ed196cc98956aa7cc4f02ed17145b8edd4dee524aec0823e8310e2cb6bdf119c65f59ece540cfac60eb0bd8f2fc764cb5c8af7a55c68e19f7b2eebd171b79d18a7a27998fdf1237dc30f58babff08df37f50c1c87d8609a60ff6b4219cc9d81e376c351a7ab7eaba78acb3f9881d3a60a36a148eea27dceffe85da3fa7df6e28d36345c3facb9563bc381cd0f5469e345', true, '', NULL, '{}', '{}', false, '2ierabi5anb6azcxf2u6zbw6', '{0,1}', 0, false);
INSERT INTO public.games VALUES ('ykrp56ohdxd4q4blujme3n6o', 7, 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false},"seats":[{"type":"player","player_id":"2ierabi5anb6azcxf2u6zbw6","since":2},{"type":"player","player_id":"mtloeohjm6o35h4yevbhdpwm","since":3}],"creator_id":"2ierabi5anb6azcxf2u6zbw6","seed":"1da137370403d05916963b64c38f32b2","bot_secret":"fe91c8d935bda725","tournament_id":"spf2o4e4srkqhfzgjhxtkikf","state":{"trump_suit":"D","hands":["6C 7C KC 7H TH 7S","9C KH 9S JS 6D 8D"],"stock":"8C QC TC 9H 8S 9D 8H AC JC AH 6S JD 6H AS 7D QD QS JH AD TS TD QH KS KD","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}', '2026-12-31 14:00:13.671534+00', NULL, NULL, 'clock', '2026-12-31 14:05:13.671534+00', 0, NULL, NULL, '2026-12-31 14:00:13.671534+00', '2026-12-31 14:00:13.671534+00', NULL, NULL, false, '', NULL, '{mtloeohjm6o35h4yevbhdpwm}', '{}', false, '2ierabi5anb6azcxf2u6zbw6', '{0,1}', 0, false);
INSERT INTO public.games VALUES ('crifwqwt4iqhkelcjn2cg3i7', 1, 4, '{"rules":{},"seats":[{"type":"open"},{"type":"open"}],"creator_id":"xk7j6ba5ix6tfx4unrvxyi6c","seed":"730eb79dc46c206d3de852f457b1a6b1","bot_secret":"84cb8f0800fa4527","previous_game_id":"43dntzmopdknsyfhusrt3yqo","seating":"app","last_game":{"line_up":["nkne4hzh3czyt3jhmnb54dev","req3exjn2oxsdedjwjh4rd3f"],"durak":0}}', 'waiting', 'podkidnoy', false, '{}', '2026-12-31 14:00:14.907996+00', NULL, NULL, 'expiry', '2027-01-01 14:00:14.907996+00', 0, 'xk7j6ba5ix6tfx4unrvxyi6c', NULL, '2026-12-31 14:00:14.907996+00', '2026-12-31 14:00:14.907996+00', NULL, NULL, false, '', NULL, '{}', '{}', false, 'xk7j6ba5ix6tfx4unrvxyi6c', NULL, 0, false);
INSERT INTO public.last_place VALUES ('2026-12-31 14:00:07.656+00');
INSERT INTO public.links VALUES ('\xd56818e49f23cfa3d33fc5f5facf4263366647b35e20be6f03578a14aebc5fcd', 'v72tixyuqvpugjf4kgv3m5uz', 'recovery', NULL, NULL, '2026-12-31 14:00:16.134454+00', NULL);
INSERT INTO public.meetings VALUES ('2ierabi5anb6azcxf2u6zbw6', 'mtloeohjm6o35h4yevbhdpwm', 'kldzvlildgd74ssqjqdpmql6', '2026-12-31 14:00:09.817578+00');
INSERT INTO public.player_games VALUES ('pjnc5vdan42exsaeyxgp3ibx', '3d6nc4aq2eq57e5jtrxd6n55', 'finished', '2026-12-31 13:59:58.001742+00');
INSERT INTO public.player_games VALUES ('pjnc5vdan42exsaeyxgp3ibx', 'd2vwr3pmobzpkq5nkof25qhk', 'finished', '2026-12-31 13:59:58.001742+00');
INSERT INTO public.player_games VALUES ('kutqpi7qxlixblwn3xmu75zs', '3d6nc4aq2eq57e5jtrxd6n55', 'playing', '2026-12-31 13:59:58.953824+00');
INSERT INTO public.player_games VALUES ('kutqpi7qxlixblwn3xmu75zs', 'qyvsvhqoz6akwpa6gdwojb2d', 'playing', '2026-12-31 13:59:58.953824+00');
INSERT INTO public.player_games VALUES ('hhu4xm6yaqngwrpeytjenjdu', '3d6nc4aq2eq57e5jtrxd6n55', 'waiting', '2026-12-31 13:59:59.164793+00');
INSERT INTO public.player_games VALUES ('7ao5ccnkxbiwheu2qbxdn5yw', 'qyvsvhqoz6akwpa6gdwojb2d', 'waiting', '2026-12-31 13:59:59.232842+00');
INSERT INTO public.player_games VALUES ('7ao5ccnkxbiwheu2qbxdn5yw', '3d6nc4aq2eq57e5jtrxd6n55', 'invited', '2026-12-31 13:59:59.232842+00');
INSERT INTO public.player_games VALUES ('kba4lyumt4hnczkunsu6msva', '6yohyfhucamga6oie5kabsaa', 'finished', '2026-12-31 14:00:00.729094+00');
INSERT INTO public.player_games VALUES ('kba4lyumt4hnczkunsu6msva', 'hwohosmdy2gbxa55tveb5pqv', 'finished', '2026-12-31 14:00:00.729094+00');
INSERT INTO public.player_games VALUES ('oyfymylucvdmm3cmhztbnesx', '6yohyfhucamga6oie5kabsaa', 'finished', '2026-12-31 14:00:00.965854+00');
INSERT INTO public.player_games VALUES ('oyfymylucvdmm3cmhztbnesx', 'hwohosmdy2gbxa55tveb5pqv', 'finished', '2026-12-31 14:00:00.965854+00');
INSERT INTO public.player_games VALUES ('grscb3yqytakgmcppzkd7fbe', '6yohyfhucamga6oie5kabsaa', 'finished', '2026-12-31 14:00:01.010261+00');
INSERT INTO public.player_games VALUES ('grscb3yqytakgmcppzkd7fbe', 'hwohosmdy2gbxa55tveb5pqv', 'finished', '2026-12-31 14:00:01.010261+00');
INSERT INTO public.player_games VALUES ('73cbi2degaj7x7lco3bwmwqg', '6yohyfhucamga6oie5kabsaa', 'playing', '2026-12-31 14:00:01.167159+00');
INSERT INTO public.player_games VALUES ('73cbi2degaj7x7lco3bwmwqg', 'hwohosmdy2gbxa55tveb5pqv', 'playing', '2026-12-31 14:00:01.167159+00');
INSERT INTO public.player_games VALUES ('gnlddouenuq3mw6ehhl4tsr5', 'hrdnjht2cwatxcnec5gisato', 'playing', '2026-12-31 14:00:04.032738+00');
INSERT INTO public.player_games VALUES ('gnlddouenuq3mw6ehhl4tsr5', 'l26qymic7godnsovenrk22lj', 'playing', '2026-12-31 14:00:04.032738+00');
INSERT INTO public.player_games VALUES ('cxhewbzi7urnthqq3krlz7sc', 'hrdnjht2cwatxcnec5gisato', 'playing', '2026-12-31 14:00:04.060745+00');
INSERT INTO public.player_games VALUES ('cxhewbzi7urnthqq3krlz7sc', 'l26qymic7godnsovenrk22lj', 'playing', '2026-12-31 14:00:04.060745+00');
INSERT INTO public.player_games VALUES ('fs65fkm3jmvfwfa3g23vyjrf', 'xpu54fpqu6z2kn2brjbv3jd7', 'playing', '2026-12-31 14:00:04.350385+00');
INSERT INTO public.player_games VALUES ('6xibe4wouq25hskaz6ypshvl', 'hid5fcoug5tvb4ul7jpp73zc', 'playing', '2026-12-31 14:00:05.621667+00');
INSERT INTO public.player_games VALUES ('klvpanlx26cfttcjfzjcc43q', '6omyg6lbhslg7ab4vyy7eexl', 'playing', '2026-12-31 14:00:05.689812+00');
INSERT INTO public.player_games VALUES ('klvpanlx26cfttcjfzjcc43q', '4gaowod5mg4dxkzdoybu4lwq', 'playing', '2026-12-31 14:00:05.689812+00');
INSERT INTO public.player_games VALUES ('klvpanlx26cfttcjfzjcc43q', 'hszvyatj4abry4dcfcdyx75m', 'playing', '2026-12-31 14:00:05.689812+00');
INSERT INTO public.player_games VALUES ('frbr4uuqtzzqpidpcdejvaip', '6omyg6lbhslg7ab4vyy7eexl', 'playing', '2026-12-31 14:00:06.293829+00');
INSERT INTO public.player_games VALUES ('frbr4uuqtzzqpidpcdejvaip', '4gaowod5mg4dxkzdoybu4lwq', 'playing', '2026-12-31 14:00:06.293829+00');
INSERT INTO public.player_games VALUES ('fafks4qd34bzhsvhxmbhndzw', '6omyg6lbhslg7ab4vyy7eexl', 'waiting', '2026-12-31 14:00:06.336061+00');
INSERT INTO public.player_games VALUES ('tdcmxd52yknzprr5rbmtr77m', '6omyg6lbhslg7ab4vyy7eexl', 'waiting', '2026-12-31 14:00:06.397478+00');
INSERT INTO public.player_games VALUES ('tdcmxd52yknzprr5rbmtr77m', 'hszvyatj4abry4dcfcdyx75m', 'invited', '2026-12-31 14:00:06.397478+00');
INSERT INTO public.player_games VALUES ('hvsyydlshlhldrv6mwsyadmy', 'mm2wykc5xbmez4ikvcdcinia', 'finished', '2026-12-31 14:00:07.625967+00');
INSERT INTO public.player_games VALUES ('hvsyydlshlhldrv6mwsyadmy', '7qfd6u2mdl53pfmpqhfoxfv2', 'finished', '2026-12-31 14:00:07.625967+00');
INSERT INTO public.player_games VALUES ('5mykunqg2xvcjkdfbnyupug3', 'mm2wykc5xbmez4ikvcdcinia', 'waiting', '2026-12-31 14:00:07.662045+00');
INSERT INTO public.player_games VALUES ('kldzvlildgd74ssqjqdpmql6', '2ierabi5anb6azcxf2u6zbw6', 'finished', '2026-12-31 14:00:09.768164+00');
INSERT INTO public.player_games VALUES ('kldzvlildgd74ssqjqdpmql6', 'mtloeohjm6o35h4yevbhdpwm', 'finished', '2026-12-31 14:00:09.768164+00');
INSERT INTO public.player_games VALUES ('yoinuoj4yaajksopfy3dwqxt', '2ierabi5anb6azcxf2u6zbw6', 'finished', '2026-12-31 14:00:11.659642+00');
INSERT INTO public.player_games VALUES ('yoinuoj4yaajksopfy3dwqxt', 'mtloeohjm6o35h4yevbhdpwm', 'finished', '2026-12-31 14:00:11.659642+00');
INSERT INTO public.player_games VALUES ('ykrp56ohdxd4q4blujme3n6o', '2ierabi5anb6azcxf2u6zbw6', 'playing', '2026-12-31 14:00:13.671534+00');
INSERT INTO public.player_games VALUES ('ykrp56ohdxd4q4blujme3n6o', 'mtloeohjm6o35h4yevbhdpwm', 'playing', '2026-12-31 14:00:13.671534+00');
INSERT INTO public.player_games VALUES ('43dntzmopdknsyfhusrt3yqo', 'nkne4hzh3czyt3jhmnb54dev', 'finished', '2026-12-31 14:00:14.863286+00');
INSERT INTO public.player_games VALUES ('43dntzmopdknsyfhusrt3yqo', 'req3exjn2oxsdedjwjh4rd3f', 'finished', '2026-12-31 14:00:14.863286+00');
INSERT INTO public.players VALUES ('3d6nc4aq2eq57e5jtrxd6n55', 'Маша', '{"rules":{"deck_size":24},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":600,"on_timeout":"forfeit"}}', NULL, NULL, '2026-12-31 13:59:57.856019+00', NULL, false, false, false, NULL, false, '2026-12-31 13:59:57.934167+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('d2vwr3pmobzpkq5nkof25qhk', NULL, NULL, NULL, NULL, '2026-12-31 13:59:57.887687+00', NULL, false, false, false, NULL, true, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('qyvsvhqoz6akwpa6gdwojb2d', 'Ivan', NULL, NULL, NULL, '2026-12-31 13:59:57.878166+00', NULL, false, false, false, NULL, false, '2026-12-31 13:59:58.970738+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('jsm4k76zpvectiyhde72w7tn', 'Petya', NULL, NULL, NULL, '2026-12-31 13:59:59.26147+00', NULL, false, false, false, NULL, false, '2026-12-31 13:59:59.279833+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('6yohyfhucamga6oie5kabsaa', 'Anna', NULL, 'twspzjjim5hjz5ujzkyfg6ve', 'anna', '2026-12-31 14:00:00.659913+00', NULL, false, false, false, '\xa093fd537a55105fc006f374b9a2ab775d695235c6ba31a85ce0ed29e4e2cdc3', false, NULL, NULL, NULL, 'https://t.me/i/userpic/320/anna.jpg');
INSERT INTO public.players VALUES ('hwohosmdy2gbxa55tveb5pqv', 'Boris', NULL, 'twspzjjim5hjz5ujzkyfg6ve', 'boris', '2026-12-31 14:00:00.689929+00', NULL, false, false, false, '\x413c862fe9ded5a14ac78e8c2600f627050404163a9fcb37694c9f28259a8a67', false, '2026-12-31 14:00:01.226854+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('rhr5su77lx5ujfcs6vmrh7uu', 'Vera', NULL, 'tyrlc6aazhfmt4wego6ehg3j', 'vera', '2026-12-31 14:00:02.485613+00', NULL, false, false, false, '\xe065b98df0776bf7188f99fdb19b1aa71a84b07c76e1c1e2ed3d17f81baf9fd1', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('hrdnjht2cwatxcnec5gisato', 'Anna', NULL, NULL, NULL, '2026-12-31 14:00:04.018936+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:04.033281+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('l26qymic7godnsovenrk22lj', 'Boris', NULL, NULL, NULL, '2026-12-31 14:00:04.027148+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:04.04379+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('xpu54fpqu6z2kn2brjbv3jd7', 'Dasha', NULL, NULL, NULL, '2026-12-31 14:00:04.320734+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:04.325793+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('hid5fcoug5tvb4ul7jpp73zc', 'Gleb', NULL, 'qj42db3f6i6yz5oupz4vjjex', 'gleb', '2026-12-31 14:00:05.59225+00', NULL, false, false, false, '\xfb90cdf81150389055c8da6dd13205faf9619a0d6d663747d6b4d5f614c209bd', false, '2026-12-31 14:00:05.64217+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('6omyg6lbhslg7ab4vyy7eexl', 'Host', '{"rules":{"no_draw":true,"teams":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"master","player_id":null}]}', NULL, NULL, '2026-12-31 14:00:05.666546+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:05.680046+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('4gaowod5mg4dxkzdoybu4lwq', 'Guest', NULL, NULL, NULL, '2026-12-31 14:00:05.671022+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:05.703785+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('hszvyatj4abry4dcfcdyx75m', 'Third', NULL, NULL, NULL, '2026-12-31 14:00:05.675278+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:05.714174+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('mm2wykc5xbmez4ikvcdcinia', 'Dima', NULL, 'qoargqlpmp5zczx2pyw7rkou', 'dima', '2026-12-31 14:00:07.613639+00', NULL, false, false, false, '\xc070580ab9f8da17e381b6a6028496b3b4c8dfe7fa37858ad29abe902e125766', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('7qfd6u2mdl53pfmpqhfoxfv2', 'Egor', NULL, 'qoargqlpmp5zczx2pyw7rkou', 'egor', '2026-12-31 14:00:07.621271+00', NULL, false, false, false, '\xb699660fd7b099d8340b54a5ed439c11510e1bf133354482c8da6d2b8bc14cf9', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('rw4fhtl3cs2fmukyaup7a47z', 'Oleg', NULL, NULL, NULL, '2026-12-31 14:00:07.686282+00', NULL, false, false, false, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('ottyyvri4jgahiv4q7ch3z32', 'Nina', NULL, NULL, NULL, '2026-12-31 14:00:07.681614+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:07.695097+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('55f3enyjx65h6iob5z4avppe', 'Troll', NULL, NULL, NULL, '2026-12-31 14:00:07.690234+00', NULL, false, true, false, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('rnny4lg7sgunjdd54anumurk', 'Pest', NULL, 'gdwkiyde7titdxk7cnibvr4e', 'pest', '2026-12-31 14:00:09.641251+00', NULL, false, false, true, '\xac0024c1e375bb325fafe2594841209f692f4d89fd70b87b564d44f5b8cf4063', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('bsk6iepazci3settayruiotm', NULL, NULL, 'gdwkiyde7titdxk7cnibvr4e', NULL, '2026-12-31 14:00:09.672431+00', NULL, false, false, true, NULL, true, NULL, NULL, 'gone', NULL);
INSERT INTO public.players VALUES ('2ierabi5anb6azcxf2u6zbw6', 'Katya', NULL, NULL, NULL, '2026-12-31 14:00:09.745264+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:09.770865+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('mtloeohjm6o35h4yevbhdpwm', 'Lev', NULL, NULL, NULL, '2026-12-31 14:00:09.759874+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:09.818245+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('nkne4hzh3czyt3jhmnb54dev', 'Zoya', NULL, 'xk7j6ba5ix6tfx4unrvxyi6c', 'zoya', '2026-12-31 14:00:14.851969+00', NULL, false, false, false, '\xbef6b24274e26494a702b9963c000b0c6823c3470114cc90812db1edd480a356', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('req3exjn2oxsdedjwjh4rd3f', 'Yuri', NULL, 'xk7j6ba5ix6tfx4unrvxyi6c', 'yuri', '2026-12-31 14:00:14.858349+00', NULL, false, false, false, '\xf5290c83d50cc9fe68a93db7c492d7fb3b20c0ff1d6c958bc25b07ed75df2a3f', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('wtj6xi7xf3ysacvmjukvp3yk', 'Masha', NULL, 'xdlrcqumltzw4a7lx5nmquht', '42', '2026-12-31 14:00:16.09728+00', NULL, false, false, false, '\xb2162f2c4fe2818818185982887ecb30180411f55496f5efbb2498b6f80f3fe5', false, NULL, NULL, NULL, 'https://t.me/i/userpic/320/masha.jpg');
INSERT INTO public.players VALUES ('v72tixyuqvpugjf4kgv3m5uz', 'Rita', NULL, NULL, NULL, '2026-12-31 14:00:16.119752+00', NULL, false, false, false, NULL, false, '2026-12-31 14:00:16.129013+00', NULL, NULL, NULL);
INSERT INTO public.ratings VALUES ('2ierabi5anb6azcxf2u6zbw6', 'podkidnoy', 1475.8354087111798, 98.70736915261169, 1476, 1, '2026-12-31 14:00:10.33033+00', NULL, '2026-12-31', 1500, NULL, NULL);
INSERT INTO public.ratings VALUES ('mtloeohjm6o35h4yevbhdpwm', 'podkidnoy', 1524.1645912888202, 98.70736915261169, 1524, 1, '2026-12-31 14:00:10.33033+00', NULL, '2026-12-31', 1500, NULL, NULL);
INSERT INTO public.receipts VALUES ('qyvsvhqoz6akwpa6gdwojb2d', 'in "quotes"', '\x0be3fcbe1d7c6d9deadd32fea751ae1d', 'kutqpi7qxlixblwn3xmu75zs', 8, '2026-12-31 13:59:59.109885+00');
INSERT INTO public.receipts VALUES ('3d6nc4aq2eq57e5jtrxd6n55', 'bare', '\xdd39045d3b7414f17a54df0bce876879', 'kutqpi7qxlixblwn3xmu75zs', 9, '2026-12-31 13:59:59.134282+00');
INSERT INTO public.receipts VALUES ('2ierabi5anb6azcxf2u6zbw6', 'cup', '\xe5e1e1fdbf736b685febdf28465c8763', 'spf2o4e4srkqhfzgjhxtkikf', 0, '2026-12-31 14:00:11.503664+00');
INSERT INTO public.results VALUES ('3d6nc4aq2eq57e5jtrxd6n55', '2026-12-31 13:59:58.833+00', 'pjnc5vdan42exsaeyxgp3ibx', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('d2vwr3pmobzpkq5nkof25qhk', '2026-12-31 13:59:58.833+00', 'pjnc5vdan42exsaeyxgp3ibx', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('6yohyfhucamga6oie5kabsaa', '2026-12-31 14:00:00.94+00', 'kba4lyumt4hnczkunsu6msva', 'podkidnoy', 'fool', NULL, false, false, 'twspzjjim5hjz5ujzkyfg6ve', 'cup', true, NULL);
INSERT INTO public.results VALUES ('hwohosmdy2gbxa55tveb5pqv', '2026-12-31 14:00:00.94+00', 'kba4lyumt4hnczkunsu6msva', 'podkidnoy', 'safe', NULL, false, false, 'twspzjjim5hjz5ujzkyfg6ve', 'cup', true, NULL);
INSERT INTO public.results VALUES ('6yohyfhucamga6oie5kabsaa', '2026-12-31 14:00:00.999+00', 'oyfymylucvdmm3cmhztbnesx', 'podkidnoy', 'safe', NULL, false, false, 'twspzjjim5hjz5ujzkyfg6ve', 'early', false, NULL);
INSERT INTO public.results VALUES ('hwohosmdy2gbxa55tveb5pqv', '2026-12-31 14:00:00.999+00', 'oyfymylucvdmm3cmhztbnesx', 'podkidnoy', 'fool', NULL, false, false, 'twspzjjim5hjz5ujzkyfg6ve', 'early', false, NULL);
INSERT INTO public.results VALUES ('6yohyfhucamga6oie5kabsaa', '2026-12-31 14:00:01.158+00', 'grscb3yqytakgmcppzkd7fbe', 'podkidnoy', 'safe', NULL, false, true, 'twspzjjim5hjz5ujzkyfg6ve', NULL, false, NULL);
INSERT INTO public.results VALUES ('hwohosmdy2gbxa55tveb5pqv', '2026-12-31 14:00:01.158+00', 'grscb3yqytakgmcppzkd7fbe', 'podkidnoy', 'fool', NULL, false, true, 'twspzjjim5hjz5ujzkyfg6ve', NULL, false, NULL);
INSERT INTO public.results VALUES ('mm2wykc5xbmez4ikvcdcinia', '2026-12-31 14:00:07.656+00', 'hvsyydlshlhldrv6mwsyadmy', 'podkidnoy', 'fool', NULL, false, false, 'qoargqlpmp5zczx2pyw7rkou', NULL, false, NULL);
INSERT INTO public.results VALUES ('7qfd6u2mdl53pfmpqhfoxfv2', '2026-12-31 14:00:07.656+00', 'hvsyydlshlhldrv6mwsyadmy', 'podkidnoy', 'safe', NULL, false, false, 'qoargqlpmp5zczx2pyw7rkou', NULL, false, NULL);
INSERT INTO public.results VALUES ('2ierabi5anb6azcxf2u6zbw6', '2026-12-31 14:00:10.33+00', 'kldzvlildgd74ssqjqdpmql6', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('mtloeohjm6o35h4yevbhdpwm', '2026-12-31 14:00:10.33+00', 'kldzvlildgd74ssqjqdpmql6', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('2ierabi5anb6azcxf2u6zbw6', '2026-12-31 14:00:11.717+00', 'yoinuoj4yaajksopfy3dwqxt', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('mtloeohjm6o35h4yevbhdpwm', '2026-12-31 14:00:11.717+00', 'yoinuoj4yaajksopfy3dwqxt', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('nkne4hzh3czyt3jhmnb54dev', '2026-12-31 14:00:14.899+00', '43dntzmopdknsyfhusrt3yqo', 'podkidnoy', 'fool', NULL, false, false, 'xk7j6ba5ix6tfx4unrvxyi6c', 'evening', false, NULL);
INSERT INTO public.results VALUES ('req3exjn2oxsdedjwjh4rd3f', '2026-12-31 14:00:14.899+00', '43dntzmopdknsyfhusrt3yqo', 'podkidnoy', 'safe', NULL, false, false, 'xk7j6ba5ix6tfx4unrvxyi6c', 'evening', false, NULL);
INSERT INTO public.series VALUES ('43dntzmopdknsyfhusrt3yqo', 1);
INSERT INTO public.series_games VALUES ('43dntzmopdknsyfhusrt3yqo', '43dntzmopdknsyfhusrt3yqo');
INSERT INTO public.series_games VALUES ('crifwqwt4iqhkelcjn2cg3i7', '43dntzmopdknsyfhusrt3yqo');
INSERT INTO public.series_scores VALUES ('43dntzmopdknsyfhusrt3yqo', 'nkne4hzh3czyt3jhmnb54dev', 0, 1, 0, '2026-12-31 14:00:14.907996+00');
INSERT INTO public.series_scores VALUES ('43dntzmopdknsyfhusrt3yqo', 'req3exjn2oxsdedjwjh4rd3f', 1, 0, 0, '2026-12-31 14:00:14.907996+00');
INSERT INTO public.stats VALUES ('3d6nc4aq2eq57e5jtrxd6n55', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('6yohyfhucamga6oie5kabsaa', 'podkidnoy', 2, 1, 0, 2, 2);
INSERT INTO public.stats VALUES ('hwohosmdy2gbxa55tveb5pqv', 'podkidnoy', 1, 2, 0, 0, 1);
INSERT INTO public.stats VALUES ('7qfd6u2mdl53pfmpqhfoxfv2', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('mm2wykc5xbmez4ikvcdcinia', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('2ierabi5anb6azcxf2u6zbw6', 'podkidnoy', 0, 2, 0, 0, 0);
INSERT INTO public.stats VALUES ('mtloeohjm6o35h4yevbhdpwm', 'podkidnoy', 2, 0, 0, 2, 2);
INSERT INTO public.stats VALUES ('nkne4hzh3czyt3jhmnb54dev', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('req3exjn2oxsdedjwjh4rd3f', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.tokens VALUES ('\x1c08cc1c509f3caf59eb2d87ea0cd997c159d7020fb5aa43fef4c3f045c68713', '3d6nc4aq2eq57e5jtrxd6n55', '3d6nc4aq2eq57e5jtrxd6n55', NULL, '2026-12-31 13:59:57.856019+00', false, 'device', NULL, '2026-12-31 13:59:57.942138+00');
INSERT INTO public.tokens VALUES ('\x6e2376b965ef59e89d4b744c7cd57f9a1cd08f1db3533cc3457382488f2b9054', 'qyvsvhqoz6akwpa6gdwojb2d', 'qyvsvhqoz6akwpa6gdwojb2d', NULL, '2026-12-31 13:59:57.878166+00', false, 'device', NULL, '2026-12-31 13:59:58.978042+00');
INSERT INTO public.tokens VALUES ('\xb0a3a3f38fe026726d75f661a13eaf5ce22a092b410e8c2d0c38a2a70c079efa', 'jsm4k76zpvectiyhde72w7tn', 'jsm4k76zpvectiyhde72w7tn', NULL, '2026-12-31 13:59:59.26147+00', false, 'device', NULL, '2026-12-31 13:59:59.28196+00');
INSERT INTO public.tokens VALUES ('\x02ed470dc9d0d39f8b96cfd2ce5436d2cf23b98e034937b83c9d6d26a75ad51f', 'jsm4k76zpvectiyhde72w7tn', 'jsm4k76zpvectiyhde72w7tn', NULL, '2026-12-31 13:59:59.26147+00', true, 'device', NULL, '2026-12-31 13:59:59.28196+00');
INSERT INTO public.tokens VALUES ('\x42a3b69283858fda8253f7ddd9e40cabb058213703981e9264566e69dd2b24b5', 'hwohosmdy2gbxa55tveb5pqv', 'iqfqccfa5q4y4s3ab65ebdyd', NULL, '2026-12-31 14:00:00.723854+00', false, 'lent', NULL, '2026-12-31 14:00:01.227903+00');
INSERT INTO public.tokens VALUES ('\x5cb04e7d632bb3482c2d946daa4a0791dc8b59257eba0fe25bed67e12897a9a4', 'rhr5su77lx5ujfcs6vmrh7uu', 'fjxaand4bpayexip52jkg4f7', NULL, '2026-12-31 14:00:02.506603+00', false, 'lent', NULL, NULL);
INSERT INTO public.tokens VALUES ('\x2fd94db8cd80034ee8f001bca353c457301b4531394f104892bf40ebf79fbd09', 'hrdnjht2cwatxcnec5gisato', 'hrdnjht2cwatxcnec5gisato', NULL, '2026-12-31 14:00:04.018936+00', false, 'device', NULL, '2026-12-31 14:00:04.03418+00');
INSERT INTO public.tokens VALUES ('\xaf11374f7d57e192d15da1ba4eb6f2647c18e05a0d882ce887acd5f20f16ee50', 'l26qymic7godnsovenrk22lj', 'l26qymic7godnsovenrk22lj', NULL, '2026-12-31 14:00:04.027148+00', false, 'device', NULL, '2026-12-31 14:00:04.045693+00');
INSERT INTO public.tokens VALUES ('\x276ae947cfbdd406a450e5be049ea4085ff291befd0614eb4861ad8a9c0043ec', 'xpu54fpqu6z2kn2brjbv3jd7', 'em3iicwweayqakdimaaf6pgn', 'Телефон', '2026-12-31 14:00:04.328485+00', false, 'device', NULL, '2026-12-31 14:00:04.361302+00');
INSERT INTO public.tokens VALUES ('\x4d8aa3dc7fb639e6c01af467251cbcdcd2d13561196ff58c1d0d011c5d455a6c', 'xpu54fpqu6z2kn2brjbv3jd7', 'y2fn2hxswzwrlnjmfxirohje', 'Tablet', '2026-12-31 14:00:04.336455+00', false, 'device', NULL, '2026-12-31 14:00:04.393404+00');
INSERT INTO public.tokens VALUES ('\xd6c2ec7a336e3ac439f376c2baab3ca871c042cf42899b5fd76965ed5da32501', 'xpu54fpqu6z2kn2brjbv3jd7', 'y2fn2hxswzwrlnjmfxirohje', 'Tablet', '2026-12-31 14:00:04.336455+00', true, 'device', NULL, '2026-12-31 14:00:04.393404+00');
INSERT INTO public.tokens VALUES ('\xbf2d9c3e9554dff586756dd46206ed2c43bcbc7a6dbfa8e3d5da89a312ec47a3', 'hid5fcoug5tvb4ul7jpp73zc', '54flkz6cfrj4tli452t2oq5w', NULL, '2026-12-31 14:00:05.608682+00', false, 'lent', NULL, '2026-12-31 14:00:05.643571+00');
INSERT INTO public.tokens VALUES ('\x53c036c645ad7d1fb159920e795d2f3c2028b347b431fbd19d6a04250e405b99', 'hid5fcoug5tvb4ul7jpp73zc', 'gjdu5islmkkyq434z27wj3r6', NULL, '2026-12-31 14:00:05.616614+00', false, 'lent', NULL, '2026-12-31 14:00:05.649797+00');
INSERT INTO public.tokens VALUES ('\xe2a55aa77ce28612ac1d57a90a607b9ea85ee97e2c738fc163afe8f206c710a7', '6omyg6lbhslg7ab4vyy7eexl', '6omyg6lbhslg7ab4vyy7eexl', NULL, '2026-12-31 14:00:05.666546+00', false, 'device', NULL, '2026-12-31 14:00:05.680784+00');
INSERT INTO public.tokens VALUES ('\xfb2d053693aabff67b703e7fc08548b61366a4d90db46fa9890f0d19c3b6abaa', '4gaowod5mg4dxkzdoybu4lwq', '4gaowod5mg4dxkzdoybu4lwq', NULL, '2026-12-31 14:00:05.671022+00', false, 'device', NULL, '2026-12-31 14:00:05.704657+00');
INSERT INTO public.tokens VALUES ('\xd3467997c0c5dce0e926bf3689b3116ce04e5fc2533017e5326f3eedf40cead1', 'hszvyatj4abry4dcfcdyx75m', 'hszvyatj4abry4dcfcdyx75m', NULL, '2026-12-31 14:00:05.675278+00', false, 'device', NULL, '2026-12-31 14:00:05.715059+00');
INSERT INTO public.tokens VALUES ('\xd6412794f8e007fcfbcb3f6a35b014881fdf029aae9b89fa74e0163df6f4f0f1', 'rw4fhtl3cs2fmukyaup7a47z', 'rw4fhtl3cs2fmukyaup7a47z', NULL, '2026-12-31 14:00:07.686282+00', false, 'device', NULL, NULL);
INSERT INTO public.tokens VALUES ('\x8b7c5875e7c2e330222f8de1dd4b0069f261a8191acc2ad787615f60a567c68a', '55f3enyjx65h6iob5z4avppe', '55f3enyjx65h6iob5z4avppe', NULL, '2026-12-31 14:00:07.690234+00', false, 'device', NULL, NULL);
INSERT INTO public.tokens VALUES ('\xac24e29811f6409510e2a24d017e0ebf3987fc351073afd233e96118ff4f8841', 'ottyyvri4jgahiv4q7ch3z32', 'ottyyvri4jgahiv4q7ch3z32', NULL, '2026-12-31 14:00:07.681614+00', false, 'device', NULL, '2026-12-31 14:00:07.696097+00');
INSERT INTO public.tokens VALUES ('\xcb2f1b6c9782f735c249c5a96ef79738f2e03713836fda0dbe4a269095dc79bc', '2ierabi5anb6azcxf2u6zbw6', '2ierabi5anb6azcxf2u6zbw6', NULL, '2026-12-31 14:00:09.745264+00', false, 'device', NULL, '2026-12-31 14:00:09.772485+00');
INSERT INTO public.tokens VALUES ('\x245f01228ceb0a20f77f8c3367e30a97cce147b85f10e4f5abff9901e0b8b402', 'mtloeohjm6o35h4yevbhdpwm', 'mtloeohjm6o35h4yevbhdpwm', NULL, '2026-12-31 14:00:09.759874+00', false, 'device', NULL, '2026-12-31 14:00:09.821504+00');
INSERT INTO public.tokens VALUES ('\x8645a65a0b9b7607fc074406d717e08e4c97d7b820ce7c54130ed45e264ac8d7', 'wtj6xi7xf3ysacvmjukvp3yk', 'r4hivwdifh3rjj42n6vesfzm', NULL, '2026-12-31 14:00:16.112124+00', false, 'session', '2027-01-01 14:00:16.112124+00', NULL);
INSERT INTO public.tokens VALUES ('\x2b2e14711f4cf1303e2595f8b570f082db339920dd46afc5e2390161ec8905b9', 'v72tixyuqvpugjf4kgv3m5uz', 'v72tixyuqvpugjf4kgv3m5uz', NULL, '2026-12-31 14:00:16.119752+00', false, 'device', NULL, '2026-12-31 14:00:16.130013+00');
INSERT INTO public.tournament_games VALUES ('spf2o4e4srkqhfzgjhxtkikf', '2026-12-31 14:00:11.659642+00', 'yoinuoj4yaajksopfy3dwqxt');
INSERT INTO public.tournament_games VALUES ('spf2o4e4srkqhfzgjhxtkikf', '2026-12-31 14:00:13.671534+00', 'ykrp56ohdxd4q4blujme3n6o');
INSERT INTO public.tournaments VALUES ('spf2o4e4srkqhfzgjhxtkikf', 6, 'running', 'Cup', '2ierabi5anb6azcxf2u6zbw6', NULL, '', 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false}}', 2, false, '2026-12-31 14:00:11.501413+00', '2026-12-31 15:00:11.501413+00', 2, 1, '2026-12-31 15:00:11.501413+00', 0, '2026-12-31 14:00:11.503664+00', 1, false, true, false);
INSERT INTO public.unplaced_games VALUES ('2026-12-31 14:00:10.33+00', 'kldzvlildgd74ssqjqdpmql6', '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}');
INSERT INTO public.unplaced_games VALUES ('2026-12-31 14:00:11.717+00', 'yoinuoj4yaajksopfy3dwqxt', '{2ierabi5anb6azcxf2u6zbw6,mtloeohjm6o35h4yevbhdpwm}');
INSERT INTO public.unplaced_games VALUES ('2026-12-31 14:00:14.899+00', '43dntzmopdknsyfhusrt3yqo', '{nkne4hzh3czyt3jhmnb54dev,req3exjn2oxsdedjwjh4rd3f}');
INSERT INTO public.uptimes VALUES ('2026-12-31 13:59:57.837713+00', '2026-12-31 14:00:16.068504+00');
INSERT INTO public.webhook_cursors VALUES ('grscb3yqytakgmcppzkd7fbe', 'twspzjjim5hjz5ujzkyfg6ve', 0, 24, '2026-12-31 14:00:16.325394+00', 2, '2026-12-31 14:00:01.041182+00', '{"last_seq":2,"id_suffix":"_efacb2ea016a5b56","version":2,"status":"waiting","updated_at":"2026-12-31T14:00:01.010261+00:00","turn_since":"2026-12-31T14:00:01.010261+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"6yohyfhucamga6oie5kabsaa","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":2},{"type":"open"}],"creator_id":"6yohyfhucamga6oie5kabsaa","fixed_deal":true}}', false);
INSERT INTO public.webhook_cursors VALUES ('kba4lyumt4hnczkunsu6msva', 'twspzjjim5hjz5ujzkyfg6ve', 0, 23, '2026-12-31 14:00:16.350534+00', 2, '2026-12-31 14:00:00.859953+00', '{"last_seq":7,"id_suffix":"_1951926b7872710d","version":7,"status":"playing","updated_at":"2026-12-31T14:00:00.750759+00:00","turn_since":"2026-12-31T14:00:00.750759+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"6yohyfhucamga6oie5kabsaa","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":2},{"type":"player","player_id":"hwohosmdy2gbxa55tveb5pqv","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":3}],"creator_id":"6yohyfhucamga6oie5kabsaa","seed":"a8e264162980a4012b521ef56801d36c","bot_secret":"b873c4b02c2ef7de","state":{"trump_suit":"C","hands":["TD 6H 7H 8H 8C TC","7D JD KD AS 9C KC"],"stock":"8D AD KH JH KS 9S 6C JS TS 6D QD 7C 6S QS 8S QH JC 9H TH AH 9D QC 7S AC","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}}', false);
INSERT INTO public.webhook_cursors VALUES ('73cbi2degaj7x7lco3bwmwqg', 'twspzjjim5hjz5ujzkyfg6ve', 0, 7, '2026-12-31 14:00:16.358799+00', 2, '2026-12-31 14:00:01.209926+00', '{"last_seq":2,"id_suffix":"_23b0bad04f5b8074","version":2,"status":"waiting","updated_at":"2026-12-31T14:00:01.167159+00:00","turn_since":"2026-12-31T14:00:01.167159+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"6yohyfhucamga6oie5kabsaa","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":2},{"type":"open"}],"creator_id":"6yohyfhucamga6oie5kabsaa","seed":"68a9c692b03053a8c2190ba025e9c770","bot_secret":"5ff2adf19b9a5d1e"}}', false);
INSERT INTO public.webhook_cursors VALUES ('oyfymylucvdmm3cmhztbnesx', 'twspzjjim5hjz5ujzkyfg6ve', 0, 9, '2026-12-31 14:00:16.360945+00', 2, '2026-12-31 14:00:00.988387+00', '{"last_seq":2,"id_suffix":"_ed590dd8cdcaccb7","version":2,"status":"waiting","updated_at":"2026-12-31T14:00:00.965854+00:00","turn_since":"2026-12-31T14:00:00.965854+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"6yohyfhucamga6oie5kabsaa","app_id":"twspzjjim5hjz5ujzkyfg6ve","since":2},{"type":"open"}],"creator_id":"6yohyfhucamga6oie5kabsaa","seed":"59100c21b5af61c9ec245653703c4f8e","bot_secret":"399ed94d8754d122"}}', false);
INSERT INTO public.webhook_cursors VALUES ('43dntzmopdknsyfhusrt3yqo', 'xk7j6ba5ix6tfx4unrvxyi6c', 0, 0, '2026-12-31 14:00:14.899056+00', 0, NULL, NULL, true);
INSERT INTO public.webhook_cursors VALUES ('crifwqwt4iqhkelcjn2cg3i7', 'xk7j6ba5ix6tfx4unrvxyi6c', 0, 0, NULL, 0, NULL, NULL, false);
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
ALTER TABLE ONLY public.board_counts
    ADD CONSTRAINT board_counts_pk PRIMARY KEY (board, shown);
ALTER TABLE ONLY public.cleanups
    ADD CONSTRAINT cleanups_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.emotes
    ADD CONSTRAINT emotes_pk PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pk PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pk PRIMARY KEY (player_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (game_id, last_seq);
ALTER TABLE ONLY public.followers
    ADD CONSTRAINT followers_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.freed_players
    ADD CONSTRAINT freed_players_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.game_metadata
    ADD CONSTRAINT game_metadata_pk PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pk PRIMARY KEY (hash);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pk PRIMARY KEY (player_id, other_id, game_id);
ALTER TABLE ONLY public.online_bots
    ADD CONSTRAINT online_bots_pk PRIMARY KEY (player_id);
ALTER TABLE ONLY public.player_games
    ADD CONSTRAINT player_games_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.presence_leases
    ADD CONSTRAINT presence_leases_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.presences
    ADD CONSTRAINT presences_pk PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pk PRIMARY KEY (player_id, idempotency_key);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pk PRIMARY KEY (player_id, finished_at, game_id);
ALTER TABLE ONLY public.series_games
    ADD CONSTRAINT series_games_pk PRIMARY KEY (game_id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.series_scores
    ADD CONSTRAINT series_scores_pk PRIMARY KEY (series_id, player_id);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pk PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pk PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pk PRIMARY KEY (tournament_id, created_at, game_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.unplaced_games
    ADD CONSTRAINT unplaced_games_pk PRIMARY KEY (finished_at, game_id);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pk PRIMARY KEY (since);
ALTER TABLE ONLY public.webhook_cursors
    ADD CONSTRAINT webhook_cursors_pk PRIMARY KEY (game_id, app_id);
CREATE INDEX analyses_due ON public.analyses USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX analyses_of_game ON public.analyses USING btree (game_id, player_id);
CREATE INDEX analyses_owed ON public.analyses USING btree (player_id) WHERE (due_at IS NOT NULL);
CREATE INDEX blocks_of_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX deliveries_by_age ON public.deliveries USING btree (created_at);
CREATE INDEX deliveries_of_app ON public.deliveries USING btree (app_id, created_at, id);
CREATE INDEX emotes_of_player ON public.emotes USING btree (player_id, at);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player_id, is_current);
CREATE INDEX entrants_latest ON public.entrants USING btree (player_id, tournament_created_at, tournament_id);
CREATE INDEX entrants_leading ON public.entrants USING btree (tournament_id, points DESC, fool, number) WHERE ((points > 0) AND (NOT removed));
CREATE INDEX erasures_due ON public.erasures USING btree (due_at);
CREATE INDEX games_by_ref ON public.games USING btree (app_id, ref, status, created_at, id) WHERE (ref IS NOT NULL);
CREATE INDEX games_due ON public.games USING btree (job, due_at) WHERE (job IS NOT NULL);
CREATE INDEX games_hostless ON public.games USING btree (app_id) WHERE ((owner_id = app_id) AND (status = ANY (ARRAY['waiting'::text, 'playing'::text])));
CREATE INDEX games_lobby ON public.games USING btree (members_of, status, variant, created_at, id) WHERE public;
CREATE INDEX games_of_app ON public.games USING btree (app_id, status, created_at, id) WHERE (app_id IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (match_key, seeking_since) WHERE (match_key IS NOT NULL);
CREATE INDEX games_to_pack ON public.games USING btree (unpacked_since) WHERE ((status = ANY (ARRAY['finished'::text, 'cancelled'::text])) AND (NOT packed));
CREATE INDEX late_results_of_app ON public.results USING btree (app_id, late_at, game_id) WHERE (late_at IS NOT NULL);
CREATE INDEX late_results_of_player ON public.results USING btree (player_id, late_at, game_id) WHERE (late_at IS NOT NULL);
CREATE INDEX links_by_expiry ON public.links USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX links_of_player ON public.links USING btree (player_id);
CREATE INDEX meetings_by_age ON public.meetings USING btree (at);
CREATE INDEX online_bots_listed ON public.online_bots USING btree (audience, created_at, player_id);
CREATE INDEX player_games_of_player ON public.player_games USING btree (player_id, status, created_at, game_id);
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_of_app ON public.players USING btree (app_id, created_at, id) WHERE ((app_id IS NOT NULL) AND (NOT deleted));
CREATE INDEX presences_of_player ON public.presences USING btree (player_id);
CREATE INDEX ratings_by_age ON public.ratings USING btree (played_at) WHERE (board IS NOT NULL);
CREATE INDEX ratings_miscounted ON public.ratings USING btree (player_id) WHERE ((board IS DISTINCT FROM counted_board) OR ((board IS NOT NULL) AND (shown <> counted_shown)));
CREATE INDEX ratings_ranked ON public.ratings USING btree (board, shown, player_id) WHERE (board IS NOT NULL);
CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);
CREATE INDEX results_of_app ON public.results USING btree (app_id, finished_at, game_id) WHERE (app_id IS NOT NULL);
CREATE INDEX series_games_of_series ON public.series_games USING btree (series_id);
CREATE INDEX series_scores_by_age ON public.series_scores USING btree (series_id, played_at, player_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX tokens_of_player ON public.tokens USING btree (player_id, id, pending);
CREATE INDEX tournament_games_by_game ON public.tournament_games USING btree (game_id);
CREATE INDEX tournaments_created_by ON public.tournaments USING btree (creator_id, created_at, id);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (members_of, status, created_at, id) WHERE (public AND (NOT hidden));
CREATE INDEX tournaments_of_creator ON public.tournaments USING btree (creator_id, status);
CREATE INDEX webhook_cursors_due ON public.webhook_cursors USING btree (app_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_cursors_parked ON public.webhook_cursors USING btree (app_id) WHERE ((due_at IS NULL) AND ((latest_seq > delivered_seq) OR end_owed));
ALTER TABLE ONLY public.app_bans
    ADD CONSTRAINT app_bans_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_app_id_fk FOREIGN KEY (app_id) REFERENCES public.apps(id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_player_id_fk FOREIGN KEY (player_id) REFERENCES public.players(id);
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
