"""An Excel workbook, which unlike CSV opens the same in every language's Excel."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain
from tempfile import TemporaryDirectory


def to_xlsx(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A text stays a text, even if it looks like a number or a formula, so give ids as `str`.

    Slow: call it off the event loop.
    """
    # Here, so that only a process that exports pays for loading it.
    import xlsxwriter  # type: ignore[import-untyped]

    file = BytesIO()
    # Rows go through a temporary file, since a large export would fill the memory.
    with (
        TemporaryDirectory() as folder,
        xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": folder}) as book,
    ):
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(headings) - 1, 20)
        for line, row in enumerate(chain([headings], rows)):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(line, column, cell)
                elif cell is not None:
                    sheet.write_number(line, column, cell)
    return file.getvalue()
