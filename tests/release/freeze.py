"""Makes the fixtures of 0.1.0. Copy this folder into a checkout of commit 88ddbd3, and there run

    uv run pytest tests/release/freeze.py

They are made once and never change. For a later release, adapt it to that one's screens.
"""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from cogs import command_tree
from cogs.tables import turns
from tests.flows.conftest import errors, world  # noqa: F401
from tests.flows.playing import can_throw, fumbled, offered, open_table, play_until
from tests.flows.tournaments import confirm
from tests.flows.world import Seen
from tests.release import evening

FOLDER = Path(__file__).parent / version("kozyr")
PROMISED = ("bot.py", "cogs/app.py", "cogs/tables/clock.py")
PROMISED_PACKAGES = ("engine", "data", "cogs/pictures")
TERMS = [
    ("jumma", 3, {}),
    ("jumma", 3, {"draw": "either", "sets": 3}),
    ("sunny", 2, {}),
    ("sunny", 4, {"variant": "transfer", "deck": 52}),
    ("sunny", 6, {"throwers": "neighbours", "leftovers": "take"}),
]


def write(name, content):
    FOLDER.mkdir(exist_ok=True)
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in content.items())
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def promised_modules():
    paths = [*map(Path, PROMISED), *(p for d in PROMISED_PACKAGES for p in Path(d).rglob("*.py"))]
    return {".".join(p.with_suffix("").parts).removesuffix(".__init__"): p for p in paths}


async def finished_game(world, *people, **options):  # noqa: F811
    await open_table(*people, **options)
    await evening.play_on(world, max(world.bot.room.tables))


async def tournament(mod, people, **options):
    board = await mod.slash("tournament create", game="sunny", table_size=2, games=1, **options)
    for person in people:
        await person.click(board, "Join")
    desk = await mod.click(board, "Organise")
    await confirm(mod, await mod.click(desk, next(b for b in desk.buttons if "Start" in b)))
    return board


async def club(world):  # noqa: F811
    """Gives everyone, and each private screen with its reader."""
    await world.jump(1)
    world.guild, world.channel = world.server()
    mod = world.person("Mod", manage_guild=True)
    ann, boris, clara, dima, eva, fedya, *others = people = world.people(15)
    gone = world.person("Gone")

    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await mod.slash("results post", game="sunny", period="all-time")
    await ann.choose(await ann.slash("preferences"), "Hand order: by suit")
    await boris.choose(await boris.slash("preferences"), "Deck: four colours")
    await finished_game(world, ann, boris)
    await finished_game(world, ann, gone, clara)
    await finished_game(world, ann, boris, clara, game="jumma")
    await mod.click(await mod.slash("results end-season"), "End season 1")
    await finished_game(world, boris, gone)
    privacy = await gone.slash("privacy")
    await gone.click(privacy, "Delete my data…")
    await gone.click(privacy, "Delete it for good")
    await finished_game(world, ann, clara)
    await world.wait(60)

    await open_table(ann, boris, clara, game="jumma")
    caller = await play_until([ann, boris, clara], can_throw)
    await caller.press(caller.dm, offered(caller.dm, "step")[0]["custom_id"])
    await caller.press(caller.dm, fumbled(caller.dm)[0]["custom_id"])
    await dima.slash("play sunny", rated=False, speed="slow", variant="transfer")
    in_thread = world.messages(world.threads[-1])[0]
    for person, label in ((eva, "Join"), (fedya, "Join"), (dima, "Start")):
        await person.click(in_thread, label)
    await evening.play_on(world, max(world.bot.room.tables), 30)
    swiss = await tournament(mod, others[:4], name="Swiss", rounds=2)
    await evening.play_on(world, max(world.bot.room.tables))
    await tournament(mod, others[4:], name="Knockout", format="knockout")
    await ann.slash("play sunny")
    lobby = world.messages(world.threads[-1])[0]
    await dima.click(lobby, "Join")
    await ann.click(lobby, "Add computer")

    history = await ann.slash("history")
    private = [(ann, history), (mod, await mod.slash("history", number=1))]
    for command in ("leaderboard", "profile", "preferences", "privacy", "help", "tournament list"):
        private.append((ann, await ann.slash(command)))
    private += [(ann, await ann.slash("learn", game=game)) for game in ("jumma", "sunny")]
    private += [(mod, await mod.slash(command)) for command in ("settings", "tables")]
    private += [(mod, await mod.click(swiss, "Organise")), (eva, await eva.slash("leave"))]
    return [mod, *people], private


def snapshot(world, people, private):  # noqa: F811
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
        "people": [[p.name, p.id, backend.dm_channels.get(p.id)] for p in people],
        "messages": sorted(messages, key=lambda message: message["id"] not in readers),
    }


@pytest.mark.parametrize("part", ["figures", "buttons"])
async def test_freeze_a_server(world, monkeypatch, part):  # noqa: F811
    people, private = await club(world)
    discord = snapshot(world, people, private)
    by_id, backend = {person.id: person for person in people}, world.env.backend
    screens = [
        (by_id[m["reader"]], Seen(world, backend.get_message(m["channel"], m["id"])), m["controls"])
        for m in discord["messages"]
    ]
    monkeypatch.setattr(turns, "new_seed", lambda: evening.SEED)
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
    await evening.play_everything(world)
    write("figures", {"before": before, "after": await evening.figures(world)})
    assert before["results"] and before["trophies"]


async def test_freeze_what_programs_rely_on(world):  # noqa: F811
    def bare(entry):
        kept = {key: entry[key] for key in ("name", "type", "required") if key in entry}
        choices = [choice["value"] for choice in entry.get("choices", ())]
        options = [bare(option) for option in entry.get("options", ())]
        return kept | {"choices": choices, "options": options}

    write("commands", {c["name"]: bare(c) for c in command_tree.payload(world.bot)})
    write("legal", {evening.legal_order(*terms): terms for terms in TERMS})
    modules = promised_modules()
    write("names", {name: evening.public_names(modules[name]) for name in sorted(modules)})
    assert len(modules) > len(PROMISED)
