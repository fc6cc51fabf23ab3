"""Jumma's table, and how near a hand is to each combination."""

from collections.abc import Sequence
from functools import cache

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_MIDDLE, TABLE_ROOM, TABLE_WIDTH
from cogs.drawing.lettering import player_name
from cogs.drawing.look import Look
from cogs.drawing.ornaments import cross, crown, emblem, icon
from cogs.drawing.palette import BLUSH, FELT_DARK, FELT_LIGHT, GOLD, INK, MIST, PAPER, RED
from cogs.drawing.pen import Sprite
from cogs.drawing.spread import step_for
from cogs.games.chairs import CORNER_WIDTH, EDGE_HEIGHT, corner, seat_above, seat_beside
from cogs.games.painter import Painter
from cogs.games.seat_plates import Role, SeatPlate
from data.settings.preferences import HandOrder
from data.text.narration import name_aim
from data.text.texts import Texts
from engine.cards import Card, cards_in
from engine.game import Outcome
from engine.jumma.combinations import Aim, aims, winning_fours
from engine.jumma.rules import DRAW, LAST_TURN, JummaView

_CARD = deck.MEDIUM
_TALL = round(_CARD * deck.HEIGHT)
_PLATE_WIDTH = 176
_METER_WIDTH = 196
_CROWN = 72
_RAISED = 20
_NOTES_HEIGHT = 64


class JummaPainter(Painter[JummaView]):
    usual_order = HandOrder.RANK

    def table(self, view: JummaView, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        if view.result:
            canvas = _ending(view, seats, view.result.outcome, look)
        else:
            canvas = Canvas(_TALL + 2 * GAP + 12 + EDGE_HEIGHT, look, TABLE_WIDTH)
            seat_beside(canvas, seats, _PLATE_WIDTH)
            _stacks(canvas, view)
        turn = canvas.texts("picture-turn", number=view.turn_number, last=LAST_TURN)
        canvas.write(turn, *corner(canvas), 26, CORNER_WIDTH, MIST)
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

    def noted(self, view: JummaView) -> tuple[Aim, ...]:
        return aims(view.hand, view.buried)

    def hand_notes(self, view: JummaView, look: Look) -> Canvas:
        canvas = Canvas(_NOTES_HEIGHT, look, TABLE_WIDTH)
        for place, aim in enumerate(self.noted(view)):
            x = TABLE_MIDDLE + (TABLE_ROOM - _METER_WIDTH) // 2 * (place - 1)
            # Without the cards, which it does not show, so that more hands can share a meter.
            canvas.put(_meter(aim._replace(buried=0), look.language), x, _NOTES_HEIGHT // 2)
        return canvas


@cache
def _meter(aim: Aim, language: str) -> Sprite:
    """A notch for each card: gold if it is held, and crossed out in red if it is buried."""
    canvas = Canvas(54, Look(language), _METER_WIDTH)
    ink = GOLD if aim.held == aim.needed else PAPER
    if aim.blocked:
        used = canvas.write(
            canvas.texts("picture-buried"), _METER_WIDTH, 15, 26, 104, BLUSH, "right"
        )
    else:
        figure = canvas.texts("picture-progress", held=aim.held, needed=aim.needed)
        used = canvas.write(figure, _METER_WIDTH, 15, 26, 90, ink, "right")
    canvas.write(name_aim(aim, canvas.texts), 0, 15, 26, _METER_WIDTH - used - 6, ink, "left")
    step = (_METER_WIDTH + 3) / aim.needed
    for notch in range(aim.needed):
        is_buried, width = notch >= aim.needed - aim.blocked, round(step) - 3
        colour = GOLD if notch < aim.held else RED if is_buried else FELT_DARK
        canvas.panel(notch * step, 34, width, 18, colour, 3)
        if is_buried:
            canvas.stamp(icon(cross, 12), notch * step + width / 2, 43, PAPER)
    return canvas.sprite()


def _thrower(view: JummaView) -> int | None:
    """At the end, the seat that still has its 13th card."""
    most = max(view.counts)
    return view.counts.index(most) if most > min(view.counts) else None


def _stacks(canvas: Canvas, view: JummaView) -> None:
    y, left, right = GAP + _TALL // 2, TABLE_MIDDLE - 62, TABLE_MIDDLE + 62
    for x in (left, right):
        canvas.fill(FELT_LIGHT, (x - 46, GAP + 4, x + 46, GAP + _TALL - 4))
    if view.reserve:
        canvas.put(deck.back(_CARD), left, y)
    if view.pile > 1:
        canvas.put(deck.blank(_CARD, 0), right + 5, y + 4)
    if view.top is not None:
        canvas.put(deck.face(view.top, _CARD, canvas.look), right, y)
    for x, count in ((left, view.reserve), (right, view.pile)):
        canvas.tag(str(count), x, GAP + _TALL - 6, 28, _CARD, FELT_DARK)


def _ending(view: JummaView, seats: Sequence[SeatPlate], outcome: Outcome, look: Look) -> Canvas:
    thrower = _thrower(view)
    won = outcome == Outcome.WIN
    winners = [s for s in seats if (s.score.won if s.score else won and s.number == thrower)]
    # A stand-in's hand that won nothing is not put on show.
    stands = outcome == Outcome.VOID or [seat.number for seat in winners] == [thrower]
    hand = view.shown[thrower] if thrower is not None and stands else 0
    canvas, top = seat_above(seats, _CROWN + (_RAISED + _TALL if hand else 0), look)
    texts, y = canvas.texts, top + _CROWN // 2 - 2
    if winners:
        names = ", ".join(player_name(s.sitter.name, s.number + 1, texts) for s in winners)
        words = f"{names}: {texts('picture-shout')}" if hand else names
        x = TABLE_MIDDLE + _CROWN // 2
        used = canvas.write(words, x, y + 2, 48, TABLE_ROOM - _CROWN - 16, GOLD)
        canvas.put(emblem(crown, _CROWN), x - (used + _CROWN) / 2 - GAP, y)
    elif outcome == Outcome.VOID:
        canvas.tag(texts("picture-void"), TABLE_MIDDLE, y, 40, TABLE_ROOM, RED)
    else:
        key = "picture-no-winner" if won else "picture-draw"
        canvas.write(texts(key), TABLE_MIDDLE, y, 52, TABLE_ROOM, GOLD)

    fours = winning_fours(hand, int(view.options["sets"]))
    cards = (*cards_in(hand ^ fours), *cards_in(fours))
    step = step_for(len(cards), TABLE_ROOM, _CARD)
    for place, card in enumerate(cards):
        x = TABLE_MIDDLE + step * (place - len(cards) // 2)
        y = top + _CROWN + _TALL // 2 + _RAISED * (not fours >> card & 1)
        canvas.put(deck.face(card, _CARD, look), x, y)
    return canvas
