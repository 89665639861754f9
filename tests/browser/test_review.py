"""Going over a finished game."""

from playwright.sync_api import expect

from durak_engine import Action, Rules, game_from, play, show
from durak_service.games.snapshot import load_deal
from tests.support.api import BOT, ME, deal, play_out, seat_all
from tests.support.processes import sql


def test_a_mistake_is_marked_on_the_graph_with_the_better_move(visit, masha, ivan):
    game = seat_all([masha, ivan], deal=deal("7S AH", "8S"))
    play_out(masha.act(game, "attack-7S"), [masha, ivan])
    me = visit(masha, path=f"/#review={game['id']}&token={masha.token}")
    graph = me.page.get_by_role("img", name="Your risk of being the durak, move by move")
    expect(graph).to_be_visible()
    (move,) = masha.read(game, "analysis")["moves"]
    mark = me.button(f"{move['verdict'].capitalize()}: Attack with 7♠")

    for way_there in (mark, me.button("Next mistake")):
        me.field("Step").press("End")
        way_there.click()
        me.faces("7S")
        me.holds("AH", only="[data-hinted]")
    comment = me.page.locator(".comment")
    expect(comment).to_contain_text(
        f"your risk is {move['risk']:.0%}, against {move['best_risk']:.0%}"
    )
    expect(comment).to_contain_text(move["reason"])
    me.fits()


def test_a_step_does_not_take_back_an_address_that_has_just_been_left(visit, masha, ivan):
    game = play_out(seat_all([masha, ivan], deal=deal("7C", "8C")), [masha, ivan])
    me = visit(path=f"/#review={game['id']}")
    # In one task, since the table is told of a new address only in the next.
    me.button("Next").evaluate("next => { location.hash = ''; next.click(); }")
    expect(me.button("Play")).to_be_visible()


def test_an_analysis_that_keeps_killing_its_worker_is_said_to_have_failed(server, visit, masha):
    game = masha.do(masha.create(), "resign")
    tried = """INSERT INTO analyses (id, game_id, player_id, format, moves, due_at, attempts)
               VALUES (%s, %s, %s, 4, '[]', now(), 3)"""
    sql(server.database_url, tried, game["id"], game["id"], masha.id)
    me = visit(path=f"/#review={game['id']}&token={masha.token}", locale="ru-RU")
    expect(me.page.locator(".comment")).to_contain_text("Сервер не смог разобрать ваши ходы.")
    me.fits()


def test_anyone_can_see_all_hands_as_they_were_at_each_step(visit, masha):
    rules = {"swap_six": True, "deck_size": 24}
    games = (masha.create(seats=[ME, BOT, BOT], rules=rules, seed=str(n)) for n in range(20))
    records = (masha.read(play_out(game, [masha]), "record") for game in games)
    record = next(each for each in records if "swap_six" in [a["id"] for a in each["actions"]])
    me = visit(path=f"/#review={record['id']}")
    me.press("All hands")
    expect(me.page.locator(".graph")).to_have_count(0)

    def shows(state):
        for seat, hand in enumerate(state.hands):
            cards = me.page.locator(f"[data-hand='{seat}'] [role=img]")
            expect(cards).to_have_text([show(card) for card in hand])

    state, _ = game_from(Rules(**record["rules"]), load_deal(record["deal"]))
    shows(state)
    for each in record["actions"]:
        state, _ = play(state, each["seat"], Action.parse(each["id"]))
    me.field("Step").press("End")
    shows(state)
    me.press("All hands")
    expect(me.page.locator("[data-hand]")).to_have_count(0)
