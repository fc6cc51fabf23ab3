"""An arena as its players meet it: joining, pausing, not coming, watching, and its end."""

import pytest

from data.text.texts import texts_for
from engine.cards import cards_in, hand_of
from engine.tournament.arena_seating import COMPUTER_SECONDS, REMATCH_SECONDS
from tests.flows.arena import (
    REST,
    finish_game,
    give_game_to,
    open_arena,
    opponents,
    points,
    table_of,
)
from tests.flows.tournaments import (
    QUICK_JUMMA,
    hand_to_play,
    in_play,
    play,
    podiums,
    said,
    stored,
    trophies,
)


async def rated_games(world):
    return len(await world.bot.database.read("SELECT 1 FROM games WHERE season"))


async def test_it_starts_with_no_check_in_and_deals_by_dm_alone(world):
    _, board, people = await open_arena(world, 4, begin=False, start="in 20 min", length=45)
    assert "There is no check-in" in board.text and "**Lasts** 45 minutes" in board.text
    assert "A win scores 2 points" in board.text
    await world.wait(20 * 60 - 1)
    assert not in_play(world) and "Join" in board.buttons
    await world.wait(2)

    assert len(in_play(world)) == 2 and not world.threads
    (call,) = said(world, "has begun")
    assert call.pinged == {person.id for person in people}
    assert {"Join", "Pause", "Watch"} <= board.buttons.keys()
    assert f"**Ends** <t:{int((await stored(world)).clock.deadline)}:R>" in board.text
    assert (await people[0].slash("table")).private
    with world.env._bot_scope():
        world.bot.signals.settings_changed.emit(world.guild.id)
    await finish_game(world, people[0])
    assert [seen.id for seen in world.messages()] == [board.id, call.id]


async def test_a_player_sees_the_result_and_may_pause_before_the_next_deal(world):
    _, board, (ann, boris) = await open_arena(world, 2)
    table = await finish_game(world, ann)
    assert sum((await points(world)).values()) == 2 and table.receipt.changes
    assert "Your next game comes in 10 seconds" in ann.dm.text
    await world.wait(REST - 1)
    paused = await ann.click(ann.dm, "Pause")
    await world.wait(120)
    assert not in_play(world) and "paused" in board.text
    assert "You are paused" in (await ann.click(board, "My table")).text

    await ann.click(paused, "Join")
    assert opponents(world, ann) == [boris]
    assert "Please finish your game" in (await boris.click(board, "Pause")).text
    await finish_game(world, ann)
    await world.wait(REST)
    assert not in_play(world) and "You are paused" in boris.dm.text
    await boris.click(board, "Join")
    assert opponents(world, ann) == [boris]
    assert "already in" in (await boris.click(board, "Join")).text


async def test_latecomers_are_seated_at_once_and_last_opponents_wait_for_others(world):
    _, board, _ = await open_arena(world, 0, speed="relaxed")
    ann, boris, clara, dima, eva = people = world.people(5)
    for person in people[:4]:
        await person.click(board, "Join")
    assert opponents(world, ann) == [boris] and opponents(world, clara) == [dima]
    await give_game_to(world, ann)
    await world.wait(REST + REMATCH_SECONDS - 1)
    assert table_of(world, ann) is None
    await world.wait(1)
    assert opponents(world, ann) == [boris]
    await give_game_to(world, ann)
    await eva.click(board, "Join")
    await world.wait(REST)
    assert opponents(world, eva) in ([ann], [boris])


async def test_a_computer_is_the_third_at_jumma_after_a_wait(world):
    _, _, (ann, _) = await open_arena(world, 2, **QUICK_JUMMA)
    await world.wait(COMPUTER_SECONDS - 1)
    assert not in_play(world)
    await world.wait(1)
    table = table_of(world, ann)
    assert len(table.seats) == 3 and len(table.people) == 2 and table.is_rated


async def test_a_no_show_is_paused_after_one_clock_and_a_second_forfeit_scores_nothing(world):
    _, board, people = await open_arena(world, 2, speed="fast")
    (present,) = (person for person in people if hand_to_play(person))
    (absent,) = opponents(world, present)
    for rated in (0, 1):
        await play([present])
        await world.wait(31)
        assert not in_play(world) and "did not come to the game" in present.dm.text
        assert await points(world) == {present.name: 2, absent.name: 0}
        # A sign-up from before the start costs no rating. Once they have been seen, it does.
        assert await rated_games(world) == rated
        await world.wait(REST)
        assert (
            "Playing: 0 · Waiting: 1" in board.text and "so you are paused" in absent.dms[-1].text
        )
        await absent.click(absent.dms[-1], "Join")
        assert table_of(world, absent)


async def test_with_closed_dms_the_game_and_the_pause_come_through_the_channel(world):
    _, board, (ann,) = await open_arena(world, 1, speed="fast")
    boris = world.person("Boris")
    boris.close_dms()
    joined = await boris.click(board, "Join")
    assert "I’ll mention you" in joined.follow_ups[-1].text
    await play([ann])
    (nudge,) = (seen for seen in world.messages() if "My hand" in seen.buttons)
    hand = await boris.click(nudge, "My hand")
    assert nudge.pinged == {boris.id} and hand.private and "move" in str(hand.buttons.values())
    await world.wait(31)
    (told,) = said(world, "so you are paused")
    assert "not playing" in (await world.person("Clara").click(told, "Join")).text
    await boris.click(told, "Join")
    await world.wait(REST)
    assert opponents(world, boris) == [ann]


async def test_seating_stops_before_the_end_and_a_late_game_is_rated_but_scores_nothing(world):
    _, board, people = await open_arena(world, 6, length=5, speed="relaxed")
    first, second, late = (world.by_id(table.people[0]) for table in in_play(world))
    await world.wait(4 * 60 - 5)
    await give_game_to(world, first)
    await world.wait(30)
    assert table_of(world, first) is None and "No new games are dealt" in board.text
    assert "about to end" in (await world.person("Late").forge(board, "tourney:1:join")).text
    await finish_game(world, second)
    assert "your last game" in second.dm.text
    await world.wait(36)
    assert len(podiums(world)) == 1 and first.id in await trophies(world)

    final, rated = await points(world), await rated_games(world)
    await world.restart()
    await finish_game(world, late)
    assert "scores no points" in late.dm.text and await rated_games(world) == rated + 1
    assert await points(world) == final and len(podiums(world)) == 1
    sheet, workbook = (await people[0].click(podiums(world)[0], "Download results")).files.values()
    assert "Seed,Games,Points,Status,Wins" in sheet.decode() and workbook.startswith(b"PK")


@pytest.mark.parametrize("game", ["durak", "jumma"])
async def test_watch_follows_a_game_and_shows_the_same_to_a_player_as_to_anyone(world, game):
    _, board, people = await open_arena(world, 6, game=game)
    player, onlooker = people[0], world.person("Onlooker")
    table, screens = table_of(world, player), []
    for person in (onlooker, player):
        screens.append(await person.click(board, "Watch"))
        assert len(screens[-1].choices) == len(in_play(world))
        await person.choose(screens[-1], next(c for c in screens[-1].choices if player.name in c))
    theirs, own = screens
    before = theirs.text
    assert theirs.private and own.text == before and set(own.buttons) == {"Other games", "Refresh"}
    for seat in range(len(table.seats)):
        view = table.play.view(seat)
        hidden = cards_in(view.hand & ~hand_of(shown_cards(table)))
        assert not [card for card in hidden if texts_for().card(card) in inkless(before)]

    await play([player, *opponents(world, player)], moves=1)
    assert theirs.text != before and theirs.text == own.text
    await give_game_to(world, player)
    assert set(theirs.buttons) == {"Other games"}
    assert not [key for key in world.bot.sender.postings if "watched" in key]
    assert "That game is over" in (await onlooker.forge(board, f"tourney:1:watch:{table.id}")).text


def shown_cards(table):
    return [card for event in table.play.events for card in event.cards]


def inkless(text):
    return text.replace("\ufe0e", "")


async def test_options_that_an_arena_has_no_use_for_are_refused_or_dropped(world):
    olga = world.person("Olga", manage_events=True)
    for options, words in (
        ({"rounds": 3}, "single games"),
        ({"cap_minutes": 3}, "single games"),
        ({"length": 4}, "at least 5 minutes"),
        ({"length": 721}, "720 minutes at most"),
    ):
        refused = await olga.slash("tournament create", game="sunny", format="arena", **options)
        assert words in refused.text
    board = await olga.slash("tournament create", game="sunny", games=2, start="in 10 min")
    await olga.click(board, "Check in")
    await olga.slash("tournament edit", format="arena")
    assert "**Lasts** 1 hour" in board.text and "Join" in board.buttons and "✓" not in board.text
