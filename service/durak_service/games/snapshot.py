"""The stored form of a game and its events. Every later release must go on reading it.

Fields are named here one by one, so that renaming one in the code cannot change what is stored.
"""

from functools import cache
from typing import Any

from durak_engine import Deal, Event, Result, Rules, State
from durak_engine.table import Pair
from durak_service.db.query import Row
from durak_service.games.model import Clock, Game, Seat
from durak_service.problems import Unavailable
from durak_service.times import rfc3339

FORMAT = 1

Data = dict[str, Any]


def dump_game(game: Game) -> Data:
    """All that has no column of its own. A field that is null, false or zero is left out."""
    data: Data = {
        "rules": dump_rules(game.rules),
        "seats": [_dump_seat(seat) for seat in game.seats],
        "creator_id": game.creator_id,
        "clock": game.clock and dump_clock(game.clock),
        "clock_restarted": game.clock_restarted,
        "seed": game.seed,
        "deal": game.deal and game.deal.to_dict(),
        "fixed_deal": game.fixed_deal,
        "bot_secret": game.bot_secret,
        "state": game.state and _dump_state(game.state),
        "previous_game_id": game.previous_game_id,
        "next_game_id": game.next_game_id,
    }
    data = {name: value for name, value in data.items() if value}
    if game.first_attacker is not None:
        data["first_attacker"] = game.first_attacker
    return data


def load_game(row: Row) -> Game:
    _check_format(row.format)
    data = row.snapshot
    rules = _rules(**data["rules"])
    return Game(
        id=row.id,
        version=row.version,
        status=row.status,
        rules=rules,
        seats=[_load_seat(seat) for seat in data["seats"]],
        names=row.names or {},
        creator_id=data["creator_id"],
        public=row.public,
        clock=Clock(**data["clock"]) if "clock" in data else None,
        seed=data.get("seed"),
        deal=load_deal(data["deal"]) if "deal" in data else None,
        fixed_deal=data.get("fixed_deal", False),
        first_attacker=data.get("first_attacker"),
        bot_secret=data.get("bot_secret", ""),
        state=_load_state(data["state"], rules) if "state" in data else None,
        previous_game_id=data.get("previous_game_id"),
        next_game_id=data.get("next_game_id"),
        app_id=row.app_id,
        ref=row.ref,
        created_at=row.created_at,
        updated_at=row.updated_at,
        turn_since=row.turn_since,
        clock_restarted=data.get("clock_restarted", False),
        job=row.job,
        due_at=row.due_at,
    )


def load_events(row: Row) -> list[Event]:
    _check_format(row.batch_format)
    return stamp(row.batch, row.last_seq, rfc3339(row.at))


def stamp(batch: list[Event], last_seq: int, at: str) -> list[Event]:
    """One write's events with their `seq` and `at`, which are stored once for them all."""
    first_seq = last_seq - len(batch) + 1
    return [{"seq": seq, **event, "at": at} for seq, event in enumerate(batch, first_seq)]


def dump_rules(rules: Rules) -> Data:
    return {
        "variant": rules.variant,
        "deck_size": rules.deck_size,
        "swap_six": rules.swap_six,
        "single_pass": rules.single_pass,
        "auto_done": rules.auto_done,
    }


def dump_clock(clock: Clock) -> Data:
    return {"seconds_per_move": clock.seconds_per_move, "on_timeout": clock.on_timeout}


def load_deal(data: Data) -> Deal:
    return Deal(
        hands=tuple(map(tuple, data["hands"])),
        stock=tuple(data.get("stock", ())),
        trump_suit=data.get("trump_suit"),
        first_attacker=data.get("first_attacker"),
    )


_rules = cache(Rules)


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise Unavailable("A newer release wrote this game. Try again once the upgrade is done")


def _dump_seat(seat: Seat) -> Data:
    data = {
        "type": seat.type,
        "level": seat.level,
        "player_id": seat.player_id,
        "app_id": seat.app_id,
        "since": seat.since,
        "timeouts": seat.timeouts,
    }
    return {name: value for name, value in data.items() if value}


def _load_seat(data: Data) -> Seat:
    return Seat(
        data["type"],
        data.get("level"),
        data.get("player_id"),
        data.get("app_id"),
        data.get("since", 0),
        data.get("timeouts", 0),
    )


def _dump_state(state: State) -> Data:
    return {
        "trump_suit": state.trump_suit,
        "hands": [" ".join(hand) for hand in state.hands],
        "stock": " ".join(state.stock),
        "table": [[attack, defense] for attack, defense in state.table],
        "discard": " ".join(state.discard),
        "set_aside": state.set_aside,
        "shown": " ".join(sorted(state.shown)),
        "bout": state.bout,
        "phase": state.phase,
        "attacker": state.attacker,
        "defender": state.defender,
        "turn": state.turn,
        "attack_limit": state.attack_limit,
        "emptied": state.emptied,
        "finish_order": state.finish_order,
        "six_played": state.six_played,
        "action_count": state.action_count,
        "idle_bouts": state.idle_bouts,
        "result": state.result and state.result.to_dict(),
    }


def _load_state(data: Data, rules: Rules) -> State:
    return State(
        rules=rules,
        trump_suit=data["trump_suit"],
        hands=tuple([tuple(hand.split()) for hand in data["hands"]]),
        stock=tuple(data["stock"].split()),
        table=tuple(map(Pair._make, data["table"])),
        discard=tuple(data["discard"].split()),
        set_aside=data["set_aside"],
        shown=frozenset(data["shown"].split()),
        bout=data["bout"],
        phase=data["phase"],
        attacker=data["attacker"],
        defender=data["defender"],
        turn=data["turn"],
        attack_limit=data["attack_limit"],
        emptied=tuple(data["emptied"]),
        finish_order=tuple(data["finish_order"]),
        six_played=data["six_played"],
        action_count=data["action_count"],
        idle_bouts=data["idle_bouts"],
        result=data["result"] and _load_result(data["result"]),
    )


def _load_result(data: Data) -> Result:
    return Result(
        reason=data["reason"],
        durak=data["durak"],
        drawn=tuple(data["drawn"]),
        winner=data["winner"],
        finish_order=tuple(data["finish_order"]),
        outcomes=tuple(data["outcomes"]),
    )
