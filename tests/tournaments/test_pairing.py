from hypothesis import given
from hypothesis import strategies as st

from durak_service.tournaments.pairing import Entrant, pair


def tables(seat_count=2, last="", **points):
    """`points` are by name, longest waiting first. `last` has the last tables: "ab cd"."""
    met = {name: table for table in last.split() for name in table}
    free = [Entrant(name, won, met.get(name, "")) for name, won in points.items()]
    return ["".join(sorted(each.id for each in table)) for table in pair(free, seat_count)]


def test_those_who_have_waited_longest_sit_first_however_near_a_later_one_is():
    assert tables(a=0, b=9, c=0) == ["ab"]
    assert tables(3, a=0, b=9) == []


def test_then_not_with_their_last_opponents_if_others_are_free():
    assert tables(last="ab", a=0, b=0) == ["ab"]
    assert tables(last="ab", a=0, b=0, c=9) == ["ac"]
    assert tables(last="ab cd", a=0, b=0, c=8, d=9) == ["ac", "bd"]
    assert not {"ab", "cd", "ef"} & set(tables(last="ab cd ef", a=0, b=0, c=1, d=1, e=9, f=9))


def test_then_near_in_points():
    assert tables(a=5, b=0, c=9, d=4, e=1, f=8) == ["ad", "be", "cf"]
    assert tables(3, a=5, b=0, c=6, d=4, e=1, f=0) == ["acd", "bef"]


@given(st.integers(2, 6), st.lists(st.integers(0, 12), max_size=60))
def test_tables_are_full_and_nobody_sits_twice(seat_count, points):
    ids = list(map(str, range(len(points))))
    free = [
        Entrant(ids[n], won, ids[n - n % seat_count :][:seat_count]) for n, won in enumerate(points)
    ]
    found = pair(free, seat_count)
    assert [len(table) for table in found] == [seat_count] * (len(free) // seat_count)
    assert len({each.id for table in found for each in table}) == len(found) * seat_count
    if seat_count == 2 and len(free) > 2:
        assert not any(one.id in other.last_opponents for one, other in found)
