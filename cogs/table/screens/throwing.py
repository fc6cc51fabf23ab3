"""A thrower's part of their screen: the cards on offer, those that they chose, and Done."""

from cogs.games.hand_picture import in_order
from cogs.games.scene import Scene
from cogs.table.logic.showing import Showing
from cogs.table.screens.addresses import Done, Throw
from cogs.ui.parts import PHONE_ROW, Button, Part, Style, rows
from cogs.ui.reader import Reader
from engine.bout.rules import PASS
from engine.bout.view import BoutView
from engine.cards import Card, hand_of
from engine.moves import Move


def throw_controls(showing: Showing, reader: Reader) -> list[Part]:
    """At most 14 cards can match a bout that has room, so they need no menus."""
    offer, view = showing.offer, showing.view
    if offer is None or view is None:
        return []

    def button(card: Card) -> Button:
        label, address = reader.cards([card]), throw_address(showing, Move("add", (card,)))
        if card in offer.chosen:
            return Button(reader("button-chosen", card=label), address, Style.GREEN)
        return Button(label, address)

    cards = in_order(hand_of(offer.cards), view, reader.preferences.order)
    done = Button(reader("button-done"), throw_address(showing, PASS), Style.BLUE)
    return [*rows([*map(button, cards), done if offer.is_open else None], PHONE_ROW)]


def throw_address(showing: Showing, move: Move) -> str:
    table, offer = showing.table, showing.offer
    if offer is None or move == PASS:
        return Done(table.id, table.button_stamp).text
    card = move.cards[0]
    return Throw(table.id, table.button_stamp, offer.cards[card], card not in offer.chosen).text


def throw_prompt(scene: Scene) -> str:
    view = scene.view
    assert isinstance(view, BoutView) and view.bout is not None
    key = "throw-prompt-taking" if view.taking else "throw-prompt"
    return scene.reader(key, defender=scene.names[view.bout.defender])


def choices_in_words(showing: Showing, reader: Reader) -> list[str]:
    offer, lines = showing.offer, []
    if offer is None:
        return []
    if offer.missed:
        count = len(offer.missed)
        lines.append(reader("throw-missed", cards=reader.cards(offer.missed), count=count))
    if offer.chosen:
        lines.append(reader("throw-chosen", cards=reader.cards(offer.chosen)))
    elif offer.is_open and not showing.deciding:
        lines.append(reader("throw-ahead"))
    return lines
