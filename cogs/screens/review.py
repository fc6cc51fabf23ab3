"""The coach's look back at a game: one costly move a page."""

from collections.abc import Sequence

from cogs.screens.markup import heading, small
from cogs.screens.news import page_buttons
from cogs.screens.parts import Screen, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene
from engine.ai import Mistake
from engine.game import View


def review_screen(
    game_id: int, mistakes: Sequence[Mistake], page: int, scene: Scene, own: View
) -> Screen:
    """`scene` and `own` are the position just before the page's move."""
    reader, mistake = scene.reader, mistakes[page]
    percent = max(1, round(100 * mistake.loss))
    played = reader("review-foul") if mistake.played.fouls else reader.move(mistake.played)
    return Screen.of(
        heading(reader("review-title", move=mistake.number + 1)),
        scene.picture(),
        scene.in_words(),
        *scene.hand(own),
        reader("review-played", move=played),
        reader("review-better", move=reader.move(mistake.better.move)),
        reader.reason(mistake.better),
        reader("review-proven") if mistake.proven else reader("review-estimated", percent=percent),
        small(reader("review-page", page=page + 1, pages=len(mistakes))),
        *rows(page_buttons(page, len(mistakes), reader, "review", game_id)),
    )


def clean_review(reader: Reader) -> Screen:
    return Screen.of(reader("review-clean"))
