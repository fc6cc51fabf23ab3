"""The `.env` file, and the settings that it and the environment give."""

import os
from contextlib import suppress
from pathlib import Path

from dotenv import set_key
from dotenv.parser import parse_stream

from data.text.texts import LANGUAGES, language_of, texts_for
from engine.errors import Refusal

ENV_FILE = Path(".env")


def read_env_file() -> dict[str, str]:
    """The file's settings that have a value. A missing file has none."""
    # People also name their virtual environment `.env`.
    if not os.path.isfile(ENV_FILE):  # noqa: PTH113 (`Path.is_file` raises without permission)
        return {}
    try:
        with ENV_FILE.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except UnicodeError:
        raise Refusal("env-encoding", file=str(ENV_FILE)) from None
    except OSError as error:
        raise Refusal("env-unreadable", file=str(ENV_FILE), reason=error.strerror or "") from None
    for key, value, (text, number), is_bad in lines:
        # A bare word may be a pasted token, so the refusal names the line and does not quote it.
        if is_bad or (key and (value is None or not key.isidentifier())):
            blank_lines = text[: -len(text.lstrip())].count("\n")
            raise Refusal("env-line", file=str(ENV_FILE), line=str(number + blank_lines))
    return {key.upper(): value for key, value, *_ in lines if key and value}


def read_environment() -> dict[str, str]:
    return {name.upper(): value.strip() for name, value in os.environ.items() if value.strip()}


def save_in_env_file(name: str, value: str) -> None:
    """Set one setting and keep the other lines. Only its owner can then read the file."""
    try:
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        set_key(ENV_FILE.resolve(), name, value, quote_mode="never")
    except OSError as error:
        raise Refusal("cannot-write", file=str(ENV_FILE), reason=error.strerror or "") from None


def terminal_language() -> str | None:
    """The language setting alone, for commands that no other setting may stop."""
    chosen = read_environment().get("KOZYR_LANGUAGE")
    with suppress(Refusal):
        chosen = chosen or read_env_file().get("KOZYR_LANGUAGE")
    return language_meant(chosen) if chosen else system_language()


def language_meant(text: str) -> str:
    """Takes `DE` and `Deutsch` for `de`."""
    if language_of(text):
        return text
    named = (code for code in LANGUAGES if texts_for(code)("language-name").lower() == text.lower())
    return language_of(text.lower()) or next(named, text)


def system_language() -> str | None:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
