"""A control's `custom_id`, defined once for the screen that writes it and the cog that reads it."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum
from functools import cache
from types import NoneType
from typing import Any, ClassVar, Self, dataclass_transform, get_args, get_type_hints

from engine.errors import Refusal


@dataclass_transform(frozen_default=True)
class Address:
    """A handler's name and then each field, with colons between them.

        class Abort(Address, handler="abort"):
            table_id: int
            wish: bool = True

    A field is an int, a bool, a str or a `StrEnum`, and may be None, which is left out. Posted
    buttons outlive releases, so never reorder fields, and give a new one a default.
    """

    handler: ClassVar[str]

    def __init_subclass__(cls, handler: str | None = None) -> None:
        if handler:
            cls.handler = handler
        dataclass(frozen=True)(cls)

    @property
    def text(self) -> str:
        values = [getattr(self, name) for name, _, _ in self._layout()]
        while values and values[-1] is None:
            values.pop()
        return ":".join([self.handler, *map(_word, values)])

    @classmethod
    def read(cls, text: str) -> Self:
        """Refuses as stale whatever no screen could have written."""
        words = iter(text.split(":")[1:])
        values = {}
        for name, parse, required in cls._layout():
            if (word := next(words, "")) or required:
                try:
                    values[name] = parse(word)
                except ValueError:
                    raise Refusal("stale") from None
        return cls(**values)

    @classmethod
    @cache
    def _layout(cls: Any) -> list[tuple[str, Callable[[str], object], bool]]:
        """Each field's name, how it is read, and whether it lacks a default."""
        hints = get_type_hints(cls)
        return [(f.name, _parser(hints[f.name]), f.default is MISSING) for f in fields(cls)]


def whole_number(text: str | None) -> int:
    """A number out of an address or a select, where only a forger could put anything else."""
    if text and text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 2**63:
        return int(text)
    raise Refusal("stale")


def _word(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _parser(hint: Any) -> Callable[[str], object]:
    if NoneType in get_args(hint):
        parse = _parser(get_args(hint)[0])
        return lambda word: parse(word) if word else None
    if hint is bool:
        return lambda word: bool(whole_number(word))
    if hint is int:
        return whole_number
    if hint is str or issubclass(hint, StrEnum):
        return lambda word: hint(word)
    raise TypeError(f"an address cannot hold {hint}")
