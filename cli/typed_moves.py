"""What a person types for a move: its number, its notation, its label, or just its cards."""

import re
from collections.abc import Sequence

from data.narration import name_move
from data.texts import Texts
from engine.cards import RANKS, SUITS, Card, parse_card
from engine.errors import IllegalMove, MalformedMove, Refusal, excerpt
from engine.games import AnyGame
from engine.moves import Move


def read_move(typed: str, menu: Sequence[Move], game: AnyGame, texts: Texts) -> Move:
    """The move that was meant. One in notation may still be illegal: the engine decides that."""
    if re.fullmatch(r"[0-9]{1,9}\.?", typed):
        number = int(typed.rstrip("."))
        if not 1 <= number <= len(menu):
            raise Refusal("no-such-number", last=len(menu))
        return menu[number - 1]

    words, cards = _words_and_cards(typed, texts)
    fitting = [move for move in menu if _fits(move, words, cards, texts)]
    if len(fitting) > 1:
        raise Refusal("which-move", moves=" / ".join(name_move(move, texts) for move in fitting))
    if fitting:
        return fitting[0]
    if cards and not words:
        raise IllegalMove("illegal-move", move=excerpt(typed))
    return game.parse_move(typed)


def _fits(move: Move, words: list[str], cards: tuple[Card, ...], texts: Texts) -> bool:
    if move.cards != cards or not (words or cards):
        return False
    label, _ = _words_and_cards(name_move(move, texts), texts)
    return words in ([move.verb], label[: len(words)])


def _words_and_cards(text: str, texts: Texts) -> tuple[list[str], tuple[Card, ...]]:
    words, cards = [], []
    for word in re.findall(r"[^\s,.!:]+", re.sub("[\ufe0e\ufe0f]", "", text)):
        rank, suit = word[:-1].upper(), _own_suit_letters(texts).get(word[-1].upper(), word[-1])
        code = RANKS[texts.ranks.index(rank)] + suit if rank in texts.ranks else word
        try:
            cards.append(parse_card(code))
        except MalformedMove:
            words.append(word.lower())
    return words, tuple(sorted(cards))


def _own_suit_letters(texts: Texts) -> dict[str, str]:
    """The suits' initials in another alphabet, so that nobody must switch keyboards."""
    initials = {texts.suit(number)[0].upper(): suit for number, suit in enumerate(SUITS)}
    return {initial: suit for initial, suit in initials.items() if not initial.isascii()}
