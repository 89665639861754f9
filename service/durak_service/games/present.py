"""The one view of a game that leaves the server. Cards reach it only through the engine's view.

It builds plain data, because dumping through marshmallow would add a fifth to a move's cost.
The schemas describe what it builds, and the tests check every reply against them.
"""

from dataclasses import asdict
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from durak_engine import Action, View, event_for, legal_moves, team_of, view
from durak_engine.bots.hints import Advice
from durak_engine.cards import sort_hand
from durak_engine.labels import caption
from durak_service.ascii_json import as_ascii
from durak_service.games.model import Game, Update
from durak_service.games.options import GAME_OPTIONS
from durak_service.games.points_notes import POINTS_NOTES
from durak_service.games.rating_notes import OF_A_GAME, label_of_seat
from durak_service.games.records import deal_of, moves_in
from durak_service.games.seat_names import BOT_NAMES
from durak_service.games.sentences import sentences
from durak_service.games.sightings import Witness
from durak_service.games.snapshot import dump_clock
from durak_service.games.stream_keys import stream_key
from durak_service.languages import ENGLISH, Language
from durak_service.pacing import shared
from durak_service.players.callers import Player
from durak_service.times import rfc3339

Data = dict[str, Any]

_BEFORE_THE_DEAL: Data = {
    **dict.fromkeys(("trump_suit", "trump_card", "stock_count", "discard_count", "bout")),
    "table": (),
    "result": None,
}
_NO_BOUT: Data = dict.fromkeys(("phase", "attacker", "defender", "turn", "attack_limit"))

_rules = cache(asdict)


class Viewer(NamedTuple):
    """All that a game's reply depends on, besides the game."""

    player: Player | None = None
    prefix: str = ""
    """The path under which this viewer reaches the service."""
    language: Language = ENGLISH
    asked_language: str | None = None
    """The request's `?lang=`, which a link in its reply keeps."""
    with_view: bool = False
    witness: Witness | None = None
    with_text: bool = False
    app_id: str | None = None
    """The app that this viewer is or belongs to, whose members' avatars they see."""

    def seat_in(self, game: Game) -> int | None:
        return game.seat_of(self.player.id) if self.player else None


SPECTATOR = Viewer()


def view_for(game: Game, viewer: Viewer) -> View | None:
    """The only way by which a seat's cards may reach a reply, since a first look is recorded."""
    return _view_from(viewer.seat_in(game), game, viewer)


def _view_from(seat: int | None, game: Game, viewer: Viewer) -> View | None:
    if game.unseen and seat is not None and seat in game.never_came:
        assert viewer.witness, "whoever shows a hand must record it"
        viewer.witness(game, seat)
    return view(game.state, seat) if game.state else None


def game_for(game: Game, viewer: Viewer) -> Data:
    seat = viewer.seat_in(game)
    seen = _view_from(seat, game, viewer)
    deadline = game.deadline
    secret_seed = None if game.fixed_deal else game.seed
    return {
        "id": game.id,
        "status": game.status,
        "version": game.version,
        "rules": _rules(game.rules),
        **{name: getattr(game.options, name) for name in GAME_OPTIONS},
        "seats": _seats(game, seen, viewer.language, viewer.app_id),
        **(_cards(seen) if seen else _BEFORE_THE_DEAL),
        **(_bout(seen) if seen and game.status == "playing" else _NO_BOUT),
        "waiting_for": game.waiting_for,
        "you": _you(game, seat, viewer, seen) if seat is not None else None,
        "public": game.public,
        "seating": game.seating,
        "clock": game.clock and dump_clock(game.clock),
        "deadline": deadline and rfc3339(deadline),
        "timeouts_to_forfeit": game.clock and game.clock.timeouts_to_forfeit,
        "creator_seat": game.seat_of(game.creator_id),
        "fixed_deal": game.fixed_deal,
        "seed_hash": secret_seed and sha256(secret_seed.encode()).hexdigest(),
        "previous_game_id": game.previous_game_id,
        "next_game_id": game.next_game_id,
        "tournament_id": game.tournament_id,
        **_rating_note(game, viewer.language),
        "created_at": rfc3339(game.created_at),
        "finished_at": game.finished_at and rfc3339(game.finished_at),
    }


def update_for(update: Update, viewer: Viewer) -> Data:
    return {**game_for(update.game, viewer), "events": _events(update, viewer)}


def _events(update: Update, viewer: Viewer) -> list[Data]:
    seat = viewer.seat_in(update.game)
    events = [event_for(event, seat) for event in update.events]
    if not viewer.with_text:
        return events
    texts = sentences(update.game, events, seat, viewer.language)
    return [{**event, "text": text} for event, text in zip(events, texts, strict=True)]


def encoded_update(update: Update, viewer: Viewer) -> bytes:
    game = update.game
    if viewer.seat_in(game) is None:
        viewer = Viewer(language=viewer.language, with_text=viewer.with_text, app_id=viewer.app_id)
    # A move's reply and its player's stream share the game, even if only one of them has text.
    of_game = (game.version, viewer._replace(with_text=False) if viewer.with_text else viewer)
    if of_game not in game.encoded:
        game.encoded[of_game] = as_ascii(game_for(game, viewer))[:-1]
    of_events = (game.version, len(update.events), viewer)
    if of_events not in game.encoded:
        game.encoded[of_events] = as_ascii(_events(update, viewer))
    return b'%b,"events":%b}' % (game.encoded[of_game], game.encoded[of_events])


def choices_of(game: Game, viewer: Viewer) -> Data:
    return _choices(game, view_for(game, viewer), viewer.language)


def _choices(game: Game, seen: View | None, language: Language) -> Data:
    if seen is None or game.status != "playing":
        return {"legal_moves": [], "playable_cards": []}
    moves = legal_moves(seen)
    playable = {card for move in moves if move.type != "swap_six" for card in move.cards}
    return {
        "legal_moves": [button(seen, move, language) for move in moves],
        "playable_cards": sort_hand(playable, seen.trump_suit),
    }


def button(seen: View, action: Action, language: Language = ENGLISH) -> Data:
    return {"id": action.id, "label": language.say(caption(seen, action)), **action.to_dict()}


def hint(game: Game, seen: View, advice: Advice, language: Language = ENGLISH) -> Data:
    return {
        "version": game.version,
        "action": button(seen, advice.action, language),
        "reason": language.say(advice.reason),
        "reason_code": advice.code,
    }


def record(update: Update, language: Language = ENGLISH) -> Data:
    """Every secret of a game, which is why it must be finished."""
    game = update.game
    seen = view(game.require_finished(), None)
    assert game.finished_at
    return {
        "id": game.id,
        "rules": _rules(game.rules),
        "seats": _seats(game, seen, language),
        "seed": game.seed,
        "deal": deal_of(game).to_dict(),
        "actions": [
            {
                "seat": event["seat"],
                "action": action.to_dict(),
                "id": action.id,
                "seq": event["seq"],
                "at": event["at"],
                "timed_out": timed_out,
            }
            for event, action, timed_out in moves_in(update)
        ],
        "result": seen.result and seen.result.to_dict(),
        "rated": game.options.rated,
        **_rating_note(game, language),
        "finished_at": rfc3339(game.finished_at),
    }


def encoded_record(update: Update, language: Language) -> bytes:
    game, key = update.game, ("record", language)
    if key not in game.encoded:
        game.encoded[key] = shared(
            (game.id, key), game.id, lambda: as_ascii(record(update, language))
        )
    return game.encoded[key]


def _seats(
    game: Game, seen: View | None, language: Language, app_id: str | None = None
) -> list[Data]:
    rules = game.rules
    return [
        {
            "seat": number,
            "type": seat.type,
            "player_id": seat.player_id,
            "name": language.say(BOT_NAMES[seat.level]) if seat.level else name,
            "avatar_url": avatar_url if seat.app_id == app_id else None,
            "level": seat.level,
            "is_bot": is_bot or seat.type == "bot",
            "card_count": seen.card_counts[number] if seen else 0,
            "safe": seen is not None and number in seen.finish_order,
            "timeouts": seat.timeouts,
            "team": team_of(rules, number),
            "rating": seat.rating,
            "rating_change": seat.rating_change,
            "new_rating": seat.new_rating,
            "rating_note": seat.rating_note,
            "rating_note_label": seat.rating_note
            and language.say(label_of_seat(seat.rating_note, _outcome(number, seen))),
            "points": seat.points,
            "points_note": seat.points_note,
            "points_note_label": seat.points_note and language.say(POINTS_NOTES[seat.points_note]),
        }
        for number, seat in enumerate(game.seats)
        for name, is_bot, avatar_url in [game.person_in(seat)]
    ]


def _outcome(seat: int, seen: View | None) -> str:
    return seen.result.outcomes[seat] if seen and seen.result else ""


def _rating_note(game: Game, language: Language) -> Data:
    note = game.rating_note
    if game.options.rated and not note:
        note = next((seat.rating_note for seat in game.seats if seat.rating_note), None)
    return {"rating_note": note, "rating_note_label": note and language.say(OF_A_GAME[note])}


def _cards(seen: View) -> Data:
    return {
        "trump_suit": seen.trump_suit,
        "trump_card": seen.trump_card,
        "stock_count": seen.stock_count,
        "discard_count": seen.discard_count,
        "bout": seen.bout,
        "table": [{"attack": attack, "defense": defense} for attack, defense in seen.table],
        "result": seen.result and seen.result.to_dict(),
    }


def _bout(seen: View) -> Data:
    return {
        "phase": seen.phase,
        "attacker": seen.attacker,
        "defender": seen.defender,
        "turn": seen.turn,
        "attack_limit": seen.attack_limit,
    }


def _you(game: Game, seat: int, viewer: Viewer, seen: View | None) -> Data:
    player, prefix, language, asked, with_view, *_ = viewer
    assert player
    query = f"key={stream_key(game, seat, player)}" + (f"&lang={asked}" if asked else "")
    return {
        "seat": seat,
        "to_act": seat in game.waiting_for,
        "is_creator": game.creator_id == player.id,
        "can_leave": game.can_leave(seat),
        "can_kick": game.can_kick(player.id),
        "hand": seen.hand if seen else (),
        **_choices(game, seen, language),
        "stream_url": f"{prefix}/v1/games/{game.id}/stream?{query}",
        **({"view": seen and seen.to_dict()} if with_view else {}),
    }
