"""All events: the full story of which a screen shows the gist."""

from cogs.games.verdict import story
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.addresses import AllEvents
from cogs.table.screens.titles import scene_of
from cogs.ui.markup import heading
from cogs.ui.paging import page_of, pager
from cogs.ui.parts import Button, Screen, rows
from cogs.ui.reader import Reader

EVENTS_A_PAGE = 12


def news_button(table: ShownTable, reader: Reader) -> Button:
    return Button(reader("button-news"), AllEvents(table.id).text)


def news_screen(showing: Showing, page: int, reader: Reader) -> Screen:
    told, page, pages = page_of(story(scene_of(showing, reader), showing.news), EVENTS_A_PAGE, page)
    return Screen.of(
        heading(reader("news-title")),
        *told,
        *rows(pager(page, pages, reader, lambda to: AllEvents(showing.table.id, to))),
    )
