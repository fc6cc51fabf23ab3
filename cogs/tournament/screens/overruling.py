"""The private screens for correcting a result, and for choosing who forfeits a game."""

from collections.abc import Sequence

from cogs.games.names import bare_names
from cogs.table.screens.titles import title
from cogs.tournament.logic.fixtures import match_of
from cogs.tournament.screens.addresses import ForOrganisers, GamesPage, MarkedResult
from cogs.tournament.screens.naming import bare_name, lines, round_name, tournament_heading
from cogs.ui.links import EndFixture
from cogs.ui.markup import escaped, heading, mention, plain, small
from cogs.ui.namesakes import told_apart
from cogs.ui.paging import page_of, pager
from cogs.ui.parts import (
    DESCRIPTION_LENGTH,
    MOST_CHOICES,
    Button,
    Choice,
    Screen,
    Select,
    Style,
    rows,
)
from cogs.ui.reader import Reader
from data.tables.fixture import Fixture
from data.tables.table import Table
from data.tournaments.tournament import Tournament

MARKS = {"won": Style.GREEN, "lost": Style.GREY, "forfeit": Style.RED}
"""In the order that taps go through them. An address spells a result with their first letters."""


def which_game(
    tournament: Tournament, games: Sequence[Fixture], page: int, reader: Reader
) -> Screen:
    listed, page, pages = page_of(games, MOST_CHOICES, page)
    choices = tuple(
        Choice(
            _game_name(tournament, game, reader),
            spelled(game),
            description=plain(", ".join(_names(tournament, game, reader)), DESCRIPTION_LENGTH),
        )
        for game in listed
    )
    return Screen.of(
        tournament_heading(tournament, reader),
        reader("tournament-which-game"),
        Select(reader("tournament-select-game"), MarkedResult(tournament.id, "game").text, choices),
        *rows(pager(page, pages, reader, lambda to: GamesPage(tournament.id, "correct", to))),
    )


def result_screen(
    tournament: Tournament, game: Fixture, marks: Sequence[str], reader: Reader
) -> Screen:
    """Each tap is the address of the result as it would then be, so nothing is kept meanwhile."""

    def leading_to(action: str, marks: Sequence[str]) -> str:
        letters = "".join(mark[0] for mark in marks)
        return MarkedResult(tournament.id, action, spelled(game), letters).text

    entrants = match_of(tournament, game).seats
    user_ids = [None if one is None else tournament.by_number[one].user_id for one in entrants]
    names, who_is_who = _labels(user_ids, _names(tournament, game, reader))
    order, seats = [*MARKS, *MARKS], []
    for seat, (name, mark) in enumerate(zip(names, marks, strict=True)):
        turned = [*marks[:seat], order[order.index(mark) + 1], *marks[seat + 1 :]]
        label = reader(f"tournament-mark-{mark}", name=name)
        seats.append(Button(label, leading_to("game", turned), MARKS[mark]))
    save = Button(reader("tournament-button-save"), leading_to("save", marks), Style.BLUE)
    return Screen.of(
        tournament_heading(tournament, reader),
        f"**{_game_name(tournament, game, reader)}**",
        reader("tournament-correct"),
        who_is_who,
        *rows(seats),
        *rows([save, Button(reader("button-back"), ForOrganisers(tournament.id, "correct").text)]),
    )


def forfeit_screen(table: Table, forfeits: frozenset[int], reader: Reader) -> Screen:
    """A moderator chooses who forfeits."""

    def leading_to(action: str, seats: frozenset[int]) -> str:
        digits = "".join(str(int(seat in seats)) for seat in range(len(table.seats)))
        return EndFixture(table.id, action, digits).text

    user_ids = [seat.user_id for seat in table.seats]
    names, who_is_who = _labels(user_ids, bare_names(table.seats, reader))
    seats = [
        Button(
            reader("tournament-mark-forfeit", name=name) if seat in forfeits else name,
            leading_to("forfeit", forfeits ^ {seat}),
            Style.RED if seat in forfeits else Style.GREY,
        )
        for seat, name in enumerate(names)
        if table.seats[seat].user_id
    ]
    label = reader("tournament-button-forfeit")
    return Screen.of(
        heading(title(table, reader)),
        reader("tournament-who-forfeits"),
        who_is_who,
        *rows(seats),
        *rows([Button(label, leading_to("score", forfeits), Style.BLUE, disabled=not forfeits)]),
    )


def _game_name(tournament: Tournament, game: Fixture, reader: Reader) -> str:
    round_ = round_name(tournament, game.round, reader)
    if tournament.is_arena:
        return round_
    return reader("tournament-game-name", round=round_, match=game.match + 1, game=game.game + 1)


def _names(tournament: Tournament, game: Fixture, reader: Reader) -> list[str]:
    return [bare_name(tournament, entrant, reader) for entrant in match_of(tournament, game).seats]


def _labels(user_ids: Sequence[int | None], names: Sequence[str]) -> tuple[list[str], str]:
    """A label for each seat, and lines that say who is who among people of one name."""
    people = {user_id: name for user_id, name in zip(user_ids, names, strict=True) if user_id}
    own = dict(zip(people, told_apart(list(people.items())), strict=True))
    labels = [
        own.get(user_id or 0, plain(name)) for user_id, name in zip(user_ids, names, strict=True)
    ]
    namesakes = (user_id for user_id, name in people.items() if own[user_id] != plain(name))
    return labels, small(lines(f"{escaped(own[one], 50)}: {mention(one)}" for one in namesakes))


def spelled(game: Fixture) -> str:
    return f"{game.round}.{game.match}.{game.game}"
