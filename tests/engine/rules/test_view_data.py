"""A view survives the trip through JSON, so a bot can play over HTTP as it does offline."""

import json
from itertools import islice

from hypothesis import given, settings

from durak_engine import Rules, View, new_game, resign, view
from tests.support.positions import after, any_table, position, random_game


def through_json(seen):
    return json.loads(json.dumps(seen.to_dict()))


@settings(max_examples=15)
@given(any_table())
def test_any_view_comes_back_the_same(table):
    states = [state for *_, state, _ in islice(random_game(*table), 400)]
    for state in states[::-9]:
        for seat in (None, state.turn):
            seen = view(state, seat)
            assert through_json(seen) == seen.to_dict()
            assert View.from_dict(through_json(seen)) == seen


def test_the_data_has_the_names_of_the_fields():
    data = view(after(position("7S 8S", "9S", trump="H"), "attack-7S"), 1).to_dict()
    assert tuple(data) == View._fields
    assert data["table"] == [{"attack": "7S", "defense": None}]
    assert (data["hand"], data["rules"]["variant"]) == (["9S"], "podkidnoy")


def test_fields_from_a_later_release_are_ignored_at_every_depth():
    state, _ = new_game(Rules(), 2, "any")
    state = after(state, f"attack-{state.hands[state.turn][0]}")
    seen = view(resign(state, 0)[0], 0)
    data = through_json(seen)
    for part in (data, data["rules"], data["result"], *data["table"]):
        part["novelty"] = [1]
    assert View.from_dict(data) == seen
