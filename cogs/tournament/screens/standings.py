"""Who stands where: in pages, in brief, as a picture and as a spreadsheet."""

import hashlib
from collections.abc import Sequence
from functools import partial

from cogs.drawing.standings import draw_standings
from cogs.tournament.screens.bracket import bracket_of
from cogs.tournament.screens.bracket_picture import draw_bracket
from cogs.tournament.screens.naming import (
    bare_name,
    button,
    figure,
    lines,
    name,
    page_buttons,
    tournament_heading,
)
from cogs.ui.markup import escaped, small
from cogs.ui.paging import page_of
from cogs.ui.parts import Download, Picture, Screen, rows
from cogs.ui.reader import Reader
from data.text.spreadsheet import to_csv
from data.text.workbook import to_xlsx
from data.tournaments.tournament import Tournament
from engine.tournament.arena import tallies
from engine.tournament.plan import Format
from engine.tournament.play_offs import MOST_PLAY_OFFS
from engine.tournament.points import PAR
from engine.tournament.ranking import TIE_BREAKS, Placement
from engine.tournament.rounds import Kind

PAGE = 10
NAMES_A_PAGE = 40
LEADERS = 5


def standings_screen(tournament: Tournament, page: int, user_id: int, reader: Reader) -> Screen:
    """A page, and the reader's own row wherever that is."""
    listed, page, pages = page_of(tournament.standings, PAGE, page)
    person = tournament.person(user_id)
    own = [row for row in tournament.standings if person and row.entrant.id == person.number]
    shown = sorted({*listed, *own})
    pager = page_buttons(tournament, "standings", page, pages, reader)
    return Screen.of(
        tournament_heading(tournament, reader),
        *(
            lines([line, small(_details(tournament, row, reader))])
            for row, line in zip(shown, _lines(tournament, shown, reader), strict=True)
        ),
        "\n" + small(lines(_tie_breaks_explained(tournament, reader))),
        *rows([*pager, button(tournament, "scoring", reader)]),
    )


def scoring_screen(tournament: Tournament, reader: Reader) -> Screen:
    if tournament.is_arena:
        rules = [reader("arena-scoring"), reader("arena-scoring.others")]
    else:
        rules = [
            reader("tournament-scoring", par=PAR),
            reader("tournament-scoring.others", par=PAR),
            reader("tournament-scoring.play-offs", most=MOST_PLAY_OFFS)
            if tournament.scoresheet.plan.title_play_off
            else reader("tournament-scoring.no-play-off"),
        ]
    return Screen.of(
        tournament_heading(tournament, reader),
        "\n\n".join(rules),
        "\n" + reader(f"tournament-format-{tournament.setup.format}.ranked"),
        *_tie_breaks_explained(tournament, reader),
        *rows([button(tournament, "standings", reader)]),
    )


def players_screen(tournament: Tournament, page: int, reader: Reader) -> Screen:
    """Everyone who has signed up, in order."""
    numbered, page, pages = page_of(list(enumerate(tournament.people, 1)), NAMES_A_PAGE, page)
    listed: list[str] = []
    for number, person in numbered:
        if number == len(tournament.placed) + 1 or (number > len(tournament.placed) and not listed):
            listed.append(reader("tournament-waiting", count=len(tournament.waiting)))
        listed.append(f"{number}. {escaped(person.name)}" + (" ✓" if person.checked_in else ""))
    return Screen.of(
        tournament_heading(tournament, reader),
        reader("tournament-signed-up", count=len(tournament.placed), most=tournament.setup.places),
        *listed,
        *rows(page_buttons(tournament, "players", page, pages, reader)),
    )


def leaders(tournament: Tournament, reader: Reader) -> str:
    return lines(_lines(tournament, tournament.standings[:LEADERS], reader))


def overview(tournament: Tournament, reader: Reader) -> Picture:
    """A knockout's bracket, or else the table of results."""
    title, look = tournament.title, reader.look
    ahead = ", ".join(
        bare_name(tournament, row.entrant.id, reader) for row in tournament.standings[:3]
    )
    if tournament.setup.format is Format.KNOCKOUT:
        stages = bracket_of(tournament, reader)
        alt = reader("tournament-alt-bracket", round=stages[-1].title, leaders=ahead)
        draw = partial(draw_bracket, title, stages, look)
        return Picture("bracket", alt, (title, stages, look), draw)
    final = any(row.final is not None for row in tournament.standings)
    columns = ["name", *["final"] * final, "points"]
    breaks = [reader(f"tie-break-{each}.short") for each in TIE_BREAKS[tournament.setup.format]]
    headings = ("", *(reader(f"tournament-column-{column}") for column in columns), *breaks)
    table = tuple(
        (
            str(row.place),
            bare_name(tournament, row.entrant.id, reader),
            *["" if row.final is None else figure(row.final)] * final,
            *map(figure, (row.points, *row.tie_breaks)),
        )
        for row in tournament.standings
    )
    draw = partial(draw_standings, title, headings, table, look)
    alt = reader("tournament-alt-standings", leaders=ahead)
    # A hash, so that the painter's memory does not keep every row of a large tournament.
    subject = hashlib.sha256(repr((title, headings, table, look)).encode()).digest()
    return Picture("standings", alt, subject, draw)


def results_file(tournament: Tournament, reader: Reader) -> Screen:
    """Slow: call it off the event loop."""
    played = "games" if tournament.is_arena else "rounds"
    deciders = () if tournament.is_arena else ("final", "play-offs")
    columns = ("place", "name", "id", "seed", played, "points", *deciders, "status")
    headings = [reader(f"tournament-column-{column}") for column in columns]
    headings += [reader(f"tie-break-{each}") for each in TIE_BREAKS[tournament.setup.format]]
    table = [
        (
            row.place,
            bare_name(tournament, row.entrant.id, reader),
            str(tournament.by_number[row.entrant.id].user_id or ""),
            row.seed,
            row.rounds,
            row.points,
            *((row.final, " / ".join(map(figure, row.play_offs))) if deciders else ()),
            _why_out(row, reader),
            *row.tie_breaks,
        )
        for row in tournament.standings
    ]
    return Screen.of(
        tournament_heading(tournament, reader),
        Download(f"tournament-{tournament.id}.csv", to_csv(headings, table)),
        Download(f"tournament-{tournament.id}.xlsx", to_xlsx(headings, table)),
    )


def _lines(tournament: Tournament, shown: Sequence[Placement], reader: Reader) -> list[str]:
    """While an arena runs, they also say who scores double and who has paused."""
    if not (tournament.is_arena and tournament.phase.is_running):
        return [_line(tournament, row, reader) for row in shown]
    tally, found = tallies(tournament.rounds), []
    for row in shown:
        words = [_line(tournament, row, reader)]
        if row.entrant.left is None and tally[row.entrant.id].is_doubled:
            words.append(reader("arena-doubled"))
        if row.entrant.left is None and row.entrant.id in tournament.arena.paused:
            words.append(reader("arena-has-paused"))
        found.append(" · ".join(words))
    return found


def _line(tournament: Tournament, row: Placement, reader: Reader) -> str:
    words = [reader("end-place", place=row.place, name=name(tournament, row.entrant.id, reader))]
    knockout = tournament.setup.format is Format.KNOCKOUT
    if row.final is not None:
        scored = reader("tournament-points-final", points=figure(row.final))
        words.append(reader("tournament-in-final") if _has_no_result(tournament, row) else scored)
    if not knockout:
        words.append(reader("tournament-points", count=abs(row.points), points=figure(row.points)))
    elif row.final is None and row.rounds:
        words.append(_how_far(tournament, row, reader))
    return " · ".join(filter(None, [*words, _why_out(row, reader)]))


def _how_far(tournament: Tournament, row: Placement, reader: Reader) -> str:
    """For a player in a knockout who is not at its final table."""
    if row.rounds < len(tournament.scoresheet.stages):
        return reader("tournament-out-in-round", points=figure(row.points), round=row.rounds)
    if _has_no_result(tournament, row):
        return reader("tournament-in-round", round=row.rounds)
    return reader("tournament-points-round", points=figure(row.points), round=row.rounds)


def _has_no_result(tournament: Tournament, row: Placement) -> bool:
    matches = (
        tournament.rounds[-1].matches if tournament.rounds[-1].kind is not Kind.PLAY_OFF else ()
    )
    unplayed = any(row.entrant.id in match.seats and not match.results for match in matches)
    return unplayed or row.entrant.id in tournament.scoresheet.stages[-1].round.byes


def _why_out(row: Placement, reader: Reader) -> str:
    if row.entrant.left is None:
        return ""
    return reader("tournament-disqualified" if row.entrant.disqualified else "tournament-withdrawn")


def _details(tournament: Tournament, row: Placement, reader: Reader) -> str:
    names = (reader(f"tie-break-{each}") for each in TIE_BREAKS[tournament.setup.format])
    figures = list(zip(names, map(figure, row.tie_breaks), strict=True))
    if tournament.is_arena:
        figures.insert(0, (reader("tournament-column-games"), str(row.rounds)))
    if row.play_offs:
        figures.insert(
            0, (reader("tournament-column-play-offs"), "/".join(map(figure, row.play_offs)))
        )
    figures.append((reader("tournament-column-seed"), str(row.seed)))
    return " · ".join(f"{label}\u00a0{value}" for label, value in figures)


def _tie_breaks_explained(tournament: Tournament, reader: Reader) -> list[str]:
    plays_off = tournament.scoresheet.plan.title_play_off and not tournament.is_arena
    keys = [f"tie-break-{each}" for each in TIE_BREAKS[tournament.setup.format]]
    return [
        reader("tournament-tie-breaks" if plays_off else "tournament-tie-breaks.no-play-off"),
        *(f"**{reader(key)}**: {reader(f'{key}.explained')}" for key in keys),
        f"**{reader('tournament-column-seed')}**: {reader('tournament-column-seed.explained')}",
    ]
