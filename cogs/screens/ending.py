"""The end of a table: places, what was left in hand, ratings and the seed."""

from cogs.screens.markup import heading, small
from cogs.screens.news import fit_news
from cogs.screens.parts import Accent, Button, Screen, Style, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene, scene_of, shouted
from cogs.screens.scores import by_place, place_line, signed
from cogs.screens.seats import labelled_names, title
from cogs.tables.showing import Showing
from data.results import RatingChange, Receipt
from data.tables import Table
from engine.cards import cards_in
from engine.rating import PROVISIONAL_GAMES


def end_screen(showing: Showing, reader: Reader) -> Screen:
    table, scene = showing.table, scene_of(showing, reader)
    receipt = table.receipt
    assert receipt is not None
    head = heading(title(table, reader))
    provisional = any(change and change.provisional for change in receipt.changes)
    outcome = [
        *_places(table, receipt, scene),
        small(reader(f"unrated-{receipt.unrated}")) if receipt.unrated else None,
        small(reader(receipt.note)) if receipt.note else None,
        small(reader("rating-provisional", games=PROVISIONAL_GAMES)) if provisional else None,
        small(reader("end-game-number", number=str(receipt.game_id))),
        _proof(showing, reader),
    ]
    told = scene.told(showing.news)
    # The shout comes with the throw, just before the verdict.
    told[-1:-1] = shouted(scene, showing.caller, table.shout)
    news, earlier = fit_news(showing, told, [head, *outcome], reader)
    rematch = Button(reader("button-rematch"), address("rematch", table.id), Style.GREEN)
    review = Button(reader("button-review"), address("review", receipt.game_id))
    return Screen.of(
        head,
        scene.picture(),
        *news,
        *outcome,
        *rows([None if table.terms.fixture else rematch, review, earlier]),
        accent=Accent.GOLD,
    )


def closed_screen(showing: Showing, reader: Reader) -> Screen:
    return Screen.of(
        heading(title(showing.table, reader)),
        reader(f"closed-{showing.table.closure}"),
        _proof(showing, reader),
        accent=Accent.GREY,
    )


def _places(table: Table, receipt: Receipt, scene: Scene) -> list[str]:
    reader, lines = scene.reader, []
    names = labelled_names(table.seats, reader)
    for seat in by_place(table.scores):
        change = receipt.changes[seat] if receipt.changes else None
        rating = _rating(change, reader) if change else None
        lines.append(place_line(names[seat], table.scores[seat], rating, reader))
        if hand := scene.onlooker.shown[seat]:
            lines.append(small(reader.cards(cards_in(hand))))
    return lines


def _rating(change: RatingChange, reader: Reader) -> str:
    key = "end-rating-provisional" if change.provisional else "end-rating"
    return reader(key, rating=str(change.after), change=signed(change.after - change.before))


def _proof(showing: Showing, reader: Reader) -> str | None:
    if showing.seed is None:
        return None
    seed, digest = (
        reader("deal-seed", seed=showing.seed),
        reader("deal-hash", hash=showing.seed_hash),
    )
    return small(f"{seed}\n{digest}")
