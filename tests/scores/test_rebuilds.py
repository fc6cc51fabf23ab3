"""Whatever has happened in a server, a rebuild gives the ratings that were kept game by game."""

from random import Random

import pytest

from data.dates import DAY, HOUR
from data.moderation import voiding
from data.moderation.bars import Bars
from data.moderation.moderation_log import LogEntry
from data.privacy import erasure
from data.scores import meetings, rebuild
from data.scores.boards import Board, Measure, read_page
from data.scores.ratings import ALL_TIME
from tests.flows.scorekeeping import GUILD, START, books, rebuild_all, record

PEOPLE = [1, 2, 3, 4]


async def play(database, dice, people, at):
    seated = dice.sample([*people, None], dice.choice((2, 2, 2, 3)))
    leaves = bool(seated[-1]) and dice.random() < 0.4
    last = len(seated) if leaves or dice.random() < 0.9 else 1
    await record(
        database,
        dict.fromkeys(seated[:-1], 1) | {seated[-1]: last},
        at=at,
        forfeits=seated[-1:] if leaves else (),
        given_up_early=leaves and dice.random() < 0.2,
        in_tournament=dice.random() < 0.1,
        beside_computer=dice.random() < 0.5,
    )


@pytest.mark.parametrize("seed", range(4))
async def test_through_forfeits_voids_bars_deletions_and_returns(database, seed):
    dice, at, voids = Random(seed), START, []
    bars = Bars(database, lambda: at)

    async def check():
        kept = await books(database)
        await rebuild_all(database)
        assert await books(database) == kept

    for _ in range(80):
        at += dice.choice((60, 60, 60, HOUR, 9 * HOUR, 4 * DAY))
        await play(database, dice, [each for each in PEOPLE if not bars.holds(GUILD, each)], at)
        deed, user = LogEntry(GUILD, at, "voided-player", None), dice.choice(PEOPLE)
        match dice.randrange(20):
            case 0 | 1:
                async with database.transaction() as connection:
                    await erasure.forget_person(connection, user, 0, ())
                    await meetings.drop_old_marks(connection, at)
            case 2 if not await bars.in_server(GUILD):
                await bars.impose(GUILD, user, None, "")
            case 3:
                for bar in await bars.in_server(GUILD):
                    await bars.lift(bar)
            case 4:
                await check()
                voids.append(await voiding.void_games(database, [dice.randint(1, 6)], deed))
            case 5 if any(voids):
                await check()
                await voiding.undo(database, dice.choice([*filter(None, voids)]).id, deed)
        for ledger in await rebuild.due(database):
            assert await rebuild.rebuild(database, ledger)
    await check()
    for measure in Measure:
        page = await read_page(database, Board(GUILD, "sunny", measure, ALL_TIME))
        assert page.players == len(page.lines)
        assert all(line.user_id and not bars.holds(GUILD, line.user_id) for line in page.lines)
