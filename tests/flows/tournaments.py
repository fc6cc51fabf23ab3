"""Takes part in a tournament as people would: through its live message and their own DMs."""

from functools import partial
from itertools import count
from unittest.mock import patch

from cogs.screens.tournament.addresses import EndFixture
from cogs.tables import turns
from data.tables import Presence
from engine.ai import Level, choose
from engine.cards import hand_of
from engine.game import Header
from engine.jumma.combinations import has_combination
from engine.playthrough import Playthrough
from engine.shuffle import seed_hash
from tests.flows.playing import is_to_move, make_move

QUICK_JUMMA = {"game": "jumma", "call": "quick"}
HEADS_UP = {"table_size": 2, "games": 1}
CLICKED_MOVES = 6


def deal_short_jumma(world):
    """A tournament has many games to click through, so the dealer wins on the first lap."""

    def is_short(seed):
        state = Playthrough.begin(Header("jumma", 3, 0, seed, {})).state
        draws = hand_of(state.reserve[:3])
        could_win = [has_combination(hand | draws, 1) for hand in state.hands]
        return has_combination(state.hands[0], 1) and could_win.count(True) == 1

    seed = next(filter(is_short, (seed_hash(str(number)) for number in count())))
    world.luck.seed = lambda: seed


async def open_tournament(world, entrants, *, begin=True, **options):
    """Returns the organiser, the live message and the players."""
    organiser = world.person("Olga", manage_events=True)
    options = {"name": "Cup", "game": "sunny"} | options
    with patch.object(world.luck, "seed", lambda: "the same lots in every run"):
        board = await organiser.slash("tournament create", **options)
    people = world.people(entrants)
    for person in people:
        await person.click(board, "Join")
    if begin:
        await confirm(organiser, await organiser.slash("tournament start"))
    return organiser, board, people


async def confirm(person, question):
    (yes,) = (label for label in question.buttons if label.startswith("Yes"))
    return await person.click(question, yes)


def hand_to_play(person):
    latest = next((seen for seen in reversed(person.dms) if not seen.stored.content), None)
    return latest if latest and is_to_move(latest) else None


async def play(people, moves=100_000):
    """Until none of them has a move to make. Returns how many were made."""
    made = 0
    while made < moves and (movers := [person for person in people if hand_to_play(person)]):
        for person in movers[: moves - made]:
            if hand := hand_to_play(person):
                throw = hand.buttons.get("Throw your hand!", "").startswith("move")
                await (person.click(hand, "Throw your hand!") if throw else make_move(person, hand))
                made += 1
    return made


def _near_the_end(table, present):
    """Medium's moves for all but the last few, or until somebody who is not there must move."""
    tables = [table]
    while (seat := table.turn) is not None:
        own, play = table.seats[seat], table.play
        if own.user_id is None or own.presence is not Presence.HERE or len(play.legal) == 1:
            table = turns.play_as_medium(table)
        elif own.user_id in present:
            move = choose(Level.MEDIUM, play.view(seat), play.events, turns.chance(table))
            table = turns.own_move(table, seat, move)
        else:
            return table
        tables.append(table)
    return tables[max(0, len(tables) - 1 - CLICKED_MOVES)]


async def skip_ahead(world, people):
    """Games have flows of their own, so here only their ends are worth the time of clicking."""
    edit = partial(_near_the_end, present={person.id for person in people})
    for table in in_play(world):
        with world.env._bot_scope():
            await world.bot.room.tend(table.id, edit)
    await world.wait(0)


async def play_round(world, board, people):
    """Clocks run out on everyone else. Returns in the break, or at the finish."""
    for _ in range(200):
        await skip_ahead(world, people)
        if await play(people, moves=CLICKED_MOVES):
            continue
        if "tables finished" not in board.text:
            return
        await world.wait(next_clock(world))
    raise AssertionError(f"the round does not end: {board.text}")


def next_clock(world):
    deadlines = [table.deadline for table in world.bot.room.tables.values() if table.deadline]
    return min(deadlines) - world.clock.now() + 0.5


async def play_to_the_end(world, board, people):
    for _ in range(30):
        await play_round(world, board, people)
        if "**Finished**" in board.text:
            return
        await world.jump(120)
    raise AssertionError(f"the tournament does not end: {board.text}")


def said(world, words):
    """The channel's announcements that hold these words."""
    return [seen for seen in world.messages() if words in (seen.stored.content or "")]


def podiums(world):
    return [seen for seen in world.messages() if "wins the tournament" in seen.text]


def in_play(world):
    return [table for table in world.bot.room.tables.values() if not table.is_over]


def seated_at(table, people):
    return [person for user_id in table.people for person in people if person.id == user_id]


async def stored(world, event_id=1):
    return await world.bot.get_cog("Tournaments").venue.director.events.find(event_id)


async def trophies(world):
    rows = await world.bot.database.read("SELECT user_id FROM trophies ORDER BY place")
    return [row[0] for row in rows]


async def fixtures_dealt(world):
    return [row[0] for row in await world.bot.database.read("SELECT fixture FROM tables")]


async def end_table(world, table, *forfeiting):
    """A moderator has a game replayed, or forfeited by these people."""
    moderator = world.person("Moderator", manage_guild=True)
    menu = await moderator.slash("tables")
    await moderator.select(menu, "which:end", [str(table.id)])
    if not forfeiting:
        return await moderator.click(menu, "Replay the game")
    await moderator.click(menu, "Forfeit…")
    for person in forfeiting:
        await moderator.click(menu, person.name)
    return await moderator.click(menu, "End the game")


async def settle_round(world, people):
    """A short cut: in each game, all forfeit but the player who signed up first."""
    moderator = world.person("Moderator", manage_guild=True)
    while tables := in_play(world):
        first = min(seated_at(tables[0], people), key=people.index)
        digits = (str(int(seat.user_id not in (None, first.id))) for seat in tables[0].seats)
        address = EndFixture(tables[0].id, "score", "".join(digits)).text
        await moderator.forge(world.messages()[0], address)
        assert tables[0].id not in (table.id for table in in_play(world))
