"""`kozyr backup`, which is safe while the bot runs, and `kozyr restore`, which is not."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path

from cli.settings import checked_settings
from cli.terminal import Terminal
from data.backups import Contents, back_up_by_hand, dated_name, make_folder, restore


def make_backup(target: Path | str | None, terminal: Terminal) -> None:
    """Into a folder, or with no target into that of the daily backups, it goes by its date."""
    settings = checked_settings(terminal)
    source, path = settings.database, Path(target or settings.backups_in)
    if not target or str(target).endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112
        make_folder(path)
        path /= dated_name(source, time.time(), daily=False)
    back_up_by_hand(source, path)
    terminal.say(terminal.texts("backup-done", source=str(source), target=str(path)))


def restore_backup(backup: Path, terminal: Terminal, *, ask: bool) -> None:
    texts, database = terminal.texts, checked_settings(terminal).database

    def agrees(contents: Contents) -> bool:
        games, tables, written_at = contents
        moment = f"{datetime.fromtimestamp(written_at, UTC):%Y-%m-%d %H:%M} UTC"
        terminal.say(
            texts("restoring-contents", file=str(backup), moment=moment, games=games, tables=tables)
        )
        if not ask:
            return True
        try:
            answer = terminal.ask(texts("restoring-question", path=str(database)))
        except EOFError:
            return False
        return answer.lower() in ("y", "yes", *texts("terminal-yes").split())

    kept = restore(backup, database, time.time(), agrees)
    terminal.say(texts("restoring-done", path=str(database)), "green")
    if kept:
        terminal.say(texts("restoring-kept", kept=str(kept)))
