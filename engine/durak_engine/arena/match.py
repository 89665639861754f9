"""Plays each deal once from every seat, so that the luck of the cards cancels out."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from time import process_time
from traceback import extract_tb

from durak_engine.actions import Action
from durak_engine.arena.entrants import in_one_line, load
from durak_engine.bots import choose
from durak_engine.deal import new_game
from durak_engine.errors import Invalid, Refused
from durak_engine.play import play
from durak_engine.result import Outcome
from durak_engine.rules import TEAM_COUNT, Rules
from durak_engine.state import State
from durak_engine.view import view


class BotFailed(Exception):
    """A bot crashed or broke the rules. The message is one line that says which, and where."""


@dataclass(slots=True)
class Record:
    """How one entrant fared on one deal."""

    outcomes: list[Outcome] = field(default_factory=list)
    decisions: int = 0
    cpu_seconds: float = 0.0
    worst_seconds: float = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    entrants: tuple[str, ...]
    """A bot's name for each seat, or with `teams` for each team."""
    seats: int | None = None
    """One for each entrant, if left out."""
    rules: Rules = field(default_factory=Rules)
    games: int = 1000
    """Rounded up to whole deals."""
    seed: str = "arena"

    def __post_init__(self) -> None:
        self.rules.check_seat_count(self.seat_count)
        if len(self.entrants) != (TEAM_COUNT if self.rules.teams else self.seat_count):
            raise Invalid("A match needs one entrant for each seat, or for each team")
        with redirect_stdout(sys.stderr):
            for name in self.entrants:
                load(name)

    @property
    def seat_count(self) -> int:
        return self.seats or len(self.entrants)

    @property
    def deal_count(self) -> int:
        return -(-self.games // len(self.entrants))

    @property
    def game_count(self) -> int:
        return self.deal_count * len(self.entrants)

    def play(self, jobs: int | None = None) -> Iterator[list[Record]]:
        """Each deal's records, in order. Only the timings depend on the number of `jobs`."""
        numbers = range(self.deal_count)
        jobs = min(jobs or _core_count(), len(numbers))
        if jobs == 1:
            yield from map(self.play_deal, numbers)
            return
        # Spawned, because forking is unsafe beside the thread that draws a progress bar.
        # Ctrl-C is for the parent alone, which cancels the deals that have not begun.
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        try:
            yield from pool.map(self.play_deal, numbers)
        except BrokenProcessPool:
            raise BotFailed("A process died while it was playing a game") from None
        finally:
            pool.shutdown(cancel_futures=True)

    def play_deal(self, number: int) -> list[Record]:
        """A record for each entrant."""
        sides, seed = len(self.entrants), f"{self.seed}-{number}"
        records = [Record() for _ in self.entrants]
        start, _ = new_game(self.rules, self.seat_count, seed)
        # A bot's print() must not end up in the results, which go to standard output.
        with redirect_stdout(sys.stderr):
            players = [_Player(*each, seed) for each in zip(self.entrants, records, strict=True)]
            for shift in range(sides):
                seated, state = players[shift:] + players[:shift], start
                while state.result is None:
                    state = seated[state.turn % sides].move(state)
                # Teams sit alternately and share an outcome, so the first seats speak for them.
                for player, outcome in zip(seated, state.result.outcomes[:sides], strict=True):
                    player.record.outcomes.append(outcome)
        return records


class _Player:
    def __init__(self, name: str, record: Record, seed: str) -> None:
        self.name, self.record, self.seed, self.bot = name, record, seed, load(name)

    def move(self, state: State) -> State:
        action = self._think(state)
        try:
            return play(state, state.turn, action)[0]
        except Refused as error:
            raise self._failure(state, f"played an illegal move, {action.id}: {error}") from error
        except (Invalid, TypeError) as error:
            raise self._failure(state, f"returned the malformed {action}: {error}") from error

    def _think(self, state: State) -> Action:
        seen, began = view(state, state.turn), process_time()
        try:
            action: object = choose(self.bot, seen, self.seed)
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}:{frame.lineno}"
            raise self._failure(state, f"raised {in_one_line(error)} at {place}") from error
        spent = process_time() - began
        self.record.decisions += 1
        self.record.cpu_seconds += spent
        self.record.worst_seconds = max(self.record.worst_seconds, spent)
        if not isinstance(action, Action):
            raise self._failure(state, f"returned {action!r}, which is not an Action")
        return action

    def _failure(self, state: State, what: str) -> BotFailed:
        where = f"seed {self.seed}, seat {state.turn}, after {state.action_count} actions"
        return BotFailed(" ".join(f"{self.name} {what} ({where})".split()))


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
