"""An organiser's private screens: the controls, the questions, and correcting a result."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.screens.markup import escaped, heading, plain, small, timestamp
from cogs.screens.news import page_buttons
from cogs.screens.parts import (
    MOST_CHOICES,
    Button,
    Choice,
    Field,
    Form,
    Screen,
    Select,
    Style,
    address,
    batches,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.seats import bare_names, title
from cogs.screens.tournament.naming import bare_name, event_heading, round_name
from cogs.tables.tournament.fixtures import Fixture, match_of
from cogs.tables.tournament.progress import starters
from cogs.tables.tournament.start_time import Reading
from data.event import Event, Phase
from data.tables import Table

MARKS = {"won": Style.GREEN, "lost": Style.GREY, "forfeit": Style.RED}
"""In the order that taps go through them. An address spells a result with their first letters."""
TIME_LENGTH = 60
_DESCRIPTION_LENGTH = 50


def desk_screen(event: Event, reader: Reader) -> Screen:
    running, paused = event.phase.is_running, event.paused_at is not None
    actions = {
        "start": event.phase.is_before,
        "time": event.phase.is_before,
        "next": event.phase is Phase.BREAK and not paused,
        "pause": running and not paused,
        "resume": paused,
        "correct": bool(event.rounds) and (running or event.phase is Phase.FINISHED),
        "end": running and not event.closed,
        "cancel": not event.phase.is_over,
    }
    styles = {"start": Style.GREEN, "resume": Style.GREEN, "cancel": Style.RED}
    return Screen.of(
        event_heading(event, reader),
        reader("tourney-desk-before" if event.phase.is_before else "tourney-desk"),
        *rows(
            _button(event, action, reader, styles.get(action, Style.GREY))
            for action, offered in actions.items()
            if offered
        ),
    )


def question(event: Event, action: str, reader: Reader, user_id: int = 0) -> Screen:
    """Ask before what cannot be undone."""
    person, playing = event.person(user_id), len(starters(event))
    words: dict[str, str | int] = {
        "count": playing,
        "others": len(event.people) - playing,
        "name": escaped(person.name) if person else "",
    }
    yes = reader(f"tourney-sure-{action}.yes")
    style = Style.GREEN if action == "start" else Style.RED
    return Screen.of(
        event_heading(event, reader),
        reader(f"tourney-sure-{action}", **words),
        reader("tourney-sure-start.others", **words)
        if action == "start" and words["others"]
        else None,
        *rows([Button(yes, _place(event, action, "yes", user_id), style), _back(event, reader)]),
    )


def time_question(event: Event, typed: str, reading: Reading, zone: str, reader: Reader) -> Screen:
    offers = [
        Button(
            f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%Y-%m-%d %H:%M %Z}",
            _place(event, "at", moment),
            Style.BLUE,
        )
        for moment in reading.moments
    ]
    starts_at = event.setup.starts_at
    return Screen.of(
        event_heading(event, reader),
        reader(f"tourney-time-{reading.doubt}", typed=escaped(typed, TIME_LENGTH)),
        reader("tourney-time-which", count=len(offers)) if offers else None,
        *(timestamp(moment, "F") for moment in reading.moments),
        small(reader("tourney-time-zone", zone=f"`{zone}`")),
        small(
            reader("tourney-time-stays", date=timestamp(starts_at, "F"))
            if starts_at
            else reader("tourney-time-stays-by-hand")
        ),
        *rows([*offers, Button(reader("tourney-button-retype"), _place(event, "time"))]),
    )


def time_form(event: Event, reader: Reader) -> Form:
    label, hint = reader("tourney-time-form.label"), reader("tourney-time-form.hint")
    field = Field("start", label, hint, longest=TIME_LENGTH, required=False)
    return Form(reader("tourney-time-form"), _place(event, "typed"), (field,))


def which_game(event: Event, games: Sequence[Fixture], page: int, reader: Reader) -> Screen:
    pages = list(batches(games, MOST_CHOICES))
    page = min(page, len(pages) - 1)
    choices = tuple(
        Choice(
            _game_name(event, game, reader),
            f"{game.round}.{game.match}.{game.game}",
            description=plain(", ".join(_names(event, game, reader)), _DESCRIPTION_LENGTH),
        )
        for game in pages[page]
    )
    return Screen.of(
        event_heading(event, reader),
        reader("tourney-which-game"),
        Select(reader("tourney-select-game"), _place(event, "game"), choices),
        *rows(page_buttons(page, len(pages), reader, _place(event, "correct"))),
    )


def result_screen(event: Event, game: Fixture, marks: Sequence[str], reader: Reader) -> Screen:
    """Each tap is the address of the result as it would then be, so nothing is kept meanwhile."""

    def leading_to(action: str, marks: Sequence[str]) -> str:
        spelled = "".join(mark[0] for mark in marks)
        return _place(event, action, f"{game.round}.{game.match}.{game.game}", spelled)

    order, seats = [*MARKS, *MARKS], []
    for seat, (name, mark) in enumerate(zip(_names(event, game, reader), marks, strict=True)):
        turned = [*marks[:seat], order[order.index(mark) + 1], *marks[seat + 1 :]]
        label = reader(f"tourney-mark-{mark}", name=plain(name))
        seats.append(Button(label, leading_to("game", turned), MARKS[mark]))
    save = Button(reader("tourney-button-save"), leading_to("save", marks), Style.BLUE)
    return Screen.of(
        event_heading(event, reader),
        f"**{_game_name(event, game, reader)}**",
        reader("tourney-correct"),
        *rows(seats),
        *rows([save, Button(reader("button-back"), _place(event, "correct"))]),
    )


def forfeit_screen(table: Table, forfeits: frozenset[int], reader: Reader) -> Screen:
    """A moderator chooses who forfeits. An address spells the seats with a digit each."""

    def leading_to(action: str, seats: frozenset[int]) -> str:
        spelled = "".join(str(int(seat in seats)) for seat in range(len(table.seats)))
        return address("fixture-end", table.id, action, spelled)

    seats = [
        Button(
            reader("tourney-mark-forfeit", name=plain(name)) if seat in forfeits else plain(name),
            leading_to("forfeit", forfeits ^ {seat}),
            Style.RED if seat in forfeits else Style.GREY,
        )
        for seat, name in enumerate(bare_names(table.seats, reader))
        if table.seats[seat].user_id
    ]
    label = reader("tourney-button-forfeit")
    return Screen.of(
        heading(title(table, reader)),
        reader("tourney-who-forfeits"),
        *rows(seats),
        *rows([Button(label, leading_to("score", forfeits), Style.BLUE, disabled=not forfeits)]),
    )


def _game_name(event: Event, game: Fixture, reader: Reader) -> str:
    round_ = round_name(event, game.round, reader)
    return reader("tourney-game-name", round=round_, match=game.match + 1, game=game.game + 1)


def _names(event: Event, game: Fixture, reader: Reader) -> list[str]:
    return [bare_name(event, entrant, reader) for entrant in match_of(event, game).seats]


def _back(event: Event, reader: Reader) -> Button:
    return Button(reader("button-back"), _place(event, "desk"))


def _button(event: Event, action: str, reader: Reader, style: Style) -> Button:
    return Button(reader(f"tourney-button-{action}"), _place(event, action), style)


def _place(event: Event, action: str, *more: object) -> str:
    return address("organise", event.id, action, *more)
