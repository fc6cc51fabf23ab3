"""`kozyr doctor`: checks the settings, database, token and commands, and says how to mend them."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, TypeAlias

from cli.findings import Finding, print_findings
from cli.logs import start_logging
from cli.settings import likely_mistakes
from cli.terminal import Terminal
from data import migrations
from data.config.discord_check import DiscordCheck
from data.config.env_file import ENV_FILE, read_env_file, read_environment
from data.config.settings import Settings, env_name, load_settings
from data.db.backups import require_no_lost_database
from data.db.file import inspect, require_sqlite, require_writable
from data.db.status import read_report
from data.text.texts import Texts
from engine.errors import Refusal, excerpt

LogIn: TypeAlias = Callable[[Settings], Coroutine[Any, Any, DiscordCheck]]


def examine(terminal: Terminal, log_in: LogIn) -> bool:
    """Print each finding as it is made, and say whether the bot can run."""
    return print_findings(_findings(terminal.texts, log_in), terminal)


def _findings(texts: Texts, log_in: LogIn) -> Iterator[Finding]:
    try:
        settings = load_settings()
    except Refusal as refusal:
        yield Finding("settings", "failed", texts.refusal(refusal))
        yield Finding("settings", "note", texts("doctor-run-again"))
        return
    start_logging(settings.log_level if settings.log_level == "debug" else "error", settings.token)
    yield from _settings(texts)
    yield from _database(settings, texts)
    yield from _backups(settings, texts)
    yield from _discord(settings, texts, log_in)


def _settings(texts: Texts) -> Iterator[Finding]:
    yield Finding("settings", "ok", texts("doctor-settings-ok"))
    for mistake in likely_mistakes(texts):
        yield Finding("settings", "note", mistake)
    saved, environment = read_env_file(), read_environment()
    for name in map(env_name, Settings.model_fields):
        if name in saved and environment.get(name, saved[name]) != saved[name]:
            yield Finding("settings", "note", texts("doctor-overridden", name=name))
    if env_name("token") in saved and os.name == "posix" and ENV_FILE.stat().st_mode & 0o044:
        yield Finding("settings", "note", texts("doctor-env-readable"))


def _database(settings: Settings, texts: Texts) -> Iterator[Finding]:
    path = settings.database

    def finding(verdict: str, key: str, **details: str | int) -> Finding:
        text = texts(f"doctor-database.{key}", path=str(path), **details)
        return Finding("database", verdict, text)

    try:
        require_sqlite()
        require_writable(path)
        require_no_lost_database(path, settings.backups_in)
        health = inspect(path)
        if health.damage:
            raise Refusal("database-damaged", path=str(path), reason=health.damage[0])
    except Refusal as refusal:
        yield Finding("database", "failed", texts.refusal(refusal))
        return
    if health.version == 0:
        yield finding("ok", "new")
    else:
        yield finding("ok", "running" if health.in_use else "sound")
    if health.in_use and (report := read_report(path)) and report.trouble:
        yield finding("note", "unwell")
    if 0 < health.version < migrations.latest():
        yield finding("note", "older")
    if health.set_aside:
        yield finding("note", "set-aside", count=health.set_aside)


def _backups(settings: Settings, texts: Texts) -> Iterator[Finding]:
    folder = settings.backups_in
    nearest = next(filter(os.path.lexists, (folder, *folder.absolute().parents)))
    if settings.backups and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Finding("backups", "failed", texts("doctor-backups-unwritable", path=str(folder)))


def _discord(settings: Settings, texts: Texts, log_in: LogIn) -> Iterator[Finding]:
    try:
        if settings.token is None:
            raise Refusal("token-missing")
        login = asyncio.run(log_in(settings))
    except Refusal as refusal:
        yield Finding("token", "failed", texts.refusal(refusal))
        yield Finding("commands", "note", texts("doctor-commands.unchecked"))
        return
    yield Finding("token", "ok", texts("doctor-token", name=excerpt(login.name), link=login.invite))
    if not login.owns_database:
        whose = {"path": str(settings.database), "name": excerpt(login.name)}
        yield Finding("database", "failed", texts("refusal-database-not-yours", **whose))
    if not login.has_privacy_policy:
        yield Finding("privacy", "note", texts("doctor-no-privacy-policy"))
    if login.commands_current:
        yield Finding("commands", "ok", texts("doctor-commands.current"))
    else:
        yield Finding("commands", "note", texts("doctor-commands.stale"))
