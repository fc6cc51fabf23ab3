"""How a tournament, its rounds, its people and its buttons are named."""

from collections.abc import Iterable, Sequence

from cogs.screens.markup import escaped, heading
from cogs.screens.parts import Button, Style, address, characters_in
from cogs.screens.reader import Reader
from data.event import NAME_LENGTH, Event
from engine.tournament import GameResult, Kind, Match, match_points


def event_name(event: Event) -> str:
    return escaped(event.setup.name, NAME_LENGTH)


def event_heading(event: Event, reader: Reader) -> str:
    return heading(("" if reader.text_only else "🏆 ") + event_name(event))


def round_name(event: Event, number: int, reader: Reader) -> str:
    """`number` counts every round from 0. As people count them, play-offs are left out."""
    round_ = event.rounds[number]
    if round_.kind is not Kind.REGULAR:
        return reader(f"tourney-{round_.kind}" + (f"-{round_.prize}" if round_.prize else ""))
    regular = sum(each.kind is Kind.REGULAR for each in event.rounds[: number + 1])
    return reader("tourney-round", number=regular, of=max(regular, event.expected_rounds))


def bare_name(event: Event, entrant: int | None, reader: Reader) -> str:
    """Not escaped."""
    if entrant is None:
        return reader("tourney-computer")
    person = event.by_number[entrant]
    return person.name if person.user_id else reader("tourney-forgotten")


def name(event: Event, entrant: int | None, reader: Reader) -> str:
    return escaped(bare_name(event, entrant, reader))


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def match_line(event: Event, match: Match, reader: Reader) -> str:
    """Who sits there, with their points once they have any."""
    names = [name(event, entrant, reader) for entrant in match.seats]
    if not match.results:
        return " · ".join(names)
    points = map(figure, match_points(match))
    return " · ".join(f"{one} **{own}**" for one, own in zip(names, points, strict=True))


def marks_of(result: GameResult) -> list[str]:
    """For each seat `won`, `lost` or `forfeit`. In a draw all have won."""
    ranks = result.scored
    return [
        "forfeit" if seat in result.forfeits else "won" if rank == min(ranks) else "lost"
        for seat, rank in enumerate(ranks)
    ]


def result_line(event: Event, match: Match, game: int, reader: Reader) -> str:
    return " · ".join(
        reader(f"tourney-mark-{mark}", name=name(event, entrant, reader))
        for entrant, mark in zip(match.seats, marks_of(match.results[game]), strict=True)
    )


def some_of(names: Sequence[str], room: int, reader: Reader) -> str:
    """As many names as fit in so many characters, and a count of the rest."""
    for count, one in enumerate(names):
        room -= characters_in([one]) + 1
        if room < 0:
            shown = ", ".join(names[:count])
            return reader("tourney-and-more", names=shown, count=len(names) - count)
    return ", ".join(names)


def button(
    event: Event, action: str, reader: Reader, style: Style = Style.GREY, *more: object
) -> Button:
    """A button for anyone, which `cogs.tournament.players` handles."""
    return Button(reader(f"tourney-button-{action}"), place(event, action, *more), style)


def place(event: Event, action: str, *more: object) -> str:
    return address("tourney", event.id, action, *more)


def lines(texts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, texts))
