"""The three winning combinations, and how near a hand is to each."""

from typing import NamedTuple

from engine.cards import SUIT_MASKS, Hand

LENGTH = 12
"""Cards in the suit and in the run."""

_CLUBS = SUIT_MASKS[0]
# A run is every rank but one: the king (A-Q), the ace (2-K) or the two (3-A).
_RUNS = tuple(_CLUBS ^ 1 << 4 * rank for rank in (11, 12, 0))


class Progress(NamedTuple):
    combination: str
    held: int
    needed: int


def has_combination(hand: Hand, sets: int) -> bool:
    pairs = hand & hand >> 1
    if (pairs & pairs >> 2 & _CLUBS).bit_count() >= sets:
        return True
    ranks = _ranks_held(hand)
    # Twelve of a suit are twelve different ranks too, which few hands have.
    return ranks.bit_count() >= LENGTH and max(_longest_suit(hand), _longest_run(ranks)) >= LENGTH


def progress(hand: Hand, sets: int) -> tuple[Progress, ...]:
    """The cards held towards the fours, the run and the suit."""
    by_rank = sorted(((hand >> 4 * rank & 15).bit_count() for rank in range(13)), reverse=True)
    return (
        Progress("sets", sum(by_rank[:sets]), 4 * sets),
        Progress("run", _longest_run(_ranks_held(hand)), LENGTH),
        Progress("suit", min(_longest_suit(hand), LENGTH), LENGTH),
    )


def _ranks_held(hand: Hand) -> int:
    either = hand | hand >> 1
    return (either | either >> 2) & _CLUBS


def _longest_run(ranks: int) -> int:
    return max((ranks & run).bit_count() for run in _RUNS)


def _longest_suit(hand: Hand) -> int:
    return max((hand & suit).bit_count() for suit in SUIT_MASKS)
