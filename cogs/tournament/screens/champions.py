"""A series' roll of champions."""

from collections.abc import Sequence

from cogs.tournament.screens.naming import name, page_buttons, tournament_heading
from cogs.ui.markup import small, timestamp
from cogs.ui.parts import Accent, Screen, rows
from cogs.ui.reader import Reader
from data.tournaments.tournament import Tournament

PAGE = 10


def champions_screen(
    tournament: Tournament, editions: Sequence[Tournament], page: int, pages: int, reader: Reader
) -> Screen:
    """`editions` are this page's finished ones, the latest first."""
    return Screen.of(
        tournament_heading(tournament, reader),
        reader("series-champions" if editions else "series-no-champions"),
        *(_entry(edition, reader) for edition in editions),
        *rows(page_buttons(tournament, "champions", page, pages, reader)),
        accent=Accent.GOLD,
    )


def _entry(edition: Tournament, reader: Reader) -> str:
    assert edition.series is not None
    winners = [name(edition, person.number, reader) for person in edition.podium[:1]]
    key = "series-champion" if winners else "series-champion.nobody"
    told = reader(key, edition=str(edition.series.edition), name="".join(winners))
    players = reader("tournament-players", count=len(edition.entrants))
    return told + "\n" + small(f"{timestamp(edition.ended_at or 0, 'D')} · {players}")
