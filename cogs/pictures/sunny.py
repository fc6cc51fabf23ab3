"""Sunny's table: the seats around the sun, a bout, or the fool's cards."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from math import ceil

from cogs.pictures import deck
from cogs.pictures.canvas import MIDDLE, WIDTH, Canvas
from cogs.pictures.felt import CENTRE, HEIGHT, cloth
from cogs.pictures.lettering import lettering, player_name
from cogs.pictures.look import Look
from cogs.pictures.ornaments import emblem, fools_cap
from cogs.pictures.painter import Painter
from cogs.pictures.palette import BLUE, FELT, GOLD, INK, PAPER, RED, SILVER, TRUMP_PAPER
from cogs.pictures.seats import Role, Seat, draw_plate, draw_seat
from cogs.pictures.spread import capacity, in_rows, lay_row
from cogs.pictures.suits import sign_mask, suit_colour
from cogs.pictures.sun import draw_sun, sky
from data.preferences import HandOrder
from data.texts import Texts
from engine.cards import SUITS, Card, cards_in, suit_of
from engine.game import Outcome
from engine.sunny.rules import SunnyView

_PLATE = 172
_ROOM = 440
"""Between the two columns of seats."""


class SunnyPainter(Painter[SunnyView]):
    usual_order = HandOrder.SUIT

    def table(self, view: SunnyView, seats: Sequence[Seat], look: Look) -> Canvas:
        canvas = Canvas(cloth() if view.bout else sky(), look)
        if view.result:
            _ending(canvas, view, seats, view.result.outcome)
        elif view.bout:
            _bout(canvas, view)
        else:
            draw_sun(canvas, view)
        _seat_all(canvas, seats)
        return canvas

    def role(self, view: SunnyView, seat: int, texts: Texts) -> Role | None:
        bout, result = view.bout, view.result
        if bout is None:
            return Role(texts("picture-dealer")) if seat == view.dealer else None
        if result and view.counts[seat]:
            return Role(texts("picture-fool"), RED) if result.outcome == Outcome.FOOL else None
        if place := (result or bout).places[seat]:
            return Role(texts("picture-place", place=place))
        if seat == bout.attacker:
            return Role(texts("picture-attacker"), RED)
        if seat != bout.defender:
            return None
        if view.taking:
            return Role(texts("picture-taking"), SILVER, INK)
        return Role(texts("picture-defender"), BLUE)

    def face_up(self, view: SunnyView, texts: Texts) -> dict[str, tuple[Card, ...]]:
        pairs = chain.from_iterable(zip_longest(view.attacks, view.defences))
        return {
            texts("picture-turned"): () if view.turned is None else (view.turned,),
            texts("picture-sun"): view.circle,
            texts("picture-on-table"): tuple(card for card in pairs if card is not None),
        }

    def plays_from_hand(self, view: SunnyView) -> bool:
        return view.bout is not None

    def hand_notes(self, canvas: Canvas, view: SunnyView, y: int) -> None:
        _name_trumps(canvas, view.trump, 18, y, 0)
        count = canvas.texts("card-count", count=view.hand.bit_count())
        canvas.write(count, WIDTH - 20, y, 30, 300, PAPER, "right")

    def trump(self, view: SunnyView) -> int:
        return view.trump


def _seat_all(canvas: Canvas, seats: Sequence[Seat]) -> None:
    """Clockwise: up the left side and down the right."""
    left, right = 8 + _PLATE // 2, WIDTH - 8 - _PLATE // 2
    levels = ceil(len(seats) / 2)
    heights: tuple[int, ...]
    if levels <= 3:
        # The sun is widest in the middle, so the corners fill first.
        heights = (112, 298, 484) if levels == 3 else (112, 484)
        draw = draw_seat
    else:
        heights = tuple(round(HEIGHT * (level + 0.5) / levels) for level in range(levels))
        draw = draw_plate
    chairs = [(left, y) for y in heights[::-1][:levels]] + [(right, y) for y in heights]
    for seat, (x, y) in zip(seats, chairs, strict=False):
        draw(canvas, seat, x, y, _PLATE)


def _name_trumps(canvas: Canvas, trump: int, x: int, y: int, anchor: float) -> None:
    """The trump's sign and name on a pill, with the point `anchor` of its width at `x`."""
    words = lettering(canvas.texts("picture-trumps", suit=SUITS[trump]), 28, 290)
    width = words.width + 78
    left = round(x - width * anchor)
    canvas.panel(left, y - 25, width, 50, TRUMP_PAPER, 25)
    canvas.stamp(sign_mask(trump, 36), left + 33, y, suit_colour(trump, canvas.look.four_colour))
    canvas.stamp(words, left + 60 + words.width // 2, y, INK)


def _bout(canvas: Canvas, view: SunnyView) -> None:
    _name_trumps(canvas, view.trump, MIDDLE, 36, 0.5)
    count = len(view.attacks)
    if not count:
        canvas.stamp(sign_mask(view.trump, 200), *CENTRE, FELT)
        return
    width, across, down = (deck.LARGE, 216, 0) if count <= 2 else (deck.MEDIUM, 150, 196)
    rows = in_rows(range(count), 3)
    for number, row in enumerate(rows):
        for place, index in enumerate(row):
            x = MIDDLE + across * (place - (len(row) - 1) / 2)
            y = CENTRE[1] + down * (number - (len(rows) - 1) / 2)
            beaten = index < len(view.defences)
            shift = width * 0.19 * beaten
            canvas.put(
                deck.face(view.attacks[index], width, canvas.look, view.trump),
                x - shift,
                y - shift / 2,
            )
            if beaten:
                beater = deck.face(view.defences[index], width, canvas.look, view.trump, 12)
                canvas.put(beater, x + shift * 0.8, y + shift * 1.3)


def _ending(canvas: Canvas, view: SunnyView, seats: Sequence[Seat], outcome: Outcome) -> None:
    if outcome != Outcome.FOOL:
        _name_trumps(canvas, view.trump, MIDDLE, 36, 0.5)
        canvas.write(canvas.texts("picture-draw"), *CENTRE, 72, 360, GOLD)
        return
    fool = next(seat for seat in seats if seat.cards)
    canvas.put(emblem(fools_cap, 130), MIDDLE, 68)
    name = player_name(fool.sitter.name, fool.number + 1, canvas.texts)
    canvas.write(name, MIDDLE, 158, 52, _ROOM, GOLD)
    canvas.tag(canvas.texts("picture-the-fool"), MIDDLE, 214, 30, _ROOM, RED)

    cards = sorted(cards_in(view.shown[fool.number]), key=suit_of)
    width = deck.LARGE if len(cards) <= 6 else deck.MEDIUM if len(cards) <= 20 else deck.SMALL
    rows = in_rows(cards, capacity(_ROOM, width))
    for number, row in enumerate(rows):
        y = 384 + width * 0.86 * (number - (len(rows) - 1) / 2)
        lay_row(canvas, row, MIDDLE, y, _ROOM, width, view.trump)
