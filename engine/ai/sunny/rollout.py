"""The sun played to its end at speed, on bare bit masks. Tests hold it to the engine's results."""

from collections.abc import Sequence

from engine.ai.bout.rollout import Spot
from engine.bout.rules import first_lead
from engine.bout.setup import BEATEN_BY, BoutSetup
from engine.cards import SUIT_MASKS, Card, Hand


def roll_out_sun(
    setup: BoutSetup, hands: Sequence[Hand], seat: int, circle: Hand, stock: Sequence[Card]
) -> Spot:
    """Finish the sun with Greedy's captures. `seat` turns up the next card."""
    held = list(hands)
    trumps, prey_of = SUIT_MASKS[setup.trump], BEATEN_BY[setup.trump]
    for card in stock:
        if prey := circle & prey_of[card]:
            dearest = 1 << (prey & trumps or prey).bit_length() - 1
            circle ^= dearest
            held[seat] |= dearest | 1 << card
        else:
            circle |= 1 << card
            seat = (seat + 1) % len(held)
    if setup.leftovers == "take":
        held[seat] |= circle
    return Spot(tuple(held), first_lead(setup, tuple(held))[0])
