"""Durak in pairs and the fool's rematch, beyond the worked cases."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine.ai import Level, review
from engine.ai.bout.race import OpenRace
from engine.cards import CODES
from engine.durak.fool import epaulettes, next_dealer
from engine.errors import BadRecord
from engine.game import Event, Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.rating import MODEL, Contest, Standing, rate
from engine.scoring import score
from tests.engine.ai.games import durak, move_of, then
from tests.engine.examples import bout, played


def pairs(*hands, moves=()):
    return bout(*hands, moves=moves, game="durak", sides="pairs")


WON = pairs("6C", "7D 8D", "", "9D", moves=["attack 6C", "take"])
DRAWN = pairs("6C", "7C", "", "", moves=["attack 6C", "beat 7C"])
NEW = [Standing()] * 4


def gains(forfeits=(), standings=NEW, play=WON, **facts):
    after = rate(standings, Contest(score(play, forfeits), pairs=True, **facts))
    return [new.mu - old.mu for old, new in zip(standings, after, strict=True)]


@pytest.mark.parametrize(
    ("game", "players", "options", "code"),
    [
        ("durak", 3, {"sides": "pairs"}, "pairs-players"),
        ("durak", 6, {"sides": "pairs"}, "pairs-players"),
        ("durak", 4, {"sides": "pairs", "variant": "transfer"}, "pairs-transfer"),
        ("durak", 4, {"lead": "fool"}, "unknown-value"),
        ("sunny", 4, {"sides": "pairs"}, "unknown-option"),
    ],
)
def test_records_that_cannot_be_played(game, players, options, code):
    with pytest.raises(BadRecord) as caught:
        played({"game": game, "players": players, "options": options})
    assert caught.value.code == code


def test_arrangements_are_no_house_rules_and_leave_other_records_as_they_were():
    assert not {"sides", "lead"} & set(GAMES["durak"].house_rules)
    usual = played({"game": "durak", "players": 4, "options": {"sides": "solo"}})
    assert list(json.loads(usual.record.to_json())["options"]) == ["deck", "variant", "throwers"]
    assert usual.view(None).sides == ()


def test_the_table_sees_the_sides_and_who_plays_a_chair():
    play = pairs("6C", "7D 8D", "AH", "9D")
    assert play.opening[:2] == (Event("partners", 0, other=2), Event("partners", 1, other=3))
    play = then(play, "attack 6C", "take")
    assert play.events[-1] == Event("chair-left", 0, other=2)
    assert (play.view(None).sides, play.view(None).chairs_left) == (((0, 2), (1, 3)), {0: 2})
    play = then(play, "attack AH", "take")
    assert play.events[-2:] == (Event("out", 2), Event("fools", 1, other=3))
    assert play.view(None).chairs_left == {}


def test_forty_takes_do_not_draw_a_game_in_pairs():
    play = pairs("6C 7C", "6D", "8C", "7D")
    state = play.state._replace(bout=play.state.bout._replace(takes=39))
    assert then(replace(play, state=state), "attack 7C", "take").result is None


def test_a_rematch_opens_at_the_dealer_and_shows_no_trump():
    play = Playthrough.begin(Header("durak", 3, 1, "a", {"lead": "at-dealer"}))
    assert (play.state.bout.attacker, play.state.bout.defender) == (0, 1)
    assert [event.kind for event in play.opening] == ["deal", "trump", "at-dealer", "first-lead"]


def test_who_deals_the_rematch():
    assert next_dealer(then(durak("6C", "7D"), "attack 6C", "take")) == 1
    assert next_dealer(bout("6C", "7D", moves=["attack 6C", "take"])) is None
    assert next_dealer(DRAWN) is None
    assert next_dealer(pairs("6C", "7D", "", "8D 9D TD", moves=["attack 6C", "take"])) == 3
    level = pairs("6C", "7D", "", "8D 9D", moves=["attack 6C", "take"])
    dealt_by = [replace(level, header=replace(level.header, dealer=seat)) for seat in range(4)]
    assert [next_dealer(play) for play in dealt_by] == [1, 3, 3, 1]


@pytest.mark.parametrize(
    ("hands", "deck", "moves", "worn"),
    [
        (("6C", "7D"), 36, ["attack 6C", "take"], {1: "6C"}),
        (("6C", "7D"), 52, ["attack 6C", "take"], {}),
        (("9C", "TD"), 24, ["attack 9C", "take"], {1: "9C"}),
        (("6C 7D", "7C 8H"), 36, ["attack 6C", "beat 7C", "add 7D", "take"], {}),
        (("7C 6D", "6S 8H"), 36, ["attack 7C", "beat 6S", "add 6D", "take"], {1: "6D"}),
        (("6C 7C", "8H"), 36, ["attack 6C", "take", "attack 7C", "take"], {}),
    ],
)
def test_epaulettes(hands, deck, moves, worn):
    play = then(durak(*hands, deck=deck), *moves)
    assert {seat: CODES[card] for seat, card in epaulettes(play).items()} == worn


@pytest.mark.parametrize(
    ("forfeits", "places", "winners"),
    [
        ((), [1, 3, 1, 3], [0, 2]),
        ((0,), [4, 2, 1, 2], [2]),
        ((1,), [1, 4, 1, 3], [0, 2]),
        ((0, 1), [3, 3, 1, 2], [2]),
        ((0, 2), [3, 1, 3, 1], [1, 3]),
    ],
)
def test_a_side_is_scored_together_and_forfeits_last(forfeits, places, winners):
    scores = score(WON, forfeits)
    assert [each.scored_place for each in scores] == places
    assert [seat for seat, each in enumerate(scores) if each.won] == winners
    assert all(each.fool != each.won for each in scores)


def test_equal_pairs_are_rated_as_openskills_teams():
    teams = [[MODEL.rating(), MODEL.rating()] for _ in range(2)]
    winners, losers = MODEL.rate(teams, ranks=[1, 2])
    assert gains() == [winners[0].mu - MODEL.mu, losers[0].mu - MODEL.mu] * 2
    assert gains(play=DRAWN) == [0] * 4
    assert Contest(score(WON), pairs=True).opponents(0) == [1, 3]


def test_a_forfeit_costs_its_maker_and_never_the_partner():
    win, loss, *_ = gains()
    assert gains([1]) == [win, loss, win, 0]
    assert gains([0]) == [loss, loss, win, loss]
    assert gains([0, 2]) == [loss, win, loss, win]
    assert gains([1], given_up_early=True) == [0, loss, 0, 0]
    assert gains([1], play=DRAWN) == [0, loss, 0, 0]


def test_a_repeated_forfeit_pays_nothing_whoever_the_partner_is():
    assert gains([1], forfeited=[(0, 1)])[::2] == [0, gains()[2]]


def test_meeting_a_partner_again_does_not_fade_a_game():
    assert gains(meetings={(0, 2): 9, (1, 3): 9}) == gains()


def test_a_thrown_game_never_pays_more_than_one_against_one():
    dice, alone = Random(0), score(then(durak("6C", "7D"), "attack 6C", "take"))
    for _ in range(200):
        standings = [Standing(dice.uniform(5, 45), dice.uniform(2, 8)) for _ in range(4)]
        meetings = {(0, 1): dice.randrange(8)}
        winner, _ = rate(standings[:2], Contest(alone, meetings=meetings))
        paid = gains(standings=standings, meetings=meetings)[0]
        assert 0 < paid <= winner.mu - standings[0].mu


def test_a_race_counts_the_partners_fate_as_its_own():
    # Seat 0 is out whatever happens, and its partner then takes the ace and loses.
    position = pairs("6C", "7C AS", "8D 9D", "")
    assert OpenRace(position.state, Random(0)).play_out(position.legal[0], [0] * 4) == 0


def test_hard_plays_for_its_side_and_a_review_agrees():
    position = pairs("6C AH", "7C", "", "")
    assert str(move_of(Level.HARD, position)) == "attack AH"
    (mistake,) = review(then(position, "attack 6C").record, 0)
    assert (str(mistake.better.move), mistake.proven) == ("attack AH", True)
