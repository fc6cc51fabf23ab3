"""Splits a file into the texts of its records, never holding more than one record's worth."""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from engine.record import MAX_BYTES

# Backticks between a record's own braces or quotes are no fence.
_FENCE_OPENS = re.compile(r'(?![\s\[]*")[^{`]*?(?:`{3,}|~{3,})(?: +json\b|[\w+-]*)', re.IGNORECASE)
_FENCES = ("```", "~~~")


class Entry(NamedTuple):
    line: int
    text: str
    """Cut short if it is too large, but still too large."""


def line_by_line(source: io.BufferedReader) -> Iterator[Entry]:
    """Each line that is not blank, as soon as it has arrived."""
    encoding = json.detect_encoding(source.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(source, encoding, errors) as lines:
        number = 0
        while line := lines.readline(MAX_BYTES + 2):
            number += 1
            # Files that were joined end to end have a BOM in the middle.
            text = line.removesuffix("\n").removeprefix("\ufeff")
            if text.strip() or len(text) > MAX_BYTES:
                yield Entry(number, text)
            while line and not line.endswith("\n"):
                line = lines.readline(MAX_BYTES)


def records_in(source: io.BufferedReader) -> Iterator[Entry]:
    """One record a line, or one spread over the whole file, or those in the fences of a chat."""
    lines = line_by_line(source)
    head, size = [], 0
    for entry in lines:
        head.append(entry)
        size += len(entry.text)
        if _FENCE_OPENS.match(entry.text):
            return with_fences_opened(chain([entry], lines), among_prose=True)
        if "{" in entry.text or size > MAX_BYTES:
            break
    return _records(chain(head, lines))


def with_fences_opened(lines: Iterator[Entry], *, among_prose: bool = False) -> Iterator[Entry]:
    """The lines, with each Markdown fence replaced by the records in it."""
    for entry in lines:
        if fence := _FENCE_OPENS.match(entry.text):
            yield from _records(
                _to_end_of_fence(Entry(entry.line, entry.text[fence.end() :]), lines)
            )
        elif not among_prose or entry.text.lstrip().startswith("{"):
            yield entry


def _to_end_of_fence(first: Entry, lines: Iterator[Entry]) -> Iterator[Entry]:
    for line, text in chain([first], lines):
        last_value = max(text.rfind(sign) for sign in '}"')
        ends = [at for fence in _FENCES if (at := text.find(fence, last_value + 1)) >= 0]
        inside = text[: min(ends, default=None)]
        if inside.strip():
            # A web page indents with no-break spaces, which JSON does not allow.
            yield Entry(line, inside.lstrip().rjust(len(inside)))
        if ends:
            return


def _records(lines: Iterator[Entry]) -> Iterator[Entry]:
    first = next(lines, None)
    if first is None:
        return
    head = [first]
    size = len(first.text)
    if size <= MAX_BYTES and first.text.lstrip()[0] in "{[" and not _is_json(first.text):
        parts = [first.text]
        for entry in lines:
            # Blank lines are put back, so that an error names the line that an editor shows.
            parts.append("\n" * min(entry.line - head[-1].line, MAX_BYTES) + entry.text)
            head.append(entry)
            size += len(parts[-1])
            if size > MAX_BYTES:
                break
        whole = "".join(parts)
        if _is_json(whole) or not any(_opens_record(entry.text) for entry in head[1:]):
            yield Entry(first.line, whole)
            return
    yield from with_fences_opened(chain(head, lines))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _opens_record(line: str) -> bool:
    """Whether a line looks like a record of its own, and not like part of one."""
    return line.lstrip().startswith("{") and ('"game"' in line or line.startswith(('{"', "{}")))
