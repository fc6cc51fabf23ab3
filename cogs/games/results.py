"""How ratings, places and finished games are worded, wherever they are shown."""

from collections.abc import Sequence

from cogs.ui.markup import escaped, mention
from cogs.ui.parts import Choice
from cogs.ui.reader import Reader
from data.puzzles import Streak
from engine.games import GAMES
from engine.scoring import Score

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_choices(chosen: str | None, reader: Reader) -> tuple[Choice, ...]:
    return tuple(Choice(reader(f"game-{game}"), game, game == chosen) for game in GAMES)


def person_name(user_id: int, name: str | None) -> str:
    """Discord fills in the name of someone who has not played here. A screen pings nobody."""
    return escaped(name) if name else mention(user_id)


def medal(place: int, reader: Reader) -> str:
    if place in _MEDALS and not reader.text_only:
        return _MEDALS[place]
    return reader("board-rank", rank=place)


def shown_rating(rating: int, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def signed(gain: int) -> str:
    return f"{gain:+d}".replace("-", "−") if gain else "±0"


def by_place(scores: Sequence[Score]) -> list[int]:
    """The seats, best first."""
    return sorted(range(len(scores)), key=lambda seat: scores[seat].scored_place or 0)


def place_line(name: str, score: Score, rating: str | None, reader: Reader) -> str:
    """`name` is already safe. A void game has no places, nor one that everybody forfeits."""
    place = None if score.forfeit and score.scored_place == 1 else score.scored_place
    fates = {"forfeit": score.forfeit, "foul": score.foul, "fool": score.fool, "won": score.won}
    fate = next((reader(f"end-{word}") for word, holds in fates.items() if holds), None)
    placed = reader("end-place", place=place, name=name) if place else name
    return " · ".join(filter(None, [placed, fate, rating]))


def streak_line(streak: Streak, reader: Reader) -> str | None:
    return reader("puzzle-streak", days=streak.current, best=streak.best) if streak.best else None
