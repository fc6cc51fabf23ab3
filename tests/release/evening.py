"""What is done with a frozen server, by the release and by today's code alike."""

import hashlib
import re
from collections import Counter
from random import Random

from cogs.table.logic import turns
from data.puzzles import day_at, streak_of
from data.text.texts import texts_for
from engine.cards import rank_of
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from tests.flows.tournaments import stored

SEED = "every later deal"
_RUNNING = "SELECT 1 FROM tournaments WHERE phase IN ('round', 'break')"
TURN = ("move", "step", "form")
FIGURES = {
    "results": """SELECT game, outcome, unrated, season, in_tournament, seat, name, place,
        scored_place, rank, won, fool, forfeit, foul FROM results JOIN games ON games.id = game_id
        LEFT JOIN members ON members.id = member""",
    "standings": """SELECT game, period, name, round(mu, 6), round(sigma, 6), games, wins, streak
        FROM standings JOIN ledgers ON ledgers.id = ledger AND live
        JOIN members ON members.id = member""",
    "trophies": "SELECT user_id, game, place FROM trophies",
    "tournaments": "SELECT name, phase, players FROM tournaments",
    "voided": "SELECT id FROM games WHERE voided",
    "bars": "SELECT user_id, until, reason FROM bars",
    "log": "SELECT replace(kind, 'tournament-', 'tourney-'), moderator_id, user_id, reason"
    " FROM moderation_log",
    "alerts": "SELECT user_id, game FROM alerts",
}


async def figures(world):
    read = world.bot.database.read
    found = {name: list(map(list, await read(sql))) for name, sql in FIGURES.items()}
    found["roles"] = [[name, holders] for name, _, holders in roles(world)]
    found["streaks"] = [
        [user_id, list(await streak_of(world.bot.database, user_id, day_at(world.now)))]
        for (user_id,) in await read("SELECT DISTINCT user_id FROM puzzle_attempts")
    ]
    found["places"] = [
        [number, row.entrant.id, row.place, row.points]
        for (number,) in await read("SELECT id FROM tournaments WHERE phase = 'finished'")
        for row in (await stored(world, number)).standings
    ]
    return {name: sorted(rows, key=repr) for name, rows in found.items()}


def roles(world):
    """The name, id and holders of each role that results earn."""
    guild = world.env.backend.get_guild(world.guild.id)
    return [
        [role.name, role.id, sorted(n for n, m in guild.members.items() if role.id in m.role_ids)]
        for role in guild.roles.values()
        if role.name in ("Leader", "Champion")
    ]


def steady_move(play):
    """Wins if it can, keeps its pairs, and never takes what it can beat."""
    held = Counter(rank_of(card) for move in play.legal for card in move.cards)

    def worth(move):
        pairs = held[rank_of(move.cards[0])] if move.verb == "discard" else 0
        return move.verb != "throw", move.verb == "take", pairs, str(move)

    return min(play.legal, key=worth)


async def play_on(world, table_id, moves=10_000):
    def play(table):
        for _ in range(moves):
            if table.turn is None:
                break
            table = turns.own_move(table, table.turn, steady_move(table.play))
        return table

    with world.env._bot_scope():
        await world.bot.room.change(table_id, play)
    await world.env.settle()


async def play_everything(world):
    for _ in range(40):
        live = [table.id for table in world.bot.room.tables.values() if table.turn is not None]
        if live:
            await play_on(world, min(live))
        elif await world.bot.database.read(_RUNNING):
            await world.jump(125)
        else:
            await world.wait(12)
            return
    raise AssertionError("the evening does not end")


async def press_old_moves(screens):
    """Each mover taps what their screen offered. `screens` holds (person, message, controls)."""
    for person, seen, controls in screens:
        mine = {kind: [c for c in controls if c["custom_id"].startswith(kind)] for kind in TURN}
        if mine["form"]:
            for card in mine["step"]:
                if card["custom_id"].rpartition(":")[2].isdigit():
                    await person.forge(seen, card["custom_id"])
            form = await person.press(seen, mine["form"][0]["custom_id"])
            await person.submit(form, shout="JUMMA!")
        elif mine["move"]:
            await press(person, seen, mine["move"][0])


async def accept_invitations(world, screens):
    """Whoever is called to a challenge or a rematch taps the Accept that they were sent."""
    for table in list(world.bot.room.tables.values()):
        for seat in table.lobby.invited:
            accept = f"seat:{table.id}:join"
            seen = next(s for _, s, old in screens if accept in [c["custom_id"] for c in old])
            await world.by_id(seat.user_id).forge(seen, accept)


async def press(person, seen, control):
    values = [option["value"] for option in control.get("options", ())[:1]]
    return await person.forge(seen, control["custom_id"], values or None)


async def understood(screens):
    """Press one of each kind of control. Gives those that were not refused as out of date."""
    kinds, good = set(), []
    for person, seen, controls in screens:
        for control in controls:
            address = control["custom_id"]
            kind = re.sub(r"\d+", "", address)
            if kind in kinds or address.startswith(TURN) or control["type"] > 3 or not seen.exists:
                continue
            kinds.add(kind)
            answer = await press(person, seen, control)
            said = [] if answer.form else [answer, *answer.follow_ups]
            if not any(one.exists and texts_for()("refusal-stale") in one.text for one in said):
                good.append(address)
    return good


def legal_order(game, players, options):
    """A digest of every list of legal moves, in its own order, over some random games."""
    digest, dice = hashlib.sha256(), Random(1)
    for seed in range(6):
        play = Playthrough.begin(
            Header(game, players, 0, str(seed), GAMES[game].with_defaults(options))
        )
        while play.turn is not None and len(play.steps) < 300:
            digest.update(repr([str(move) for move in play.legal]).encode())
            play = play.play(dice.choice(play.legal))
    return digest.hexdigest()[:16]
