"""A tournament, from sign-up to podium, against the loopback Discord and its limits.

The real `bot.py` runs it with its default settings, and simulated people play every game from
their DMs. `swiss` takes 96 through three one-game rounds of Jumma at a second a move, each of which
opens 32 tables at once. In `arena`, 60 come and go for 15 minutes at five seconds a move.
`--kills` adds `kill -9`s at random moments.
"""

import argparse
import asyncio
import json
import re
import time
from collections import Counter
from typing import Any

from benchmarks.crowd import UNHURRIED, Hall, open_hall
from benchmarks.crowd.arena import Visit, Visitors
from benchmarks.loopback import Channel, Message, Permission, Person
from benchmarks.report import Row, parser, percentile, progress, report
from engine.games import GAMES

PLAYERS = 96
ROUNDS = 3
QUICK_PLAYERS = 6
QUICK_ROUNDS = 2
QUICK_SETTINGS = {name: UNHURRIED[name] for name in ("KOZYR_PACE", "KOZYR_CLICKS_PER_SECOND")}
"""No pauses, but the usual budget of requests, since Discord's limits still hold."""
THINK_SECONDS = 1.0
STALL_SECONDS = 240.0
"""With no message for this long, the event is stuck."""
ARENA = Visit(people=60, minutes=15, think_seconds=5.0, arriving_seconds=300)
QUICK_ARENA = Visit(people=8, minutes=5, think_seconds=0.0, arriving_seconds=3)
QUICK_ARENA_SECONDS = 20
"""No arena is this short, so the organiser ends it early."""


async def sign_up(hall: Hall, channel: Channel, people: list[Person], **options: Any) -> Message:
    """Returns the question whose answer starts it."""
    discord = hall.discord
    assert channel.guild is not None
    organiser = discord.add_person(channel.guild, "Olga", permissions=Permission.MANAGE_EVENTS)
    await discord.command(organiser, channel, "tournament create", **options).shown()
    board = await discord.until(lambda: next(iter(discord.messages(channel)), None))
    for person in people:
        await discord.click(person, board, "Join").shown()
    return await discord.command(organiser, channel, "tournament start").shown()


def stored(hall: Hall) -> tuple[dict[str, Any], list[str], int]:
    """The event, the fixtures of its tables, and the trophies given."""
    ((document,),) = hall.ledger.query("SELECT document FROM tournaments")
    fixtures = [fixture for (fixture,) in hall.ledger.query("SELECT fixture FROM tables")]
    ((trophies,),) = hall.ledger.query("SELECT count(*) FROM trophies")
    return json.loads(document), fixtures, trophies


async def swiss(args: argparse.Namespace) -> dict[str, Any]:
    players, rounds = (QUICK_PLAYERS, QUICK_ROUNDS) if args.quick else (PLAYERS, ROUNDS)
    async with open_hall(QUICK_SETTINGS if args.quick else None) as hall:
        discord, crowd, counters = hall.discord, hall.crowd, hall.discord.counters
        guild = discord.add_guild()
        channel, people = discord.add_channel(guild), crowd.gather(guild, players)
        crowd.think = lambda _: 0.0 if args.quick else THINK_SECONDS * crowd.dice.uniform(0.5, 1.5)
        options = {"game": "jumma", "rounds": rounds, "games": 1, "break_minutes": 0}
        question = await sign_up(hall, channel, people, **options, call="quick")

        dealt: dict[Person, float] = {}
        crowd.on_sight.append(
            lambda sight: (
                dealt.setdefault(sight.message.channel.recipient, sight.at)
                if sight.message.channel.recipient
                else None
            )
        )
        changes = [time.monotonic()]
        discord.subscribe(lambda change: changes.__setitem__(0, change.at))
        assert question.only_for is not None
        began = discord.click(question.only_for, question, "Yes, start").sent_at

        kills, rss, workers = 0, 0.0, 0.0
        next_kill = began + crowd.dice.uniform(0.5, 4)
        with progress(args) as bar:
            task = bar.add_task("Games", total=rounds * players // 3)
            while not podiums(hall, channel) and time.monotonic() - changes[0] < STALL_SECONDS:
                await asyncio.sleep(0.25)
                usage = hall.bot.usage()
                rss, workers = max(rss, usage.rss_mb), max(workers, usage.children_rss_mb)
                bar.update(task, completed=sum(map(crowd.is_over, crowd.boards)))
                if kills < args.kills and time.monotonic() >= next_kill:
                    await hall.bot.restart()
                    kills, next_kill = kills + 1, time.monotonic() + crowd.dice.uniform(0.5, 20)
        seconds = time.monotonic() - began

        event, fixtures, trophies = stored(hall)
        games = sum(len(match["results"]) for each in event["rounds"] for match in each["matches"])
        notes = [one.text for one in discord.messages(channel) if re.search("begins!", one.text)]
        threads = Counter(thread.name for thread in discord.threads(channel))
        waits = [at - began for at in dealt.values()]
        clicks = [
            tap.interaction.shown_at - tap.interaction.sent_at
            for tap in hall.ledger.moves
            if tap.interaction.shown_at
        ]
        return {
            "players": players,
            "finished": event["phase"] == "finished"
            and len(podiums(hall, channel)) == 1
            and trophies == 3,
            "seconds": round(seconds, 1),
            "rounds": len(event["rounds"]),
            "first_round_tables": len(event["rounds"][0]["matches"]),
            "threads": threads.total(),
            "games": games,
            "moves": len(clicks),
            "kills": kills,
            "global_429s": counters.global_429s,
            "route_429s": counters.route_429s,
            "missed_acks": counters.missed_acks,
            "withdrawn": sum(entrant[2] is not None for entrant in event["entrants"]),
            "repeats": abs(len(fixtures) - games)
            + abs(len(notes) - len(event["rounds"]))
            + sum(count - 1 for count in threads.values())
            + hall.ledger.double_messages(),
            "lost_moves": hall.ledger.lost_moves(),
            "all_hands_dealt_s": round(max(waits), 1),
            "p99_click_ms": round(1000 * percentile(clicks, 0.99)),
            "rss_mb": round(rss),
            "workers_rss_mb": round(workers),
            "logged_errors": hall.bot.log.count(" ERROR "),
        }


async def arena(args: argparse.Namespace) -> dict[str, Any]:
    visit = QUICK_ARENA if args.quick else ARENA
    async with open_hall(QUICK_SETTINGS if args.quick else None) as hall:
        discord, crowd, counters = hall.discord, hall.crowd, hall.discord.counters
        guild = discord.add_guild()
        channel, people = discord.add_channel(guild), crowd.gather(guild, visit.people)
        crowd.think = lambda _: visit.think_seconds * crowd.dice.uniform(0.5, 1.5)
        early, late = people[: visit.people // 2], people[visit.people // 2 :]
        options = {"game": args.game, "format": "arena", "speed": "fast", "length": visit.minutes}
        question = await sign_up(hall, channel, early, **options)
        organiser, visitors = question.only_for, Visitors(hall, channel)
        assert organiser is not None
        began = discord.click(organiser, question, "Yes, start").sent_at
        visitors.start(early, late, visit.arriving_seconds)

        seconds = QUICK_ARENA_SECONDS if args.quick else 60 * visit.minutes
        kills = sorted(crowd.dice.uniform(0, seconds) for _ in range(args.kills))
        with progress(args) as bar:
            task = bar.add_task("Seconds", total=seconds)
            while (passed := time.monotonic() - began) < seconds:
                bar.update(task, completed=passed)
                await asyncio.sleep(0.25)
                if kills and kills[0] < passed:
                    del kills[0]
                    await hall.bot.restart()
        if args.quick:
            visitors.stop_seating()
            question = await discord.command(organiser, channel, "tournament end").shown()
            discord.click(organiser, question, "Yes, end it")
        await discord.until(lambda: podiums(hall, channel), STALL_SECONDS, "the podium")

        event, fixtures, _ = stored(hall)
        matches = [each["matches"][0] for each in event["rounds"]]
        return visitors.figures() | {
            "players": visit.people,
            "games": len(matches),
            "games_scored": sum(bool(match["results"]) for match in matches),
            "rematches": rematches([match["seats"] for match in matches]),
            "moves": len(hall.ledger.moves),
            "threads": len(discord.threads(channel)),
            "kills": args.kills,
            "missed_acks": counters.missed_acks,
            "global_429s": counters.global_429s,
            "route_429s": counters.route_429s,
            "repeats": abs(len(fixtures) - len(matches)) + hall.ledger.double_messages(),
            "logged_errors": hall.bot.log.count(" ERROR "),
        }


def podiums(hall: Hall, channel: Channel) -> list[Message]:
    return [one for one in hall.discord.messages(channel) if "wins the tournament" in one.text]


def rematches(tables: list[list[int | None]]) -> int:
    """The games at which two people sat who had also shared their last."""
    last: dict[int, int] = {}
    count = 0
    for number, seats in enumerate(tables):
        people = [one for one in seats if one is not None]
        came_from = [last[one] for one in people if one in last]
        count += len(set(came_from)) < len(came_from)
        last |= dict.fromkeys(people, number)
    return count


def report_arena(args: argparse.Namespace, figures: dict[str, Any]) -> None:
    targets = {
        "median_wait_s": ("From being free to the next hand, median seconds", 20),
        "p95_wait_s": ("The same, p95", 60),
        "missed_acks": ("Clicks not answered in 3 s", 0),
        "global_429s": ("Global 429s", 0),
        "repeats": ("Tables or messages made twice", 0),
        "logged_errors": ("Errors in the log", 0),
    }
    rows = [
        *(
            Row(name, str(figures[key]), str(most), figures[key] <= most)
            for key, (name, most) in targets.items()
        ),
        Row("Waits, and the longest", "{waits}, {longest_wait_s} s".format(**figures)),
        Row("Games dealt, scored", "{games}, {games_scored}".format(**figures)),
        Row("Games against a last opponent", str(figures["rematches"])),
        Row("Pauses, walk-offs, kills", "{pauses}, {walk_offs}, {kills}".format(**figures)),
        Row("429s of single routes", str(figures["route_429s"])),
    ]
    report(args, f"An arena of {figures['players']}", rows, figures)


def report_swiss(args: argparse.Namespace, figures: dict[str, Any]) -> None:
    never = {
        "global_429s": "Global 429s",
        "repeats": "Tables, threads or messages made twice",
        "lost_moves": "Lost moves",
        "withdrawn": "Players taken for no-shows",
        "logged_errors": "Errors in the log",
    }
    rows = [
        Row(
            "Ran to its podium", "yes" if figures["finished"] else "no", "yes", figures["finished"]
        ),
        *(Row(name, str(figures[key]), "0", figures[key] == 0) for key, name in never.items()),
        Row("Rounds, games, moves", "{rounds}, {games}, {moves}".format(**figures)),
        Row("Threads made", "{threads} for {first_round_tables} tables".format(**figures)),
        Row("From start to podium", "{seconds} s, with {kills} kills".format(**figures)),
        Row(
            "Until everyone has a hand",
            "{all_hands_dealt_s} s at {first_round_tables} tables".format(**figures),
        ),
        Row("p99 from a move to its screen", "{p99_click_ms} ms".format(**figures)),
        Row("Clicks not answered in 3 s", str(figures["missed_acks"])),
        Row("429s of single routes", str(figures["route_429s"])),
        Row("Most memory", "{rss_mb} MB, and {workers_rss_mb} MB in workers".format(**figures)),
    ]
    report(args, f"A tournament of {figures['players']}", rows, figures)


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("format", nargs="?", choices=("swiss", "arena"), default="swiss")
    flags.add_argument("--kills", type=int, default=0, help="how often to kill -9 the bot")
    flags.add_argument("--game", choices=tuple(GAMES), default="durak", help="the arena's")
    args = flags.parse_args()
    if args.format == "arena":
        report_arena(args, asyncio.run(arena(args)))
    else:
        report_swiss(args, asyncio.run(swiss(args)))


if __name__ == "__main__":
    main()
