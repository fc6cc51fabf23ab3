"""The coach's look back at a game: one costly move a page, as a question and then its answer."""

from dataclasses import dataclass

from cogs.games.controls import move_controls
from cogs.games.hand_picture import in_order
from cogs.games.scene import Scene
from cogs.scores.screens.addresses import PastMove
from cogs.scores.screens.history import HistoryFilter, seats_of
from cogs.scores.screens.past_game import open_hands_picture
from cogs.ui.addresses import Address
from cogs.ui.links import OpenReview, PlayEnding
from cogs.ui.markup import heading, small
from cogs.ui.paging import pager
from cogs.ui.parts import Accent, Button, Picture, Screen, Style, rows
from cogs.ui.reader import Reader
from data.scores.history import StoredGame
from engine.ai import Mistake
from engine.lines.line import Comparison, Line
from engine.playthrough import Playthrough, replay
from engine.puzzle.endings import ending_at
from engine.puzzle.solving import DEFENCE
from engine.scoring import Mover, decisions

ANSWER, SEEN = "answer", "seen"
PLAYED, BETTER = "played", "better"
"""The details of `ANSWER`: which move's line it shows."""
FEWEST_TO_PRAISE = 5
"""Decisions. With fewer, having made no mistake says little."""


class ReviewTap(Address, handler="review-tap"):
    game_id: int
    page: int
    number: int
    """Of the move, since an upgrade may change which one a page is about."""
    action: str
    """`ANSWER`, `SEEN`, or one of those that make a move."""
    detail: str = ""


@dataclass(frozen=True)
class ReviewPage:
    game: StoredGame
    number: int
    pages: int
    mistake: Mistake
    position: Playthrough
    """Just before the mistake."""
    reader: Reader

    @property
    def scene(self) -> Scene:
        """As the player saw it."""
        view = self.position.view(self.position.turn)
        return Scene(view, seats_of(self.game, self.reader), self.reader)

    def at(self, action: str, detail: object = "") -> str:
        return ReviewTap(self.game.id, self.number, self.mistake.number, action, str(detail)).text


def clean_screen(game: StoredGame, seat: int, reader: Reader) -> Screen:
    """For someone who made no costly move."""
    decided = decisions(replay(game.record), game.movers, seat)
    if game.players[seat].score.forfeit or Mover.STAND_IN in decided:
        return Screen.of(reader("review-left"))
    return Screen.of(
        reader("review-too-short" if len(decided) < FEWEST_TO_PRAISE else "review-clean")
    )


def question_screen(page: ReviewPage, taps: tuple[str, ...] = ()) -> Screen:
    reader, scene = page.reader, page.scene
    buttons = [
        Button(reader("button-answer"), page.at(ANSWER), Style.BLUE),
        Button(reader("button-seen"), page.at(SEEN)),
    ]
    return Screen.of(
        _title(page),
        small(reader("review-page", page=page.number + 1, pages=page.pages)),
        scene.picture(),
        _opponents_cards(page),
        reader("review-task", move=reader.move(page.mistake.played)),
        *move_controls(scene.view, taps, reader, page.at),
        *rows(buttons),
        *rows(_turning(page)),
        accent=Accent.GOLD,
    )


def answer_screen(
    page: ReviewPage, lines: Comparison | None, shown: str = PLAYED, praise: str | None = None
) -> Screen:
    """One line at a time, since two would not fit a phone. A foul has none."""
    reader, mistake = page.reader, page.mistake
    played = reader("review-foul") if mistake.played.fouls else reader.move(mistake.played)
    other = BETTER if shown == PLAYED else PLAYED
    play_out = PlayEnding(page.game.id, mistake.number)
    in_replay = PastMove(*HistoryFilter(), page.game.id, mistake.number + 1)
    buttons = [
        Button(reader(f"button-line-{other}"), page.at(ANSWER, other), Style.BLUE)
        if lines
        else None,
        Button(reader("button-play-out"), play_out.text) if lines and lines.exact else None,
        Button(reader("button-see-replay"), in_replay.text),
    ]
    return Screen.of(
        _title(page),
        _open_hands(page),
        praise,
        reader("review-played", move=played),
        reader("review-better", move=reader.move(mistake.better.move)),
        reader.reason(mistake.better),
        _told(page, shown, lines.played if shown == PLAYED else lines.better) if lines else None,
        reader("review-got-away") if lines and shown == PLAYED and not lines.shows_loss else None,
        small(_cost(page, lines)),
        *rows(buttons),
        *rows(_turning(page)),
    )


def _turning(page: ReviewPage) -> list[Button]:
    return pager(page.number, page.pages, page.reader, lambda to: OpenReview(page.game.id, to))


def _title(page: ReviewPage) -> str:
    return heading(page.reader("review-title", move=page.mistake.number + 1))


def _opponents_cards(page: ReviewPage) -> str | None:
    """In a proven ending they follow from counting, and nobody can solve it without them."""
    ending = ending_at(page.position) if page.mistake.proven else None
    if ending is None or not (theirs := ending.state.hands[DEFENCE]):
        return None
    scene = page.scene
    name = scene.names[page.position.state.hands.index(theirs)]
    cards = in_order(theirs, scene.view, page.reader.preferences.order)
    return page.reader("puzzle-their-cards", name=name, cards=page.reader.cards(cards))


def _open_hands(page: ReviewPage) -> Picture:
    position = page.position
    scene = Scene(position.view(None), page.scene.seats, page.reader)
    return open_hands_picture(position, scene, (page.game.id, page.mistake.number))


def _told(page: ReviewPage, which: str, line: Line) -> str:
    reader, names = page.reader, page.scene.names
    left = " ".join(
        reader(
            "line-left",
            name=names[seat],
            count=count,
            held=len(trumps),
            trumps=reader.cards(trumps),
        )
        for seat, count, trumps in line.left
    )
    told = [reader(f"review-line-{which}"), reader.line(page.game.game, line.events, names)]
    return "\n".join([*told, f"> {left}"] if left else told)


def _cost(page: ReviewPage, lines: Comparison | None) -> str:
    if not page.mistake.proven:
        return page.reader("review-estimated", percent=max(1, round(100 * page.mistake.loss)))
    return page.reader("review-proven" if lines and lines.exact else "review-proven-plainly")
