"""Tables to render, with no bot around them."""

from dataclasses import replace
from random import Random

from cogs.table.logic import turns
from cogs.ui.parts import Picture
from cogs.ui.reader import Reader
from data.scores.results import Receipt
from data.tables.table import Seat, Status, Table, Terms
from data.text.texts import texts_for
from engine.cards import hand_of, parse_card
from engine.playthrough import Playthrough
from engine.scoring import score

NAMES = ["Ann", "Boris", "Clara", "Dima", "Eva", "Fedya", "Galya", "Hans", "Ira", "Jan"]
ENGLISH = Reader(texts_for("en"))


def cards(text):
    return hand_of(map(parse_card, text.split()))


def seated(header):
    """Each person's id is their seat and one."""
    seats = tuple(Seat(seat + 1, NAMES[seat]) for seat in range(header.players))
    terms = Terms(header.game, dict(header.options))
    play = Playthrough.begin(header)
    return Table(1, 1, 1, terms, seats, id=1, status=Status.PLAYING, play=play).with_clock(
        deadline=1e9
    )


def after(table, *moves):
    for move in moves:
        table = turns.own_move(table, table.turn, table.game.parse_move(move))
    return table


def positions(header):
    """A whole game by Medium, in which people make one move in three at random."""
    table, lot = seated(header), Random(header.seed)
    while table.turn is not None:
        yield table
        if table.awaited:
            medium = turns.play_as_medium(table).play.steps[-1].move
            move = lot.choice([medium, medium, lot.choice(table.play.legal)])
            table = turns.own_move(table, table.turn, move)
        else:
            table = turns.play_as_medium(table)
    yield table


def finished(table, forfeits=()):
    scores = score(table.play, forfeits)
    return replace(table, status=Status.FINISHED, scores=scores, receipt=Receipt(1))


def text_of(screen):
    """What is read beside the picture."""
    return "\n".join(part for part in screen.parts if isinstance(part, str))


def picture_of(screen):
    (picture,) = (part for part in screen.parts if isinstance(part, Picture))
    return picture
