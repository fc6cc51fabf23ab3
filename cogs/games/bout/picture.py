"""The bouts of Sunny and Durak: the attack and its answers, the roles, trumps and the fool."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_MIDDLE, TABLE_ROOM
from cogs.drawing.lettering import lettering, player_name
from cogs.drawing.look import Look
from cogs.drawing.ornaments import emblem, fools_cap, shield, sword
from cogs.drawing.palette import BLUE, FELT_LIGHT, GOLD, INK, MIST, RED, SILVER, TRUMP_PAPER
from cogs.drawing.pen import Sprite
from cogs.drawing.spread import Fan, in_rows
from cogs.drawing.suits import sign_mask, suit_colour
from cogs.games.chairs import CORNER_WIDTH, corner, seat_above
from cogs.games.painter import Painter, placed
from cogs.games.seat_plates import SLIM_HEIGHT, Role, SeatPlate
from data.settings.preferences import HandOrder
from data.text.texts import Texts
from engine.bout.view import BoutView
from engine.cards import Card, cards_in, suit_of
from engine.game import Outcome

B = TypeVar("B", bound=BoutView)

_ASIDE, _LOWER = 0.35, 0.16
"""How far a beating card lies from the one it beats, in widths. The index under it shows."""
_EMPTY_HEIGHT = 44
_CAP_SIZE = 104


class BoutPainter(Painter[B]):
    usual_order = HandOrder.SUIT

    def table(self, view: B, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        canvas = _ending(view, seats, look) if view.result else self.in_play(view, seats, look)
        canvas.put(_trumps(view.trump, look), *corner(canvas))
        return canvas

    def in_play(self, view: B, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        pairs = Pairs.within(TABLE_ROOM, view)
        canvas, top = seat_above(seats, pairs.height, look)
        pairs.lay(canvas, view, TABLE_MIDDLE, top)
        return canvas

    def role(self, view: B, seat: int, texts: Texts) -> Role | None:
        bout, result = view.bout, view.result
        if bout is None:
            return Role(texts("picture-dealer")) if seat == view.dealer else None
        if is_fool(view, seat):
            return Role(texts("picture-fool"), RED, sign="!")
        if result and view.counts[seat]:
            return None
        if place := (result or bout).places[seat]:
            return placed(place, texts)
        if seat == bout.attacker:
            return Role(texts("picture-attacker"), RED, sign=sword)
        if seat != bout.defender:
            return None
        if view.taking:
            return Role(texts("picture-taking"), SILVER, INK, shield)
        return Role(texts("picture-defender"), BLUE, sign=shield)

    def face_up(self, view: B, texts: Texts) -> dict[str, tuple[Card, ...]]:
        pairs = chain.from_iterable(zip_longest(view.attacks, view.defences))
        return {texts("picture-on-table"): tuple(card for card in pairs if card is not None)}

    def plays_from_hand(self, view: B) -> bool:
        return view.bout is not None

    def trump(self, view: B) -> int:
        return view.trump


def is_fool(view: BoutView, seat: int) -> bool:
    """By the cards. In pairs that includes a loser who is out."""
    result = view.result
    return result is not None and result.outcome == Outcome.FOOL and result.ranks[seat] > 1


class Pairs(NamedTuple):
    """How the attack lies: a place for each card, and an empty one while more may come."""

    width: int
    pitch: int
    rows: list[Sequence[int]]

    @classmethod
    def within(cls, room: int, view: BoutView) -> "Pairs":
        assert view.bout is not None
        count = len(view.attacks)
        width = deck.MEDIUM if count * _pitch(deck.MEDIUM) <= room else deck.CROWDED
        most = (room + GAP) // _pitch(width)
        has_gap = 0 < count < view.bout.limit and count != most
        rows = in_rows(range(count + has_gap), most)
        pitch = min(round(width * 1.6), room // max(map(len, rows), default=1))
        return cls(width, pitch, rows)

    @property
    def height(self) -> int:
        return self._row_height * len(self.rows) or _EMPTY_HEIGHT

    def lay(self, canvas: Canvas, view: BoutView, middle: int, top: int) -> None:
        assert view.bout is not None
        width, look, limit = self.width, canvas.look, view.bout.limit
        if not self.rows:
            words = canvas.texts("picture-limit", count=limit)
            canvas.write(words, middle, top + _EMPTY_HEIGHT // 2, 28, 340, MIST)
        tall = round(width * deck.HEIGHT)
        for number, row in enumerate(self.rows):
            y = top + self._row_height * number + tall // 2
            for place, index in enumerate(row):
                x = middle + self.pitch * (place - (len(row) - 1) / 2)
                if index == len(view.attacks):
                    canvas.panel(x - width / 2, y - tall // 2, width, tall, FELT_LIGHT, 8)
                    canvas.write(canvas.texts("picture-up-to"), x, y - 20, 26, width - 6, MIST)
                    canvas.write(str(limit), x, y + 18, 40, width, MIST)
                elif index < len(view.defences):
                    x -= width * _ASIDE / 2
                    canvas.put(deck.face(view.attacks[index], width, look, view.trump), x, y)
                    beater = deck.face(view.defences[index], width, look, view.trump)
                    canvas.put(beater, x + width * _ASIDE, y + width * _LOWER)
                else:
                    canvas.put(deck.face(view.attacks[index], width, look, view.trump), x, y)

    @property
    def _row_height(self) -> int:
        return round(self.width * (deck.HEIGHT + _LOWER + 0.04))


def _pitch(width: int) -> int:
    """The least from one pair to the next. Six crowded ones just fit across the table."""
    return round(width * (1.42 if width == deck.MEDIUM else 1.38))


@lru_cache(maxsize=64)
def _trumps(trump: int, look: Look) -> Sprite:
    canvas, y = Canvas(SLIM_HEIGHT, look, CORNER_WIDTH), SLIM_HEIGHT // 2
    canvas.panel(0, 0, CORNER_WIDTH, SLIM_HEIGHT, TRUMP_PAPER, 10)
    words = lettering(canvas.texts("picture-trump"), 28, CORNER_WIDTH - 64)
    left = (CORNER_WIDTH - words.width - 42) // 2
    canvas.stamp(words, left + words.width // 2, y, INK)
    canvas.stamp(
        sign_mask(trump, 32), left + words.width + 26, y, suit_colour(trump, look.four_colour)
    )
    return canvas.sprite()


def _ending(view: BoutView, seats: Sequence[SeatPlate], look: Look) -> Canvas:
    fools = [s for s in seats if (s.score.fool if s.score else is_fool(view, s.number))]
    if not fools:
        canvas, top = seat_above(seats, 72, look)
        winners = [seat for seat in seats if seat.score and seat.score.won]
        key = "picture-by-forfeit" if winners else "picture-draw"
        canvas.write(canvas.texts(key), TABLE_MIDDLE, top + 36, 52, TABLE_ROOM, GOLD)
        return canvas

    held = sum(view.shown[fool.number] for fool in fools)
    fan = Fan.of(sorted(cards_in(held), key=suit_of), suit_of)
    canvas, top = seat_above(seats, _CAP_SIZE + GAP + fan.height, look)
    names = ", ".join(player_name(s.sitter.name, s.number + 1, canvas.texts) for s in fools)
    x = TABLE_MIDDLE + _CAP_SIZE // 2
    used = max(180, canvas.write(names, x, top + 28, 46, TABLE_ROOM - _CAP_SIZE - 16, GOLD))
    canvas.tag(canvas.texts("picture-the-fool", count=len(fools)), x, top + 80, 28, 180, RED)
    canvas.put(emblem(fools_cap, _CAP_SIZE), x - (used + _CAP_SIZE) / 2 - GAP, top + _CAP_SIZE // 2)
    fan.lay(canvas, top + _CAP_SIZE + GAP, view.trump)
    return canvas
