"""The lines that `kozyr doctor` and `kozyr status` print."""

from collections.abc import Iterable
from typing import NamedTuple

from cli.terminal import Terminal

_STYLES = {"ok": "green", "note": "yellow", "failed": "red"}


class Finding(NamedTuple):
    subject: str
    verdict: str
    text: str


def print_findings(findings: Iterable[Finding], terminal: Terminal) -> bool:
    """Print each finding as it is made. False if any failed."""
    texts = terminal.texts
    healthy = True
    for subject, verdict, text in findings:
        about = texts(f"doctor-subject.{subject}")
        line = texts(f"doctor-verdict.{verdict}", subject=about, text=text)
        terminal.say(line.replace("\n", "\n    "), _STYLES[verdict])
        healthy = healthy and verdict != "failed"
    return healthy
