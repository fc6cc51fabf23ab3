"""Getting people to one table: challenges, offers, calls to the host, alerts and rematches."""

import re

import pytest

from tests.flows.playing import (
    challenge,
    deal_quickly,
    is_over,
    is_to_move,
    mover,
    notes,
    open_table,
    play_out,
    prefer,
)

BLUE, GREEN = 1, 3


def green(seen):
    return [control["label"] for control in seen.controls if control.get("style") == GREEN]


async def test_two_friends_go_from_one_command_to_their_hands_in_one_tap(world):
    ann, boris = world.people(2)
    lobby, call = await challenge(ann, boris)
    assert call.pinged == {boris.id}
    assert set(call.buttons) == {"Accept", "Decline"}
    assert not boris.dms

    (anns,), boris_s = lobby.follow_ups, await boris.click(call, "Accept")
    assert anns.private and boris_s.private
    assert is_to_move(anns) != is_to_move(boris_s)
    assert "More" in anns.buttons and "More" in boris_s.buttons
    assert mover([ann, boris])
    assert not call.exists


async def test_a_stranger_cannot_take_a_kept_seat_even_after_a_restart(world):
    ann, boris, clara, dima = world.people(4)
    lobby, call = await challenge(ann, boris, clara, game="jumma")
    await world.restart()
    assert "kept for those invited" in (await dima.click(lobby, "Join")).text
    assert "not for you" in (await dima.click(call, "Decline")).text
    await boris.click(call, "Accept")
    assert "Clara (invited)" in lobby.text
    assert len(notes(world.messages(), "challenges you")) == 1
    await clara.click(lobby, "Join")
    assert mover([ann, boris, clara])


async def test_a_seat_that_is_not_kept_is_anyones(world):
    ann, boris, clara = world.people(3)
    lobby, call = await challenge(ann, boris, seats=3)
    await clara.click(lobby, "Join")
    await boris.click(call, "Accept")
    assert mover([ann, boris, clara])


async def test_a_decline_closes_the_lobby_tells_the_host_and_buys_an_hours_peace(world):
    ann, boris = world.people(2)
    lobby, call = await challenge(ann, boris)
    assert "You declined" in (await boris.click(call, "Decline")).text
    assert "declined" in lobby.text
    assert notes(ann.dms, "the invitation was declined")
    assert not boris.dms and not call.exists
    assert "You can ask again" in (await ann.slash("play sunny", **{"with": boris})).text
    await world.jump(3601)
    assert (await challenge(ann, boris))[1].pinged == {boris.id}


async def test_when_the_last_one_called_declines_the_host_is_asked_to_start(world):
    ann, boris, clara = world.people(3)
    _, call = await challenge(ann, boris, clara)
    await boris.click(call, "Accept")
    await clara.click(call, "Decline")
    (ready,) = notes(ann.dms, "you can start")
    await ann.click(ready, "Start")
    assert mover([ann, boris])


async def test_three_unanswered_calls_a_day_are_the_limit_and_accepting_lifts_it(world):
    ann, boris, clara = world.people(3)

    async def call_and_cancel(times):
        for _ in range(times):
            await ann.click((await challenge(ann, boris))[0], "Cancel")

    await call_and_cancel(2)
    await boris.click((await challenge(ann, boris))[1], "Accept")
    for person in (ann, boris):
        await person.slash("abort")
    await world.jump(600)
    await call_and_cancel(3)
    await world.restart()
    assert "You can ask again" in (await ann.slash("play jumma", **{"with": boris})).text
    assert "You can ask again" in (await ann.right_click(boris, "Challenge")).text
    await clara.click((await challenge(clara, boris))[0], "Cancel")
    await world.jump(24 * 3600)
    await call_and_cancel(1)


async def test_those_who_cannot_be_challenged_are_refused_with_the_reason(world):
    ann, boris, clara, dima = world.people(4)
    await prefer(boris, "Challenges: off")
    for options, reason in [
        ({"with": boris}, "Boris does not take challenges"),
        ({"with": ann}, "You can’t invite yourself"),
        ({"with": clara, "with2": dima, "seats": 2}, "3 players, but"),
        ({"with": clara, "private": True}, "A private game is against computers"),
    ]:
        assert reason in (await ann.slash("play sunny", **options)).text
    assert not world.messages() and not world.bot.room.tables


async def test_a_friend_named_twice_has_one_seat(world):
    ann, boris = world.people(2)
    lobby, _ = await challenge(ann, boris, boris)
    assert lobby.text.count("Boris") == 1


async def test_a_members_menu_challenges_them(world):
    ann, boris = world.people(2)
    question = await ann.right_click(boris, "Challenge")
    await ann.click(question, next(label for label in question.buttons if "Sunny" in label))
    await boris.click(notes(world.messages(), "challenges you")[0], "Accept")
    assert mover([ann, boris])


async def test_a_like_lobby_is_offered_first(world):
    ann, boris, clara, dima = world.people(4)
    lobby = await ann.slash("play sunny", deck=52)
    offer = await boris.slash("play sunny")
    assert offer.private and "with Ann" in offer.text and "52 cards" in offer.text
    await boris.click(offer, "Join")
    assert "Boris" in lobby.text

    await clara.click(await clara.slash("play sunny", deck=52, rated=True), "Open my own")
    await dima.slash("play sunny", speed="slow")
    own, slow = (world.messages(thread)[0] for thread in world.threads)
    assert "Clara (host)" in own.text and "52 cards" in own.text
    assert "Dima (host)" in slow.text


async def test_the_host_is_told_and_after_two_minutes_anyone_seated_may_start(world):
    ann, boris, clara = world.people(3)
    lobby = await open_table(ann, boris, start=False)
    (told,) = notes(ann.dms, "you can start")
    await world.jump(100)
    await world.restart()
    assert "Only the host can start for now" in (await boris.click(lobby, "Start")).text
    await world.wait(21)
    assert notes(ann.dms, "you can start")[0].id == told.id
    assert "Only the host" in (await clara.click(lobby, "Start")).text
    (turn,) = notes(boris.dms, "so you may")
    await boris.click(turn, "Start")
    assert mover([ann, boris])
    assert [len(person.dms) for person in (ann, boris)] == [1, 1]


async def test_a_host_with_closed_dms_is_told_in_the_channel(world):
    ann, boris = world.people(2)
    ann.close_dms()
    lobby = await open_table(ann, boris, start=False)
    (told,) = notes(world.messages(), "you can start")
    assert told.pinged == {ann.id}
    await boris.click(lobby, "Leave")
    assert not told.exists


async def test_each_person_has_the_button_they_need(world):
    ann, boris = world.people(2)
    lobby = await open_table(ann, boris, start=False)
    (hosts,) = lobby.follow_ups
    assert hosts.private
    assert (green(lobby), green(hosts), green(ann.dm)) == ([], ["Start"], ["Start"])
    assert set(boris.dm.buttons) == {"Leave", "Rules"}
    assert green(await ann.click(lobby, "Join")) == ["Start"]
    await ann.click(hosts, "Start")
    assert "More" in hosts.buttons


async def test_a_lobbys_coloured_button_is_start_once_it_is_full(world):
    ann, boris, clara = world.people(3)
    lobby = await open_table(ann, boris, game="jumma", computers=1, start=False)

    def coloured():
        return [part["label"] for part in lobby.controls if part.get("style") in (BLUE, GREEN)]

    assert coloured() == ["Join"] and "room for 1 more" in lobby.text
    await clara.click(lobby, "Join")
    assert coloured() == ["Start"] and "second table" in lobby.text


async def test_an_alert_mentions_those_who_asked_and_then_rests(world):
    ann, boris, clara = world.people(3)
    for person, games in ((ann, ["Sunny"]), (boris, ["Sunny", "Jumma"]), (clara, ["Jumma"])):
        screen = await person.click(await person.slash("preferences"), "🔔 Alerts")
        for game in games:
            await person.click(screen, f"{game}: off")

    async def alerted(game):
        lobby = await ann.slash(f"play {game}")
        await world.restart()
        pinged = [seen.pinged for seen in notes(world.messages(), "is looking for a game")]
        await ann.click(lobby, "Cancel")
        return pinged

    assert await alerted("sunny") == [{boris.id}]
    assert await alerted("jumma") == [{clara.id}]
    assert await alerted("jumma") == []
    await clara.click(
        await clara.click(await clara.slash("preferences"), "🔔 Alerts"), "🔔 Jumma: on"
    )
    await world.jump(4 * 3600)
    lobby = await ann.slash("play jumma")
    (alert,) = notes(world.messages(), "is looking for a game")
    assert alert.pinged == {boris.id}
    await boris.click(alert, "Join")
    assert "Boris" in lobby.text
    for label in ("Join", "Leave"):
        await clara.click(lobby, label)
    assert [seen.id for seen in notes(world.messages(), "is looking for")] == [alert.id]


async def test_a_rematch_keeps_the_seats_and_the_score(world):
    deal_quickly(world)
    ann, boris, clara = people = world.people(3)
    await open_table(*people, game="jumma")
    wins = dict.fromkeys(("Ann", "Boris", "Clara"), 0)
    for games in (1, 2):
        await play_out(people)
        wins[re.search(r"(\w+) wins!", ann.dm.text)[1]] += 1
        await ann.click(ann.dm, "Rematch")
        lobby, call = world.messages()[-2:]
        assert "needed" not in lobby.text and lobby.text.count("(invited)") == 2
        assert f"after {games} game" in lobby.text
        assert all(f"{name}\u00a0**{count}**" in lobby.text for name, count in wins.items())
        assert call.pinged == {boris.id, clara.id}
        for person in (boris, clara):
            await person.click(call, "Join")
        assert not is_over(ann.dm) and mover(people)


@pytest.mark.parametrize("rated", [False, True])
async def test_two_people_beside_a_computer_may_play_rated_without_hints(world, rated):
    deal_quickly(world)
    people = ann, boris = world.people(2)
    lobby = await open_table(ann, boris, game="jumma", start=False)
    assert "the game is unrated" in lobby.text
    if rated:
        await ann.click(lobby, "Play rated")
        assert "between the people only" in lobby.text
    await ann.click(lobby, "Start")
    assert ("Hint" in mover(people).dm.buttons) is not rated
    await play_out(people)
    assert ("No rated games" in (await ann.slash("leaderboard", game="jumma")).text) is not rated


async def test_a_lobby_that_will_split_says_what_that_means(world):
    ann, *_ = people = world.people(4)
    lobby = await open_table(*people, game="jumma", start=False)
    assert "at 2 tables, with 2 + 2 people" in lobby.text
    assert "2 tables unrated" in lobby.text
    await ann.click(lobby, "Play rated")
    await ann.click(lobby, "Start")
    assert [table.is_rated for table in world.bot.room.tables.values()] == [True, True]


async def test_namesakes_can_be_told_apart_in_the_remove_menu(world):
    ann, first, second = world.people(3)
    for person in (first, second):
        world.env.backend.get_member(world.guild.id, person.id).nick = "Sasha"
    lobby = await open_table(ann, first, second, start=False)
    await ann.choose(lobby, "Sasha (@Clara)")
    assert world.bot.room.tables[1].people == (ann.id, first.id)


@pytest.mark.settings(tables_per_player=1)
async def test_joins_at_once_do_not_beat_the_limit_on_a_players_tables(world):
    ann, boris, clara = world.people(3)
    lobbies = [
        await host.slash("play sunny", channel=world.guild.create_text_channel(host.name))
        for host in (ann, boris)
    ]
    taps = [(clara, lobby, lobby.buttons["Join"], None) for lobby in lobbies]
    help_ = await clara.slash("help")
    await world.at_once(*taps, (clara, help_, help_.buttons["Play Jumma"], None))
    assert len(world.bot.room.attended_by(clara.id)) == 1


@pytest.mark.settings(tables_per_server=1)
async def test_two_challenges_at_once_do_not_beat_the_limit_on_a_servers_tables(world):
    ann, boris, clara = world.people(3)
    questions = [(host, await host.right_click(clara, "Challenge")) for host in (ann, boris)]
    await world.at_once(*((who, q, q.controls[0]["custom_id"], None) for who, q in questions))
    assert len(world.bot.room.tables) == 1


async def test_a_call_that_a_crash_left_standing_is_taken_back(world):
    ann, boris = world.people(2)
    lobby = await open_table(ann, boris, start=False)
    (told,) = notes(ann.dms, "you can start")
    world.fail("DELETE", f"/channels/*/messages/{told.id}", 500)
    await ann.click(lobby, "Start")
    assert told.exists
    world.mend()
    await world.restart()
    assert not told.exists
