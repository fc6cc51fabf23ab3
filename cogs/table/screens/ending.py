"""The end of a table: the result, places and ratings, and behind More the seed."""

from cogs.games.condensing import latest
from cogs.games.names import labelled_names
from cogs.games.results import by_place, place_line, signed
from cogs.games.scene import Scene, shouted
from cogs.games.verdict import afterword, explanation, stand_ins_ending, verdict, without_verdicts
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.absence import closing_words, forfeit_reason
from cogs.table.screens.addresses import ShowSeed
from cogs.table.screens.arena import what_comes_next
from cogs.table.screens.news import news_button
from cogs.table.screens.series import rematch_button, series_lines, version_button
from cogs.table.screens.titles import scene_of, title
from cogs.ui.links import OpenReview, ShareGame, StepThrough
from cogs.ui.markup import heading, small
from cogs.ui.parts import Accent, Button, Screen, rows
from cogs.ui.reader import Reader
from data.scores.results import RatingChange, Receipt
from engine.cards import cards_in
from engine.rating import PROVISIONAL_GAMES
from engine.shuffle import seed_hash

FEW_SEATS = 4
"""At a larger table the places leave no room for the last move."""


def end_screen(showing: Showing, reader: Reader) -> Screen:
    table, scene = showing.table, scene_of(showing, reader)
    receipt = table.receipt
    assert receipt is not None
    provisional = any(change and change.provisional for change in receipt.changes)
    notes = [
        reader(f"unrated-{receipt.unrated}") if receipt.unrated else None,
        reader(receipt.note) if receipt.note else None,
        reader("rating-provisional", games=PROVISIONAL_GAMES) if provisional else None,
    ]
    played = without_verdicts(scene, showing.news)
    last = latest(scene, played, 2) if len(table.seats) <= FEW_SEATS else []
    stood_in = showing.stand_ins_last_move
    own = showing.view is not None and showing.view.seat is not None
    share = Button(reader("button-share"), ShareGame(receipt.game_id).text)
    version = None if table.terms.fixture else scene.game.better_version(scene.view)
    buttons = [
        None if table.terms.fixture else rematch_button(table, reader),
        Button(reader("button-review"), OpenReview(receipt.game_id).text),
        None if table.is_private else share,
        news_button(table, reader) if own and len(last) < len(played) else None,
        _seed_button(showing, reader),
        version_button(table, version, reader) if version else None,
    ]
    return Screen.of(
        heading(verdict(scene)),
        explanation(scene, showing.news),
        small(title(table, reader)),
        scene.picture(),
        *(shouted(scene, showing.caller, table.shout) or last),
        small(stand_ins_ending(scene, *stood_in)) if stood_in else None,
        *_places(table, receipt, scene),
        *(afterword(scene, showing.played) if showing.played and not table.terms.fixture else ()),
        series_lines(table.rematch, table.seats, reader),
        reader(f"end-try-{version}") if version else None,
        small(" ".join(filter(None, notes))),
        *what_comes_next(showing, reader),
        *rows(buttons),
        accent=Accent.GOLD,
    )


def closed_screen(showing: Showing, reader: Reader) -> Screen:
    return Screen.of(
        heading(title(showing.table, reader)),
        closing_words(showing.table, reader),
        *what_comes_next(showing, reader),
        *rows([_seed_button(showing, reader)]),
        accent=Accent.GREY,
    )


def seed_screen(seed: str, game_id: int | None, reader: Reader) -> Screen:
    """A stored game is opened by a button, since `/history` lists it only where it was played."""
    replay = Button(reader("button-step-through"), StepThrough(game_id).text) if game_id else None
    return Screen.of(
        reader("deal-seed", seed=seed),
        reader("deal-hash", hash=seed_hash(seed)),
        small(reader("deal-proof")),
        *rows([replay]),
    )


def _seed_button(showing: Showing, reader: Reader) -> Button | None:
    if showing.seed is None:
        return None
    receipt = showing.table.receipt
    at = ShowSeed(showing.seed, receipt.game_id if receipt else None)
    return Button(reader("button-menu"), at.text)


def _places(table: ShownTable, receipt: Receipt, scene: Scene) -> list[str]:
    reader, lines = scene.reader, []
    names = labelled_names(table.seats, reader, levels=False)
    for seat in by_place(table.scores):
        change = receipt.changes[seat] if receipt.changes else None
        rating = _rating(change, reader) if change else None
        lines.append(place_line(names[seat], table.scores[seat], rating, reader))
        if reason := forfeit_reason(table, seat, reader):
            lines.append(reason)
        if (hand := scene.view.shown[seat]) and not scene.is_pictured(seat):
            lines.append(small(reader.cards(cards_in(hand))))
    return lines


def _rating(change: RatingChange, reader: Reader) -> str:
    key = "end-rating-provisional" if change.provisional else "end-rating"
    return reader(key, rating=str(change.after), change=signed(change.after - change.before))
