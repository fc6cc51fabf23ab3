"""Cards seen: what a perfect memory holds."""

from collections.abc import Sequence
from itertools import groupby

from cogs.games.hand_picture import in_order
from cogs.games.painters import PAINTERS
from cogs.games.scene import Scene, by_suit
from cogs.ui.markup import heading, small
from cogs.ui.parts import Screen
from data.settings.preferences import HandOrder
from engine.ai.mind import Place
from engine.cards import Hand, rank_of, suit_of


def seen_screen(places: Sequence[Place], scene: Scene) -> Screen:
    reader = scene.reader

    def label(place: Place) -> str:
        if place.seat is None:
            return reader(f"seen-{place.kind}")
        known, held = place.cards.bit_count(), scene.view.counts[place.seat]
        return reader(f"seen-{place.kind}", name=scene.names[place.seat], count=known, all=held)

    listed = [f"{label(place)}\n{_listed(place.cards, scene)}" for place in places]
    return Screen.of(
        heading(reader("seen-title")),
        *(listed or [reader("seen-nothing")]),
        small(reader("seen-note")),
    )


def _listed(hand: Hand, scene: Scene) -> str:
    """In groups of what the game is about: suits where they beat, and ranks where they match."""
    cards = in_order(hand, scene.view, HandOrder.USUAL)
    is_by_rank = PAINTERS[scene.view.game].usual_order == HandOrder.RANK
    if scene.reader.text_only and not is_by_rank:
        return by_suit(cards, scene.reader.texts)
    groups = groupby(cards, rank_of if is_by_rank else suit_of)
    return " · ".join(scene.reader.cards(group) for _, group in groups)
