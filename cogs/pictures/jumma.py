"""Jumma's table, and how near a hand is to each combination."""

from collections.abc import Sequence
from functools import cache

from cogs.pictures import deck
from cogs.pictures.canvas import MIDDLE, WIDTH, Canvas
from cogs.pictures.felt import cloth
from cogs.pictures.look import Look
from cogs.pictures.ornaments import crown, emblem
from cogs.pictures.painter import Painter
from cogs.pictures.palette import FELT, FELT_DARK, FELT_LIGHT, GOLD, INK, MIST, PAPER, RED
from cogs.pictures.pen import Pen, Sprite
from cogs.pictures.seats import Role, Seat, draw_plate, draw_seat
from cogs.pictures.spread import lay_row, step_for
from data.preferences import HandOrder
from data.texts import Texts
from engine.cards import RANK_MASKS, Card, Hand, cards_in
from engine.game import Outcome
from engine.jumma.combinations import progress
from engine.jumma.rules import DRAW, LAST_TURN, JummaView

_CARD = deck.LARGE
_PLATE = 224
_CHAIRS = ((126, 452), (MIDDLE, 118), (WIDTH - 126, 452))
_METER = 250


class JummaPainter(Painter[JummaView]):
    usual_order = HandOrder.RANK

    def table(self, view: JummaView, seats: Sequence[Seat], look: Look) -> Canvas:
        canvas = Canvas(cloth(), look)
        if view.result:
            _ending(canvas, view, seats, view.result.outcome)
            return canvas
        for seat, (x, y) in zip(seats, _CHAIRS, strict=True):
            draw_seat(canvas, seat, x, y, _PLATE)
        _stacks(canvas, view)
        turn = canvas.texts("picture-turn", number=view.turn_number, last=LAST_TURN)
        canvas.write(turn, MIDDLE, 496, 28, 300, MIST)
        return canvas

    def role(self, view: JummaView, seat: int, texts: Texts) -> Role | None:
        if view.result and seat == _thrower(view):
            if view.result.outcome == Outcome.WIN:
                return Role(texts("picture-winner"), GOLD, INK)
            return Role(texts("picture-foul"), RED)
        return Role(texts("picture-dealer")) if seat == view.dealer else None

    def face_up(self, view: JummaView, texts: Texts) -> dict[str, tuple[Card, ...]]:
        return {texts("picture-pile", count=view.pile): () if view.top is None else (view.top,)}

    def plays_from_hand(self, view: JummaView) -> bool:
        return DRAW not in view.legal

    def hand_notes(self, canvas: Canvas, view: JummaView, y: int) -> None:
        sets = int(view.options["sets"])
        for place, (combination, held, needed) in enumerate(progress(view.hand, sets)):
            left = 18 + place * (_METER + 27)
            ink = GOLD if held == needed else PAPER
            figure = canvas.texts("picture-progress", held=held, needed=needed)
            used = canvas.write(figure, left + _METER, y - 13, 28, 90, ink, "right")
            name = canvas.texts(f"picture-{combination}", sets=sets)
            canvas.write(name, left, y - 13, 26, _METER - used - 10, ink, "left")
            canvas.put(_meter(held, needed), left + _METER / 2, y + 18)


@cache
def _meter(held: int, needed: int) -> Sprite:
    pen = Pen(_METER, 16)
    step = (_METER + 4) / needed
    for notch in range(needed):
        pen.box(notch * step, 0, step - 4, 16, 4, GOLD if notch < held else FELT_LIGHT)
    return pen.sprite()


def _thrower(view: JummaView) -> int | None:
    """At the end, the seat that still has its 13th card."""
    most = max(view.counts)
    return view.counts.index(most) if most > min(view.counts) else None


def _stacks(canvas: Canvas, view: JummaView) -> None:
    y, left, right = 294, MIDDLE - 90, MIDDLE + 90
    for x, count in ((left, view.reserve), (right, view.pile)):
        if not count:
            canvas.panel(x - _CARD / 2, y - _CARD * 0.7, _CARD, round(_CARD * deck.HEIGHT), FELT)
    for depth in reversed(range(min(view.reserve, 2))):
        canvas.put(deck.back(_CARD), left - 7 * depth, y + 6 * depth)
    if view.pile > 1:
        canvas.put(deck.blank(_CARD, 6), right, y)
    if view.top is not None:
        canvas.put(deck.face(view.top, _CARD, canvas.look), right, y)
    for x, key, count in ((left, "reserve", view.reserve), (right, "pile", view.pile)):
        canvas.tag(canvas.texts(f"picture-{key}", count=count), x, y + 140, 26, 156, FELT_DARK)


def _ending(canvas: Canvas, view: JummaView, seats: Sequence[Seat], outcome: Outcome) -> None:
    thrower = _thrower(view)
    if thrower is None:
        for seat in seats:
            y = 142 + 156 * seat.number
            draw_plate(canvas, seat, 126, y, _PLATE)
            lay_row(canvas, cards_in(view.shown[seat.number]), 540, y, 566, deck.MEDIUM)
        canvas.write(canvas.texts("picture-draw"), MIDDLE, 36, 46, 700, GOLD)
        return

    won = outcome == Outcome.WIN
    for seat in seats:
        x = MIDDLE + 272 * (seat.number - 1)
        draw_plate(canvas, seat, x, 112, 256)
        if won and seat.number == thrower:
            canvas.put(emblem(crown, 70), x, 40)
    if won:
        canvas.write(canvas.texts("picture-shout"), MIDDLE, 244, 104, 760, GOLD)
    else:
        canvas.tag(canvas.texts("picture-void"), MIDDLE, 244, 52, 760, RED)
    hand = view.shown[thrower]
    fours = _fours(hand, int(view.options["sets"]))
    cards = (*cards_in(hand ^ fours), *cards_in(fours))
    step = step_for(len(cards), WIDTH - 28, _CARD)
    for place, card in enumerate(cards):
        x = MIDDLE + step * (place - len(cards) // 2)
        canvas.put(deck.face(card, _CARD, canvas.look), x, 470 - 34 * (fours >> card & 1))


def _fours(hand: Hand, sets: int) -> Hand:
    """The fours of a kind in a hand, if they are enough to win."""
    fours = [rank for rank in RANK_MASKS if hand & rank == rank]
    return sum(fours) if len(fours) >= sets else 0
