"""What screens are made of. Delivery turns these into Discord's components."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

MOST_COMPONENTS = 40
MOST_CHARACTERS = 4000
MOST_CHOICES = 25
MOST_IN_ALT = 1024
DESCRIPTION_LENGTH = 50
"""Half of what a choice allows, since an emoji may count twice."""
ROW = 5
PHONE_ROW = 4
"""The cards that fit side by side on a phone."""


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    FELT = 0x1F7A55
    GOLD = 0xF2B632
    GREY = 0x80848E


@dataclass(frozen=True)
class Button:
    label: str
    address: str
    style: Style = Style.GREY
    disabled: bool = False


@dataclass(frozen=True)
class Row:
    buttons: tuple[Button, ...]


class Choice(NamedTuple):
    label: str
    value: str
    chosen: bool = False
    description: str | None = None


@dataclass(frozen=True)
class Select:
    placeholder: str
    address: str
    choices: tuple[Choice, ...]
    most: int = 1
    """How many may be chosen at once."""


class Pickable(Enum):
    CHANNEL = auto()
    ROLE = auto()
    PERSON = auto()


@dataclass(frozen=True)
class Picker:
    """A select that Discord fills with a server's channels, roles or people. It may be empty."""

    kind: Pickable
    placeholder: str
    address: str
    chosen: tuple[int, ...] = ()
    most: int = 1


@dataclass(frozen=True)
class Picture:
    """Drawn only when it is sent."""

    name: str
    alt: str
    subject: Hashable
    """Pictures of the same name and subject are drawn once."""
    draw: Callable[[], bytes] = field(compare=False)
    words: Callable[[], str] = field(default=str, compare=False)
    """The text that takes its place when it is not shown. Empty if the screen says it anyway."""
    is_quick: bool = field(default=False, compare=False)
    """It takes a millisecond or two, and so is drawn on the event loop. Others go to a thread."""


@dataclass(frozen=True)
class Download:
    filename: str
    content: bytes


Part: TypeAlias = str | Row | Select | Picker | Picture | Download

MARK = "💡"


class Notice(NamedTuple):
    """What came of a click, such as a hint or a refusal. It goes with the next update."""

    text: str
    marks: frozenset[tuple[str, str | None]] = frozenset()
    """The controls that it points to: a button's address and None, or a select's and a value."""


@dataclass(frozen=True)
class Screen:
    """A message that is laid out in a box, and pings nobody."""

    parts: tuple[Part, ...]
    accent: Accent = Accent.FELT

    @classmethod
    def of(cls, *parts: Part | None, accent: Accent = Accent.FELT) -> "Screen":
        """Leaves out what is None or empty, and joins texts that follow each other."""
        kept: list[Part] = []
        for part in filter(None, parts):
            if isinstance(part, str) and kept and isinstance(kept[-1], str):
                after_quote = kept[-1].rpartition("\n")[2].startswith(">") and part[0] != ">"
                kept[-1] += ("\n\n" if after_quote else "\n") + part
            else:
                kept.append(part)
        return cls(tuple(kept), accent)

    def headed(self, line: str | None) -> "Screen":
        return Screen.of(line, *self.parts, accent=self.accent)

    def noting(self, notice: Notice | str | None) -> "Screen":
        """With a notice just above the controls, where the eye is after a tap."""
        if not notice:
            return self
        text, marks = Notice(notice) if isinstance(notice, str) else notice
        parts = [_marked(part, marks) for part in self.parts]
        controls = (n for n, part in enumerate(parts) if isinstance(part, Row | Select | Picker))
        parts.insert(next(controls, len(parts)), text)
        return Screen.of(*parts, accent=self.accent)


def _marked(part: Part, marks: frozenset[tuple[str, str | None]]) -> Part:
    if isinstance(part, Row):
        return Row(
            tuple(
                replace(button, label=f"{MARK} {button.label}", style=Style.GREEN)
                if (button.address, None) in marks
                else button
                for button in part.buttons
            )
        )
    if isinstance(part, Select):
        choices = tuple(
            choice._replace(label=f"{MARK} {choice.label}")
            if (part.address, choice.value) in marks
            else choice
            for choice in part.choices
        )
        if choices != part.choices:
            return replace(part, placeholder=f"{MARK} {part.placeholder}", choices=choices)
    return part


@dataclass(frozen=True)
class Note:
    """A plain message of up to 2,000 characters: the only kind that really notifies."""

    text: str
    mentions: tuple[int, ...] = ()
    """The people it may ping."""
    buttons: tuple[Button, ...] = ()
    roles: tuple[int, ...] = ()
    """The roles it may ping."""


Message: TypeAlias = Screen | Note


class Field(NamedTuple):
    name: str
    label: str
    placeholder: str = ""
    value: str = ""
    longest: int = 100
    required: bool = True


@dataclass(frozen=True)
class Form:
    """A dialogue that asks for text. Its title and labels may have 45 characters."""

    title: str
    address: str
    fields: tuple[Field, ...]


def batches(items: Sequence[T], size: int) -> Iterator[tuple[T, ...]]:
    return (tuple(items[first : first + size]) for first in range(0, len(items), size))


def rows(buttons: Iterable[Button | None], width: int = ROW) -> list[Row]:
    return [Row(batch) for batch in batches([button for button in buttons if button], width)]


def inked(text: str) -> str:
    """Keeps the black suits in the colour of the text: as emoji they vanish on a dark theme."""
    return text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")


def components_in(parts: Iterable[Part]) -> int:
    """As Discord counts them towards `MOST_COMPONENTS`. A screen's box is one more."""
    return sum(
        1 + (len(part.buttons) if isinstance(part, Row) else isinstance(part, Select | Picker))
        for part in parts
    )


def characters_in(parts: Iterable[Part | None]) -> int:
    """On the safe side: emoji count twice, pictures as their words, and each text ends a line."""
    worded = (part.words() if isinstance(part, Picture) else part for part in parts)
    texts = (inked(part) for part in worded if part and isinstance(part, str))
    return sum(len(text.encode("utf-16-le")) // 2 + 1 for text in texts)


def offers(parts: Iterable[Part], control: str, value: str | None) -> bool:
    """Whether these parts have a live button at that address, or a select with that value."""
    for part in parts:
        if isinstance(part, Row) and value is None:
            if any(button.address == control and not button.disabled for button in part.buttons):
                return True
        elif isinstance(part, Select) and part.address == control:
            return any(choice.value == value for choice in part.choices)
    return False
