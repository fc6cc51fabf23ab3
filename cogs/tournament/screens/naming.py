"""How a tournament, its rounds, its people and its buttons are named."""

from collections.abc import Iterable, Sequence

from cogs.tournament.screens.addresses import EventPage, ForAnyone, ForOrganisers
from cogs.ui.markup import escaped, heading
from cogs.ui.paging import pager
from cogs.ui.parts import Button, Style, characters_in
from cogs.ui.reader import Reader
from data.tournaments.tournament import NUMBERED_LENGTH, SERVER_EMOJI, Event
from engine.tournament import GameResult, Kind, Match, match_points


def event_name(event: Event) -> str:
    """Safe to put in a message, where a server's emoji is left for Discord to draw."""
    parts, done = [], 0
    for emoji in SERVER_EMOJI.finditer(event.name):
        parts += [_escaped_part(event.name[done : emoji.start()]), emoji[0]]
        done = emoji.end()
    return "".join([*parts, _escaped_part(event.name[done:])])


def _escaped_part(text: str) -> str:
    return text.replace(text.strip(), escaped(text, NUMBERED_LENGTH)) if text.strip() else text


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
    return person.name if person.user_id else reader("deleted-player")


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
    marks = marks_of(match.results[game])
    if set(marks) == {"won"}:
        return reader(
            "tourney-drawn", names=" · ".join(name(event, one, reader) for one in match.seats)
        )
    return " · ".join(
        reader(f"tourney-mark-{mark}", name=name(event, entrant, reader))
        for entrant, mark in zip(match.seats, marks, strict=True)
    )


def some_of(names: Sequence[str], room: int, reader: Reader) -> str:
    """As many names as fit in so many characters, and a count of the rest."""
    for count, one in enumerate(names):
        room -= characters_in([one]) + 1
        if room < 0:
            shown = ", ".join(names[:count])
            return reader("tourney-and-more", names=shown, count=len(names) - count)
    return ", ".join(names)


def button(event: Event, action: str, reader: Reader, style: Style = Style.GREY) -> Button:
    """A button for anyone, which `cogs.tournament.players` handles."""
    return Button(reader(f"tourney-button-{action}"), ForAnyone(event.id, action).text, style)


def organiser_button(
    event: Event, action: str, reader: Reader, style: Style = Style.GREY
) -> Button:
    return Button(reader(f"tourney-button-{action}"), ForOrganisers(event.id, action).text, style)


def turning(event: Event, action: str, page: int, pages: int, reader: Reader) -> list[Button]:
    return pager(page, pages, reader, lambda to: EventPage(event.id, action, to))


def encore(event: Event, reader: Reader) -> list[Button | None]:
    """For a finished event: the way to another like it, and to its series' champions."""
    champions = button(event, "champions", reader) if event.series else None
    return [organiser_button(event, "again", reader), champions]


def lines(texts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, texts))
