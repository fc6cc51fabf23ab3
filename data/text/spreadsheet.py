"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r\n]")
# Where the list separator is a semicolon, Excel starts a new cell after one, even inside quotes.
_SPLIT_OFF = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def to_csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Numbers stay numbers, and no text becomes a formula.

    It is UTF-8 with a byte order mark, without which Excel misreads Cyrillic.
    """
    return "\ufeff".encode() + csv_lines([headings]) + csv_lines(rows)


def csv_lines(rows: Iterable[Sequence[object]]) -> bytes:
    """More rows for the end of a file."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode(errors="replace")


def _defused(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    quote = "'" if _FORMULA.match(unicodedata.normalize("NFKC", cell)) else ""
    return quote + _SPLIT_OFF.sub("'", cell)
