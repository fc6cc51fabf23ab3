"""Whom a screen is for: their language, and how they like cards shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cogs.drawing.look import Look
from data.settings.preferences import Preferences
from data.text.lines import tell_line
from data.text.narration import name_move, tell, tell_reason
from data.text.texts import Texts
from engine.ai import Advice
from engine.cards import Card
from engine.errors import Refusal
from engine.game import Event
from engine.moves import Move

_TEXT_ONLY = Preferences(text_only=True)


@dataclass(frozen=True)
class Reader:
    """Called like `Texts`. A whole server is a reader with no preferences."""

    texts: Texts
    preferences: Preferences = field(default_factory=Preferences)

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        return self.texts(key, **arguments)

    @property
    def text_only(self) -> bool:
        """No pictures, and cards in words."""
        return self.preferences.text_only

    @property
    def look(self) -> Look:
        return Look(self.texts.language, self.preferences.four_colour, self.preferences.order)

    @property
    def aloud(self) -> "Reader":
        """The same language, with cards in words."""
        return Reader(self.texts, _TEXT_ONLY)

    def warning(self, refusal: Refusal) -> str:
        """A refusal as the notice of a fresh screen."""
        return f"⚠️ {self.texts.refusal(refusal)}"

    def cards(self, cards: Iterable[Card]) -> str:
        return self.texts.cards(cards, spoken=self.text_only)

    def move(self, move: Move) -> str:
        return name_move(move, self.texts, spoken=self.text_only)

    def reason(self, advice: Advice) -> str:
        return tell_reason(advice, self.texts, spoken=self.text_only)

    def line(self, game: str, events: Sequence[Event], names: Sequence[str]) -> str:
        """A run of whole bouts or turns, as a quotation."""
        told = tell_line(game, events, names, self.texts, spoken=self.text_only)
        return "\n".join(f"> {sentence}" for sentence in told)

    def event(self, game: str, event: Event, names: Sequence[str]) -> str:
        return tell(game, event, names, self.texts, spoken=self.text_only)
