"""Makes the fixtures of 0.2.0. Copy this folder into a checkout of commit 8420fec, and there run

    uv run pytest tests/release/freeze.py

They are made once and never change. For a later release, adapt it to that one's screens.
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from cogs.common import command_tree
from engine.games import GAMES
from tests.flows.playing import can_throw, fumbled, mover, notes, offered, open_table, play_until
from tests.flows.puzzles import solve
from tests.flows.scores import delete, tie
from tests.flows.seen import Seen
from tests.flows.tournaments import sheet, until
from tests.release import evening

FOLDER = Path(__file__).parent / version("kozyr")
TERMS = [
    ("jumma", 3, {}),
    ("jumma", 3, {"draw": "either", "sets": 3}),
    ("sunny", 2, {}),
    ("sunny", 4, {"variant": "transfer", "deck": 52}),
    ("sunny", 6, {"throwers": "neighbours", "leftovers": "take"}),
    ("durak", 2, {"deck": 24}),
    ("durak", 4, {"variant": "transfer"}),
    ("durak", 6, {"throwers": "neighbours", "deck": 52}),
]


def write(name, content):
    FOLDER.mkdir(exist_ok=True)
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in content.items())
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def newest_table(world):
    return max(world.bot.room.tables)


async def finished_game(world, *people, **options):
    await open_table(*people, **options)
    await evening.play_on(world, newest_table(world))


async def past(world, mod, ann, boris, clara, cheat, gone):
    """Two seasons with a deletion, a void, a bar and roles, and three days of the puzzle."""
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await mod.slash("results post", game="durak", period="all-time")
    await tie(mod, world.guild.create_role("Leader"), "Durak: season’s leader")
    await tie(mod, world.guild.create_role("Champion"), "Durak: tournament champion")
    await ann.choose(await ann.slash("preferences"), "Hand order: by suit")
    await boris.click(
        await boris.click(await boris.slash("preferences"), "🔔 Alerts"), "Jumma: off"
    )
    await finished_game(world, ann, boris)
    await finished_game(world, ann, gone, clara, game="durak")
    await finished_game(world, ann, boris, clara, game="jumma")
    await mod.click(await mod.slash("results end-season"), "End season 1")
    await finished_game(world, boris, gone, game="durak")
    await delete(gone)
    await finished_game(world, ann, clara, game="durak")
    await finished_game(world, cheat, clara, game="durak")
    await mod.click(await mod.slash("results void", number=6), "Void this result")
    await mod.slash("moderate bar", player=cheat, days=30, reason="Played both hands")
    for _ in range(3):
        await world.jump(24 * 3600)
        await solve(ann, await ann.slash("puzzle"))


async def series(world, mod, people):
    """The first edition is finished, and the second is in its first round."""
    options = {"game": "durak", "table_size": 2, "games": 1, "rounds": 2}
    await mod.slash("tournament create", name="Cup", start="in 1h", repeat="daily", **options)
    for edition in (1, 2):
        await until(world, edition, before=900)
        for person in people:
            await person.click(sheet(world, edition), "Check in")
        await until(world, edition)
        if edition == 1:
            await evening.play_everything(world)
    await evening.play_on(world, newest_table(world))
    return sheet(world, 2)


async def rematches(world, one, other):
    """Two games are over, and the lobby of the third waits for the other player."""
    await finished_game(world, one, other, game="durak", speed="slow")
    await one.click(one.dm, "Rematch")
    await other.click(notes(world.messages(), f"<@{other.id}>")[-1], "Join")
    await evening.play_on(world, newest_table(world))
    await other.click(other.dm, "Rematch")


async def live_game(world, host, *guests, game, moves, **options):
    named = dict(zip(["with", "with2", "with3"], guests, strict=False))
    await host.slash(f"play {game}", **named, **options)
    for guest in guests:
        await guest.click(notes(world.messages(world.threads[-1]), "challenges you")[-1], "Accept")
    await evening.play_on(world, newest_table(world), moves)


async def club(world):
    """Gives everyone, and each private screen with its reader."""
    await world.jump(1)
    world.guild, world.channel = world.server()
    mod = world.person("Mod", manage_guild=True, manage_roles=True)
    ann, boris, clara, dima, eva, fedya, *others = people = world.people(20)
    await past(world, mod, ann, boris, clara, people[-1], world.person("Gone"))
    await rematches(world, *others[:2])
    cup = await series(world, mod, others[2:6])

    await live_game(world, ann, boris, clara, game="jumma", moves=0)
    caller = await play_until([ann, boris, clara], can_throw)
    await caller.press(caller.dm, offered(caller.dm, "step")[0]["custom_id"])
    await caller.press(caller.dm, fumbled(caller.dm)[0]["custom_id"])
    await live_game(world, dima, eva, fedya, game="sunny", moves=30, rated=False, speed="slow")
    await live_game(world, *others[6:10], game="durak", moves=2, speed="relaxed")
    thrower = mover(others[6:10])
    await thrower.click(thrower.dm, "Pass the whole bout")
    await others[10].slash("play durak", speed="slow", **{"with": others[11]})
    await others[12].slash_in_dm("play durak", level="easy")

    private = [(ann, await ann.slash("history")), (mod, await mod.slash("history", number=1))]
    for command in ("leaderboard", "profile", "preferences", "privacy", "help", "tournament list"):
        private.append((ann, await ann.slash(command)))
    private += [(ann, await ann.slash("games")), (boris, await boris.slash("puzzle"))]
    private += [(ann, await ann.slash("learn", game=game)) for game in GAMES]
    for command in ("settings", "tables", "moderate bars", "moderate log"):
        private.append((mod, await mod.slash(command)))
    private += [(mod, await mod.click(cup, "Organise")), (eva, await eva.slash("leave"))]
    await world.wait(12)
    return [mod, *people], private


def snapshot(world, people, private):
    """Discord's side: who and what exists, and the controls of each message."""
    backend = world.env.backend
    readers = {seen.id: person.id for person, seen in private}
    owners = {channel: user for user, channel in backend.dm_channels.items()}
    known = {person.id for person in people}
    channels = [world.channel.id, *(thread.id for thread in world.threads)]
    channels += [channel for channel, user in owners.items() if user in known]
    messages = [
        {
            "id": seen.id,
            "channel": channel,
            "flags": seen.stored.flags,
            "reader": readers.get(seen.id) or owners.get(channel) or people[1].id,
            "controls": [
                {"type": part["type"], "custom_id": part["custom_id"]}
                | (
                    {"options": [{"value": part["options"][0]["value"]}]}
                    if part["type"] == 3
                    else {}
                )
                for part in seen.controls
            ],
        }
        for channel in channels
        for seen in (Seen(world, stored) for stored in backend.messages[channel].values())
        if seen.stored.type in (0, 20) and (seen.id in readers or not seen.private)
    ]
    return {
        "now": world.now,
        "guild": world.guild.id,
        "channel": world.channel.id,
        "threads": [thread.id for thread in world.threads],
        "roles": evening.roles(world),
        "people": [[p.name, p.id, backend.dm_channels.get(p.id)] for p in people],
        "messages": sorted(messages, key=lambda message: message["id"] not in readers),
    }


@pytest.mark.parametrize("part", ["figures", "buttons"])
async def test_freeze_a_server(world, part):
    people, private = await club(world)
    discord = snapshot(world, people, private)
    by_id, backend = {person.id: person for person in people}, world.env.backend
    screens = [
        (by_id[m["reader"]], Seen(world, backend.get_message(m["channel"], m["id"])), m["controls"])
        for m in discord["messages"]
    ]
    world.luck.seed = lambda: evening.SEED
    if part == "buttons":
        write("buttons", {"understood": await evening.understood(screens)})
        return
    write("discord", discord)
    await world.bot.uptime.beat()
    with closing(sqlite3.connect(world.bot.settings.database)) as live:
        stamps = [
            f"PRAGMA {name} = {live.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (FOLDER / "kozyr.sql").write_text("\n".join([*live.iterdump(), *stamps, ""]), "utf-8")
    before = await evening.figures(world)
    await evening.press_old_moves(screens)
    await evening.accept_invitations(world, screens)
    await evening.play_everything(world)
    write("figures", {"before": before, "after": await evening.figures(world)})
    assert all(before.values())


async def test_freeze_what_programs_rely_on(world):
    def bare(entry):
        kept = {key: entry[key] for key in ("name", "type", "required") if key in entry}
        choices = [choice["value"] for choice in entry.get("choices", ())]
        options = [bare(option) for option in entry.get("options", ())]
        return kept | {"choices": choices, "options": options}

    write("commands", {c["name"]: bare(c) for c in command_tree.payload(world.bot)})
    write("legal", {evening.legal_order(*terms): terms for terms in TERMS})
