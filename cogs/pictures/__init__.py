"""A view becomes a PNG. Every function here is pure and safe to call from any thread."""

from cogs.pictures.look import BracketRound, BracketSeat, Look, Sitter
from cogs.pictures.plain import (
    draw_bracket,
    draw_call,
    draw_chart,
    draw_hand,
    draw_open_hands,
    draw_podium,
    draw_standings,
    draw_table,
    sorted_hand,
)

__all__ = [
    "BracketRound",
    "BracketSeat",
    "Look",
    "Sitter",
    "draw_bracket",
    "draw_call",
    "draw_chart",
    "draw_hand",
    "draw_open_hands",
    "draw_podium",
    "draw_standings",
    "draw_table",
    "sorted_hand",
]
