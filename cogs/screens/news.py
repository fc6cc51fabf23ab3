"""All events: the full story of which a screen shows the gist."""

from collections.abc import Callable, Sequence

from cogs.screens.addresses import Address
from cogs.screens.markup import heading
from cogs.screens.parts import Button, Screen, batches, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import scene_of
from cogs.screens.table_addresses import AllEvents
from cogs.screens.verdict import story
from cogs.tables.showing import Showing, ShownTable

EVENTS_A_PAGE = 12


def news_button(table: ShownTable, reader: Reader) -> Button:
    return Button(reader("button-news"), AllEvents(table.id).text)


def news_screen(showing: Showing, page: int, reader: Reader) -> Screen:
    pages: Sequence[Sequence[str]] = list(
        batches(story(scene_of(showing, reader), showing.news), EVENTS_A_PAGE)
    )
    page = min(page, len(pages) - 1)
    return Screen.of(
        heading(reader("news-title")),
        *pages[page],
        *rows(pager(page, len(pages), reader, lambda to: AllEvents(showing.table.id, to))),
    )


def pager(page: int, pages: int, reader: Reader, at: Callable[[int], Address]) -> list[Button]:
    """Previous and Next. `at` gives the address of a page, from 0."""
    if pages < 2:
        return []
    return [
        Button(reader("button-previous"), at(page - 1).text, disabled=page == 0),
        Button(reader("button-next"), at(page + 1).text, disabled=page == pages - 1),
    ]
