from cogs.drawing.look import Look
from cogs.games.jumma.call_picture import draw_call
from tests.flows.pictures import cards, opened

THROWN = cards("2C 3D 4H 5S 6C 7D 8H 9S TC AC AD AH AS")


def test_each_fumble_looks_different():
    one, two, three = THROWN[0], THROWN[6], THROWN[12]
    fumbles = [((), ()), ((one,), ()), ((two,), ()), ((one, two), ()), ((), (three,)), ((), (one,))]
    pictures = {draw_call(THROWN, *fumble, Look()) for fumble in fumbles}
    assert len({opened(picture).tobytes() for picture in pictures}) == len(fumbles)


def test_a_card_that_is_face_down_shows_only_its_back():
    other = (*cards("2S"), *THROWN[1:])
    assert draw_call(THROWN, THROWN[:1], (), Look()) == draw_call(other, other[:1], (), Look())
