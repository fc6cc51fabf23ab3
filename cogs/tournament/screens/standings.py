"""Who stands where: in pages, in brief, as a picture and as a spreadsheet."""

import hashlib
from functools import partial

from cogs.drawing.standings import draw_standings
from cogs.tournament.screens.bracket import bracket_of
from cogs.tournament.screens.bracket_picture import draw_bracket
from cogs.tournament.screens.naming import (
    bare_name,
    button,
    event_heading,
    figure,
    lines,
    name,
    turning,
)
from cogs.ui.markup import escaped, small
from cogs.ui.parts import Download, Picture, Screen, batches, rows
from cogs.ui.reader import Reader
from data.text.spreadsheet import to_csv
from data.tournaments.tournament import Event
from engine.tournament import (
    MOST_PLAY_OFFS,
    PAR,
    TIE_BREAKS,
    Format,
    Kind,
    Standing,
)

PAGE = 10
NAMES_A_PAGE = 40
LEADERS = 5


def standings_screen(event: Event, page: int, user_id: int, reader: Reader) -> Screen:
    """A page, and the reader's own row wherever that is."""
    pages = list(batches(event.standings, PAGE))
    page, person = min(page, len(pages) - 1), event.person(user_id)
    own = [row for row in event.standings if person and row.entrant.id == person.number]
    shown = sorted({*pages[page], *own})
    pager = turning(event, "standings", page, len(pages), reader)
    return Screen.of(
        event_heading(event, reader),
        *(lines([_line(event, row, reader), small(_details(event, row, reader))]) for row in shown),
        "\n" + small(lines(_tie_breaks_explained(event, reader))),
        *rows([*pager, button(event, "scoring", reader)]),
    )


def scoring_screen(event: Event, reader: Reader) -> Screen:
    return Screen.of(
        event_heading(event, reader),
        reader("tourney-scoring", par=PAR),
        "\n" + reader("tourney-scoring.others", par=PAR),
        "\n" + reader("tourney-scoring.play-offs", most=MOST_PLAY_OFFS),
        "\n" + reader(f"tourney-format-{event.setup.format}.ranked"),
        *_tie_breaks_explained(event, reader),
        *rows([button(event, "standings", reader)]),
    )


def players_screen(event: Event, page: int, reader: Reader) -> Screen:
    """Everyone who has signed up, in order."""
    pages = list(batches(list(enumerate(event.people, 1)), NAMES_A_PAGE)) or [()]
    page = min(page, len(pages) - 1)
    listed: list[str] = []
    for number, person in pages[page]:
        if number == len(event.placed) + 1 or (number > len(event.placed) and not listed):
            listed.append(reader("tourney-waiting", count=len(event.waiting)))
        listed.append(f"{number}. {escaped(person.name)}" + (" ✓" if person.checked_in else ""))
    return Screen.of(
        event_heading(event, reader),
        reader("tourney-signed-up", count=len(event.placed), most=event.setup.places),
        *listed,
        *rows(turning(event, "players", page, len(pages), reader)),
    )


def leaders(event: Event, reader: Reader) -> str:
    return lines(_line(event, row, reader) for row in event.standings[:LEADERS])


def overview(event: Event, reader: Reader) -> Picture:
    """A knockout's bracket, or else the table of results."""
    title, look = event.title, reader.look
    ahead = ", ".join(bare_name(event, row.entrant.id, reader) for row in event.standings[:3])
    if event.setup.format is Format.KNOCKOUT:
        stages = bracket_of(event, reader)
        alt = reader("tourney-alt-bracket", round=stages[-1].title, leaders=ahead)
        draw = partial(draw_bracket, title, stages, look)
        return Picture("bracket", alt, (title, stages, look), draw)
    final = any(row.final is not None for row in event.standings)
    columns = ["name", *["final"] * final, "points"]
    breaks = [reader(f"tie-break-{each}.short") for each in TIE_BREAKS[event.setup.format]]
    headings = ("", *(reader(f"tourney-column-{column}") for column in columns), *breaks)
    table = tuple(
        (
            str(row.place),
            bare_name(event, row.entrant.id, reader),
            *["" if row.final is None else figure(row.final)] * final,
            *map(figure, (row.points, *row.tie_breaks)),
        )
        for row in event.standings
    )
    draw = partial(draw_standings, title, headings, table, look)
    alt = reader("tourney-alt-standings", leaders=ahead)
    # A hash, so that the painter's memory does not keep every row of a large event.
    subject = hashlib.sha256(repr((title, headings, table, look)).encode()).digest()
    return Picture("standings", alt, subject, draw)


def results_file(event: Event, reader: Reader) -> Screen:
    columns = ("place", "name", "id", "seed", "rounds", "points", "final", "play-offs", "status")
    headings = [reader(f"tourney-column-{column}") for column in columns]
    headings += [reader(f"tie-break-{each}") for each in TIE_BREAKS[event.setup.format]]
    table = [
        (
            row.place,
            bare_name(event, row.entrant.id, reader),
            event.by_number[row.entrant.id].user_id,
            row.seed,
            row.rounds,
            row.points,
            row.final,
            " / ".join(map(figure, row.play_offs)),
            _standing_out(row, reader),
            *row.tie_breaks,
        )
        for row in event.standings
    ]
    file = Download(f"tournament-{event.id}.csv", to_csv(headings, table))
    return Screen.of(event_heading(event, reader), file)


def _line(event: Event, row: Standing, reader: Reader) -> str:
    words = [reader("end-place", place=row.place, name=name(event, row.entrant.id, reader))]
    knockout = event.setup.format is Format.KNOCKOUT
    if row.final is not None:
        scored = reader("tourney-points-final", points=figure(row.final))
        words.append(reader("tourney-in-final") if _has_no_result(event, row) else scored)
    if not knockout:
        words.append(reader("tourney-points", count=abs(row.points), points=figure(row.points)))
    elif row.final is None and row.rounds:
        words.append(_how_far(event, row, reader))
    return " · ".join(filter(None, [*words, _standing_out(row, reader)]))


def _how_far(event: Event, row: Standing, reader: Reader) -> str:
    """For a player in a knockout who is not at its final table."""
    if row.rounds < len(event.cup.stages):
        return reader("tourney-out-in-round", points=figure(row.points), round=row.rounds)
    if _has_no_result(event, row):
        return reader("tourney-in-round", round=row.rounds)
    return reader("tourney-points-round", points=figure(row.points), round=row.rounds)


def _has_no_result(event: Event, row: Standing) -> bool:
    matches = event.rounds[-1].matches if event.rounds[-1].kind is not Kind.PLAY_OFF else ()
    unplayed = any(row.entrant.id in match.seats and not match.results for match in matches)
    return unplayed or row.entrant.id in event.cup.stages[-1].round.byes


def _standing_out(row: Standing, reader: Reader) -> str:
    if row.entrant.left is None:
        return ""
    return reader("tourney-disqualified" if row.entrant.disqualified else "tourney-withdrawn")


def _details(event: Event, row: Standing, reader: Reader) -> str:
    names = (reader(f"tie-break-{each}") for each in TIE_BREAKS[event.setup.format])
    figures = list(zip(names, map(figure, row.tie_breaks), strict=True))
    if row.play_offs:
        figures.insert(
            0, (reader("tourney-column-play-offs"), "/".join(map(figure, row.play_offs)))
        )
    figures.append((reader("tourney-column-seed"), str(row.seed)))
    return " · ".join(f"{label}\u00a0{value}" for label, value in figures)


def _tie_breaks_explained(event: Event, reader: Reader) -> list[str]:
    keys = [f"tie-break-{each}" for each in TIE_BREAKS[event.setup.format]]
    return [
        reader("tourney-tie-breaks"),
        *(f"**{reader(key)}**: {reader(f'{key}.explained')}" for key in keys),
        f"**{reader('tourney-column-seed')}**: {reader('tourney-column-seed.explained')}",
    ]
