"""Kozyr's command: runs the bot, looks after it, or plays at a terminal.

Imports wait inside the functions, so that each command loads only what it uses, and a worker
process, which imports this file anew, loads nothing.
"""

from __future__ import annotations

import errno
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace

    from cli.terminal import Terminal

FAILED = 1
NEEDS_OPERATOR = 78
"""EX_CONFIG: starting again will not help, so a service manager should not."""
INTERRUPTED = 130
PIPE_CLOSED = 141

_FOR_THE_OPERATOR = (
    *("bad-settings", "outside-volume", "env-line", "env-encoding", "env-unreadable"),
    *("token-missing", "token-rejected"),
    *("database-too-new", "database-foreign", "database-damaged", "database-unwritable"),
    *("database-is-folder", "database-lost", "database-not-yours", "sqlite-too-old"),
)


def main() -> int:
    try:
        status = _dispatch(sys.argv[1:])
        print(end="", flush=True)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        # Windows calls a write to a closed pipe an invalid argument.
        is_pipe = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
        if not (is_pipe or isinstance(error, BrokenPipeError)):
            raise
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _dispatch(words: list[str]) -> int:
    from cli.arguments import parse_arguments
    from cli.terminal import Terminal, prepare_streams
    from data.config.env_file import terminal_language
    from engine.errors import Refusal

    prepare_streams()
    language = terminal_language()
    args = parse_arguments(words, language)
    terminal = Terminal(args.language or language)
    commands = {
        "demo": _demo,
        "play": _play,
        "replay": _replay,
        "puzzle": _puzzle,
        "doctor": _doctor,
        "status": _status,
        "backup": _backup,
        "restore": _restore,
        "create": _create,
        "adopt": _adopt,
    }
    command = _version if args.version else commands.get(args.command, _run)
    try:
        return 0 if command(args, terminal) else FAILED
    except Refusal as refusal:
        terminal.complain(terminal.texts.refusal(refusal))
        return NEEDS_OPERATOR if refusal.code in _FOR_THE_OPERATOR else FAILED


def _run(args: Namespace, terminal: Terminal) -> bool:
    from cli.first_run import ask_for_token
    from cli.logs import start_logging
    from cli.settings import checked_settings
    from data.config.settings import load_settings

    settings = checked_settings(terminal)
    if settings.token is None:
        ask_for_token(terminal, lambda: _demo(args, terminal))
        settings = load_settings()
    start_logging(settings.log_level, settings.token)

    from cogs.app import serve

    serve(settings.model_copy(update={"language": terminal.texts.language}))
    return True


def _demo(args: Namespace, terminal: Terminal) -> bool:
    from cli.logs import start_logging
    from cogs.demo import run_demo

    def announce(address: str) -> None:
        terminal.say(terminal.texts("demo-ready", address=address))
        print(end="", flush=True)

    start_logging("error", None)
    run_demo(terminal.texts, getattr(args, "port", None), announce)
    return True


def _play(args: Namespace, terminal: Terminal) -> bool:
    from cli.play import GameOptions, play

    levels = [level for group in args.level for level in group]
    play(GameOptions(args.game, vars(args), args.players, levels, args.seed, args.save), terminal)
    return True


def _replay(args: Namespace, terminal: Terminal) -> bool:
    from cli.replay import Request, replay_file

    return replay_file(Request(args.file, args.json, args.hash, args.suggest), terminal)


def _puzzle(args: Namespace, terminal: Terminal) -> bool:
    from cli.puzzle import puzzle

    puzzle(args.date, args.json, terminal)
    return True


def _version(args: Namespace, terminal: Terminal) -> bool:
    from data.config.version import version

    terminal.say(f"kozyr {version()}")
    return True


def _doctor(args: Namespace, terminal: Terminal) -> bool:
    from cli.doctor import examine
    from cogs.app import check_discord

    return examine(terminal, check_discord)


def _status(args: Namespace, terminal: Terminal) -> bool:
    from cli.status import show_status

    return show_status(terminal)


def _restore(args: Namespace, terminal: Terminal) -> bool:
    from cli.database import restore_backup

    restore_backup(args.file, terminal, ask=not args.yes)
    return True


def _create(args: Namespace, terminal: Terminal) -> bool:
    from cli.database import create_database

    create_database(terminal)
    return True


def _adopt(args: Namespace, terminal: Terminal) -> bool:
    from cli.database import adopt_database
    from cogs.app import adopt

    adopt_database(terminal, adopt, ask=not args.yes)
    return True


def _backup(args: Namespace, terminal: Terminal) -> bool:
    from cli.database import make_backup

    make_backup(args.file, terminal)
    return True


if __name__ == "__main__":
    sys.exit(main())
