"""A 96-player tournament, from sign-up to podium, against the loopback Discord and its limits.

The real `bot.py` runs it with its default settings. Simulated people sign up, play every game
from their DMs, and take a second over each move. It is a Jumma Swiss of three one-game rounds,
each of which opens 32 tables at once. `--kills` adds `kill -9`s at random moments.
"""

import argparse
import asyncio
import json
import re
import time
from collections import Counter
from typing import Any

from benchmarks.crowd import UNHURRIED, Hall, open_hall
from benchmarks.loopback import Channel, Message, Permission, Person
from benchmarks.report import Row, parser, percentile, progress, report

PLAYERS = 96
ROUNDS = 3
QUICK_PLAYERS = 6
QUICK_ROUNDS = 2
QUICK_SETTINGS = {name: UNHURRIED[name] for name in ("KOZYR_PACE", "KOZYR_CLICKS_PER_SECOND")}
"""No pauses, but the usual budget of requests, since Discord's limits still hold."""
THINK_SECONDS = 1.0
STALL_SECONDS = 240.0
"""With no message for this long, the event is stuck."""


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


async def run(args: argparse.Namespace) -> dict[str, Any]:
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

        def podiums() -> list[Message]:
            return [one for one in discord.messages(channel) if "wins the tournament" in one.text]

        kills, rss, workers = 0, 0.0, 0.0
        next_kill = began + crowd.dice.uniform(0.5, 4)
        with progress(args) as bar:
            task = bar.add_task("Games", total=rounds * players // 3)
            while not podiums() and time.monotonic() - changes[0] < STALL_SECONDS:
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
            "finished": event["phase"] == "finished" and len(podiums()) == 1 and trophies == 3,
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


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--kills", type=int, default=0, help="how often to kill -9 the bot")
    args = flags.parse_args()
    figures = asyncio.run(run(args))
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


if __name__ == "__main__":
    main()
