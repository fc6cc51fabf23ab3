"""The schema, as numbered steps: `NNN_subject.sql`. A released step never changes."""

import json
import sqlite3
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"Kzyr")
FOLDER = Path(__file__).parent


def steps() -> dict[int, Path]:
    return {int(path.name[:3]): path for path in sorted(FOLDER.glob("[0-9][0-9][0-9]_*.sql"))}


def latest() -> int:
    return max(steps())


def apply(connection: sqlite3.Connection, version: int) -> None:
    """Run every step after `version` in one transaction, so that a failure changes nothing."""
    due = [path.read_text(encoding="utf-8") for number, path in steps().items() if number > version]
    if not due:
        return
    stamps = [f"PRAGMA application_id = {APPLICATION_ID};", f"PRAGMA user_version = {latest()};"]
    connection.create_function("with_keys_moved", 2, _with_keys_moved)
    connection.create_function("without_key", 2, _without_key)
    try:
        connection.executescript("\n".join(["BEGIN IMMEDIATE;", *due, *stamps, "COMMIT;"]))
    except sqlite3.Error:
        connection.rollback()
        raise


def _with_keys_moved(document: str, moves: str) -> str:
    """Each old key's new one may be `group.key`. SQLite's own functions would round the times."""
    fields = json.loads(document)
    for old, new in json.loads(moves).items():
        if isinstance(fields, dict) and old in fields:
            group, _, key = new.rpartition(".")
            (fields.setdefault(group, {}) if group else fields)[key] = fields.pop(old)
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _without_key(document: str, key: str) -> str:
    """At any depth, which no path of SQLite's can say."""
    fields = json.loads(
        document, object_hook=lambda own: {k: v for k, v in own.items() if k != key}
    )
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
