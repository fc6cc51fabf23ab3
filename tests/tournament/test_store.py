from dataclasses import replace
from random import Random

import pytest

from cogs.tournament.logic import entries, fixtures, organising
from data.privacy import erasure
from data.tournaments import tournament_store
from data.tournaments.messages import REDRAW
from data.tournaments.tournament_store import TournamentStore
from engine.tournament.plan import Format
from tests.flows.tournament_steps import FIRST_USER, NOW, finishing, paired, signed_up, started


async def put(database, tournament):
    async with database.transaction() as connection:
        return await TournamentStore(database).save(connection, None, replace(tournament, id=0))


def played_out(tournament):
    dice = Random(0)
    while tournament.phase.is_running:
        open_ = fixtures.current(tournament)
        tournament = finishing(tournament, open_[0], dice) if open_ else paired(tournament)
    return tournament


async def test_a_tournament_comes_back_as_it_was_stored(database):
    running = started(signed_up(5, table_size=2))
    running = finishing(
        entries.withdraw(running, FIRST_USER), fixtures.current(running)[0], Random(0)
    )
    finished = played_out(started(signed_up(7, "jumma", format=Format.KNOCKOUT, games=1)))
    assert any(round_.prize for round_ in finished.rounds)
    for tournament in (signed_up(3, starts_at=NOW), running, finished):
        saved = await put(database, tournament)
        assert await TournamentStore(database).find(saved.id) == saved


async def test_memory_never_gets_ahead_of_the_disk(database):
    store, saved = TournamentStore(database), await put(database, signed_up(2))
    with pytest.raises(RuntimeError):
        async with database.transaction() as connection:
            changed = await store.save(connection, saved, organising.cancel(saved, NOW))
            assert await store.find(saved.id, connection) == changed
            assert await store.find(saved.id) == saved
            raise RuntimeError
    assert await store.find(saved.id) == saved


async def test_a_forgotten_person_leaves_no_trace_and_the_standings_as_they_were(database):
    finished = played_out(started(signed_up(4)))
    finished = await put(database, organising.disqualify(finished, finished.ended_at, FIRST_USER))
    assert not await tournament_store.counting_on(database, FIRST_USER)
    coming = await put(database, signed_up(2))
    assert await tournament_store.counting_on(database, FIRST_USER)

    async with database.transaction() as connection:
        exported = await tournament_store.export_person(connection, FIRST_USER)
        assert [(one["place"], one["disqualified"]) for one in exported] == [
            (4, True),
            (None, False),
        ]
        await tournament_store.forget_person(connection, FIRST_USER)
        assert not await tournament_store.export_person(connection, FIRST_USER)

    for (document,) in await database.read("SELECT document FROM tournaments"):
        assert str(FIRST_USER) not in document and "Player 0" not in document
    store = TournamentStore(database)
    assert (await store.find(finished.id)).standings == finished.standings
    assert (await store.find(coming.id)).people == coming.people[1:]


async def test_a_server_is_listed_and_forgotten_by_itself(database):
    ours = await put(database, signed_up(2))
    theirs = await put(database, replace(signed_up(2), guild_id=9))
    store = TournamentStore(database)
    assert [one.id for one in await store.listed(9, FIRST_USER)] == [theirs.id]
    await erasure.note_arrival(database, 9)
    await erasure.forget_server(database, 9)
    assert await store.live() == [ours] and not await store.listed(9, FIRST_USER)
    assert len(await database.read("SELECT 1 FROM tournament_people")) == 2


async def test_a_name_deleted_while_the_podium_is_on_its_way_is_redrawn_after_it(database):
    finished = await put(database, played_out(started(signed_up(4))))
    async with database.transaction() as connection:
        await tournament_store.forget_person(connection, FIRST_USER)
    outbox = (await TournamentStore(database).find(finished.id)).messages.outbox
    assert [told.kind for told in outbox[-2:]] == ["podium", REDRAW]


async def test_no_later_rule_ranks_a_finished_tournament_anew(database, monkeypatch):
    finished = await put(database, played_out(started(signed_up(4))))
    places, podium = finished.standings, finished.podium
    await database.write(
        "UPDATE tournaments SET document = json_remove(document, '$.messages.final')"
    )
    await TournamentStore(database).store_final_results()
    monkeypatch.setattr("data.tournaments.tournament.standings", lambda scoresheet: places[::-1])
    read = await TournamentStore(database).find(finished.id)
    assert (read.standings, read.podium) == (places, podium)
    assert organising.disqualify(read, read.ended_at, FIRST_USER).standings != places
