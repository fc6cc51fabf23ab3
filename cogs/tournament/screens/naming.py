"""How a tournament, its rounds, its people and its buttons are named."""

from collections.abc import Iterable, Sequence

from cogs.table.screens.arena import pause_button
from cogs.tournament.screens.addresses import ForAnyone, ForOrganisers, TournamentPage
from cogs.ui.markup import escaped, heading
from cogs.ui.paging import pager
from cogs.ui.parts import Button, Style, characters_in
from cogs.ui.reader import Reader
from data.tournaments.options import NUMBERED_LENGTH, SERVER_EMOJI
from data.tournaments.tournament import Tournament
from engine.tournament.points import match_points
from engine.tournament.rounds import Kind, Match

_STYLES = {
    **dict.fromkeys(("join", "check-in", "take", "start", "resume"), Style.GREEN),
    "seat": Style.BLUE,
    "watch": Style.BLUE,
    "cancel": Style.RED,
}


def tournament_name(tournament: Tournament) -> str:
    """Safe to put in a message, where a server's emoji is left for Discord to draw."""
    parts, done = [], 0
    for emoji in SERVER_EMOJI.finditer(tournament.name):
        parts += [_escaped_part(tournament.name[done : emoji.start()]), emoji[0]]
        done = emoji.end()
    return "".join([*parts, _escaped_part(tournament.name[done:])])


def _escaped_part(text: str) -> str:
    return text.replace(text.strip(), escaped(text, NUMBERED_LENGTH)) if text.strip() else text


def tournament_heading(tournament: Tournament, reader: Reader) -> str:
    return heading(("" if reader.text_only else "🏆 ") + tournament_name(tournament))


def text_key(tournament: Tournament, key: str, reader: Reader) -> str:
    """An arena has no rounds, matches or check-in, so for some texts it has `arena-<key>`."""
    own = f"arena-{key}"
    return own if tournament.is_arena and reader.texts.has(own) else key


def round_name(tournament: Tournament, number: int, reader: Reader) -> str:
    """`number` counts every round from 0. As people count them, play-offs are left out."""
    if tournament.is_arena:
        return reader("arena-game", number=number + 1)
    round_ = tournament.rounds[number]
    if round_.kind is not Kind.REGULAR:
        return reader(f"tournament-{round_.kind}" + (f"-{round_.prize}" if round_.prize else ""))
    regular = sum(each.kind is Kind.REGULAR for each in tournament.rounds[: number + 1])
    return reader("tournament-round", number=regular, of=max(regular, tournament.expected_rounds))


def bare_name(tournament: Tournament, entrant: int | None, reader: Reader) -> str:
    """Not escaped."""
    if entrant is None:
        return reader("tournament-computer")
    person = tournament.by_number[entrant]
    return person.name if person.user_id else reader("deleted-player")


def name(tournament: Tournament, entrant: int | None, reader: Reader) -> str:
    return escaped(bare_name(tournament, entrant, reader))


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def match_line(tournament: Tournament, match: Match, reader: Reader) -> str:
    """Who sits there, with their points once they have any."""
    names = [name(tournament, entrant, reader) for entrant in match.seats]
    if not match.results:
        return " · ".join(names)
    points = map(figure, match_points(match))
    return " · ".join(f"{one} **{own}**" for one, own in zip(names, points, strict=True))


def result_line(tournament: Tournament, match: Match, game: int, reader: Reader) -> str:
    marks = match.results[game].marks
    if set(marks) == {"won"}:
        return reader(
            "tournament-drawn",
            names=" · ".join(name(tournament, one, reader) for one in match.seats),
        )
    return " · ".join(
        reader(f"tournament-mark-{mark}", name=name(tournament, entrant, reader))
        for entrant, mark in zip(match.seats, marks, strict=True)
    )


def some_of(names: Sequence[str], room: int, reader: Reader) -> str:
    """As many names as fit in so many characters, and a count of the rest."""
    for count, one in enumerate(names):
        room -= characters_in([one]) + 1
        if room < 0:
            shown = ", ".join(names[:count])
            return reader("tournament-and-more", names=shown, count=len(names) - count)
    return ", ".join(names)


def button(tournament: Tournament, action: str, reader: Reader) -> Button:
    """A button for anyone, which `cogs.tournament.players` handles."""
    if action == "pause":
        return pause_button(tournament.id, reader, paused=True)
    style = _STYLES.get(action, Style.GREY)
    return Button(
        reader(f"tournament-button-{action}"), ForAnyone(tournament.id, action).text, style
    )


def organiser_button(tournament: Tournament, action: str, reader: Reader) -> Button:
    label, style = reader(f"tournament-button-{action}"), _STYLES.get(action, Style.GREY)
    return Button(label, ForOrganisers(tournament.id, action).text, style)


def page_buttons(
    tournament: Tournament, action: str, page: int, pages: int, reader: Reader
) -> list[Button]:
    return pager(page, pages, reader, lambda to: TournamentPage(tournament.id, action, to))


def after_the_finish(tournament: Tournament, reader: Reader) -> list[Button | None]:
    """For a finished tournament: the way to another like it, and to its series' champions."""
    champions = button(tournament, "champions", reader) if tournament.series else None
    is_followed = tournament.series and tournament.series.next_id
    return [None if is_followed else organiser_button(tournament, "again", reader), champions]


def lines(texts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, texts))
