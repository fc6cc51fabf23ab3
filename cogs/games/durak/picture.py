"""Durak's table: the bout, between the stock and the discard pile."""

from collections.abc import Sequence

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_ROOM, TABLE_WIDTH
from cogs.drawing.lettering import player_name
from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import FELT_DARK, MIST
from cogs.games.bout.picture import BoutPainter, Pairs, is_fool
from cogs.games.chairs import seat_above
from cogs.games.painter import winner
from cogs.games.seat_plates import Role, SeatPlate
from data.text.texts import Texts, texts_for
from engine.cards import Card
from engine.durak.rules import DurakView
from engine.game import Outcome
from engine.pairs import side_of
from engine.scoring import Score

_CARD = deck.CROWDED
_STOCK, _DISCARDS = 112, 84
_HEIGHT = 140


class DurakPainter(BoutPainter[DurakView]):
    def in_play(self, view: DurakView, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        room = TABLE_ROOM - _STOCK - _DISCARDS
        pairs = Pairs.within(room, view)
        height = max(_HEIGHT, pairs.height)
        canvas, top = seat_above(seats, height, look)
        _stock(canvas, view, GAP + _STOCK // 2 - 3, top)
        _discards(canvas, view, TABLE_WIDTH - GAP - _DISCARDS // 2 + 3, top)
        pairs.lay(canvas, view, GAP + _STOCK + room // 2, top + (height - pairs.height) // 2)
        return canvas

    def seats(
        self, view: DurakView, sitters: Sequence[Sitter], look: Look, scores: Sequence[Score] = ()
    ) -> list[SeatPlate]:
        seats, texts = super().seats(view, sitters, look, scores), texts_for(look.language)
        for seat, partner in view.chairs_left.items():
            name = player_name(sitters[partner].name, partner + 1, texts)
            role = Role(texts("picture-played-by", name=name), sign="–")
            seats[seat] = seats[seat]._replace(role=role)
        return [seat._replace(side=side_of(seat.number)) for seat in seats] if view.sides else seats

    def role(self, view: DurakView, seat: int, texts: Texts) -> Role | None:
        """A side wins together, so neither of its players has a place of their own."""
        if view.sides and view.result and not is_fool(view, seat):
            return winner(texts) if view.result.outcome is Outcome.FOOL else None
        return super().role(view, seat, texts)

    def face_up(self, view: DurakView, texts: Texts) -> dict[str, tuple[Card, ...]]:
        under = () if view.trump_card is None else (view.trump_card,)
        return {texts("picture-stock", count=view.stock): under, **super().face_up(view, texts)}


def _stock(canvas: Canvas, view: DurakView, x: int, top: int) -> None:
    """It lies across the trump card, which counts as one of it."""
    if view.trump_card is None:
        for line, words in enumerate(("picture-no-stock", "picture-no-stock.more")):
            canvas.write(canvas.texts(words), x, top + 52 + 30 * line, 26, _STOCK - 6, MIST)
        return
    canvas.put(deck.face(view.trump_card, _CARD, canvas.look, view.trump), x, top + 54)
    if view.stock > 1:
        canvas.put(deck.back(_CARD, 90), x, top + _HEIGHT - _CARD // 2)
    canvas.tag(str(view.stock), x, top + _HEIGHT - _CARD // 2, 30, 60, FELT_DARK)


def _discards(canvas: Canvas, view: DurakView, x: int, top: int) -> None:
    if view.discarded:
        for turn in (-10, 8):
            canvas.put(deck.back(56, turn), x, top + 50)
        canvas.tag(str(view.discarded), x, top + 104, 26, 60, FELT_DARK, MIST)
