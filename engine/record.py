"""Game records: the one format for storage, export, tests and bug reports."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, NoReturn, TypeVar

from engine.cards import (
    CODES,
    SUITS,
    Card,
    cards_in,
    hand_of,
    pack,
    parse_card,
    parse_suit,
    suit_of,
)
from engine.errors import BadRecord, MalformedMove, excerpt
from engine.game import Header, Options, Start
from engine.games import GAMES, AnyGame
from engine.pairs import PLAYERS, in_pairs

FORMAT = 1
MAX_BYTES = 1_000_000

T = TypeVar("T")
_TYPE_NAMES = {int: "number", str: "text", list: "list", dict: "object"}


@dataclass(frozen=True)
class Record:
    """A checked header, and moves that are checked only when they are replayed."""

    header: Header
    moves: tuple[str, ...] = ()

    def to_json(self) -> str:
        header = self.header
        fields: dict[str, object] = {
            "format": FORMAT,
            "game": header.game,
            "players": header.players,
            "dealer": header.dealer,
            "seed": header.seed,
            "options": GAMES[header.game].with_defaults(header.options),
        }
        if header.deck is not None:
            fields["deck"] = [CODES[card] for card in header.deck]
        if header.start is not None:
            stock = [CODES[card] for card in header.start.stock]
            fields["start"] = {
                "hands": [[CODES[card] for card in cards_in(hand)] for hand in header.start.hands],
                "trump": SUITS[header.start.trump],
                "attacker": header.start.attacker,
                **({"stock": stock} if stock else {}),
            }
        return json.dumps(fields | {"moves": self.moves})


def parse_record(text: str) -> Record:
    """Read one record's JSON, or raise `BadRecord`."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise BadRecord("record-too-large")
    if not text.strip():
        raise BadRecord("record-empty")
    try:
        fields = json.loads(text, parse_constant=_not_json)
    except (ValueError, RecursionError) as error:
        raise BadRecord("record-not-json", reason=str(error)[:80]) from None
    try:
        return _record(_typed(fields, dict, "record"))
    except MalformedMove as error:
        raise BadRecord(error.code, **error.details) from None


def check_seats(game: AnyGame, players: int, options: Options) -> None:
    """Refuse more players than these options seat, and pairs that cannot be played."""
    if in_pairs(options) and players != PLAYERS:
        raise BadRecord("pairs-players", players=players)
    if in_pairs(options) and options.get("variant") == "transfer":
        raise BadRecord("pairs-transfer")
    most = game.seats_for(options)[-1]
    if players > most:
        raise BadRecord("pack-too-small", size=game.pack_size(options), most=most, players=players)


def _not_json(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a JSON value")


def _record(fields: Mapping[str, Any]) -> Record:
    if _field(fields, "format", int, FORMAT) != FORMAT:
        raise BadRecord("record-format", value=excerpt(fields["format"]))
    name = _field(fields, "game", str).strip().lower()
    if name not in GAMES:
        raise BadRecord("unknown-game", value=excerpt(fields["game"]), known=", ".join(GAMES))
    game = GAMES[name]
    players = _within(_field(fields, "players", int), game.seats, "players")
    dealer = _within(_field(fields, "dealer", int, 0), range(players), "dealer")
    seed = _field(fields, "seed", str, "")
    if any("\ud800" <= letter <= "\udfff" for letter in seed):
        raise BadRecord("record-seed")
    options = _options(game, _field(fields, "options", dict, {}))
    cards = pack(game.pack_size(options))
    check_seats(game, players, options)

    deck = start = None
    if "deck" in fields:
        deck = _cards(fields["deck"], "deck")
        if tuple(sorted(deck)) != cards:
            raise BadRecord("record-deck", size=len(cards))
    if "start" in fields:
        if not game.takes_start:
            raise BadRecord("record-no-start", game=name)
        start = _start(game, _field(fields, "start", dict), players, cards)

    moves = _field(fields, "moves", list, [])
    for number, move in enumerate(moves):
        if not isinstance(move, str):
            raise BadRecord.at_move(number, BadRecord("record-type", field="move", expected="text"))
    return Record(Header(name, players, dealer, seed, options, deck, start), tuple(moves))


def _options(game: AnyGame, given: Mapping[str, Any]) -> Options:
    choices = {**game.options, **game.arrangements}
    for name, value in given.items():
        if name not in choices:
            raise BadRecord("unknown-option", option=excerpt(name), known=", ".join(choices))
        values = choices[name]
        if type(value) not in (int, str) or value not in values:
            known = ", ".join(map(json.dumps, values))
            # A value may be nested too deeply to write out again.
            brief = "…" if isinstance(value, list | dict) else json.dumps(value, ensure_ascii=False)
            shown = excerpt(brief)
            raise BadRecord("unknown-value", option=name, value=shown, known=known)
    return game.with_defaults(given)


def _start(
    game: AnyGame, fields: Mapping[str, Any], players: int, cards: tuple[Card, ...]
) -> Start:
    hands = [_cards(hand, "hands") for hand in _field(fields, "hands", list)]
    if len(hands) != players:
        raise BadRecord("record-hands", players=players, hands=len(hands))
    if "stock" in fields and not game.takes_stock:
        raise BadRecord("record-no-stock", game=game.name)
    stock = _cards(fields.get("stock", []), "stock")
    unused = set(cards)
    for card in chain(*hands, stock):
        if card not in unused:
            code = "record-repeated-card" if card in cards else "record-foreign-card"
            raise BadRecord(code, card=CODES[card])
        unused.remove(card)
    trump = parse_suit(_field(fields, "trump", str))
    attacker = _within(_field(fields, "attacker", int), range(players), "attacker")
    if not hands[attacker]:
        raise BadRecord("record-empty-attacker")
    if stock and suit_of(stock[-1]) != trump:
        raise BadRecord("record-stock-trump", card=CODES[stock[-1]])
    if stock and not all(hands):
        raise BadRecord("record-empty-hand", seat=hands.index(()))
    return Start(tuple(map(hand_of, hands)), trump, attacker, stock)


def _cards(value: object, name: str) -> tuple[Card, ...]:
    return tuple(parse_card(_typed(code, str, name)) for code in _typed(value, list, name))


def _field(fields: Mapping[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    if name in fields:
        return _typed(fields[name], kind, name)
    if default is None:
        raise BadRecord("record-missing", field=name)
    return default


def _typed(value: object, kind: type[T], name: str) -> T:
    # JSON's true is no number, although Python's is.
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord("record-type", field=name, expected=_TYPE_NAMES[kind])
    return value


def _within(value: int, allowed: range, name: str) -> int:
    if value not in allowed:
        low, high = allowed[0], allowed[-1]
        raise BadRecord("record-range", field=name, value=excerpt(value), low=low, high=high)
    return value
