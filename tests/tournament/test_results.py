"""Inherited places, corrections, deleted names, and what moderators and the network do to it."""

import pytest

from cogs.tournament import options
from cogs.tournament.screens.bracket import bracket_of
from cogs.ui.reader import Reader
from data.text.texts import texts_for
from engine.games import GAMES
from tests.flows.tournaments import (
    HEADS_UP,
    confirm,
    correct,
    end_table,
    fixtures_dealt,
    in_play,
    open_tournament,
    play,
    podiums,
    said,
    set_server,
    settle_round,
    stored,
    trophies,
)

HOUR, DAY = 3600, 24 * 3600
KNOCKOUT = {**HEADS_UP, "format": "knockout"}


def seated(world):
    return {user_id for table in in_play(world) for user_id in table.people}


async def delete_data(person):
    screen = await person.slash("privacy")
    await person.press(screen, "privacy:ask")
    return await person.press(screen, f"privacy:delete:{person.id}")


async def with_a_place_free(world, **options):
    """Ann has beaten Dima, and Boris Clara. Then Ann withdraws."""
    _, board, people = await open_tournament(world, 4, **KNOCKOUT, **options)
    await settle_round(world, people)
    await world.jump(100)
    await confirm(people[0], await people[0].click(board, "Withdraw"))
    return board, people


async def test_an_heir_is_asked_and_a_refusal_passes_the_place_on(world):
    board, (_, boris, clara, dima) = await with_a_place_free(world)
    (offer,) = said(world, "next in line")
    assert offer.pinged == {dima.id} and "No place" in (await clara.click(offer, "Play on")).text
    await world.restart(down_for=HOUR)
    await world.jump(60)
    assert not in_play(world)
    await dima.click(offer, "No, thanks")
    assert said(world, "next in line")[1].pinged == {clara.id}
    await clara.click(await clara.click(board, "My table"), "Play on")
    assert seated(world) == {boris.id, clara.id}

    first = bracket_of(await stored(world), Reader(texts_for()))[0]
    assert [seat.name for table in first.tables for seat in table if seat.left] == ["Ann"]


async def test_an_heir_who_does_not_answer_forfeits_nothing(world):
    _, (_, boris, _, dima) = await with_a_place_free(world)
    await world.jump(181)
    assert said(world, "Nothing is forfeited")[0].pinged == {dima.id}
    assert (await trophies(world))[0] == boris.id and len(await fixtures_dealt(world)) == 2
    tournament = await stored(world)
    assert tournament.person(dima.id).number in tournament.scoresheet.active


async def test_with_no_breaks_a_swiss_round_is_corrected_during_the_next(world):
    organiser, board, people = await open_tournament(world, 2, games=1, break_minutes=0)
    await settle_round_once(world, people)
    (table,) = in_play(world)
    await organiser.click(await correct(organiser, "Ann: won", "Boris: forfeit"), "Save result")
    assert "**#1** Boris" in board.text and in_play(world) == [table]


async def settle_round_once(world, people):
    for table in in_play(world):
        await end_table(world, table, [one for one in people if one.id in table.people][-1])


async def test_with_no_breaks_a_knockout_round_is_seated_again_after_a_correction(world):
    organiser, _, people = await open_tournament(world, 4, **KNOCKOUT, break_minutes=0)
    ann, boris, _, dima = people
    await settle_round_once(world, people)
    assert seated(world) == {ann.id, boris.id}
    await organiser.click(await correct(organiser, "Ann: won", "Dima: forfeit"), "Save result")
    assert said(world, "seated again") and seated(world) == {dima.id, boris.id}
    await world.restart()
    await settle_round(world, people)
    assert (await trophies(world))[:2] == [boris.id, dima.id]


@pytest.mark.parametrize(
    ("game", "taps", "told"),
    [
        ("jumma", ["Boris: forfeit", "Clara: forfeit", "Clara: won"], "Mark 1 as won and 2 as"),
        ("sunny", ["Boris: forfeit", "Boris: won", "Clara: forfeit", "Clara: won"], "Mark 2 as"),
        ("sunny", ["Ann: won"], "unless somebody wins"),
    ],
)
async def test_a_correction_must_be_a_result_that_the_game_can_have(world, game, taps, told):
    organiser, _, people = await open_tournament(world, 3, game=game, games=1)
    await settle_round(world, people)
    assert told in (await organiser.click(await correct(organiser, *taps), "Save result")).text
    draw = await correct(organiser, "Boris: forfeit", "Clara: forfeit")
    await organiser.click(draw, "Save result")
    (corrected,) = said(world, "corrected a result")
    assert "A draw: " in corrected.text and "won" not in corrected.text


@pytest.mark.settings(pictures=True)
async def test_a_deleted_name_leaves_the_live_message_and_the_podium(world):
    _, board, people = await open_tournament(world, 4, **KNOCKOUT)
    ann, boris, _, dima = people
    await end_table(world, in_play(world)[0], dima)
    assert "ithdraw" in (await ann.press(await ann.slash("privacy"), "privacy:ask")).text
    picture = board.files
    await delete_data(dima)
    assert "Dima" not in board.text and "Deleted player" in board.text and board.files != picture
    assert "withdrawn" not in board.text and not said(world, "withdrawn")

    await settle_round(world, people)
    await world.jump(120)
    await settle_round(world, people)
    await world.jump(2 * DAY)
    await world.restart()
    (podium,) = podiums(world)
    pictures = [board.files, podium.files]
    await delete_data(boris)
    for seen, before in zip((board, podium), pictures, strict=True):
        assert "Boris" not in seen.text + str(seen.pictures) and seen.files != before
    assert not world.bot.sender.postings


async def test_a_new_language_reaches_the_live_message(world):
    _, board, _ = await open_tournament(world, 2)
    await set_server(world, language="de")
    assert "Mein Tisch" in board.buttons


async def test_namesakes_are_told_apart_on_the_buttons(world):
    organiser, board, _ = await open_tournament(world, 0, begin=False, games=1)
    twins = [world.person("Sam"), world.person("Sam")]
    for twin in twins:
        await twin.click(board, "Join")
    await confirm(organiser, await organiser.slash("tournament start"))
    moderator = world.person("Mod", manage_guild=True)
    screen = await moderator.forge(board, "fixture-end:1:forfeit")
    labels = [label for label in screen.buttons if "Sam" in label]
    assert len(labels) == 2 and all(f"<@{twin.id}>" in screen.text for twin in twins)
    await moderator.click(screen, labels[0])
    await moderator.click(screen, "End the game")
    assert all(
        f"<@{twin.id}>" in screen.text for screen in [await correct(organiser)] for twin in twins
    )


async def test_a_servers_emoji_is_drawn_in_text_and_left_out_elsewhere(world):
    emoji = "<a:big_cup:123456789012345678>"
    organiser, board, people = await open_tournament(
        world, 2, name=f"{emoji} *Cup*", games=1, rounds=1
    )
    assert f"{emoji} \\*Cup\\*" in board.text
    assert world.threads[0].name.startswith("*Cup*") and "big" not in people[0].dm.text
    await settle_round(world, people)
    assert list((await organiser.slash("tournament list")).choices) == ["*Cup*"]
    assert "big" not in (await people[0].slash("profile")).text


def test_more_house_rules_than_a_command_holds_are_left_to_organise(monkeypatch):
    monkeypatch.setattr(GAMES["sunny"], "customs", {f"rule{n}": (1, 2) for n in range(20)})
    assert (len(options.for_creating()), len(options.for_editing()) + 1) == (25, 25)


async def test_a_barred_member_is_withdrawn_and_cannot_enter(world, mod):
    _, board, (ann, _) = await open_tournament(world, 2, begin=False)
    await mod.slash("moderate bar", player=ann)
    assert "Ann" not in board.text and "barred" in (await ann.click(board, "Join")).text


async def test_what_organisers_do_is_in_the_moderators_log(world, mod):
    organiser, _, (ann, _, _) = await open_tournament(world, 3)
    await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    await end_table(world, in_play(world)[0])
    await confirm(organiser, await organiser.slash("tournament cancel"))
    log = (await mod.slash("moderate log")).text
    for deed in ("created", "started", f"disqualified <@{ann.id}> from", "cancelled"):
        assert f"<@{organiser.id}> {deed} “Cup”" in log
    assert "dealt again" in log


async def test_threads_serve_every_round_and_are_archived_when_spare(world):
    _, _, people = await open_tournament(world, 4, **KNOCKOUT)
    first, second = (table.channel_id for table in in_play(world))

    def archived():
        return [
            world.env.backend.get_channel(each).thread_metadata.archived for each in (first, second)
        ]

    await settle_round(world, people)
    await world.jump(120)
    assert [table.channel_id for table in in_play(world)] == [first]
    await world.jump(301)
    assert archived() == [False, True]
    await settle_round(world, people)
    await world.jump(301)
    assert archived() == [True, True]
    assert sum(request.path.endswith("/threads") for request in world.requests) == 2


async def test_a_dm_is_opened_at_join_and_a_closed_one_is_warned_of(world):
    organiser, board, (ann,) = await open_tournament(world, 1, begin=False)
    assert "cards will come here" in ann.dms[0].text
    boris = world.person("Boris")
    boris.close_dms()
    assert "can’t send you a DM" in (await boris.click(board, "Join")).follow_ups[0].text
    opened = sum(request.path == "/users/@me/channels" for request in world.requests)
    await confirm(organiser, await organiser.slash("tournament start"))
    assert opened == sum(request.path == "/users/@me/channels" for request in world.requests) == 2


async def test_a_pause_ends_after_two_weeks_that_the_bot_was_up(world):
    organiser, board, _ = await open_tournament(world, 2)
    await organiser.slash("tournament pause")
    assert "it is cancelled <t:" in board.text
    await world.restart(down_for=20 * DAY)
    await world.jump(14 * DAY - 60)
    assert "Paused" in board.text
    await world.jump(120)
    assert said(world, "stayed paused for 14 days") and not in_play(world)


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("phase", ["check-in", "round", "paused", "finished"])
async def test_a_blip_or_a_restart_costs_a_current_board_no_request(world, phase):
    start = {"start": "in 13h", "begin": False} if phase == "check-in" else {}
    organiser, board, people = await open_tournament(
        world, 2, speed="slow", games=1, rounds=1, **start
    )
    if phase == "check-in":
        await world.jump(HOUR)
    if phase == "paused":
        await organiser.slash("tournament pause")
    if phase == "finished":
        await settle_round(world, people)
    await world.wait(60)
    before, text = len(world.requests), board.text
    await world.gateway("shard_disconnect", 0)
    await world.jump(2)
    await world.gateway("shard_resumed", 0)
    await world.restart(down_for=20)
    await world.wait(5)
    assert not [r.path for r in world.requests[before:] if r.path.startswith(("/chan", "/webh"))]
    assert board.text == text


@pytest.mark.parametrize(("speed", "hours"), [("relaxed", 1), ("slow", 12)])
async def test_slower_tournaments_have_a_longer_check_in(world, speed, hours):
    _, board, _ = await open_tournament(world, 2, begin=False, start="in 20h", speed=speed)
    assert f"Check-in opens {hours} hour" in board.text and "takes about" in board.text
    await world.jump((20 - hours) * HOUR - 120)
    assert not said(world, "Check in now")
    await world.jump(120)
    assert len(said(world, "Check in now")) == 1


@pytest.mark.parametrize("permissions_change", [True, False])
async def test_a_refused_podium_is_posted_once_the_refusals_end(world, permissions_change):
    _, board, people = await open_tournament(world, 2, games=1, rounds=1)
    world.fail("*", f"/channels/{world.channel.id}/messages*", 403, 50013)
    await settle_round(world, people)
    before = len(world.requests_to(world.channel))
    for _ in range(8):
        await world.jump(5 * 60)
    # At 5, 10, 20 and 40 minutes, each with its picture and then without.
    sends = [r for r in world.requests_to(world.channel)[before:] if r.method == "POST"]
    assert not podiums(world) and len(sends) <= 8
    await world.restart()
    world.mend()
    if permissions_change:
        await world.gateway("guild_join", world.bot.get_guild(world.guild.id))
    else:
        await world.jump(HOUR)
    assert len(podiums(world)) == 1 and "Finished" in board.text
    await world.jump(2 * DAY)
    assert len(podiums(world)) == 1 and (await stored(world)).filed


async def test_a_house_rule_must_be_the_chosen_games(world):
    organiser = world.person("Olga", manage_events=True)
    for given, told in [
        ({"game": "sunny", "deck": 24}, "must be one of: 36, 52"),
        ({"game": "durak", "leftovers": "take"}, "belongs to another game"),
        ({"game": "durak", "deck": 24, "table_size": 5}, "from 2 to 4"),
    ]:
        assert told in (await organiser.slash("tournament create", **given)).text
    _, board, people = await open_tournament(world, 5, begin=False, game="durak", table_size=5)
    assert "from 2 to 4" in (await organiser.slash("tournament edit", deck=24)).text
    await organiser.slash("tournament edit", table_size=0, games=1, rounds=1)
    rules = await organiser.click(await organiser.click(board, "Organise"), "House rules")
    await organiser.select(rules, "organise:1:rule:deck", ["24"])
    await confirm(organiser, await organiser.slash("tournament start"))
    await world.restart()
    assert [(t.terms.rules["deck"], len(t.seats)) for t in in_play(world)] == [(24, 3), (24, 2)]
    assert await play(people, moves=6) == 6
    await confirm(organiser, await organiser.slash("tournament end"))
    await settle_round(world, people)
    assert "**Finished**" in board.text and (await trophies(world))[0] == people[0].id
