"""A player's events, however many: the latest on the screen, and all of them a tap away."""

from collections.abc import Sequence

from cogs.screens.markup import heading, small
from cogs.screens.parts import (
    MOST_CHARACTERS,
    Button,
    Part,
    Screen,
    address,
    characters_in,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.scene import scene_of
from cogs.tables.showing import Showing

RESERVED = 400
"""Characters kept free for a notice on top of a screen, and for the line on what was cut."""


def fit_news(
    showing: Showing, lines: Sequence[str], rest: Sequence[Part | None], reader: Reader
) -> tuple[list[str], Button | None]:
    """The latest lines that fit beside `rest`, and a button for them all if some do not."""
    fitting = _last_that_fit(lines, MOST_CHARACTERS - RESERVED - characters_in(rest))
    if len(fitting) == len(lines):
        return fitting, None
    cut = small(reader("news-cut", count=len(lines) - len(fitting)))
    return [cut, *fitting], Button(reader("button-news"), address("news", showing.table.id))


def news_screen(showing: Showing, page: int, reader: Reader) -> Screen:
    lines = scene_of(showing, reader).told(showing.news)
    pages: list[list[str]] = []
    while lines:
        pages.insert(0, _last_that_fit(lines, MOST_CHARACTERS - RESERVED))
        lines = lines[: -len(pages[0])]
    page = min(page, len(pages) - 1)
    return Screen.of(
        heading(reader("news-title")),
        *pages[page],
        *rows(page_buttons(page, len(pages), reader, "news", showing.table.id)),
    )


def page_buttons(page: int, pages: int, reader: Reader, *where: object) -> list[Button]:
    """Previous and Next, whose addresses are `where` and then the page, from 0."""
    if pages < 2:
        return []
    return [
        Button(reader("button-previous"), address(*where, page - 1), disabled=page == 0),
        Button(reader("button-next"), address(*where, page + 1), disabled=page == pages - 1),
    ]


def _last_that_fit(lines: Sequence[str], room: int) -> list[str]:
    kept: list[str] = []
    for line in reversed(lines):
        room -= characters_in([line])
        if room < 0:
            break
        kept.append(line)
    return kept[::-1]
