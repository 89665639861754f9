"""One player on several devices."""

import pytest

from tests.support.api import Caller, together
from tests.support.receiver import App, apps_command


def device(player, label=None):
    made = player.post("/v1/me/tokens", {"label": label})
    return Caller(player.url, made["token"], made["id"])


def works(caller):
    return caller.send("GET", "/v1/me").is_success


def listed(caller):
    return [(each["label"], each["current"]) for each in caller.get("/v1/me/tokens")["items"]]


def test_each_token_is_listed_and_ended_by_itself(masha, twin):
    assert listed(masha) == [(None, True)]
    phone, tablet = device(masha, "Телефон"), device(masha, "Tablet")
    assert phone.get("/v1/me")["id"] == masha.id
    assert listed(phone) == [("Tablet", False), ("Телефон", True), (None, False)]

    first = masha.get("/v1/me/tokens")["items"][-1]["id"]
    phone.ok("DELETE", f"/v1/me/tokens/{first}")
    tablet.ok("DELETE", f"/v1/me/tokens/{tablet.id}")
    assert [works(each.at(twin)) for each in (masha, phone, tablet)] == [False, True, False]
    assert phone.refused("DELETE", f"/v1/me/tokens/{phone.id}")["code"] == "last_token"
    assert phone.refused("DELETE", f"/v1/me/tokens/{first}")["code"] == "not_found"
    assert listed(device(phone, "New")) == [("New", True), ("Телефон", False)]
    phone.ok("DELETE", "/v1/me")
    assert not works(phone)


def test_the_eleventh_is_refused_and_the_last_is_kept_in_any_race(masha):
    replies = together(*[lambda: masha.send("POST", "/v1/me/tokens")] * 12)
    assert sorted(reply.status_code for reply in replies) == [201] * 9 + [409] * 3
    assert masha.refused("POST", "/v1/me/tokens")["code"] == "too_many_tokens"
    made = [reply.json() for reply in replies if reply.is_success]
    owners = [masha, *(Caller(masha.url, each["token"]) for each in made)]
    ids = [masha.id, *(each["id"] for each in made)]
    together(
        *(
            lambda owner=owner, id=id: owner.send("DELETE", f"/v1/me/tokens/{id}")
            for owner, id in zip(owners, ids, strict=True)
        )
    )
    assert sum(map(works, owners)) == 1


@pytest.mark.parametrize("replaced", [0, 1])
def test_a_replacement_ends_only_the_token_that_asked(masha, replaced):
    tokens = [masha, device(masha, "Phone")]
    new = Caller(masha.url, tokens[replaced].post("/v1/me/token")["token"])
    assert all(map(works, tokens))
    assert [label for label, _ in listed(new)] == ["Phone", None]
    assert list(map(works, tokens)) == [replaced != 0, replaced != 1]


def test_a_stream_and_its_key_end_with_their_own_token(anyone, masha, twin):
    phone = device(masha)
    game = masha.create()
    mine, phones = (each.read(game)["you"]["stream_url"] for each in (masha, phone))
    with anyone.at(twin).stream(mine) as kept, anyone.at(twin).stream(phones) as ended:
        assert next(kept)["you"]["hand"] == next(ended)["you"]["hand"]
        masha.ok("DELETE", f"/v1/me/tokens/{phone.id}")
        assert anyone.at(twin).refused("GET", phones)["status"] == 401
        assert list(ended) == []
        masha.do(game, "resign")
        assert next(kept)["status"] == "finished"


def test_getting_a_token_ends_no_stream_of_the_apps(server, anyone):
    app = App(server)
    member = app.player("7")
    game = member.create()
    for body in ({"keep_others": True}, {}, {}):
        app.post("/v1/app/players/7/token", body)
        device(member)
        assert member.read(game)["you"]["stream_url"] == game["you"]["stream_url"]
    with anyone.stream(game["you"]["stream_url"]) as updates:
        assert next(updates)["you"]["hand"] == game["you"]["hand"]


def test_an_app_keeps_its_members_newest_hundred_apart_from_their_devices(server):
    app = App(server)
    member = app.player("7")
    assert listed(member) == []

    def token(**body):
        return Caller(app.url, app.post("/v1/app/players/7/token", body)["token"])

    laptop = device(member, "Laptop")
    tokens = [laptop, *(token(keep_others=True) for _ in range(101))]
    tokens += [device(member) for _ in range(9)]
    assert member.refused("POST", "/v1/me/tokens")["code"] == "too_many_tokens"
    assert (list(map(works, tokens[:3])), len(listed(laptop))) == ([True, False, True], 110)
    only = token()
    assert (works(laptop), listed(only)) == (False, [(None, True)])
    second = token(keep_others=True)
    apps_command(server, "update", app.id, "--new-key")
    assert (works(only), works(second)) == (False, False)
