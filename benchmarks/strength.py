"""How well the computer plays: one player against a table of others, each deal from every seat.

The games of one deal share their cards, so the 95% intervals treat deals as the independent
units. Times are process CPU time, over the moves at which Hard had a choice.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import ceil, sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.endings import Trial, try_ending
from benchmarks.report import Row, parser, percentile, progress, report
from benchmarks.yardsticks import closer, one_rollout, plain_sampler, random_move
from engine.ai import Level, choose
from engine.game import Events, Header, Options, Outcome, Result, View
from engine.games import GAMES
from engine.moves import Move
from engine.pairs import in_pairs

GAMES_A_ROW = 2000
QUICK_GAMES, QUICK_SIDE_GAMES = 12, 4
ENDINGS_ROW, ENDINGS, QUICK_ENDINGS, ENDINGS_TARGET = "transfer_endings_lost", 300, 4, 0.01
Z_95 = 1.96

PLAYERS: Mapping[str, Callable[[View, Events, str], Move]] = {
    **{level.value: partial(choose, level) for level in Level},
    "random": random_move,
    "rollout": one_rollout,
    "sampler": plain_sampler,
    "closer": closer,
}
MEASURES: Mapping[str, Callable[[Result, int], float]] = {
    "score": lambda end, seat: 0.5 if end.outcome == Outcome.DRAW else end.places[seat] == 1,
    "fool": lambda end, seat: end.outcome == Outcome.FOOL and end.ranks[seat] > 1,
    "wins": lambda end, seat: end.outcome == Outcome.WIN and end.places[seat] == 1,
}


class Match(NamedTuple):
    game: str
    seats: int
    options: Options
    player: str = "hard"
    others: str = "medium"
    target: float | None = None

    @property
    def sides(self) -> int:
        """A deal is played once from each side. Outside pairs, every seat is a side."""
        return 2 if in_pairs(self.options) else self.seats

    @property
    def measure(self) -> str:
        return "wins" if self.game == "jumma" else "score" if self.sides == 2 else "fool"

    @property
    def table(self) -> str:
        if in_pairs(self.options):
            return "pairs"
        return self.game + (str(self.seats) if len(GAMES[self.game].seats) > 1 else "")

    @property
    def key(self) -> str:
        """Such as `sunny2_score`, `sunny2_score_transfer` or `jumma_wins_hard_v_random`."""
        rules = (_word(*each) for each in self.options.items() if each[0] != "sides")
        words = [self.table, self.measure, *rules]
        if (self.player, self.others) == ("hard", "closer"):
            words += ["v", self.others]
        elif (self.player, self.others) != ("hard", "medium"):
            words += [self.player, "v", self.others]
        return "_".join(words)

    def meets_target(self, share: float) -> bool | None:
        if self.target is None:
            return None
        return share <= self.target if self.measure == "fool" else share >= self.target


def _word(option: str, value: int | str) -> str:
    return value if isinstance(value, str) else f"{option}{value}"


HEADLINES = (
    Match("sunny", 2, {}, target=0.88),
    Match("sunny", 3, {}, target=0.04),
    Match("jumma", 3, {}, target=0.42),
    Match("durak", 2, {}, target=0.82),
    Match("durak", 3, {}, target=0.10),
)


def matches() -> Iterator[Match]:
    yield from HEADLINES
    yield Match("durak", 4, {"sides": "pairs"}, target=0.65)
    yield Match("durak", 2, {}, others="closer", target=0.72)
    yield Match("sunny", 2, {}, others="closer")
    yield Match("sunny", 2, {}, others="rollout", target=0.6)
    yield Match("sunny", 3, {}, others="rollout")
    for seats in (2, 3):
        yield Match("durak", seats, {}, others="sampler")
        yield Match("durak", seats, {}, player="sampler")
    for pairing, table in product((("hard", "random"), ("easy", "medium")), HEADLINES):
        yield Match(table.game, table.seats, {}, *pairing)
    for table in HEADLINES:
        for option, values in GAMES[table.game].options.items():
            # With three seats or fewer, every thrower is a neighbour.
            if option != "throwers":
                yield from (Match(table.game, table.seats, {option: each}) for each in values[1:])
    yield Match("jumma", 3, {"sets": 3, "draw": "either"})
    yield Match("sunny", 4, {"throwers": "neighbours"})
    yield Match("durak", 4, {"throwers": "neighbours"})
    yield Match("durak", 6, {})
    yield Match("sunny", 10, {"deck": 52, "variant": "transfer"})


class Deal(NamedTuple):
    share: float
    """The match's measure, as the mean over the sides."""
    seconds: list[float]
    """Of each decision of the measured player."""


def play_deal(match: Match, seed: str, number: int) -> Deal:
    game, seconds, results = GAMES[match.game], [], []
    deal = f"{seed}:{match.table}:{number}"
    for side in range(match.sides):
        state, events = game.start(Header(match.game, match.seats, 0, deal, match.options))
        while (turn := state.turn) is not None:
            move = state.legal[0]
            if len(state.legal) > 1:
                measured = turn % match.sides == side
                player = PLAYERS[match.player if measured else match.others]
                view, began = game.view(state, turn), process_time()
                move = player(view, events, f"dice:{deal}:{turn}")
                if measured:
                    seconds.append(process_time() - began)
            state, news = game.apply(state, move)
            events += news
        results.append(MEASURES[match.measure](state.result, side))
    return Deal(fmean(results), seconds)


def interval(shares: list[float], games: int) -> tuple[float, float]:
    """Wilson's, for as many independent games as the spread between the deals is worth."""
    mean, variance = fmean(shares), stdev(shares) ** 2 / len(shares)
    worth = mean * (1 - mean) / variance if variance else len(shares)
    pull = Z_95**2 / min(worth, games)
    half = sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    return (mean + pull / 2 - half) / (1 + pull), (mean + pull / 2 + half) / (1 + pull)


def summarise(match: Match, deals: list[Deal]) -> tuple[Row, dict[str, object]]:
    shares, games = [deal.share for deal in deals], len(deals) * match.sides
    share, (low, high) = fmean(shares), interval(shares, games)
    key, measured = match.key, f"{share:.1%} ({low:.1%} to {high:.1%}), {games:,} games"
    figures: dict[str, object] = {key: share, f"{key}_ci95": [low, high], f"{key}_games": games}
    if match.player == Level.HARD and (times := _milliseconds(deals)):
        figures |= {f"{key}_mean_ms": fmean(times), f"{key}_worst_ms": max(times)}
        figures[f"{key}_p99_ms"] = percentile(times, 0.99)
        measured += f"\n{fmean(times):.1f} ms a move, worst {max(times):.0f}"
    bound = "at most" if match.measure == "fool" else "at least"
    target = f"{bound} {match.target:.0%}" if match.target else ""
    return Row(key, measured, target, match.meets_target(share)), figures


def summarise_endings(trials: list[Trial]) -> tuple[Row, dict[str, object]]:
    key, lost = ENDINGS_ROW, fmean(trial.lost for trial in trials)
    unsettled = sum(trial.unsettled for trial in trials)
    times = [1000 * trial.seconds for trial in trials]
    figures: dict[str, object] = {
        key: lost,
        f"{key}_endings": len(trials),
        f"{key}_unsettled": unsettled,
        f"{key}_mean_ms": fmean(times),
        f"{key}_worst_ms": max(times),
    }
    measured = (
        f"{lost:.1%} of {len(trials)} endings, {unsettled} more unsettled\n"
        f"{fmean(times):.1f} ms a move, worst {max(times):.0f}"
    )
    return Row(key, measured, f"at most {ENDINGS_TARGET:.0%}", lost <= ENDINGS_TARGET), figures


def _milliseconds(deals: list[Deal]) -> list[float]:
    return [1000 * seconds for deal in deals for seconds in deal.seconds]


def arguments() -> argparse.Namespace:
    flags = parser(__doc__)
    flags.add_argument("--games", type=_count, help="games for each of the first five rows")
    flags.add_argument("--side-games", type=_count, help="games for each of the other rows")
    names = [*(match.key for match in matches()), ENDINGS_ROW]
    flags.add_argument("--only", nargs="+", choices=names, metavar="ROW", help="just these rows")
    flags.add_argument("--seed", default="strength", help="tune on another one than the default")
    flags.add_argument("--workers", type=_count, help="processes (default: one for each core)")
    args = flags.parse_args()
    args.games = args.games or (QUICK_GAMES if args.quick else GAMES_A_ROW)
    args.side_games = args.side_games or (QUICK_SIDE_GAMES if args.quick else GAMES_A_ROW)
    return args


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("must be a whole number above 0")
    return int(text)


def main() -> None:
    args = arguments()
    plan = [
        (match, max(2, ceil((args.games if match in HEADLINES else args.side_games) / match.sides)))
        for match in matches()
        if not args.only or match.key in args.only
    ]
    rows, figures, times = [], dict[str, object](), []
    with ProcessPoolExecutor(args.workers) as pool, progress(args) as bar:
        task = bar.add_task("Playing", total=sum(count for _, count in plan))
        for match, count in plan:
            deals = []
            for deal in pool.map(partial(play_deal, match, args.seed), range(count)):
                deals.append(deal)
                bar.update(task, advance=1, description=match.key)
            row, own = summarise(match, deals)
            rows.append(row)
            figures |= own
            times += _milliseconds(deals) if match.player == Level.HARD else []
        if not args.only or ENDINGS_ROW in args.only:
            numbers = range(QUICK_ENDINGS if args.quick else ENDINGS)
            trials = pool.map(partial(try_ending, args.seed), numbers)
            tracked = bar.track(trials, len(numbers), description=ENDINGS_ROW)
            row, own = summarise_endings(list(tracked))
            rows.append(row)
            figures |= own
    if times:
        mean, p99, worst = fmean(times), percentile(times, 0.99), max(times)
        figures |= {"mean_ms": mean, "p99_ms": p99, "worst_ms": worst}
        measured = f"mean {mean:.1f}, p99 {p99:.0f}, worst {worst:.0f}"
        rows.append(Row("Hard's CPU ms a move", measured, "mean 100, p99 300, worst 1,000"))
    title = "Hard against Medium (Greedy) unless named, with 95% intervals"
    if short := sum(count * match.sides < GAMES_A_ROW for match, count in plan):
        rows.append(Row(f"Rows with under {GAMES_A_ROW:,} games", str(short), "0", False))
    report(args, title, rows, figures)


if __name__ == "__main__":
    main()
