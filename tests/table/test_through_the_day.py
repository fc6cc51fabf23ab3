"""Games that people do not sit and watch: slow lobbies, endings, reminders and `/games`."""

import pytest

from tests.flows.playing import (
    deadline,
    deal_quickly,
    is_to_move,
    make_move,
    mover,
    notes,
    nudges,
    open_table,
    prefer,
)

HOUR = 3600


async def test_a_slow_game_for_three_is_arranged_played_and_rematched_on_prompts_alone(world):
    """After the one command, people only press buttons of new messages that ring their phone."""
    ann, boris, clara = people = world.people(3)
    deal_quickly(world)
    began, heard = world.now, set()

    def rings(person):
        mentions = [seen for seen in world.messages() if person.id in seen.pinged]
        plain = [seen for seen in mentions + person.dms if seen.stored.content]
        new = [seen for seen in plain if (person.id, seen.id) not in heard]
        heard.update((person.id, seen.id) for seen in new)
        return new

    await ann.slash("play jumma", speed="slow", **{"with": boris, "with2": clara})
    for person in (boris, clara):
        await world.jump(20 * HOUR)
        (call,) = rings(person)
        await person.click(call, "Accept")

    told_of_the_end, hand = {}, None
    for _ in range(9):
        await world.jump(3 * HOUR)
        prompts = [(person, seen) for person in people for seen in rings(person)]
        told_of_the_end = {p: seen for p, seen in prompts if "is over" in seen.text}
        if told_of_the_end:
            break
        ((person, nudge),) = [(p, seen) for p, seen in prompts if nudges([seen])]
        hand = await person.click(nudge, "My hand")
        await make_move(person, hand)
    assert "Rematch" in hand.buttons
    assert set(told_of_the_end) == set(people) - {person}
    assert all("Somebody else won" in seen.text for seen in told_of_the_end.values())

    asker, ending = told_of_the_end.popitem()
    await asker.click(ending, "Rematch")
    for other in set(people) - {asker}:
        await world.jump(20 * HOUR)
        (call,) = rings(other)
        await other.click(call, "Join")
    assert nudges(rings(mover(people)))
    assert world.now - began > 3 * 24 * HOUR


async def test_a_slow_lobby_waits_over_a_day_and_starts_when_it_is_full(world):
    ann, boris, clara = people = world.people(3)
    lobby = await ann.slash("play jumma", speed="slow")
    for person in (boris, clara):
        await world.jump(30 * HOUR)
        await person.click(lobby, "Join")
    assert mover(people)


@pytest.mark.parametrize("how", ["expiry", "cancel"])
async def test_whoever_waited_is_told_once_that_the_lobby_closed(world, how):
    ann, boris, clara = people = world.people(3)
    clara.close_dms()
    lobby = await open_table(*people, speed="slow", start=False)
    if how == "cancel":
        await ann.click(lobby, "Cancel")
    else:
        await world.jump(2 * HOUR)
        await world.jump(49 * HOUR)
    await world.restart()
    assert [len(ann.dms), len(boris.dms)] == [how == "expiry", 1]
    assert notes(boris.dms, "closed without a game")
    assert [seen.pinged for seen in notes(world.messages(), "closed without")] == [{clara.id}]
    assert not world.bot.sender.postings


async def test_a_slow_game_that_a_moderator_ends_is_told_once_though_a_crash_follows(world, mod):
    people = world.people(2)
    await open_table(*people, speed="slow")
    question = await mod.choose(await mod.slash("tables"), "Sunny · table 1")
    world.fail("POST", f"/channels/{people[0].dm.channel_id}/messages", 500)
    await mod.click(question, "End the table")
    assert [len(notes(person.dms, "A moderator ended")) for person in people] == [0, 1]
    world.mend()
    await world.restart()
    assert [len(notes(person.dms, "A moderator ended")) for person in people] == [1, 1]


async def test_relaxed_gives_ten_minutes_a_move(world):
    people = world.people(3)
    await open_table(*people, game="jumma", speed="relaxed")
    assert deadline(mover(people).dm) == pytest.approx(world.now + 600, abs=2)


async def test_the_reminder_comes_at_once_for_whoever_asks(world):
    _, boris, clara = people = world.people(3)
    await prefer(clara, "Reminders: at once")
    await open_table(*people, game="jumma")
    assert not nudges(boris.dms)
    await make_move(boris)
    assert len(nudges(clara.dms)) == 1
    await world.wait(40)
    assert len(nudges(clara.dms)) == 1


async def test_games_puts_those_waiting_for_me_first_each_one_tap_from_its_hand(world):
    ann, boris, clara = world.people(3)
    channels = [world.guild.create_text_channel(f"room-{n}") for n in range(3)]
    await open_table(boris, ann, clara, game="jumma", channel=channels[0], speed="slow")
    await open_table(ann, boris, clara, game="jumma", channel=channels[1], speed="slow")
    await clara.slash("play sunny", channel=channels[2], **{"with": boris})
    for games in (await boris.slash_in_dm("games"), await boris.slash("games")):
        labels = [control["label"] for control in games.controls]
        assert labels == ["Accept", "Decline", "Jumma · table 2", "Jumma · table 1"]
    assert is_to_move(await boris.click(games, "Jumma · table 2"))
    assert "More" in (await boris.click(games, "Accept")).buttons


async def test_games_turns_pages_and_offers_a_game_when_there_is_none(world):
    (ann,) = world.people(1)
    assert "Play Jumma" in (await ann.slash("games")).buttons
    for _ in range(6):
        await ann.slash("play jumma", private=True)
    games = await ann.slash("games")
    await ann.click(games, "Next")
    assert set(games.buttons) == {"Jumma · table 6", "Previous"}
