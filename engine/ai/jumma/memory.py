"""Where the unseen cards of Jumma are likely to be, from the discards and the reshuffles.

Each rank is followed by itself, as the odds of every way in which its cards can be split between
the two opponents and the reserve. A reshuffle shows the whole reserve, so all else must be held.
Between reshuffles, the odds follow from opponents letting go of lone cards and keeping the rest.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple, TypeAlias

from engine.ai.mind import Place
from engine.cards import RANK_MASKS, Card, Hand, hand_of, pack, rank_of
from engine.game import Event
from engine.jumma.rules import DEALT, PLAYERS, JummaView

HELD = DEALT // PLAYERS
RESERVE = 52 - DEALT - 1
PACK = hand_of(pack(52))

Split: TypeAlias = tuple[int, int, int]
"""A rank's cards with the next player, with the one after, and in the reserve."""
Odds: TypeAlias = dict[Split, float]

_PICKS = (0.03, 0.15, 0.85, 0.95)
"""How likely an opponent is to pick up a card, by how many of its rank they hold."""


class JummaMemory(NamedTuple):
    odds: tuple[Odds, ...]
    """For each rank."""
    pile: Hand
    theirs: Hand
    """The cards that one opponent or the other holds for certain."""


def parting(sets: int, turn: int) -> tuple[float, ...]:
    """An opponent's chance to discard from a rank, by how many of it they hold.

    Lone cards grow few as a hand pairs up, so each is the more likely to go.
    """
    if sets == 1:
        lone, pair = min(0.42, 0.17 + 0.007 * turn), 0.012
    else:
        lone, pair = min(0.8, 0.17 + 0.009 * turn), min(0.1, 0.012 + 0.001 * turn)
    return (0.0, lone, pair, 0.002, 0.001)


def remember(view: JummaView, events: Sequence[Event]) -> JummaMemory:
    assert view.seat is not None
    if not events or events[0].kind != "deal":
        raise ValueError("these are not all the events that led to this view")
    sets, mine = int(view.options["sets"]), _own_cards(view, events)
    pile = list(events[0].cards)
    hidden = PACK & ~mine.pop() & ~hand_of(pile)
    reserve = hidden.bit_count() - 2 * HELD
    odds = [_dealt((hidden & rank).bit_count(), reserve) for rank in RANK_MASKS]
    theirs, turn, picked = 0, 1, False

    for kind, seat, cards, _ in events:
        who = 2 if seat is None else (seat - view.seat - 1) % PLAYERS
        if kind == "reshuffle":
            stock = hand_of(cards) & ~mine.pop()
            reserve, theirs, pile = stock.bit_count(), hidden, pile[-1:]
            hidden |= stock
            for rank, mask in enumerate(RANK_MASKS):
                count = (stock & mask).bit_count()
                odds[rank] = {(a, b, count): p for (a, b, _), p in _scaled(odds[rank]).items()}
        elif kind == "draw" and who < 2:
            rank = rank_of(pile[-1])
            odds[rank] = {split: p * (1 - _PICKS[split[who]]) for split, p in odds[rank].items()}
        elif kind == "pick":
            picked, card = True, pile.pop()
            if who < 2:
                hidden, theirs = hidden | 1 << card, theirs | 1 << card
                odds[rank_of(card)] = _after_pick(odds[rank_of(card)], who)
        elif kind == "discard":
            if who < 2:
                if not picked:
                    odds = [_after_draw(each, who, reserve) for each in odds]
                    reserve -= 1
                _note_discard(odds, who, cards[0], parting(sets, turn), sets)
                hidden, theirs = hidden & ~hand_of(cards), theirs & ~hand_of(cards)
            pile += cards
            turn, picked = turn + 1, False
    for rank, mask in enumerate(RANK_MASKS):
        certain = (theirs & mask).bit_count()
        odds[rank] = {split: p for split, p in odds[rank].items() if sum(split[:2]) >= certain}
    return JummaMemory(tuple(map(_scaled, odds)), hand_of(pile), theirs)


def places(view: JummaView, events: Sequence[Event]) -> Iterator[Place]:
    """A card that went into a reserve which has run out since, and did not come back, is held."""
    picked, pile, reshuffled, drawn = [0] * PLAYERS, 0, 0, 0
    for kind, seat, cards, _ in events:
        moved = hand_of(cards)
        if kind == "reshuffle":
            pile, reshuffled, drawn = pile & ~moved, moved, drawn | reshuffled
        elif kind == "pick" and seat is not None:
            pile, picked[seat] = pile & ~moved, picked[seat] | moved
        elif kind in ("deal", "discard"):
            pile, reshuffled, drawn = pile | moved, reshuffled & ~moved, drawn & ~moved
            picked = [hand & ~moved for hand in picked]
    yield from (Place("holds", hand, seat) for seat, hand in enumerate(picked))
    yield Place("drawn", drawn & ~view.hand)
    yield Place("reshuffled", reshuffled & ~view.hand)
    yield Place("pile", pile)


def _own_cards(view: JummaView, events: Sequence[Event]) -> list[Hand]:
    """The cards that this seat was dealt or drew, for each reserve, the latest first."""
    hand, by_reserve = view.hand, []
    for kind, seat, cards, _ in reversed(events):
        if kind == "reshuffle":
            by_reserve.append(hand)
            hand &= ~hand_of(cards)
        elif seat == view.seat and kind == "discard":
            hand |= hand_of(cards)
        elif seat == view.seat and kind == "pick":
            hand &= ~hand_of(cards)
    return [*by_reserve, hand]


def _dealt(count: int, reserve: int) -> Odds:
    return {
        (a, b, count - a - b): comb(HELD, a) * comb(HELD, b) * comb(reserve, count - a - b)
        for a in range(count + 1)
        for b in range(count + 1 - a)
        if count - a - b <= reserve
    }


def _after_draw(odds: Odds, who: int, reserve: int) -> Odds:
    new: Odds = defaultdict(float)
    for (a, b, left), p in odds.items():
        if left < reserve:
            new[a, b, left] += p * (reserve - left) / reserve
        if left:
            new[a + 1 - who, b + who, left - 1] += p * left / reserve
    return new


def _after_pick(odds: Odds, who: int) -> Odds:
    return {
        (a + 1 - who, b + who, left): p * _PICKS[(a, b)[who]] for (a, b, left), p in odds.items()
    }


def _note_discard(
    odds: list[Odds], who: int, card: Card, parts: Sequence[float], sets: int
) -> None:
    keeps = [1 - chance for chance in parts]
    if sets == 1:
        keeps[4] = 0.01  # Four of a kind would have been thrown.
    for rank, splits in enumerate(odds):
        if rank == rank_of(card):
            odds[rank] = {
                (a - 1 + who, b - who, left): p * parts[held]
                for (a, b, left), p in splits.items()
                if (held := (a, b)[who])
            }
        else:
            odds[rank] = {split: p * keeps[split[who]] for split, p in splits.items()}


def _scaled(odds: Odds) -> Odds:
    total = sum(odds.values())
    return {split: p / total for split, p in odds.items()}
