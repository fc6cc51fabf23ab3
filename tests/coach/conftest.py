from tests.flows.puzzles import thoughts  # noqa: F401
