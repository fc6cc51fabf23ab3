"""A table's events, moves, house rules and dates in words, for Discord and the terminal alike."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from babel.dates import format_skeleton

from data.text.texts import Texts
from engine.cards import RANKS, cards_in
from engine.game import Event, Options
from engine.games import GAMES
from engine.jumma.combinations import Aim, aims
from engine.jumma.rules import JummaView
from engine.moves import Move

# `kozyr replay` tells events too, and starts faster without the computer players.
if TYPE_CHECKING:
    from engine.ai import Advice


def tell(
    game: str, event: Event, names: Sequence[str], texts: Texts, *, spoken: bool = False
) -> str:
    """One sentence for an event. `names` must already be safe wherever it will be shown.

    An event that games share has one text, without a game's name in its key.
    """
    own = f"event-{game}-{event.kind}"
    return texts(
        own if texts.has(own) else f"event-{event.kind}",
        name="" if event.seat is None else names[event.seat],
        other="" if event.other is None else names[event.other],
        cards=texts.cards(event.cards, spoken=spoken),
        first=texts.cards(event.cards[:1], spoken=spoken),
        second=texts.cards(event.cards[1:2], spoken=spoken),
        count=len(event.cards),
    )


def name_move(move: Move, texts: Texts, *, spoken: bool = False) -> str:
    """A move as an order: "Beat with 10♥"."""
    return texts(f"move-{move.verb}", cards=texts.cards(move.cards, spoken=spoken))


def tell_reason(advice: "Advice", texts: Texts, *, spoken: bool = False) -> str:
    """Empty if the advice has no reason."""
    if advice.reason is None:
        return ""
    return texts(
        f"advice-{advice.reason.name}",
        cards=texts.cards(advice.reason.cards, spoken=spoken),
        count=advice.reason.count,
        better=texts.cards(advice.move.cards, spoken=spoken),
        rival=texts.cards(advice.rival.cards, spoken=spoken),
    )


def name_day(day: date, texts: Texts) -> str:
    """A date without its year, such as "Thu, Jan 1"."""
    return format_skeleton("MMMEd", day, locale=texts.language.replace("-", "_"))


def name_rules(game: str, rules: Options, texts: Texts) -> list[str]:
    """The house rules and arrangements that differ from the usual ones, a version by its name."""
    known = GAMES[game]
    version = known.version_of(rules)
    covered = known.versions[version] if version else {}
    return ([texts(f"choice-version-{version}")] if version else []) + [
        texts(f"choice-{name}-{rules[name]}")
        for name, values in {**known.house_rules, **known.arrangements}.items()
        if rules.get(name, values[0]) != values[0] and name not in covered
    ]


def name_aims(view: JummaView, texts: Texts, *, spoken: bool = False) -> list[str]:
    """How near a hand of Jumma is to winning, and which of the cards that it lacks are buried."""
    named = []
    for aim in aims(view.hand, view.buried):
        words = texts("jumma-aim", aim=name_aim(aim, texts), held=aim.held, needed=aim.needed)
        if aim.buried:
            cards = texts.cards(cards_in(aim.buried), spoken=spoken)
            words = texts("jumma-aim-buried", aim=words, cards=cards)
        named.append(words)
    return named


def name_aim(aim: Aim, texts: Texts) -> str:
    return texts(f"picture-{aim.combination}" if aim.rank is None else f"several-{RANKS[aim.rank]}")
