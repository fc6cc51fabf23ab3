"""What moderators are asked before they change results, and what they are handed."""

from collections.abc import Sequence

from cogs.scores.screens.addresses import EndSeason, VoidResult
from cogs.scores.screens.history import game_name, result_lines
from cogs.ui.markup import heading, mention, small, timestamp
from cogs.ui.parts import Button, Download, Screen, Style, rows
from cogs.ui.reader import Reader
from data.scores.history import PastGame
from data.scores.results_csv import Sheet

MOST_NAMED = 50


def void_screen(game: PastGame, reader: Reader) -> Screen:
    """A game that is already voided is offered for restoring."""
    action = "restore" if game.voided else "void"
    confirm = Button(
        reader(f"button-{action}-confirm"), VoidResult(game.id, action).text, Style.RED
    )
    return Screen.of(
        heading(game_name(game, reader)),
        small(timestamp(game.ended_at, "f")),
        *result_lines(game, reader),
        reader(f"{action}-question"),
        reader("void-in-tournament") if game.in_tournament else None,
        *rows([confirm]),
    )


def end_season_screen(season: int, barred: Sequence[int], reader: Reader) -> Screen:
    number = str(season)
    confirm = Button(reader("button-end-season", number=number), EndSeason(season).text, Style.RED)
    players = " ".join(map(mention, barred[:MOST_NAMED]))
    if len(barred) > MOST_NAMED:
        players += " " + reader("and-more", count=len(barred) - MOST_NAMED)
    return Screen.of(
        reader("season-end-question", number=number),
        reader("season-end-barred", players=players) if barred else None,
        *rows([confirm]),
    )


def export_screen(sheet: Sheet, part: int, reader: Reader) -> Screen:
    """`part` is from 1."""
    name, key = f"results-{part}", "export-last-part" if sheet.is_last else "export-part"
    if part == 1 and sheet.is_last:
        name, key = "results", "export-done"
    files = Download(f"{name}.csv", sheet.csv), Download(f"{name}.xlsx", sheet.xlsx)
    return Screen.of(reader(key, part=part), *files)
