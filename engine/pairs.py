"""Two against two: seats 0 and 2 play against 1 and 3."""

from engine.cards import Hand
from engine.game import Options

PLAYERS = 4
SIDES = ((0, 2), (1, 3))
FIXED_RULES: Options = {"variant": "throw-in", "throwers": "all"}
"""The house rules that pairs leave no choice about."""


def in_pairs(options: Options) -> bool:
    return options.get("sides") == "pairs"


def side_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % PLAYERS


def opponents_of(seat: int) -> tuple[int, int]:
    return SIDES[1 - side_of(seat)]


def player_of(chair: int, hands: tuple[Hand, ...]) -> int:
    """Who plays a chair in a bout that begins with these hands: its owner, or else the partner."""
    return chair if hands[chair] else partner_of(chair)
