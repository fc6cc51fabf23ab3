from itertools import combinations

import pytest

from engine.cards import CODES, RANKS, cards_in, hand_of, parse_card
from engine.errors import IllegalMove, MalformedMove
from engine.game import Header, Outcome, Result
from engine.jumma.call import FOULS, Fumble, fumble, is_loud, throw
from engine.jumma.combinations import has_combination, progress
from engine.moves import Move
from engine.playthrough import Playthrough
from tests.engine.examples import case, played

ABOUT_TO_WIN = case("twelve of a suit") | {"moves": []}


def hand(text):
    return hand_of(map(parse_card, text.split()))


@pytest.mark.parametrize("missing", RANKS)
def test_a_run_lacks_only_the_king_the_ace_or_the_two(missing):
    run = " ".join(rank + "CD"[n % 2] for n, rank in enumerate(RANKS) if rank != missing)
    assert has_combination(hand(run), 1) == (missing in "KA2")
    assert has_combination(hand(run.replace("D", "C")), 3)


def test_fours_are_counted_and_do_not_straddle_ranks():
    two_fours = hand_of(range(8))
    assert has_combination(two_fours, 1)
    assert not has_combination(two_fours | hand("AC AD AH"), 3)
    assert has_combination(two_fours | hand("AC AD AH AS"), 3)
    assert not has_combination(hand("2H 2S 3C 3D"), 1)


def test_progress_counts_the_cards_towards_each_combination():
    held = hand("2C 2D 2H 3C 3D 5C KS AS")
    assert progress(held, 1) == (("sets", 3, 4), ("run", 4, 12), ("suit", 3, 12))
    assert progress(held, 3)[0] == ("sets", 6, 12)


@pytest.mark.parametrize(
    "shout",
    [
        *("JUMMA", "JUMMY", "ДЖУММА", "ДЖУММИ", " JUMMAAAA!!! 🎉", "JJUUMMMAA", "«ДЖУУУММА»"),
        *("JUM-MA!", "❤️JUMMA 1️⃣", "JUMMA <:party:123> :tada:", "\tJUMMA ! !\n"),
        *(
            "JUMMA JUMMA!",
            "JUMMA! I WIN",
            "JUMMA :D",
            "JUMMA!!!1",
            "J U M M A",
            "ha, JUMMA at last",
        ),
        *(
            "Д Ж У М М И",
            "ура ДЖУMMA)))",
            "ＪＵＭＭＡ",
            "**JUMMY** xD",
            "J.U.M.M.A.",
            "JUM:tada:MA",
        ),
    ],
)
def test_loud_shouts(shout):
    assert is_loud(shout)


@pytest.mark.parametrize(
    "shout",
    ["", "!!!", "Jumma!", "JUMMa", "джумма", "JUMA", "JUMM", "j u m m a", "Jumma! I WIN", "DURAK"],
)
def test_quiet_shouts(shout):
    assert not is_loud(shout)


def test_a_fumble_is_up_to_two_turned_and_one_stuck():
    held = hand_of(range(13))
    fumbles = [fumble(held, str(chance)) for chance in range(100)]
    assert {tuple(map(len, one)) for one in fumbles} == {(a, b) for a in range(3) for b in range(2)}
    for chance, one in enumerate(fumbles):
        cards = one.face_down + one.stuck
        assert len(set(cards) & set(cards_in(held))) == len(cards)
        assert fumble(held, str(chance)) == one


def test_what_is_left_unfixed_is_a_foul():
    left = Fumble((1, 2), (3,))
    assert throw(left, "jumma").fouls == FOULS
    assert throw(left.after_fixing({1, 3}), "JUMMA").fouls == ("face-down",)
    assert throw(left.after_fixing({1, 2}), "JUMMA").fouls == ("stray",)
    assert throw(left.after_fixing({1, 2, 3}), "JUMMA") == Move("throw")


@pytest.mark.parametrize("fouls", [one for size in (1, 2, 3) for one in combinations(FOULS, size)])
def test_any_foul_voids_the_game(fouls):
    end = played(ABOUT_TO_WIN | {"moves": ["throw " + " ".join(reversed(fouls))]})
    assert end.result == Result(Outcome.VOID, (), ())
    assert [event.kind for event in end.steps[-1].events] == ["throw", *fouls]


def test_fouls_belong_to_a_throw_and_count_once():
    position = played(ABOUT_TO_WIN)
    for move in (Move("throw", (), ("quiet",) * 2), position.legal[0]._replace(fouls=("quiet",))):
        with pytest.raises(IllegalMove):
            position.play(move)
        with pytest.raises(MalformedMove):
            position.game.parse_move(str(move))


def test_the_winner_beats_both_others():
    assert played(ABOUT_TO_WIN).play(Move("throw")).result == ("win", (2, 1, 2), (2, 1, 2))


def test_turn_150_ends_in_a_draw():
    position = Playthrough.begin(Header("jumma", 3))
    while position.legal:
        position = position.play(position.legal[0])
    assert len(position.steps) == 150
    assert position.result == ("draw", (1, 1, 1), (1, 1, 1))


@pytest.mark.parametrize("draw", ["reserve", "either"])
def test_events_do_not_give_away_a_drawn_card(draw):
    games = []
    for reserve in (CODES[37:], CODES[:36:-1]):
        record = {"game": "jumma", "players": 3, "options": {"draw": draw}}
        moves = ["draw", "discard 2C"] if draw == "either" else ["discard 2C"]
        games.append(played(record | {"deck": CODES[:37] + reserve, "moves": moves}))
    assert games[0].state.hands != games[1].state.hands
    assert games[0].events == games[1].events
