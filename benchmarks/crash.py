"""Kills the real bot with SIGKILL at random moments under load, and counts what that cost.

Simulated people open lobbies and play every game without a break, and from one table in four
somebody leaves. The bot has short pauses, Discord's rate limits, and 80-300 ms of network delay. A
kill comes after a random number of moves, or one time in five at a random moment of the start that
follows another kill. SIGTERMs come in between. Then every table must play to its end. What people
were shown is held against the database, and the standings against the results.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from benchmarks import report
from benchmarks.crowd import UNHURRIED, Hall, no_limits, open_hall
from benchmarks.crowd.people import PATIENCE_SECONDS
from benchmarks.crowd.scenarios import FAR
from benchmarks.crowd.sights import is_refusal
from benchmarks.loopback import NoAnswer, Person
from benchmarks.report import Row

MOVES_A_TABLE = 6
"""The most between two kills."""
EARLY_KILLS = 0.2
KILLS_A_SIGTERM = 5
MOVE_SECONDS = 0.2
SETTINGS = {"KOZYR_PACE": "0.2"}
LEAVING_SECONDS = 10.0
TABLES_A_LEAVER = 4
STALL_SECONDS = 30.0
"""With no change to any message for this long, the tables that are left count as stuck."""

COUNTERS = {
    "lost_moves": "moves lost",
    "lost_seats": "seats in lobbies lost",
    "lost_leavings": "leavings lost",
    "double_results": "results counted twice",
    "wrong_standings": "standings that differ from the results",
    "double_messages": "messages posted twice",
    "stuck_tables": "tables stuck",
    "logged_errors": "errors in the log",
}


async def kill_at_random(
    hall: Hall, kills: int, dice: Random, killed: Callable[[], object]
) -> list[int]:
    """Leaves the bot running again. Returns the exit status after each SIGTERM."""
    bot, startup, statuses = hall.bot, 0.0, []
    for number in range(kills):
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
        if number % KILLS_A_SIGTERM == 0:
            await bot.start()
            await _some_moves(hall, dice)
            statuses.append(await bot.terminate())
    await bot.start()
    return statuses


async def keep_leaving(hall: Hall, dice: Random) -> None:
    while not hall.closing:
        games = [
            (person, table)
            for (person, table), hand in hall.crowd.hands.items()
            if hand.offered("menu") and _may_be_left(hall, table)
        ]
        if games:
            hall.crowd.spawn(leave(hall, *dice.choice(games)))
        await asyncio.sleep(dice.uniform(0.5, 1.5) * LEAVING_SECONDS if games else 1)


def _may_be_left(hall: Hall, table: int) -> bool:
    board = hall.crowd.boards.get(table) if table % TABLES_A_LEAVER == 1 else None
    whole = all(table != deserted for deserted, _ in hall.ledger.leavers)
    return bool(board and board.is_in_play and whole and not hall.crowd.is_over(table))


async def leave(hall: Hall, person: Person, table: int) -> None:
    """By More and Leave, again and again until it works. A newcomer joins their party."""
    crowd, discord = hall.crowd, hall.discord
    if crowd.is_over(table):
        return
    hall.ledger.leavers[table, person.id] = False
    crowd.rest(person)
    guild = crowd.boards[table].message.channel.guild
    assert guild is not None
    for party in hall.parties:
        if person in party:
            (party[party.index(person)],) = crowd.gather(guild, 1)
    while not crowd.is_over(table):
        hand = crowd.hands[person, table]
        if not hand.is_in_play:
            return
        with suppress(NoAnswer, StopIteration):
            more = next(iter(hand.offered("menu")))
            menu = await discord.click(person, hand.message, more).shown(PATIENCE_SECONDS)
            button = next(each for each in menu.controls if each.custom_id.startswith("leave:"))
            answer = await discord.click(person, menu, button).shown(PATIENCE_SECONDS)
            if not is_refusal(answer):
                hall.ledger.leavers[table, person.id] = True
                return
        await asyncio.sleep(1)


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
    # The last change may have been made, and the crowd not have heard of it yet.
    changed.set()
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
        "lost_leavings": ledger.lost_leavings(),
        "double_results": ledger.double_results(),
        "wrong_standings": ledger.wrong_standings(),
        "double_messages": ledger.double_messages(),
        "stuck_tables": len(ledger.unfinished() | ledger.rescued()),
        "logged_errors": hall.bot.log_path.read_text(errors="replace").count(" ERROR "),
    }


async def measure(
    kills: int, tables: int, seed: int, killed: Callable[[], object], *, quick: bool = False
) -> dict[str, int]:
    """A quick run has no pauses, limits or delay, since whole games must fit into it."""
    made = 0

    def count() -> None:
        nonlocal made
        made += 1
        killed()

    world = (UNHURRIED, no_limits(), seed) if quick else (SETTINGS, None, seed, FAR)
    async with open_hall(*world) as hall:
        hall.set_rhythm(0.1 if quick else MOVE_SECONDS)
        await hall.fill(tables, 0)
        hall.crowd.spawn(keep_leaving(hall, Random(seed + 1)))
        statuses = await kill_at_random(hall, kills, Random(seed), count)
        await play_out(hall)
        ((games,),) = hall.ledger.query("SELECT count(*) FROM games")
        return {
            "kills": made,
            "sigterms": len(statuses),
            "unclean_stops": sum(map(bool, statuses)),
            "leavers": sum(hall.ledger.leavers.values()),
            "rate_limited": hall.discord.counters.global_429s + hall.discord.counters.route_429s,
            "tables": tables,
            "moves": sum(tap.accepted for tap in hall.ledger.moves),
            "games": games,
            "clicks_cut_off": hall.discord.counters.missed_acks,
            **damage(hall),
        }


def main() -> None:
    flags = report.parser(__doc__)
    flags.add_argument("--seed", type=int, default=0, help="for the moments of the kills")
    flags.add_argument("--kills", type=int, default=100)
    args = flags.parse_args()
    kills, tables = (3, 2) if args.quick else (args.kills, 12)
    with report.progress(args) as bar:
        task = bar.add_task("Kills", total=kills)
        run = measure(kills, tables, args.seed, lambda: bar.advance(task), quick=args.quick)
        figures = asyncio.run(run)
    faults = COUNTERS | {"unclean_stops": "SIGTERMs that ended in a failure"}
    rows = [
        Row("kills", str(figures["kills"])),
        Row("SIGTERMs", str(figures["sigterms"])),
        Row("tables at a time", str(tables)),
        Row("players who left", str(figures["leavers"])),
        Row("requests refused with 429", str(figures["rate_limited"])),
        Row("moves made", f"{figures['moves']:,}"),
        Row("games finished", str(figures["games"])),
        Row("clicks cut off unanswered", str(figures["clicks_cut_off"])),
        *(Row(label, str(figures[key]), "0", not figures[key]) for key, label in faults.items()),
    ]
    report.report(args, "Crashes", rows, figures)


if __name__ == "__main__":
    main()
