from collections import Counter

from benchmarks.phone.samples import BIG_HAND, MOVER, Sampler
from cogs.ui.parts import Accent
from tests.flows.seated import ENGLISH, picture_of


def test_the_samples_follow_a_game_from_its_lobby_through_the_call_to_its_end():
    samples = list(Sampler(ENGLISH, 1, 0.0, "a").game("jumma", 3))
    kinds = Counter(sample.kind for sample in samples)
    assert kinds.keys() >= {"lobby", "More", MOVER, "end", "past game"}
    turns = [screen for kind, screen in samples if kind == MOVER]
    assert all(screen.accent is Accent.GOLD for screen in turns)
    assert "call" in {picture_of(screen).name for screen in turns}


def test_the_big_hands_are_as_big_as_they_say():
    kind, screen = next(Sampler(ENGLISH, 1, 0.0, "a").big_hands("sunny", 50))
    assert kind == BIG_HAND and "**Your hand** (50)" in picture_of(screen).words()
