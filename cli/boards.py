"""A view in words: what lies on the table, and the hand. A new game is a line in `BOARDS`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from data.text.narration import name_aims, name_rules
from data.text.texts import Texts
from engine.bout.view import BoutView
from engine.cards import RANK_MASKS, SUIT_MASKS, SUIT_SYMBOLS, Hand, cards_in
from engine.durak.fool import epaulettes
from engine.durak.rules import DurakView
from engine.game import Header, Options, View
from engine.jumma.rules import LAST_TURN, JummaView
from engine.pairs import partner_of
from engine.playthrough import Playthrough
from engine.sunny.rules import SunnyView


def title(header: Header, rules: Options, texts: Texts) -> str:
    name = texts("board-title", game=texts(f"game-{header.game}"), count=header.players)
    return "; ".join((name, *name_rules(header.game, rules, texts)))


def board(view: View, names: Sequence[str], texts: Texts) -> Iterator[str]:
    """All that the seat to move needs for its decision."""
    yield "; ".join(
        texts("board-seat", name=names[seat], cards=texts("card-count", count=count))
        for seat, count in enumerate(view.counts)
        if seat != view.seat
    )
    yield from BOARDS[view.game](view, names, texts)


def open_hands(
    hands: Sequence[Hand], places: Sequence[int], names: Sequence[str], texts: Texts
) -> Iterator[str]:
    """Every hand face up, and by place if there are places."""
    for seat in sorted(range(len(hands)), key=lambda seat: places[seat] if places else 0):
        cards = texts.cards(cards_in(hands[seat])) or texts("board-no-cards")
        if places:
            yield texts("board-place", place=places[seat], name=names[seat], cards=cards)
        else:
            yield texts("board-seat", name=names[seat], cards=cards)


def honours(play: Playthrough, names: Sequence[str], texts: Texts) -> Iterator[str]:
    for seat, card in epaulettes(play).items():
        yield texts("board-epaulettes", name=names[seat], card=texts.card(card))


def _jumma(view: JummaView, names: Sequence[str], texts: Texts) -> Iterator[str]:
    yield texts("board-jumma-turn", turn=view.turn_number, last=LAST_TURN, reserve=view.reserve)
    if view.top is not None:
        yield texts("board-jumma-pile", card=texts.card(view.top))
    if view.taken is not None:
        yield texts("board-jumma-taken", card=texts.card(view.taken))
    yield _hand(view.hand, RANK_MASKS, texts)
    yield "; ".join(name_aims(view, texts))


def _sunny(view: SunnyView, names: Sequence[str], texts: Texts) -> Iterator[str]:
    yield _trumps(view, texts)
    if view.turned is not None:
        yield texts("board-sunny-sun", cards=texts.cards(view.circle), stock=view.stock)
        yield texts("board-sunny-turned", card=texts.card(view.turned))
    yield from _bout_and_hand(view, names, texts)


def _durak(view: DurakView, names: Sequence[str], texts: Texts) -> Iterator[str]:
    if view.sides and view.seat is not None:
        yield texts("board-partner", name=names[partner_of(view.seat)])
    for seat, partner in view.chairs_left.items():
        yield texts("event-durak-chair-left", name=names[seat], other=names[partner])
    yield _trumps(view, texts)
    if view.trump_card is None:
        yield texts("board-durak-no-stock", discarded=view.discarded)
    else:
        card = texts.card(view.trump_card)
        yield texts("board-durak-stock", stock=view.stock, card=card, discarded=view.discarded)
    yield from _bout_and_hand(view, names, texts)


def _trumps(view: BoutView, texts: Texts) -> str:
    return texts("board-trump", suit=texts.suit(view.trump), sign=SUIT_SYMBOLS[view.trump])


def _bout_and_hand(view: BoutView, names: Sequence[str], texts: Texts) -> Iterator[str]:
    if view.bout is not None:
        yield texts(
            "board-taking" if view.taking else "board-bout",
            attacker=names[view.bout.attacker],
            defender=names[view.bout.defender],
            limit=view.bout.limit,
        )
    for attack, defence in zip_longest(view.attacks, view.defences):
        if defence is None:
            yield "  " + texts("board-unbeaten", card=texts.card(attack))
        else:
            yield "  " + texts("board-beaten", card=texts.card(attack), by=texts.card(defence))
    trumps_last = sorted(SUIT_MASKS, key=lambda suit: suit == SUIT_MASKS[view.trump])
    yield _hand(view.hand, trumps_last, texts)


def _hand(hand: Hand, groups: Sequence[Hand], texts: Texts) -> str:
    cards = "  ".join(texts.cards(cards_in(hand & group)) for group in groups if hand & group)
    return texts("board-hand", cards=cards or texts("board-no-cards"))


BOARDS: Mapping[str, Callable[[Any, Sequence[str], Texts], Iterator[str]]] = {
    "jumma": _jumma,
    "sunny": _sunny,
    "durak": _durak,
}
