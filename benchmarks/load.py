"""The real bot under load, with its default settings, against the loopback Discord's limits.

Tables of three simulated people play both games with pictures on, a move every 4 s at each, and
start anew as they finish. A move is one that a person makes; forced ones come on top. The next
player's wait is timed where the turn passes straight to another person. CPU and memory include
the bot's worker processes. Name scenarios to run only those.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial

from benchmarks import report
from benchmarks.crowd import scenarios
from benchmarks.crowd.gauge import Figures
from benchmarks.crowd.scenarios import Timing
from benchmarks.report import Row

Scenarios = Mapping[str, Callable[[], Awaitable[Figures]]]

FULL: Scenarios = {
    "bare": partial(scenarios.bare, 8),
    "few": partial(scenarios.steady, 10, Timing(4, 4, 40, brisk=26)),
    "steady": partial(scenarios.steady, 100, Timing(40, 10, 75)),
    "hard": partial(scenarios.steady, 100, Timing(30, 4, 30), hard=20),
    "night": partial(scenarios.games_night, Timing(7, 5, 25)),
    "overload": partial(scenarios.overload, 400, Timing(104, 5, 25)),
    "memory": partial(scenarios.memory, 6000),
}
QUICK: Scenarios = {
    "bare": partial(scenarios.bare, 3),
    "few": partial(scenarios.steady, 10, Timing(3, 3, 10, brisk=7)),
    "steady": partial(scenarios.steady, 25, Timing(5, 3, 10, brisk=5)),
    "hard": partial(scenarios.steady, 20, Timing(6, 4, 10), hard=4),
    "night": partial(scenarios.games_night, Timing(5, 5, 10)),
    "overload": partial(scenarios.overload, 80, Timing(16, 0, 4)),
    "memory": partial(scenarios.memory, 60),
}
QUICK_BY_DEFAULT = ("bare", "few", "steady")

TARGETS = {
    "missed_acks": ("clicks not answered within 3 s", 0),
    "p99_click_ms": ("p99 to the mover's screen, ms", 300),
    "p99_next_ms": ("p99 to the next player's screen, ms", 1000),
    "global_requests_per_move": ("global requests a move", 1.0),
    "global_429s": ("global 429s", 0),
    "cpu_growth": ("CPU a move, over that at 10 tables", 1.2),
    "rss_mb": ("resident memory, MB", 300),
    "lost_moves": ("moves lost", 0),
    "logged_errors": ("errors in the log", 0),
    "rss_growth": ("memory late, over early", 1.05),
}
NOTES = {
    "moves_per_second": "moves a second",
    "p50_click_ms": "median to the mover's screen, ms",
    "cpu_ms_per_move": "CPU a move, ms",
    "cpu_ms_per_click": "CPU a click, ms",
    "global_requests_per_move_from_start": "global requests a move, opening included",
    "picture_share": "share of screens with pictures",
    "public_edits_per_move": "public edits a move",
    "computer_moves": "computers' moves",
    "workers_rss_mb": "of which workers, MB",
    "route_429s": "429s of a channel or a token",
    "slower_from_tables": "tables when public ones slowed",
    "text_from_tables": "tables when text stood in",
    "rss_early_mb": "memory early, MB",
    "rss_late_mb": "memory late, MB",
}
_WAITS = ("missed_acks", "p99_click_ms", "p99_next_ms")
_SOUND = ("global_429s", "lost_moves", "logged_errors")


async def run(args: argparse.Namespace) -> dict[str, Figures]:
    """One scenario after another, or all at once in a quick run."""
    known = QUICK if args.quick else FULL
    names = list(dict.fromkeys(args.scenarios or (QUICK_BY_DEFAULT if args.quick else known)))
    with report.progress(args) as bar:
        task = bar.add_task("Load", total=len(names))

        async def one(name: str) -> Figures:
            bar.update(task, description=f"Load: {name}")
            figures = await known[name]()
            bar.advance(task)
            return figures

        if args.quick:
            return dict(zip(names, await asyncio.gather(*map(one, names)), strict=True))
        return {name: await one(name) for name in names}


def summary(runs: Mapping[str, Figures]) -> Figures:
    """The steady run's figures, and under each other scenario's name its own."""
    figures = dict(runs.get("steady", {}))
    many, few = (runs.get(name, {}).get("cpu_ms_per_move") for name in ("steady", "few"))
    if many and few:
        figures["cpu_growth"] = round(many / few, 3)
    if "bare" in runs:
        figures["bare_cpu_ms_per_click"] = runs["bare"]["cpu_ms_per_click"]
    return figures | {name: run for name, run in runs.items() if name != "steady"}


def rows(figures: Figures) -> Iterator[Row]:
    if "tables" in figures:
        notes = ("moves_per_second", "p50_click_ms", "cpu_ms_per_move", "picture_share")
        title = f"{figures['tables']} tables"
        yield from _part(
            title, figures, (*TARGETS,), (*notes, "global_requests_per_move_from_start")
        )
    if run := figures.get("few"):
        yield from _part(f"{run['tables']} tables", run, (), ("cpu_ms_per_move",))
    if run := figures.get("bare"):
        yield from _part("A bare discord.py bot", run, (), ("cpu_ms_per_click", "rss_mb"))
    if run := figures.get("hard"):
        title, judged = f"{run['tables']} tables, a sixth with Hard", ("missed_acks", "rss_mb")
        yield from _part(
            title, run, (*_SOUND, *judged), ("workers_rss_mb", *_WAITS[1:], "computer_moves")
        )
    for name, run in figures.get("night", {}).items():
        title = f"{run['tables']} tables in a channel, {name.replace('_', ' ')}"
        yield from _part(title, run, (*_WAITS, *_SOUND), ("route_429s", "public_edits_per_move"))
    if run := figures.get("overload"):
        shed = ("public_edits_per_move", "picture_share", "slower_from_tables", "text_from_tables")
        yield from _part(
            f"{run['tables']} tables", run, _SOUND, ("moves_per_second", *_WAITS, "rss_mb", *shed)
        )
        in_order = run["shed_in_order"]
        yield Row("  slower tables first, then text", "yes" if in_order else "no", "yes", in_order)
    if run := figures.get("memory"):
        title, judged = f"{run['games']:,} finished games", ("rss_growth", "rss_mb")
        yield from _part(
            title,
            run,
            ("logged_errors", *judged),
            ("workers_rss_mb", "rss_early_mb", "rss_late_mb"),
        )


def _part(
    title: str, run: Figures, judged: tuple[str, ...], noted: tuple[str, ...]
) -> Iterator[Row]:
    yield Row(f"[bold]{title}", "")
    for key in filter(run.__contains__, judged):
        label, most = TARGETS[key]
        met = run[key] is not None and run[key] <= most
        yield Row(f"  {label}", _number(run[key]), f"at most {most}" if most else "0", met)
    for key in noted:
        yield Row(f"  {NOTES.get(key) or TARGETS[key][0]}", _number(run[key]))


def _number(value: float | None) -> str:
    return "none" if value is None else f"{round(value, 2):,g}"


def main() -> None:
    flags = report.parser(__doc__)
    flags.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(FULL))
    args = flags.parse_args()
    if unknown := [name for name in args.scenarios if name not in FULL]:
        flags.error(f"no scenario {unknown[0]!r}: choose from {', '.join(FULL)}")
    figures = summary(asyncio.run(run(args)))
    report.report(args, "Load", rows(figures), figures)


if __name__ == "__main__":
    main()
