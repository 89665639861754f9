"""Whose work comes next. It knows no database."""

from collections import Counter, deque
from collections.abc import Iterable


class Turns:
    """Owners go round in a ring, and none has more than a `share` of its work in hand."""

    def __init__(self, share: int) -> None:
        self._share = share
        self._lines: dict[str, deque[str]] = {}
        self._in_hand: Counter[str] = Counter()

    def renew(self, due: Iterable[tuple[str, list[str]]]) -> None:
        """Each owner's keys, as they are now. Owners who were waiting keep their places."""
        lines = {owner: deque(keys) for owner, keys in due}
        self._lines = {owner: lines[owner] for owner in self._lines if owner in lines} | lines

    def take(self, most: int) -> dict[str, str]:
        """The next keys, each with its owner. They are in hand until `give_back`."""
        taken: dict[str, str] = {}
        while len(taken) < most:
            has_room = (owner for owner in self._lines if self._in_hand[owner] < self._share)
            if (owner := next(has_room, None)) is None:
                break
            line = self._lines.pop(owner)
            if (key := line.popleft()) not in taken:
                taken[key] = owner
                self._in_hand[owner] += 1
            if line:
                self._lines[owner] = line
        return taken

    def give_back(self, owner: str, unfinished: str | None = None) -> None:
        self._in_hand[owner] -= 1
        if not self._in_hand[owner]:
            del self._in_hand[owner]
        if unfinished:
            self._lines.setdefault(owner, deque()).appendleft(unfinished)
