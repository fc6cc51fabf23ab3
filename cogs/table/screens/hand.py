"""A player's own screen: enough to play the whole game from, on one screen of a phone."""

from functools import partial
from math import ceil

from cogs.games.buttons import rules_button
from cogs.games.condensing import LINE, condensed, lines_taken
from cogs.games.controls import FORM, MOVE, STEP, ways_to
from cogs.games.game_screen import ActedMove, controls_for, is_under_way
from cogs.games.scene import Scene
from cogs.games.screens import SCREENS
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.absence import is_alone, own_absence, parting_words, timed_out
from cogs.table.screens.addresses import (
    Abort,
    ComeBack,
    Hint,
    MakeMove,
    OpenForm,
    PartOfMove,
    Refresh,
    SkipToEnd,
)
from cogs.table.screens.lobby import waiting_screen
from cogs.table.screens.news import news_button
from cogs.table.screens.public import (
    abort_offer,
    clock,
    foul_story,
    menu_button,
    table_screen,
)
from cogs.table.screens.throwing import (
    choices_in_words,
    throw_address,
    throw_controls,
    throw_prompt,
)
from cogs.table.screens.titles import scene_of, title
from cogs.ui.links import CardsSeen
from cogs.ui.markup import channel_link, heading, small
from cogs.ui.parts import Accent, Button, Notice, Part, Row, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Presence, Seat, Table
from engine.ai import Advice
from engine.bout.rules import PASS

_TURN_ADDRESSES = {MOVE: MakeMove, STEP: PartOfMove, FORM: OpenForm}
MOST_LINES = 24
"""The room under the picture, in lines of text. A row of buttons takes two, a menu three."""


def hand_screen(showing: Showing, reader: Reader) -> Screen:
    table, view = showing.table, showing.view
    if showing.lobby:
        return waiting_screen(showing.lobby, reader, showing.user_id)
    if table.is_over or view is None or view.seat is None:
        return table_screen(showing, reader)
    seat = table.seats[view.seat]
    if not seat.attends:
        left = parting_words(table, seat, reader)
        return Screen.of(heading(title(table, reader)), left, accent=Accent.GREY)

    controls = turn_controls(showing, reader)
    if showing.deciding and is_under_way(acted_move_of(table), showing.taps):
        return Screen.of(*controls, clock(showing, reader), accent=Accent.GOLD)

    scene = scene_of(showing, reader)
    news = condensed(scene, showing.news)
    told = [
        foul_story(showing, scene),
        *news.lines,
        abort_offer(table, reader),
        timed_out(showing, reader),
        _prompt(showing, scene, seat),
        *choices_in_words(showing, reader),
    ]
    absence, time_left = own_absence(table, view.seat, reader), clock(showing, reader)
    lines = _lines_taken([*told, absence, time_left], controls) + 2 * bool(showing.last_bout)
    if lines > MOST_LINES:
        controls = turn_controls(showing, reader, folded=True)
        absence = own_absence(table, view.seat, reader, briefly=True)
    has_spare_row = lines + 2 <= MOST_LINES
    skip = Button(reader("button-skip"), SkipToEnd(table.id).text, Style.BLUE)
    where = "" if table.is_private else f" · {channel_link(table.channel_id)}"
    return Screen.of(
        small(title(table, reader) + where),
        scene.picture(showing.news),
        *told,
        absence,
        time_left,
        *controls,
        *rows([skip] if table.only_watching and not showing.deciding else []),
        *rows(_footer(showing, seat, news.whole, has_spare_row, reader)),
        accent=Accent.GOLD if showing.deciding else Accent.FELT,
    )


def hint_notice(advice: Advice, showing: Showing, reader: Reader) -> Notice:
    table, move, view = showing.table, advice.move, showing.view
    assert view is not None
    marks: list[tuple[str, str | None]]
    if showing.throwers_are_up:
        marks = [(throw_address(showing, move), None)]
    else:
        acted_move = acted_move_of(table)
        ways = ways_to(move, view.legal.index(move), acted_move.verb if acted_move else None)
        marks = [(_turn_address(table, action, detail), value) for action, detail, value in ways]
    named = reader("button-done") if move == PASS else reader.move(move)
    return Notice(reader("hand-hint", move=named, reason=reader.reason(advice)), frozenset(marks))


def question(showing: Showing, scene: Scene) -> str:
    """What is asked of whoever has to move."""
    if showing.throwers_are_up:
        return throw_prompt(scene)
    return scene.game.prompt(scene.view, scene.names, scene.reader)


def acted_move_of(table: Table | ShownTable) -> ActedMove | None:
    return SCREENS[table.terms.game].acted_move(table.terms.rules)


def abort_button(table: ShownTable, wish: bool, reader: Reader) -> Button:
    offered = any(seat.wants_abort for seat in table.seats)
    label = ("agree-abort" if offered else "offer-abort") if wish else "withdraw-abort"
    label = "abort-alone" if is_alone(table) else label
    return Button(reader(f"button-{label}"), Abort(table.id, wish).text)


def seen_button(table: ShownTable, reader: Reader) -> Button | None:
    return Button(reader("button-seen"), CardsSeen(table.id).text) if table.gives_hints else None


def turn_controls(showing: Showing, reader: Reader, *, folded: bool = False) -> list[Part]:
    table, view = showing.table, showing.view
    if view is None or showing.throwers_are_up or not showing.deciding:
        return throw_controls(showing, reader)
    at = partial(_turn_address, table)
    return controls_for(
        view, acted_move_of(table), showing.chance, showing.taps, reader, at, folded=folded
    )


def _lines_taken(texts: list[str | None], controls: list[Part]) -> int:
    lines = sum(lines_taken(line) for text in texts if text for line in text.splitlines())
    for control in controls:
        if isinstance(control, Row):
            # Buttons with words on them wrap, and a button's edges are as wide as three letters.
            worded = (button.label for button in control.buttons if button.style is not Style.GREY)
            lines += 2 * max(1, ceil(sum(len(label) + 3 for label in worded) / LINE))
        else:
            lines += 3
    return lines


def _turn_address(table: ShownTable, action: str, detail: object) -> str:
    return _TURN_ADDRESSES[action](table.id, table.button_stamp, str(detail)).text


def _prompt(showing: Showing, scene: Scene, seat: Seat) -> str:
    view, reader = scene.view, scene.reader
    if seat.presence is Presence.AWAY:
        return reader("hand-away")
    if showing.deciding:
        return reader("hand-prompt", prompt=question(showing, scene))
    if view.turn == view.seat:
        return reader("hand-forced", move=reader.move(view.legal[0]))
    return scene.whose_move()


def _footer(
    showing: Showing, seat: Seat, whole_news: bool, has_spare_row: bool, reader: Reader
) -> list[Button | None]:
    """One row of a phone holds three, so Rules and Cards seen, also behind More, give way."""
    table, first = showing.table, None
    if seat.presence is Presence.AWAY:
        first = Button(reader("button-back-again"), ComeBack(table.id).text, Style.GREEN)
    elif not showing.deciding:
        first = Button(reader("button-refresh"), Refresh(table.id).text)
    elif table.gives_hints:
        first = Button(reader("button-hint"), Hint(table.id, table.button_stamp).text)
    seen = seen_button(table, reader) if showing.deciding and has_spare_row else None
    others_would_abort = any(other.wants_abort for other in table.seats) and not seat.wants_abort
    return [
        first,
        seen,
        None if whole_news else news_button(table, reader),
        rules_button(table.terms.game, reader)
        if first is None or (whole_news and not seen)
        else None,
        menu_button(table, reader),
        abort_button(table, True, reader) if others_would_abort else None,
    ]
