"""Every picture as lines of text."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image, ImageDraw

from cogs.pictures.look import BracketRound, Look, Sitter
from data.preferences import HandOrder
from engine.cards import CODES, Card, Hand, cards_in, suit_of
from engine.game import View


def _lines(*lines: object) -> bytes:
    image = Image.new("L", (480, 200))
    ImageDraw.Draw(image).text((8, 8), "\n".join(map(ascii, lines)), fill=255)
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


def sorted_hand(view: View, order: HandOrder) -> tuple[Card, ...]:
    trump = getattr(view, "trump", None)
    cards = cards_in(view.hand)
    if order == HandOrder.RANK or (order == HandOrder.USUAL and trump is None):
        return cards
    return tuple(sorted(cards, key=lambda card: (suit_of(card) == trump, suit_of(card))))


def draw_table(view: View, sitters: tuple[Sitter, ...], look: Look) -> bytes:
    return _lines(view.turn, view.counts, *sitters)


def draw_hand(view: View, look: Look, new: Hand = 0) -> bytes:
    return _lines(_codes(sorted_hand(view, look.order)), _codes(cards_in(new)))


def draw_call(
    cards: tuple[Card, ...], face_down: tuple[Card, ...], stuck: tuple[Card, ...], look: Look
) -> bytes:
    return _lines(*map(_codes, (cards, face_down, stuck)))


def draw_open_hands(
    hands: tuple[Hand, ...], sitters: tuple[Sitter, ...], view: View, look: Look
) -> bytes:
    return _lines(*(_codes(cards_in(hand)) for hand in hands))


def draw_chart(ratings: tuple[float, ...], title: str, look: Look) -> bytes:
    return _lines(title, ratings[-5:])


def draw_standings(
    title: str, headings: tuple[str, ...], rows: tuple[tuple[str, ...], ...], look: Look
) -> bytes:
    return _lines(title, headings, *rows[:10])


def draw_bracket(title: str, rounds: tuple[BracketRound, ...], look: Look) -> bytes:
    return _lines(title, *(stage.title for stage in rounds))


def draw_podium(title: str, names: tuple[str, ...], look: Look) -> bytes:
    return _lines(title, *names)
