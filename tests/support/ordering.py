"""Long files start first, so that no process is left to finish one alone at the end."""

# Each is the start of a path. `make test ARGS=--durations=30` shows what belongs here.
LONGEST = (
    "tests/running/",
    "tests/lobby/test_gone.py",
    "tests/browser/",
    "tests/api/",
    "tests/faults/",
    "tests/jobs/",
    "tests/live/",
    "tests/client/",
    "tests/engine/",
    "tests/integrations/",
)


def place_of(test):
    places = (place for place, start in enumerate(LONGEST) if test.nodeid.startswith(start))
    return next(places, len(LONGEST))
