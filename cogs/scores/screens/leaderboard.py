"""A leaderboard: one person's page of it, the one posted in a channel, and a season's podium."""

from collections.abc import Sequence
from functools import partial

from cogs.drawing.standings import draw_podium
from cogs.games.buttons import game_label
from cogs.games.results import game_choices, medal, shown_rating
from cogs.scores.screens.addresses import OPEN_SEASON, OWN_PAGE, BoardPage, ShareBoard
from cogs.scores.screens.leaderboard_picture import BoardRow, draw_board
from cogs.ui.markup import escaped, heading, plain, small, timestamp
from cogs.ui.parts import (
    MOST_CHOICES,
    Accent,
    Button,
    Choice,
    Part,
    Picture,
    Screen,
    Select,
    Style,
    rows,
)
from cogs.ui.reader import Reader
from data.scores.boards import Board, BoardLine, Measure, Page
from data.scores.ratings import ALL_TIME, CASUAL
from data.scores.seasons import Season
from data.scores.trophies import PODIUM, Medallist
from engine.games import GAMES
from engine.rating import PROVISIONAL_GAMES

MOST_MEDALLISTS = 10


def board_address(
    board: Board, page: int | str = 0, control: str = "", kind: type[BoardPage] = BoardPage
) -> str:
    period = OPEN_SEASON if board.period in (None, CASUAL) else board.period
    measure = Measure.RATING if board.period == CASUAL else board.measure
    return kind(board.game, measure, str(period), str(page), control).text


def my_rank_button(board: Board, reader: Reader) -> Button:
    return Button(reader("button-my-rank"), board_address(board, OWN_PAGE), Style.BLUE)


def leaderboard_screen(page: Page, reader: Reader) -> Screen:
    own = None
    if page.lines and page.own is None:
        own = small(reader("board-without-you"))
    elif page.own and all(line.user_id != page.own.user_id for line in page.lines):
        own = "⋯\n" + _line(page.own, page, reader)
    share = Button(reader("button-share"), board_address(page.board, page.number, kind=ShareBoard))
    return Screen.of(
        *_listing(page, reader),
        own,
        _footnotes(page, reader),
        *rows([*_page_buttons(page, reader), share if page.lines else None]),
        *_selects(page, reader),
    )


def posted_screen(page: Page, posted: Board, reader: Reader) -> Screen:
    return Screen.of(
        *_listing(page, reader),
        _footnotes(page, reader),
        small(reader("board-keeps-up")),
        *rows([my_rank_button(posted, reader)]),
        accent=Accent.GOLD,
    )


def board_picture_screen(page: Page, reader: Reader) -> Screen:
    """A page as a picture, which gives way to the usual lines where it cannot be shown."""
    board, listing = page.board, _listing(page, reader)
    if not page.lines:
        return Screen.of(*listing)
    game = reader(f"game-{board.game}")
    period = (
        reader("terms-unrated") if board.period == CASUAL else _period_name(page.season, reader)
    )
    drawn = tuple(_drawn_row(line, board.measure, reader) for line in page.lines)
    title = f"{game} · {reader(f'board-picture-{board.measure}')}"
    places = "; ".join(f"{row.rank}. {plain(row.name)}, {row.score}" for row in drawn)
    subject, alt = (title, period, drawn, reader.look), f"{title} · {period}: {places}"
    draw, words = partial(draw_board, *subject), partial("\n".join, listing)
    return Screen.of(Picture("leaderboard", alt, subject, draw, words), _footnotes(page, reader))


def _drawn_row(line: BoardLine, measure: Measure, reader: Reader) -> BoardRow:
    standing = line.standing
    won = reader("board-won-of", won=standing.wins, played=standing.games)
    score, detail = {
        Measure.RATING: (shown_rating(standing.rating, standing.provisional), won),
        Measure.WINS: (str(standing.wins), reader("count-games", count=standing.games)),
        Measure.STREAK: (str(standing.best_streak), won),
    }[measure]
    name = line.name or reader("deleted-player")
    return BoardRow(line.rank, name, score, detail, _has_medal(line))


def _has_medal(line: BoardLine) -> bool:
    return line.rank <= PODIUM and line.standing.wins > 0


def podium_screen(season: Season, medallists: Sequence[Medallist], reader: Reader) -> Screen:
    number = str(season.number)
    corrected = "podium-corrected" if medallists else "podium-emptied"
    parts: list[Part | None] = [
        heading(
            reader(
                "podium-title-corrected" if season.corrections else "podium-title", number=number
            )
        ),
        reader(corrected) if season.corrections else None,
    ]
    boards = []
    for game in GAMES:
        if podium := [each for each in medallists if each.game == game]:
            parts += _podium(game, number, podium, reader)
            board = Board(season.guild_id, game, period=season.number)
            label = reader("button-final-board", game=reader(f"game-{game}"))
            boards.append(Button(label, board_address(board)))
    afresh = None if season.corrections else small(reader("podium-afresh"))
    return Screen.of(*parts, afresh, *rows(boards), accent=Accent.GOLD)


def _podium(
    game: str, number: str, podium: Sequence[Medallist], reader: Reader
) -> list[Part | None]:
    shown = podium[:MOST_MEDALLISTS]
    title = reader("podium-picture", game=reader(f"game-{game}"), number=number)
    names = tuple(each.name or reader("deleted-player") for each in shown)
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
        f"**{game_label(game, reader)}**",
        *(
            f"{medal(each.place, reader)} {escaped(name)}"
            for each, name in zip(shown, names, strict=True)
        ),
        small(reader("and-more", count=more)) if more else None,
        picture if untied else None,
    ]


def _listing(page: Page, reader: Reader) -> list[str]:
    board, game = page.board, reader(f"game-{page.board.game}")
    title = heading(reader("leaderboard-title", game=game_label(board.game, reader)))
    lines = [_line(line, page, reader) for line in page.lines]
    if board.period == CASUAL:
        return [title, reader("board-casual" if lines else "board-no-games", game=game), *lines]
    about = [reader(f"choice-by-{board.measure}"), _period_name(page.season, reader)]
    if (season := page.season) and season.ends_at:
        ends = timestamp(season.ends_at, "R" if season.is_open else "D")
        about.append(reader("board-ends" if season.is_open else "board-ended", time=ends))
    return [title, small(" · ".join(about)), *(lines or [reader("board-empty", game=game)])]


def _line(line: BoardLine, page: Page, reader: Reader) -> str:
    standing, name = line.standing, escaped(line.name or reader("deleted-player"))
    if page.own and line.user_id == page.own.user_id:
        name = reader("board-you", name=name)
    return reader(
        f"board-line-{page.board.measure}",
        rank=medal(line.rank, reader) if _has_medal(line) else reader("board-rank", rank=line.rank),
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
