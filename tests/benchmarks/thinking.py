"""What hints, the expert and the master cost, and whether clocks keep time while experts play."""

import asyncio
import json
from datetime import datetime
from functools import partial
from statistics import mean
from time import process_time

from durak_engine import Rules, legal_moves, new_game, play, view
from durak_engine.bots import BOTS, choose, hint, master
from tests.benchmarks.stage import cpu_seconds, lay_tables, middle, play_games, script
from tests.benchmarks.wire import converse, fetch_all, request

_SETTINGS = [
    (Rules(), 2),
    (Rules(variant="classic", deck_size=24), 2),
    (Rules(variant="perevodnoy", swap_six=True), 3),
    (Rules(deck_size=52), 2),
    (Rules(variant="perevodnoy", deck_size=52), 6),
]
_LEARNT_SETTINGS = [*_SETTINGS[:3], (Rules(variant="perevodnoy"), 2)]


async def _play_with_hints(stage, server, games):
    """The cost of a hint and a move together, at every position of whole games."""
    conversations = []
    for table in await lay_tables(server.port, games):
        path = f"/v1/games/{table.id}/hint"
        hints = [request("GET", path, table.tokens[seat]) for seat, _ in script(table.seed)]
        conversations.append(
            [each for pair in zip(hints, table.moves(), strict=True) for each in pair]
        )
    return await stage.measure(server, conversations)


def _decisions(thinker, games, settings):
    """The CPU, in milliseconds, of each decision of one level among smart bots."""
    for rules, seats in settings:
        for seed in range(games):
            state, _ = new_game(rules, seats, f"bench {seed}")
            while state.result is None:
                level, began = "smart" if state.turn else thinker, process_time()
                action = choose(BOTS[level], view(state, state.turn))
                if level == thinker:
                    yield 1000 * (process_time() - began)
                state, _ = play(state, state.turn, action)


def _judge_decisions(stage, level, settings, action, worst):
    list(_decisions(level, 1, settings[1:2]))  # The first game also loads the weights.
    decisions = list(_decisions(level, stage.size(20, 1), stage.size(settings, settings[1:2])))
    for name, cost, most in (("mean", mean(decisions), 20), ("worst", max(decisions), worst)):
        detail = f"{cost:.1f} ms, of {len(decisions)}"
        stage.judge(
            f"The {level}'s {name} decision / an action", cost / action, most, detail=detail
        )


def _tempting_defences(games):
    """Early defences by smart bots, each with its big trumps that a plain card could replace."""
    for seed in range(games):
        state, _ = new_game(Rules(), 2, f"thrift {seed}")
        while len(state.stock) >= 12:
            seen = view(state, state.turn)
            defences = [move for move in legal_moves(seen) if move.against]
            cheap = {move.against for move in defences if move.cards[0][1] != seen.trump_suit}
            big = {rank + seen.trump_suit for rank in "QKA"}
            if wasteful := [m for m in defences if m.against in cheap and m.cards[0] in big]:
                yield seen, wasteful
            state, _ = play(state, state.turn, choose(BOTS["smart"], seen))


def _judge_thrift(stage):
    defences = list(_tempting_defences(stage.size(1000, 3)))
    for name, ask in (("bots.hint", hint), ("master.hint", master.hint)):
        wasted = sum(ask(seen).action in wasteful for seen, wasteful in defences)
        rate, detail = 1000 * wasted / len(defences), f"{wasted} of {len(defences)}"
        stage.judge(f"Big trumps wasted by {name} in 1,000 chances", rate, 1, "", detail)


async def _against_an_expert(port, token, moves):
    body = {"seats": [{"type": "me"}, {"type": "bot", "level": "expert"}]}
    (game,) = await fetch_all(port, [request("POST", "/v1/games", token, body)])
    answers = 0
    while game["status"] == "playing" and answers < moves:
        path = f"/v1/games/{game['id']}"
        if game["you"]["to_act"]:
            asked = request("POST", f"{path}/actions?wait=50", token, game["you"]["legal_moves"][0])
        else:
            asked = request("GET", f"{path}/events?after={game['version']}&wait=50", token)
        game = json.loads((await converse(port, [asked]))[0].body)
        plays = ("attack", "defend", "take", "done")
        answers += sum(e["type"] in plays and e["seat"] == 1 for e in game["events"])
    return answers


async def lateness(port, token):
    body = {"clock": {"seconds_per_move": 1, "on_timeout": "forfeit"}}
    (game,) = await fetch_all(port, [request("POST", "/v1/games", token, body)])
    path = f"/v1/games/{game['id']}/events?after={game['version']}&wait=50"
    (ended,) = await fetch_all(port, [request("GET", path, token)])
    fired, due = map(datetime.fromisoformat, (ended["events"][0]["at"], game["deadline"]))
    return (fired - due).total_seconds()


async def bots(stage):
    games = stage.size(16, 1)
    with stage.server(DURAK_EXPERT_DELAY=stage.size(0.4, 0)) as server:
        plain, hinted = await stage.compare(
            partial(play_games, stage, server, games, games),
            partial(_play_with_hints, stage, server, games),
        )
        action = max(middle(plain).cpu, 1e-9)
        cost = 2 * middle(hinted).cpu - action
        stage.judge("CPU of a hint / an action", cost / action, 5, detail=f"{cost:.2f} ms")
        _judge_thrift(stage)

        _judge_decisions(stage, "expert", _SETTINGS, action, worst=100)
        _judge_decisions(stage, "master", _LEARNT_SETTINGS, action, worst=150)

        (player,) = await fetch_all(server.port, [request("POST", "/v1/players")])
        count, moves = stage.size((50, 30), (2, 2))
        worker = [server.job_worker(), *server.job_worker().children()]
        before, late = cpu_seconds(worker), []
        playing = asyncio.gather(
            *(_against_an_expert(server.port, player["token"], moves) for _ in range(count))
        )
        while not late or not playing.done():
            late += await asyncio.gather(
                *(lateness(server.port, player["token"]) for _ in range(5))
            )
        answers, fallbacks = sum(await playing), server.log.count("the expert plays as smart")
        spent = 1000 * (cpu_seconds(worker) - before) / answers
        stage.judge(
            f"The latest of {len(late)} timeouts beside {count} expert games", max(late), 2, "s"
        )
        stage.note(
            "in the worker", f"{spent:.1f} ms for each of {answers} moves, {fallbacks} as smart"
        )
