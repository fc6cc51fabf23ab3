"""The `.env` file and the environment, however an editor, a shell or Docker passed them on."""

import codecs
import io
import locale
import os
import re
import tempfile
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from data.texts import LANGUAGES, language_of, texts_for
from engine.errors import Refusal

ENV_FILE = Path(".env")

# No setting needs an escape, and "C:\new\table.db" must not gain a newline and a tab.
_BACKSLASH = "\0"
_ONLY_A_COMMENT = re.compile(r"[^=]*=\s+#")
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„«](.*?)[”“»]|‘(.*?)’)(?:\s+#.*)?""")
_COMMENT = re.compile(r"(^|\s)#.*")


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
            values[line.key.upper()] = _unquoted(line.value.replace(_BACKSLASH, "\\").strip())
    return {name: value for name, value in values.items() if value}


def read_environment() -> dict[str, str]:
    """Read as `.env` would be: `docker run --env-file` passes quotes and comments on."""
    values = {}
    for name, value in os.environ.items():
        text = value.strip()
        if not (_QUOTED.fullmatch(text) or _is_really_called(text)):
            text = _COMMENT.sub("", text).strip()
        values[name.upper().strip("\ufeff ")] = _unquoted(text)
    return {name: value for name, value in values.items() if value}


def _is_really_called(path: str) -> bool:
    """Whether what looks like a comment is in the name of a file, or of a new file's folder."""
    folder = Path(path).parent
    return os.path.lexists(path) or ("#" in str(folder) and os.path.lexists(folder))


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return "".join(quoted.groups("")).strip() if quoted else text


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
    chosen = read_environment().get("KOZYR_LANGUAGE") or saved
    return language_meant(chosen) if chosen else system_language()


def language_meant(text: str) -> str:
    """Takes `DE` and `Deutsch` for `de`."""
    if language_of(text):
        return text
    named = (code for code in LANGUAGES if texts_for(code)("language-name").lower() == text.lower())
    return language_of(text.lower()) or next(named, text)


def system_language() -> str | None:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
