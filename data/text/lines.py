"""A line of play in few words: one sentence for a whole bout."""

from collections.abc import Iterator, Sequence

from data.text.narration import tell
from data.text.texts import Texts
from engine.cards import Card
from engine.game import Event

MOST_SENTENCES = 10
MOST_CHARACTERS = 2000
ENDING = 3
"""A longer line loses its middle, and keeps this many sentences of its end."""
_UNTOLD = frozenset({"pass", "take", "draw"})


def tell_line(
    game: str, events: Sequence[Event], names: Sequence[str], texts: Texts, *, spoken: bool = False
) -> list[str]:
    """`events` must not begin in the middle of a bout."""
    # Once the last event has said who lost, who went out just before goes without saying.
    if events and events[-1].kind != "out":
        *before, last = events
        while before and before[-1].kind == "out":
            before.pop()
        events = [*before, last]
    told = list(_sentences(game, events, names, texts, spoken))
    opening, ending = told[:-ENDING], told[-ENDING:]
    while opening and (len(told) > MOST_SENTENCES or sum(map(len, told)) > MOST_CHARACTERS):
        opening.pop()
        told = [*opening, "…", *ending]
    return told


def _sentences(
    game: str, events: Sequence[Event], names: Sequence[str], texts: Texts, spoken: bool
) -> Iterator[str]:
    leads: list[Event] = []
    attacks: list[Card] = []
    beaten_by: dict[Card, Card] = {}

    def in_words(event: Event) -> str:
        return tell(game, event, names, texts, spoken=spoken)

    def pair(attack: Card) -> str:
        card = texts.cards([attack], spoken=spoken)
        if attack not in beaten_by:
            return card
        defence = texts.cards([beaten_by[attack]], spoken=spoken)
        return texts("bout-beaten", attack=card, defence=defence)

    for event in events:
        if event.kind in ("attack", "transfer", "add"):
            attacks += event.cards
            leads += [event] * (event.kind != "add")
        elif event.kind == "beat":
            beaten_by[event.cards[1]] = event.cards[0]
        elif event.kind in ("beaten", "pick-up"):
            *passed_on, last = leads
            assert last.seat is not None and event.seat is not None
            seats = {"name": names[last.seat], "other": names[event.seat]}
            bout = texts(f"line-{last.kind}", cards=" · ".join(map(pair, attacks)), **seats)
            taken = [texts("line-taken", other=seats["other"])] * (event.kind == "pick-up")
            yield " ".join([*map(in_words, passed_on), bout, *taken])
            leads, attacks, beaten_by = [], [], {}
        elif event.kind not in _UNTOLD:
            yield in_words(event)
