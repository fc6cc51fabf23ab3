"""A leaderboard: one person's page of it, the one posted in a channel, and a season's podium."""

from collections.abc import Sequence
from functools import partial

from cogs.pictures import draw_podium
from cogs.screens.markup import escaped, heading, plain, small, timestamp
from cogs.screens.parts import (
    MOST_CHOICES,
    Accent,
    Button,
    Choice,
    Part,
    Picture,
    Screen,
    Select,
    Style,
    address,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.scores import game_choices, game_title, medal, shown_rating
from data.boards import Board, Line, Measure, Page
from data.ratings import ALL_TIME, CASUAL
from data.seasons import Season
from data.trophies import PODIUM, Medallist
from engine.games import GAMES
from engine.rating import PROVISIONAL_GAMES

OPEN_SEASON = "now"
OWN_PAGE = "me"
MOST_MEDALLISTS = 10


def board_address(board: Board, page: int | str = 0, control: str = "") -> str:
    """`control` is the part of the board that a select changes, or sets two buttons apart."""
    period = OPEN_SEASON if board.period in (None, CASUAL) else board.period
    measure = Measure.RATING if board.period == CASUAL else board.measure
    return address("board", board.game, measure, period, page, control)


def leaderboard_screen(page: Page, reader: Reader) -> Screen:
    own = None
    if page.lines and page.own is None:
        own = small(reader("board-without-you"))
    elif page.own and all(line.user_id != page.own.user_id for line in page.lines):
        own = "⋯\n" + _line(page.own, page, reader)
    return Screen.of(
        *_listing(page, reader),
        own,
        _footnotes(page, reader),
        *rows(_page_buttons(page, reader)),
        *_selects(page, reader),
    )


def posted_screen(page: Page, posted: Board, reader: Reader) -> Screen:
    own = Button(reader("button-my-rank"), board_address(posted, OWN_PAGE), Style.BLUE)
    return Screen.of(
        *_listing(page, reader),
        _footnotes(page, reader),
        small(reader("board-keeps-up")),
        *rows([own]),
        accent=Accent.GOLD,
    )


def podium_screen(season: Season, medallists: Sequence[Medallist], reader: Reader) -> Screen:
    number = str(season.number)
    parts: list[Part | None] = [heading(reader("podium-title", number=number))]
    boards = []
    for game in GAMES:
        if podium := [each for each in medallists if each.game == game]:
            parts += _podium(game, number, podium, reader)
            board = Board(season.guild_id, game, period=season.number)
            label = reader("button-final-board", game=reader(f"game-{game}"))
            boards.append(Button(label, board_address(board)))
    return Screen.of(*parts, small(reader("podium-afresh")), *rows(boards), accent=Accent.GOLD)


def _podium(
    game: str, number: str, podium: Sequence[Medallist], reader: Reader
) -> list[Part | None]:
    shown = podium[:MOST_MEDALLISTS]
    title = reader("podium-picture", game=reader(f"game-{game}"), number=number)
    names = tuple(each.name for each in shown)
    alt = reader("podium-alt", title=title, names=", ".join(map(plain, names)))
    picture = Picture(
        f"podium-{game}",
        alt,
        (title, names, reader.look),
        partial(draw_podium, title, names, reader.look),
    )
    # The picture has one step for each place, so it cannot show a shared one.
    untied = [each.place for each in podium] == list(range(1, PODIUM + 1))[: len(podium)]
    more = len(podium) - len(shown)
    return [
        f"**{game_title(game, reader)}**",
        *(f"{medal(each.place, reader)} {escaped(each.name)}" for each in shown),
        small(reader("and-more", count=more)) if more else None,
        picture if untied else None,
    ]


def _listing(page: Page, reader: Reader) -> list[str | None]:
    board, game = page.board, reader(f"game-{page.board.game}")
    title = heading(reader("leaderboard-title", game=game_title(board.game, reader)))
    lines = [_line(line, page, reader) for line in page.lines]
    if board.period == CASUAL:
        return [title, reader("board-casual" if lines else "board-no-games", game=game), *lines]
    about = [reader(f"choice-by-{board.measure}"), _period_name(page.season, reader)]
    if (season := page.season) and season.ends_at:
        ends = timestamp(season.ends_at, "R" if season.is_open else "D")
        about.append(reader("board-ends" if season.is_open else "board-ended", time=ends))
    return [title, small(" · ".join(about)), *(lines or [reader("board-empty", game=game)])]


def _line(line: Line, page: Page, reader: Reader) -> str:
    standing, name = line.standing, escaped(line.name or reader("deleted-player"))
    if page.own and line.user_id == page.own.user_id:
        name = reader("board-you", name=name)
    return reader(
        f"board-line-{page.board.measure}",
        rank=medal(line.rank, reader),
        name=name,
        rating=shown_rating(standing.rating, standing.provisional),
        wins=reader("count-wins", count=standing.wins),
        games=reader("count-games", count=standing.games),
        won=standing.wins,
        played=standing.games,
        streak=standing.best_streak,
    )


def _footnotes(page: Page, reader: Reader) -> str:
    notes = []
    lines = [*page.lines, *filter(None, [page.own])]
    if page.board.measure is Measure.RATING and any(line.standing.provisional for line in lines):
        notes.append(reader("board-provisional", games=PROVISIONAL_GAMES))
    if page.pages > 1:
        where = {"page": page.number + 1, "pages": page.pages, "players": page.players}
        notes.append(reader("board-page", **where))
    return small("\n".join(notes))


def _page_buttons(page: Page, reader: Reader) -> list[Button | None]:
    if page.pages == 1:
        return []
    at, number, last = partial(board_address, page.board), page.number, page.pages - 1
    return [
        Button(reader("button-top"), at(0, "top"), disabled=number == 0),
        Button(reader("button-previous"), at(max(0, number - 1), "back"), disabled=number == 0),
        Button(reader("button-next"), at(number + 1), disabled=number == last),
        Button(reader("button-my-rank"), at(OWN_PAGE)) if page.own else None,
    ]


def _selects(page: Page, reader: Reader) -> list[Select]:
    board, at = page.board, partial(board_address, page.board, 0)
    games = Select(reader("select-game"), at("game"), game_choices(board.game, reader))
    if board.period == CASUAL:
        return [games]
    measures = tuple(
        Choice(reader(f"choice-by-{measure}"), measure, measure is board.measure)
        for measure in Measure
    )
    return [
        games,
        Select(reader("select-measure"), at("measure"), measures),
        Select(reader("select-season"), at("period"), _periods(page, reader)),
    ]


def _periods(page: Page, reader: Reader) -> tuple[Choice, ...]:
    """The open season and those around the one shown, so that every old one can be reached."""
    current, *past = page.seasons
    room = MOST_CHOICES - 2
    shown = past.index(page.season) if page.season in past else 0
    first = max(0, min(shown - room // 2, len(past) - room))
    return tuple(
        Choice(
            _period_name(season, reader),
            str(season.number if season else ALL_TIME),
            season == page.season,
        )
        for season in (None, current, *past[first : first + room])
    )


def _period_name(season: Season | None, reader: Reader) -> str:
    if season is None:
        return reader("choice-period-all-time")
    return reader("season-open" if season.is_open else "season-past", number=str(season.number))
