"""Nobody's phone rings twice for one thing, or for something that they have turned down."""

import discord
import pytest

from tests.flows.playing import challenge, deal_quickly, mover, notes, open_table, play_out, prefer

HOUR = 3600


async def ask_for_alerts(person, game="Sunny"):
    await person.click(
        await person.click(await person.slash("preferences"), "🔔 Alerts"), f"{game}: off"
    )


def alerted(world):
    channels = [world.channel, *world.threads]
    return [
        seen.pinged for channel in channels for seen in notes(world.messages(channel), "is looking")
    ]


async def test_coming_and_going_rings_the_host_once_and_somebody_new_rings_again(world):
    ann, boris, clara = world.people(3)
    lobby, rung = await ann.slash("play sunny", speed="slow"), set()

    async def come_and_go(person):
        for label in ("Join", "Leave"):
            await person.click(lobby, label)
            rung.update(seen.id for seen in notes(ann.dms, "you can start"))
        return len(rung)

    assert [await come_and_go(person) for person in (boris, boris, clara, boris)] == [1, 1, 2, 2]
    await world.jump(HOUR + 1)
    assert await come_and_go(boris) == 3


async def test_coming_and_going_at_the_last_seat_leaves_the_host_their_first_call(world):
    ann, boris, clara = world.people(3)
    lobby = await open_table(ann, boris, game="jumma", start=False)
    (ready,), rung = notes(ann.dms, "you can start"), set()
    for label in ("Join", "Leave") * 2:
        await clara.click(lobby, label)
        rung.update(seen.id for seen in notes(ann.dms, "Jumma"))
    assert len(rung) == 2 and ready.exists


async def test_no_alert_tells_of_a_lobby_that_one_has_left_or_declined(world):
    ann, boris, clara = world.people(3)
    await ask_for_alerts(ann)
    lobby = await open_table(ann, boris, start=False)
    await ann.click(lobby, "Leave")
    assert not alerted(world)
    await boris.click(lobby, "Cancel")

    _, call = await challenge(boris, clara, ann)
    await clara.click(call, "Accept")
    await ann.click(call, "Decline")
    await world.restart()
    assert not alerted(world)


async def test_two_lobbies_at_once_alert_a_person_once(world):
    ann, boris, clara, dima = world.people(4)
    await ann.slash("play sunny")
    offers = [(person, await person.slash("play sunny")) for person in (boris, clara)]
    await ask_for_alerts(dima)
    await world.at_once(*((who, seen, seen.buttons["Open my own"], None) for who, seen in offers))
    assert alerted(world) == [{dima.id}]


@pytest.mark.parametrize("challenging", [True, False])
async def test_a_double_tap_opens_one_lobby(world, challenging):
    ann, boris = world.people(2)
    await boris.slash("play sunny")
    seen = await (ann.right_click(boris, "Challenge") if challenging else ann.slash("play sunny"))
    tap = (ann, seen, seen.controls[-1]["custom_id"], None)
    await world.at_once(tap, tap)
    assert len(world.bot.room.attended_by(ann.id)) == 1


async def test_friends_who_challenge_each_other_end_up_at_one_table(world):
    ann, boris = world.people(2)
    await challenge(ann, boris)
    await ann.slash("play sunny", **{"with": boris})
    await boris.click(await boris.slash("play sunny", **{"with": ann}), "Join")
    assert len(world.bot.room.tables) == 1 and mover([ann, boris])


async def test_a_rematch_calls_nobody_who_is_barred_or_has_since_had_enough(world, mod):
    deal_quickly(world)
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma")
    await play_out(people)
    await prefer(boris, "Challenges: off")
    await mod.slash("moderate bar", player=clara)
    lobby = await ann.click(table, "Rematch")
    (call,) = notes(world.messages(), "a rematch is waiting")
    assert call.pinged == {boris.id}
    assert "did not notify Clara" in lobby.follow_ups[0].text

    await boris.click(call, "Decline")
    await world.jump(HOUR + 1)
    await ann.click(table, "Rematch")
    assert not notes(world.messages(), "a rematch is waiting")


async def test_those_who_could_not_take_a_seat_are_not_called(world, mod):
    (ann,), hidden = world.people(1), discord.PermissionOverwrite(view_channel=False)
    outsider, barred = world.person("**Boris**"), world.person("Clara")
    den = world.guild.create_text_channel("den", overwrites={outsider.member: hidden})
    await mod.slash("moderate bar", player=barred)
    for friend, reason in [
        (world.guild.add_member(world.env.create_user("Robot", bot=True)), "A bot can’t"),
        (world.env.create_user("Stranger"), "not in this server"),
        (outsider, r"\*\*Boris\*\* can’t see this channel"),
        (barred, "Clara does not take challenges"),
    ]:
        refusal = await ann.slash("play sunny", channel=den, **{"with": friend})
        assert refusal.private and reason in refusal.text

    question = await ann.right_click(outsider, "Challenge")
    outsider.leave_server()
    refusal = await ann.press(question, question.controls[0]["custom_id"])
    assert "not in this server" in refusal.text
    assert not world.bot.room.tables


@pytest.mark.settings(tables_per_player=1)
async def test_a_friend_at_their_limit_keeps_the_seat_until_they_have_made_room(world):
    ann, boris = world.people(2)
    other = await boris.slash("play jumma", channel=world.guild.create_text_channel("den"))
    _, call = await challenge(ann, boris)
    assert "one player may have (1)" in (await boris.click(call, "Accept")).text
    await boris.click(other, "Cancel")
    await boris.click(call, "Accept")
    assert mover([ann, boris])


async def test_a_restart_costs_idle_lobbies_and_their_calls_no_request(world):
    ann, boris, clara, dima = world.people(4)
    await ask_for_alerts(dima)
    boris.close_dms()
    await open_table(boris, ann, speed="slow", start=False)
    await clara.slash("play jumma", speed="slow", **{"with": dima})
    await world.jump(HOUR + 1)
    await world.jump(200)
    assert alerted(world) and notes(world.messages(), "you can start") and notes(ann.dms, "you may")
    before = len(world.requests)
    await world.restart(down_for=5)
    await world.wait(10)
    assert not [each for each in world.requests[before:] if "/channels" in each.path]
