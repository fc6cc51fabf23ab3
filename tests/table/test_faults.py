"""Discord goes wrong, and the game goes on. Faults on the wire are in tests/operations."""

import pytest

from tests.flows.playing import is_to_move, make_move, mover, open_table, play_out


@pytest.fixture
async def game(world):
    """A game of Jumma at its first move, which is Boris's."""
    people = world.people(3)
    return await open_table(*people, game="jumma", speed="slow"), *people


def tables_in(world, channel=None):
    return [seen for seen in world.messages(channel) if "Rules" in seen.buttons]


async def test_a_deleted_table_message_is_posted_again(world, game):
    table, _, boris, _ = game
    world.delete(table)
    await make_move(boris)
    (again,) = tables_in(world)
    assert "Boris discards" in again.text


async def test_a_deleted_hand_message_is_sent_again(world, game):
    _, _, boris, clara = game
    world.delete(clara.dm)
    await make_move(boris)
    assert is_to_move(clara.dm)


async def test_with_its_channel_deleted_a_game_goes_on_by_dm_and_can_be_moved(world, game):
    _, ann, boris, _ = game
    await world.delete_channel(world.channel)
    await make_move(boris)
    elsewhere = world.guild.create_text_channel("elsewhere")
    table = await ann.slash("table", channel=elsewhere)
    await play_out(game[1:])
    assert "wins!" in table.text


async def test_a_table_whose_thread_is_deleted_goes_back_to_the_channel(world, game):
    dima, eva = world.person("Dima"), world.person("Eva")
    await dima.slash("play sunny")
    (thread,) = world.threads
    (lobby,) = world.messages(thread)
    await eva.click(lobby, "Join")
    await dima.click(lobby, "Start")
    await world.delete_channel(thread)
    await make_move(mover([dima, eva]))
    assert ["Sunny" in seen.text for seen in tables_in(world)] == [False, True]


async def test_a_channel_that_bars_the_bot_is_not_asked_again_until_it_changes(world, game):
    table, *people = game
    await world.jump(16 * 60)
    path = f"/channels/{world.channel.id}/messages/*"
    world.fail("PATCH", path, 403, 50013)
    await make_move(mover(people))
    asked = len(world.requests_to(world.channel))
    await make_move(mover(people))
    assert len(world.requests_to(world.channel)) == asked

    world.mend()
    channel = world.bot.get_channel(world.channel.id)
    await world.gateway("guild_channel_update", channel, channel)
    assert table.text.count("discards") == 2


@pytest.mark.settings(pictures=True)
async def test_where_pictures_are_barred_the_table_is_text(world):
    people = world.people(3)
    channel = world.channel_without("attach_files")
    table = await open_table(*people, game="jumma", channel=channel)
    assert "Attach Files" in table.follow_ups[0].text
    assert "Pile" in table.text
    assert not table.pictures
    assert people[0].dm.pictures


async def test_the_tables_of_a_server_that_removes_the_bot_end_unscored(world, game):
    await world.remove_bot()
    assert all("removed from the server" in person.dm.text for person in game[1:])
    assert not world.bot.room.tables


async def test_a_player_who_left_the_server_is_replaced_at_once(world, game):
    table, ann, boris, clara = game
    world.delete(clara.dm)
    clara.leave_server()
    await make_move(boris)
    assert "Clara (left)" in table.text
    assert is_to_move(ann.dm)


async def test_a_player_who_closes_dms_in_mid_game_is_called_in_the_channel(world, game):
    _, _, boris, clara = game
    world.delete(clara.dm)
    clara.close_dms()
    await make_move(boris)
    await world.wait(3)
    nudge = world.messages()[-1]
    assert nudge.pinged == {clara.id}
    assert is_to_move(await clara.click(nudge, "My hand"))


async def test_screens_keep_up_after_their_tokens_expire(world, game):
    table, ann, boris, clara = game
    await make_move(boris)
    await world.jump(16 * 60)
    await make_move(clara)
    assert all("Clara discards" in seen.text for seen in (table, ann.dm, boris.dm))


async def test_a_token_that_dies_early_is_done_without(world, game):
    table, _, boris, clara = game
    await make_move(boris)
    world.fail("PATCH", "/webhooks/*", 401, 50027)
    await make_move(clara)
    assert all("Clara discards" in seen.text for seen in (table, boris.dm))


@pytest.mark.parametrize("status", [429, 503])
async def test_after_an_outage_the_table_shows_the_latest_state(world, game, status):
    table, *people = game
    await world.jump(16 * 60)
    world.fail("PATCH", f"/channels/{world.channel.id}/messages/*", status)
    for _ in people:
        await make_move(mover(people))
    assert "discards" not in table.text
    world.mend()
    await world.wait(10)
    assert table.text.count("discards") == 3
    assert "**Boris** to move" in table.text


async def test_a_move_stands_even_if_its_answer_is_lost(world, game):
    _, _, boris, clara = game
    world.fail("POST", "/interactions/*", 503, times=2)
    await make_move(boris)
    await world.wait(3)
    assert is_to_move(clara.dm)
    assert "Boris discards" in boris.dm.text


async def test_a_message_too_old_to_edit_is_replaced(world, game):
    table, _, boris, _ = game
    await world.jump(2 * 3600)
    world.fail("PATCH", f"/channels/{world.channel.id}/messages/{table.id}", 429, 30046)
    await make_move(boris)
    await world.wait(6)
    (again,) = tables_in(world)
    assert "Boris discards" in again.text
