"""Previous and Next."""

from collections.abc import Callable

from cogs.ui.addresses import Address
from cogs.ui.parts import Button
from cogs.ui.reader import Reader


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
