"""A view becomes a PNG. Every function here is pure and safe to call from any thread."""

from cogs.pictures.bracket import draw_bracket
from cogs.pictures.call import draw_call
from cogs.pictures.chart import draw_chart
from cogs.pictures.games import draw_table
from cogs.pictures.hand import draw_hand, idle_cards, sorted_hand
from cogs.pictures.look import BracketRound, BracketSeat, Look, Sitter
from cogs.pictures.open_hands import draw_open_hands
from cogs.pictures.seat_view import draw_seat_view, subject_of
from cogs.pictures.standings import draw_podium, draw_standings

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
    "draw_seat_view",
    "draw_standings",
    "draw_table",
    "idle_cards",
    "sorted_hand",
    "subject_of",
]
