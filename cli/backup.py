"""`kozyr backup`: a copy of the database, safe to take while the bot runs."""

from pathlib import Path

from cli.terminal import Terminal
from data.database import back_up
from data.settings import load_settings


def make_backup(target: Path, terminal: Terminal) -> None:
    source = load_settings().database
    back_up(source, target)
    terminal.say(terminal.texts("backup-done", source=str(source), target=str(target)))
