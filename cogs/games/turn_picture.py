"""The one picture of a turn: the table from a player's own seat, and their hand below it."""

from collections.abc import Hashable
from dataclasses import fields
from functools import cache, lru_cache

from cachetools import LRUCache, cached

from cogs.drawing.look import Look, Sitter
from cogs.drawing.png import Strip, png_of
from cogs.games.bout.last_bout import LastBout
from cogs.games.bout.last_bout_picture import last_bout_strip
from cogs.games.hand_picture import held_cards, idle_cards
from cogs.games.painters import PAINTERS
from engine.cards import Hand
from engine.game import View
from engine.scoring import Score

HANDS_KEPT = 1024
"""A hand stays as it is while the others move. One takes about 9 kB."""


def draw_seat_view(
    view: View,
    sitters: tuple[Sitter, ...],
    look: Look,
    new: Hand = 0,
    scores: tuple[Score, ...] = (),
    last_bout: LastBout | None = None,
) -> bytes:
    """`new` cards are marked. After a forfeit, `scores` place the crown and the cap."""
    painter, own = PAINTERS[view.game], view.seat or 0
    seats = painter.seats(view, sitters, look, scores)
    table = painter.table(view, seats[own:] + seats[:own], look)
    has_hand = view.seat is not None and view.result is None
    above = []
    if last_bout:
        above.append(_last_bout(last_bout, sitters[last_bout.defender], painter.trump(view), look))
    return png_of(*above, table.image, *(_hand_strips(view, look, new) if has_hand else ()))


def subject_of(
    view: View,
    sitters: tuple[Sitter, ...],
    look: Look,
    new: Hand = 0,
    scores: tuple[Score, ...] = (),
    last_bout: LastBout | None = None,
) -> Hashable:
    """What a table's picture depends on. Equal subjects give equal pictures."""
    facts = [getattr(view, name) for name in _plain_fields(type(view))]  # type: ignore[arg-type]
    return *facts, *view.options.values(), idle_cards(view), sitters, look, new, scores, last_bout


def _hand_subject(view: View, look: Look, new: Hand) -> Hashable:
    painter = PAINTERS[view.game]
    shown = view.hand, painter.trump(view), painter.noted(view), idle_cards(view)
    return view.game, *view.options.values(), *shown, look, new


@cached(LRUCache(HANDS_KEPT), _hand_subject)
def _hand_strips(view: View, look: Look, new: Hand) -> tuple[Strip, ...]:
    parts = held_cards(view, look, new), PAINTERS[view.game].hand_notes(view, look)
    return tuple(Strip.of(part.image) for part in parts if part)


@lru_cache(maxsize=HANDS_KEPT)
def _last_bout(bout: LastBout, defender: Sitter, trump: int | None, look: Look) -> Strip:
    return Strip.of(last_bout_strip(bout, defender, trump, look).image)


@cache
def _plain_fields(kind: type[View]) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in ("options", "legal")]
