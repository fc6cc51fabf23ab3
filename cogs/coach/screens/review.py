"""The coach's look back at a game: one costly move a page."""

from collections.abc import Sequence

from cogs.games.scene import Scene
from cogs.ui.links import OpenReview
from cogs.ui.markup import heading, small
from cogs.ui.paging import pager
from cogs.ui.parts import Screen, rows
from engine.ai import Mistake


def review_screen(game_id: int, mistakes: Sequence[Mistake], page: int, scene: Scene) -> Screen:
    """`scene` is what the player saw just before the page's move."""
    reader, mistake = scene.reader, mistakes[page]
    percent = max(1, round(100 * mistake.loss))
    played = reader("review-foul") if mistake.played.fouls else reader.move(mistake.played)
    cost = (
        reader("review-proven") if mistake.proven else reader("review-estimated", percent=percent)
    )
    return Screen.of(
        heading(reader("review-title", move=mistake.number + 1)),
        scene.picture(),
        reader("review-played", move=played),
        reader("review-better", move=reader.move(mistake.better.move)),
        reader.reason(mistake.better),
        small(cost),
        small(reader("review-page", page=page + 1, pages=len(mistakes))),
        *rows(pager(page, len(mistakes), reader, lambda to: OpenReview(game_id, to))),
    )
