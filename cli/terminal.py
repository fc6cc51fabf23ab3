"""Lines in and out: coloured for a person, plain for a pipe, and safe on any console."""

import codecs
import io
import sys
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from data.text.texts import Texts, texts_for

if TYPE_CHECKING:
    from rich.console import Console

_PLAIN_SIGNS = str.maketrans("♣♦♥♠", "CDHS")
_RED_CARD = r"\w{1,2}[♦♥]"
_BLACK_CARD = r"\w{1,2}[♣♠]"


def prepare_streams() -> None:
    """Spell out what the console cannot show, and read on past what it cannot decode."""
    codecs.register_error("kozyr-spell", _spell)
    spelled = "kozyr-spell"
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, spelled), (sys.stderr, spelled)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _spell(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return anyascii(signs.translate(_PLAIN_SIGNS)) or "?", error.end


class Terminal:
    def __init__(self, language: str | None) -> None:
        self._language = language
        self._on_screen = sys.stdout is not None and sys.stdout.isatty()
        self.interactive = self._on_screen and sys.stdin is not None and sys.stdin.isatty()

    @cached_property
    def texts(self) -> Texts:
        """Read when first needed, which for answers in JSON may be never."""
        return texts_for(self._language)

    @cached_property
    def _console(self) -> "Console":
        # Imported late: output to a pipe needs no rich, and starts faster without it.
        from rich.console import Console

        return Console(highlight=False, markup=False, emoji=False)

    def say(self, line: str = "", style: str = "") -> None:
        if not self._on_screen:
            print(line)
            return
        from rich.text import Text

        text = Text(line, style)
        text.highlight_regex(_RED_CARD, "bold red")
        text.highlight_regex(_BLACK_CARD, "bold")
        self._console.print(text, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.say()
        if self._on_screen:
            self._console.rule(title, align="left", style="green")
        else:
            self.say(title)

    def menu(self, entries: Sequence[str]) -> None:
        """Entries numbered from 1, side by side where there is room."""
        digits = len(str(len(entries)))
        cells = [f"  {number:>{digits}}. {entry}" for number, entry in enumerate(entries, 1)]
        width = max(map(len, cells)) + 1
        across = max(1, self._console.width // width) if self._on_screen else 1
        for first in range(0, len(cells), across):
            self.say("".join(cell.ljust(width) for cell in cells[first : first + across]).rstrip())

    def complain(self, line: str) -> None:
        if sys.stdout is not None:
            sys.stdout.flush()
        print(line, file=sys.stderr)

    def ask(self, prompt: str) -> str:
        """One line of input. Raises `EOFError` when there is no more."""
        print(prompt, end=" ", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not (line and self.interactive):
            print()
        if not line:
            raise EOFError
        return line.lstrip("\ufeff").strip()

    def agrees(self, question: str) -> bool:
        """Enter alone is a yes."""
        answer = self.ask(question).lower()
        return not answer or answer in self.texts("terminal-yes").split()
