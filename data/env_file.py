"""The `.env` file, however an editor or a shell saved it."""

import codecs
import io
import locale
import os
import re
import tempfile
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from engine.errors import Refusal

ENV_FILE = Path(".env")

# No setting needs an escape, and "C:\new\table.db" must not gain a newline and a tab.
_BACKSLASH = "\0"
_ONLY_A_COMMENT = re.compile(r"[^=]*=\s+#")


def read_env_file(path: Path) -> dict[str, str]:
    """The file's settings that have a value. A missing file has none."""
    values = {}
    for line in _parse(_read(path)):
        # A bare word may be a pasted token, so the refusal names the line and does not quote it.
        if line.error or (line.key and line.value is None and not line.key.isidentifier()):
            text = line.original.string
            number = line.original.line + text[: -len(text.lstrip())].count("\n")
            raise Refusal("env-line", file=str(path), line=str(number))
        if line.key and line.value and not _ONLY_A_COMMENT.match(line.original.string):
            values[line.key.upper()] = line.value.replace(_BACKSLASH, "\\").strip()
    return {name: value for name, value in values.items() if value}


def save_in_env_file(path: Path, name: str, value: str) -> None:
    """Set one setting and keep the other lines. The file becomes UTF-8, for its owner only."""
    setting = f"{name}={value}\n"
    lines, found = [], False
    for line in _parse(_read(path)):
        text = line.original.string.replace(_BACKSLASH, "\\")
        if line.key and line.key.upper() == name:
            text, found = text[: -len(text.lstrip())] + ("" if found else setting), True
        lines.append(text if text.endswith("\n") or not text else text + "\n")
    try:
        _replace(path.resolve(), "".join(lines) + ("" if found else setting))
    except OSError as error:
        raise Refusal("cannot-write", file=str(path), reason=error.strerror or "") from None


def _replace(path: Path, text: str) -> None:
    # A temporary file is private from its first byte, and a failed write loses nothing.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _parse(text: str) -> list[Binding]:
    return list(parse_stream(io.StringIO(text.replace("\\", _BACKSLASH), newline=None)))


def _read(path: Path) -> str:
    try:
        # People also name their virtual environment `.env`.
        raw = b"" if path.is_dir() else path.read_bytes()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise Refusal("env-unreadable", file=str(path), reason=error.strerror or "") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace").replace("\0", "")
    # PowerShell's `>>` appends UTF-16 to a file of any encoding.
    raw = raw.replace(b"\0", b"").removeprefix(codecs.BOM_UTF8)
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode(locale.getencoding(), errors="surrogateescape")


def terminal_language(path: Path = ENV_FILE) -> str | None:
    """The language setting alone, for commands that no other setting may stop."""
    try:
        saved = read_env_file(path).get("KOZYR_LANGUAGE")
    except Refusal:
        saved = None
    return os.environ.get("KOZYR_LANGUAGE") or saved or system_language()


def system_language() -> str | None:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
