"""Who plays whom and where: in this round, in earlier ones, and in a league's later ones."""

from collections.abc import Mapping, Sequence

from cogs.table.screens.addresses import OpenHand
from cogs.tournament.logic.offers import is_offered
from cogs.tournament.screens.naming import (
    button,
    lines,
    match_line,
    name,
    page_buttons,
    round_name,
    some_of,
    text_key,
    tournament_heading,
)
from cogs.ui.markup import channel_link, small
from cogs.ui.parts import Button, Screen, Style, batches, rows
from cogs.ui.reader import Reader
from data.tables.table import Table
from data.tournaments.tournament import Phase, Tournament
from engine.tournament.rounds import Match

SEATS_A_PAGE = 24
SEATS_IN_LIVE_MESSAGE = 16


def open_tables(tournament: Tournament, channels: Mapping[int, int], reader: Reader) -> str | None:
    """The matches in play, if they are few enough for the live message."""
    matches = tournament.rounds[-1].matches if tournament.phase is Phase.ROUND else ()
    playing = [(number, match) for number, match in enumerate(matches) if not match.complete]
    if not playing or sum(len(match.seats) for _, match in playing) > SEATS_IN_LIVE_MESSAGE:
        return None
    return "\n" + lines(
        _match(tournament, n, match, channels.get(n), reader) for n, match in playing
    )


def matches_screen(
    tournament: Tournament,
    channels: Mapping[int, int],
    to_come: Sequence[Sequence[Sequence[int]]],
    page: int | None,
    reader: Reader,
) -> Screen:
    """`to_come` are the tables of rounds not yet begun. With no page, it opens at the latest."""
    pages: list[tuple[int, Sequence[int]]] = []
    for number, round_ in enumerate(tournament.rounds):
        size = SEATS_A_PAGE // max((len(match.seats) for match in round_.matches), default=1)
        pages += [
            (number, part) for part in list(batches(range(len(round_.matches)), size)) or [()]
        ]
    latest = len(tournament.rounds) - 1
    pages += [(latest + 1 + later, ()) for later in range(len(to_come))]
    if page is None:
        page = next(index for index, (number, _) in enumerate(pages) if number == latest)
    page = min(page, len(pages) - 1)
    number, shown = pages[page]

    if number > latest:
        told = [reader("tournament-round-planned", number=number + 1)]
        for table in to_come[number - latest - 1]:
            names = " · ".join(name(tournament, entrant, reader) for entrant in table)
            told.append(names if len(table) > 1 else reader("tournament-bye", name=names, count=1))
    else:
        round_, where = tournament.rounds[number], channels if number == latest else {}
        told = [f"**{round_name(tournament, number, reader)}**"]
        told += [_match(tournament, n, round_.matches[n], where.get(n), reader) for n in shown]
        if byes := [name(tournament, one, reader) for one in round_.byes]:
            told.append(reader("tournament-bye", name=some_of(byes, 600, reader), count=len(byes)))
    return Screen.of(
        tournament_heading(tournament, reader),
        *told,
        *rows(page_buttons(tournament, "tables", page, len(pages), reader)),
    )


def seat_screen(
    tournament: Tournament, entrant: int, table: Table | None, reader: Reader
) -> Screen:
    """Where a player should be now, or why nowhere."""
    if is_offered(tournament, entrant):
        answers = (button(tournament, answer, reader) for answer in ("take", "pass"))
        return Screen.of(reader("tournament-seat-offered"), *rows(answers))
    if table is None:
        key = f"tournament-seat-{_why_unseated(tournament, entrant)}"
        return Screen.of(reader(text_key(tournament, key, reader)))
    hand = Button(reader("button-hand"), OpenHand(table.id).text, Style.BLUE)
    key = text_key(tournament, "tournament-seat", reader)
    return Screen.of(reader(key, channel=channel_link(table.channel_id)), *rows([hand]))


def _why_unseated(tournament: Tournament, entrant: int) -> str:
    if entrant not in tournament.scoresheet.active:
        return "withdrawn"
    if tournament.is_arena:
        if tournament.arena.closing:
            return "closing"
        return "paused" if entrant in tournament.arena.paused else "waiting"
    if tournament.phase is Phase.ROUND and entrant in tournament.rounds[-1].byes:
        return "bye"
    return "waiting" if entrant in tournament.contenders else "out"


def _match(
    tournament: Tournament, number: int, match: Match, channel_id: int | None, reader: Reader
) -> str:
    words = [reader("tournament-match", number=number + 1)]
    if channel_id and not match.complete:
        words.append(reader("tournament-game", number=len(match.results) + 1, of=match.games))
        words.append(channel_link(channel_id))
    return lines([small(" · ".join(words)), match_line(tournament, match, reader)])
