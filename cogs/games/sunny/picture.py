"""Sunny's table: the seats around the sun, and then the bouts."""

from collections.abc import Sequence

from cogs.drawing.canvas import Canvas
from cogs.drawing.look import Look
from cogs.games.bout.picture import BoutPainter
from cogs.games.chairs import seat_beside
from cogs.games.seat_plates import SeatPlate
from cogs.games.sunny.sun_picture import background, draw_sun
from data.text.texts import Texts
from engine.cards import Card
from engine.sunny.rules import SunnyView

_PLATE = 142


class SunnyPainter(BoutPainter[SunnyView]):
    def in_play(self, view: SunnyView, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        if view.bout:
            return super().in_play(view, seats, look)
        canvas = Canvas(background(len(view.circle)), look)
        seat_beside(canvas, seats, _PLATE)
        draw_sun(canvas, view)
        return canvas

    def face_up(self, view: SunnyView, texts: Texts) -> dict[str, tuple[Card, ...]]:
        return {
            texts("picture-turned"): () if view.turned is None else (view.turned,),
            texts("picture-sun"): view.circle,
            **super().face_up(view, texts),
        }
