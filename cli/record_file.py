"""Splits a file into the texts of its records, never holding more than one record's worth."""

import io
import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from engine.record import MAX_BYTES

# Backticks between a record's own quotes are no fence.
_TEXT_OR_FENCE = re.compile(
    r'"(?:\\.|[^"\\])*+"|(?P<fence>(?:`+|~{3,})(?: *json\b)?)', re.IGNORECASE
)


class RecordText(NamedTuple):
    line: int
    text: str
    """A record over `MAX_BYTES` is cut short, but stays over it so that it is still refused."""


def records_in(source: io.BufferedReader, *, piped: bool = False) -> Iterator[RecordText]:
    """One record a line, one spread over the whole file, or those in the fences of a chat.

    From a pipe each line is answered as it comes, so there only a fence holds longer records.
    """
    lines, head, size = _lines(source), [], 0
    for line in () if piped else lines:
        head.append(line)
        if line is None or "{" in line.text or (size := size + len(line.text)) > MAX_BYTES:
            break
    is_chat, lines = None in head, chain(head, lines)
    if not (piped or is_chat):
        yield from _until_a_fence(lines)
        lines = chain([None], lines)
    for line in lines:
        if line is None:
            yield from _until_a_fence(lines)
        elif piped or line.text.lstrip().startswith("{"):
            yield line


def _lines(source: io.BufferedReader) -> Iterator[RecordText | None]:
    """Each line that is not blank, as soon as it has arrived. None stands for a code fence."""
    encoding = json.detect_encoding(source.peek(4)[:4])
    # A stray byte in a seed is then refused, where replacing it would deal other cards.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(source, encoding, errors) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_BYTES + 2), ""), 1):
            # Files that were joined end to end have a BOM in the middle.
            text = line.removesuffix("\n").removeprefix("\ufeff")
            # A web page indents with no-break spaces, which JSON does not allow.
            text = text.lstrip().rjust(len(text))
            marked = _TEXT_OR_FENCE.sub(lambda found: "\n" if found["fence"] else found[0], text)
            for place, part in enumerate(marked.split("\n")):
                if place:
                    yield None
                if part.strip() or len(part) > MAX_BYTES:
                    yield RecordText(number, part)
            while line and not line.endswith("\n"):
                line = file.readline(MAX_BYTES)


def _until_a_fence(rest: Iterator[RecordText | None]) -> Iterator[RecordText]:
    lines = filter(None, takewhile(lambda line: line is not None, rest))
    first = next(lines, None)
    if first is None:
        return
    head, size = [first], len(first.text)
    if size <= MAX_BYTES and first.text.lstrip()[0] in "{[" and not _is_json(first.text):
        parts = [first.text]
        for entry in lines:
            # Blank lines are put back, so that an error names the line that an editor shows.
            parts.append("\n" * min(entry.line - head[-1].line, MAX_BYTES) + entry.text)
            head.append(entry)
            if (size := size + len(parts[-1])) > MAX_BYTES:
                break
        whole = "".join(parts)
        if _is_json(whole) or not any(_opens_record(entry.text) for entry in head[1:]):
            yield RecordText(first.line, whole)
            # What is left belongs to a record that was too large.
            deque(lines, maxlen=0)
            return
    yield from chain(head, lines)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _opens_record(line: str) -> bool:
    """Whether a line looks like a record of its own, and not like part of one."""
    return line.lstrip().startswith("{") and ('"game"' in line or line.startswith(('{"', "{}")))
