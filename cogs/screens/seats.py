"""How a table and those at it are named."""

from collections.abc import Sequence

from cogs.pictures.look import Sitter
from cogs.screens.games import SCREENS
from cogs.screens.markup import escaped, plain
from cogs.screens.reader import Reader
from cogs.tables.showing import ShownTable
from cogs.tables.tournament.fixtures import Fixture
from data.event import NUMBERED_LENGTH
from data.narration import name_rules
from data.tables import Presence, Seat, Table, Terms

TITLE_LENGTH = 60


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


def table_name(table: Table | ShownTable, reader: Reader) -> str:
    return reader("table-name", game=reader(f"game-{table.terms.game}"), number=str(table.id))


def title(table: Table | ShownTable, reader: Reader) -> str:
    emoji = "" if reader.text_only else f"{SCREENS[table.terms.game].emoji} "
    event = f" · {escaped(table.terms.title, TITLE_LENGTH)}" if table.terms.title else ""
    return emoji + table_name(table, reader) + event


def thread_name(table: Table | ShownTable, reader: Reader) -> str:
    """A tournament's thread serves every round, so it is named for no one table."""
    if table.terms.title and table.terms.fixture:
        match = reader("tourney-match", number=Fixture.named(table.terms.fixture).match + 1)
        return f"{plain(table.terms.title, NUMBERED_LENGTH)} · {match}"
    return table_name(table, reader)


def terms_line(terms: Terms, reader: Reader, *, clock: bool = True, rated: bool = True) -> str:
    """`rated` is False at a table that those who sit there make unrated, whatever its terms."""
    words = name_rules(terms.game, terms.rules, reader.texts) or [reader("usual-rules")]
    if clock:
        words.append(reader(f"choice-speed-{terms.speed}"))
    if not (terms.rated and rated):
        words.append(reader("terms-unrated"))
    return " · ".join(words)
