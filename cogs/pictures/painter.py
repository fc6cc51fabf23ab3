"""What a game tells the pictures about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from cogs.pictures.canvas import Canvas
from cogs.pictures.look import Look, Sitter
from cogs.pictures.seats import Role, Seat
from data.preferences import HandOrder
from data.texts import Texts, texts_for
from engine.cards import Card
from engine.game import V


class Painter(ABC, Generic[V]):
    usual_order: HandOrder

    @abstractmethod
    def table(self, view: V, seats: Sequence[Seat], look: Look) -> Canvas: ...

    @abstractmethod
    def role(self, view: V, seat: int, texts: Texts) -> Role | None: ...

    @abstractmethod
    def face_up(self, view: V, texts: Texts) -> dict[str, tuple[Card, ...]]:
        """The cards that all can see, under the name of where they lie."""

    @abstractmethod
    def plays_from_hand(self, view: V) -> bool:
        """Whether the choice at hand is about held cards, so that idle ones should be dimmed."""

    @abstractmethod
    def hand_notes(self, canvas: Canvas, view: V, y: int) -> None:
        """Fill the strip under a hand, whose middle is at `y`."""

    def trump(self, view: V) -> int | None:
        return None

    def seats(self, view: V, sitters: Sequence[Sitter], look: Look) -> list[Seat]:
        texts = texts_for(look.language)
        return [
            Seat(seat, sitter, count, self.role(view, seat, texts), seat == view.turn)
            for seat, (sitter, count) in enumerate(zip(sitters, view.counts, strict=True))
        ]
