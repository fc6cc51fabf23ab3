"""What the running bot says of itself, in a small file beside its database."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from data.db.file import beside

GRACE_SECONDS = 7.0


class Report(BaseModel):
    version: str
    written_at: float
    heartbeat_at: float | None
    """When the bot last knew that it could hear and store. None until it first does."""
    trouble: str | None
    """`gateway`, `database` or `damage`."""
    servers: int
    games: int
    lobbies: int
    every: float = 5.0
    """The seconds within which the next report and the next heartbeat are due."""

    def is_stale(self, age: float) -> bool:
        return age > self.every + GRACE_SECONDS


def write_report(database: Path, report: Report) -> None:
    draft = beside(database, ".status.new")
    draft.write_text(report.model_dump_json(), encoding="utf-8")
    draft.replace(beside(database, ".status"))


def read_report(database: Path) -> Report | None:
    try:
        return Report.model_validate_json(beside(database, ".status").read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValidationError):
        return None


def remove_report(database: Path) -> None:
    for suffix in (".status", ".status.new"):
        beside(database, suffix).unlink(missing_ok=True)
