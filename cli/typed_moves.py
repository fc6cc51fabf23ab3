"""What a person types for a move: its number, its notation, its label, or just its cards."""

import re
from collections.abc import Sequence
from contextlib import suppress

from cli.typed_cards import CardsMeant, readings
from data.text.narration import name_move
from data.text.texts import Texts
from engine.cards import Hand, hand_of
from engine.errors import IllegalMove, MalformedMove, Refusal, excerpt
from engine.games import AnyGame
from engine.moves import Move


def read_move(typed: str, menu: Sequence[Move], game: AnyGame, texts: Texts, hand: Hand) -> Move:
    """The move that was meant. One in notation may still be illegal: the engine decides that.

    What could mean several cards of `hand` is questioned, even if only one of them may be played.
    """
    if re.fullmatch(r"[0-9]{1,9}\.?", typed):
        number = int(typed.rstrip("."))
        if not 1 <= number <= len(menu):
            raise Refusal("no-such-number", last=len(menu))
        return menu[number - 1]
    if typed.isascii():
        with suppress(MalformedMove):
            return game.parse_move(typed)

    read = readings(typed, texts)
    fitting = [move for move in menu if any(_fits(move, each, texts) for each in read)]
    if len(fitting) > 1:
        raise Refusal("which-move", moves=" / ".join(name_move(move, texts) for move in fitting))
    held = [each.cards for each in read if each.cards and not hand_of(each.cards) & ~hand]
    if fitting and len(held) > 1:
        raise Refusal("which-move", moves=" / ".join(map(texts.cards, held)))
    if fitting:
        return fitting[0]
    if read[0].cards:
        raise IllegalMove("illegal-move", move=excerpt(typed))
    return game.parse_move(typed)


def is_command(typed: str, name: str, texts: Texts) -> bool:
    return typed.lower() in (name, *texts(f"play-command.{name}").split())


def _fits(move: Move, typed: CardsMeant, texts: Texts) -> bool:
    if move.cards != typed.cards or not (typed.words or typed.cards):
        return False
    label = readings(name_move(move, texts), texts)[0].words
    return typed.words in ((move.verb,), label[: len(typed.words)])
