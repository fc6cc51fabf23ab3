"""A game with its history: what a table, a terminal or a review steps through."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from engine.errors import BadRecord, Refusal
from engine.game import Events, Header, Result, State, View
from engine.games import GAMES, AnyGame
from engine.moves import Move
from engine.record import Record


class Step(NamedTuple):
    seat: int
    move: Move
    forced: bool
    """It was the only legal move, and so no decision."""
    events: Events


_notation = lru_cache(maxsize=1024)(Move.__str__)
"""A table stores its whole record again after every move."""


@dataclass(frozen=True)
class Playthrough:
    header: Header
    state: State
    opening: Events
    steps: tuple[Step, ...] = ()

    @classmethod
    def begin(cls, header: Header) -> "Playthrough":
        return cls(header, *GAMES[header.game].start(header))

    @property
    def game(self) -> AnyGame:
        return GAMES[self.header.game]

    @property
    def turn(self) -> int | None:
        return self.state.turn

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.state.legal

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def events(self) -> Events:
        """Everything the table has seen since the deal."""
        return (*self.opening, *chain.from_iterable(step.events for step in self.steps))

    @property
    def record(self) -> Record:
        return Record(self.header, tuple(_notation(step.move) for step in self.steps))

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int | None, View]:
        """One tap asks for the same few views a dozen times."""
        return {}

    def is_out(self, seat: int) -> bool:
        return self.game.is_out(self.state, seat)

    def play(self, move: Move) -> "Playthrough":
        state, events = self.game.apply(self.state, move)
        assert self.turn is not None
        step = Step(self.turn, move, len(self.legal) == 1, events)
        return Playthrough(self.header, state, self.opening, (*self.steps, step))


def positions(record: Record) -> Iterator[Playthrough]:
    """The game after the deal and after each move. Raises `BadRecord` at a bad move."""
    current = Playthrough.begin(record.header)
    yield current
    for number, text in enumerate(record.moves):
        try:
            current = current.play(current.game.parse_move(text))
        except Refusal as refusal:
            raise BadRecord.at_move(number, refusal) from None
        yield current


def replay(record: Record, moves: int | None = None) -> Playthrough:
    """The game after so many of its moves, or else after the last."""
    return deque(positions(replace(record, moves=record.moves[:moves])), maxlen=1).pop()
