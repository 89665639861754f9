import pytest

from tests.engine.transcripts.writing import COMMAND, RULES_BY_FILE, STORED, transcript


@pytest.mark.parametrize("name", RULES_BY_FILE)
def test_each_rule_plays_as_its_transcript_says(name):
    assert (STORED / name).exists(), f"There is no transcript {name}. Write it with: {COMMAND}"
    assert transcript(RULES_BY_FILE[name]) == (STORED / name).read_text(), (
        f"The engine no longer plays as {name} says. If that is meant, run: {COMMAND}"
    )


def test_no_transcript_outlives_its_rule():
    left_over = {path.name for path in STORED.iterdir()} - set(RULES_BY_FILE)
    assert not left_over, f"Remove them with: {COMMAND}"
