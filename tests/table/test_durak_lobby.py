"""Seats that depend on a house rule."""

from tests.flows.playing import mover, open_table


async def test_24_cards_seat_four_so_a_fifth_player_splits_the_lobby(world):
    people = world.people(5)
    lobby = await open_table(*people, game="durak", deck=24, start=False)
    assert "with 3 + 2 people" in lobby.text
    await people[0].click(lobby, "Start")
    assert sorted(len(table.seats) for table in world.bot.room.tables.values()) == [2, 3]
    assert mover(people)


async def test_more_players_than_the_pack_seats_are_refused(world):
    ann, *friends = world.people(5)
    named = dict(zip(["with", "with2", "with3", "with4"], friends, strict=True))
    for options in ({"seats": 5}, {"computers": 4, "private": True}, named):
        refusal = await ann.slash("play durak", deck=24, **options)
        assert refusal.private and "4" in refusal.text
    assert not world.bot.room.tables


async def test_jumma_and_sunny_come_first_in_help(world):
    (ann,) = world.people(1)
    labels = [control["label"] for control in (await ann.slash("help")).controls]
    assert labels[:6:2] == ["Play Jumma", "Play Sunny", "Play Durak"]
