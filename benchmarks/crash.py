"""Kills the real bot with SIGKILL at random moments under load, and counts what that cost.

Simulated people open lobbies and play both games without a break. A kill comes after a random
number of moves, or one time in five at a random moment of the start that follows another kill.
Then every table must play to its end, and what people were shown is held against the database.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from benchmarks import report
from benchmarks.crowd import UNHURRIED, Hall, no_limits, open_hall
from benchmarks.report import Row

MOVES_A_TABLE = 8
"""The most between two kills."""
EARLY_KILLS = 0.2
STALL_SECONDS = 30.0
"""With no change to any message for this long, the tables that are left count as stuck."""

COUNTERS = {
    "lost_moves": "moves lost",
    "lost_seats": "seats in lobbies lost",
    "double_results": "results counted twice",
    "double_messages": "messages posted twice",
    "stuck_tables": "tables stuck",
    "logged_errors": "errors in the log",
}


async def kill_at_random(
    hall: Hall, kills: int, dice: Random, killed: Callable[[], object]
) -> None:
    """Leaves the bot running again."""
    bot, startup = hall.bot, 0.0
    for _ in range(kills):
        if bot.running:
            await _some_moves(hall, dice)
        elif startup and dice.random() < EARLY_KILLS:
            await bot.spawn()
            await asyncio.sleep(dice.uniform(0, startup))
        else:
            began = time.monotonic()
            await bot.start()
            startup = time.monotonic() - began
            await _some_moves(hall, dice)
        if not bot.running:
            raise RuntimeError(f"the bot stopped by itself:\n{bot.log[-4000:]}")
        await bot.kill()
        killed()
    await bot.start()


async def _some_moves(hall: Hall, dice: Random) -> None:
    """Counted in moves, so that a slow machine is killed in the thick of play as well."""
    enough = len(hall.ledger.moves) + dice.randrange(MOVES_A_TABLE * len(hall.parties))
    with suppress(TimeoutError):
        await hall.discord.until(lambda: len(hall.ledger.moves) >= enough, STALL_SECONDS)
    await asyncio.sleep(dice.uniform(0, 0.1))


async def play_out(hall: Hall, stall: float = STALL_SECONDS) -> None:
    """Let every table finish, or get as far as it will."""
    hall.closing = True
    hall.set_rhythm(0)
    changed = asyncio.Event()
    unsubscribe = hall.discord.subscribe(lambda _: changed.set())
    with suppress(TimeoutError):
        while hall.ledger.unfinished():
            await asyncio.wait_for(changed.wait(), stall)
            changed.clear()
            await asyncio.sleep(0.25)
    unsubscribe()


def damage(hall: Hall) -> dict[str, int]:
    """A table is stuck if it did not end, or moved on only because a clock ran out."""
    ledger = hall.ledger
    return {
        "lost_moves": ledger.lost_moves(),
        "lost_seats": ledger.lost_seats(),
        "double_results": ledger.double_results(),
        "double_messages": ledger.double_messages(),
        "stuck_tables": len(ledger.unfinished() | ledger.rescued()),
        "logged_errors": hall.bot.log_path.read_text(errors="replace").count(" ERROR "),
    }


async def measure(
    kills: int, tables: int, seed: int, killed: Callable[[], object]
) -> dict[str, int]:
    made = 0

    def count() -> None:
        nonlocal made
        made += 1
        killed()

    async with open_hall(UNHURRIED, no_limits(), seed) as hall:
        hall.set_rhythm(0.1)
        await hall.fill(tables, 0)
        await kill_at_random(hall, kills, Random(seed), count)
        await play_out(hall)
        ((games,),) = hall.ledger.query("SELECT count(*) FROM games")
        return {
            "kills": made,
            "tables": tables,
            "moves": sum(tap.accepted for tap in hall.ledger.moves),
            "games": games,
            "clicks_cut_off": hall.discord.counters.missed_acks,
            **damage(hall),
        }


def main() -> None:
    flags = report.parser(__doc__)
    flags.add_argument("--seed", type=int, default=0, help="for the moments of the kills")
    args = flags.parse_args()
    kills, tables = (4, 2) if args.quick else (100, 12)
    with report.progress(args) as bar:
        task = bar.add_task("Kills", total=kills)
        figures = asyncio.run(measure(kills, tables, args.seed, lambda: bar.advance(task)))
    rows = [
        Row("kills", str(figures["kills"])),
        Row("tables at a time", str(tables)),
        Row("moves made", f"{figures['moves']:,}"),
        Row("games finished", str(figures["games"])),
        Row("clicks cut off unanswered", str(figures["clicks_cut_off"])),
        *(Row(label, str(figures[key]), "0", not figures[key]) for key, label in COUNTERS.items()),
    ]
    report.report(args, "Crashes", rows, figures)


if __name__ == "__main__":
    main()
