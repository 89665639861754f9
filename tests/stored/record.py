"""Have a commit store a little of everything, and keep its database and the replies that it gave.

    python -m tests.stored.record COMMIT NAME

The requests are made after the dump, so a later release must answer them alike and in their order.
"""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

from tests.support.api import (
    BOT,
    ME,
    OPEN,
    AnyRelease,
    invite,
    path_of,
    play_out,
    reach_third_bout,
    seat_all,
)
from tests.support.processes import (
    Command,
    Server,
    environment,
    program,
    running_postgres,
    sql,
    wait_until,
)
from tests.support.provider import TELEGRAM_FLAGS, init_data
from tests.support.receiver import Receiver
from tests.support.releases import RELEASES, install

SETTINGS = {"DURAK_NO_SHOW_SECONDS": 0.01, "DURAK_PACK_AFTER_SECONDS": 0, "DURAK_EXPERT_DELAY": 0}
CLOCK = {"seconds_per_move": 600, "on_timeout": "forfeit"}
QUICK = {"rules": {"variant": "perevodnoy", "swap_six": True}, "seat_count": 3, "clock": CLOCK}
_CHANGE_WITH_TIME = ("last_used_at", "next", "next_label")
BAD_GAMES = (
    {"seats": [ME]},
    {"seats": [ME, ME], "clock": {"on_timeout": "auto"}, "public": 1, "seed": "x" * 300},
    {"rules": {"variant": "x", "deck_size": 30, "swap_six": 0}, "clock": {"seconds_per_move": 0}},
    {"rules": {"deck_size": 24}, "seats": [ME, *[OPEN] * 4]},
    {"deal": {"hands": [["2C"], ["7C"]]}},
    {"deal": {"hands": [["7C"], ["7C"]]}},
    {"deal": {"hands": [["7C"], ["1X"]], "trump_suit": "x"}},
    {"deal": {"hands": [["7C"], ["8C"]], "stock": ["9C"], "trump_suit": "H"}},
    {"clock": {"colour": 1}},
)


def _lasting(fields):
    return {name: value for name, value in fields.items() if name not in _CHANGE_WITH_TIME}


class Recording:
    def __init__(self, server, command, receiver):
        self.receiver = receiver
        self.server, self.command, self.url = server, command, server.database_url
        self.anyone = AnyRelease(server.url)
        self.requests, self.streams, self.unfinished = [], [], []

    def durak(self, *arguments):
        command, settings = [*self.command, *arguments], environment(DATABASE_URL=self.url)
        return json.loads(subprocess.check_output(command, env=settings))

    def holder(self, token, id=None):
        return AnyRelease(self.server.url, token, id)

    def new_app(self, *flags):
        created = self.durak("apps", "create", "Chat", *flags)
        app = self.holder(created["key"], created["id"])
        app.secret = created["webhook_secret"]
        return app

    def member(self, app, external_id):
        made = app.ok("PUT", f"/v1/app/players/{external_id}", {"name": external_id.title()})
        return AnyRelease(app.url, app.token, made["id"], {"Durak-Player": external_id})

    def later(self, caller, method, path, body=None, *, key=None, only=None):
        """`only` names the fields to keep, where the others hold new ids or times."""
        headers = {**caller.headers, **({"Idempotency-Key": key} if key else {})}
        asked = {"method": method, "path": path, "headers": headers, "body": body}
        self.requests.append((asked, only))

    def read_later(self, caller, *paths):
        for path in paths:
            self.later(caller, "GET", path)

    def replies(self):
        for asked, only in self.requests:
            response = self.anyone.send(**asked)
            reply = response.json(object_hook=_lasting) if response.content else None
            reply = {name: reply[name] for name in only} if only else reply
            replayed = "Idempotent-Replayed" in response.headers
            yield {**asked, "status": response.status_code, "replayed": replayed, "reply": reply}

    def in_play(self, game, players):
        self.unfinished.append({"id": game["id"], "tokens": [each.token for each in players]})
        for player in players:
            self.read_later(player, "/v1/me/inbox")
            self.stream(player, game)

    def stream(self, caller, game, opens=True):
        you = caller.read(game)["you"]
        self.streams.append({"path": you["stream_url"], "hand": you["hand"] if opens else None})


def players_and_games(it):
    masha, ivan, olga = map(it.anyone.new_player, ("Маша", "Ivan", "Olga"))
    saved = {"rules": {"deck_size": 24}, "seats": [ME, BOT], "clock": CLOCK}
    masha.ok("PATCH", "/v1/me", {"defaults": saved})
    finished = play_out(seat_all([masha, olga], rules={"deck_size": 24}), [masha, olga])
    olga.ok("DELETE", "/v1/me")
    it.read_later(olga, "/v1/me")
    it.read_later(masha, "/v1/me", "/v1/me/stats", path_of(finished, "record"))
    it.read_later(ivan, f"/v1/players/{olga.id}/stats")

    players = [masha, ivan]
    game = seat_all(players, clock=CLOCK)
    for key in ('"in \\"quotes\\""', "bare"):
        mover = players[game["turn"]]
        move = mover.read(game)["you"]["legal_moves"][0]
        game = mover.do(game, "actions", move, key=key)
        it.later(mover, "POST", path_of(game, "actions"), move, key=key, only=["version"])
    it.in_play(game, players)

    table = masha.post("/v1/games/quick-join", QUICK)
    invitation = ivan.create(seats=[ME, invite(masha)], public=True)
    it.read_later(masha, "/v1/games", "/v1/me/inbox", path_of(invitation, "events"))
    it.later(ivan, "POST", "/v1/games/quick-join", QUICK, only=("id", "version"))
    it.later(masha, "POST", path_of(invitation, "join"), only=("status", "version"))
    it.later(masha, "POST", path_of(table, "leave"), only=("status", "version"))
    it.later(masha, "POST", "/v1/games", {"use_defaults": True}, only=("rules", "clock"))

    replaced = it.anyone.new_player("Petya")
    replacement = it.holder(replaced.post("/v1/me/token")["token"])
    for caller in (replaced, replacement, replaced):
        it.read_later(caller, "/v1/me")


def an_app(it):
    app = it.new_app("--webhook", it.receiver.url)
    members = [it.member(app, name) for name in ("anna", "boris")]
    app.ok("PUT", "/v1/app/players/anna", {"avatar_url": "https://t.me/i/userpic/320/anna.jpg"})
    boris = it.holder(app.post("/v1/app/players/boris/token")["token"])
    members[0].do(reach_third_bout(seat_all(members, ref="cup"), members), "resign")
    members[1].do(seat_all(members, ref="early"), "resign")
    members[1].do(reach_third_bout(seat_all(members, seed="set"), members), "resign")
    game = seat_all(members, ref="chat")
    for caller in (*members, boris):
        it.stream(caller, game)
    it.read_later(boris, "/v1/me/inbox")
    it.read_later(members[0], "/v1/app/games?ref=chat")
    it.app = {"id": app.id, "key": app.token, "secret": app.secret}
    it.owed = {each["id"]: each["version"] for each in app.get("/v1/app/games")["items"]}

    revoked = it.new_app()
    it.member(revoked, "vera")
    vera = it.holder(revoked.post("/v1/app/players/vera/token")["token"])
    it.durak("apps", "revoke", revoked.id)
    it.read_later(revoked, "/v1/app/games")
    it.read_later(vera, "/v1/me")


def refusals(it):
    players, rng = [it.anyone.new_player(name) for name in ("Anna", "Boris")], Random(0)
    for body in BAD_GAMES:
        it.later(players[0], "POST", "/v1/games", body)
    it.later(players[0], "POST", "/v1/games/quick-join", {"seat_count": 9})
    rules = {"variant": "perevodnoy", "swap_six": True, "deck_size": 24}
    kept, game = (seat_all(players, rules=rules, seed="words") for _ in range(2))
    # One game is played now, to learn what to try later in its twin.
    while game["status"] == "playing" and game["bout"] < 5:
        player = players[game["turn"]]
        you = player.read(game)["you"]
        one, other = rng.choices([*you["hand"], "AS"], k=2)
        legal = [move["id"] for move in you["legal_moves"]]
        tries = {f"defend-{one}-{other}", f"pass-{one}", "swap_six", "take", "done"}
        for action in sorted(tries - {*legal}):
            it.later(player, "POST", path_of(kept, "actions"), {"id": action}, only=["detail"])
        chosen = {"id": rng.choice(legal[:2])}
        game = player.do(game, "actions", chosen)
        it.later(player, "POST", path_of(kept, "actions"), chosen, only=("version", "table"))


def devices(it):
    laptop = it.anyone.new_player("Dasha")
    made = [
        laptop.post("/v1/me/tokens", {"label": label}) for label in ("Телефон", "Tablet", "Old")
    ]
    phone, tablet, old = (it.holder(each["token"], each["id"]) for each in made)
    game = laptop.create()
    for caller, opens in ((phone, True), (laptop, False), (old, False)):
        it.stream(caller, game, opens)
    for ended in (laptop, old):
        phone.ok("DELETE", f"/v1/me/tokens/{ended.id}")
    replacement = it.holder(tablet.post("/v1/me/token")["token"])
    for caller in (laptop, old, phone, tablet, replacement, tablet):
        it.read_later(caller, "/v1/me/tokens")

    app = it.new_app()
    member = it.member(app, "gleb")
    path = "/v1/app/players/gleb/token"
    held = [it.holder(app.post(path, {"keep_others": True})["token"]) for _ in range(2)]
    game = member.create()
    for caller in (member, *held):
        it.stream(caller, game)
        it.read_later(caller, "/v1/me/tokens")
    first = member.get("/v1/me/tokens")["items"][-1]["id"]
    it.later(member, "DELETE", f"/v1/me/tokens/{first}")
    it.read_later(it.anyone, held[0].read(game)["you"]["stream_url"])


def tables(it):
    host, guest, third = players = [
        it.anyone.new_player(name) for name in ("Host", "Guest", "Third")
    ]
    saved = {"rules": {"teams": False, "no_draw": True}, "seats": [ME, {**BOT, "level": "master"}]}
    host.ok("PATCH", "/v1/me", {"defaults": saved})
    it.read_later(host, "/v1/me")

    game = seat_all(players, rules={"free_throw_in": True}, seed="all")
    it.in_play(play_out(game, players, until=lambda game: game["waiting_for"][1:]), players)
    silent = seat_all([host, guest], public=True)
    for player in (host, guest):
        it.later(player, "GET", path_of(silent), only=["you"])

    wish = {"rules": {"deck_size": 52, "no_draw": True}, "hints": False}
    table = host.create(seats=[ME, OPEN, OPEN], public=True, **wish)
    guest.do(table, "join")
    host.do(table, "kick", {"seat": 1})
    it.later(guest, "POST", path_of(table, "join"))
    seeking = {**wish, "seat_count": 3, "clock": None}
    it.later(guest, "POST", "/v1/games/quick-join", seeking, only=["version"])
    it.later(third, "POST", "/v1/games/quick-join", seeking, only=("id", "version"))
    full = host.create(seats=[ME, invite(third)], public=True, rules={"first_five": True})
    seeking = {"rules": full["rules"], "clock": None}
    it.later(guest, "POST", "/v1/games/quick-join", seeking, only=["status"])
    it.later(third, "POST", "/v1/games/quick-join", seeking, only=("id", "status"))

    closed = it.new_app("--closed")
    members = [it.member(closed, name) for name in ("dima", "egor")]
    members[0].do(seat_all(members, public=True), "resign")
    members[0].post("/v1/games/quick-join")
    for caller in (members[1], it.anyone):
        it.later(caller, "GET", "/v1/games?status=finished&deck_size=36&variant=podkidnoy")
    it.later(members[1], "POST", "/v1/games/quick-join", only=("id", "status"))


def stakes(it):
    players = [it.anyone.new_player(name) for name in ("Katya", "Lev")]
    game = play_out(seat_all(players, rated=True, clock=CLOCK, rules={"deck_size": 24}), players)
    wait_until(lambda: players[0].read(game, "analysis", wait=30)["status"] == "ready")
    it.read_later(players[0], "/v1/me", "/v1/me/stats?rated=true", path_of(game, "analysis"))
    it.read_later(players[1], path_of(game, "record"))

    cup = {"name": "Cup", "seconds": 3600, "clock": {"seconds_per_move": 300}}
    path = "/v1/tournaments/" + players[0].post("/v1/tournaments", cup, key="cup")["id"]
    for player in players:
        player.post(f"{path}/join")
    first = {"id": wait_until(lambda: players[0].get(path)["you"]["game_id"])}
    players[0].do(first, "resign")
    wait_until(lambda: players[0].get(path)["you"]["game_id"])
    it.read_later(players[0], path, f"{path}/games")
    it.later(players[0], "POST", "/v1/tournaments", cup, key='"cup"', only=["id"])


def moderation(it):
    blocker, blocked, banned = map(it.anyone.new_player, ("Nina", "Oleg", "Troll"))
    blocker.ok("PUT", f"/v1/me/blocks/{blocked.id}")
    it.read_later(blocker, "/v1/me/blocks")
    it.later(blocked, "POST", "/v1/games", {"seats": [ME, invite(blocker)]})
    it.durak("players", "ban", banned.id)
    it.later(banned, "POST", "/v1/games")

    app = it.new_app()
    for name in ("pest", "gone"):
        it.member(app, name)
        app.ok("PUT", f"/v1/app/players/{name}/ban")
    app.ok("DELETE", "/v1/app/players/gone")
    it.read_later(app, "/v1/app/players")
    it.later(app, "PUT", "/v1/app/players/gone", {}, only=["banned"])


def platforms(it):
    app = it.new_app("--pull", "--events", "game.ended")
    zoya, yuri = (it.member(app, name) for name in ("zoya", "yuri"))
    wish = {"seats": [invite(zoya), invite(yuri)], "ref": "evening", "metadata": {"ставка": "5"}}
    first = zoya.do(app.create(**wish), "resign")
    later = {"seats": [OPEN, OPEN], "seating": "app", "previous_game_id": first["id"]}
    table = app.create(**later)
    zoya.do(first, "emotes", {"emote": "good_game"})
    it.later(yuri, "GET", path_of(first, "room"), only=["emotes"])
    it.read_later(app, "/v1/app/games?ref=evening", path_of(table, "series"))
    it.later(app, "POST", "/v1/games", later)
    it.later(app, "POST", "/v1/app/deliveries/pull")
    for player in (yuri, zoya):
        it.later(player, "POST", path_of(table, "join"), only=("status", "seating", "attacker"))
    it.later(yuri, "POST", path_of(table, "resign"), only=["status"])
    it.later(app, "GET", path_of(first, "series"), only=["games"])


def signing_in(it):
    app = it.new_app(*map(str, TELEGRAM_FLAGS))
    photo = {"photo_url": "https://t.me/i/userpic/320/masha.jpg"}
    it.anyone.post("/v1/sessions", {"app_id": app.id, "telegram": init_data(photo)})
    it.read_later(app, "/v1/app/players")
    # Only the stored key can tell that this is old, and not forged.
    it.later(
        it.anyone, "POST", "/v1/sessions", {"app_id": app.id, "telegram": init_data(age=10**7)}
    )

    kept = it.anyone.new_player("Rita")
    secret = kept.post("/v1/me/links", {"kind": "recovery"})["secret"]
    it.read_later(kept, "/v1/me/links")
    it.later(it.anyone, "POST", "/v1/links/redeem", {"secret": secret}, only=["player"])


def dump(url):
    flags = ("--no-owner", "--no-acl", "--inserts", "--dbname", url)
    lines = subprocess.check_output([program("pg_dump"), *flags], text=True).splitlines()
    kept = [line for line in lines if line and not line.startswith(("--", "\\"))]
    return "\n".join(["-- Written by record.py. Its secrets open nothing else.", *kept, ""])


def record(commit, name):
    command = install(commit)
    # The receiver refuses every webhook, so that they are still owed.
    with running_postgres() as postgres, Receiver(*[503] * 1000) as receiver:
        settings = {"DATABASE_URL": postgres.empty_database(), "command": command, **SETTINGS}
        with Server("--no-worker", **settings) as server:
            it = Recording(server.ready(), command, receiver)
            scenes = [players_and_games, an_app, refusals]
            with Command("worker", **settings):
                if commit != RELEASES[0]:
                    scenes += [devices, tables, moderation, stakes]
                if commit not in RELEASES[:2]:
                    scenes += [platforms, signing_in]
                for scene in scenes:
                    scene(it)
            assert sql(it.url, "SELECT 1 FROM webhook_cursors WHERE due_at IS NOT NULL")
            stem = Path(__file__).with_name(name)
            stem.with_suffix(".sql").write_text(dump(it.url))
            facts = {name: getattr(it, name) for name in ("streams", "unfinished", "app", "owed")}
            facts["replies"] = list(it.replies())
            stem.with_suffix(".json").write_text(json.dumps(facts, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    record(*sys.argv[1:])
