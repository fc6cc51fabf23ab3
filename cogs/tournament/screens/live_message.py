"""A tournament's one live message: the sign-up sheet, then the round and the standings."""

from collections.abc import Mapping

from cogs.games.names import terms_line
from cogs.tournament.logic.entries import takes_late_entries
from cogs.tournament.screens.addresses import ForOrganisers
from cogs.tournament.screens.matches import open_tables
from cogs.tournament.screens.naming import button, encore, event_heading, lines, round_name, some_of
from cogs.tournament.screens.standings import leaders, overview
from cogs.ui.links import OpenRules
from cogs.ui.markup import escaped, small, timestamp
from cogs.ui.parts import Accent, Button, Part, Screen, Style, rows
from cogs.ui.reader import Reader
from data.dates import DAY, HOUR, MINUTE
from data.tables.table import HURRIED_SECONDS
from data.tournaments.tournament import Event, Phase
from engine.tournament import Format


def board_screen(
    event: Event, channels: Mapping[int, int], lengths: Mapping[int, float], reader: Reader
) -> Screen:
    """`channels` are by match in play, and `lengths` are seconds by `likely_fields`."""
    head = [event_heading(event, reader), small(_terms(event, reader))]
    if event.phase.is_before:
        return Screen.of(*head, *_sign_up(event, lengths, reader), accent=Accent.GOLD)
    shown = (overview(event, reader), leaders(event, reader)) if event.rounds else ()
    looking = [button(event, "standings", reader), button(event, "tables", reader)]
    if event.phase.is_running:
        own = [
            button(event, "seat", reader, Style.BLUE),
            button(event, "join", reader, Style.GREEN) if takes_late_entries(event) else None,
            button(event, "withdraw", reader),
        ]
        return Screen.of(
            *head,
            _status(event, reader),
            *shown,
            open_tables(event, channels, reader),
            *rows(own),
            *rows([*looking, _organise(event, reader)]),
        )
    finished = event.phase is Phase.FINISHED
    assert event.ended_at is not None
    after = [*looking, button(event, "csv", reader)] if event.rounds else []
    more = [*encore(event, reader), None if event.filed else _organise(event, reader)]
    return Screen.of(
        *head,
        reader(f"tourney-status-{event.phase}", time=timestamp(event.ended_at, "f")),
        *shown,
        *rows([*after, *(more if finished else [])], 2),
        accent=Accent.GOLD if finished else Accent.GREY,
    )


def likely_fields(event: Event) -> list[int]:
    """The numbers of players for which the length is estimated: so far, and to come."""
    if not event.phase.is_before:
        return []
    plan, so_far, hoped = event.cup.plan, len(event.placed), hoped_field(event)
    return sorted({count for count in (so_far, max(so_far, hoped)) if count >= plan.seats[0]})


def hoped_field(event: Event) -> int:
    plan = event.cup.plan
    return event.setup.players or min(4 * plan.full_table, plan.most_entrants)


def _terms(event: Event, reader: Reader) -> str:
    """In full until the start. After it, the round and the standings need the room."""
    setup, plan = event.setup, event.cup.plan
    kind = [reader(f"game-{setup.game}"), reader(f"tourney-format-{setup.format}")]
    if not event.phase.is_before:
        return " · ".join([*kind, terms_line(setup.terms, reader)])
    words = [
        *kind,
        setup.rounds and reader("tourney-terms-rounds", count=setup.rounds),
        setup.final and setup.format is not Format.KNOCKOUT and reader("tourney-final"),
        len(plan.seats) > 1 and reader("tourney-terms-seats", count=plan.full_table),
        reader("tourney-terms-games", count=plan.games_at(plan.full_table)),
        terms_line(setup.terms, reader),
        reader("tourney-terms-break", count=setup.break_minutes),
        setup.cap_minutes and reader("tourney-terms-cap", count=setup.cap_minutes),
    ]
    return " · ".join(word for word in words if isinstance(word, str))


def _sign_up(event: Event, lengths: Mapping[int, float], reader: Reader) -> list[Part | None]:
    starts_at, checking_in = event.setup.starts_at, event.phase is Phase.CHECK_IN
    when = reader("tourney-starts-by-hand")
    if starts_at is not None:
        when = reader(
            "tourney-starts-checking-in" if checking_in else "tourney-starts-at",
            date=timestamp(event.shown(starts_at), "F"),
            time=timestamp(event.shown(starts_at)),
            before=_check_in_length(event.setup.check_in_seconds, reader),
        )
    distinct = {seconds: count for count, seconds in lengths.items()}
    names = [("✓ " if one.checked_in else "") + escaped(one.name) for one in event.people]
    placed, waiting = names[: len(event.placed)], names[len(event.placed) :]
    enter = button(event, "check-in" if checking_in else "join", reader, Style.GREEN)
    champions = (
        button(event, "champions", reader) if event.series and event.series.first_id else None
    )
    rules = Button(reader("button-rules"), OpenRules(event.setup.game).text)
    return [
        reader(f"tourney-format-{event.setup.format}.explained"),
        when,
        _repetition(event, reader),
        small(lines(_length(count, seconds, reader) for seconds, count in distinct.items())),
        "\n" + reader("tourney-signed-up", count=len(placed), most=event.setup.places),
        some_of(placed, 1200, reader) or reader("tourney-nobody-yet"),
        reader("tourney-waiting", count=len(waiting)) if waiting else None,
        some_of(waiting, 400, reader),
        *rows([enter, button(event, "withdraw", reader), rules]),
        *rows([button(event, "players", reader), champions, _organise(event, reader)]),
    ]


def _check_in_length(seconds: int, reader: Reader) -> str:
    if seconds % HOUR:
        return reader("tourney-check-in-minutes", count=seconds // MINUTE)
    return reader("tourney-check-in-hours", count=seconds // HOUR)


def _repetition(event: Event, reader: Reader) -> str | None:
    if (series := event.series) is None:
        return None
    if series.stopped:
        return reader("series-last")
    how = reader(f"choice-repeat-{series.repeat}")
    return reader("series-repeats" if series.setup.starts_at else "series-repeats.untimed", how=how)


def _length(players: int, seconds: float, reader: Reader) -> str:
    if seconds < 100 * MINUTE:
        unit, count = "minutes", 5 * max(1, round(seconds / MINUTE / 5))
    elif seconds < 2 * DAY:
        unit, count = "hours", round(seconds / HOUR)
    else:
        unit, count = "days", round(seconds / DAY)
    return reader(f"tourney-takes-{unit}", players=players, count=count)


def _status(event: Event, reader: Reader) -> str:
    if not event.rounds:
        return reader("tourney-status-pairing")
    name, paused = round_name(event, len(event.rounds) - 1, reader), event.paused_at is not None
    time = timestamp(event.shown(event.deadline)) if event.deadline and not paused else None
    if event.phase is Phase.BREAK:
        told = [reader("tourney-status-break", round=name)]
        told += [reader("tourney-next-round", time=time)] if time else []
    else:
        matches = event.rounds[-1].matches
        done = sum(match.complete for match in matches)
        told = [reader("tourney-status-round", round=name, done=done, count=len(matches))]
        if event.hurried:
            told.append(reader("tourney-hurried", seconds=HURRIED_SECONDS))
        elif time:
            told.append(small(reader("tourney-cap", time=time, seconds=HURRIED_SECONDS)))
    told += [reader("tourney-paused")] if paused else []
    if event.paused_until:
        until = timestamp(event.shown(event.paused_until))
        told.append(small(reader("tourney-paused-until", time=until)))
    told += [reader("tourney-last-round")] if event.closed else []
    return lines(told)


def _organise(event: Event, reader: Reader) -> Button:
    return Button(reader("tourney-button-organise"), ForOrganisers(event.id, "desk").text)
