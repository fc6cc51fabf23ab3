"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from cogs.games.controls import Addresser, move_controls
from cogs.ui.parts import Form, Part
from cogs.ui.reader import Reader
from engine.cards import Hand
from engine.game import Event, Options, View
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.scoring import Score

V = TypeVar("V", bound=View)


class ActedMove(ABC):
    """A move that is acted out: some taps, and then a form.

    `chance` decides whatever is left to luck, and is the same throughout a turn.
    """

    verb: str

    @abstractmethod
    def parts(
        self, view: View, chance: str, taps: Sequence[str], reader: Reader, at: Addresser
    ) -> list[Part]: ...

    @abstractmethod
    def accepts(self, view: View, chance: str, taps: Sequence[str], tap: str) -> bool:
        """Whether a tap can follow those so far."""

    @abstractmethod
    def form(self, reader: Reader, address: str) -> Form:
        """It has one field, whose text the whole table is shown."""

    @abstractmethod
    def move(self, view: View, chance: str, taps: Sequence[str], said: str) -> Move: ...


def is_under_way(acted_move: ActedMove | None, taps: tuple[str, ...]) -> bool:
    return acted_move is not None and taps[:1] == (acted_move.verb,)


def controls_for(
    view: View,
    acted_move: ActedMove | None,
    chance: str,
    taps: tuple[str, ...],
    reader: Reader,
    at: Addresser,
    *,
    folded: bool = False,
) -> list[Part]:
    """What a mover is offered: the acted move that they have begun, or else their moves."""
    if acted_move and is_under_way(acted_move, taps):
        return acted_move.parts(view, chance, taps, reader, at)
    return move_controls(
        view, taps, reader, at, acted_move.verb if acted_move else None, folded=folded
    )


class GameScreen(ABC, Generic[V]):
    emoji: str
    verdicts: frozenset[str]
    """The kinds of event that say who has won or lost, which a forfeit can overrule."""
    milestones: frozenset[str] = frozenset()
    """The kinds of event that condensed news never leave out."""

    @abstractmethod
    def illustrates(self, page: int, view: V) -> bool:
        """Whether a position would make a good picture for a page of the rules, from 0."""

    @abstractmethod
    def table(self, view: V, names: Sequence[str], reader: Reader) -> str:
        """All that lies on the table, for alt text and for screens without a picture."""

    @abstractmethod
    def prompt(self, view: V, names: Sequence[str], reader: Reader) -> str:
        """What the mover has to decide. Given an onlooker's view, it says nothing of their hand."""

    @abstractmethod
    def new_cards(self, view: V, news: Sequence[Event]) -> Hand:
        """The cards that the hand has gained."""

    @abstractmethod
    def summed_up(self, event: Event) -> Event | None:
        """What condensed news keep of an event. None if the table or a later event shows it.

        Those of one kind and seat are told as one, with all their cards.
        """

    def to_answer(self, view: V, events: Sequence[Event]) -> list[Event]:
        """Those of the events that the seat now has to answer."""
        return []

    def hand_note(self, view: V, reader: Reader) -> str | None:
        return None

    def seat_note(self, view: V, seat: int, reader: Reader) -> str | None:
        """What the picture says of a seat, and `table` does not."""
        return reader("seat-dealer") if seat == view.dealer else None

    def how_won(self, view: V, seat: int, reader: Reader) -> str | None:
        """For a seat that won the game by its rules."""
        return None

    def afterword(
        self, play: Playthrough, scores: Sequence[Score], names: Sequence[str], reader: Reader
    ) -> list[str]:
        """What there is to tell of a finished game besides its result."""
        return []

    def better_version(self, view: V) -> str | None:
        """A version of the game to offer after this ending."""
        return None

    def acted_move(self, rules: Options) -> ActedMove | None:
        return None
