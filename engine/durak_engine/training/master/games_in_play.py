"""The games that the nets play: one at each table, and another as soon as it ends."""

import numpy as np

from durak_engine.bots.learnt.card_sets import Floats
from durak_engine.bots.learnt.duels import OVER, Duels, Moves, by_seat
from durak_engine.training.master.deals import Tables

_LATE_STOCK = 10
_REPLAYED_SHARE = 0.5
"""Most games are decided late, so this share is played again from there."""


class GamesInPlay:
    def __init__(self, table_count: int, rng: np.random.Generator) -> None:
        self._tables, every_table = Tables(table_count, rng), np.arange(table_count)
        self.games: Duels = self._tables.deal(every_table, rng)
        self.late = self.games[every_table]
        """Each table's game as it stood when its stock ran low."""

    def play(self, moves: Moves, rng: np.random.Generator) -> Floats:
        """A move at each table. Returns the endings by seat, with zeros where a game goes on."""
        games, was_early = self.games, self.games.stock_count > _LATE_STOCK
        games.play(moves.card, moves.passes)
        newly_late = np.flatnonzero(was_early & (games.stock_count <= _LATE_STOCK))
        self.late[newly_late] = games[newly_late]

        over, ended = np.flatnonzero(games.phase == OVER), np.zeros((len(games), 3), np.float32)
        ended[over] = by_seat(games[over].endings(), games.attacking_seat[over])
        games[over] = self._tables.deal(over, rng)
        replayed = over[rng.random(len(over)) < _REPLAYED_SHARE]
        games[replayed] = self.late[replayed]
        return ended
