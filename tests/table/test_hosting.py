"""The host changes the terms and invites people, and hears of those who decline or never answer."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.loopback import Kind
from cogs.table.logic import dealing, lobby, terms
from cogs.table.logic.play_options import PlayOptions
from cogs.table.screens.lobby import lobby_screen
from cogs.table.screens.lobby_options import options_screen
from data.dates import HOUR
from data.settings.servers import Server
from data.tables.table import Seat, Status
from engine.errors import Refusal
from engine.games import GAMES
from engine.pairs import side_of
from engine.record import check_seats
from tests.flows.evening import invite, newest, seated_names, set_options
from tests.flows.limits import assert_fits
from tests.flows.playing import challenge, mover, notes, open_table, prefer
from tests.flows.scorekeeping import tables_with
from tests.flows.scores import delete
from tests.flows.seated import ENGLISH
from tests.flows.world import FixedLuck


async def alert_for(person, game):
    screen = await person.click(await person.slash("preferences"), "🔔 Alerts")
    await person.click(screen, f"{game}: off")


async def test_a_change_of_terms_binds_nobody_before_they_agree(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris, game="durak", start=False)
    assert "Only the host" in (await boris.click(table, "Options")).text
    await set_options(ann, table, "Transfer Durak", "Fast, 30 s a move")
    await world.restart()
    assert "Transfer Durak · Fast" in table.text and "Yet to agree: Boris" in table.text
    assert "Not everyone has agreed" in (await ann.click(table, "Start")).text
    assert "Do you agree?" in (await boris.slash("games")).text

    (asked,) = notes(boris.dms, "has changed the terms")
    assert "Transfer Durak · Fast" in asked.text and not notes(ann.dms, "you can start")
    await boris.click(asked, "Agree")
    await ann.click(notes(ann.dms, "you can start")[0], "Start")
    assert newest(world).play.header.options["variant"] == "transfer" and mover([ann, boris])


async def test_changing_the_terms_back_and_forth_rings_once_and_needs_no_agreement(world):
    ann, boris = world.people(2)
    table, rung = await open_table(ann, boris, game="durak", start=False), set()
    options = await ann.click(table, "Options")
    for label in ("52 cards", "24 cards", "36 cards") * 2:
        await ann.choose(options, label)
        rung.update(seen.id for seen in notes(boris.dms, "has changed the terms"))
    await ann.click(options, "Start")
    assert len(rung) == 1 and mover([ann, boris])


async def test_a_button_from_before_a_change_accepts_only_what_it_showed(world):
    ann, boris = world.people(2)
    table, _ = await challenge(ann, boris, game="durak")
    invitation = await boris.slash("games")
    await set_options(ann, table, "52 cards")
    seat = await boris.click(invitation, "Accept")
    assert "52 cards" in seat.text and newest(world).status is Status.LOBBY

    agree = seat.buttons["Agree"]
    await set_options(ann, table, "24 cards")
    await boris.forge(seat, agree)
    assert "24 cards" in seat.text and "Yet to agree: Boris" in table.text


async def test_someone_who_never_agrees_is_left_out_in_the_end(world):
    ann, boris, clara = world.people(3)
    table = await open_table(ann, boris, clara, game="durak", start=False)
    await set_options(ann, table, "Unrated, with hints")
    await boris.click(table, "Agree")
    await world.wait(121)
    await ann.click(notes(ann.dms, "without Clara")[0], "Start")
    assert seated_names(world) == ["Ann", "Boris"] and not clara.dms


async def test_each_pick_rings_only_those_picked_and_the_host_starts(world):
    ann, boris, clara, dima = world.people(4)
    await alert_for(dima, "Durak")
    table = await ann.slash("play durak")
    (alert,) = notes(world.messages(), "is looking")
    assert "Only the host" in (await invite(boris, table, clara)).text
    await invite(ann, table, boris, ann)
    await invite(ann, table, boris, clara)
    await world.restart()
    calls = notes(world.messages(), "invites you")
    assert [call.pinged for call in calls] == [{boris.id}, {clara.id}]

    await boris.click(calls[0], "Accept")
    await clara.click(calls[1], "Accept")
    assert not notes(world.messages(), "invites you")
    assert [seen.id for seen in notes(world.messages(), "is looking")] == [alert.id]
    await ann.click(notes(ann.dms, "you can start")[0], "Start")
    assert seated_names(world) == ["Ann", "Boris", "Clara"]


async def test_a_challenge_grows_for_a_picked_friend_and_outlives_their_decline(world):
    ann, boris, clara = world.people(3)
    table, call = await challenge(ann, boris, game="durak")
    await invite(ann, table, clara)
    assert newest(world).size == 3
    await boris.click(call, "Decline")
    await clara.click(notes(world.messages(), "invites you")[0], "Decline")
    assert "Boris, Clara have declined" in table.text and "Start" in table.buttons
    assert "You can ask again" in (await invite(ann, table, clara)).follow_ups[0].text


async def test_the_picker_calls_nobody_whom_a_challenge_could_not(world, mod):
    ann, boris, clara, dima, eva = world.people(5)
    thread = await world.private_thread(ann, boris, clara, eva)
    await prefer(boris, "Challenges: off")
    await mod.slash("moderate bar", player=clara)
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    table = await ann.slash("play sunny", channel=thread)
    (refusal,) = (await invite(ann, table, boris, clara, dima, robot, eva)).follow_ups
    for reason in ("Boris does not", "Clara does not", "Dima can’t see", "A bot can’t"):
        assert refusal.private and reason in refusal.text
    assert [call.pinged for call in notes(world.messages(thread), "invites you")] == [{eva.id}]


async def test_the_picker_keeps_to_a_hidden_channel_and_to_the_allowance(world):
    ann, boris, *others = world.people(11)
    den = world.channel_for("den", ann.member, *(other.member for other in others))
    table = await ann.slash("play sunny", channel=den)
    assert "can’t see" in (await invite(ann, table, boris)).follow_ups[0].text
    for other in others:
        await invite(ann, table, other)
    assert len(notes(world.messages(den), "invites you")) == 8


async def test_a_decline_is_told_and_deals_no_game_with_a_computer(world):
    ann, boris, clara = world.people(3)
    table, call = await challenge(ann, boris, clara, game="jumma")
    await clara.click(call, "Decline")
    assert notes(ann.dms, "Clara has declined")
    assert str(clara.id) not in call.text and str(boris.id) in call.text

    await boris.click(call, "Accept")
    assert newest(world).status is Status.LOBBY
    (ready,) = notes(ann.dms, "you can start")
    assert "With a computer, the game is unrated" in ready.text
    await delete(clara)
    assert "Clara" not in table.text + ready.text
    assert not await tables_with(world.bot.database, clara.id)


async def test_each_decline_rings_the_host_once(world):
    ann, boris, clara, dima = world.people(4)
    _, call = await challenge(ann, boris, clara, dima)
    await boris.click(call, "Accept")
    rung = []
    for person in (clara, dima):
        await person.click(call, "Decline")
        (told,) = notes(ann.dms, "declined")
        rung.append(told.id)
    assert len(set(rung)) == 2 and "Start" in told.buttons


@pytest.mark.parametrize(
    ("speed", "for_friend", "for_host"), [("normal", 120, 120), ("slow", 12 * HOUR, HOUR)]
)
async def test_a_friend_who_never_answers_keeps_nobody_waiting(world, speed, for_friend, for_host):
    ann, boris, clara = world.people(3)
    table, call = await challenge(ann, boris, clara, speed=speed)
    await boris.click(call, "Accept")
    assert "I’ll tell you when you may" in (await boris.click(table, "Start")).text
    await world.jump(for_friend - 5)
    assert not notes(ann.dms, "without Clara")
    await world.restart()
    await world.jump(6)
    assert notes(ann.dms, "without Clara") and not notes(boris.dms, "so you may")
    await world.jump(for_host + 1)
    await boris.click(notes(boris.dms, "so you may")[0], "Start")
    assert seated_names(world) == ["Ann", "Boris"] and not call.exists


async def test_an_invitation_among_my_games_has_its_terms_and_decline(world):
    ann, boris = world.people(2)
    table, _ = await challenge(ann, boris, deck=52, speed="slow")
    games = await boris.slash("games")
    assert "52 cards · Slow" in games.text
    await boris.click(games, "Decline")
    assert "declined" in table.text


async def test_an_alert_offers_a_seat_only_while_there_is_one(world):
    ann, boris, clara = world.people(3)
    await alert_for(clara, "Durak")
    full = await ann.slash("play durak", seats=2, computers=1)
    assert not notes(world.messages(), "looking for")
    await ann.click(full, "Cancel")

    table = await open_table(ann, boris, game="durak", seats=2, start=False)
    (alert,) = notes(world.messages(), "looking for")
    assert "Join" not in alert.buttons
    await boris.click(table, "Leave")
    assert "Join" in alert.buttons


async def test_the_picker_invites_over_the_wire(rig):
    ann, boris = rig.crowd.gather(rig.guild, 2, playing=False)
    number = await rig.crowd.open_lobby(rig.channel, ann, "durak")
    board = rig.crowd.boards[number].message
    (picker,) = (control for control in board.controls if control.kind is Kind.USER_SELECT)
    rig.discord.choose(ann, board, picker, boris)
    await rig.until(lambda: "(invited)" in rig.crowd.boards[number].message.text)


def test_a_button_of_the_last_release_still_opens_its_table():
    assert PlayOptions.from_code("durak", "2.......").given == {"deck": 52}


@pytest.mark.parametrize("seed", range(60))
def test_whatever_happens_in_a_lobby_it_deals_sound_games_to_those_who_agreed(seed):
    dice, luck = Random(seed), FixedLuck()
    people = [Seat(number, f"Player {number}") for number in range(1, 8)]
    given = dice.choice([{}, {"sides": "pairs"}])
    table = PlayOptions("durak", given).lobby(Server(), (1, 1, 1), people[0], people[1 : seed % 4])
    table, accepted = table.with_clock(deadline=1), {1: terms.digest(table.terms)}
    for _ in range(25):
        host, who, shown = table.lobby.host_id, dice.choice(people), terms.digest(table.terms)
        name, values = dice.choice(list(terms.open_choices(table.game, table.terms.rules).items()))
        game = terms.with_game(table.terms, dice.choice(list(GAMES.values())), {})
        wanted = dice.choice(
            [terms.with_choice(table.terms, name, str(dice.choice(values)))] * 5 + [game]
        )
        step, *arguments = dice.choice(
            [
                *[(lobby.join, replace(who, agreed_to=shown))] * 3,
                *[(lobby.choose_side, who.user_id, dice.choice([0, 1, None]))] * 3,
                (lobby.leave, who.user_id),
                (lobby.decline, who.user_id),
                (lobby.invite, host, [who]),
                (lobby.add_computer, host, len(table.seats)),
                (lobby.change_terms, host, wanted),
                (lobby.lose_patience,),
            ]
        )
        try:
            table = step(table, *arguments)
        except Refusal:
            continue
        if table.is_over:
            return
        if step in (lobby.join, lobby.change_terms):
            accepted[who.user_id if step is lobby.join else host] = terms.digest(table.terms)
        assert_fits(lobby_screen(table, ENGLISH))
        assert_fits(options_screen(table, ENGLISH))
        try:
            dealt = lobby.start(table, table.lobby.host_id, luck)
        except Refusal:
            assert lobby.yet_to_agree(table)
            continue
        for each in dealt:
            check_seats(each.game, len(each.seats), each.terms.rules)
            assert all(accepted[person] == terms.digest(each.terms) for person in each.people)
            assert all(seat.side in (None, side_of(n)) for n, seat in enumerate(each.seats))
        assert len(dealt) == len(dealing.forecast(lobby.without_awaited(table)))


async def test_the_host_can_free_a_seat_that_is_only_kept(world):
    ann, boris = world.people(2)
    lobby, call = await challenge(ann, boris)
    await ann.choose(lobby, "Boris")
    assert "Boris" not in lobby.text and not call.exists
    await boris.click(lobby, "Join")
    assert "Boris" in lobby.text and "Start" in lobby.buttons
