"""The bot's log: a line an event on standard error, and never a token."""

import logging
import re
import sys
import threading
from types import TracebackType

from pydantic import SecretStr

HIDDEN = "[hidden]"

_SECRETS = re.compile(
    # An interaction's token lets its holder write as the bot for 15 minutes.
    r"(/(?:webhooks|interactions)/\d+/)[\w.%-]+"
    r"""|(\w*token\\?['"]?\s*[:=]\s*\\?['"])[^'"\\]+"""
    r"""|(authorization['"]?\s*[:,]\s*['"]?(?:bot |bearer )?)[\w.-]+"""
    r"|(://)[^/\s:@]+:[^/\s@]+(?=@)"
    r"|aW50ZXJhY3Rpb246[\w-]+"
    r"|(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}",
    re.IGNORECASE,
)
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")

# At debug level these print every query with its seeds, and every chunk of every picture.
_CHATTY = ("aiosqlite", "PIL", "filelock")


class SafeFormatter(logging.Formatter):
    def __init__(self, token: SecretStr | None) -> None:
        super().__init__()
        self._token = token.get_secret_value() if token else None

    def hide(self, text: str) -> str:
        if self._token:
            text = text.replace(self._token, HIDDEN)
        return _SECRETS.sub(lambda found: "".join(found.groups("")) + HIDDEN, text)

    def format(self, record: logging.LogRecord) -> str:
        try:
            message = record.getMessage()
        except Exception:
            # Left to itself, logging would print the arguments past this formatter.
            message = f"{record.msg!r} does not fit {record.args!r}"
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"]
        if record.exc_info:
            lines += self.formatException(record.exc_info).split("\n")
        if record.stack_info:
            lines += record.stack_info.split("\n")
        # Only an event starts at the margin, so that no name or message can pose as one.
        return "\n    ".join(_escape(self.hide(line)) for line in lines)


def _escape(line: str) -> str:
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), line)


def start_logging(level: str, token: SecretStr | None) -> None:
    """Send everything through one formatter, even warnings and errors that nothing caught."""
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(token))
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(max(logging.root.level, logging.INFO))
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = sys.unraisablehook = _unhandled


def _unhandled(fault: "threading.ExceptHookArgs | sys.UnraisableHookArgs") -> None:
    _uncaught(fault.exc_type, fault.exc_value, fault.exc_traceback)


def _uncaught(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    if not issubclass(kind, SystemExit):
        fault = (kind, error, trace) if error else None
        logging.getLogger("kozyr").critical("Uncaught %s", kind.__name__, exc_info=fault)
