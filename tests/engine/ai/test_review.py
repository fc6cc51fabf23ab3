"""The look back at a game."""

import pickle
from random import Random

import pytest

from engine.ai import Level, coach, is_sound, review
from engine.ai.levels import MINDS
from engine.ai.mind import Verdict
from engine.playthrough import positions
from tests.engine.ai.games import durak, game_of, jumma, play_on, redealt, seen, then
from tests.engine.examples import bout

THREE_TWOS = "2C 2D 2H 3C 3D 4C 4D 5C 6D 7C 8D 9C"


def finished(position):
    return play_on(position)[-1].record


def summary(mistakes):
    return [
        (each.number, str(each.played), str(each.better.move), each.proven) for each in mistakes
    ]


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_a_won_ending_that_was_thrown_away_is_proven(variant):
    mistakes = review(finished(then(bout("6C AH", "7C", variant=variant), "attack 6C")), 0)
    assert summary(mistakes) == [(0, "attack 6C", "attack AH", True)]
    assert mistakes[0].loss == 1
    assert pickle.loads(pickle.dumps(mistakes)) == mistakes


def test_a_draw_that_was_thrown_away_is_proven_and_costs_half():
    mistakes = review(finished(then(bout("6C", "7C"), "attack 6C", "take")), 1)
    assert summary(mistakes) == [(1, "take", "beat 7C", True)]
    assert mistakes[0].loss == 0.5


def test_best_play_and_a_lost_position_are_not_faulted():
    assert review(finished(then(bout("6C AH", "7C"), "attack AH")), 0) == ()
    assert review(finished(then(bout("6C 6H 7D", "AS"), "attack 7D")), 0) == ()


def test_a_blunder_among_three_players_is_estimated():
    position = then(bout("6C KS AS", "7C", "TS JS QH"), "attack 6C", "take")
    assert (1, "take", "beat 7C", False) in summary(review(finished(position), 1))


def test_a_winning_hand_that_was_broken_up_is_proven():
    record = finished(then(jumma(THREE_TWOS, "AS", "2S"), "discard 2C"))
    assert summary(review(record, 0))[0] == (0, "discard 2C", "throw", True)


def test_a_winning_card_that_was_left_on_the_pile_is_proven():
    record = finished(then(jumma(THREE_TWOS, "2S", "AS", draw="either"), "draw"))
    assert summary(review(record, 0))[0] == (0, "draw", "pick", True)


def test_breaking_up_three_of_a_kind_is_estimated():
    record = then(jumma(THREE_TWOS, "AS", "KS"), "discard 2C").record
    (mistake,) = review(record, 0)
    assert not mistake.proven
    assert mistake.better.move.cards[0] // 4 > 2


def test_a_foul_is_a_proven_loss_of_the_game():
    (mistake,) = review(then(jumma(THREE_TWOS, "AS", "2S"), "throw quiet").record, 0)
    assert (str(mistake.better.move), mistake.better.reason.name) == ("throw", "no-fouls")
    assert (mistake.proven, mistake.loss) == (True, 1)


def test_the_moves_of_a_stand_in_are_skipped():
    record = finished(then(bout("6C AH", "7C"), "attack 6C"))
    assert review(record, 0, skip={1})
    assert review(record, 0, skip={0}) == ()


@pytest.mark.parametrize(("name", "players"), [("jumma", 3), ("sunny", 2)])
def test_up_to_three_of_the_seats_own_moves_come_worst_first(name, players):
    record = game_of(name, {}, 1, players, Level.EASY)[-1].record
    mistakes, before = review(record, 1), list(positions(record))
    losses = [mistake.loss for mistake in mistakes]
    assert 2 <= len(mistakes) <= 3
    assert losses == sorted(losses, reverse=True)
    for number, played, better, _, loss in mistakes:
        assert better.rival == played
        assert (before[number].turn, record.moves[number]) == (1, str(played))
        assert better.move in set(before[number].legal) - {played}
        assert 0 < loss <= 1


def test_a_review_does_not_depend_on_cards_that_the_player_never_saw():
    position = then(jumma(THREE_TWOS, "AS", "KS"), "discard 2C")
    other = redealt(position, 0, Random(0))
    assert other.state.hands != position.state.hands
    assert review(other.record, 0) == review(position.record, 0) != ()


def test_a_seat_that_did_not_play_is_refused():
    with pytest.raises(ValueError, match="no seat 2"):
        review(bout("6C", "7C").record, 2)


@pytest.mark.parametrize(("name", "options"), [("jumma", {}), ("durak", {"sides": "pairs"})])
def test_a_move_that_the_hint_advised_is_never_faulted(name, options, monkeypatch):
    def faults_everything(view, events, played, dice, work):
        return Verdict(next(move for move in view.legal if move != played), False, 0.22)

    position = game_of(name, options, "hinted", 3 + bool(options))[0]
    seat, first = position.turn, position
    for _ in range(12):
        if position.legal:
            position = position.play(coach.hint(*seen(position)).move)
    monkeypatch.setattr(MINDS[name], "judge", faults_everything)
    assert review(position.record, seat) == ()
    advised = position.steps[0].move
    other = next(move for move in first.legal if move != advised)
    assert review(first.play(other).record, seat)
    assert is_sound(*seen(first), advised) and not is_sound(*seen(first), other)


def test_a_review_finds_the_hint_that_a_table_gave_without_passes_and_ahead_of_the_turn(
    monkeypatch,
):
    """Seat 2 is asked at once, and its pass is made only after seat 0's card has been beaten."""
    asked = then(durak("6C 6D 9H", "7C 8D AH KH", "6H KD", "6S TD"), "attack 6C", "beat 7C")
    record = then(asked, "add 6D", "beat 8D", "pass", "pass").record
    told = []

    def passes_only_at_first(view, events, dice):
        told.extend(events)
        return view.legal[-1 if len(view.attacks) == 1 else 0]

    monkeypatch.setattr(MINDS["durak"], "hard", passes_only_at_first)
    monkeypatch.setattr(
        MINDS["durak"], "judge", lambda view, *_: Verdict(view.legal[0], False, 0.2)
    )
    assert review(record, 2) == review(record, 3) == ()
    assert told and "pass" not in [event.kind for event in told]
