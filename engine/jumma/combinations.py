"""The three winning combinations, and how near a hand is to each."""

from typing import NamedTuple

from engine.cards import RANK_MASKS, SUIT_MASKS, Hand, cards_in, hand_of

LENGTH = 12
"""Cards in the suit and in the run."""
NEAR = 10
"""With fewer of them than this, a suit or a run is not worth a player's attention."""
MOST_AIMS = 3

_PACK = sum(SUIT_MASKS)
_CLUBS = SUIT_MASKS[0]
# A run is every rank but one: the king (A-Q), the ace (2-K) or the two (3-A).
_RUNS = tuple(_CLUBS ^ 1 << 4 * rank for rank in (11, 12, 0))


class Progress(NamedTuple):
    combination: str
    held: int
    needed: int


class Aim(NamedTuple):
    """One four, run or suit that a hand could go for."""

    combination: str
    held: int
    needed: int
    buried: Hand
    """The cards in the pile that it cannot do without."""
    blocked: int
    """How many of the cards that it lacks can only come from those."""
    rank: int | None = None
    """Of a four."""


def has_combination(hand: Hand, sets: int) -> bool:
    pairs = hand & hand >> 1
    if (pairs & pairs >> 2 & _CLUBS).bit_count() >= sets:
        return True
    ranks = _ranks_held(hand)
    # Twelve of a suit are twelve different ranks too, which few hands have.
    return ranks.bit_count() >= LENGTH and max(_longest_suit(hand), _longest_run(ranks)) >= LENGTH


def winning_fours(hand: Hand, sets: int) -> Hand:
    """The fours of a kind in a hand, if they are enough to win."""
    fours = [rank for rank in RANK_MASKS if hand & rank == rank]
    return sum(fours) if len(fours) >= sets else 0


def progress(hand: Hand, sets: int) -> tuple[Progress, ...]:
    """The cards held towards the fours, the run and the suit."""
    by_rank = sorted(((hand >> 4 * rank & 15).bit_count() for rank in range(13)), reverse=True)
    return (
        Progress("sets", sum(by_rank[:sets]), 4 * sets),
        Progress("run", _longest_run(_ranks_held(hand)), LENGTH),
        Progress("suit", min(_longest_suit(hand), LENGTH), LENGTH),
    )


def aims(hand: Hand, buried: Hand) -> tuple[Aim, ...]:
    """The nearest fours, and then the run and the suit if they are near."""
    long = [aim for aim in (_run(hand, buried), _suit(hand, buried)) if aim.held >= NEAR]
    fours = [
        Aim("sets", (hand & four).bit_count(), 4, buried & four, (buried & four).bit_count(), rank)
        for rank, four in enumerate(RANK_MASKS)
    ]
    fours.sort(key=lambda aim: (-aim.held, aim.blocked))
    worthwhile = [aim for aim in fours if aim.held > 1] or fours[:1]
    return *worthwhile[: MOST_AIMS - len(long)], *long


def needed_by(hand: Hand, sets: int) -> Hand:
    """The cards that would each complete a four in this hand, or make it a winning one."""
    if has_combination(hand, sets):
        return 0
    fourths = sum(four & ~hand for four in RANK_MASKS if (hand & four).bit_count() == 3)
    others = cards_in(_PACK & ~hand)
    return fourths | hand_of(card for card in others if has_combination(hand | 1 << card, sets))


def _run(hand: Hand, buried: Hand) -> Aim:
    ranks = _ranks_held(hand)

    def towards(run: int) -> Aim:
        lost = [four for four in RANK_MASKS if four & run and buried & four == four]
        return Aim("run", (ranks & run).bit_count(), LENGTH, sum(lost), len(lost))

    return max(map(towards, _RUNS), key=lambda aim: (aim.held, -aim.blocked))


def _suit(hand: Hand, buried: Hand) -> Aim:
    suit = max(SUIT_MASKS, key=lambda suit: (hand & suit).bit_count())
    blocked = max(0, LENGTH - (suit & ~buried).bit_count())
    held = min((hand & suit).bit_count(), LENGTH)
    return Aim("suit", held, LENGTH, buried & suit if blocked else 0, blocked)


def _ranks_held(hand: Hand) -> int:
    either = hand | hand >> 1
    return (either | either >> 2) & _CLUBS


def _longest_run(ranks: int) -> int:
    return max((ranks & run).bit_count() for run in _RUNS)


def _longest_suit(hand: Hand) -> int:
    return max((hand & suit).bit_count() for suit in SUIT_MASKS)
