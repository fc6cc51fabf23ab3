"""Cutting a list into pages, and the buttons that turn them."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from cogs.ui.addresses import Address
from cogs.ui.parts import Button
from cogs.ui.reader import Reader

T = TypeVar("T")


def page_of(items: Sequence[T], size: int, page: int) -> tuple[Sequence[T], int, int]:
    """The items of a page, its number and the count of pages. One past the end gives the last."""
    pages = max(1, math.ceil(len(items) / size))
    page = min(page, pages - 1)
    return items[page * size :][:size], page, pages


def pager(page: int, pages: int, reader: Reader, at: Callable[[int], Address]) -> list[Button]:
    """`at` gives the address of a page, from 0.

    They belong at the start of a screen's last row. Discord keeps the bottom of a message still
    when its height changes, so there a thumb can go on tapping the same spot.
    """
    if pages < 2:
        return []
    return [
        Button(reader("button-previous"), at(page - 1).text, disabled=page == 0),
        Button(reader("button-next"), at(page + 1).text, disabled=page == pages - 1),
    ]


def newer_and_older(
    page: int, more: bool, reader: Reader, at: Callable[[int], Address]
) -> list[Button]:
    """For a list with the latest first, of which it is only known whether `more` follow."""
    if not (more or page):
        return []
    return [
        Button(reader("button-newer"), at(max(0, page - 1)).text, disabled=page == 0),
        Button(reader("button-older"), at(page + 1).text, disabled=not more),
    ]
