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
WITH (fillfactor='75');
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
INSERT INTO public.alembic_version VALUES ('0032');
INSERT INTO public.analyses VALUES ('wjpyrbn7inbwruufixturoj5', 'zwyvldlyte2shdmwofwyso5c', 4, '[{"seq":9,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":true},"played":{"type":"defend","card":"KH","against":"TH"},"best":{"type":"defend","card":"KH","against":"TH"},"risk":0.32,"best_risk":0.32,"verdict":null,"reason_code":"cheapest_defense","reason_values":{}},{"seq":11,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":true},"played":{"type":"defend","card":"KS","against":"TS"},"best":{"type":"defend","card":"KS","against":"TS"},"risk":0.3,"best_risk":0.3,"verdict":null,"reason_code":"cheapest_defense","reason_values":{}},{"seq":13,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":true},"played":{"type":"defend","card":"KD","against":"KC"},"best":{"type":"take"},"risk":0.347,"best_risk":0.312,"verdict":null,"reason_code":"saves_trump","reason_values":{"cards":["KD"],"lesson":"trump_over_cards"}},{"seq":15,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":true},"played":{"type":"defend","card":"AD","against":"TD"},"best":{"type":"take"},"risk":0.468,"best_risk":0.122,"verdict":"blunder","reason_code":"saves_trump","reason_values":{"cards":["AD"],"lesson":"trump_over_cards"}},{"seq":21,"moment":{"led":false,"taking":false,"turned_up":"9D","defending":false},"played":{"type":"attack","cards":["9C"]},"best":{"type":"attack","cards":["9C","9S"]},"risk":0.573,"best_risk":0.562,"verdict":null,"reason_code":"tried_better","reason_values":{}},{"seq":23,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":false},"played":{"type":"attack","cards":["9S"]},"best":{"type":"attack","cards":["JS"]},"risk":0.572,"best_risk":0.552,"verdict":null,"reason_code":"tried_better","reason_values":{}},{"seq":25,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":false},"played":{"type":"attack","cards":["JS"]},"best":{"type":"attack","cards":["JS"]},"risk":0.677,"best_risk":0.677,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":27,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":false},"played":{"type":"attack","cards":["AH"]},"best":{"type":"attack","cards":["AH"]},"risk":0.625,"best_risk":0.625,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":29,"moment":{"led":true,"taking":false,"turned_up":"9D","defending":false},"played":{"type":"attack","cards":["QC"]},"best":{"type":"done"},"risk":0.924,"best_risk":0.388,"verdict":"blunder","reason_code":"saves_high_card","reason_values":{"cards":["QC"],"lesson":"high_cards"}},{"seq":35,"moment":{"led":false,"taking":false,"turned_up":null,"defending":false},"played":{"type":"attack","cards":["9H"]},"best":{"type":"attack","cards":["9H"]},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":37,"moment":{"led":true,"taking":false,"turned_up":null,"defending":false},"played":{"type":"attack","cards":["9D"]},"best":{"type":"attack","cards":["9D"]},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"cheapest_attack","reason_values":{}},{"seq":43,"moment":{"led":true,"taking":false,"turned_up":null,"defending":true},"played":{"type":"defend","card":"TC","against":"9C"},"best":{"type":"defend","card":"TC","against":"9C"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"cheapest_defense","reason_values":{}},{"seq":45,"moment":{"led":true,"taking":false,"turned_up":null,"defending":true},"played":{"type":"defend","card":"QS","against":"9S"},"best":{"type":"defend","card":"QS","against":"9S"},"risk":1.0,"best_risk":1.0,"verdict":null,"reason_code":"only_defense","reason_values":{}},{"seq":47,"moment":{"led":true,"taking":false,"turned_up":null,"defending":true},"played":{"type":"defend","card":"AC","against":"QC"},"best":{"type":"defend","card":"AC","against":"QC"},"risk":0.0,"best_risk":0.0,"verdict":null,"reason_code":"forced_win","reason_values":{}}]', NULL, 0, 'ozmlatbxh56kd4fi4siwjnxr', NULL);
INSERT INTO public.app_bans VALUES ('dfhkqt6vcxl2qkkrqqlidio5', 'pest');
INSERT INTO public.app_bans VALUES ('dfhkqt6vcxl2qkkrqqlidio5', 'gone');
INSERT INTO public.apps VALUES ('fgaki5qnm23s2koch72pr4ul', 'Chat', '\x3a1d08ef710e94e52c66f8b44b33416b80f989a16c8e9d578b2acdf87ee9df6e', 'http://127.0.0.1:25701/hook', 'whsec_qncYsGv30+1o0rQyv38a7ZyOaHPKlbewplKCv24BmTs=', true, '2026-12-31 18:18:32.382048+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('37xmgx45fawk22teyhh6av5o', 'Chat', '\x41aef2d619cfefdd270248d34f8292dadf8166723ab4d8ec6120b57dd5dff857', NULL, 'whsec_4EbqM62q+IsByKFhrQ4uzaZoilizl3u7ewTmZBpA3HI=', false, '2026-12-31 18:18:33.790897+00', '2026-12-31 18:18:34.872173+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('y2zgh3mwcynrnkqpmok55gnw', 'Chat', '\xa2745f8f89d68ed7185d0d49cd3f1c85cf7e908ce9b6cf2395214e5355df0d1f', NULL, 'whsec_GEuDWEGbLHvUbc8St1ewwmBjG6Fwn6aT5Vl8M3VVDRg=', false, '2026-12-31 18:18:36.042168+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('ug756jzx6yxzdkzxapvs7qv5', 'Chat', '\x3aff27fdfd3ec30f16ed7c337e5b20226f61d68eb14b46dbebfc290c7cd1d5ad', NULL, 'whsec_xxerM7aUDrC6vHb1rKQMxKH7n8VCLNW97jCW1ybHrlc=', false, '2026-12-31 18:18:37.611111+00', NULL, NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('dfhkqt6vcxl2qkkrqqlidio5', 'Chat', '\x528b4089dd003d050cfa901b500477783eb8d29a85c989fc3a42afe661d3236c', NULL, 'whsec_bi9JMF8jOnKtGHHa3RBnm3GW8j7fABO+Tgw3OgvbfnM=', false, '2026-12-31 18:18:40.213738+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, false, '{game.updated}');
INSERT INTO public.apps VALUES ('nmi4xudzjl64zpsrqkurhasi', 'Chat', '\x0b383b77a9233f87c28cefb17ea0fe02ddd1485ba98660b1a9a30a8bb5c66b68', NULL, 'whsec_KgfpL+ZMm4QcDByhbIWGP3YMYzv+sKqdMOec+AjqyuI=', false, '2026-12-31 18:18:45.809234+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, true, '{game.ended}');
INSERT INTO public.apps VALUES ('mwvx7tan6gewwng4qr7hpiua', 'Chat', '\x66c8ccf06640621110631ff8a26fa0021a289d606f4640aa5e287dbe09cd29a1', NULL, 'whsec_KLYzq0wp+GbxErJMm8+I1hGuJBIWIlnMk/I67cpDqEc=', false, '2026-12-31 18:18:47.094363+00', NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, '695916449658edd68e6715ede8edb3e3d81d5e7abbebc4b60b55bd9bb7e90b7d', 7000000001, false, '{game.updated}');
INSERT INTO public.blocks VALUES ('cqi2ibljdgqatystaqneohuw', 'jcymla2g2g5pfjdkw2td2a6g', '2026-12-31 18:18:37.716329+00');
INSERT INTO public.deliveries VALUES ('4nz4vbqydblzl63joqxfnhvt', 'fgaki5qnm23s2koch72pr4ul', 'xber3wxus3fi52veziwta5zf', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 18:18:37.528265+00', '2026-12-31 18:18:32.528265+00', '_e2b839527382d8ba', NULL);
INSERT INTO public.deliveries VALUES ('egigbiuvxbd7xh6tmfjebiro', 'fgaki5qnm23s2koch72pr4ul', 'ey56f64mw4y6wlx2g4pyv3cw', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 18:18:37.736996+00', '2026-12-31 18:18:32.736996+00', '_772f7fd04c4b5ab2', NULL);
INSERT INTO public.deliveries VALUES ('yxkopelp4663q6hyc72e43oi', 'fgaki5qnm23s2koch72pr4ul', 'f6nlemy2avngeyzs53fttx77', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 18:18:37.76314+00', '2026-12-31 18:18:32.76314+00', '_c3bf6b038b0984aa', NULL);
INSERT INTO public.deliveries VALUES ('ccqabxj46uymmzc4nxy56lrr', 'fgaki5qnm23s2koch72pr4ul', '7pj4zqlfc3rwe7aagf6rpz2f', 1, 2, 1, 'failed', 503, 'status', '2026-12-31 18:18:37.878302+00', '2026-12-31 18:18:32.878302+00', '_a0fd7511dfd0e864', NULL);
INSERT INTO public.deliveries VALUES ('uvpkadjzg2trxxeii3iutcgb', 'fgaki5qnm23s2koch72pr4ul', 'xber3wxus3fi52veziwta5zf', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 18:18:47.611652+00', '2026-12-31 18:18:37.611652+00', '_e2b839527382d8ba', NULL);
INSERT INTO public.deliveries VALUES ('22eovnvkjkqhc3ysyh4kl5b6', 'fgaki5qnm23s2koch72pr4ul', 'f6nlemy2avngeyzs53fttx77', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 18:18:48.116422+00', '2026-12-31 18:18:38.116422+00', '_c3bf6b038b0984aa', NULL);
INSERT INTO public.deliveries VALUES ('ohj5xxb2fdnhxesbg4ori4iq', 'fgaki5qnm23s2koch72pr4ul', 'ey56f64mw4y6wlx2g4pyv3cw', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 18:18:48.119823+00', '2026-12-31 18:18:38.119823+00', '_772f7fd04c4b5ab2', NULL);
INSERT INTO public.deliveries VALUES ('sqrw25mdfly37d52wxp6ndjs', 'fgaki5qnm23s2koch72pr4ul', '7pj4zqlfc3rwe7aagf6rpz2f', 1, 2, 2, 'failed', 503, 'status', '2026-12-31 18:18:48.122509+00', '2026-12-31 18:18:38.122509+00', '_a0fd7511dfd0e864', NULL);
INSERT INTO public.emotes VALUES ('qesq3requi4natc3v25ivkvj', 1, 'fxvvxsbxpy6zzxcxrkl7m36n', 'good_game', '2026-12-31 18:18:45.955898+00');
INSERT INTO public.entrants VALUES ('ptasxcavrcqpsic6xigbkssd', '6oekfyofxw63i3uwidhgskuq', 2, 1, 0, 0, false, 'htjiiy6uets5ufdkmenagv2b', '2026-12-31 18:18:42.889841+00', '{6oekfyofxw63i3uwidhgskuq,zwyvldlyte2shdmwofwyso5c}', 6, true, 2, '{zwyvldlyte2shdmwofwyso5c}', '{}', NULL, false, '2026-12-31 18:18:42.711442+00');
INSERT INTO public.entrants VALUES ('ptasxcavrcqpsic6xigbkssd', 'zwyvldlyte2shdmwofwyso5c', 1, 0, 1, 0, false, 'htjiiy6uets5ufdkmenagv2b', '2026-12-31 18:18:42.889841+00', '{6oekfyofxw63i3uwidhgskuq,zwyvldlyte2shdmwofwyso5c}', 6, true, 0, '{}', '{}', NULL, false, '2026-12-31 18:18:42.711442+00');
INSERT INTO public.events VALUES ('gwk5nqjhdl343khqw3p6dvis', 2, 4, '2026-12-31 18:18:30.941658+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('gwk5nqjhdl343khqw3p6dvis', 7, 4, '2026-12-31 18:18:30.953329+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"JC"},{"type":"drew","seat":0,"count":6,"cards":["6S","JS","6C","7C","8C","QC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","7D","9D","TH","8S","9C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('gwk5nqjhdl343khqw3p6dvis', 8, 4, '2026-12-31 18:18:30.989138+00', '[{"type":"attack","seat":0,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('gwk5nqjhdl343khqw3p6dvis', 9, 4, '2026-12-31 18:18:31.01041+00', '[{"type":"defend","seat":1,"card":"8S","against":"6S"}]');
INSERT INTO public.events VALUES ('p65dobxw34sksvnpatiamj26', 2, 4, '2026-12-31 18:18:31.02988+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('crpvwef2y5r5wcl2567sjrjj', 2, 4, '2026-12-31 18:18:31.077171+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', 2, 4, '2026-12-31 18:18:32.853055+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', 7, 4, '2026-12-31 18:18:32.864036+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"S","trump_card":"TS"},{"type":"drew","seat":0,"count":6,"cards":["TD","JD","KD","JH","6S","8S"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7D","QD","6H","7H","KH","9S"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 39, 4, '2026-12-31 18:18:35.092933+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9C","AD","9S","AS"]},{"type":"drew","seat":0,"count":1,"cards":["AH"],"trump_card":null},{"type":"drew","seat":1,"count":3,"cards":["TS","JD","KD"],"trump_card":null},{"type":"bout_started","bout":5,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('c5rfnlffekvmdffiqbwq7zbk', 7, 4, '2026-12-31 18:18:35.119945+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"JD"},{"type":"drew","seat":0,"count":6,"cards":["7C","TH","7S","QS","KS","8D"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["9C","QC","AC","QH","KH","TS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('bbspmqtvuezo72m2zcu45lo2', 7, 4, '2026-12-31 18:18:36.096257+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"8C"},{"type":"drew","seat":0,"count":6,"cards":["9D","AD","9H","KH","7S","AC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["TD","QD","6H","8H","AH","KS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 2, 4, '2026-12-31 18:18:36.14039+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 3, 4, '2026-12-31 18:18:36.147456+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 9, 4, '2026-12-31 18:18:36.154244+00', '[{"type":"joined","seat":2},{"type":"started","trump_suit":"C","trump_card":"KC"},{"type":"drew","seat":0,"count":6,"cards":["9H","6S","9S","6C","9C","TC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["6D","8D","TD","7H","KH","KS"],"trump_card":null},{"type":"drew","seat":2,"count":6,"cards":["9D","JD","QD","TH","7C","8C"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 10, 4, '2026-12-31 18:18:36.164977+00', '[{"type":"attack","seat":0,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 11, 4, '2026-12-31 18:18:36.172582+00', '[{"type":"defend","seat":1,"card":"KS","against":"6S"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 50, 4, '2026-12-31 18:18:36.383271+00', '[{"type":"attack","seat":0,"cards":["6H"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 56, 4, '2026-12-31 18:18:36.390815+00', '[{"type":"defend","seat":2,"card":"TH","against":"6H"},{"type":"discarded","cards":["6D","JD","6S","7C","7H","8H","7S","8C","8D","QD","6H","TH"]},{"type":"drew","seat":1,"count":5,"cards":["7D","QH","TS","JH","QS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":2,"count":4,"cards":["AH","AD","8S","KC"],"trump_card":"KC"},{"type":"bout_started","bout":5,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('uf6dosnbjxeov5lgq7kn4uim', 1, 4, '2026-12-31 18:18:45.90114+00', '[{"type":"created"}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 14, 4, '2026-12-31 18:18:34.989219+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["JS","QD"]},{"type":"drew","seat":1,"count":1,"cards":["AS"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["QS"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 15, 4, '2026-12-31 18:18:34.995323+00', '[{"type":"attack","seat":0,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 16, 4, '2026-12-31 18:18:35.001158+00', '[{"type":"defend","seat":1,"card":"AC","against":"9C"}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 17, 4, '2026-12-31 18:18:35.006886+00', '[{"type":"attack","seat":0,"cards":["AD"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 18, 4, '2026-12-31 18:18:35.013062+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 22, 4, '2026-12-31 18:18:35.018871+00', '[{"type":"done","seat":0},{"type":"picked_up","seat":1,"cards":["9C","AC","AD"]},{"type":"drew","seat":0,"count":2,"cards":["9H","TH"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 23, 4, '2026-12-31 18:18:35.02482+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 24, 4, '2026-12-31 18:18:35.030992+00', '[{"type":"defend","seat":1,"card":"JH","against":"9H"}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 25, 4, '2026-12-31 18:18:35.037477+00', '[{"type":"attack","seat":0,"cards":["JC"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 26, 4, '2026-12-31 18:18:35.044168+00', '[{"type":"defend","seat":1,"card":"AC","against":"JC"}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 30, 4, '2026-12-31 18:18:35.052071+00', '[{"type":"done","seat":0},{"type":"discarded","cards":["9H","JH","JC","AC"]},{"type":"drew","seat":0,"count":2,"cards":["QH","9S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 31, 4, '2026-12-31 18:18:35.059922+00', '[{"type":"attack","seat":1,"cards":["9C"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 32, 4, '2026-12-31 18:18:35.067493+00', '[{"type":"pass","seat":0,"card":"9S","defender":1}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 33, 4, '2026-12-31 18:18:35.076075+00', '[{"type":"defend","seat":1,"card":"AS","against":"9S"}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 34, 4, '2026-12-31 18:18:35.084581+00', '[{"type":"defend","seat":1,"card":"AD","against":"9C"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 33, 4, '2026-12-31 18:18:36.279221+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 38, 4, '2026-12-31 18:18:36.28659+00', '[{"type":"done","seat":2},{"type":"discarded","cards":["9H","KH","9S","KS","KD","6C"]},{"type":"drew","seat":0,"count":3,"cards":["JS","6H","AC"],"trump_card":null},{"type":"drew","seat":1,"count":1,"cards":["7S"],"trump_card":null},{"type":"bout_started","bout":4,"attacker":1,"defender":2}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 39, 4, '2026-12-31 18:18:36.294434+00', '[{"type":"attack","seat":1,"cards":["6D"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 40, 4, '2026-12-31 18:18:36.302539+00', '[{"type":"defend","seat":2,"card":"JD","against":"6D"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 41, 4, '2026-12-31 18:18:36.310814+00', '[{"type":"attack","seat":1,"cards":["6S"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 42, 4, '2026-12-31 18:18:36.319483+00', '[{"type":"defend","seat":2,"card":"7C","against":"6S"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 43, 4, '2026-12-31 18:18:36.32781+00', '[{"type":"attack","seat":1,"cards":["7H"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 44, 4, '2026-12-31 18:18:36.335996+00', '[{"type":"defend","seat":2,"card":"8H","against":"7H"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 45, 4, '2026-12-31 18:18:36.344136+00', '[{"type":"attack","seat":1,"cards":["7S"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 46, 4, '2026-12-31 18:18:36.352499+00', '[{"type":"defend","seat":2,"card":"8C","against":"7S"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 47, 4, '2026-12-31 18:18:36.360389+00', '[{"type":"attack","seat":1,"cards":["8D"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 48, 4, '2026-12-31 18:18:36.368427+00', '[{"type":"defend","seat":2,"card":"QD","against":"8D"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 49, 4, '2026-12-31 18:18:36.375827+00', '[{"type":"done","seat":1}]');
INSERT INTO public.events VALUES ('echnv6ytipl7jwklz5dfxtqa', 2, 4, '2026-12-31 18:18:36.485342+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('u253gz7lsgty6qolsvxmtsql', 2, 4, '2026-12-31 18:18:37.675642+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('3o4qy6qib5vjwblf36mwymg6', 2, 4, '2026-12-31 18:18:34.92864+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('3o4qy6qib5vjwblf36mwymg6', 7, 4, '2026-12-31 18:18:34.939225+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 2, 4, '2026-12-31 18:18:34.952198+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 7, 4, '2026-12-31 18:18:34.959468+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"D","trump_card":"9D"},{"type":"drew","seat":0,"count":6,"cards":["9C","JC","QC","KC","QD","AD"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JH","KH","JS","KS","TD"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 8, 4, '2026-12-31 18:18:34.973366+00', '[{"type":"attack","seat":1,"cards":["JS"]}]');
INSERT INTO public.events VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 9, 4, '2026-12-31 18:18:34.982129+00', '[{"type":"defend","seat":0,"card":"QD","against":"JS"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 12, 4, '2026-12-31 18:18:36.181122+00', '[{"type":"attack","seat":0,"cards":["6C"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 13, 4, '2026-12-31 18:18:36.188528+00', '[{"type":"take","seat":1}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 14, 4, '2026-12-31 18:18:36.195526+00', '[{"type":"done","seat":0}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 18, 4, '2026-12-31 18:18:36.202293+00', '[{"type":"done","seat":2},{"type":"picked_up","seat":1,"cards":["6S","KS","6C"]},{"type":"drew","seat":0,"count":2,"cards":["QC","JC"],"trump_card":null},{"type":"bout_started","bout":2,"attacker":2,"defender":0}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 19, 4, '2026-12-31 18:18:36.206677+00', '[{"type":"attack","seat":2,"cards":["9D"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 20, 4, '2026-12-31 18:18:36.214013+00', '[{"type":"defend","seat":0,"card":"9C","against":"9D"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 21, 4, '2026-12-31 18:18:36.22151+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 26, 4, '2026-12-31 18:18:36.228351+00', '[{"type":"done","seat":1},{"type":"discarded","cards":["9D","9C"]},{"type":"drew","seat":2,"count":1,"cards":["8H"],"trump_card":null},{"type":"drew","seat":0,"count":1,"cards":["KD"],"trump_card":null},{"type":"bout_started","bout":3,"attacker":0,"defender":1}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 27, 4, '2026-12-31 18:18:36.236567+00', '[{"type":"attack","seat":0,"cards":["9H"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 28, 4, '2026-12-31 18:18:36.243335+00', '[{"type":"defend","seat":1,"card":"KH","against":"9H"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 29, 4, '2026-12-31 18:18:36.250053+00', '[{"type":"attack","seat":0,"cards":["9S"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 30, 4, '2026-12-31 18:18:36.257657+00', '[{"type":"defend","seat":1,"card":"KS","against":"9S"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 31, 4, '2026-12-31 18:18:36.264886+00', '[{"type":"attack","seat":0,"cards":["KD"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 32, 4, '2026-12-31 18:18:36.271881+00', '[{"type":"defend","seat":1,"card":"6C","against":"KD"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 57, 4, '2026-12-31 18:18:36.396215+00', '[{"type":"attack","seat":2,"cards":["8S"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 58, 4, '2026-12-31 18:18:36.404575+00', '[{"type":"defend","seat":0,"card":"JS","against":"8S"}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 59, 4, '2026-12-31 18:18:36.412055+00', '[{"type":"done","seat":2}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 60, 4, '2026-12-31 18:18:36.419339+00', '[{"type":"attack","seat":1,"cards":["JH"]}]');
INSERT INTO public.events VALUES ('ed5hcv2llf2cgah5jmrltrim', 61, 4, '2026-12-31 18:18:36.426755+00', '[{"type":"defend","seat":0,"card":"TC","against":"JH"}]');
INSERT INTO public.events VALUES ('vi7gktbwfh2zyc2ovqbalagt', 2, 4, '2026-12-31 18:18:36.440879+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('vi7gktbwfh2zyc2ovqbalagt', 7, 4, '2026-12-31 18:18:36.448173+00', '[{"type":"joined","seat":1},{"type":"started","trump_suit":"H","trump_card":"KH"},{"type":"drew","seat":0,"count":6,"cards":["7C","QC","QD","8S","AS","TH"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["AC","JD","JS","8H","9H","QH"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":1,"defender":0}]');
INSERT INTO public.events VALUES ('eo2iciemosziybmivkdqadex', 2, 4, '2026-12-31 18:18:36.456812+00', '[{"type":"created"},{"type":"joined","seat":0}]');
INSERT INTO public.events VALUES ('eo2iciemosziybmivkdqadex', 3, 4, '2026-12-31 18:18:36.46332+00', '[{"type":"joined","seat":1}]');
INSERT INTO public.events VALUES ('eo2iciemosziybmivkdqadex', 4, 4, '2026-12-31 18:18:36.470945+00', '[{"type":"left","seat":1,"reason":"kicked"}]');
INSERT INTO public.events VALUES ('htjiiy6uets5ufdkmenagv2b', 7, 4, '2026-12-31 18:18:44.85401+00', '[{"type":"created"},{"type":"joined","seat":0},{"type":"joined","seat":1},{"type":"started","trump_suit":"C","trump_card":"7C"},{"type":"drew","seat":0,"count":6,"cards":["6D","7H","8C","9C","TC","AC"],"trump_card":null},{"type":"drew","seat":1,"count":6,"cards":["7D","AD","6H","KH","AH","TS"],"trump_card":null},{"type":"bout_started","bout":1,"attacker":0,"defender":1}]');
INSERT INTO public.game_metadata VALUES ('qesq3requi4natc3v25ivkvj', '{"ставка":"5"}');
INSERT INTO public.games VALUES ('si3m772bzit7gjcub4adb5kg', 59, 4, '{}', 'finished', 'podkidnoy', false, '{3p6d235obdvtf75kg543ugpx,3hjpufbdjktmeodnsf7nrgsg}', '2026-12-31 18:18:30.871622+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 18:18:30.436229+00', '2026-12-31 18:18:30.871622+00', '2026-12-31 18:18:31.554248+00', '\x78f9e88db2c2cd9ccd8e823014855f89fe60ed1a56d35513b6b3008b4c34a366d4c93cfe94365454a4b7b566e60108317c57e839f79c11e12396310543490e0b8549be6fd4f769cdf26d975372ee0e3f01b0928fcde1bc6ed4667bfa6cf76a775cb3dd5777ece6209ebbad85bb5d90ba514421bec2195fb66c491866aa6d57a85ef286dec2cf72fd126eb28cb65c1f7b14050f8346552329fb790095b31adc79df93da4f8286bb3240eb61d04c6bc4df0cd67d81ab190f3d68d2e03b03bab9ff58a5726cd7dbbe2cd85fb9fa0ab231ff4bb26d1e85d15e93a457de22c40bb6f1cdd145092c6159c654af72174b916eb39c27b08465711f4b11c3c927bd254c48a03d7bbd9a0ff40186340a027ef4f34b5a20a20ac415bdc6cb7517d79f979e53e74cd5a748b09c57c557b6616f2409e82338e52946767251a227724471a2538ab53c51bc24e681c151d0f7099481a7a6c17d43f182553571664a515e9942b789cb880099af0a776603313f6d9b2214a8afcdfddf8dee563e08ebc66b6bc5d0376b439665a8466ecbad1324f56cdce05eb0907ec122f786ab80629b9b3a12518fe86a22e2df3e56fa09cdcb4cdad381bba6b0fe0031bd698a82db4a70445b811868076ad732f0b73d900fb3e77668850bb048b7c429004f9879b7c5021538e4d9ad83e6306e9696e6f54df3897c73c57f13957e014089c59e', true, '', NULL, '{}', '{}', false, '3p6d235obdvtf75kg543ugpx', NULL, 0, false);
INSERT INTO public.games VALUES ('gwk5nqjhdl343khqw3p6dvis', 9, 4, '{"rules":{},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"3p6d235obdvtf75kg543ugpx","since":2},{"type":"player","player_id":"4mymxszxnpztkkirbn5smp5u","since":3}],"creator_id":"3p6d235obdvtf75kg543ugpx","seed":"43369533d7c0a089a3ed534e8e2ddc58","bot_secret":"04c39bb71705c339","state":{"trump_suit":"C","hands":["JS 6C 7C 8C QC","6D 7D 9D TH 9C"],"stock":"TS 8D 9H AD QD AC JH QS 7H KD KC KS TC 6H 8H QH 7S AS TD 9S JD KH AH JC","table":[["6S","8S"]],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"throw_in","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":2,"idle_bouts":0,"result":null}}', 'playing', 'podkidnoy', false, '{3p6d235obdvtf75kg543ugpx,4mymxszxnpztkkirbn5smp5u}', '2026-12-31 18:18:31.01041+00', NULL, NULL, 'clock', '2026-12-31 18:28:31.01041+00', 0, NULL, NULL, '2026-12-31 18:18:30.941658+00', '2026-12-31 18:18:31.01041+00', NULL, NULL, false, '', NULL, '{3p6d235obdvtf75kg543ugpx}', '{}', false, '3p6d235obdvtf75kg543ugpx', NULL, 1, false);
INSERT INTO public.games VALUES ('p65dobxw34sksvnpatiamj26', 2, 4, '{"rules":{"variant":"perevodnoy","swap_six":true},"clock":{"seconds_per_move":600,"on_timeout":"forfeit"},"seats":[{"type":"player","player_id":"3p6d235obdvtf75kg543ugpx","since":2},{"type":"open"},{"type":"open"}],"creator_id":"3p6d235obdvtf75kg543ugpx","seed":"a8cd36444b7d2faecff8198d0b281c80","bot_secret":"c1b42df646b893fe"}', 'waiting', 'perevodnoy', true, '{3p6d235obdvtf75kg543ugpx}', '2026-12-31 18:18:31.02988+00', 'on_timeout=forfeit seats=3 seconds_per_move=600 swap_six=True variant=perevodnoy', '2026-12-31 18:18:31.02988+00', 'expiry', '2027-01-01 18:18:31.02988+00', 0, NULL, NULL, '2026-12-31 18:18:31.02988+00', '2026-12-31 18:18:31.02988+00', NULL, NULL, false, '', 'quick_join', '{}', '{}', true, '3p6d235obdvtf75kg543ugpx', NULL, 0, false);
INSERT INTO public.games VALUES ('xber3wxus3fi52veziwta5zf', 27, 4, '{}', 'finished', 'podkidnoy', false, '{swjifpvytr77lmntzp4dhm2t,5donry722nmrip2loibplh5b}', '2026-12-31 18:18:32.680928+00', NULL, NULL, NULL, NULL, 0, 'fgaki5qnm23s2koch72pr4ul', 'cup', '2026-12-31 18:18:32.454956+00', '2026-12-31 18:18:32.680928+00', '2026-12-31 18:18:33.618616+00', '\x78f9e88db2c2b59c4b7283301044f7398dd117af9d152cc905f80662c0043b71d9a7cf488a640adb2085b0a58a82453fd04ccff44de1d6323c9e3faaa2fbbe9c7aceeba63d5d3b92950d1219a826b4b6788ff715fd6c1b848f687f484b8eba9e7cd50e12a680487fe108b54d5f75a83e5449579734717bccbdfc275eff178b22c709543e396345c63784a5288bb73c8fe122dba4948db1a109cf329c523ff60b94e4fe538ca221462a6815c4099a0704942527851fa8c856297fb5cca8a1025a001bd0f4568201180012800193f9b0829f48e0e18b1056c14c280359e550d1431845cceb4ec0282bb8c710719900ab4133e688a6c7fc93e6d8b90b7565d3ec58a0230a8f797406b1cd8e86f34caaeb8b5a79e1c4f33c442871b49bd5c17c7093bbeb1c8d5de73072749d6fab6c2ad8d5ecc0b07f4877950df5c034a4c257dd950a56719d31768c6cb20b6c1a7737f411d17a3e58f7c6970c06db966fe6048867ea096f7931c1cda6c36092d73970ca379b6febaccdb83a8d765b906f4f5abfd871ecc1437f90a0768417cc5eb39dde2d64738db6a988d9680d6b7d58e74e66ee4f57056b7df7a12ef801bb75d9f3', true, '', NULL, '{}', '{}', false, 'swjifpvytr77lmntzp4dhm2t', NULL, 0, false);
INSERT INTO public.games VALUES ('ey56f64mw4y6wlx2g4pyv3cw', 9, 4, '{}', 'finished', 'podkidnoy', false, '{swjifpvytr77lmntzp4dhm2t,5donry722nmrip2loibplh5b}', '2026-12-31 18:18:32.736101+00', NULL, NULL, NULL, NULL, 0, 'fgaki5qnm23s2koch72pr4ul', 'early', '2026-12-31 18:18:32.710192+00', '2026-12-31 18:18:32.736101+00', '2026-12-31 18:18:33.618616+00', '\x78f9e88db2c2b59ccd7282301485f77d962e2084e4baece84a1fc2210885ca4f04db8eedf4dd7b7323025229cce88e053f01ce979cc94d4eabf0c932ac3fdfd2587f9c8e9594595e1cbf34df25393319a897d0daf835d8a7fea1c89957b37d192692e98abf673324ec2322d5493256e455aa5956a64a6789afe63d6628ff91e69fb100a1582c390f770c14f8b10711c7e1572d147881a7bc6b6c1c892625741cb1009020e02646cb2e46a849ab7620856f6cc7685040750ba2c43aca862883c7ca806193594dd2ead2c08024204b1b824190d091134981af26c6d566c152862b5244d3357f827993a26ed5af61e63212fd17e53a20468c1373054cd365f68899044c27ac792633e3c898f6651169ebdb1e9a6c30e7d914a78b726b3e5a6d6fa2037c4b3c711bd11f2723fff364b7c948eeba2eeb1bc529256af2269d6beeb05906e66e9659af3a937de742f5fa5e6162640ddacd326de9f4e52185eade529141bef7f4150d8f521b7a905f8b65c520', true, '', NULL, '{}', '{}', false, 'swjifpvytr77lmntzp4dhm2t', NULL, 0, false);
INSERT INTO public.games VALUES ('echnv6ytipl7jwklz5dfxtqa', 2, 4, '{"rules":{"first_five":true},"seats":[{"type":"player","player_id":"2f4edizsjsyjvstyixjmyzvz","since":2},{"type":"invited","player_id":"wp473i7te6sqxunkbwcrrwdc"}],"creator_id":"2f4edizsjsyjvstyixjmyzvz","seed":"1024c8e95c6051c9cbaf86dd02254ec9","bot_secret":"b0e9f7bc6833475d"}', 'waiting', 'podkidnoy', true, '{2f4edizsjsyjvstyixjmyzvz,wp473i7te6sqxunkbwcrrwdc}', '2026-12-31 18:18:36.485342+00', 'first_five=True seats=2', '2026-12-31 18:18:36.485342+00', 'expiry', '2027-01-01 18:18:36.485342+00', 0, NULL, NULL, '2026-12-31 18:18:36.485342+00', '2026-12-31 18:18:36.485342+00', NULL, NULL, false, '', NULL, '{}', '{}', false, '2f4edizsjsyjvstyixjmyzvz', NULL, 0, false);
INSERT INTO public.games VALUES ('u253gz7lsgty6qolsvxmtsql', 2, 4, '{"rules":{},"clock":{"seconds_per_move":60,"on_timeout":"auto"},"options":{"members_only":true},"seats":[{"type":"player","player_id":"44vc2zrhobpop2mdp6ofyriw","app_id":"ug756jzx6yxzdkzxapvs7qv5","since":2},{"type":"open"}],"creator_id":"44vc2zrhobpop2mdp6ofyriw","seed":"07c9038a38b5d5a0b0207aaca9b9d6c2","bot_secret":"0d9c5cfcc5865884"}', 'waiting', 'podkidnoy', true, '{44vc2zrhobpop2mdp6ofyriw}', '2026-12-31 18:18:37.675642+00', 'app=ug756jzx6yxzdkzxapvs7qv5 members_only=True on_timeout=auto seats=2 seconds_per_move=60', '2026-12-31 18:18:37.675642+00', 'expiry', '2027-01-01 18:18:37.675642+00', 0, 'ug756jzx6yxzdkzxapvs7qv5', NULL, '2026-12-31 18:18:37.675642+00', '2026-12-31 18:18:37.675642+00', NULL, NULL, false, 'ug756jzx6yxzdkzxapvs7qv5', 'quick_join', '{}', '{}', true, '44vc2zrhobpop2mdp6ofyriw', NULL, 0, false);
INSERT INTO public.games VALUES ('4ff52nhiojyc2iizimhqjyrr', 9, 4, '{"rules":{},"options":{"members_only":true},"seats":[0,0]}', 'finished', 'podkidnoy', true, '{44vc2zrhobpop2mdp6ofyriw,r5b7utoeytjxuemjux2lsqn5}', '2026-12-31 18:18:37.668272+00', NULL, NULL, NULL, NULL, 0, 'ug756jzx6yxzdkzxapvs7qv5', NULL, '2026-12-31 18:18:37.646081+00', '2026-12-31 18:18:37.668272+00', '2026-12-31 18:18:38.637878+00', '\x78f9e88db2c2b59c4d6f82401086ff8bd7d666596086f5d6f4d26b2377c3c7d2d68a205403f4cf7776571134523069c28103dfcc03937de1395778df9d9aca349445b9cab69b7aa234d5710e116f8a8f2cccb39ca7710e5952179fea05d24a6df7efe8c2baa9a0ae9af8aba982fc50e2eee04e28f1c20d914892f5f7badacb74bdaff8a6dc6ddd69bbb9c663e0f08fd8044e420f66cff38218ac204a048b2ce088224448a85fb9c48ad9ae0d1186224e5004a1bc89d9b28b1915b831afbe69088edfa42999abd000f80aa12e71c488ff726447e3a8b0a2b2378257e28b381206190d9dd08881e691b022f44069666f817b93b26e2a7862aa7d53fda57abd220a8689ba00eaf448ed11350aa88ecc79620c3d9c42abe3db485d5b3f6656b9c3d8a30aafb7d94a5db4d26c240fe82c69c195d4777cc61987b9c5e7b6e55bde82261b9f003d8efc81b1056333c2d5fc64838e1a0e865ecf3826e0d69d4d679de931f7f232e67e5edea39335634cafadf56f54123d22e6c6b349b66d6afd51aedabb62eedea7848376f0e1fee5bf6a913a985ff5a2d8e9', true, 'ug756jzx6yxzdkzxapvs7qv5', NULL, '{}', '{}', false, '44vc2zrhobpop2mdp6ofyriw', NULL, 0, false);
INSERT INTO public.games VALUES ('crpvwef2y5r5wcl2567sjrjj', 2, 4, '{"rules":{},"seats":[{"type":"player","player_id":"4mymxszxnpztkkirbn5smp5u","since":2},{"type":"invited","player_id":"3p6d235obdvtf75kg543ugpx"}],"creator_id":"4mymxszxnpztkkirbn5smp5u","seed":"58e21ba4dae122c0a56515fbf8db582d","bot_secret":"c277575d369809b9"}', 'waiting', 'podkidnoy', true, '{4mymxszxnpztkkirbn5smp5u,3p6d235obdvtf75kg543ugpx}', '2026-12-31 18:18:31.077171+00', 'seats=2', '2026-12-31 18:18:31.077171+00', 'expiry', '2027-01-01 18:18:31.077171+00', 0, NULL, NULL, '2026-12-31 18:18:31.077171+00', '2026-12-31 18:18:31.077171+00', NULL, NULL, false, '', NULL, '{}', '{}', false, '4mymxszxnpztkkirbn5smp5u', NULL, 0, false);
INSERT INTO public.games VALUES ('f6nlemy2avngeyzs53fttx77', 24, 4, '{}', 'finished', 'podkidnoy', false, '{swjifpvytr77lmntzp4dhm2t,5donry722nmrip2loibplh5b}', '2026-12-31 18:18:32.840338+00', NULL, NULL, NULL, NULL, 0, 'fgaki5qnm23s2koch72pr4ul', NULL, '2026-12-31 18:18:32.744172+00', '2026-12-31 18:18:32.840338+00', '2026-12-31 18:18:33.618616+00', '\x78f9e88db2c2c59c4d8f82301086ff925460ea190f7b25e1ea41d70f580b567477d55fefb4b50545a595a0770824bc4f4b33334f9570eb18eefe7fb225ff3bee4b009617fb13f7e7694e8403d5486b97abe93a0bb6454e863bb2de7ca74078e9ff3287080788487904428abccc38619b6cc6591accdc1ed38cff93d7bf608161927edc03eea3f3c594e9ef769f8da8ce868281ca846272a96a241374609413a953c5ac233bea474fc382d9461c624981b0b24622b498764440785f2381402245ae4847a248190b4ce4727a97b35070f6900cb8056258f1607699364d6b8386f0390d3730e8e5f08a066a03434dc4ecc8431b0e6a88057ccff3085c1d7e6d0ac84afa59bbe913b32c60ba526223fcd283279debc8d58c4c55a9963d6b713faeafd0b1c2e60d3a78bee8db255f5fdd4f8cb417c5eac85aa832695c6fdb38a31b54a963dbcba8a52ad7fd9404a6fd251ebfd489fcda1475db29be0e43c3456fdf7dd3d7ea89ffcb67cac49b4b', true, '', NULL, '{}', '{}', false, 'swjifpvytr77lmntzp4dhm2t', NULL, 0, false);
INSERT INTO public.games VALUES ('3o4qy6qib5vjwblf36mwymg6', 7, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"zpf6oh3n7xhf4tjy2y7qi5a5","since":2},{"type":"player","player_id":"7tq4d6qdebmxivjbgqlr66ch","since":3}],"creator_id":"zpf6oh3n7xhf4tjy2y7qi5a5","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["9C JC QC KC QD AD","AC JH KH JS KS TD"],"stock":"AS QS 9H TH QH 9S AH TS JD KD TC 9D","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'perevodnoy', false, '{zpf6oh3n7xhf4tjy2y7qi5a5,7tq4d6qdebmxivjbgqlr66ch}', '2026-12-31 18:18:34.939225+00', NULL, NULL, 'expiry', '2027-01-01 18:18:34.92864+00', 0, NULL, NULL, '2026-12-31 18:18:34.92864+00', '2026-12-31 18:18:34.939225+00', NULL, NULL, false, '', NULL, '{7tq4d6qdebmxivjbgqlr66ch}', '{}', false, 'zpf6oh3n7xhf4tjy2y7qi5a5', NULL, 0, false);
INSERT INTO public.games VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 39, 4, '{"rules":{"variant":"perevodnoy","deck_size":24,"swap_six":true},"seats":[{"type":"player","player_id":"zpf6oh3n7xhf4tjy2y7qi5a5","since":2},{"type":"player","player_id":"7tq4d6qdebmxivjbgqlr66ch","since":3}],"creator_id":"zpf6oh3n7xhf4tjy2y7qi5a5","seed":"words","fixed_deal":true,"state":{"trump_suit":"D","hands":["QC KC TH QH AH QS","KH TS KS TD JD KD"],"stock":"TC 9D","table":[],"discard":"JS QD 9H JH JC AC 9C AD 9S AS","set_aside":0,"shown":"","bout":5,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":18,"idle_bouts":0,"result":null}}', 'playing', 'perevodnoy', false, '{zpf6oh3n7xhf4tjy2y7qi5a5,7tq4d6qdebmxivjbgqlr66ch}', '2026-12-31 18:18:35.092933+00', NULL, NULL, 'expiry', '2027-01-01 18:18:34.952198+00', 0, NULL, NULL, '2026-12-31 18:18:34.952198+00', '2026-12-31 18:18:35.092933+00', NULL, NULL, false, '', NULL, '{7tq4d6qdebmxivjbgqlr66ch}', '{}', false, 'zpf6oh3n7xhf4tjy2y7qi5a5', NULL, 0, false);
INSERT INTO public.games VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"swjifpvytr77lmntzp4dhm2t","app_id":"fgaki5qnm23s2koch72pr4ul","since":2},{"type":"player","player_id":"5donry722nmrip2loibplh5b","app_id":"fgaki5qnm23s2koch72pr4ul","since":3}],"creator_id":"swjifpvytr77lmntzp4dhm2t","seed":"7db18087b39b572b0e0a94cb0226b455","bot_secret":"2455d908a06444a9","state":{"trump_suit":"S","hands":["TD JD KD JH 6S 8S","7D QD 6H 7H KH 9S"],"stock":"6D 9D JC AH 8C TH 9H AS 6C QH 8D KS TC QS 8H QC 7S AD 9C 7C KC JS AC TS","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{swjifpvytr77lmntzp4dhm2t,5donry722nmrip2loibplh5b}', '2026-12-31 18:18:32.864036+00', NULL, NULL, 'expiry', '2027-01-01 18:18:32.853055+00', 0, 'fgaki5qnm23s2koch72pr4ul', 'chat', '2026-12-31 18:18:32.853055+00', '2026-12-31 18:18:32.864036+00', NULL, NULL, false, '', NULL, '{swjifpvytr77lmntzp4dhm2t}', '{}', false, 'swjifpvytr77lmntzp4dhm2t', NULL, 0, false);
INSERT INTO public.games VALUES ('c5rfnlffekvmdffiqbwq7zbk', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"lovszq3cb6q237wxupw2v4d5","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"lovszq3cb6q237wxupw2v4d5","seed":"cf43880c7e089a2028379e8090ebe8a6","bot_secret":"9c63ca594c52b82b","state":{"trump_suit":"D","hands":["7C TH 7S QS KS 8D","9C QC AC QH KH TS"],"stock":"TD AS 8S JH 6S AH 6D TC 8C 9D 6C 7D 9S JC AD KD 6H 7H 8H KC QD JS 9H JD","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{lovszq3cb6q237wxupw2v4d5}', '2026-12-31 18:18:35.119945+00', NULL, NULL, 'expiry', '2027-01-30 18:18:35.119945+00', 0, NULL, NULL, '2026-12-31 18:18:35.119945+00', '2026-12-31 18:18:35.119945+00', NULL, NULL, false, '', NULL, '{lovszq3cb6q237wxupw2v4d5}', '{}', false, 'lovszq3cb6q237wxupw2v4d5', NULL, 0, false);
INSERT INTO public.games VALUES ('bbspmqtvuezo72m2zcu45lo2', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"xo6d45tjxykqdu6uy7lw7rfv","app_id":"y2zgh3mwcynrnkqpmok55gnw","since":2},{"type":"bot","level":"smart","since":3}],"creator_id":"xo6d45tjxykqdu6uy7lw7rfv","seed":"db71898e606c3f6f8c405ee7ef7a448e","bot_secret":"9399339b2941d07a","state":{"trump_suit":"C","hands":["9D AD 9H KH 7S AC","TD QD 6H 8H AH KS"],"stock":"QH TS TH JC 6C KC 6D QC 9S 7H TC 9C 7C 8D QS 8S AS 7D 6S JS KD JH JD 8C","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{xo6d45tjxykqdu6uy7lw7rfv}', '2026-12-31 18:18:36.096257+00', NULL, NULL, 'expiry', '2027-01-30 18:18:36.096257+00', 0, 'y2zgh3mwcynrnkqpmok55gnw', NULL, '2026-12-31 18:18:36.096257+00', '2026-12-31 18:18:36.096257+00', NULL, NULL, false, '', NULL, '{xo6d45tjxykqdu6uy7lw7rfv}', '{}', false, 'xo6d45tjxykqdu6uy7lw7rfv', NULL, 0, false);
INSERT INTO public.games VALUES ('ed5hcv2llf2cgah5jmrltrim', 61, 4, '{"rules":{"free_throw_in":true},"seats":[{"type":"player","player_id":"2f4edizsjsyjvstyixjmyzvz","since":2},{"type":"player","player_id":"xcwknd3wfjriro2itrh6ymrb","since":3},{"type":"player","player_id":"wp473i7te6sqxunkbwcrrwdc","since":4}],"creator_id":"2f4edizsjsyjvstyixjmyzvz","seed":"all","fixed_deal":true,"state":{"trump_suit":"C","hands":["AS JC QC AC","7D TD QH TS QS","AD AH KC"],"stock":"","table":[["8S","JS"],["JH","TC"]],"discard":"9D 9C 9H KH 9S KS KD 6C 6D JD 6S 7C 7H 8H 7S 8C 8D QD 6H TH","set_aside":0,"shown":"KC","bout":5,"phase":"throw_in","attacker":2,"defender":0,"turn":2,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":true,"action_count":36,"idle_bouts":0,"result":null,"opened":true,"asked":[2,1]}}', 'playing', 'podkidnoy', false, '{2f4edizsjsyjvstyixjmyzvz,xcwknd3wfjriro2itrh6ymrb,wp473i7te6sqxunkbwcrrwdc}', '2026-12-31 18:18:36.426755+00', NULL, NULL, 'expiry', '2027-01-01 18:18:36.14039+00', 0, NULL, NULL, '2026-12-31 18:18:36.14039+00', '2026-12-31 18:18:36.426755+00', NULL, NULL, false, '', NULL, '{wp473i7te6sqxunkbwcrrwdc,xcwknd3wfjriro2itrh6ymrb}', '{}', false, '2f4edizsjsyjvstyixjmyzvz', NULL, 0, false);
INSERT INTO public.games VALUES ('vi7gktbwfh2zyc2ovqbalagt', 7, 4, '{"rules":{},"seats":[{"type":"player","player_id":"2f4edizsjsyjvstyixjmyzvz","since":2},{"type":"player","player_id":"xcwknd3wfjriro2itrh6ymrb","since":3}],"creator_id":"2f4edizsjsyjvstyixjmyzvz","seed":"29d29d5c0551c490f485faa8a0e3b364","bot_secret":"e7f716365d556126","state":{"trump_suit":"H","hands":["7C QC QD 8S AS TH","AC JD JS 8H 9H QH"],"stock":"TS AD JC 7D 9S 9D AH TD 6C 6S 9C KC 7H QS 8D JH 6H 7S KD KS 6D 8C TC KH","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":1,"defender":0,"turn":1,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":"2026-12-31T18:18:36.458173+00:00"}}', 'playing', 'podkidnoy', true, '{2f4edizsjsyjvstyixjmyzvz,xcwknd3wfjriro2itrh6ymrb}', '2026-12-31 18:18:36.448173+00', NULL, NULL, 'expiry', '2027-01-01 18:18:36.440879+00', 0, NULL, NULL, '2026-12-31 18:18:36.440879+00', '2026-12-31 18:18:36.448173+00', NULL, NULL, false, '', NULL, '{xcwknd3wfjriro2itrh6ymrb}', '{}', false, '2f4edizsjsyjvstyixjmyzvz', NULL, 0, false);
INSERT INTO public.games VALUES ('eo2iciemosziybmivkdqadex', 4, 4, '{"rules":{"deck_size":52,"no_draw":true},"options":{"hints":false},"seats":[{"type":"player","player_id":"2f4edizsjsyjvstyixjmyzvz","since":2},{"type":"open"},{"type":"open"}],"creator_id":"2f4edizsjsyjvstyixjmyzvz","seed":"d2bfe08fbbe13ba1a7d602fe42bd13ac","bot_secret":"d2b145f50d46aedc"}', 'waiting', 'podkidnoy', true, '{2f4edizsjsyjvstyixjmyzvz}', '2026-12-31 18:18:36.456812+00', 'deck_size=52 hints=False no_draw=True seats=3', '2026-12-31 18:18:36.470945+00', 'expiry', '2027-01-01 18:18:36.456812+00', 0, NULL, NULL, '2026-12-31 18:18:36.456812+00', '2026-12-31 18:18:36.470945+00', NULL, NULL, false, '', NULL, '{}', '{xcwknd3wfjriro2itrh6ymrb}', true, '2f4edizsjsyjvstyixjmyzvz', NULL, 0, false);
INSERT INTO public.games VALUES ('ozmlatbxh56kd4fi4siwjnxr', 50, 4, '{}', 'finished', 'podkidnoy', false, '{zwyvldlyte2shdmwofwyso5c,6oekfyofxw63i3uwidhgskuq}', '2026-12-31 18:18:40.680734+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 18:18:40.310201+00', '2026-12-31 18:18:40.680734+00', '2026-12-31 18:18:41.648379+00', '\x78f9e88db2c2cd5c416e833010fc4bef9530364e7c447088ca09e16b554180264a2ad42629a5af2f98605c02614d88da3bd2cac263af676746d9e1ca5e36c958fa6a377e35cd3ed2647b9c3d81f53b2f3ef7f1be3826e66113bfe5599a1787cc5a2b581889c43549957e9bbfb41f55abbb5e9566c92e2db2f42ba7788b4ff936debc1e76a777055623551f2fca9205bd80e2b5d5d5102521a22c34221c21636dc5514ae308976f39944434b458d285704a42cb40519498c66269c64b30a44b3c9d812580ed83c05c43978b70d912c95e15fe2aa26745706c7d3294a8ae926505e0fd0ad8d7e2636d114cfb14a85825f34015df0e558cfe12aab5c1664110320dfcab3d810cb7452bae769033ccb899ee8c9b4bf79ce0efbda01180ce36e36e4d3cbe74f270f71e3e1b2803c55b727c8217984bb599e6031a582de877e301ab798e6c3827b48b9ea3b936576b6d9d3431de68aca767b97129d1e06d50b1d3ec613ef670ea0fbf6c1f623668d60f7090d4f97ed287c2ee231f80ea2d207b44318ff48bcba04f6a69670365b1d903663460318557062dcd1d50ed03d902c841324888d82bbdb5f9bdbfad9799b89d9610f3a33a814c4653d6c9b4aee426ce92344d33956837fca0f1d05e0ad33b97d8243315d5551ea109362aa6f90399ab87bb810cf3e91c349357313b134ecf371baf0c4d492beca61810b422e02c97055ab7a0af7fe8a03e6082189aaef6d379802a7155a7b2ef8c683fff0157f303eb658695', true, '', NULL, '{}', '{}', false, 'zwyvldlyte2shdmwofwyso5c', NULL, 1, false);
INSERT INTO public.games VALUES ('gb4u6wfg6swhbzkjtha7zfxo', 9, 4, '{}', 'finished', 'podkidnoy', false, '{6oekfyofxw63i3uwidhgskuq,zwyvldlyte2shdmwofwyso5c}', '2026-12-31 18:18:42.888313+00', NULL, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-31 18:18:42.853344+00', '2026-12-31 18:18:42.888313+00', '2026-12-31 18:18:43.655631+00', '\x78f9e88db2c2c59c3d6f83301040f7fe8cce1d00071bc6aeed84ca1e19b01304a9494c02b4ea7faf7d0e84404b4055d48d019baf7bc6f8b87789f069df2ab286c2552e0e9ca5e5b473f52cc55d18e858b08c3782d71546293a5669b2ddc8ecb8ef01a01a0873a89b2c7c54cd294ff2a6648edc26bb4af0aa91c28d7b8c5c7ab346b84c353718c53e45c4a57c85488423ca7cc208b62dc2ed08c76e448798311b591e733046bee3521a3d8ecdbb4549651dd3d321de17328d719d6ea24cca641ea121f0e383bd15ebe8871c92062d00a0424d5f1fd657e0d90755ec33d8620d8b8a4b027a584592624e81eb811b9618372ce0484018abc602c0eb47e67f05b49f506c71ec5e72b72cb12318f1348c0316dbd1f80ac6592cf63cd00b719ca6519f5fce20223fcda6d68e594f3aeffd2ed6faa649d34941d555aa1dd70c9e387c237c3d980a1cb2d2558f9efbafd9ef6069f63bec96adfcae0c079fe7a97fce7ebf746bfa6696fad6d6f80477c97e5fad4d8da4e1f37f93b8579ca989cd37496fe84e', true, '', NULL, '{}', '{}', false, 'zwyvldlyte2shdmwofwyso5c', '{0,1}', 0, false);
INSERT INTO public.games VALUES ('htjiiy6uets5ufdkmenagv2b', 7, 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false},"seats":[{"type":"player","player_id":"6oekfyofxw63i3uwidhgskuq","since":2},{"type":"player","player_id":"zwyvldlyte2shdmwofwyso5c","since":3}],"creator_id":"zwyvldlyte2shdmwofwyso5c","seed":"b82bcc1d7a08c67c44f37bdf4e10cede","bot_secret":"39100f95b284b8d3","tournament_id":"ptasxcavrcqpsic6xigbkssd","state":{"trump_suit":"C","hands":["6D 7H 8C 9C TC AC","7D AD 6H KH AH TS"],"stock":"QH AS 6C KC 9S JC 6S KS 9D QD JH QS 7S TD TH JS 8H QC 9H KD JD 8D 8S 7C","table":[],"discard":"","set_aside":0,"shown":"","bout":1,"phase":"attack","attacker":0,"defender":1,"turn":0,"attack_limit":6,"emptied":[],"finish_order":[],"six_played":false,"action_count":0,"idle_bouts":0,"result":null},"silence":{"silent":[0,1],"no_shows":[],"patience_ends":null}}', 'playing', 'podkidnoy', false, '{6oekfyofxw63i3uwidhgskuq,zwyvldlyte2shdmwofwyso5c}', '2026-12-31 18:18:44.85401+00', NULL, NULL, 'clock', '2026-12-31 18:23:44.85401+00', 0, NULL, NULL, '2026-12-31 18:18:44.85401+00', '2026-12-31 18:18:44.85401+00', NULL, NULL, false, '', NULL, '{6oekfyofxw63i3uwidhgskuq}', '{}', false, 'zwyvldlyte2shdmwofwyso5c', '{0,1}', 0, false);
INSERT INTO public.games VALUES ('uf6dosnbjxeov5lgq7kn4uim', 1, 4, '{"rules":{},"seats":[{"type":"open"},{"type":"open"}],"creator_id":"nmi4xudzjl64zpsrqkurhasi","seed":"1baf50652902c2f9f87e415035fe2f2d","bot_secret":"3612b4bb6e678839","previous_game_id":"qesq3requi4natc3v25ivkvj","seating":"app","last_game":{"line_up":["fxvvxsbxpy6zzxcxrkl7m36n","6osh4teuhqnbcdm4igo55fot"],"durak":0}}', 'waiting', 'podkidnoy', false, '{}', '2026-12-31 18:18:45.90114+00', NULL, NULL, 'expiry', '2027-01-01 18:18:45.90114+00', 0, 'nmi4xudzjl64zpsrqkurhasi', NULL, '2026-12-31 18:18:45.90114+00', '2026-12-31 18:18:45.90114+00', NULL, NULL, false, '', NULL, '{}', '{}', false, 'nmi4xudzjl64zpsrqkurhasi', NULL, 0, false);
INSERT INTO public.games VALUES ('qesq3requi4natc3v25ivkvj', 10, 4, '{}', 'finished', 'podkidnoy', false, '{fxvvxsbxpy6zzxcxrkl7m36n,6osh4teuhqnbcdm4igo55fot}', '2026-12-31 18:18:45.894311+00', NULL, NULL, NULL, NULL, 0, 'nmi4xudzjl64zpsrqkurhasi', 'evening', '2026-12-31 18:18:45.853622+00', '2026-12-31 18:18:45.90114+00', '2026-12-31 18:18:46.664943+00', '\x78f9e88db2c2bd9cbb6e83301440f77e4b0708c666add4894c15d923db40427843412e55ffbdf6b520040a0d52da8d818731f7988baf39d708bf3b0c43d1b6a266a2f8c05d27b8a8e284a41686feeba5b5591a21d1f8dd25c1a82beaaa8c9b4a7677b42184715e9fd17bd09ccb8c713f45d129b7ed10d4ab1b2e330fffb56334163265c0a6457d4e1c6ed8c80828f62dc459c076566899688a0dc7d874a883390d99411199eb769b10fb799db18b08f2d64e4e258933d444e92270de1838ad6d95b0b800c59b5e6c00c4bc2a7a8892bb8ed9db03452ea07280d097a86050bd4a725e40f82a09543257408880b7d505a2f71a4265845d427891b7717db0a76b7867fdc6d64cfa8ad7d99aa0d50fae376cdd85d648ebbcb120bd5e8f56ed4b0288c24fbda92c62c6b32a6367f951755aad4f5250799772c763004f1c52feaf27fd430d41a6b9b31dfb3f8bd9deb4987df03616b3af964198547787f9a8474863618acb19725598ac270f2a66ffb4b46cfc19bfea005fcf52fe2ace2051bc69e2dc44be3800a92ce71b38e3ec15', true, '', NULL, '{}', '{}', false, 'nmi4xudzjl64zpsrqkurhasi', NULL, 0, false);
INSERT INTO public.last_place VALUES ('2026-12-31 18:18:40.68+00');
INSERT INTO public.links VALUES ('\x11e87f8ac4f4a79dbc0ee77e5dad2b23c9f621a153b7a172edbc4f933a6effce', 'xzg7w5zi3gmi7krumi2a6gii', 'recovery', NULL, NULL, '2026-12-31 18:18:47.178011+00', NULL);
INSERT INTO public.meetings VALUES ('6oekfyofxw63i3uwidhgskuq', 'zwyvldlyte2shdmwofwyso5c', 'ozmlatbxh56kd4fi4siwjnxr', '2026-12-31 18:18:40.337395+00');
INSERT INTO public.player_games VALUES ('si3m772bzit7gjcub4adb5kg', '3p6d235obdvtf75kg543ugpx', 'finished', '2026-12-31 18:18:30.436229+00');
INSERT INTO public.player_games VALUES ('si3m772bzit7gjcub4adb5kg', '3hjpufbdjktmeodnsf7nrgsg', 'finished', '2026-12-31 18:18:30.436229+00');
INSERT INTO public.player_games VALUES ('gwk5nqjhdl343khqw3p6dvis', '3p6d235obdvtf75kg543ugpx', 'playing', '2026-12-31 18:18:30.941658+00');
INSERT INTO public.player_games VALUES ('gwk5nqjhdl343khqw3p6dvis', '4mymxszxnpztkkirbn5smp5u', 'playing', '2026-12-31 18:18:30.941658+00');
INSERT INTO public.player_games VALUES ('p65dobxw34sksvnpatiamj26', '3p6d235obdvtf75kg543ugpx', 'waiting', '2026-12-31 18:18:31.02988+00');
INSERT INTO public.player_games VALUES ('crpvwef2y5r5wcl2567sjrjj', '4mymxszxnpztkkirbn5smp5u', 'waiting', '2026-12-31 18:18:31.077171+00');
INSERT INTO public.player_games VALUES ('crpvwef2y5r5wcl2567sjrjj', '3p6d235obdvtf75kg543ugpx', 'invited', '2026-12-31 18:18:31.077171+00');
INSERT INTO public.player_games VALUES ('xber3wxus3fi52veziwta5zf', 'swjifpvytr77lmntzp4dhm2t', 'finished', '2026-12-31 18:18:32.454956+00');
INSERT INTO public.player_games VALUES ('xber3wxus3fi52veziwta5zf', '5donry722nmrip2loibplh5b', 'finished', '2026-12-31 18:18:32.454956+00');
INSERT INTO public.player_games VALUES ('ey56f64mw4y6wlx2g4pyv3cw', 'swjifpvytr77lmntzp4dhm2t', 'finished', '2026-12-31 18:18:32.710192+00');
INSERT INTO public.player_games VALUES ('ey56f64mw4y6wlx2g4pyv3cw', '5donry722nmrip2loibplh5b', 'finished', '2026-12-31 18:18:32.710192+00');
INSERT INTO public.player_games VALUES ('f6nlemy2avngeyzs53fttx77', 'swjifpvytr77lmntzp4dhm2t', 'finished', '2026-12-31 18:18:32.744172+00');
INSERT INTO public.player_games VALUES ('f6nlemy2avngeyzs53fttx77', '5donry722nmrip2loibplh5b', 'finished', '2026-12-31 18:18:32.744172+00');
INSERT INTO public.player_games VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', 'swjifpvytr77lmntzp4dhm2t', 'playing', '2026-12-31 18:18:32.853055+00');
INSERT INTO public.player_games VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', '5donry722nmrip2loibplh5b', 'playing', '2026-12-31 18:18:32.853055+00');
INSERT INTO public.player_games VALUES ('3o4qy6qib5vjwblf36mwymg6', 'zpf6oh3n7xhf4tjy2y7qi5a5', 'playing', '2026-12-31 18:18:34.92864+00');
INSERT INTO public.player_games VALUES ('3o4qy6qib5vjwblf36mwymg6', '7tq4d6qdebmxivjbgqlr66ch', 'playing', '2026-12-31 18:18:34.92864+00');
INSERT INTO public.player_games VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', 'zpf6oh3n7xhf4tjy2y7qi5a5', 'playing', '2026-12-31 18:18:34.952198+00');
INSERT INTO public.player_games VALUES ('5l7uwdhkfvhv4j4r5cy3q73c', '7tq4d6qdebmxivjbgqlr66ch', 'playing', '2026-12-31 18:18:34.952198+00');
INSERT INTO public.player_games VALUES ('c5rfnlffekvmdffiqbwq7zbk', 'lovszq3cb6q237wxupw2v4d5', 'playing', '2026-12-31 18:18:35.119945+00');
INSERT INTO public.player_games VALUES ('bbspmqtvuezo72m2zcu45lo2', 'xo6d45tjxykqdu6uy7lw7rfv', 'playing', '2026-12-31 18:18:36.096257+00');
INSERT INTO public.player_games VALUES ('ed5hcv2llf2cgah5jmrltrim', '2f4edizsjsyjvstyixjmyzvz', 'playing', '2026-12-31 18:18:36.14039+00');
INSERT INTO public.player_games VALUES ('ed5hcv2llf2cgah5jmrltrim', 'xcwknd3wfjriro2itrh6ymrb', 'playing', '2026-12-31 18:18:36.14039+00');
INSERT INTO public.player_games VALUES ('ed5hcv2llf2cgah5jmrltrim', 'wp473i7te6sqxunkbwcrrwdc', 'playing', '2026-12-31 18:18:36.14039+00');
INSERT INTO public.player_games VALUES ('vi7gktbwfh2zyc2ovqbalagt', '2f4edizsjsyjvstyixjmyzvz', 'playing', '2026-12-31 18:18:36.440879+00');
INSERT INTO public.player_games VALUES ('vi7gktbwfh2zyc2ovqbalagt', 'xcwknd3wfjriro2itrh6ymrb', 'playing', '2026-12-31 18:18:36.440879+00');
INSERT INTO public.player_games VALUES ('eo2iciemosziybmivkdqadex', '2f4edizsjsyjvstyixjmyzvz', 'waiting', '2026-12-31 18:18:36.456812+00');
INSERT INTO public.player_games VALUES ('echnv6ytipl7jwklz5dfxtqa', '2f4edizsjsyjvstyixjmyzvz', 'waiting', '2026-12-31 18:18:36.485342+00');
INSERT INTO public.player_games VALUES ('echnv6ytipl7jwklz5dfxtqa', 'wp473i7te6sqxunkbwcrrwdc', 'invited', '2026-12-31 18:18:36.485342+00');
INSERT INTO public.player_games VALUES ('4ff52nhiojyc2iizimhqjyrr', '44vc2zrhobpop2mdp6ofyriw', 'finished', '2026-12-31 18:18:37.646081+00');
INSERT INTO public.player_games VALUES ('4ff52nhiojyc2iizimhqjyrr', 'r5b7utoeytjxuemjux2lsqn5', 'finished', '2026-12-31 18:18:37.646081+00');
INSERT INTO public.player_games VALUES ('u253gz7lsgty6qolsvxmtsql', '44vc2zrhobpop2mdp6ofyriw', 'waiting', '2026-12-31 18:18:37.675642+00');
INSERT INTO public.player_games VALUES ('ozmlatbxh56kd4fi4siwjnxr', 'zwyvldlyte2shdmwofwyso5c', 'finished', '2026-12-31 18:18:40.310201+00');
INSERT INTO public.player_games VALUES ('ozmlatbxh56kd4fi4siwjnxr', '6oekfyofxw63i3uwidhgskuq', 'finished', '2026-12-31 18:18:40.310201+00');
INSERT INTO public.player_games VALUES ('gb4u6wfg6swhbzkjtha7zfxo', '6oekfyofxw63i3uwidhgskuq', 'finished', '2026-12-31 18:18:42.853344+00');
INSERT INTO public.player_games VALUES ('gb4u6wfg6swhbzkjtha7zfxo', 'zwyvldlyte2shdmwofwyso5c', 'finished', '2026-12-31 18:18:42.853344+00');
INSERT INTO public.player_games VALUES ('htjiiy6uets5ufdkmenagv2b', '6oekfyofxw63i3uwidhgskuq', 'playing', '2026-12-31 18:18:44.85401+00');
INSERT INTO public.player_games VALUES ('htjiiy6uets5ufdkmenagv2b', 'zwyvldlyte2shdmwofwyso5c', 'playing', '2026-12-31 18:18:44.85401+00');
INSERT INTO public.player_games VALUES ('qesq3requi4natc3v25ivkvj', 'fxvvxsbxpy6zzxcxrkl7m36n', 'finished', '2026-12-31 18:18:45.853622+00');
INSERT INTO public.player_games VALUES ('qesq3requi4natc3v25ivkvj', '6osh4teuhqnbcdm4igo55fot', 'finished', '2026-12-31 18:18:45.853622+00');
INSERT INTO public.players VALUES ('3p6d235obdvtf75kg543ugpx', 'Маша', '{"rules":{"deck_size":24},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"smart","player_id":null}],"clock":{"seconds_per_move":600,"on_timeout":"forfeit"}}', NULL, NULL, '2026-12-31 18:18:30.366045+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:30.407507+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('3hjpufbdjktmeodnsf7nrgsg', NULL, NULL, NULL, NULL, '2026-12-31 18:18:30.384881+00', NULL, false, false, false, NULL, true, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('4mymxszxnpztkkirbn5smp5u', 'Ivan', NULL, NULL, NULL, '2026-12-31 18:18:30.379133+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:30.954085+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('gsl7halzgtdcoui6gqqbczy2', 'Petya', NULL, NULL, NULL, '2026-12-31 18:18:31.088849+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:31.096057+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('swjifpvytr77lmntzp4dhm2t', 'Anna', NULL, 'fgaki5qnm23s2koch72pr4ul', 'anna', '2026-12-31 18:18:32.412417+00', NULL, false, false, false, '\x8a634a5b397bc05bca959af705d57a304efa399a73d16e877536726278004a0b', false, NULL, NULL, NULL, 'https://t.me/i/userpic/320/anna.jpg');
INSERT INTO public.players VALUES ('5donry722nmrip2loibplh5b', 'Boris', NULL, 'fgaki5qnm23s2koch72pr4ul', 'boris', '2026-12-31 18:18:32.429898+00', NULL, false, false, false, '\x792c07a8cb031f2fea0a59a4fc4e0d8ce4c8a853ab1edfa379e3cf373cb07047', false, '2026-12-31 18:18:32.883881+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('jvc5cvzbxd55zgfupxkx3k4o', 'Vera', NULL, '37xmgx45fawk22teyhh6av5o', 'vera', '2026-12-31 18:18:33.820002+00', NULL, false, false, false, '\xb68d9259c864af9967e017498ea6f217c9304f4c708a8f18a5b4a644b9533c4a', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('zpf6oh3n7xhf4tjy2y7qi5a5', 'Anna', NULL, NULL, NULL, '2026-12-31 18:18:34.91827+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:34.929421+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('7tq4d6qdebmxivjbgqlr66ch', 'Boris', NULL, NULL, NULL, '2026-12-31 18:18:34.92502+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:34.93984+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('lovszq3cb6q237wxupw2v4d5', 'Dasha', NULL, NULL, NULL, '2026-12-31 18:18:35.098046+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:35.101771+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('xo6d45tjxykqdu6uy7lw7rfv', 'Gleb', NULL, 'y2zgh3mwcynrnkqpmok55gnw', 'gleb', '2026-12-31 18:18:36.075685+00', NULL, false, false, false, '\xf47a5c5cf5b0755a6203d5ac6cb05248facaacc74621ed7216fdd064185f64f5', false, '2026-12-31 18:18:36.108064+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('2f4edizsjsyjvstyixjmyzvz', 'Host', '{"rules":{"no_draw":true,"teams":false},"seats":[{"type":"me","level":null,"player_id":null},{"type":"bot","level":"master","player_id":null}]}', NULL, NULL, '2026-12-31 18:18:36.123741+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:36.134387+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('xcwknd3wfjriro2itrh6ymrb', 'Guest', NULL, NULL, NULL, '2026-12-31 18:18:36.127312+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:36.147948+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('wp473i7te6sqxunkbwcrrwdc', 'Third', NULL, NULL, NULL, '2026-12-31 18:18:36.130988+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:36.154708+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('44vc2zrhobpop2mdp6ofyriw', 'Dima', NULL, 'ug756jzx6yxzdkzxapvs7qv5', 'dima', '2026-12-31 18:18:37.635685+00', NULL, false, false, false, '\x49afadefa6a9862b080a3e78e71575b49151deb04b97a7dba817bbd61014d8a6', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('r5b7utoeytjxuemjux2lsqn5', 'Egor', NULL, 'ug756jzx6yxzdkzxapvs7qv5', 'egor', '2026-12-31 18:18:37.641449+00', NULL, false, false, false, '\x9e27c6f043527e4f336c9f6c45f215dd83143f327608e7ce89e2281abf8ef548', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('jcymla2g2g5pfjdkw2td2a6g', 'Oleg', NULL, NULL, NULL, '2026-12-31 18:18:37.69408+00', NULL, false, false, false, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('cqi2ibljdgqatystaqneohuw', 'Nina', NULL, NULL, NULL, '2026-12-31 18:18:37.688012+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:37.704733+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('uf54jf3ktk565srz5kipvlnq', 'Troll', NULL, NULL, NULL, '2026-12-31 18:18:37.699592+00', NULL, false, true, false, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('pvqzydxg3ym3p2y275fvm2a6', 'Pest', NULL, 'dfhkqt6vcxl2qkkrqqlidio5', 'pest', '2026-12-31 18:18:40.242929+00', NULL, false, false, true, '\xad94f684110d208c482457bbae11ff9b921e5f0f84fae7e7120b02c135cd2d7c', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('l55ayhaotvqpyb4li7no27aj', NULL, NULL, 'dfhkqt6vcxl2qkkrqqlidio5', NULL, '2026-12-31 18:18:40.266339+00', NULL, false, false, true, NULL, true, NULL, NULL, 'gone', NULL);
INSERT INTO public.players VALUES ('zwyvldlyte2shdmwofwyso5c', 'Katya', NULL, NULL, NULL, '2026-12-31 18:18:40.296007+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:40.310803+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('6oekfyofxw63i3uwidhgskuq', 'Lev', NULL, NULL, NULL, '2026-12-31 18:18:40.305452+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:40.338057+00', NULL, NULL, NULL);
INSERT INTO public.players VALUES ('fxvvxsbxpy6zzxcxrkl7m36n', 'Zoya', NULL, 'nmi4xudzjl64zpsrqkurhasi', 'zoya', '2026-12-31 18:18:45.841342+00', NULL, false, false, false, '\x6ae89a9440cea88633ce19f420dec76fd6a4a0e15f580931ac5397dc5e09ff13', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('6osh4teuhqnbcdm4igo55fot', 'Yuri', NULL, 'nmi4xudzjl64zpsrqkurhasi', 'yuri', '2026-12-31 18:18:45.848296+00', NULL, false, false, false, '\x92e2de07b57ff176ba2ff1907b2811d1af20ab76eefeb9db033f5f48abc4cb1b', false, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('gg6jeqqt3guz3jqpk3c2khqp', 'Masha', NULL, 'mwvx7tan6gewwng4qr7hpiua', '42', '2026-12-31 18:18:47.14431+00', NULL, false, false, false, '\x9b9e3e37663b935aeb436688095b00513c84bcc15de9ef40f05c1d158a6f6768', false, NULL, NULL, NULL, 'https://t.me/i/userpic/320/masha.jpg');
INSERT INTO public.players VALUES ('xzg7w5zi3gmi7krumi2a6gii', 'Rita', NULL, NULL, NULL, '2026-12-31 18:18:47.166628+00', NULL, false, false, false, NULL, false, '2026-12-31 18:18:47.172045+00', NULL, NULL, NULL);
INSERT INTO public.ratings VALUES ('zwyvldlyte2shdmwofwyso5c', 'podkidnoy', 1524.1645912888202, 98.70736915261169, 1524, 1, '2026-12-31 18:18:40.680734+00', NULL, '2026-12-31', 1500, NULL, NULL);
INSERT INTO public.ratings VALUES ('6oekfyofxw63i3uwidhgskuq', 'podkidnoy', 1475.8354087111798, 98.70736915261169, 1476, 1, '2026-12-31 18:18:40.680734+00', NULL, '2026-12-31', 1500, NULL, NULL);
INSERT INTO public.receipts VALUES ('3p6d235obdvtf75kg543ugpx', 'in "quotes"', '\x7605303ab473bc71ef75fdf03a054224', 'gwk5nqjhdl343khqw3p6dvis', 8, '2026-12-31 18:18:30.997462+00');
INSERT INTO public.receipts VALUES ('4mymxszxnpztkkirbn5smp5u', 'bare', '\xd817aed109d0eca368319eadc5299728', 'gwk5nqjhdl343khqw3p6dvis', 9, '2026-12-31 18:18:31.014081+00');
INSERT INTO public.receipts VALUES ('zwyvldlyte2shdmwofwyso5c', 'cup', '\xe5e1e1fdbf736b685febdf28465c8763', 'ptasxcavrcqpsic6xigbkssd', 0, '2026-12-31 18:18:42.711442+00');
INSERT INTO public.results VALUES ('3p6d235obdvtf75kg543ugpx', '2026-12-31 18:18:30.871+00', 'si3m772bzit7gjcub4adb5kg', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('3hjpufbdjktmeodnsf7nrgsg', '2026-12-31 18:18:30.871+00', 'si3m772bzit7gjcub4adb5kg', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('swjifpvytr77lmntzp4dhm2t', '2026-12-31 18:18:32.68+00', 'xber3wxus3fi52veziwta5zf', 'podkidnoy', 'fool', NULL, false, false, 'fgaki5qnm23s2koch72pr4ul', 'cup', true, NULL);
INSERT INTO public.results VALUES ('5donry722nmrip2loibplh5b', '2026-12-31 18:18:32.68+00', 'xber3wxus3fi52veziwta5zf', 'podkidnoy', 'safe', NULL, false, false, 'fgaki5qnm23s2koch72pr4ul', 'cup', true, NULL);
INSERT INTO public.results VALUES ('swjifpvytr77lmntzp4dhm2t', '2026-12-31 18:18:32.736+00', 'ey56f64mw4y6wlx2g4pyv3cw', 'podkidnoy', 'safe', NULL, false, false, 'fgaki5qnm23s2koch72pr4ul', 'early', false, NULL);
INSERT INTO public.results VALUES ('5donry722nmrip2loibplh5b', '2026-12-31 18:18:32.736+00', 'ey56f64mw4y6wlx2g4pyv3cw', 'podkidnoy', 'fool', NULL, false, false, 'fgaki5qnm23s2koch72pr4ul', 'early', false, NULL);
INSERT INTO public.results VALUES ('swjifpvytr77lmntzp4dhm2t', '2026-12-31 18:18:32.84+00', 'f6nlemy2avngeyzs53fttx77', 'podkidnoy', 'safe', NULL, false, true, 'fgaki5qnm23s2koch72pr4ul', NULL, false, NULL);
INSERT INTO public.results VALUES ('5donry722nmrip2loibplh5b', '2026-12-31 18:18:32.84+00', 'f6nlemy2avngeyzs53fttx77', 'podkidnoy', 'fool', NULL, false, true, 'fgaki5qnm23s2koch72pr4ul', NULL, false, NULL);
INSERT INTO public.results VALUES ('44vc2zrhobpop2mdp6ofyriw', '2026-12-31 18:18:37.668+00', '4ff52nhiojyc2iizimhqjyrr', 'podkidnoy', 'fool', NULL, false, false, 'ug756jzx6yxzdkzxapvs7qv5', NULL, false, NULL);
INSERT INTO public.results VALUES ('r5b7utoeytjxuemjux2lsqn5', '2026-12-31 18:18:37.668+00', '4ff52nhiojyc2iizimhqjyrr', 'podkidnoy', 'safe', NULL, false, false, 'ug756jzx6yxzdkzxapvs7qv5', NULL, false, NULL);
INSERT INTO public.results VALUES ('zwyvldlyte2shdmwofwyso5c', '2026-12-31 18:18:40.68+00', 'ozmlatbxh56kd4fi4siwjnxr', 'podkidnoy', 'safe', NULL, true, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('6oekfyofxw63i3uwidhgskuq', '2026-12-31 18:18:40.68+00', 'ozmlatbxh56kd4fi4siwjnxr', 'podkidnoy', 'fool', NULL, true, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('6oekfyofxw63i3uwidhgskuq', '2026-12-31 18:18:42.888+00', 'gb4u6wfg6swhbzkjtha7zfxo', 'podkidnoy', 'safe', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('zwyvldlyte2shdmwofwyso5c', '2026-12-31 18:18:42.888+00', 'gb4u6wfg6swhbzkjtha7zfxo', 'podkidnoy', 'fool', NULL, false, false, NULL, NULL, false, NULL);
INSERT INTO public.results VALUES ('fxvvxsbxpy6zzxcxrkl7m36n', '2026-12-31 18:18:45.894+00', 'qesq3requi4natc3v25ivkvj', 'podkidnoy', 'fool', NULL, false, false, 'nmi4xudzjl64zpsrqkurhasi', 'evening', false, NULL);
INSERT INTO public.results VALUES ('6osh4teuhqnbcdm4igo55fot', '2026-12-31 18:18:45.894+00', 'qesq3requi4natc3v25ivkvj', 'podkidnoy', 'safe', NULL, false, false, 'nmi4xudzjl64zpsrqkurhasi', 'evening', false, NULL);
INSERT INTO public.series VALUES ('qesq3requi4natc3v25ivkvj', 1);
INSERT INTO public.series_games VALUES ('qesq3requi4natc3v25ivkvj', 'qesq3requi4natc3v25ivkvj');
INSERT INTO public.series_games VALUES ('uf6dosnbjxeov5lgq7kn4uim', 'qesq3requi4natc3v25ivkvj');
INSERT INTO public.series_scores VALUES ('qesq3requi4natc3v25ivkvj', 'fxvvxsbxpy6zzxcxrkl7m36n', 0, 1, 0, '2026-12-31 18:18:45.90114+00');
INSERT INTO public.series_scores VALUES ('qesq3requi4natc3v25ivkvj', '6osh4teuhqnbcdm4igo55fot', 1, 0, 0, '2026-12-31 18:18:45.90114+00');
INSERT INTO public.stats VALUES ('3p6d235obdvtf75kg543ugpx', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('5donry722nmrip2loibplh5b', 'podkidnoy', 1, 2, 0, 0, 1);
INSERT INTO public.stats VALUES ('swjifpvytr77lmntzp4dhm2t', 'podkidnoy', 2, 1, 0, 2, 2);
INSERT INTO public.stats VALUES ('44vc2zrhobpop2mdp6ofyriw', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.stats VALUES ('r5b7utoeytjxuemjux2lsqn5', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('6oekfyofxw63i3uwidhgskuq', 'podkidnoy', 1, 1, 0, 1, 1);
INSERT INTO public.stats VALUES ('zwyvldlyte2shdmwofwyso5c', 'podkidnoy', 1, 1, 0, 0, 1);
INSERT INTO public.stats VALUES ('6osh4teuhqnbcdm4igo55fot', 'podkidnoy', 1, 0, 0, 1, 1);
INSERT INTO public.stats VALUES ('fxvvxsbxpy6zzxcxrkl7m36n', 'podkidnoy', 0, 1, 0, 0, 0);
INSERT INTO public.tokens VALUES ('\x8edd73a9e2eaae876b06fbf7317c89504b1066f912d2b2f227f18f6530c142f5', '3p6d235obdvtf75kg543ugpx', '3p6d235obdvtf75kg543ugpx', NULL, '2026-12-31 18:18:30.366045+00', false, 'device', NULL, '2026-12-31 18:18:30.41034+00');
INSERT INTO public.tokens VALUES ('\x35265202b7f6746244783a57a2db3224932d2b923e36e3d1438f245d8a95fa79', '4mymxszxnpztkkirbn5smp5u', '4mymxszxnpztkkirbn5smp5u', NULL, '2026-12-31 18:18:30.379133+00', false, 'device', NULL, '2026-12-31 18:18:30.954987+00');
INSERT INTO public.tokens VALUES ('\xbf56721b3a4997f4a707ea0af4bb274acfc600079c6107c63dd4cd6b76b01671', 'gsl7halzgtdcoui6gqqbczy2', 'gsl7halzgtdcoui6gqqbczy2', NULL, '2026-12-31 18:18:31.088849+00', false, 'device', NULL, '2026-12-31 18:18:31.097375+00');
INSERT INTO public.tokens VALUES ('\xef3e5966d50b837df5200b2eea74c34b10b05d15ae62425d50bc4663a2538ae2', 'gsl7halzgtdcoui6gqqbczy2', 'gsl7halzgtdcoui6gqqbczy2', NULL, '2026-12-31 18:18:31.088849+00', true, 'device', NULL, '2026-12-31 18:18:31.097375+00');
INSERT INTO public.tokens VALUES ('\xef30bf66e4143039ab185cffd4af78b0a06ef5946aadec912744846973c287ee', '5donry722nmrip2loibplh5b', 'zeadncc2nguqmhgmyfwhz2fx', NULL, '2026-12-31 18:18:32.450034+00', false, 'lent', NULL, '2026-12-31 18:18:32.884435+00');
INSERT INTO public.tokens VALUES ('\x83dc80a12bd4dfabbdd220980c2abc22f1d31b202a45f800a8f810bcd23d7dc5', 'jvc5cvzbxd55zgfupxkx3k4o', 'k2456fwrek76xrmknurcr5bi', NULL, '2026-12-31 18:18:33.826712+00', false, 'lent', NULL, NULL);
INSERT INTO public.tokens VALUES ('\x8dd6dddfcce1ae9c312957522d375a203f90f5f9e3715c355090d7e608cfac89', 'zpf6oh3n7xhf4tjy2y7qi5a5', 'zpf6oh3n7xhf4tjy2y7qi5a5', NULL, '2026-12-31 18:18:34.91827+00', false, 'device', NULL, '2026-12-31 18:18:34.930521+00');
INSERT INTO public.tokens VALUES ('\xbac993464cfb99c565f8a74622f40bb2a37cb211ae84d09aae2744aa26884fc7', '7tq4d6qdebmxivjbgqlr66ch', '7tq4d6qdebmxivjbgqlr66ch', NULL, '2026-12-31 18:18:34.92502+00', false, 'device', NULL, '2026-12-31 18:18:34.940555+00');
INSERT INTO public.tokens VALUES ('\xc37a5aed8d8667beedee1797a41356f5c1cd2898b431ea896b4799e892864f27', 'lovszq3cb6q237wxupw2v4d5', 'fnymq52gs4cmnz27igdf3dqb', 'Телефон', '2026-12-31 18:18:35.105556+00', false, 'device', NULL, '2026-12-31 18:18:35.127598+00');
INSERT INTO public.tokens VALUES ('\x782d04a74ec769000d0210ce365717991ac5dd12fa03386edbe5a6f9d2b546f6', 'lovszq3cb6q237wxupw2v4d5', 'zpjf7vdmblxglc76u4zxq6ch', 'Tablet', '2026-12-31 18:18:35.111075+00', false, 'device', NULL, '2026-12-31 18:18:35.14975+00');
INSERT INTO public.tokens VALUES ('\xb4e213c14b4d01e7b2060412c29c04084817110a03f188ab2d13e089b4fb987f', 'lovszq3cb6q237wxupw2v4d5', 'zpjf7vdmblxglc76u4zxq6ch', 'Tablet', '2026-12-31 18:18:35.111075+00', true, 'device', NULL, '2026-12-31 18:18:35.14975+00');
INSERT INTO public.tokens VALUES ('\xf75a002b23ad59cd4f369e868b508bc688499dde83f20319630e24a29bbd15bc', 'xo6d45tjxykqdu6uy7lw7rfv', '5jkuyrq7mghmf4xskrntjkte', NULL, '2026-12-31 18:18:36.086281+00', false, 'lent', NULL, '2026-12-31 18:18:36.1091+00');
INSERT INTO public.tokens VALUES ('\x553d9361606f1876cc5c9ebf07c981f4f159c2ef81de1cc1d51a26979a32b7af', 'xo6d45tjxykqdu6uy7lw7rfv', 'f6f2vdjedmvqabt5qtv3vz2g', NULL, '2026-12-31 18:18:36.09228+00', false, 'lent', NULL, '2026-12-31 18:18:36.113628+00');
INSERT INTO public.tokens VALUES ('\x86b91b42476cb4cf70121e5e79a9ccf36057d7c13cb37ed4eb76e3beecccbaa2', '2f4edizsjsyjvstyixjmyzvz', '2f4edizsjsyjvstyixjmyzvz', NULL, '2026-12-31 18:18:36.123741+00', false, 'device', NULL, '2026-12-31 18:18:36.135097+00');
INSERT INTO public.tokens VALUES ('\x63b2d87e6160618f3a36c9e94520399ada05bfabcd302807dc319b76bca8f411', 'xcwknd3wfjriro2itrh6ymrb', 'xcwknd3wfjriro2itrh6ymrb', NULL, '2026-12-31 18:18:36.127312+00', false, 'device', NULL, '2026-12-31 18:18:36.148639+00');
INSERT INTO public.tokens VALUES ('\x082dbab10ac894dbf02266134dc33dd200b4964725563629676658aefee63218', 'wp473i7te6sqxunkbwcrrwdc', 'wp473i7te6sqxunkbwcrrwdc', NULL, '2026-12-31 18:18:36.130988+00', false, 'device', NULL, '2026-12-31 18:18:36.15531+00');
INSERT INTO public.tokens VALUES ('\x953406533e20bf68376213f354baa2ba3475dba4902056a55e15bdbb2f2c464d', 'jcymla2g2g5pfjdkw2td2a6g', 'jcymla2g2g5pfjdkw2td2a6g', NULL, '2026-12-31 18:18:37.69408+00', false, 'device', NULL, NULL);
INSERT INTO public.tokens VALUES ('\x138fb64374139f3ca2a559ad43c27169f31034a12d82a85476a086c3ab305ecf', 'uf54jf3ktk565srz5kipvlnq', 'uf54jf3ktk565srz5kipvlnq', NULL, '2026-12-31 18:18:37.699592+00', false, 'device', NULL, NULL);
INSERT INTO public.tokens VALUES ('\xbc2ac2997b019bd85447e2d65f850aec4d9e5d4b42a56ad380d3e5ac5c776d09', 'cqi2ibljdgqatystaqneohuw', 'cqi2ibljdgqatystaqneohuw', NULL, '2026-12-31 18:18:37.688012+00', false, 'device', NULL, '2026-12-31 18:18:37.705654+00');
INSERT INTO public.tokens VALUES ('\x7ff92fefc0b69e1324769644f616acf0bb077867e6c396057d68e7085c5490c1', 'zwyvldlyte2shdmwofwyso5c', 'zwyvldlyte2shdmwofwyso5c', NULL, '2026-12-31 18:18:40.296007+00', false, 'device', NULL, '2026-12-31 18:18:40.311701+00');
INSERT INTO public.tokens VALUES ('\xb97607665c6880b630af8767708b99d653dbaeb697bfcf7e1b60fd3cc72241a3', '6oekfyofxw63i3uwidhgskuq', '6oekfyofxw63i3uwidhgskuq', NULL, '2026-12-31 18:18:40.305452+00', false, 'device', NULL, '2026-12-31 18:18:40.339056+00');
INSERT INTO public.tokens VALUES ('\xd3c1e773bdef5c9212a22be5ff180c0d5a3e258ae85374d914087d0dcb70ac06', 'gg6jeqqt3guz3jqpk3c2khqp', 'u4b7tebbme7555aswoopctgc', NULL, '2026-12-31 18:18:47.158467+00', false, 'session', '2027-01-01 18:18:47.158467+00', NULL);
INSERT INTO public.tokens VALUES ('\x7a62ad97f1ed2386060ed7115147048c35fb3abd72ad6838ca96e43ae1885a94', 'xzg7w5zi3gmi7krumi2a6gii', 'xzg7w5zi3gmi7krumi2a6gii', NULL, '2026-12-31 18:18:47.166628+00', false, 'device', NULL, '2026-12-31 18:18:47.172994+00');
INSERT INTO public.tournament_games VALUES ('ptasxcavrcqpsic6xigbkssd', '2026-12-31 18:18:42.853344+00', 'gb4u6wfg6swhbzkjtha7zfxo');
INSERT INTO public.tournament_games VALUES ('ptasxcavrcqpsic6xigbkssd', '2026-12-31 18:18:44.85401+00', 'htjiiy6uets5ufdkmenagv2b');
INSERT INTO public.tournaments VALUES ('ptasxcavrcqpsic6xigbkssd', 6, 'running', 'Cup', 'zwyvldlyte2shdmwofwyso5c', NULL, '', 4, '{"rules":{},"clock":{"seconds_per_move":300,"on_timeout":"forfeit"},"options":{"hints":false,"rematch":false}}', 2, false, '2026-12-31 18:18:42.709051+00', '2026-12-31 19:18:42.709051+00', 2, 1, '2026-12-31 19:18:42.709051+00', 0, '2026-12-31 18:18:42.711442+00', 1, false, true, false);
INSERT INTO public.unplaced_games VALUES ('2026-12-31 18:18:42.888+00', 'gb4u6wfg6swhbzkjtha7zfxo', '{6oekfyofxw63i3uwidhgskuq,zwyvldlyte2shdmwofwyso5c}');
INSERT INTO public.unplaced_games VALUES ('2026-12-31 18:18:45.894+00', 'qesq3requi4natc3v25ivkvj', '{fxvvxsbxpy6zzxcxrkl7m36n,6osh4teuhqnbcdm4igo55fot}');
INSERT INTO public.uptimes VALUES ('2026-12-31 18:18:30.346661+00', '2026-12-31 18:18:47.460236+00');
INSERT INTO public.webhook_cursors VALUES ('7pj4zqlfc3rwe7aagf6rpz2f', 'fgaki5qnm23s2koch72pr4ul', 0, 7, '2026-12-31 18:18:48.122509+00', 2, '2026-12-31 18:18:32.878302+00', '{"last_seq":2,"id_suffix":"_a0fd7511dfd0e864","version":2,"status":"waiting","updated_at":"2026-12-31T18:18:32.853055+00:00","turn_since":"2026-12-31T18:18:32.853055+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"swjifpvytr77lmntzp4dhm2t","app_id":"fgaki5qnm23s2koch72pr4ul","since":2},{"type":"open"}],"creator_id":"swjifpvytr77lmntzp4dhm2t","seed":"7db18087b39b572b0e0a94cb0226b455","bot_secret":"2455d908a06444a9"}}', false);
INSERT INTO public.webhook_cursors VALUES ('xber3wxus3fi52veziwta5zf', 'fgaki5qnm23s2koch72pr4ul', 0, 27, '2026-12-31 18:18:47.611652+00', 2, '2026-12-31 18:18:32.528265+00', '{"last_seq":2,"id_suffix":"_e2b839527382d8ba","version":2,"status":"waiting","updated_at":"2026-12-31T18:18:32.454956+00:00","turn_since":"2026-12-31T18:18:32.454956+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"swjifpvytr77lmntzp4dhm2t","app_id":"fgaki5qnm23s2koch72pr4ul","since":2},{"type":"open"}],"creator_id":"swjifpvytr77lmntzp4dhm2t","seed":"fe3b444e66fd7046c2da97eab4460c56","bot_secret":"5b7dd3c58a8f2be8"}}', false);
INSERT INTO public.webhook_cursors VALUES ('qesq3requi4natc3v25ivkvj', 'nmi4xudzjl64zpsrqkurhasi', 0, 0, '2026-12-31 18:18:45.894311+00', 0, NULL, NULL, true);
INSERT INTO public.webhook_cursors VALUES ('uf6dosnbjxeov5lgq7kn4uim', 'nmi4xudzjl64zpsrqkurhasi', 0, 0, NULL, 0, NULL, NULL, false);
INSERT INTO public.webhook_cursors VALUES ('f6nlemy2avngeyzs53fttx77', 'fgaki5qnm23s2koch72pr4ul', 0, 24, '2026-12-31 18:18:48.116422+00', 2, '2026-12-31 18:18:32.76314+00', '{"last_seq":2,"id_suffix":"_c3bf6b038b0984aa","version":2,"status":"waiting","updated_at":"2026-12-31T18:18:32.744172+00:00","turn_since":"2026-12-31T18:18:32.744172+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"swjifpvytr77lmntzp4dhm2t","app_id":"fgaki5qnm23s2koch72pr4ul","since":2},{"type":"open"}],"creator_id":"swjifpvytr77lmntzp4dhm2t","fixed_deal":true}}', false);
INSERT INTO public.webhook_cursors VALUES ('ey56f64mw4y6wlx2g4pyv3cw', 'fgaki5qnm23s2koch72pr4ul', 0, 9, '2026-12-31 18:18:48.119823+00', 2, '2026-12-31 18:18:32.736996+00', '{"last_seq":2,"id_suffix":"_772f7fd04c4b5ab2","version":2,"status":"waiting","updated_at":"2026-12-31T18:18:32.710192+00:00","turn_since":"2026-12-31T18:18:32.710192+00:00","snapshot":{"rules":{},"seats":[{"type":"player","player_id":"swjifpvytr77lmntzp4dhm2t","app_id":"fgaki5qnm23s2koch72pr4ul","since":2},{"type":"open"}],"creator_id":"swjifpvytr77lmntzp4dhm2t","seed":"86b2f744cd28b85f38e4096b9b83a3b3","bot_secret":"07880c0069887868"}}', false);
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
