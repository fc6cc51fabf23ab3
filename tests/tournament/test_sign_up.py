"""Creating and editing a tournament, signing up and checking in."""

from dataclasses import replace

import pytest

from cogs.common.command_tree import payload
from cogs.tournament.logic.director import MOST_OPEN
from tests.flows.tournaments import confirm, in_play, open_tournament, said, stored

HOUR = 3600


async def test_only_the_game_is_needed_and_the_answer_says_how_long_it_takes(world):
    board = await world.person("Olga", manage_guild=True).slash("tournament create", game="jumma")
    assert not board.private and [seen.id for seen in world.messages()] == [board.id]
    assert "Jumma tournament" in board.text and "Swiss" in board.text
    assert "With 12 players it takes about" in board.text


async def test_organisers_are_known_by_permission_or_by_the_servers_role(world):
    role = world.guild.create_role("Hosts")
    host, guest = world.person("Host", roles=[role]), world.person("Guest")
    assert "for organisers" in (await host.slash("tournament create", game="jumma")).text
    await world.bot.servers.change(world.guild.id, lambda s: replace(s, organiser_role=role.id))
    board = await host.slash("tournament create", game="jumma")
    assert "Join" in board.buttons

    for command in ("edit", "start", "pause", "resume", "end", "cancel", "correct"):
        assert "for organisers" in (await guest.slash(f"tournament {command}")).text
    assert "for organisers" in (await guest.slash("tournament disqualify", player=host)).text
    assert "for organisers" in (await guest.click(board, "Organise")).text
    assert "for organisers" in (await guest.forge(board, "organise:1:cancel:yes")).text
    assert "Join" in board.buttons


async def test_a_set_up_that_cannot_be_played_is_refused_with_its_cause(world):
    organiser = world.person("Olga", manage_events=True)
    for options, cause in [
        ({"table_size": 4}, "always seats 3"),
        ({"players": 2}, "at least 3 players"),
        ({"format": "league", "players": 13}, "choose Swiss"),
        ({"format": "knockout", "rounds": 3}, "Only a Swiss"),
        ({"deck": 52}, "`deck` belongs to another game"),
    ]:
        answer = await organiser.slash("tournament create", game="jumma", **options)
        assert answer.private and cause in answer.text
    silent = world.channel_without("send_messages")
    answer = await organiser.slash("tournament create", silent, game="jumma")
    assert "Send Messages" in answer.text
    assert "no tournament yet" in (await organiser.slash("tournament list")).text


async def test_everything_can_be_edited_until_the_start(world):
    organiser, board, people = await open_tournament(
        world, 3, begin=False, table_size=2, rounds=3, deck=52, players=2
    )
    assert "Tables of 2" in board.text and "52 cards" in board.text
    await organiser.slash(
        "tournament edit",
        name="**Big** @everyone",
        game="jumma",
        format="league",
        speed="fast",
        players=0,
        sets=3,
    )
    assert "\\*\\*Big\\*\\* @\u200beveryone" in board.text
    assert "Jumma · League · Three fours" in board.text and "Fast" in board.text
    assert "(3 of 12)" in board.text
    assert said(world, "came free")[0].pinged == {people[2].id}
    assert "Add the options" in (await organiser.slash("tournament edit")).text

    await confirm(organiser, await organiser.slash("tournament start"))
    assert in_play(world)[0].terms.rules["sets"] == 3
    assert "already started" in (await organiser.slash("tournament edit", name="Late")).text


async def test_a_time_is_read_in_the_servers_zone_and_a_doubtful_one_is_questioned(world):
    await world.bot.servers.change(world.guild.id, lambda s: replace(s, time_zone="Asia/Tokyo"))
    midnight = int(world.clock.now()) // (24 * HOUR) * 24 * HOUR
    organiser, board, _ = await open_tournament(world, 0, begin=False, start="20:00", speed="fast")
    assert f"<t:{midnight + 11 * HOUR}:F>" in board.text

    question = await organiser.slash("tournament edit", start="tomorrow 8:30", name="Renamed")
    assert "more than one way" in question.text and "Renamed" in board.text
    assert f"<t:{midnight + 11 * HOUR}:F>" in board.text
    await organiser.click(question, next(b for b in question.buttons if "20:30 JST" in b))
    assert f"<t:{midnight + int(35.5 * HOUR)}:F>" in board.text

    await organiser.slash("tournament edit", start="By hand")
    assert "when an organiser says so" in board.text


async def test_a_past_time_loses_none_of_the_other_choices(world):
    organiser, board, _ = await open_tournament(
        world, 0, begin=False, start="2020-01-05 19:30", format="knockout"
    )
    (question,) = board.follow_ups
    assert question.private and "has already passed" in question.text
    assert "Knockout" in board.text and "when an organiser says so" in board.text
    await organiser.submit(await organiser.click(question, "Type a time"), start="in 2h")
    assert (await stored(world)).setup.starts_at == pytest.approx(
        world.clock.now() + 2 * HOUR, abs=60
    )


async def test_the_waiting_list_moves_up_and_check_in_drops_those_who_do_not_answer(world):
    _, board, people = await open_tournament(world, 7, begin=False, start="in 1h", players=3)
    ann, boris, clara, dima, eva, fedya, galya = people
    assert "(3 of 3)" in board.text and "**Waiting list** (4)" in board.text
    assert "already in" in (await ann.click(board, "Join")).text
    await ann.click(board, "Withdraw")
    assert said(world, "came free")[0].pinged == {dima.id}
    assert "not open" in (await boris.forge(board, "tourney:1:check-in")).text

    await world.jump(44 * 60)
    assert not said(world, "Check in now")
    await world.jump(60)
    (reminder,) = said(world, "Check in now")
    assert reminder.pinged == {person.id for person in people[1:]}
    for person in (boris, dima, eva):
        await person.click(reminder, "Check in")
    assert "number 2 on the waiting list" in (await fedya.click(board, "Check in")).text
    assert "4. Eva ✓" in (await ann.click(board, "Players")).text

    await world.jump(15 * 60)
    assert said(world, "for not checking in")[0].pinged == {clara.id, galya.id}
    assert said(world, "no place came free")[0].pinged == {fedya.id}
    assert set(in_play(world)[0].people) == {boris.id, dima.id, eva.id}


async def test_too_few_call_it_off_but_a_start_by_hand_is_only_refused(world):
    organiser, board, people = await open_tournament(
        world, 3, begin=False, game="jumma", start="in 20 min"
    )
    await world.jump(5 * 60)
    await people[0].click(board, "Check in")
    assert "Ready so far: 1" in (await organiser.slash("tournament start")).text
    await world.jump(15 * 60)
    assert len(said(world, "called off: it needs 3 players")) == 1
    assert "Called off" in board.text and not board.buttons and not in_play(world)
    assert "is over" in (await people[1].forge(board, "tourney:1:join")).text


async def test_putting_the_start_back_closes_check_in_again(world):
    organiser, board, (ann, boris) = await open_tournament(world, 2, begin=False, start="in 16 min")
    await world.jump(60)
    await ann.click(board, "Check in")
    await organiser.slash("tournament edit", start="in 3h")
    assert said(world, "now starts")[0].pinged == {ann.id, boris.id}
    assert "Join" in board.buttons and "✓" not in board.text


async def test_a_tournament_that_nobody_starts_is_called_off_and_forgotten(world):
    await open_tournament(world, 1, begin=False)
    await world.jump(30 * 24 * HOUR)
    assert said(world, "nobody started it")
    await world.jump(24 * HOUR)
    assert (await stored(world)).filed and not world.bot.sender.postings


async def test_several_are_told_apart_listed_and_limited(world):
    organiser = world.person("Olga", manage_events=True)
    boards = [
        await organiser.slash("tournament create", game="sunny", name=f"Кубок {number}")
        for number in range(MOST_OPEN)
    ]
    assert "the most tournaments" in (await organiser.slash("tournament create", game="sunny")).text
    assert "several" in (await organiser.slash("tournament cancel")).text
    ann = world.person("Ann")
    await ann.click(boards[2], "Join")
    assert "withdrawn from **Кубок 2**" in (await ann.slash("tournament withdraw")).text

    offers = await organiser.member.autocomplete(
        world.channel, "tournament cancel", "tournament", "кубок 4"
    )
    assert [offer["name"] for offer in offers] == ["Кубок 4 #5"]
    for which in (offers[0]["value"], "кубок 7"):
        await confirm(organiser, await organiser.slash("tournament cancel", tournament=which))
    assert [n for n, board in enumerate(boards) if "Cancelled" in board.text] == [4, 7]

    await organiser.slash("tournament create", game="jumma", name="Eleventh")
    listing = await organiser.slash("tournament list")
    assert "Eleventh" in listing.text and "Кубок 4" not in listing.text
    await organiser.click(listing, "Next")
    assert "Cancelled" in (await organiser.choose(listing, "Кубок 4")).text


async def test_one_server_neither_sees_nor_changes_anothers_tournament(world):
    await open_tournament(world, 2, name="Secret cup")
    before, (table,) = await stored(world), in_play(world)
    guild, channel = world.server("Rivals")
    rival = world.person("Rival", guild=guild, manage_guild=True)
    own = await rival.slash("tournament create", channel, game="sunny")
    commands = world.bot.router._handlers["tourney"][0].__self__

    addresses = [f"tourney:1:{action}" for action in commands.for_anyone]
    addresses += [f"organise:1:{action}:yes:1" for action in commands.for_organisers]
    answers = [await rival.forge(own, address) for address in addresses]
    answers.append(await rival.forge(own, "tourneys:show", ["1"]))
    for which in ("#1", "Secret cup"):
        answers.append(await rival.slash("tournament show", channel, tournament=which))
    assert all("no such tournament" in answer.text for answer in answers)
    assert "is over" in (await rival.forge(own, f"fixture-end:{table.id}:replay")).text
    assert "Secret" not in (await rival.slash("tournament list", channel)).text
    assert not await rival.member.autocomplete(channel, "tournament show", "tournament", "Secret")
    assert await stored(world) == before


async def test_the_command_fits_discords_8000_characters_in_every_language(world):
    def longest(node, key):
        return max(
            map(len, [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()])
        )

    def size(node):
        own = longest(node, "name") + longest(node, "description") + len(str(node.get("value", "")))
        return own + sum(map(size, [*node.get("options", ()), *node.get("choices", ())]))

    (command,) = (each for each in payload(world.bot) if each["name"] == "tournament")
    assert size(command) <= 8000


async def test_the_reading_of_a_start_shows_while_it_is_typed(world):
    organiser, board, _ = await open_tournament(world, 0, begin=False)
    for command in ("tournament create", "tournament edit"):
        offers = await organiser.member.autocomplete(world.channel, command, "start", "tmrw 8pm")
        assert "20:00" in offers[0]["name"] or "8:00" in offers[0]["name"]
    await organiser.slash("tournament edit", start=offers[0]["value"])
    assert f"<t:{(int(world.now) // (24 * HOUR) * 24 + 44) * HOUR}:F>" in board.text
