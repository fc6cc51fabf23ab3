"""The bout that a player's screen keeps showing after its cards have left the table."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.game import Events

_ENDINGS = ("beaten", "pick-up")


class LastBout(NamedTuple):
    defender: int
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    taken: bool


def last_bout_of(moves: Sequence[Events], since: int | None, seat: int) -> LastBout | None:
    """The latest bout that a seat was in, if it has ended since their last decision.

    `moves` holds each move's events, and `since` is the move at which they made that decision.
    """
    last, was_in, beaten = None, False, 0
    first = since or 0
    while 0 < first < len(moves) and moves[first][0].kind not in ("attack", "capture"):
        first -= 1
    for number in range(first, len(moves)):
        move, *after = moves[number]
        if move.kind == "attack":
            was_in, beaten = False, 0
        was_in = was_in or number == since or move.seat == seat
        beaten += move.kind == "beat"
        for kind, defender, cards, _ in after:
            if was_in and kind in _ENDINGS and defender is not None:
                led = len(cards) - beaten
                last = LastBout(defender, cards[:led], cards[led:], kind == "pick-up")
    return last
