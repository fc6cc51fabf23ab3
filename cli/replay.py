"""`kozyr replay`: records told move by move, or answered in JSON."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cli.boards import honours, open_hands, title
from cli.record_file import RecordText, records_in
from cli.terminal import Terminal
from data.text.narration import name_move, tell
from engine.cards import CODES, cards_in
from engine.errors import BadRecord, Refusal, excerpt
from engine.game import Header
from engine.moves import Move
from engine.playthrough import Playthrough, positions
from engine.record import parse_record
from engine.shuffle import seed_hash

# Not the record's seed: a suggestion may depend on nothing that the mover cannot know.
_DICE = "suggest"


class Request(NamedTuple):
    file: str
    as_json: bool = False
    hash: str | None = None
    suggest: str | None = None


def replay_file(request: Request, terminal: Terminal) -> bool:
    """Go through every record of a file, and say whether all were good."""
    if request.hash is not None:
        request = request._replace(hash=_checked_hash(request.hash))
    good = True
    for entry in _entries(request.file):
        position, fault = _follow(entry.text, request.hash)
        if request.as_json:
            print(json.dumps(_answer(position, fault, request, terminal)))
        else:
            if position:
                _narrate(position, request, terminal, complete=fault is None)
            if fault:
                terminal.complain(_complaint(entry, fault, terminal))
        print(end="", flush=True)
        good = good and fault is None
    return good


def _entries(file: str) -> Iterator[RecordText]:
    try:
        if file == "-":
            if sys.stdin is not None:
                piped: io.BufferedReader = io.BufferedReader(io.FileIO(0, closefd=False))
                yield from records_in(piped, piped=True)
            return
        with Path(file).open("rb") as source:
            records = records_in(source)
            yield next(records, RecordText(1, ""))
            yield from records
    except OSError as error:
        raise Refusal("cannot-read", file=file, reason=error.strerror or "") from None


def _follow(text: str, shown_hash: str | None) -> tuple[Playthrough | None, BadRecord | None]:
    """The last good position of a record, and what stopped it there."""
    position = None
    try:
        record = parse_record(text)
        if shown_hash is not None:
            _verify(record.header, shown_hash)
        for position in positions(record):  # noqa: B007
            pass
    except BadRecord as fault:
        return position, fault
    return position, None


def _checked_hash(text: str) -> str:
    digits = text.strip().strip("`").lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise Refusal("hash-malformed", value=excerpt(text))
    return digits


def _verify(header: Header, shown_hash: str) -> None:
    # Cards that a record lays out itself could be any, whatever its seed.
    if header.deck is not None or header.start is not None:
        raise BadRecord("hash-not-dealt")
    if seed_hash(header.seed) != shown_hash:
        raise BadRecord("hash-differs", actual=seed_hash(header.seed))


def _suggestion(position: Playthrough, level: str) -> Move | None:
    from engine.ai import Level, choose

    if position.turn is None:
        return None
    return choose(Level(level), position.view(position.turn), position.events, _DICE)


def _answer(
    position: Playthrough | None, fault: BadRecord | None, request: Request, terminal: Terminal
) -> dict[str, object]:
    if fault:
        return {"error": terminal.texts.refusal(fault), "move": fault.move}
    assert position is not None
    result = position.result
    answer: dict[str, object] = {
        "turn": position.turn,
        "legal": sorted(map(str, position.legal)),
        "hands": [[CODES[card] for card in cards_in(hand)] for hand in position.state.hands],
        "outcome": result.outcome if result else None,
        "places": result.places if result and result.places else None,
    }
    if request.suggest:
        move = _suggestion(position, request.suggest)
        answer["suggest"] = str(move) if move else None
    return answer


def _narrate(
    position: Playthrough, request: Request, terminal: Terminal, *, complete: bool
) -> None:
    texts, header = terminal.texts, position.header
    names = [texts("replay-seat", seat=seat) for seat in range(header.players)]
    terminal.heading(title(header, header.options, texts))
    if request.hash:
        terminal.say(texts("replay-hash-matches"), "green")
    for number, events in enumerate((position.opening, *(step.events for step in position.steps))):
        margin = f"{number}." if number else ""
        for event in events:
            terminal.say(f"{margin:>4} {tell(header.game, event, names, texts)}")
            margin = ""
    if not complete:
        return

    terminal.say()
    result = position.result
    for line in open_hands(position.state.hands, result.places if result else (), names, texts):
        terminal.say(line)
    for line in honours(position, names, texts):
        terminal.say(line)
    if result and not result.places:
        terminal.say(texts("board-void"))
    if position.turn is not None:
        moves = ", ".join(map(str, position.legal))
        terminal.say(texts("replay-to-move", name=names[position.turn], moves=moves))
    if request.suggest and (move := _suggestion(position, request.suggest)):
        level = texts(f"level-{request.suggest}")
        terminal.say(texts("replay-suggestion", level=level, move=name_move(move, texts)))


def _complaint(entry: RecordText, fault: BadRecord, terminal: Terminal) -> str:
    texts = terminal.texts
    where = {"line": str(entry.line), "problem": texts.refusal(fault)}
    if fault.move is None:
        return texts("replay-bad-record", **where)
    return texts("replay-bad-move", move=str(fault.move + 1), **where)
