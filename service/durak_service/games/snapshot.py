"""The stored form of a game and its events. Every later release must go on reading it.

Fields are named here one by one, and options where they are declared. Those names are the format.
"""

from functools import cache, lru_cache
from typing import Any

from durak_engine import Deal, Event, Result, Rules, State
from durak_engine.messages import say
from durak_engine.table import Pair
from durak_service.db.query import Row
from durak_service.games.model import Game, JobName, Seat
from durak_service.games.notes import load_notes
from durak_service.games.options import ALL_OPTIONS, Clock, Options, additions, first_rules
from durak_service.games.packs import PACK_FORMAT, snapshot_in
from durak_service.problems import Unavailable
from durak_service.times import rfc3339

Data = dict[str, Any]

ARENA_FORMAT = 3
LEVEL_FORMATS: dict[str | None, int] = {"master": 3}
"""The first that holds each of the later bots."""
FORMAT = max(
    ARENA_FORMAT,
    PACK_FORMAT,
    *LEVEL_FORMATS.values(),
    *(option.since for option in ALL_OPTIONS.values()),
)
"""The newest format that this release reads. A game is written in the oldest that holds it."""

# Each is stored only when it differs from this.
_WHEN_ABSENT: Data = {
    "clock_restarted": False,
    "seed": None,
    "fixed_deal": False,
    "bot_secret": "",
    "previous_game_id": None,
    "next_game_id": None,
    "first_attacker": None,
    "tournament_id": None,
}
_SEAT_WHEN_ABSENT: Data = {
    "level": None,
    "player_id": None,
    "app_id": None,
    "since": 0,
    "timeouts": 0,
    "rating": None,
    "rating_change": None,
}


def format_of(game: Game) -> int:
    format = dump_options(game.options)[0]
    for seat in game.seats:
        if seat.level in LEVEL_FORMATS:
            format = max(format, LEVEL_FORMATS[seat.level])
    if game.tournament_id:
        format = max(format, ARENA_FORMAT)
    return max(format, PACK_FORMAT) if game.pack else format


def dump_job(job: JobName, format: int) -> str:
    """A newer game's job has another name, so that no worker claims one that it cannot read."""
    return job if format == 1 else f"{job} {format}"


def dump_game(game: Game) -> Data:
    """All that has no column of its own."""
    data = {
        **dump_options(game.options)[1],
        "seats": [{"type": seat.type, **_unusual(seat, _SEAT_WHEN_ABSENT)} for seat in game.seats],
        "creator_id": game.creator_id,
        **_unusual(game, _WHEN_ABSENT),
    }
    if game.deal:
        data["deal"] = game.deal.to_dict()
    if game.state:
        data["state"] = _dump_state(game.state)
    return data


def snapshot_of(row: Row) -> Data:
    """The column's own is the newer, unless packing has emptied it."""
    snapshot: Data = row.snapshot
    return snapshot if "creator_id" in snapshot else snapshot_in(row.pack)


def load_game(row: Row) -> Game:
    _check_format(row.format)
    data = snapshot_of(row)
    options = load_options(data, row.format)
    usual: Data = {name: data.get(name, absent) for name, absent in _WHEN_ABSENT.items()}
    return Game(
        id=row.id,
        version=row.version,
        status=row.status,
        options=options,
        seats=[Seat(**{**_SEAT_WHEN_ABSENT, **seat}) for seat in data["seats"]],
        people={player_id: tuple(about) for player_id, about in (row.people or {}).items()},
        creator_id=data["creator_id"],
        public=row.public,
        deal=load_deal(data["deal"]) if "deal" in data else None,
        state=_load_state(data["state"], options.rules) if "state" in data else None,
        app_id=row.app_id,
        ref=row.ref,
        created_at=row.created_at,
        updated_at=row.updated_at,
        turn_since=row.turn_since,
        job=row.job and row.job.partition(" ")[0],
        due_at=row.due_at,
        pack=row.pack,
        **load_notes(row.notes, row.version),
        **usual,
    )


def load_options(data: Data, format: int) -> Options:
    _check_format(format)
    clock = Clock(**data["clock"]) if "clock" in data else None
    return Options(rules=_rules(**data["rules"]), clock=clock, **data.get("options", {}))


def load_events(row: Row) -> list[Event]:
    _check_format(row.batch_format)
    return stamp(row.batch, row.last_seq, rfc3339(row.at))


def stamp(batch: list[Event], last_seq: int, at: str) -> list[Event]:
    """One write's events with their `seq` and `at`, which are stored once for them all."""
    first_seq = last_seq - len(batch) + 1
    return [{"seq": seq, **event, "at": at} for seq, event in enumerate(batch, first_seq)]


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
        raise Unavailable(
            say("A newer release wrote this game. Try again once the upgrade is done")
        )


def _unusual(holder: object, when_absent: Data) -> Data:
    return {
        name: value
        for name, absent in when_absent.items()
        if (value := getattr(holder, name)) != absent
    }


@lru_cache(maxsize=1024)
def dump_options(options: Options) -> tuple[int, Data]:
    """The format that they need, and their part of the snapshot."""
    later_rules, others = additions(options.rules), additions(options)
    data: Data = {"rules": {**first_rules(options.rules), **later_rules}}
    if options.clock:
        data["clock"] = dump_clock(options.clock)
    if others:
        data["options"] = others
    return max((ALL_OPTIONS[name].since for name in later_rules | others), default=1), data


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
        **({"opened": True, "asked": state.asked} if state.opened else {}),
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
        result=data["result"] and Result.from_dict(data["result"]),
        opened="opened" in data,
        asked=tuple(data.get("asked", ())),
    )
