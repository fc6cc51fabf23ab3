"""An organiser's private screens: the controls, the house rules and the questions."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.tournament.logic.progress import starters
from cogs.tournament.screens.addresses import (
    YES,
    AskTime,
    ChosenRule,
    ChosenTime,
    Confirmation,
    ForOrganisers,
)
from cogs.tournament.screens.naming import event_heading, organiser_button
from cogs.tournament.times.start_time import Reading
from cogs.ui.markup import escaped, small, timestamp
from cogs.ui.parts import Button, Choice, Field, Form, Screen, Select, Style, rows
from cogs.ui.reader import Reader
from data.tournaments.tournament import Event, Phase
from engine.games import GAMES

TIME_LENGTH = 60


def desk_screen(event: Event, reader: Reader) -> Screen:
    running, paused = event.phase.is_running, event.paused_at is not None
    actions = {
        "start": event.phase.is_before,
        "time": event.phase.is_before,
        "rule": event.phase.is_before,
        "next": event.phase is Phase.BREAK and not paused,
        "pause": running and not paused,
        "resume": paused,
        "correct": bool(event.rounds) and (running or event.phase is Phase.FINISHED),
        "end": running and not event.closed,
        "skip": event.recurs and event.phase.is_before,
        "stop": event.recurs and not event.phase.is_over,
        "cancel": running or (event.phase.is_before and not event.recurs),
    }
    styles = {"start": Style.GREEN, "resume": Style.GREEN, "cancel": Style.RED}
    buttons = (
        organiser_button(event, action, reader, styles.get(action, Style.GREY))
        for action, offered in actions.items()
        if offered
    )
    return Screen.of(
        event_heading(event, reader),
        reader("tourney-desk-before" if event.phase.is_before else "tourney-desk"),
        reader("series-desk") if actions["stop"] else None,
        *rows(buttons, 2),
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
    confirmed = Confirmation(event.id, action, YES, user_id)
    style = Style.GREEN if action == "start" else Style.RED
    return Screen.of(
        event_heading(event, reader),
        reader(f"tourney-sure-{action}", **words),
        reader("tourney-sure-start.others", **words)
        if action == "start" and words["others"]
        else None,
        reader("series-goes-on") if action in ("cancel", "skip") and event.recurs else None,
        *rows([Button(yes, confirmed.text, style), _back(event, reader)]),
    )


def time_question(
    event: Event,
    typed: str,
    reading: Reading,
    zone: str,
    reader: Reader,
    only_this: bool | None = None,
) -> Screen:
    offers = [
        Button(
            f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%Y-%m-%d %H:%M %Z}",
            ChosenTime(event.id, "at", moment, only_this).text,
            Style.BLUE,
        )
        for moment in reading.moments
    ]
    retype = Button(reader("tourney-button-retype"), AskTime(event.id, "time", only_this).text)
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
        *rows([*offers, retype]),
    )


def time_form(event: Event, reader: Reader, only_this: bool | None = None) -> Form:
    label, hint = reader("tourney-time-form.label"), reader("tourney-time-form.hint")
    field = Field("start", label, hint, longest=TIME_LENGTH, required=False)
    return Form(reader("tourney-time-form"), AskTime(event.id, "typed", only_this).text, (field,))


def house_rules_screen(event: Event, reader: Reader) -> Screen:
    """Every rule of the event's game, however many fit among a command's options."""
    selects = (
        Select(
            reader(f"option-{rule}.description"),
            ChosenRule(event.id, "rule", rule).text,
            tuple(
                Choice(reader(f"choice-{rule}-{value}"), str(value), value == chosen)
                for value in GAMES[event.setup.game].house_rules[rule]
            ),
        )
        for rule, chosen in event.setup.rules.items()
    )
    return Screen.of(event_heading(event, reader), *selects, *rows([_back(event, reader)]))


def _back(event: Event, reader: Reader) -> Button:
    return Button(reader("button-back"), ForOrganisers(event.id, "desk").text)
