"""A tournament's one live message: the sign-up sheet, then the round and the standings."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.games.names import terms_line
from cogs.tournament.logic.entries import takes_late_entries
from cogs.tournament.logic.fitting import Forecast
from cogs.tournament.screens.addresses import ForOrganisers
from cogs.tournament.screens.matches import open_tables
from cogs.tournament.screens.naming import (
    after_the_finish,
    button,
    lines,
    round_name,
    some_of,
    text_key,
    tournament_heading,
)
from cogs.tournament.screens.standings import leaders, overview
from cogs.ui.links import OpenRules
from cogs.ui.markup import escaped, small, timestamp
from cogs.ui.parts import Accent, Button, Part, Screen, rows
from cogs.ui.reader import Reader
from data.dates import DAY, HOUR, MINUTE
from data.tables.table import HURRIED_SECONDS
from data.text.time_zones import zone_name
from data.tournaments.tournament import Phase, Tournament
from engine.tournament.plan import Format


def live_screen(
    tournament: Tournament,
    channels: Mapping[int, int],
    lengths: Mapping[int, Forecast],
    reader: Reader,
) -> Screen:
    """`channels` are by match in play, and `lengths` are by `likely_fields`."""
    head = [tournament_heading(tournament, reader), small(_terms(tournament, reader))]
    if tournament.phase.is_before:
        return Screen.of(*head, *_sign_up(tournament, lengths, reader), accent=Accent.GOLD)
    shown = (overview(tournament, reader), leaders(tournament, reader)) if tournament.rounds else ()
    tables = None if tournament.is_arena else button(tournament, "tables", reader)
    looking = [button(tournament, "standings", reader), tables]
    if tournament.phase.is_running and tournament.is_arena:
        actions = ["watch"] if tournament.arena.closing else ["join", "pause", "watch"]
        return Screen.of(
            *head,
            _arena_status(tournament, reader),
            *shown,
            small(reader("arena-scoring")),
            *rows(button(tournament, action, reader) for action in actions),
            *rows([button(tournament, "seat", reader), *looking, _organise(tournament, reader)]),
        )
    if tournament.phase.is_running:
        own = [
            button(tournament, "seat", reader),
            button(tournament, "join", reader) if takes_late_entries(tournament) else None,
            button(tournament, "withdraw", reader),
        ]
        return Screen.of(
            *head,
            _status(tournament, reader),
            *shown,
            open_tables(tournament, channels, reader),
            *rows(own),
            *rows([*looking, _organise(tournament, reader)]),
        )
    finished = tournament.phase is Phase.FINISHED
    assert tournament.ended_at is not None
    after = [*looking, button(tournament, "csv", reader)] if tournament.rounds else []
    more = [
        *after_the_finish(tournament, reader),
        None if tournament.filed else _organise(tournament, reader),
    ]
    return Screen.of(
        *head,
        reader(f"tournament-status-{tournament.phase}", time=timestamp(tournament.ended_at, "f")),
        *shown,
        *rows([*after, *(more if finished else [])], 2),
        accent=Accent.GOLD if finished else Accent.GREY,
    )


def likely_fields(tournament: Tournament) -> list[int]:
    """The numbers of players for which the length is estimated: so far, and to come."""
    if tournament.is_arena or not tournament.phase.is_before:
        return []
    so_far = len(tournament.placed)
    counts = {so_far, max(so_far, hoped_field(tournament))}
    return sorted(count for count in counts if count >= tournament.scoresheet.plan.seats[0])


def hoped_field(tournament: Tournament) -> int:
    plan = tournament.scoresheet.plan
    return tournament.setup.players or min(4 * plan.full_table, plan.most_entrants)


def _terms(tournament: Tournament, reader: Reader) -> str:
    """In full until the start. After it, the round and the standings need the room."""
    setup, plan = tournament.setup, tournament.scoresheet.plan
    kind = [reader(f"game-{setup.game}"), reader(f"tournament-format-{setup.format}")]
    if tournament.is_arena or not tournament.phase.is_before:
        return " · ".join([*kind, terms_line(setup.terms, reader)])
    words = [
        *kind,
        setup.rounds and reader("tournament-terms-rounds", count=setup.rounds),
        setup.final and setup.format is not Format.KNOCKOUT and reader("tournament-final"),
        len(plan.seats) > 1 and reader("tournament-terms-seats", count=plan.full_table),
        (setup.games or not setup.fitted_minutes)
        and reader("tournament-terms-games", count=plan.games_at(plan.full_table)),
        terms_line(setup.terms, reader),
        reader("tournament-terms-break", count=setup.break_minutes),
        setup.cap_minutes and reader("tournament-terms-cap", count=setup.cap_minutes),
    ]
    return " · ".join(word for word in words if isinstance(word, str))


def _sign_up(
    tournament: Tournament, lengths: Mapping[int, Forecast], reader: Reader
) -> list[Part | None]:
    starts_at, checking_in = tournament.setup.starts_at, tournament.phase is Phase.CHECK_IN
    when = reader("tournament-starts-by-hand")
    if starts_at is not None:
        key = "tournament-starts-checking-in" if checking_in else "tournament-starts-at"
        when = reader(
            text_key(tournament, key, reader),
            date=timestamp(tournament.shown(starts_at), "F"),
            time=timestamp(tournament.shown(starts_at)),
            before=_check_in_length(tournament.setup.check_in_seconds, reader),
        )
    distinct = {length: count for count, length in lengths.items()}
    names = [("✓ " if one.checked_in else "") + escaped(one.name) for one in tournament.people]
    placed, waiting = names[: len(tournament.placed)], names[len(tournament.placed) :]
    enter = button(tournament, "check-in" if checking_in else "join", reader)
    has_past = tournament.series and tournament.series.first_id
    champions = button(tournament, "champions", reader) if has_past else None
    rules = Button(reader("button-rules"), OpenRules(tournament.setup.game).text)
    return [
        reader(f"tournament-format-{tournament.setup.format}.explained"),
        when,
        _arena_length(tournament.setup.arena_minutes, reader) if tournament.is_arena else None,
        _repetition(tournament, reader),
        small(lines(_length(count, length, reader) for length, count in distinct.items())),
        _scoring(tournament, reader),
        "\n" + reader("tournament-signed-up", count=len(placed), most=tournament.setup.places),
        some_of(placed, 1200, reader) or reader("tournament-nobody-yet"),
        reader("tournament-waiting", count=len(waiting)) if waiting else None,
        some_of(waiting, 400, reader),
        *rows([enter, button(tournament, "withdraw", reader), rules]),
        *rows([button(tournament, "players", reader), champions, _organise(tournament, reader)]),
    ]


def _arena_length(minutes: int, reader: Reader) -> str:
    for unit, seconds in (("days", DAY), ("hours", HOUR)):
        if minutes * MINUTE % seconds == 0:
            return reader(f"arena-lasts-{unit}", count=minutes * MINUTE // seconds)
    return reader("arena-lasts-minutes", count=minutes)


def _check_in_length(seconds: int, reader: Reader) -> str:
    if seconds % HOUR:
        return reader("tournament-check-in-minutes", count=seconds // MINUTE)
    return reader("tournament-check-in-hours", count=seconds // HOUR)


def _repetition(tournament: Tournament, reader: Reader) -> str | None:
    if (series := tournament.series) is None:
        return None
    if series.stopped:
        return reader("series-last")
    how = reader(f"choice-repeat-{series.repeat}")
    if series.setup.starts_at is None:
        return reader("series-repeats.untimed", how=how)
    time = f"{datetime.fromtimestamp(series.setup.starts_at, ZoneInfo(series.zone)):%H:%M}"
    return reader("series-repeats", how=how, time=time, zone=zone_name(series.zone))


def _scoring(tournament: Tournament, reader: Reader) -> str:
    if tournament.is_arena:
        return reader("arena-scoring")
    plan = tournament.scoresheet.plan
    points = reader("tournament-in-brief." + ("fool" if plan.most_beaten == 1 else "winner"))
    goal = "knockout" if plan.format is Format.KNOCKOUT else "final" if plan.final else "points"
    return lines([points, reader(f"tournament-in-brief.{goal}")])


def _length(players: int, length: Forecast, reader: Reader) -> str:
    """Each unit begins where rounding to it costs a tenth at most."""
    seconds = length.seconds
    if seconds < 5 * HOUR:
        step = 1 if seconds < 25 * MINUTE else 5 if seconds < 2 * HOUR else 15
        unit, count = "minutes", max(2, step * round(seconds / MINUTE / step))
    elif seconds < 5 * DAY:
        unit, count = "hours", round(seconds / HOUR)
    else:
        unit, count = "days", round(seconds / DAY)
    return reader(
        "tournament-takes",
        takes=reader(f"tournament-takes-{unit}", players=players, count=count),
        rounds=reader("tournament-terms-rounds", count=length.rounds),
        games=reader("tournament-terms-games", count=length.games),
    )


def _status(tournament: Tournament, reader: Reader) -> str:
    if not tournament.rounds:
        return reader("tournament-status-pairing")
    name = round_name(tournament, len(tournament.rounds) - 1, reader)
    deadline, paused = tournament.clock.deadline, tournament.is_paused
    time = timestamp(tournament.shown(deadline)) if deadline and not paused else None
    if tournament.phase is Phase.BREAK:
        told = [reader("tournament-status-break", round=name)]
        told += [reader("tournament-next-round", time=time)] if time else []
    else:
        matches = tournament.rounds[-1].matches
        done = sum(match.complete for match in matches)
        told = [reader("tournament-status-round", round=name, done=done, count=len(matches))]
        if tournament.clock.hurried:
            told.append(reader("tournament-hurried", seconds=HURRIED_SECONDS))
        elif time:
            told.append(small(reader("tournament-cap", time=time, seconds=HURRIED_SECONDS)))
    last = reader("tournament-last-round") if tournament.closed else None
    return lines([*told, _pause(tournament, reader), last])


def _arena_status(tournament: Tournament, reader: Reader) -> str:
    here = set(tournament.scoresheet.active).difference(tournament.arena.paused)
    playing = tournament.arena_players
    ends = timestamp(tournament.shown(tournament.clock.deadline or 0))
    key = "arena-status-closing" if tournament.arena.closing else "arena-status"
    counts = reader("arena-counts", playing=len(playing), waiting=len(here - playing))
    return lines([_pause(tournament, reader) or reader(key, time=ends), small(counts)])


def _pause(tournament: Tournament, reader: Reader) -> str:
    told = [reader("tournament-paused")] if tournament.is_paused else []
    if tournament.clock.paused_until:
        until = timestamp(tournament.shown(tournament.clock.paused_until))
        told.append(small(reader("tournament-paused-until", time=until)))
    return lines(told)


def _organise(tournament: Tournament, reader: Reader) -> Button:
    return Button(reader("tournament-button-organise"), ForOrganisers(tournament.id, "desk").text)
