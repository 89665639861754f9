"""What the room and events' text cost those who ask for them, and those who do not."""

from functools import partial

from tests.benchmarks.moves import play_alone, play_on_streams
from tests.benchmarks.push import hold_idle_streams
from tests.benchmarks.stage import middle

BEFORE_THE_ROOM = "bd40c87"


async def room(stage):
    """The same games with both players on streams."""
    # One client, since the gain from batches, which that commit lacks, would hide a cost.
    start = partial(stage.beside, BEFORE_THE_ROOM)
    starts = await stage.over_restarts(start, play_alone, rounds=12)
    stage.judge_restarts(f"CPU of an action with neither / at {BEFORE_THE_ROOM}", starts, 1.05)
    with stage.server() as server:
        plain = partial(play_on_streams, stage, server, *stage.size((8, 8), (2, 2)))
        title = "CPU of an action with both players on with=room,text / plain"
        asking = partial(plain, extras="&with=room,text")
        with_both, without = await stage.judge_closely(title, asking, plain, most=1.15)
    stage.note("plain", middle(without))
    stage.note("with=room,text", middle(with_both))


async def idle_rooms(stage):
    await hold_idle_streams(stage, extras="&with=room")
