"""A player's profile at one game."""

from collections.abc import Sequence
from functools import partial

from cogs.games.buttons import game_label
from cogs.games.results import (
    game_choices,
    medal,
    person_name,
    shown_rating,
    streak_line,
)
from cogs.scores.screens.addresses import ProfileOf, ShareProfile
from cogs.scores.screens.history import HistoryFilter
from cogs.scores.screens.rating_chart import draw_chart
from cogs.table.screens.titles import TITLE_LENGTH
from cogs.ui.markup import escaped, heading, small, timestamp
from cogs.ui.parts import Button, Picture, Screen, Select, rows
from cogs.ui.reader import Reader
from data.puzzles import Streak
from data.scores.boards import BoardLine
from data.scores.profiles import Profile
from data.scores.trophies import Trophy
from data.tournaments.options import without_emoji
from engine.rating import FIRST_RATING, PROVISIONAL_GAMES

MOST_TROPHIES = 5


def profile_screen(
    profile: Profile, user_id: int, name: str | None, puzzles: Streak, private: bool, reader: Reader
) -> Screen:
    """A `private` profile is of the games played alone with computers."""
    game = profile.game
    title = reader("profile-title", name=person_name(user_id, name), game=game_label(game, reader))
    played = profile.record.games or profile.fouls
    buttons = [
        Button(reader("button-history"), HistoryFilter(game, user_id).address),
        None if private else Button(reader("button-share"), ShareProfile(user_id, game).text),
    ]
    if not played:
        key = "profile-no-private-games" if private else "profile-no-games"
        standing: list[str | None] = [reader(key, game=reader(f"game-{game}"))]
    else:
        standing = _by_level(profile, reader) if private else _ratings(profile, reader)
    return Screen.of(
        heading(title),
        *standing,
        _chart(profile, reader),
        *(_record(profile, private, reader) if played else []),
        streak_line(puzzles, reader),
        *_trophies(profile.trophies, reader),
        Select(reader("select-game"), ProfileOf(user_id).text, game_choices(game, reader)),
        *rows(buttons if played else []),
    )


def _ratings(profile: Profile, reader: Reader) -> list[str | None]:
    def told(key: str, line: BoardLine) -> str:
        rating = shown_rating(line.standing.rating, line.standing.provisional)
        peak = max((FIRST_RATING, *profile.ratings))
        return reader(key, rating=rating, rank=line.rank or "—", peak=str(peak))

    if profile.all_time is None:
        return [reader("profile-unrated")]
    provisional = (profile.season or profile.all_time).standing.provisional
    return [
        told("profile-rating", profile.all_time),
        told("profile-season", profile.season) if profile.season else None,
        small(reader("rating-provisional", games=PROVISIONAL_GAMES)) if provisional else None,
    ]


def _by_level(profile: Profile, reader: Reader) -> list[str | None]:
    return [
        small(reader("profile-private")),
        *(
            reader("profile-level", level=reader(f"level-{level}"), won=wins, played=games)
            for level, games, wins in profile.by_level
        ),
    ]


def _chart(profile: Profile, reader: Reader) -> Picture | None:
    if not profile.ratings:
        return None
    ratings = (FIRST_RATING, *profile.ratings)
    title = reader("profile-chart", game=reader(f"game-{profile.game}"))
    ends = {"first": str(ratings[0]), "last": str(ratings[-1])}
    alt = reader("profile-chart-alt", games=len(profile.ratings), **ends)
    draw = partial(draw_chart, ratings, title, reader.look)
    return Picture("ratings", alt, (ratings, title, reader.look), draw)


def _record(profile: Profile, private: bool, reader: Reader) -> list[str | None]:
    record, rivalry = profile.record, profile.rivalry
    rated = profile.all_time.standing.games if profile.all_time else 0
    setbacks = {"fool": profile.fools, "fouls": profile.fouls, "forfeits": profile.forfeits}
    against = None
    if rivalry and any(rivalry):
        against = reader("profile-against", **rivalry._asdict())
    elif rivalry:
        against = reader("profile-never-met", game=reader(f"game-{profile.game}"))
    return [
        None if private else reader("profile-games", games=record.games, rated=rated),
        reader(
            "profile-wins", wins=record.wins, percent=round(100 * record.wins / (record.games or 1))
        ),
        reader("profile-streaks", streak=record.streak, best=record.best_streak),
        *(reader(f"profile-{name}", count=count) for name, count in setbacks.items() if count),
        against,
    ]


def _trophies(trophies: Sequence[Trophy], reader: Reader) -> list[str | None]:
    if not trophies:
        return []
    lines = [
        reader(
            "trophy-season" if trophy.season else "trophy-tournament",
            medal=medal(trophy.place, reader),
            number=str(trophy.season),
            title=escaped(without_emoji(trophy.title or ""), TITLE_LENGTH),
            game=reader(f"game-{trophy.game}"),
            date=timestamp(trophy.awarded_at, "d"),
        )
        for trophy in trophies[:MOST_TROPHIES]
    ]
    more = len(trophies) - len(lines)
    return [
        reader("profile-trophies"),
        *lines,
        small(reader("trophies-more", count=more)) if more else None,
    ]
