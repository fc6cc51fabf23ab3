"""The public table, and the parts of it that a hand screen repeats."""

from cogs.screens.ending import closed_screen, end_screen
from cogs.screens.lobby import lobby_screen, rules_button
from cogs.screens.markup import heading, small, timestamp
from cogs.screens.parts import Button, Screen, Style, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene, scene_of, shouted
from cogs.screens.seats import terms_line, title
from cogs.tables.showing import Showing
from data.tables import Status, Table


def table_screen(showing: Showing, reader: Reader) -> Screen:
    table = showing.table
    if table.status is Status.LOBBY:
        return lobby_screen(table, reader)
    if table.status is Status.CLOSED:
        return closed_screen(showing, reader)
    if table.status is Status.FINISHED:
        return end_screen(showing, reader)
    scene = scene_of(showing, reader)
    buttons = [hand_button(table, reader), rules_button(table, reader), menu_button(table, reader)]
    return Screen.of(
        heading(title(table, reader)),
        scene.picture(),
        scene.in_words(),
        foul_story(showing, scene),
        *scene.told(showing.news),
        whose_move(showing, scene),
        abort_offer(showing, scene),
        small(terms_line(table.terms, reader, clock=table.has_clock)),
        small(reader("deal-hash", hash=showing.seed_hash)),
        *rows(buttons),
    )


def hand_button(table: Table, reader: Reader) -> Button:
    return Button(reader("button-hand"), address("hand", table.id), Style.BLUE)


def menu_button(table: Table, reader: Reader) -> Button:
    return Button(reader("button-menu"), address("menu", table.id))


def whose_move(showing: Showing, scene: Scene) -> str:
    assert scene.onlooker.turn is not None
    line = scene.reader("to-move", name=scene.names[scene.onlooker.turn])
    return f"{line} {clock(showing, scene.reader)}".rstrip()


def clock(showing: Showing, reader: Reader) -> str:
    table = showing.table
    if showing.awaited is None or not table.has_clock:
        return ""
    if table.deadline is None:
        return reader("clock-paused")
    return reader("clock-runs-out", time=timestamp(table.deadline))


def foul_story(showing: Showing, scene: Scene) -> str | None:
    foul, reader = showing.foul, scene.reader
    if foul is None:
        return None
    thrown, *fouls = scene.told(foul.events)
    shout = shouted(scene, foul.seat, foul.shout)
    verdict = f"**{reader('void-dealt-again')}**"
    return "\n".join([thrown, *shout, *fouls, verdict, small(reader("void-seed", seed=foul.seed))])


def abort_offer(showing: Showing, scene: Scene) -> str | None:
    people = [seat for seat in showing.table.seats if seat.attends]
    votes = sum(seat.wants_abort for seat in people)
    return scene.reader("abort-offered", votes=votes, people=len(people)) if votes else None
