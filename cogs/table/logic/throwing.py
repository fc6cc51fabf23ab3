"""A thrower's two short cuts. Each is recorded as the ordinary moves that it stands for."""

from collections.abc import Collection

from cogs.table.logic import turns
from data.tables.table import Table
from engine.bout.rules import PASS
from engine.bout.view import BoutView
from engine.errors import Refusal
from engine.game import View


def may_pass_bout(view: View) -> bool:
    """Whether a plain pass could be followed by the same question: it takes another thrower."""
    if not (isinstance(view, BoutView) and view.bout and PASS in view.legal) or view.taking:
        return False
    return any(view.counts[seat] for seat in view.bout.throwers if seat != view.seat)


def most_at_once(view: View) -> int:
    """How many cards the seat can add in one go. After a take, none has to be answered."""
    if not (isinstance(view, BoutView) and view.bout and view.taking and PASS in view.legal):
        return 0
    return min(len(view.legal) - 1, view.bout.limit - len(view.attacks))


def pass_bout(table: Table, seat: int) -> Table:
    if not may_pass_bout(turns.game_of(table).view(seat)):
        raise Refusal("stale")
    return turns.own_move(table.with_pending(passing=(*table.pending.passing, seat)), seat, PASS)


def add_several(table: Table, seat: int, places: Collection[int]) -> Table:
    """Add the cards at these places in `legal`, and no more."""
    view = turns.game_of(table).view(seat)
    moves = [move for place, move in enumerate(view.legal) if place in places and move.cards]
    if not 0 < len(moves) == len(places) <= most_at_once(view):
        raise Refusal("stale")
    for move in moves:
        table = turns.own_move(table, seat, move)
    asked_again = table.turn == seat and PASS in turns.game_of(table).legal
    return turns.own_move(table, seat, PASS) if asked_again else table
