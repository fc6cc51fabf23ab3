"""Each of the crash benchmark's counters can fail."""

import shutil
import sys
from pathlib import Path

import pytest

from benchmarks import crash
from benchmarks.crowd import UNHURRIED, no_limits, open_hall
from benchmarks.crowd.release import Build
from benchmarks.loopback.model import V2
from data.db.file import back_up
from tests.flows.party import PATIENCE, deal, open_lobby, tamper
from tests.flows.running import ROOT

A_SECOND_RESULT = """
    CREATE TEMP TABLE copy AS SELECT * FROM games;
    UPDATE copy SET id = id + 1, deal = deal + 1;
    INSERT INTO games SELECT * FROM copy;
    INSERT INTO records SELECT game_id + 1, record, movers FROM records;
"""
A_CLOCK_RAN_OUT = """
    UPDATE tables SET document = json_set(document, '$.movers',
        json_extract(document, '$.movers') || 's')
    WHERE id = 1
"""
COUNTS_WINS_TWICE = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import bot
from engine.rating import Standing

counting = Standing.counting
Standing.counting = lambda self, won: counting(self, won)._replace(wins=self.wins + 2 * won)
sys.exit(bot.main())
"""


@pytest.mark.posix
async def test_a_bot_that_counts_wins_twice_fails(tmp_path):
    (script := tmp_path / "cheat.py").write_text(COUNTS_WINS_TWICE)
    settings = UNHURRIED | {"KOZYR_PICTURES": "false"}
    async with open_hall(settings, no_limits(), build=Build(Path(sys.executable), script)) as hall:
        winners = 0
        while not winners:
            await (await deal(hall)).finish()
            ((winners,),) = hall.ledger.query("SELECT sum(won) FROM results")
        await crash.play_out(hall, PATIENCE)
        found = {name: count for name, count in crash.damage(hall).items() if count}
        assert found == {"wrong_standings": winners}


@pytest.mark.posix
async def test_every_kind_of_damage_is_counted(tmp_path):
    async with open_hall(UNHURRIED | {"KOZYR_PICTURES": "false"}, no_limits()) as hall:
        bot, discord = hall.bot, hall.discord

        def damage():
            return {name: count for name, count in crash.damage(hall).items() if count}

        over = await deal(hall)
        await over.finish()
        await crash.play_out(hall, PATIENCE)
        assert damage() == {}

        party, lobby = await deal(hall), await open_lobby(hall)
        await crash.play_out(hall, stall=0.1)
        assert damage() == {"stuck_tables": 2}

        back_up(bot.database, tmp_path / "before.db")
        await party.move(2)
        await discord.click(lobby.people[1], lobby.board, "Join").shown(PATIENCE)
        await party.converged()
        await crash.leave(hall, party.people[2], party.number)
        assert hall.ledger.leavers == {(party.number, party.people[2].id): True}
        assert hall.ledger.lost_leavings() == 0
        discord.post(party.channel, {"flags": V2, "components": party.board.components})
        await bot.terminate(PATIENCE)
        shutil.copy(tmp_path / "before.db", bot.database)
        tamper(bot, A_SECOND_RESULT)
        tamper(bot, A_CLOCK_RAN_OUT)
        with bot.log_path.open("a") as log:
            log.write("2026-01-01 12:00:00,000 ERROR cogs.tables.clock: unexpected error\n")

        assert damage() == {
            "lost_moves": 2,
            "lost_seats": 1,
            "lost_leavings": 1,
            "double_results": 1,
            "double_messages": 1,
            "stuck_tables": 3,
            "logged_errors": 1,
        }
