"""How tall the screens of whole games are on a phone, in every language.

Needs the `screenshots` dependency group and a Chromium. Each game is played at small and large
tables under random house rules, by Medium with some random moves. Every decision gives one of the
mover's screens, which is laid out by simcord at 390 px with its author's line, as in a DM.
"""

import asyncio
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.phone.browser import BATCH, NOW, Phone, open_phone
from benchmarks.phone.samples import BIG_HAND, MOVER, Sample, Sampler
from benchmarks.report import Row, parser, percentile, progress, report
from cogs.ui.parts import batches
from cogs.ui.reader import Reader
from data.text.texts import LANGUAGES, texts_for
from engine.games import GAMES

SCREEN = 660
"""What a phone shows at once."""
WITHIN = 0.9
TALLEST = 800
TABLES = (2, 3, 3, 4, 6, 10)
"""A game that cannot seat so many, or so few, plays with the nearest number."""
BIG_HANDS = (20, 30, 40, 50)
QUICK_SHARE = 3
"""A quick run plays one game of each kind in each language, and measures one screen in so many."""


def samples_in(language: str, channel_id: int, args: Namespace) -> Iterator[Sample]:
    reader = Reader(texts_for(language))
    sampler = Sampler(reader, channel_id, NOW.timestamp(), f"{args.seed} {language}")
    for name, game in () if args.guides else GAMES.items():
        for seats in (3,) if args.quick else TABLES:
            yield from sampler.game(name, min(max(seats, game.seats[0]), game.seats[-1]))
        if game.takes_start:
            for cards in BIG_HANDS[-1:] if args.quick else BIG_HANDS:
                yield from sampler.big_hands(name, cards)
    yield from sampler.guides()


def figures_of(heights: Sequence[int]) -> dict[str, float]:
    return {
        "screens": len(heights),
        "median_px": percentile(heights, 0.5),
        "p90_px": percentile(heights, WITHIN),
        "tallest_px": max(heights),
        "within_660": round(sum(height <= SCREEN for height in heights) / len(heights), 3),
    }


def row_of(name: str, figures: Mapping[str, float], *, judged: bool = False) -> Row:
    spread = "{median_px} / {p90_px} / {tallest_px} px of {screens}".format(**figures)
    if not judged:
        return Row(name, spread)
    met = figures["p90_px"] <= SCREEN and figures["tallest_px"] <= TALLEST
    return Row(name, spread, f"- / {SCREEN} / {TALLEST}", met)


async def save_shots(
    phone: Phone, measured: Sequence[tuple[int, str, Sample]], folder: Path
) -> None:
    """The median and the tallest of each kind in each language."""
    groups = defaultdict(list)
    for height, language, sample in sorted(measured, key=lambda entry: entry[0]):
        groups[f"{sample.kind}-{language}".replace(",", "").replace(" ", "-")].append(
            (height, sample)
        )
    chosen = [
        (folder / f"{name}-{height}.png", sample.screen)
        for name, group in groups.items()
        for height, sample in (group[len(group) // 2], group[-1])
    ]
    for batch in batches(chosen, BATCH):
        await phone.heights([screen for _, screen in batch], [path for path, _ in batch])


async def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--seed", type=int, default=0)
    flags.add_argument("--language", choices=LANGUAGES, help="only this one")
    flags.add_argument("--guides", action="store_true", help="only help, rules and lessons")
    flags.add_argument("--shots", type=Path, metavar="FOLDER", help="save typical and tall screens")
    args = flags.parse_args()
    languages = [args.language] if args.language else LANGUAGES
    measured: list[tuple[int, str, Sample]] = []
    async with open_phone() as phone:
        samples = [
            (language, sample)
            for language in languages
            for sample in samples_in(language, phone.channel_id, args)
        ][:: QUICK_SHARE if args.quick else 1]
        with progress(args) as bar:
            for batch in bar.track(list(batches(samples, BATCH)), description="Measuring"):
                heights = await phone.heights([sample.screen for _, sample in batch])
                measured += [(height, *entry) for height, entry in zip(heights, batch, strict=True)]
        if args.shots:
            args.shots.mkdir(parents=True, exist_ok=True)
            await save_shots(phone, measured, args.shots)

    by_kind, by_language = defaultdict(list), defaultdict(list)
    for height, language, sample in measured:
        by_kind[sample.kind].append(height)
        if sample.kind in (MOVER, BIG_HAND):
            by_language[language].append(height)
    turns = by_kind.pop(MOVER, []) + by_kind.get(BIG_HAND, [])
    mover = figures_of(turns) if turns else {}
    each = {language: figures_of(heights) for language, heights in by_language.items()}
    others = {kind: figures_of(heights) for kind, heights in by_kind.items()}
    rows = [
        *([row_of("The mover's screen", mover, judged=True)] if mover else []),
        *(row_of(f"  in {language}", each[language], judged=True) for language in each),
        *(row_of(kind, figures) for kind, figures in others.items()),
    ]
    title = "Screens at 390 px: median / nine in ten / tallest"
    report(args, title, rows, {**mover, "languages": each, "others": others})


if __name__ == "__main__":
    asyncio.run(main())
