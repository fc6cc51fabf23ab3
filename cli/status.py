"""`kozyr status`: whether the running bot is well. It asks Discord nothing."""

import time
from collections.abc import Iterator

from cli.findings import Finding, print_findings
from cli.settings import checked_settings
from cli.terminal import Terminal
from data.config.settings import Settings
from data.dates import DAY
from data.db.backups import daily_backups, is_of_day
from data.db.file import is_in_use
from data.db.status import read_report
from data.text.texts import Texts
from engine.errors import Refusal


def show_status(terminal: Terminal) -> bool:
    return print_findings(_findings(checked_settings(terminal), terminal.texts), terminal)


def _findings(settings: Settings, texts: Texts) -> Iterator[Finding]:
    path = settings.database

    def finding(subject: str, verdict: str, key: str, **details: str | float) -> Finding:
        return Finding(subject, verdict, texts(f"status.{key}", path=str(path), **details))

    try:
        running, report = is_in_use(path), read_report(path)
    except OSError as error:
        raise Refusal("cannot-read", file=str(path), reason=error.strerror or "") from None
    if not running:
        yield finding("bot", "failed", "stopped")
        return
    if report is None:
        yield finding("bot", "failed", "starting")
        return
    now = time.time()
    if report.is_stale(silence := abs(now - report.written_at)):
        yield finding("bot", "failed", "silent", seconds=round(silence))
        return
    yield finding("bot", "ok", "running", version=report.version)

    if report.trouble == "gateway":
        yield finding("gateway", "failed", "cut-off" if report.heartbeat_at else "connecting")
    else:
        yield finding("gateway", "ok", "connected", servers=report.servers)
    if report.trouble in ("database", "damage"):
        yield finding("database", "failed", report.trouble)
    else:
        yield finding("database", "ok", "open")
    if report.heartbeat_at:
        age = abs(now - report.heartbeat_at)
        verdict = "failed" if report.is_stale(age) else "ok"
        yield finding("heartbeat", verdict, "heartbeat", seconds=round(age))
    yield finding("tables", "ok", "tables", games=report.games, lobbies=report.lobbies)
    if settings.backups and (backups := daily_backups(path, settings.backups_in)):
        # Today's may still be to come.
        days = (now, now - DAY)
        is_recent = any(is_of_day(backup, path, day) for backup in backups for day in days)
        verdict, key = ("ok", "backup") if is_recent else ("note", "old-backup")
        yield finding("backups", verdict, key, newest=str(backups[-1]))
    else:
        yield finding("backups", "note", "no-backup" if settings.backups else "backups-off")
