"""Who plays with whom in pairs. Partners sit opposite each other, so a side is a pair of seats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cogs.core.luck import Luck
from data.tables.table import Seat
from engine.pairs import PLAYERS, SIDES, side_of

PAIR = 2


def settled(seats: Sequence[Seat]) -> list[Seat]:
    """The seats, with a side for each person whose side needs no lot.

    Two people play together against the computers, unless they have chosen different sides.
    """
    people = [seat for seat in seats if seat.user_id is not None]
    taken = Counter(seat.side for seat in people if seat.side is not None)
    if len(people) <= PAIR:
        side = next(iter(taken), 0)
    elif full := [side for side, count in taken.items() if count == PAIR]:
        side = 1 - full[0]
    else:
        return list(seats)
    return [replace(s, side=side) if s in people and s.side is None else s for s in seats]


def need_a_lot(seats: Sequence[Seat]) -> bool:
    return any(seat.user_id is not None and seat.side is None for seat in settled(seats))


def arranged(seats: Sequence[Seat], luck: Luck) -> list[Seat]:
    """Four seats in their order at the table. Whoever already sits on their side stays put."""
    seats = settled(seats)
    placed = {n: seat for n, seat in enumerate(seats) if seat.side == side_of(n)}
    for number, seat in enumerate(seats):
        if seat.side not in (None, side_of(number)):
            placed[next(n for n in SIDES[seat.side or 0] if n not in placed)] = seat
    free = [number for number in range(PLAYERS) if number not in placed]
    if undecided := [seat for seat in seats if seat.user_id is not None and seat.side is None]:
        luck.shuffle(free)
    computers = [seat for seat in seats if seat.user_id is None]
    placed |= zip(free, undecided + computers, strict=True)
    return [placed[number] for number in range(PLAYERS)]
