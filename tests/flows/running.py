"""Ways to run the `kozyr` command: in this process, in another, and on a pseudo-terminal."""

import io
import logging
import os
import select
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import psutil
import pytest

import bot

ROOT = Path(bot.__file__).parent
KOZYR = [sys.executable, str(ROOT / "bot.py")]
# Put together here, so that no scanner takes it for a real one.
TOKEN = ".".join(("T" * 26, "middle", "s" * 38))
PATIENCE = 120


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty folder, and none of the developer's own settings, token or database."""
    for name in list(os.environ):
        if name.upper().startswith(("KOZYR_", "DISCORD_", "LC_", "LANG", "XDG_", "NO_COLOR")):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)


@contextmanager
def logging_restored():
    level = logging.root.level
    with (
        patch.object(logging.root, "handlers", []),
        patch.multiple(sys, excepthook=sys.excepthook, unraisablehook=sys.unraisablehook),
        patch.object(threading, "excepthook", threading.excepthook),
    ):
        try:
            yield
        finally:
            logging.root.setLevel(level)
            logging.captureWarnings(False)


def kozyr(*words, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.multiple(sys, argv=["kozyr", *map(str, words)], stdin=io.StringIO(typed)),
        redirect_stdout(out),
        redirect_stderr(err),
        logging_restored(),
    ):
        try:
            status = bot.main()
        except SystemExit as stop:
            status = stop.code
    return Run(status, out.getvalue(), err.getvalue())


def piped(*words):
    pipe = subprocess.PIPE
    return subprocess.Popen([*KOZYR, *words], stdin=pipe, stdout=pipe, stderr=pipe)


class Screen:
    def __init__(self, keyboard, process):
        self.keyboard, self.process, self.shown, self._seen = keyboard, process, b"", 0

    def expect(self, text):
        while (found := self.shown.find(text.encode(), self._seen)) < 0:
            assert self._read(), f"no {text!r} in:\n{self.shown.decode(errors='replace')}"
        self._seen = found + len(text.encode())

    def read_to_end(self):
        while self._read():
            pass

    def _read(self):
        chunk = b""
        if select.select([self.keyboard], [], [], PATIENCE)[0]:
            with suppress(OSError):
                chunk = os.read(self.keyboard, 65536)
        self.shown += chunk
        return chunk

    def answer(self, prompt, keys):
        self.expect(prompt)
        # Python misses a Ctrl-C in the instant before it blocks, and no person types that fast.
        while psutil.Process(self.process.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)
        os.write(self.keyboard, keys.encode())


@contextmanager
def on_a_terminal(*words):
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals")
    keyboard, terminal = os.openpty()
    # The terminal must be the process's own, or Ctrl-C and unseen typing would not reach it.
    login = "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"
    command = [sys.executable, "-Sc", login, *KOZYR, *words]
    with subprocess.Popen(command, stdin=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        try:
            yield Screen(keyboard, process)
        finally:
            process.kill()
            os.close(keyboard)


def is_private(path):
    """Windows has no modes, and keeps a user's folders to that user."""
    return os.name != "posix" or path.stat().st_mode & 0o777 == 0o600
