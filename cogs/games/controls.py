"""Legal moves as controls. Every move stays within reach, however big the hand.

An address carries a move's place in `view.legal`, never its cards.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from cogs.games.hand_picture import sorted_hand
from cogs.ui.parts import (
    MOST_CHOICES,
    PHONE_ROW,
    Button,
    Choice,
    Part,
    Select,
    Style,
    batches,
    components_in,
    rows,
)
from cogs.ui.reader import Reader
from data.settings.preferences import HandOrder
from engine.cards import RANKS, SUIT_SYMBOLS, rank_of, suit_of
from engine.game import View
from engine.moves import Move

Addresser = Callable[[str, object], str]
"""Makes the address of an action (`MOVE`, `STEP` or `FORM`) and its detail."""

MOVE = "move"
"""Its detail, or the select's value, is the move's place in `view.legal`."""
STEP = "step"
"""Its detail, or the select's value, is one tap of a move that takes several."""
FORM = "form"
"""Opens the form that ends a move."""
BACK = "back"

ROOM = 28
"""The components that a hand screen can spare for moves."""
MOST_CARD_BUTTONS = 5 * PHONE_ROW
"""More would be taller than a menu for each suit."""
_FOLDS = ("cards", "more-cards", "last-cards")


def after_tap(taps: tuple[str, ...], tap: str) -> tuple[str, ...]:
    return () if tap == BACK else (*taps, tap)


def back_button(reader: Reader, at: Addresser) -> Button:
    return Button(reader("button-back"), at(STEP, BACK))


def ways_to(move: Move, place: int, staged: str | None) -> list[tuple[str, str, str | None]]:
    """The action, detail and select's value of each control that may lead to a legal move."""
    if move.verb == staged:
        return [(STEP, staged, None)]
    if len(move.cards) > 1:
        return [(MOVE, "several", str(place)), (STEP, "rank", str(rank_of(move.cards[0])))]
    menus = [menu for card in move.cards for menu in (f"suit{suit_of(card)}", *_FOLDS)]
    return [(MOVE, str(place), None), *((MOVE, menu, str(place)) for menu in menus)]


def ranks_led_together(legal: Sequence[Move]) -> list[int]:
    return sorted({rank_of(move.cards[0]) for move in legal if len(move.cards) > 1})


def move_controls(
    view: View,
    taps: Sequence[str],
    reader: Reader,
    at: Addresser,
    staged: str | None = None,
    *,
    folded: bool = False,
) -> list[Part]:
    """Controls for `view.legal`. A move with the verb `staged` opens a step of that name.

    `folded` is for a screen with much to say: many cards then go into as few menus as hold them.
    """
    number = {move: place for place, move in enumerate(view.legal)}
    several = [move for move in view.legal if len(move.cards) > 1]

    def worded(move: Move) -> Button:
        if move.verb == staged:
            return Button(reader.move(move), at(STEP, staged), Style.GREEN)
        style = Style.GREEN if move.cards else Style.BLUE
        return Button(reader.move(move), at(MOVE, number[move]), style)

    def choices(moves: Sequence[Move]) -> tuple[Choice, ...]:
        return tuple(Choice(reader.move(move), str(number[move])) for move in moves)

    if taps:
        of_rank = [move for move in several if str(rank_of(move.cards[0])) == taps[0]]
        return [
            Select(reader("select-which-cards"), at(MOVE, "several"), choices(of_rank)),
            *rows([back_button(reader, at)]),
        ]

    # The commonest kind of move is a tap on its card. The others say what they do.
    singles = [move for move in view.legal if len(move.cards) == 1]
    by_card = _in_hand_order([m for m in singles if m.verb == singles[0].verb], view, reader)
    placed = {*by_card, *several}
    said = [worded(move) for move in view.legal if move not in placed]
    menu: list[Part] = []
    if len(several) > MOST_CHOICES:
        menu = [_rank_select(several, reader, at)]
    elif several:
        menu = [Select(reader("select-several"), at(MOVE, "several"), choices(several))]
    others = [*menu, *rows(said)]

    if folded and len(by_card) > 2 * PHONE_ROW:
        menus = [
            Select(_span(moves, reader), at(MOVE, _FOLDS[fold]), choices(moves))
            for fold, moves in enumerate(batches(by_card, MOST_CHOICES))
        ]
        return [*menus, *others]
    if len(by_card) <= MOST_CARD_BUTTONS:
        buttons = [Button(reader.cards(move.cards), at(MOVE, number[move])) for move in by_card]
        laid_out = [*rows(buttons, PHONE_ROW), *others]
        if len(said) == 1:
            laid_out = [*rows([*buttons, *said], PHONE_ROW), *menu]
        if components_in(laid_out) <= ROOM:
            return laid_out
    in_hand = [suit_of(card) for card in sorted_hand(view, HandOrder.SUIT)]
    by_suit = sorted(by_card, key=lambda move: in_hand.index(_suit_of_move(move)))
    selects = [
        Select(_suit_label(suit, reader), at(MOVE, f"suit{suit}"), choices(list(moves)))
        for suit, moves in groupby(by_suit, _suit_of_move)
    ]
    return [*selects, *others]


def _in_hand_order(moves: list[Move], view: View, reader: Reader) -> list[Move]:
    place = {card: n for n, card in enumerate(sorted_hand(view, reader.preferences.order))}
    return sorted(moves, key=lambda move: place.get(move.cards[0], 0))


def _rank_select(moves: Sequence[Move], reader: Reader, at: Addresser) -> Select:
    ranks = ranks_led_together(moves)
    choices = tuple(Choice(reader(f"several-{RANKS[rank]}"), str(rank)) for rank in ranks)
    return Select(reader("select-several"), at(STEP, "rank"), choices)


def _span(moves: Sequence[Move], reader: Reader) -> str:
    first, last = reader.cards(moves[0].cards), reader.cards(moves[-1].cards)
    return reader("select-card", first=first, last=last)


def _suit_of_move(move: Move) -> int:
    return suit_of(move.cards[0])


def _suit_label(suit: int, reader: Reader) -> str:
    return reader("select-suit", symbol=SUIT_SYMBOLS[suit], suit=reader.texts.suit(suit))
