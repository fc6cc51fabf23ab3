"""The contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from types import MappingProxyType
from typing import Generic, NamedTuple, NoReturn, Protocol, TypeAlias, TypeVar

from engine.cards import Card, Hand, pack
from engine.errors import IllegalMove, excerpt
from engine.moves import Move, Verb, parse_move
from engine.shuffle import shuffle

OptionValue: TypeAlias = int | str
Options: TypeAlias = Mapping[str, OptionValue]
Choices: TypeAlias = Mapping[str, tuple[OptionValue, ...]]
"""The values of each option, default first."""


class Start(NamedTuple):
    """Hands to begin from, in place of a deal."""

    hands: tuple[Hand, ...]
    trump: int
    attacker: int
    stock: tuple[Card, ...] = ()
    """Top card first, and the trump card last."""


@dataclass(frozen=True)
class Header:
    """All of a record but its moves. Options that are left out have their default."""

    game: str
    players: int
    dealer: int = 0
    seed: str = ""
    options: Options = field(default_factory=dict)
    deck: tuple[Card, ...] | None = None
    start: Start | None = None


class Event(NamedTuple):
    """Something the whole table saw. The texts tell it as `event-<game>-<kind>`.

    A kind that several games share has one text, `event-<kind>`.
    """

    kind: str
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    other: int | None = None


Events: TypeAlias = tuple[Event, ...]


class Outcome(StrEnum):
    WIN = "win"
    FOOL = "fool"
    DRAW = "draw"
    VOID = "void"


class Result(NamedTuple):
    """How a game ended. A void game has neither places nor ranks."""

    outcome: Outcome
    places: tuple[int, ...] = ()
    ranks: tuple[int, ...] = ()
    """Who beat whom by the game's own aim: a lower rank beat a higher one, equal ranks tied."""


@dataclass(frozen=True, slots=True)
class View:
    """What one seat, or an onlooker (`seat` None), may know. Each game adds its table."""

    game: str
    options: Options
    dealer: int
    seat: int | None
    turn: int | None
    hand: Hand
    counts: tuple[int, ...]
    legal: tuple[Move, ...]
    """Empty unless this seat is to move."""
    result: Result | None
    shown: tuple[Hand, ...]
    """Every seat's hand once the game is over, and empty until then."""


class State(Protocol):
    """A position. It holds secrets, so only the engine looks further than these."""

    @property
    def turn(self) -> int | None: ...
    @property
    def legal(self) -> tuple[Move, ...]: ...
    @property
    def hands(self) -> tuple[Hand, ...]: ...
    @property
    def result(self) -> Result | None: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    name: str
    seats: range
    """How many may play at all. Some options allow fewer: see `seats_for`."""
    most_beaten: int
    """The most players whom one seat can beat in a game that is played out."""
    verbs: Mapping[str, Verb]
    options: Choices
    customs: Choices = MappingProxyType({})
    """House rules that change how a table stages the game, and so are in no record."""
    arrangements: Choices = MappingProxyType({})
    """Options of a record that follow from a table's seating or its last game. They are no house
    rules, so no server or tournament sets them, and a record names only those that are unusual."""
    versions: Mapping[str, Options] = MappingProxyType({})
    """Sets of house rules that have a name, and are offered as one choice."""
    has_fool = False
    """Whether its aim is not to lose, so that people count fools and not wins."""
    takes_start: bool
    """Whether a record may begin from given hands."""
    takes_stock = False
    """Whether those may come with a stock."""

    @abstractmethod
    def start(self, header: Header) -> tuple[S, Events]: ...

    @abstractmethod
    def apply(self, state: S, move: Move) -> tuple[S, Events]:
        """Make one of `state.legal`, or raise `IllegalMove`."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    def pack_size(self, options: Options) -> int:
        return int(self.with_defaults(options).get("deck", 52))

    def seats_for(self, options: Options) -> range:
        """How many may play under these options or house rules. Missing ones have their default."""
        return self.seats

    def is_out(self, state: S, seat: int) -> bool:
        """Whether a seat is rid of its cards for good, and has no move left to make."""
        return False

    @property
    def house_rules(self) -> Choices:
        return {**self.options, **self.customs}

    def house_rules_from(self, chosen: Options) -> dict[str, OptionValue]:
        """The value of every house rule: as chosen, or else the usual one."""
        return {name: chosen.get(name, values[0]) for name, values in self.house_rules.items()}

    def with_defaults(self, options: Options) -> Options:
        """Every option of the game, the arrangements that are unusual, and nothing else."""
        return {name: options.get(name, values[0]) for name, values in self.options.items()} | {
            name: options[name]
            for name, values in self.arrangements.items()
            if options.get(name, values[0]) != values[0]
        }

    def version_of(self, rules: Options) -> str | None:
        """The version that these house rules amount to, if any."""
        return next(
            (name for name, own in self.versions.items() if own.items() <= rules.items()), None
        )

    def deck(self, header: Header) -> tuple[Card, ...]:
        """The pack as it is dealt, top card first."""
        return header.deck or shuffle(pack(self.pack_size(header.options)), header.seed, 0)

    def parse_move(self, text: str) -> Move:
        return parse_move(text, self.verbs)


def refuse(state: State, move: Move) -> NoReturn:
    code = "game-over" if state.turn is None else "illegal-move"
    raise IllegalMove(code, move=excerpt(move))


def with_hand(hands: tuple[Hand, ...], seat: int, hand: Hand) -> tuple[Hand, ...]:
    changed = list(hands)
    changed[seat] = hand
    return tuple(changed)


def seen_from(
    state: State, seat: int | None
) -> tuple[
    int | None, int | None, Hand, tuple[int, ...], tuple[Move, ...], Result | None, tuple[Hand, ...]
]:
    """The fields of `View` from `seat` on: the one place that decides who sees which hand."""
    return (
        seat,
        state.turn,
        0 if seat is None else state.hands[seat],
        tuple(hand.bit_count() for hand in state.hands),
        state.legal if seat == state.turn else (),
        state.result,
        state.hands if state.result else (),
    )
