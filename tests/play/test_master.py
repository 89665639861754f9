"""The master and its hints, in the service."""

from durak_engine import Action, Rules, new_game, play, view
from durak_engine.bots import BOTS, choose, hints, master
from durak_engine.events import action_in
from tests.support.api import ME, OPEN, seat_all
from tests.support.time_travel import news


def test_it_fills_a_seat_and_makes_its_own_moves_in_the_worker(server, masha):
    game = masha.do(masha.create(seats=[ME, OPEN], seed="master"), "start", {"fill": "master"})
    assert game["seats"][1]["name"] == "Master bot"
    while game["status"] == "playing":
        if game["you"]["to_act"]:
            game = masha.act(game)
            assert not any(action_in(each) and each["seat"] for each in game["events"])
        else:
            game = news(masha, game)

    state, own, experts = new_game(Rules(), 2, "master")[0], [], []
    for each in masha.read(game, "record")["actions"]:
        seen, action = view(state, each["seat"]), Action.parse(each["id"])
        if each["seat"] == 1:
            own.append(action == choose(BOTS["master"], seen))
            experts.append(action == choose(BOTS["expert"], seen))
        state, _ = play(state, each["seat"], action)
    # On a machine that stalls, it rightly plays a move as `smart`.
    fallbacks = [line for line in server.log.splitlines() if "plays as smart" in line]
    assert own.count(False) <= sum(game["id"] in line for line in fallbacks)
    assert not all(experts)


def test_the_rules_say_where_it_has_no_net(anyone):
    *_, described = anyone.get("/v1/rules")["bots"]
    without = [size for size in (24, 36, 52) if not master.has_net(Rules(deck_size=size))]
    assert described["level"] == "master"
    assert [size for size in (24, 36, 52) if str(size) in described["description"]] == without


def test_hints_come_from_its_net(masha, ivan):
    game, state = seat_all([masha, ivan], seed="k385"), new_game(Rules(), 2, "k385")[0]
    differs = False
    for _ in range(17):
        player, seen = (masha, ivan)[state.turn], view(state, state.turn)
        hint = player.read(game, "hint")
        assert (hint["action"]["id"], hint["reason"]) == (
            master.hint(seen).action.id,
            master.hint(seen).reason,
        )
        differs |= hint["action"]["id"] != hints.hint(seen).action.id
        game = player.act(player.read(game))
        state, _ = play(state, state.turn, action_in(game["events"][0]))
    assert differs and not hint["reason"].startswith("Beat 6♠ with A♦")
