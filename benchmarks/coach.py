"""Hints and review pages of each game, in words, for someone to read and judge.

The learner plays as Easy against Medium. Two of their decisions in a game get a hint, and every
page of their review is taken, until there are twenty of each.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from benchmarks.report import parser, progress
from cogs.coach.screens.review import BETTER, ReviewPage, answer_screen
from cogs.games.scene import Scene
from cogs.ui.markup import unmarked
from cogs.ui.parts import Picture
from cogs.ui.reader import Reader
from data.scores.history import StoredGame
from data.scores.results import Player
from data.tables.table import Seat
from data.text.texts import texts_for
from engine.ai import Level, choose, hint, review
from engine.game import Header
from engine.games import GAMES
from engine.lines.comparing import compare
from engine.playthrough import Playthrough
from engine.scoring import score

LEARNER, NAME = 0, "Ann"
SAMPLES, QUICK_SAMPLES, HINTS_A_GAME = 20, 2, 2
TABLES = {
    "jumma": [(3, {}), (3, {}), (3, {"draw": "either"}), (3, {"sets": 3})],
    "sunny": [(2, {}), (3, {}), (2, {"variant": "transfer"}), (4, {})],
    "durak": [(2, {}), (3, {}), (2, {"variant": "transfer"}), (4, {"sides": "pairs"})],
}
"""The seats and house rules that each game's deals take in turn."""
READER = Reader(texts_for("en"))


def games(name: str, seed: str) -> Iterator[list[Playthrough]]:
    for number in count():
        players, options = TABLES[name][number % len(TABLES[name])]
        positions = [Playthrough.begin(Header(name, players, 0, f"{seed} {number}", options))]
        while (play := positions[-1]).turn is not None:
            level = Level.EASY if play.turn == LEARNER else Level.MEDIUM
            positions.append(play.play(choose(level, play.view(play.turn), play.events, seed)))
        yield positions


def hints(name: str, seed: str) -> Iterator[str]:
    dice = Random(seed)
    for positions in games(name, seed):
        choices = [play for play in positions if play.turn == LEARNER and len(play.legal) > 1]
        for play in dice.sample(choices, min(HINTS_A_GAME, len(choices))):
            seats = (Seat(1, NAME), *[Seat(None)] * (play.header.players - 1))
            scene, advice = (
                Scene(play.view(LEARNER), seats, READER),
                hint(play.view(LEARNER), play.events),
            )
            said = READER("hand-hint", move=READER.move(advice.move), reason=READER.reason(advice))
            yield f"{scene.picture().words()}\n{said}"


def pages(name: str, seed: str) -> Iterator[str]:
    """The answer with the played move's line, and then the better move's line."""
    for positions in games(name, seed):
        game = stored(positions[-1])
        for mistake in review(game.record, LEARNER):
            page, lines = (
                ReviewPage(game, 0, 1, mistake, positions[mistake.number], READER),
                compare(game.record, mistake),
            )
            first, second = (
                "\n".join(
                    part.words() if isinstance(part, Picture) else part
                    for part in screen.parts
                    if isinstance(part, Picture | str)
                ).splitlines()
                for screen in (answer_screen(page, lines), answer_screen(page, lines, BETTER))
            )
            yield "\n".join(first + second[second.index(READER("review-line-better")) : -1])


def stored(end: Playthrough) -> StoredGame:
    assert end.result is not None
    players = tuple(
        Player(1, NAME, None, share) if seat == LEARNER else Player(None, "", "medium", share)
        for seat, share in enumerate(score(end))
    )
    past = (1, 1, end.header.game, end.result.outcome, None, False, False, 0.0, players, ())
    return StoredGame(*past, record=end.record, movers="")


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--seed", default="reading")
    args = flags.parse_args()
    kinds = [(name, kind) for name in GAMES for kind in (hints, pages)]
    with progress(args) as bar:
        texts = {
            f"{name}_{kind.__name__}": list(
                map(
                    unmarked,
                    islice(kind(name, args.seed), QUICK_SAMPLES if args.quick else SAMPLES),
                )
            )
            for name, kind in bar.track(kinds, description="Playing")
        }
    if args.json:
        print(json.dumps(texts))
        return
    for kind, samples in texts.items():
        for number, text in enumerate(samples, 1):
            print(f"{kind} {number}\n{text}\n")


if __name__ == "__main__":
    main()
