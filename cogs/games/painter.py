"""What a game tells the pictures about itself."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from cogs.drawing.canvas import Canvas
from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import GOLD, INK, RED, SILVER
from cogs.games.seat_plates import Role, SeatPlate
from data.settings.preferences import HandOrder
from data.text.texts import Texts, texts_for
from engine.cards import Card
from engine.game import V
from engine.scoring import Score


class Painter(ABC, Generic[V]):
    usual_order: HandOrder

    @abstractmethod
    def table(self, view: V, seats: Sequence[SeatPlate], look: Look) -> Canvas:
        """The table, with the first of `seats` at its bottom edge."""

    @abstractmethod
    def role(self, view: V, seat: int, texts: Texts) -> Role | None: ...

    @abstractmethod
    def face_up(self, view: V, texts: Texts) -> dict[str, tuple[Card, ...]]:
        """The cards that all can see, under the name of where they lie."""

    @abstractmethod
    def plays_from_hand(self, view: V) -> bool:
        """Whether the choice at hand is about held cards, so that idle ones should be dimmed."""

    def hand_notes(self, view: V, look: Look) -> Canvas | None:
        """A strip under the hand."""
        return None

    def noted(self, view: V) -> Hashable:
        """What that strip depends on, besides the hand and the options."""
        return None

    def trump(self, view: V) -> int | None:
        return None

    def seats(
        self, view: V, sitters: Sequence[Sitter], look: Look, scores: Sequence[Score] = ()
    ) -> list[SeatPlate]:
        """After a forfeit the scores say how each seat did, and otherwise the cards do."""
        texts = texts_for(look.language)
        overruled = any(score.forfeit for score in scores)
        seats = []
        for seat, (sitter, count) in enumerate(zip(sitters, view.counts, strict=True)):
            score = scores[seat] if overruled else None
            role = _scored_role(score, texts) if score else self.role(view, seat, texts)
            seats.append(SeatPlate(seat, sitter, count, role, seat == view.turn, score))
        return seats


def placed(place: int, texts: Texts) -> Role:
    return Role(texts("picture-place", place=place), sign=f"{place}.")


def winner(texts: Texts) -> Role:
    return Role(texts("picture-winner"), GOLD, INK, "1.")


def _scored_role(score: Score, texts: Texts) -> Role | None:
    if score.forfeit:
        return Role(texts("picture-forfeit"), SILVER, INK, "×")
    if score.fool:
        return Role(texts("picture-fool"), RED, sign="!")
    if score.won and score.scored_place == 1:
        return winner(texts)
    return placed(score.scored_place, texts) if score.scored_place else None
