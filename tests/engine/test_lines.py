"""How a game goes on after a mistake and after the better move."""

import pytest

from data.text.lines import MOST_SENTENCES, tell_line
from data.text.texts import texts_for
from engine.ai import Level, Mistake, review
from engine.ai.mind import Advice
from engine.lines.comparing import compare
from tests.engine.ai.games import durak, game_of, jumma, play_on, then
from tests.engine.examples import bout

NAMES = ["Ann", "Fox", "Bear", "Wolf"]


def told(game, events):
    return tell_line(game, events, NAMES, texts_for("en"))


def compared(position, played, better, proven=False):
    played, better = map(position.game.parse_move, (played, better))
    mistake = Mistake(len(position.steps), played, Advice(better, None), proven, 0.5)
    lines = compare(play_on(position.play(played))[-1].record, mistake)
    return lines, *(told(position.game.name, line.events) for line in lines[:2])


def test_a_proven_ending_is_told_to_its_end_with_the_real_seats():
    lines, played, better = compared(bout("6C AH", "", "7C"), "attack 6C", "attack AH", True)
    assert lines.exact and lines.shows_loss
    assert played == ["Ann attacks Bear: 6♣ beaten by 7♣.", "Ann is the fool!"]
    assert (better[0], better[-1]) == ("Ann attacks Bear: A♥. Bear takes.", "Bear is the fool!")


def test_an_estimate_stops_at_the_bout_after_which_the_loss_shows():
    position = durak("6C 6D TH KD KS QH", "7C 8D 9H QC AS JD", stock="8C 9C JH TD AH 8S 6S")
    lines, played, _ = compared(then(position, "attack 6C"), "beat AS", "beat 7C")
    assert lines.shows_loss and not lines.exact
    assert played == ["Ann attacks Fox: 6♣ beaten by A♠ · 6♦ beaten by 8♦."]
    assert len(lines.played.left[0].trumps) < len(lines.better.left[0].trumps)


def test_jumma_follows_the_card_to_the_win_that_it_cost():
    position = jumma("2C 2D 2H 3C 3D 4C 4D 5C 6D 7C 8D 9C", "AS", "KS KH KD 2S")
    lines, played, better = compared(position, "discard 2C", "discard KS")
    assert lines.shows_loss
    assert played[:2] == ["Ann discards 2♣.", "Ann draws 2♠."] and played[-1] != "Ann wins!"
    assert better == ["Ann draws 2♠.", "Ann throws 2♣ 2♦ 2♥ 2♠.", "Ann wins!"]


def test_a_transfer_is_told_and_a_long_line_keeps_its_end():
    position = then(durak("6C 9H TH", "6D 7H 8H", variant="transfer"), "attack 6C", "transfer 6D")
    assert told("durak", then(position, "take").events[2:]) == [
        "Ann attacks Fox with 6♣. Fox transfers to Ann: 6♣ · 6♦. Ann takes."
    ]
    whole = told("durak", game_of("durak", {}, "long", 4)[-1].events)
    assert len(whole) == MOST_SENTENCES and "…" in whole and "fool" in whole[-1]


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("jumma", 3, {"draw": "either"}), ("sunny", 3, {}), ("durak", 4, {"sides": "pairs"})],
)
def test_any_move_of_a_game_has_two_lines_that_can_be_told(name, players, options):
    game = game_of(name, options, "line", players, Level.EASY)
    choices = [position for position in game if len(position.legal) > 1]
    for position in choices[:: len(choices) // 4 + 1]:
        *_, played, better = compared(position, *map(str, position.legal[-2:]))
        assert played and better


def test_in_pairs_a_proven_ending_names_both_fools():
    record = play_on(then(durak("6C AH", "7C", "", "", sides="pairs"), "attack 6C"))[-1].record
    (mistake,) = review(record, 0)
    lines = compare(record, mistake)
    assert lines.exact and "Ann and Bear" in told("durak", lines.played.events)[-1]
