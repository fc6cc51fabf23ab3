"""What moderators are asked before they change results, and what they are handed."""

from cogs.scores.screens.addresses import EndSeason, VoidResult
from cogs.scores.screens.history import game_name, result_lines
from cogs.ui.markup import heading, small, timestamp
from cogs.ui.parts import Button, Download, Screen, Style, rows
from cogs.ui.reader import Reader
from data.scores.history import PastGame
from data.scores.results_csv import Sheet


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


def end_season_screen(season: int, reader: Reader) -> Screen:
    number = str(season)
    confirm = Button(reader("button-end-season", number=number), EndSeason(season).text, Style.RED)
    return Screen.of(reader("season-end-question", number=number), *rows([confirm]))


def export_screen(sheet: Sheet, part: int, reader: Reader) -> Screen:
    """`part` is from 1."""
    if part == 1 and sheet.is_last:
        return Screen.of(reader("export-done"), Download("results.csv", sheet.csv))
    text = reader("export-last-part" if sheet.is_last else "export-part", part=part)
    return Screen.of(text, Download(f"results-{part}.csv", sheet.csv))
