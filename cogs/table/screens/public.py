"""The public table, and the parts of it that a hand screen repeats."""

from cogs.games.buttons import rules_button
from cogs.games.condensing import condensed, latest
from cogs.games.names import terms_line
from cogs.games.scene import Scene, shouted
from cogs.table.logic.news import RECENT
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.absence import timed_out
from cogs.table.screens.addresses import OpenHand, OpenMenu
from cogs.table.screens.ending import closed_screen, end_screen
from cogs.table.screens.lobby import lobby_screen
from cogs.table.screens.titles import scene_of, title
from cogs.ui.markup import heading, small, timestamp
from cogs.ui.parts import Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Presence, Status, Table
from engine.game import Events


def table_screen(showing: Showing, reader: Reader) -> Screen:
    table = showing.table
    if showing.lobby:
        return lobby_screen(showing.lobby, reader)
    if table.status is Status.CLOSED:
        return closed_screen(showing, reader)
    if table.status is Status.FINISHED:
        return end_screen(showing, reader)
    scene = scene_of(showing, reader)
    buttons = [
        hand_button(table, reader),
        rules_button(table.terms.game, reader),
        menu_button(table, reader),
    ]
    return Screen.of(
        heading(title(table, reader)),
        small(terms_of(table, reader)),
        scene.picture(),
        foul_story(showing, scene),
        *_news(scene, showing.news),
        abort_offer(table, reader),
        timed_out(showing, reader),
        scene.whose_move(),
        clock(showing, reader),
        *rows(buttons),
    )


def _news(scene: Scene, events: Events) -> list[str]:
    if len(events) > RECENT:
        return condensed(scene, events).lines
    return latest(scene, events) or scene.told(events[-1:])


def hand_button(table: Table | ShownTable, reader: Reader) -> Button:
    return Button(reader("button-hand"), OpenHand(table.id).text, Style.BLUE)


def menu_button(table: ShownTable, reader: Reader) -> Button:
    return Button(reader("button-menu"), OpenMenu(table.id).text)


def terms_of(table: ShownTable, reader: Reader) -> str:
    return terms_line(table.terms, reader, clock=table.has_clock, rated=table.is_rated)


def clock(showing: Showing, reader: Reader) -> str | None:
    table = showing.table
    if not showing.shows_clock:
        return None
    if table.clock.deadline is None:
        return small(reader("clock-paused"))
    return small(reader("clock-runs-out", time=timestamp(table.clock.deadline)))


def foul_story(showing: Showing, scene: Scene) -> str | None:
    """The thrown hand and its seed are behind More."""
    foul = showing.foul
    if foul is None or not foul.fresh:
        return None
    _, *fouls = scene.told(foul.events)
    shout = shouted(scene, foul.seat, foul.shout)
    return "\n".join([*shout, *fouls, f"> **{scene.reader('void-dealt-again')}**"])


def abort_offer(table: ShownTable, reader: Reader) -> str | None:
    people = [seat for seat in table.seats if seat.attends and seat.presence is Presence.HERE]
    votes = sum(seat.wants_abort for seat in people)
    return reader("abort-offered", votes=votes, people=len(people)) if votes else None
