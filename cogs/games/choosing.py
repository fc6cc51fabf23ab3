"""What a mover's tap means. The rules decide whether it is allowed, so nothing is rendered."""

from cogs.games.controls import BACK, MOVE, after_tap, ranks_led_together, ways_to
from cogs.games.game_screen import ActedMove, is_under_way
from cogs.ui.addresses import whole_number
from engine.errors import Refusal
from engine.game import View
from engine.moves import Move


def chosen_move(
    legal: tuple[Move, ...],
    acted_move: ActedMove | None,
    taps: tuple[str, ...],
    detail: str,
    value: str | None,
) -> Move:
    """The move of a button's detail, or of a select's value."""
    place = whole_number(value or detail)
    if place >= len(legal) or is_under_way(acted_move, taps):
        raise Refusal("stale")
    staged = acted_move.verb if acted_move else None
    if (MOVE, detail, value) not in ways_to(legal[place], place, staged):
        raise Refusal("stale")
    return legal[place]


def tapped(
    view: View, acted_move: ActedMove | None, chance: str, taps: tuple[str, ...], tap: str
) -> tuple[str, ...]:
    """The taps so far, after one more."""
    if tap == BACK:
        allowed = bool(taps)
    elif acted_move and is_under_way(acted_move, taps):
        allowed = acted_move.accepts(view, chance, taps, tap)
    elif acted_move and tap == acted_move.verb:
        allowed = not taps and any(move.verb == tap for move in view.legal)
    else:
        allowed = not taps and tap in map(str, ranks_led_together(view.legal))
    if not allowed:
        raise Refusal("stale")
    return after_tap(taps, tap)
