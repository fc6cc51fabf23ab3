from cogs.drawing.look import Look
from cogs.scores.screens.leaderboard_picture import BoardRow, draw_board
from tests.flows.pictures import opened


def board(ranks, medals):
    return tuple(
        BoardRow(rank, f"Player {n}", "1500?", "won 1 of 2", n < medals)
        for n, rank in enumerate(ranks)
    )


def test_every_shape_of_board_is_drawn_differently():
    shapes = [([1], 1), ([1], 0), ([1, 2], 1), ([1, 2], 2), ([1, 1, 3], 3), ([1, 2, 3], 3)]
    shapes += [([1] * 10, 10), (range(1, 11), 3), (range(99_991, 100_001), 0)]
    drawn = {opened(draw_board("Sunny", "All time", board(*s), Look())).tobytes() for s in shapes}
    assert len(drawn) == len(shapes)
