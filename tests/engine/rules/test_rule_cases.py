import pytest

from durak_engine import Action, Deal, Refused, Rules, game_from, play, view, waiting_for
from tests.support.positions import HOUSE_RULE_CASES, RULE_CASES


def action_from(body):
    cards = body.get("cards") or ([body["card"]] if "card" in body else [])
    return Action(body["type"], tuple(cards), body.get("against"))


@pytest.mark.parametrize("case", RULE_CASES + HOUSE_RULE_CASES, ids=lambda case: case["name"])
def test_rule_case(case):
    state, _ = game_from(Rules(**case["rules"]), Deal(**case["deal"]))
    for step in case["steps"]:
        if "refused" in step:
            with pytest.raises(Refused) as refusal:
                play(state, step["seat"], action_from(step["action"]))
            assert (refusal.value.rule or refusal.value.code) == step["refused"]
        else:
            state, _ = play(state, step["seat"], action_from(step["action"]))

    expected = dict(case["expect"])
    if hands := expected.pop("hands", None):
        assert list(map(sorted, state.hands)) == list(map(sorted, hands))
    if result := expected.pop("result", None):
        assert state.result.to_dict().items() >= result.items()
    seen = view(state, None)._asdict()
    seen["waiting_for"] = list(waiting_for(state))
    seen["table"] = [pair._asdict() for pair in state.table]
    assert {field: seen[field] for field in expected} == expected
