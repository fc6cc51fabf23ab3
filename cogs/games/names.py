"""How a table and those at it are named."""

from collections.abc import Sequence

from cogs.drawing.look import Sitter
from cogs.ui.markup import escaped
from cogs.ui.reader import Reader
from data.tables.table import Presence, Seat, Terms
from data.text.narration import name_rules
from engine.pairs import SIDES


def bare_names(seats: Sequence[Seat], reader: Reader) -> list[str]:
    """Not escaped. Computers are the animals of Russian tales, in the order they sit."""
    animals = (reader(f"computer-{number}") for number in range(len(seats)))
    return [next(animals) if seat.user_id is None else seat.name for seat in seats]


def names(seats: Sequence[Seat], reader: Reader) -> list[str]:
    """Safe to put in a message."""
    return [escaped(name) for name in bare_names(seats, reader)]


def labelled_names(seats: Sequence[Seat], reader: Reader, *, levels: bool = True) -> list[str]:
    """Safe names that say who is a computer, and for whom a stand-in plays."""
    labelled = []
    for seat, name in zip(seats, names(seats, reader), strict=True):
        if seat.level and not levels:
            name = f"🤖\u00a0{name}"
        elif seat.level:
            name = reader("seat-computer", name=name, level=reader(f"level-{seat.level}"))
        elif seat.presence in (Presence.AWAY, Presence.LEFT):
            name = reader(f"seat-{seat.presence}", name=name)
        labelled.append(name)
    return labelled


def sitters(seats: Sequence[Seat], reader: Reader) -> tuple[Sitter, ...]:
    return tuple(
        Sitter(name, seat.user_id is None, seat.presence in (Presence.AWAY, Presence.LEFT))
        for seat, name in zip(seats, bare_names(seats, reader), strict=True)
    )


def side_name(side: int, reader: Reader) -> str:
    return reader("side-name", letter=reader(f"side-letter-{side}"))


def sides_line(names: Sequence[str], reader: Reader) -> str:
    """Who plays with whom in pairs. `names` are by seat."""
    return " · ".join(
        reader("side-players", side=side_name(side, reader), one=names[one], other=names[other])
        for side, (one, other) in enumerate(SIDES)
    )


def terms_line(terms: Terms, reader: Reader, *, clock: bool = True, rated: bool = True) -> str:
    """`rated` is False at a table that those who sit there make unrated, whatever its terms."""
    words = name_rules(terms.game, terms.rules, reader.texts) or [reader("usual-rules")]
    if clock:
        words.append(reader(f"choice-speed-{terms.speed}"))
    if not (terms.rated and rated):
        words.append(reader("terms-unrated"))
    return " · ".join(words)
