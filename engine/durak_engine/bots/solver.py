"""Exact play for two seats and no stock, where every card is known and some are discarded.

Each step of the search answers one question: can the attacker force success? A win is always a
success, and `tie` says whether a draw is one too. So the same steps serve both seats: the
defender succeeds exactly when the attacker fails.

Moves that cannot be better than another are left out: several attacks are beaten cheapest first,
and cards that could be thrown in later are led one at a time.
"""

from collections.abc import Iterator

from durak_engine.bots.masks import BEATERS, SAME_RANK, Mask, each, ranks_of
from durak_engine.bots.position import Bout
from durak_engine.rules import Rules
from durak_engine.turns import attack_limit, passable, throwers

_MOST_BOUTS = 40
"""Keeps a long run of passes and takes clear of Python's recursion limit."""

_Key = tuple[Mask, Mask, Mask, bool]
"""The attacker's hand, the defender's, the table and `tie`."""


class OutOfWork(Exception):
    """The search has used up its steps, and the solver is of no further use."""


class Solver:
    def __init__(self, rules: Rules, steps: int) -> None:
        self.steps = steps
        self._rules = rules
        self._throwing = bool(throwers(rules, attacker=0, defender=1, seat_count=2, safe=()))
        self._passable = passable(rules)
        self._known: dict[_Key, bool] = {}
        self._line: dict[_Key, bool] = {}
        """The bouts that lead to this one, and whether play has come back round to each."""

    def forces(self, seat: int, hands: list[Mask], bout: Bout, *, or_draw: bool) -> bool:
        """Whether `seat` wins from here against any play, or with `or_draw` at least draws."""
        attacking = seat == bout.attacker
        tie = or_draw == attacking
        mine, theirs = hands[bout.attacker], hands[bout.defender]
        table, ranks = bout.table, ranks_of(bout.table)
        room = 0 if bout.passed_over else bout.room
        if bout.taking:
            success = self._give(mine, theirs | table, mine & ranks, room, tie)
        elif bout.unbeaten:
            success = self._defend(mine, theirs, bout.unbeaten, table, ranks, room, tie)
        elif room:
            success = self._throw(mine, theirs, table, ranks, room, tie)
        else:
            success = not self._lead(theirs, mine, not tie)
        return success == attacking

    def leader_forces(self, attacker: Mask, defender: Mask, *, or_draw: bool) -> bool:
        """The same for the seat that is about to lead."""
        return self._lead(attacker, defender, or_draw)

    # In every step `mine` is the attacker's hand and `theirs` the defender's.

    def _lead(self, mine: Mask, theirs: Mask, tie: bool) -> bool:
        if not (mine and theirs):
            # If both are out, this seat has just defended with the game's last card.
            return bool(theirs) or (tie and not mine and not self._rules.no_draw)
        key = (mine, theirs, 0, tie)
        if (success := self._known.get(key)) is not None:
            return success
        if key in self._line:
            self._line[key] = True
            return tie  # Passing can cycle, and a cycle ends in stalemate.
        if len(self._line) > _MOST_BOUTS:
            raise OutOfWork

        self._line[key] = success = False
        known_before = len(self._known)
        limit = attack_limit(self._rules, theirs.bit_count(), True)
        for cards in self._leads(mine):
            room, ranks = limit - cards.bit_count(), SAME_RANK[cards.bit_length()]
            if room >= 0 and self._defend(mine ^ cards, theirs, cards, cards, ranks, room, tie):
                success = True
                break
        if self._line.pop(key) and success != tie:
            self._forget_draws_since(known_before)
        self._known[key] = success
        return success

    def _forget_draws_since(self, count: int) -> None:
        """A bout that came round again was taken for a draw, and is none. Only wins still stand."""
        recent = [self._known.popitem() for _ in range(len(self._known) - count)]
        self._known.update((key, success) for key, success in recent if success != key[-1])
        self.steps -= len(recent) // 4

    def _leads(self, hand: Mask) -> Iterator[Mask]:
        one_at_a_time = self._throwing and not self._passable
        while hand:
            card = hand & -hand
            hand ^= card
            partners = others = 0 if one_at_a_time else hand & SAME_RANK[card.bit_length()]
            while others:
                yield card | others
                others = others - 1 & partners
            yield card

    def _defend(
        self,
        mine: Mask,
        theirs: Mask,
        unbeaten: Mask,
        table: Mask,
        ranks: Mask,
        room: int,
        tie: bool,
    ) -> bool:
        self._step()
        if self._passable and unbeaten == table and self._pass_saves(mine, theirs, table, tie):
            return False
        attack = unbeaten & -unbeaten
        unbeaten ^= attack
        able = theirs & BEATERS[attack.bit_length()]
        while able:
            card = able & -able
            able ^= card
            left, laid, seen = theirs ^ card, table | card, ranks | SAME_RANK[card.bit_length()]
            if unbeaten:
                success = self._defend(mine, left, unbeaten, laid, seen, room, tie)
            else:
                success = self._throw(mine, left, laid, seen, room, tie)
            if not success:
                return False
        return self._give(mine, theirs | table, mine & ranks, room, tie)

    def _pass_saves(self, mine: Mask, theirs: Mask, table: Mask, tie: bool) -> bool:
        count, ranks = table.bit_count(), SAME_RANK[table.bit_length()]
        room = attack_limit(self._rules, mine.bit_count(), True) - count - 1
        if room < 0 or count > self._passable:
            return False
        for card in each(theirs & ranks):
            if self._defend(theirs ^ card, mine, table | card, table | card, ranks, room, not tie):
                return True
        return False

    def _throw(
        self, mine: Mask, theirs: Mask, table: Mask, ranks: Mask, room: int, tie: bool
    ) -> bool:
        able = mine & ranks if room and self._throwing else 0
        if not able:
            return not self._lead(theirs, mine, not tie)
        key = (mine, theirs, table, tie)
        if (success := self._known.get(key)) is not None:
            return success
        success = False
        while able and not success:
            card = able & -able
            able ^= card
            success = self._defend(mine ^ card, theirs, card, table | card, ranks, room - 1, tie)
        self._known[key] = success = success or not self._lead(theirs, mine, not tie)
        return success

    def _give(self, mine: Mask, theirs: Mask, able: Mask, room: int, tie: bool) -> bool:
        """The defender has taken. Try each set of the cards that may follow, dearest sets first."""
        gift = able if room and self._throwing else 0
        while gift:
            self._step()
            if gift.bit_count() <= room and self._lead(mine ^ gift, theirs | gift, tie):
                return True
            gift = gift - 1 & able
        return self._lead(mine, theirs, tie)

    def _step(self) -> None:
        self.steps -= 1
        if self.steps < 0:
            raise OutOfWork
