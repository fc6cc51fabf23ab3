"""The commands that look after the database. Only `kozyr backup` works while the bot runs."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cli.settings import checked_settings
from cli.terminal import Terminal
from data.config.settings import Settings
from data.db.backups import back_up_by_hand, dated_name, make_folder
from data.db.database import Database
from data.db.file import inspect
from data.db.restoring import Contents, restore
from engine.errors import Refusal

Adopt = Callable[[Settings, Callable[[str, str, int], bool]], Coroutine[Any, Any, bool]]


def make_backup(target: Path | str | None, terminal: Terminal) -> None:
    """Given a folder, or no target (the daily backups' folder), the file is named by its date."""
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
        return not ask or _confirms(terminal, texts("restoring-question", path=str(database)))

    kept = restore(backup, database, time.time(), agrees)
    terminal.say(texts("restoring-done", path=str(database)), "green")
    if kept:
        terminal.say(texts("restoring-kept", kept=str(kept)))


def create_database(terminal: Terminal) -> None:
    """The bot makes its own first database, but not where backups suggest that one was lost."""
    path = checked_settings(terminal).database
    if inspect(path).version:
        raise Refusal("database-exists", path=str(path))

    async def create() -> None:
        await (await Database.open(path)).close()

    asyncio.run(create())
    terminal.say(terminal.texts("creating-done", path=str(path)), "green")


def adopt_database(terminal: Terminal, adopt: Adopt, *, ask: bool) -> None:
    texts, settings = terminal.texts, checked_settings(terminal)
    path = str(settings.database)

    def agrees(name: str, invite: str, servers_lacking: int) -> bool:
        if servers_lacking:
            terminal.say(texts("adopting-lacks", count=servers_lacking, link=invite), "yellow")
        return not ask or _confirms(terminal, texts("adopting-question", path=path, name=name))

    moved = asyncio.run(adopt(settings, agrees))
    terminal.say(texts("adopting-done" if moved else "adopting-needless", path=path), "green")


def _confirms(terminal: Terminal, question: str) -> bool:
    try:
        answer = terminal.ask(question)
    except EOFError:
        return False
    return answer.lower() in ("y", "yes", *terminal.texts("terminal-yes").split())
