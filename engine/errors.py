"""Refusals: typed errors whose code the texts translate as `refusal-<code>`."""

from functools import partial
from typing import Any


class Refusal(Exception):
    """Something a person asked for and cannot have. It is their mistake, not a fault."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), (), self.__dict__


class MalformedMove(Refusal):
    """Text that is no move of this game."""


class IllegalMove(Refusal):
    """A move of this game that the position does not allow."""


class BadRecord(Refusal):
    """A record that cannot be played through."""

    move: int | None = None
    """The number of the move at fault, from 0."""

    @classmethod
    def at_move(cls, number: int, cause: Refusal) -> "BadRecord":
        error = cls(cause.code, **cause.details)
        error.move = number
        return error


def excerpt(value: object) -> str:
    """Enough of a refused value to recognise it, safe to print on one line."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return shown + "…" if len(text) > 40 else shown
