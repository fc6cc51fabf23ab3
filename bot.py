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
    try:
        return 0 if _carry_out(args, terminal) else FAILED
    except Refusal as refusal:
        terminal.complain(terminal.texts.refusal(refusal))
        return NEEDS_OPERATOR if refusal.code in _FOR_THE_OPERATOR else FAILED


def _carry_out(args: Namespace, terminal: Terminal) -> bool:
    """False if the command has found something wrong, and said so."""
    match "version" if args.version else args.command:
        case "version":
            from data.config.version import version

            terminal.say(f"kozyr {version()}")
        case "play":
            from cli.play import GameOptions, play

            levels = [level for group in args.level for level in group]
            options = GameOptions(args.game, vars(args), args.players, levels, args.seed, args.save)
            play(options, terminal)
        case "replay":
            from cli.replay import Request, replay_file

            return replay_file(Request(args.file, args.json, args.hash, args.suggest), terminal)
        case "puzzle":
            from cli.puzzle import puzzle

            puzzle(args.date, args.json, terminal)
        case "doctor":
            from cli.doctor import examine
            from cogs.app import check_discord

            return examine(terminal, check_discord)
        case "status":
            from cli.status import show_status

            return show_status(terminal)
        case "backup":
            from cli.database import make_backup

            make_backup(args.file, terminal)
        case "restore":
            from cli.database import restore_backup

            restore_backup(args.file, terminal, ask=not args.yes)
        case "create":
            from cli.database import create_database

            create_database(terminal)
        case "adopt":
            from cli.database import adopt_database
            from cogs.app import adopt

            adopt_database(terminal, adopt, ask=not args.yes)
        case "demo":
            _demo(args, terminal)
        case _:
            _run(args, terminal)
    return True


def _run(args: Namespace, terminal: Terminal) -> None:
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


def _demo(args: Namespace, terminal: Terminal) -> None:
    from cli.logs import start_logging
    from cogs.demo import run_demo

    def announce(address: str) -> None:
        terminal.say(terminal.texts("demo-ready", address=address))
        print(end="", flush=True)

    start_logging("error", None)
    run_demo(terminal.texts, getattr(args, "port", None), announce)


if __name__ == "__main__":
    sys.exit(main())
