"""What every benchmark shares: its flags, its progress bar and its two kinds of output."""

import argparse
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.progress import Progress
from rich.table import Table


class Row(NamedTuple):
    figure: str
    measured: str
    target: str = ""
    met: bool | None = None


def parser(description: str | None) -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("--json", action="store_true", help="print one JSON object")
    flags.add_argument("--quick", action="store_true", help="a small run, within 40 seconds")
    return flags


def progress(args: argparse.Namespace) -> Progress:
    """A bar on standard error, shown only to a person at a terminal."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=args.json or not console.is_terminal)


def percentile(values: Sequence[float], share: float) -> float:
    """The nearest-rank percentile: `percentile(times, 0.99)` is p99."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def report(
    args: argparse.Namespace, title: str, rows: Iterable[Row], figures: Mapping[str, object]
) -> None:
    if args.json:
        print(json.dumps(figures))
        return
    table = Table("Figure", "Measured", "Target", "", title=title)
    verdicts = {True: "[green]met", False: "[red]missed", None: ""}
    for row in rows:
        table.add_row(row.figure, row.measured, row.target, verdicts[row.met])
    Console().print(table)
