"""A player's own screen: enough to play the whole game from."""

from functools import partial

from cogs.screens.controls import Addresser
from cogs.screens.game_screen import Ceremony, controls_for, is_under_way
from cogs.screens.games import SCREENS
from cogs.screens.lobby import rules_button, waiting_screen
from cogs.screens.markup import channel_link, heading, small
from cogs.screens.news import fit_news
from cogs.screens.parts import Accent, Button, Part, Screen, Style, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene, scene_of
from cogs.screens.seats import title
from cogs.screens.table import abort_offer, clock, foul_story, menu_button, table_screen, whose_move
from cogs.tables.showing import Showing
from data.tables import Presence, Seat, Status, Table
from engine.game import View


def hand_screen(showing: Showing, reader: Reader) -> Screen:
    table, view = showing.table, showing.own
    if table.status is Status.LOBBY:
        return waiting_screen(table, reader)
    if table.is_over or view is None or view.seat is None:
        return table_screen(showing, reader)
    seat = table.seats[view.seat]
    if not seat.attends:
        left = reader(f"hand-{seat.presence}")
        return Screen.of(heading(title(table, reader)), left, accent=Accent.GREY)

    deciding = showing.awaited == seat.user_id
    controls = turn_controls(showing, reader) if deciding else []
    if deciding and is_under_way(ceremony_of(table), table.choosing):
        return Screen.of(*controls, clock(showing, reader), accent=Accent.GOLD)

    scene = scene_of(showing, reader)
    head = small(f"{title(table, reader)} · {channel_link(table.channel_id)}")
    above: list[Part | None] = [head, scene.picture(), scene.in_words(), foul_story(showing, scene)]
    below = [
        *scene.hand(view, showing.news),
        abort_offer(showing, scene),
        _call_to_action(showing, scene, view, seat),
    ]
    news, earlier = fit_news(showing, scene.told(showing.news), above + below, reader)
    back = Button(reader("button-back-again"), address("return", table.id), Style.GREEN)
    hint = Button(reader("button-hint"), address("hint", table.id, table.stamp))
    others_would_abort = any(other.wants_abort for other in table.seats) and not seat.wants_abort
    footer = [
        back if seat.presence is Presence.AWAY else None,
        hint if deciding and table.gives_hints else None,
        earlier,
        rules_button(table, reader),
        menu_button(table, reader),
        abort_button(table, True, reader) if others_would_abort else None,
    ]
    accent = Accent.GOLD if deciding else Accent.FELT
    return Screen.of(*above, *news, *below, *controls, *rows(footer), accent=accent)


def turn_controls(showing: Showing, reader: Reader) -> list[Part]:
    """What the mover is offered now. A click on anything else is refused."""
    table, view = showing.table, showing.own
    assert view is not None
    at: Addresser = partial(_turn_address, table)
    return controls_for(view, ceremony_of(table), showing.chance, table.choosing, reader, at)


def ceremony_of(table: Table) -> Ceremony | None:
    return SCREENS[table.terms.game].ceremony(table.terms.rules)


def abort_button(table: Table, wish: bool, reader: Reader) -> Button:
    offered = any(seat.wants_abort for seat in table.seats)
    label = ("agree-abort" if offered else "offer-abort") if wish else "withdraw-abort"
    return Button(reader(f"button-{label}"), address("abort", table.id, int(wish)))


def _turn_address(table: Table, action: str, detail: object) -> str:
    return address(action, table.id, table.stamp, detail)


def _call_to_action(showing: Showing, scene: Scene, view: View, seat: Seat) -> str:
    reader = scene.reader
    if seat.presence is Presence.AWAY:
        return reader("hand-away")
    if not view.legal:
        return whose_move(showing, scene)
    if len(view.legal) == 1:
        return reader("hand-forced", move=reader.move(view.legal[0]))
    prompt = scene.game.prompt(view, scene.names, reader)
    return f"{heading(reader('hand-your-move'))}\n{prompt} {clock(showing, reader)}".rstrip()
