"""The real bot under load, with its default settings, against the loopback Discord's limits.

Tables of three simulated people play every game with pictures on, a move every 4 s at each, and
start anew as they finish. A move is one that a person makes; forced ones come on top. The next
player's wait is timed where the turn passes straight to another person. CPU and memory include
the bot's worker processes. `cost` and `cost_few` need git and uv, to run the release beside it.
Name scenarios to run only those.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial

from benchmarks import report
from benchmarks.crowd import scenarios
from benchmarks.crowd.gauge import Figures
from benchmarks.crowd.idle import idle, idle_day
from benchmarks.crowd.nuisance import nuisance
from benchmarks.crowd.release import RELEASE, NoRelease
from benchmarks.crowd.scenarios import FAR, Timing
from benchmarks.report import Row

Scenarios = Mapping[str, Callable[[], Awaitable[Figures]]]

FULL: Scenarios = {
    "bare": partial(scenarios.bare, 8),
    "few": partial(scenarios.steady, 10, Timing(4, 4, 40, brisk=26)),
    "steady": partial(scenarios.steady, 100, Timing(60, 10, 75)),
    "hard": partial(scenarios.steady, 100, Timing(70, 10, 45), hard=20),
    "cost": partial(scenarios.cost, 100, Timing(60, 10, 60)),
    "cost_few": partial(scenarios.cost, 10, Timing(6, 4, 90, brisk=30), at_once=True),
    "crowded": partial(scenarios.steady, 250, Timing(160, 15, 60), network=FAR),
    "narrow": partial(scenarios.narrow, 50, Timing(60, 5, 60), mbit=4),
    "idle": partial(idle, 2000, settling=32, quiet=5),
    "idle_day": partial(idle_day, 900),
    "night": partial(scenarios.games_night, Timing(7, 5, 25)),
    "nuisance": partial(nuisance, 20, 52, Timing(12, 8, 60)),
    "overload": partial(scenarios.overload, 400, Timing(240, 5, 25)),
    "memory": partial(scenarios.memory, 6000),
}
QUICK: Scenarios = {
    "bare": partial(scenarios.bare, 3),
    "few": partial(scenarios.steady, 10, Timing(3, 3, 10, brisk=7)),
    "steady": partial(scenarios.steady, 25, Timing(12, 3, 10, brisk=2)),
    "hard": partial(scenarios.steady, 20, Timing(6, 4, 10), hard=4),
    "cost": partial(scenarios.cost, 20, Timing(10, 3, 12), at_once=True),
    "cost_few": partial(scenarios.cost, 5, Timing(3, 3, 12, brisk=6), at_once=True),
    "crowded": partial(scenarios.steady, 25, Timing(12, 4, 10), network=FAR),
    "narrow": partial(scenarios.narrow, 15, Timing(15, 2, 10), mbit=1.2),
    "idle": partial(idle, 20, settling=5, quiet=1),
    "idle_day": partial(idle_day, 15),
    "night": partial(scenarios.games_night, Timing(5, 5, 10)),
    "nuisance": partial(nuisance, 8, 5, Timing(4, 4, 8)),
    "overload": partial(scenarios.overload, 40, Timing(24, 0, 4)),
    "memory": partial(scenarios.memory, 60),
}
QUICK_BY_DEFAULT = ("bare", "few", "steady")

TARGETS = {
    "missed_acks": ("clicks not answered within 3 s", 0),
    "p99_click_ms": ("p99 to the mover's screen, ms", 150),
    "p99_next_ms": ("p99 to the next player's screen, ms", 1000),
    "global_requests_per_move": ("global requests a move", 1.0),
    "global_429s": ("global 429s", 0),
    "cpu_growth": ("CPU a move, over that at 10 tables", 1.2),
    "rss_mb": ("resident memory, MB", 300),
    "lost_moves": ("moves lost", 0),
    "logged_errors": ("errors in the log", 0),
    "rss_growth": ("memory late, over early", 1.05),
    "cpu_over_release": (f"CPU a move, over that of {RELEASE}", 0.9),
    "upload_kb_per_move": ("upload a move, kB", 35),
    "cpu_share": ("share of a core", 0.75),
    "written_mb_a_day": ("written to the disk in a day, MB", 40),
    "extra_heartbeats": ("heartbeats beyond the usual ones", 0),
    "blip_requests": ("requests after a blip of the gateway", 0),
    "restart_requests": ("requests after a restart", 0),
    "kill_requests": ("requests after a kill", 0),
    "play_after_login_seconds": ("from the login until play goes on, s", 3),
}
CROWDED_PICTURE_SHARE = 0.9
NOTES = {
    "moves_per_second": "moves a second",
    "p50_click_ms": "median to the mover's screen, ms",
    "cpu_ms_per_move": "CPU a move, ms",
    "cpu_ms_per_click": "CPU a click, ms",
    "global_requests_per_move_from_start": "global requests a move, opening included",
    "picture_share": "share of movers' screens with pictures",
    "waiting_picture_share": "share of other screens with pictures",
    "public_edits_per_move": "public edits a move",
    "upload_mbit": "upload, Mbit/s",
    "screens_per_move": "screens written a move",
    "login_seconds": "from the start to the login, s",
    "computer_moves": "computers' moves",
    "workers_rss_mb": "of which workers, MB",
    "route_429s": "429s of a channel or a token",
    "words_from_tables": "tables when those who wait got words",
    "slower_from_tables": "tables when public ones slowed",
    "text_from_tables": "tables when movers got words",
    "posts": "messages that they had posted",
    "pings": "people whom they had pinged",
    "threads": "threads that they had opened",
    "rss_early_mb": "memory early, MB",
    "rss_late_mb": "memory late, MB",
}
_WAITS = ("missed_acks", "p99_click_ms", "p99_next_ms")
_SHOWN = ("upload_kb_per_move", "screens_per_move", "picture_share", "waiting_picture_share")
_STEADY = tuple(key for key in TARGETS if key not in ("upload_kb_per_move", "cpu_share"))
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
        notes = (
            "moves_per_second",
            "p50_click_ms",
            "cpu_ms_per_move",
            "picture_share",
            "upload_kb_per_move",
            "upload_mbit",
        )
        title = f"{figures['tables']} tables"
        yield from _part(title, figures, _STEADY, (*notes, "global_requests_per_move_from_start"))
    if run := figures.get("few"):
        yield from _part(f"{run['tables']} tables", run, (), ("cpu_ms_per_move",))
    if run := figures.get("bare"):
        yield from _part("A bare discord.py bot", run, (), ("cpu_ms_per_click", "rss_mb"))
    if run := figures.get("hard"):
        title, judged = f"{run['tables']} tables, a sixth with Hard", (*_WAITS[:2], "rss_mb")
        noted = ("workers_rss_mb", "p99_next_ms", "computer_moves")
        yield from _part(title, run, (*_SOUND, *judged), noted, p99_click_ms=300)
    for run in filter(None, map(figures.get, ("cost", "cost_few"))):
        judged, noted = ("cpu_over_release",), ("cpu_ms_per_move", *_SHOWN)
        yield from _part(f"{run['tables']} tables beside the release", run, judged, noted)
        title = f"The release at {run['release']['tables']} tables"
        yield from _part(title, run["release"], (), noted)
    if run := figures.get("crowded"):
        title, judged = f"{run['tables']} tables, far from Discord", (*_WAITS[:2], "rss_mb")
        judged += ("cpu_share", "upload_kb_per_move")
        noted = ("moves_per_second", "p99_next_ms", "cpu_ms_per_move", "upload_mbit")
        yield from _part(title, run, (*_SOUND, *judged), noted, p99_click_ms=700, rss_mb=350)
        share, least = run["picture_share"], CROWDED_PICTURE_SHARE
        label = f"  {NOTES['picture_share']}"
        yield Row(label, _number(share), f"at least {least}", (share or 0) >= least)
    if run := figures.get("narrow"):
        yield from _shed(f"{run['tables']} tables on a narrow line", run, ("missed_acks",))
    if run := figures.get("idle"):
        judged = ("blip_requests", "restart_requests", "kill_requests", "play_after_login_seconds")
        title = f"{run['tables']:,} idle tables"
        yield from _part(title, run, (*judged, "logged_errors"), ("login_seconds", "rss_mb"))
    if run := figures.get("idle_day"):
        yield from _part("An idle day", run, ("written_mb_a_day", "extra_heartbeats"), ())
    for name, run in figures.get("night", {}).items():
        title = f"{run['tables']} tables in a channel, {name.replace('_', ' ')}"
        noted = ("route_429s", "public_edits_per_move")
        yield from _part(title, run, (*_WAITS, *_SOUND), noted, p99_click_ms=300)
    if run := figures.get("nuisance"):
        title, judged = f"{run['tables']} tables beside five pests", (*_WAITS[:2], "logged_errors")
        yield from _part(title, run, judged, ("posts", "pings", "threads"), p99_click_ms=300)
    if run := figures.get("overload"):
        yield from _shed(f"{run['tables']} tables", run, ())
    if run := figures.get("memory"):
        title, judged = f"{run['games']:,} finished games", ("rss_growth", "rss_mb")
        yield from _part(
            title,
            run,
            ("logged_errors", *judged),
            ("workers_rss_mb", "rss_early_mb", "rss_late_mb"),
        )


def _shed(title: str, run: Figures, judged: tuple[str, ...]) -> Iterator[Row]:
    shed = (
        "public_edits_per_move",
        "picture_share",
        "words_from_tables",
        "slower_from_tables",
        "text_from_tables",
    )
    waits = (key for key in _WAITS if key not in judged)
    noted = ("moves_per_second", *waits, "upload_mbit", "rss_mb", *shed)
    yield from _part(title, run, (*judged, *_SOUND), noted)
    in_order = run["shed_in_order"]
    yield Row(
        "  words, slower tables, no pictures, in that order",
        "yes" if in_order else "no",
        "yes",
        in_order,
    )


def _part(
    title: str, run: Figures, judged: tuple[str, ...], noted: tuple[str, ...], **own_targets: float
) -> Iterator[Row]:
    yield Row(f"[bold]{title}", "")
    for key in filter(run.__contains__, judged):
        label, most = TARGETS[key]
        most = own_targets.get(key, most)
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
    try:
        figures = summary(asyncio.run(run(args)))
    except NoRelease as reason:
        flags.exit(1, f"{reason}\n")
    report.report(args, "Load", rows(figures), figures)


if __name__ == "__main__":
    main()
