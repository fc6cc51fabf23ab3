"""The end of a table: places, what was left in hand, ratings and the seed."""

from cogs.screens.markup import heading, small
from cogs.screens.news import fit_news
from cogs.screens.parts import Accent, Button, Screen, Style, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene, scene_of, shouted
from cogs.screens.seats import labelled_names, title
from cogs.tables.showing import Showing
from data.results import RatingChange, Receipt
from data.tables import Table
from engine.cards import cards_in


def end_screen(showing: Showing, reader: Reader) -> Screen:
    table, scene = showing.table, scene_of(showing, reader)
    receipt = table.receipt
    assert receipt is not None
    head = heading(title(table, reader))
    outcome = [
        *_places(table, receipt, scene),
        small(reader(f"unrated-{receipt.unrated}")) if receipt.unrated else None,
        small(reader(receipt.note)) if receipt.note else None,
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
    for seat, score in sorted(enumerate(table.scores), key=lambda pair: pair[1].scored_place or 0):
        words = [reader("end-place", place=score.scored_place or 0, name=names[seat])]
        if score.forfeit:
            words.append(reader("end-forfeit"))
        elif score.fool:
            words.append(reader("end-fool"))
        elif score.won:
            words.append(reader("end-won"))
        if receipt.changes and (change := receipt.changes[seat]):
            words.append(_rating(change, reader))
        lines.append(" · ".join(words))
        if hand := scene.onlooker.shown[seat]:
            lines.append(small(reader.cards(cards_in(hand))))
    return lines


def _rating(change: RatingChange, reader: Reader) -> str:
    gain = change.after - change.before
    signed = f"{gain:+d}".replace("-", "−") if gain else "±0"
    key = "end-rating-provisional" if change.provisional else "end-rating"
    return reader(key, rating=str(change.after), change=signed)


def _proof(showing: Showing, reader: Reader) -> str | None:
    if showing.seed is None:
        return None
    seed, digest = (
        reader("deal-seed", seed=showing.seed),
        reader("deal-hash", hash=showing.seed_hash),
    )
    return small(f"{seed}\n{digest}")
