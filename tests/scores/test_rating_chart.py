import pytest

from cogs.drawing.look import Look
from cogs.scores.screens.rating_chart import _levels, draw_chart
from tests.flows.pictures import opened


def test_any_history_can_be_drawn():
    histories = [(1500, 1500), (-40.5, 3100), tuple(range(1000, 6000))]
    pictures = {opened(draw_chart(ratings, "Ada 🎉", Look())).tobytes() for ratings in histories}
    assert len(pictures) == len(histories)


def test_one_peak_among_thousands_of_games_shows():
    flat = (1000.0, 2000.0, *[1500.0] * 5000)
    peaked = (*flat[:3333], 1900.0, *flat[3334:])
    assert draw_chart(flat, "", Look()) != draw_chart(peaked, "", Look())


@pytest.mark.parametrize("span", [0, 0.4, 37, 38, 199, 1000, 2500])
@pytest.mark.parametrize("lowest", [-3, 999.5, 1500])
def test_the_scale_spans_the_ratings_with_a_few_figures(lowest, span):
    levels = _levels(lowest, lowest + span)
    assert levels[0] < lowest <= lowest + span < levels[-1]
    assert len(levels) <= 6
