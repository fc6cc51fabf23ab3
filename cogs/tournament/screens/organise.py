"""An organiser's private screens: the controls, the house rules and the questions."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.games.buttons import option_select
from cogs.tournament.logic.progress import starters
from cogs.tournament.screens.addresses import (
    YES,
    AskTime,
    ChosenRule,
    ChosenTime,
    Confirmation,
    ForOrganisers,
)
from cogs.tournament.screens.naming import organiser_button, text_key, tournament_heading
from cogs.tournament.times.start_time import Reading
from cogs.ui.markup import escaped, small, timestamp
from cogs.ui.parts import Button, Field, Form, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tournaments.repeat import Repeat
from data.tournaments.tournament import Phase, Tournament
from engine.games import GAMES

TIME_LENGTH = 60


def possible_actions(tournament: Tournament) -> dict[str, bool]:
    """For each thing that an organiser can do, whether it makes sense now."""
    running, paused = tournament.phase.is_running, tournament.is_paused
    return {
        "start": tournament.phase.is_before,
        "time": tournament.phase.is_before,
        "rule": tournament.phase.is_before,
        "next": tournament.phase is Phase.BREAK and not paused,
        "pause": running and not paused,
        "resume": paused,
        "correct": bool(tournament.rounds) and (running or tournament.phase is Phase.FINISHED),
        "end": running and not tournament.closed,
        "skip": tournament.recurs and tournament.phase.is_before,
        "stop": tournament.recurs and not tournament.phase.is_over,
        "cancel": running or (tournament.phase.is_before and not tournament.recurs),
    }


def organise_screen(tournament: Tournament, reader: Reader) -> Screen:
    actions = possible_actions(tournament)
    buttons = (organiser_button(tournament, each, reader) for each in actions if actions[each])
    return Screen.of(
        tournament_heading(tournament, reader),
        reader(
            "tournament-organise-before" if tournament.phase.is_before else "tournament-organise"
        ),
        reader("series-organise") if actions["stop"] else None,
        *rows(buttons, 2),
    )


def question(tournament: Tournament, action: str, reader: Reader, user_id: int = 0) -> Screen:
    """Ask before what cannot be undone."""
    person, playing = tournament.person(user_id), len(starters(tournament))
    words: dict[str, str | int] = {
        "count": playing,
        "others": len(tournament.people) - playing,
        "name": escaped(person.name) if person else "",
    }
    yes = reader(f"tournament-sure-{action}.yes")
    confirmed = Confirmation(tournament.id, action, YES, user_id)
    style = Style.GREEN if action == "start" else Style.RED
    return Screen.of(
        tournament_heading(tournament, reader),
        reader(text_key(tournament, f"tournament-sure-{action}", reader), **words),
        reader("tournament-sure-start.others", **words)
        if action == "start" and words["others"]
        else None,
        reader("series-goes-on") if action in ("cancel", "skip") and tournament.recurs else None,
        *rows([Button(yes, confirmed.text, style), _back(tournament, reader)]),
    )


def time_question(
    tournament: Tournament,
    typed: str,
    reading: Reading,
    zone: str,
    reader: Reader,
    only_this: bool | None = None,
) -> Screen:
    def offer(moment: int, repeat: Repeat | None) -> Button:
        label = f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%Y-%m-%d %H:%M %Z}"
        if repeat or (reading.repeat and not tournament.recurs):
            label = f"{reader(f'choice-repeat-{repeat}' if repeat else 'time-once')}: {label}"
        details = reading.zones.get(moment), reading.time_only or None, repeat
        chosen = ChosenTime(tournament.id, "at", moment, only_this, *details)
        return Button(label, chosen.text, Style.BLUE)

    repeats = dict.fromkeys((reading.repeat, None))
    offers = [offer(moment, repeat) for moment in reading.moments for repeat in repeats]
    retype = Button(
        reader("tournament-button-retype"), AskTime(tournament.id, "time", only_this).text
    )
    starts_at = tournament.setup.starts_at
    return Screen.of(
        tournament_heading(tournament, reader),
        reader(f"tournament-time-{reading.doubt}", typed=escaped(typed, TIME_LENGTH)),
        reader("tournament-time-which", count=len(offers)) if offers else None,
        *(timestamp(moment, "F") for moment in reading.moments),
        small(reader("tournament-time-zone", zone=f"`{zone}`")),
        small(
            reader("tournament-time-stays", date=timestamp(starts_at, "F"))
            if starts_at
            else reader("tournament-time-stays-by-hand")
        ),
        *rows([*offers, retype]),
    )


def time_form(tournament: Tournament, reader: Reader, only_this: bool | None = None) -> Form:
    label, hint = reader("tournament-time-form.label"), reader("tournament-time-form.hint")
    field = Field("start", label, hint, longest=TIME_LENGTH, required=False)
    return Form(
        reader("tournament-time-form"), AskTime(tournament.id, "typed", only_this).text, (field,)
    )


def house_rules_screen(tournament: Tournament, reader: Reader) -> Screen:
    """Every rule of the tournament's game, however many fit among a command's options."""
    values = GAMES[tournament.setup.game].house_rules
    selects = (
        option_select(rule, values[rule], chosen, ChosenRule(tournament.id, "rule", rule), reader)
        for rule, chosen in tournament.setup.rules.items()
    )
    return Screen.of(
        tournament_heading(tournament, reader), *selects, *rows([_back(tournament, reader)])
    )


def _back(tournament: Tournament, reader: Reader) -> Button:
    return Button(reader("button-back"), ForOrganisers(tournament.id, "desk").text)
