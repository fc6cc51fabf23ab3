"""Opening a table, and all that happens before the deal."""

import pytest

from tests.flows.playing import is_to_move, make_move, mover, open_table


async def test_the_start_mentions_the_players_and_nobody_else(world):
    ann, boris, _ = world.people(3)
    table = await open_table(ann, boris)
    _, start = world.messages()
    assert start.pinged == {ann.id, boris.id}
    assert not table.pinged


async def test_the_lobby_shows_the_house_rules(world):
    (ann,) = world.people(1)
    table = await ann.slash("play sunny", deck=52, variant="transfer", speed="fast", rated=False)
    assert "52 cards · Transfer Durak · Fast, 30 s a move · Unrated" in table.text


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris, start=False)
    await ann.click(table, "Leave")
    assert "Boris (host)" in table.text
    assert not ann.dms
    await boris.slash("leave")
    assert "This lobby was closed" in table.text
    assert not table.buttons


async def test_only_the_host_runs_the_lobby(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris, start=False)
    before = table.text
    for label in ("Start", "Cancel", "Add computer"):
        refusal = await boris.click(table, label)
        assert refusal.private
        assert "Only the host" in refusal.text
        assert table.text == before
    await ann.click(table, "Cancel")
    assert "This lobby was closed" in table.text
    assert "not at any table" in (await boris.slash("hand")).text


async def test_a_removed_player_cannot_join_again(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris, start=False)
    await ann.choose(table, "Boris")
    assert "Boris" not in table.text
    assert "The host removed you" in (await boris.click(table, "Join")).text


async def test_each_computer_has_a_level_of_its_own_and_gives_way_to_a_person(world):
    ann, boris = world.people(2)
    table = await open_table(ann, game="jumma", computers=2, start=False)
    assert "Add computer" not in table.buttons
    await ann.choose(table, "Fox: Easy")
    assert "Fox (computer, Easy)" in table.text
    assert "Bear (computer, Medium)" in table.text
    await boris.click(table, "Join")
    assert "Bear" not in table.text
    await ann.choose(table, "Fox")
    assert "(computer" not in table.text


async def test_joining_twice_takes_one_seat(world):
    ann, boris = world.people(2)
    table = await ann.slash("play sunny")
    join = (boris, table, table.buttons["Join"], None)
    answers = await world.at_once(join, join)
    assert table.text.count("Boris") == 1
    assert sum("already have a seat" in answer.text for answer in answers) == 1


async def test_a_double_tap_adds_one_computer(world):
    (ann,) = world.people(1)
    table = await ann.slash("play sunny")
    add = (ann, table, table.buttons["Add computer"], None)
    await world.at_once(add, add)
    assert table.text.count("(computer") == 1


async def test_two_starts_start_one_game(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris, start=False)
    start = (ann, table, table.buttons["Start"], None)
    answers = await world.at_once(start, start)
    assert sum("already started" in answer.text for answer in answers) == 1
    assert len(world.messages()) == 2
    assert [live.deal for live in world.bot.room.tables.values()] == [1]


async def test_an_idle_lobby_expires_and_a_join_keeps_it_open(world):
    ann, boris = world.people(2)
    table = await ann.slash("play sunny")
    await world.jump(10 * 60)
    await boris.click(table, "Join")
    await world.jump(10 * 60)
    assert "Join" in table.buttons
    await world.jump(6 * 60)
    assert "closed because nothing happened" in table.text


async def test_too_many_joiners_split_into_tables_at_the_start(world):
    people = world.people(7)
    table = await open_table(*people, game="jumma", start=False)
    assert "at 3 tables" in table.text
    await people[0].click(table, "Start")

    tables = [table, *(world.messages(thread)[0] for thread in world.threads)]
    seated = [[p for p in people if f"{p.name}" in seen.text] for seen in tables]
    assert sorted(map(len, seated)) == [2, 2, 3]
    assert {person for group in seated for person in group} == set(people)
    assert all(mover(group) for group in seated)
    assert all(len(person.dms) == 1 for person in people)


async def test_my_hand_finds_a_player_whom_the_split_moved(world):
    people = world.people(6)
    table = await open_table(*people, game="jumma")
    moved = next(person for person in people if person.name not in table.text)
    assert "table 2" in (await moved.click(table, "My hand")).text


async def test_a_split_with_no_threads_to_be_had_stays_where_the_lobby_was(world):
    ann, *guests = world.people(7)
    await ann.slash("play sunny")
    await guests[0].slash("play jumma")
    (thread,) = world.threads
    (lobby,) = world.messages(thread)
    for guest in guests[1:]:
        await guest.click(lobby, "Join")
    world.fail("POST", "/channels/*/threads", 403, 160006)
    await guests[0].click(lobby, "Start")
    assert sum("Pile" in seen.text for seen in world.messages(thread)) == 2


async def test_a_second_table_opens_in_a_thread(world):
    ann, boris, clara = world.people(3)
    await ann.slash("play sunny")
    pointer = await boris.slash("play jumma")
    (thread,) = world.threads
    assert f"<#{thread.id}>" in pointer.text
    assert not pointer.private

    (table,) = world.messages(thread)
    await clara.click(table, "Join")
    await boris.click(table, "Start")
    assert mover([boris, clara])


async def test_where_threads_are_barred_tables_share_the_channel(world):
    ann, boris = world.people(2)
    channel = world.channel_without("create_public_threads")
    await ann.slash("play sunny", channel=channel)
    second = await boris.slash("play jumma", channel=channel)
    assert "Join" in second.buttons
    assert "Create Public Threads" in second.follow_ups[0].text
    assert not world.threads

    question = await ann.slash("table", channel=channel)
    await ann.choose(question, "Sunny · table 1 (lobby)")
    assert ["Sunny" in seen.text for seen in world.messages(channel)] == [False, True]


async def test_a_command_asks_which_table_when_several_apply(world):
    ann, boris = world.people(2)
    for name, game in (("one", "sunny"), ("two", "jumma")):
        await open_table(ann, boris, game=game, channel=world.guild.create_text_channel(name))
    question = await boris.slash("hand")
    assert list(question.choices) == ["Sunny · table 1", "Jumma · table 2"]
    hand = await boris.choose(question, "Jumma · table 2")
    assert hand.private
    assert is_to_move(hand)


async def test_table_brings_the_message_to_the_bottom_where_it_stays_live(world):
    ann, boris = world.people(2)
    old = await open_table(ann, boris, game="jumma", sets=3)
    new = await ann.slash("table")
    assert not old.exists
    assert world.messages()[-1].id == new.id
    await make_move(boris)
    assert "Boris discards" in new.text


async def test_missing_permissions_are_named_before_anyone_joins(world):
    (ann,) = world.people(1)
    channel = world.channel_without("send_messages", "attach_files")
    refusal = await ann.slash("play sunny", channel=channel)
    assert refusal.private
    assert "Send Messages" in refusal.text
    assert "Attach Files" in refusal.text
    assert not world.bot.room.tables


@pytest.mark.settings(tables_per_player=2, tables_per_server=3)
async def test_a_player_and_a_server_have_only_so_many_tables(world):
    ann, boris, clara = world.people(3)
    others = await boris.slash("play sunny")
    for _ in range(2):
        await ann.slash("play sunny", speed="fast")
    assert "one player may have (2)" in (await ann.slash("play jumma")).text
    assert "one player may have (2)" in (await ann.click(others, "Join")).text
    assert "may have at once (3)" in (await clara.slash("play jumma")).text
    await boris.click(others, "Cancel")
    assert "Join it in" not in (await clara.slash("play jumma")).text
    assert len(world.bot.room.in_server(world.guild.id)) == 3
