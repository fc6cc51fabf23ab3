"""Random-play moves a second through the engine's public API, beside OpenSpiel's gin_rummy.

One loop drives every game: list the legal moves, pick one uniformly, apply it, and deal again at
the end. gin_rummy deals and draws through chance nodes, and each counts as one of its moves.
Our shuffles and automatic draws are timed but count as none, so the ratios err against us.
A game's headline is its slowest line. Games take turns in short slices of process CPU time, so
that a busy machine slows them alike.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from time import process_time
from typing import Any

from benchmarks.report import Row, parser, progress, report
from engine.game import Header, Options
from engine.games import GAMES
from engine.moves import Move

TARGET = 2.5
SLICE_SECONDS = 0.05
YARDSTICK = "gin_rummy"

Position = tuple[Any, Sequence[Any]]
"""A state and its legal moves."""


@dataclass
class Runner:
    deal: Callable[[int], Position]
    step: Callable[[Any, Any], Position]
    dice: Random = field(default_factory=lambda: Random(0))
    games: int = 0
    moves: int = 0
    seconds: float = 0.0

    def run_slice(self) -> None:
        """Whole games, until the slice is used up."""
        step, choice, moves = self.step, self.dice.choice, 0
        began = process_time()
        while (spent := process_time() - began) < SLICE_SECONDS:
            state, legal = self.deal(self.games)
            self.games += 1
            while legal:
                state, legal = step(state, choice(legal))
                moves += 1
        self.moves += moves
        self.seconds += spent

    @property
    def speed(self) -> float:
        return self.moves / self.seconds


def ours(name: str, players: int, options: Options) -> Runner:
    game = GAMES[name]

    def deal(number: int) -> Position:
        state, _ = game.start(Header(name, players, number % players, str(number), options))
        return state, state.legal

    def step(state: Any, move: Move) -> Position:
        state, _ = game.apply(state, move)
        return state, state.legal

    return Runner(deal, step)


def gin_rummy() -> Runner:
    try:
        import pyspiel  # type: ignore[import-not-found]
    except ImportError:
        sys.exit("OpenSpiel is missing: uv run --group benchmark python -m benchmarks.engine")
    game = pyspiel.load_game(YARDSTICK)

    def deal(number: int) -> Position:
        state = game.new_initial_state()
        return state, state.legal_actions()

    # Its chance outcomes are equally likely, and legal_actions lists them too.
    def step(state: Any, action: int) -> Position:
        state.apply_action(action)
        return state, state.legal_actions()

    return Runner(deal, step)


def main() -> None:
    args = parser(__doc__).parse_args()
    runners = {
        YARDSTICK: gin_rummy(),
        "jumma": ours("jumma", 3, {}),
        **{f"sunny{seats}": ours("sunny", seats, {}) for seats in (2, 3, 6, 10)},
        "sunny4_transfer52": ours("sunny", 4, {"variant": "transfer", "deck": 52}),
        **{f"durak{seats}": ours("durak", seats, {}) for seats in (2, 3, 6)},
        "durak4_transfer24": ours("durak", 4, {"variant": "transfer", "deck": 24}),
    }
    with progress(args) as bar:
        for _ in bar.track(range(15 if args.quick else 120), description="Playing"):
            for autoplay in runners.values():
                autoplay.run_slice()

    speeds = {name: autoplay.speed for name, autoplay in runners.items()}
    ratios = {
        f"{game}_ratio": min(speed for name, speed in speeds.items() if name.startswith(game))
        / speeds[YARDSTICK]
        for game in GAMES
    }
    rows = [
        Row(name, f"{autoplay.speed:,.0f} moves/s ({autoplay.moves // autoplay.games} a game)")
        for name, autoplay in runners.items()
    ]
    rows += [
        Row(f"Slowest {game} over {YARDSTICK}", f"{ratio:.2f}×", f"{TARGET:g}×", ratio >= TARGET)
        for game, ratio in zip(GAMES, ratios.values(), strict=True)
    ]
    figures = ratios | {f"{name}_moves_per_s": speed for name, speed in speeds.items()}
    report(args, "Random play (gin_rummy's chance nodes count as moves)", rows, figures)


if __name__ == "__main__":
    main()
