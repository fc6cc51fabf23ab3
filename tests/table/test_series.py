"""An evening of rematches: its score, the fool's deal, and its one lobby."""

import re

from tests.flows.evening import finish, give_hands, lose, newest, seated_names, set_options
from tests.flows.playing import deal_quickly, leave, notes, open_table, play_out
from tests.flows.scorekeeping import tables_with
from tests.flows.scores import delete


def score(screen, line="Times the fool"):
    (text,) = (each for each in screen.text.splitlines() if each.startswith(line))
    return {name: int(count) for name, count in re.findall(r"(\w+)\u00a0\*\*(\d+)", text)}


async def rematch(host, *guests):
    """Returns the lobby."""
    await host.click(host.dm, "Rematch")
    lobby, call = host.world.messages()[-2:]
    for guest in guests:
        await guest.click(call, "Join")
    return lobby


async def test_the_score_counts_fools_and_the_fool_deals_and_is_attacked_first(world):
    ann, boris = people = world.people(2)
    table = await open_table(*people, game="durak")
    for fool in (ann, ann, boris):
        await lose(world, fool, people)
        assert "epaulettes" not in table.text
        table = await rematch(ann)
        assert f"{fool.name} was the fool, and so deals" in table.text
        await world.restart()
        await boris.click(table, "Join")
        view = newest(world).play.view(None)
        assert view.dealer == view.bout.defender == people.index(fool)
        assert "The fool’s rematch" in table.text
    await lose(world, ann, people, last_card="6H")
    assert "Ann gets epaulettes" in table.text
    assert "after 4 games" in table.text and score(table) == {"Ann": 3, "Boris": 1}
    past = await ann.slash("history", number=4)
    await ann.choose(past, "The end")
    assert "Ann gets epaulettes" in past.text


async def test_after_a_draw_or_with_other_players_the_deal_passes_on(world):
    ann, boris, clara = world.people(3)
    await open_table(ann, boris, game="durak")
    await lose(world, ann, [ann, boris])
    await rematch(ann, boris)
    await give_hands(world, "7H", "8H")
    await play_out([ann, boris])
    await rematch(ann, boris)
    assert newest(world).play.header.dealer == 1
    assert "lead" not in newest(world).play.header.options

    await lose(world, boris, [ann, boris])
    lobby = await rematch(ann)
    for person in (clara, boris):
        await person.click(lobby, "Join")
    await ann.click(lobby, "Start")
    assert newest(world).play.header.dealer == 2
    assert "lead" not in newest(world).play.header.options


async def test_whoever_is_the_fool_by_forfeit_deals(world):
    ann, boris = people = world.people(2)
    await open_table(*people, game="durak")
    await give_hands(world, "7C 8D 9C", "6H", attacker=0)
    await leave(boris)
    await play_out([ann])
    await rematch(ann, boris)
    assert newest(world).play.view(None).bout.defender == 1


async def test_coming_and_going_and_declining_wipe_no_score(world):
    deal_quickly(world)
    people = world.people(3)
    first = await open_table(*people, game="jumma")
    await finish(world)
    winner = next(person for person in people if f"{person.name} wins" in first.text)
    host, other = (person for person in people if person is not winner)
    lobby = await rematch(host)
    await winner.click(world.messages()[-1], "Decline")
    for label in ("Join", "Leave", "Join"):
        await winner.click(lobby, label)
    assert score(lobby, "Wins")[winner.name] == 1
    await other.click(lobby, "Join")
    await finish(world)
    assert sum(score(lobby, "Wins").values()) == 2


async def test_an_old_rematch_button_leads_to_the_current_lobby(world):
    ann, boris = people = world.people(2)
    first = await open_table(*people, game="durak")
    await lose(world, ann, people)
    await rematch(ann, boris)
    assert "already started" in (await boris.click(first, "Rematch")).text
    await lose(world, boris, people)

    lobby = await boris.click(first, "Rematch")
    assert score(lobby) == {"Ann": 1, "Boris": 1} and "Boris was the fool" in lobby.text
    await ann.click(ann.dms[-1], "Rematch")
    assert len(world.bot.room.in_server(world.guild.id)) == 1 and newest(world).play


async def test_someone_who_sat_a_game_out_keeps_their_score_until_they_delete_it(world, mod):
    ann, boris, clara = people = world.people(3)
    first = await open_table(*people, game="durak")
    await give_hands(world, "7H", "8H", "9C 9D")
    await play_out(people)
    lobby = await rematch(ann, boris)
    await clara.click(lobby, "Leave")
    await ann.click(lobby, "Start")
    await lose(world, boris, [ann, boris])

    lobby = await clara.click(first, "Rematch")
    assert score(lobby) == {"Clara": 1, "Boris": 1, "Ann": 0}
    await ann.click(lobby, "Join")
    await clara.click(lobby, "Leave")
    await delete(clara)
    assert not await tables_with(world.bot.database, clara.id)

    await world.bot.database.write("UPDATE games SET voided = 1 WHERE id = 2")
    await boris.click(lobby, "Join")
    await lose(world, ann, [ann, boris])
    assert score(lobby) == {"Ann": 1, "Boris": 0}


async def test_a_rematch_changes_the_game_once_everyone_has_seen_that(world):
    ann, boris, clara = people = world.people(3)
    first = await open_table(*people, game="durak")
    await finish(world)
    lobby = await rematch(ann)
    await set_options(ann, lobby, "Jumma", "Quick call, one button")
    (call,) = notes(world.messages(), "a rematch is waiting")
    assert "Jumma" in call.text and "Quick call" in call.text
    await boris.click(call, "Join")
    seat = await clara.click(first, "Rematch")
    assert "Jumma" in seat.text and newest(world).play is None

    deal_quickly(world)
    await clara.click(seat, "Agree")
    await finish(world)
    assert sum(score(lobby).values()) == sum(score(lobby, "Wins").values()) == 1


async def test_a_table_that_is_split_off_begins_its_own_series(world):
    ann, *others = people = world.people(4)
    await open_table(*people, game="durak")
    await finish(world)
    lobby = await rematch(ann)
    await set_options(ann, lobby, "Jumma")
    for person in others:
        await person.click(lobby, "Join")
    await ann.click(lobby, "Start")
    assert [table.series for table in world.bot.room.in_server(world.guild.id)] == [1, 3]


async def test_a_rematch_that_cannot_call_everyone_waits_for_start(world, mod):
    deal_quickly(world)
    ann, boris, clara = people = world.people(3)
    await open_table(*people, game="jumma")
    await finish(world)
    await mod.slash("moderate bar", player=clara)
    await rematch(ann, boris)
    assert seated_names(world) == ["Ann", "Boris"] and newest(world).play is None


async def test_a_private_series_counts_its_computers_and_has_one_game_at_a_time(world):
    (ann,) = world.people(1)
    first = await ann.slash_in_dm("play durak")
    await give_hands(world, "7H 7D", "8C 9C")
    await finish(world)
    for _ in range(2):
        await ann.click(first, "Rematch")
    assert len(world.bot.room.attended_by(ann.id)) == 1
    assert newest(world).play.header.dealer == 1 and "lead" in newest(world).terms.rules
    await give_hands(world, "7H 7D", "8C 9C")
    await finish(world)
    assert score(ann.dm) == {"Fox": 2, "Ann": 0}
