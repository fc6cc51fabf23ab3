"""Which of openskill's models, with which beta, rates these games best.

Clubs of computer players of known strength play real games at every table size. Each plays as
Medium but for a share of its moves, which it makes at random. Every model rates the same games.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise, product
from math import sqrt
from random import Random
from statistics import correlation, fmean, stdev
from typing import Any, NamedTuple

from openskill import models

from benchmarks.report import Row, parser, progress, report
from engine.ai import Level, choose
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.rating import FIRST_RATING, MODEL, Contest, Standing, rate
from engine.scoring import Score, score

MEMBERS = 12
GAMES_EACH = 60
MODELS = (
    models.BradleyTerryFull,
    models.BradleyTerryPart,
    models.PlackettLuce,
    models.ThurstoneMostellerFull,
    models.ThurstoneMostellerPart,
)
BETAS = (25 / 6, 25 / 3, 12.5, 25.0, 50.0)


class Played(NamedTuple):
    members: Sequence[int]
    scores: tuple[Score, ...]
    slips: Sequence[float]
    """The share of each member's moves that were random by then."""


class Marks(NamedTuple):
    order: float
    """The share of pairs of members whom the ratings put the right way round."""
    forecast: float
    """The correlation of two players' gap in rating with which of them then came out ahead."""
    drift: float
    """How far the club's average rating has moved by the end."""


def play(game: str, slips: Sequence[float], dice: Random) -> tuple[Score, ...]:
    position = Playthrough.begin(Header(game, len(slips), seed=str(dice.random())))
    while (seat := position.turn) is not None:
        move = choose(Level.MEDIUM, position.view(seat), (), str(dice.random()))
        # Nobody overlooks a winning hand.
        if move.verb != "throw" and dice.random() < slips[seat]:
            move = dice.choice(position.legal)
        position = position.play(move)
    return score(position)


def club(game: str, sizes: Sequence[int], dice: Random) -> list[Played]:
    """Halfway, two members change places: if nobody changed, the slowest rating would be best."""
    early = [member / (MEMBERS - 1) for member in range(MEMBERS)]
    late = list(early)
    learner, idler = dice.sample(range(MEMBERS), 2)
    late[learner], late[idler] = early[idler], early[learner]
    tables = round(GAMES_EACH * MEMBERS / fmean(sizes))
    games = []
    for number in range(tables):
        slips = early if 2 * number < tables else late
        members = dice.sample(range(MEMBERS), dice.choice(sizes))
        games.append(Played(members, play(game, [slips[each] for each in members], dice), slips))
    return games


def mark(model: Any, games: Sequence[Played]) -> Marks:
    """Order is taken after every tenth of the games, so that finding it early counts too."""
    standings = [Standing()] * MEMBERS
    orders, gaps, outcomes = [], [], []
    for number, (members, scores, slips) in enumerate(games, 1):
        before = [standings[member] for member in members]
        for (one, own), (other, theirs) in pairwise(zip(before, scores, strict=True)):
            gaps.append(one.mu - other.mu)
            outcomes.append(_ahead(theirs.rank or 0, own.rank or 0))
        for member, after in zip(members, rate(before, Contest(scores), model), strict=True):
            standings[member] = after
        if number % (len(games) // 10) == 0:
            best_first = sorted(range(MEMBERS), key=slips.__getitem__)
            pairs = combinations((standings[member].mu for member in best_first), 2)
            orders.append(fmean(_ahead(*pair) for pair in pairs))
    drift = fmean(standing.rating for standing in standings) - FIRST_RATING
    return Marks(fmean(orders), correlation(gaps, outcomes), drift)


def _ahead(one: float, other: float) -> float:
    return (one > other) + (one == other) / 2


def stakes(model: Any, seats: int) -> tuple[int, int]:
    """What each winner gains, and the only loser pays, at a table of newcomers."""
    scores = [Score(1, 1, 1, won=True)] * (seats - 1) + [Score(seats, seats, seats, fool=True)]
    winner, *_, fool = rate([Standing()] * seats, Contest(scores), model)
    return winner.rating - FIRST_RATING, fool.rating - FIRST_RATING


def name_of(model: Any) -> str:
    return f"{type(model).__name__}, beta {model.beta:.1f}"


def kinds_of_club(quick: bool) -> dict[str, tuple[str, Sequence[int]]]:
    """One for each table size, and one where the sizes are mixed."""
    kinds: dict[str, tuple[str, Sequence[int]]] = {}
    for name, game in GAMES.items():
        kinds |= {f"{name} at {n}": (name, [n]) for n in game.seats if not quick or n in (3, 6)}
        if len(game.seats) > 1:
            kinds[f"{name}, mixed"] = (name, game.seats)
    return kinds


def main() -> None:
    args = parser(__doc__).parse_args()
    kinds, clubs = kinds_of_club(args.quick), range(2 if args.quick else 20)
    candidates = {name_of(m): m for m in (kind(beta=beta) for kind in MODELS for beta in BETAS)}
    marks: dict[str, dict[tuple[str, int], Marks]] = {name: {} for name in candidates}
    with progress(args) as bar:
        for kind, number in bar.track(list(product(kinds, clubs)), description="Clubs"):
            games = club(*kinds[kind], Random(f"{kind} {number}"))
            for name, model in candidates.items():
                marks[name][kind, number] = mark(model, games)

    ours = name_of(MODEL)
    figures: dict[str, dict[str, Any]] = {}
    for name, own in marks.items():
        leads = [own[each].order - marks[ours][each].order for each in own]
        figures[name] = {
            **dict(zip(Marks._fields, map(fmean, zip(*own.values(), strict=True)), strict=True)),
            # Two standard errors of its lead over the model in use, club by club.
            "order_margin": 2 * stdev(leads) / sqrt(len(leads)),
            "stakes_at_6": stakes(candidates[name], 6),
            "order_by_club": {kind: fmean(own[kind, n].order for n in clubs) for kind in kinds},
        }
    line = (
        "order {order:.1%} ±{order_margin:.1%}, forecast {forecast:.3f}, drift {drift:+.0f},"
        " at six seats {stakes_at_6[0]:+d} and {stakes_at_6[1]:+d}"
    )
    rows = [
        Row(name + (" (in use)" if name == ours else ""), line.format(**figures[name]))
        for name in sorted(figures, key=lambda name: -figures[name]["order"])
    ]
    for kind, order in figures[ours]["order_by_club"].items():
        best = max(each["order_by_club"][kind] for each in figures.values())
        rows.append(Row(kind.capitalize(), f"order {order:.1%}, and {best:.1%} by the best"))
    report(args, "Rating models", rows, {"in_use": ours, "models": figures})


if __name__ == "__main__":
    main()
