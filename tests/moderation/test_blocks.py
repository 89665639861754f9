"""Blocks, and the inbox that nobody can fill."""

from itertools import count

import psycopg
import pytest

from tests.support.api import ME, OPEN, Caller, every_page, invite, path_of, seat_all, together
from tests.support.processes import BLOCKED, sql, wait_until

_SECONDS = count(7000)


def block(player, other):
    player.ok("PUT", f"/v1/me/blocks/{other.id}")


def wish(**more):
    return {"clock": {"seconds_per_move": next(_SECONDS)}, **more}


def seated(player, game):
    return [seat["player_id"] for seat in player.read(game)["seats"] if seat["type"] == "player"]


def test_blocks_are_listed_lifted_and_limited(launch):
    me, *others = (
        Caller(server.url).new_player(f"P{n}")
        for server in [launch("--no-worker", DURAK_MAX_BLOCKS=2)]
        for n in range(5)
    )
    for other in (others[0], others[1], others[0]):
        block(me, other)
    page = me.get("/v1/me/blocks", limit=1)
    rest = me.get("/v1/me/blocks", cursor=page["next_cursor"])
    assert [each["name"] for each in page["items"] + rest["items"]] == ["P2", "P1"]
    refusals = [
        me.refused("PUT", f"/v1/me/blocks/{id}")["code"]
        for id in (me.id, "a" * 24, "%00", others[2].id)
    ]
    assert refusals == ["invalid_request", "not_found", "not_found", "too_many_blocks"]
    me.ok("DELETE", f"/v1/me/blocks/{others[0].id}")
    others[1].ok("DELETE", "/v1/me")
    block(me, others[2]), block(me, others[3])
    assert [each["name"] for each in me.get("/v1/me/blocks")["items"]] == ["P4", "P3"]


def test_a_blocked_player_cannot_reach_me_and_is_not_told_who(masha, ivan, olga, twin):
    masha.do(played := seat_all([masha, ivan]), "resign")
    block(masha, ivan)
    ivan = ivan.at(twin)
    problem = ivan.refused("POST", "/v1/games", {"seats": [ME, invite(olga), invite(masha)]})
    assert problem["code"] == ivan.cannot(played, "rematch") == "blocked"
    assert not {"errors", masha.id} & {*problem, *str(problem).split()} and "Masha" not in str(
        problem
    )
    mine, theirs = (each.create(seats=[ME, OPEN], public=True, **wish()) for each in (masha, ivan))
    assert ivan.cannot(mine, "join") == "blocked"

    def lobby(player):
        return {game["id"] for game in player.get("/v1/games")["items"]} & {
            mine["id"],
            theirs["id"],
        }

    assert (lobby(masha), lobby(ivan)) == ({mine["id"]}, {mine["id"], theirs["id"]})
    assert masha.refused("POST", "/v1/games", {"seats": [ME, invite(ivan)]})["status"] == 422
    assert masha.cannot(played, "rematch") == "forbidden"
    probe = {"seats": [ME, invite(masha), invite(ivan)]}
    assert ivan.refused("POST", "/v1/games", probe)["code"] == "invalid_request"
    masha.ok("DELETE", f"/v1/me/blocks/{ivan.id}")
    assert ivan.do(mine, "join")["status"] == "playing"


def test_quick_join_never_matches_us_whoever_comes_first(masha, ivan, olga):
    block(masha, ivan)
    for first, second in ((masha, ivan), (ivan, masha)):
        body = wish(seat_count=3)
        ids = [each.post("/v1/games/quick-join", body)["id"] for each in (olga, first, second)]
        assert ids[0] == ids[1] != ids[2]
        assert first is ivan or ivan.cannot({"id": ids[0]}, "join") == "blocked"


def test_a_blocked_player_cannot_follow_me_to_a_third_players_table(masha, ivan, olga):
    olga.do(played := seat_all([olga, masha, ivan]), "resign")
    block(masha, ivan)
    public, inviting, private = (
        olga.create(seats=[ME, OPEN, third], public=public, **wish())
        for third, public in ((OPEN, True), (invite(ivan), True), (OPEN, False))
    )
    rematch = olga.do(played, "rematch")
    for table in (public, inviting, private, rematch):
        masha.do(table, "join")
    assert {ivan.cannot(each, "join") for each in (public, inviting, rematch)} == {"blocked"}
    assert ivan.cannot(played, "rematch") == "blocked"
    assert ivan.do(private, "join")["status"] == "playing"
    masha.do(public, "leave")
    assert ivan.do(public, "join")["you"]


def test_a_bot_that_i_have_blocked_is_not_offered_to_me(anyone, masha, ivan):
    made = anyone.post("/v1/players", {"is_bot": True})
    bot = Caller(anyone.url, made["token"], made["id"])
    bot.get("/v1/me/inbox"), block(masha, bot)
    offered = [
        bot.id in [each["id"] for each in every_page(caller, "/v1/bots")]
        for caller in (masha, ivan, anyone)
    ]
    assert offered == [False, True, True]


def test_a_block_parts_us_at_waiting_tables_and_leaves_play_alone(masha, ivan, olga):
    invitation = ivan.create(seats=[ME, invite(masha)])
    hosted = masha.create(seats=[ME, OPEN, OPEN])
    ivan.do(hosted, "join")
    body = wish(seat_count=3)
    quick, _ = (each.post("/v1/games/quick-join", body) for each in (masha, ivan))
    playing = seat_all([masha, ivan])
    block(masha, ivan)
    assert ivan.read(invitation, "events")["events"][-1]["reason"] == "declined"
    assert (seated(olga, hosted), seated(olga, quick)) == ([masha.id], [ivan.id])
    assert masha.read(playing)["status"] == "playing"


@pytest.mark.parametrize("by", ["join", "quick-join"])
def test_a_block_that_races_a_seat_leaves_none(server, twin, masha, ivan, background, by):
    """The seat has been judged and is not yet stored when the block arrives."""
    body = wish(seat_count=3)
    table = masha.post("/v1/games/quick-join", body)
    path, sent = (path_of(table, "join"), None) if by == "join" else ("/v1/games/quick-join", body)
    with psycopg.connect(server.database_url) as holder:
        holder.execute("SELECT FROM games WHERE id = %s FOR UPDATE", [table["id"]])
        sitting = background(ivan.post, path, sent)
        wait_until(lambda: sql(server.database_url, BLOCKED) == [(1,)])
        blocking = background(block, masha.at(twin), ivan)
        wait_until(lambda: blocking.done() or sql(server.database_url, BLOCKED) == [(2,)])
    sitting.result(20), blocking.result(20)
    assert len(seated(masha, table)) == 1


def test_in_a_free_race_a_block_and_a_join_leave_no_seat(masha, twin, anyone):
    for _ in range(10):
        pest, table = anyone.new_player(), masha.create(seats=[ME, OPEN, OPEN])
        together(
            lambda p=pest: block(masha, p),
            lambda p=pest, t=table: p.at(twin).send("POST", path_of(t, "join")),
        )
        assert seated(masha, table) == [masha.id]


def test_no_inviter_crowds_another_out_of_the_inbox(masha, ivan, olga):
    flood = [ivan.create(seats=[ME, invite(masha)])["id"] for _ in range(101)]
    late = [olga.create(seats=[ME, invite(masha)])["id"] for _ in range(2)]
    assert [game["id"] for game in masha.get("/v1/me/inbox")["invitations"]] == flood[:98] + late
