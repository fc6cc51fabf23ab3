"""What a tournament says in its channel."""

from functools import partial

from cogs.drawing.standings import draw_podium
from cogs.tournament.logic.progress import PAUSE_SECONDS
from cogs.tournament.logic.series import MOST_UNENTERED
from cogs.tournament.screens.naming import (
    bare_name,
    button,
    encore,
    event_heading,
    event_name,
    name,
    result_line,
    round_name,
)
from cogs.ui.markup import channel_link, escaped, mention, small, timestamp
from cogs.ui.parts import Accent, Button, Message, Note, Picture, Screen, Style, rows
from cogs.ui.reader import Reader
from data.dates import DAY
from data.tables.table import HURRIED_SECONDS
from data.tournaments.tournament import Announcement, Event, Person
from engine.tournament import Match

ADVERTISEMENTS = {"sign-up": "join", "last-call": "check-in"}
"""What the whole server is told, with the button of each."""
_UNPINGED = {"withdrew"}
"""Those whom it names know already."""
_WITH_RESULT = {"corrected", "forfeited"}
_BUTTONS = {
    "check-in": ("check-in", "withdraw"),
    "round": ("seat", "tables", "standings"),
    "break": ("standings",),
    "corrected": ("standings",),
    "offer": ("take", "pass"),
    "offer-paused": ("take", "pass"),
}
_STYLES = {"check-in": Style.GREEN, "seat": Style.BLUE, "take": Style.GREEN}


def announcement(event: Event, told: Announcement, reader: Reader) -> Message:
    if told.kind == "podium":
        return podium_screen(event, reader)
    pinged = () if told.kind in _UNPINGED else tuple(p.user_id for p in told.people if p.user_id)
    people = (
        mention(one.user_id)
        if one.user_id in pinged and one.user_id
        else escaped(one.name or reader("deleted-player"))
        for one in told.people
    )
    has_round = told.round in range(len(event.rounds))
    text = reader(
        f"announce-{told.kind}",
        event=event_name(event),
        people=" ".join(people),
        count=len(told.people),
        round=round_name(event, told.round or 0, reader) if has_round else "",
        match=told.match + 1,
        game=told.game + 1,
        time=timestamp(told.moment or 0),
        date=timestamp(told.moment or 0, "F"),
        least=event.cup.plan.seats[0],
        seconds=HURRIED_SECONDS,
        days=PAUSE_SECONDS // DAY,
        editions=MOST_UNENTERED,
    )
    if match := _match_told_of(event, told):
        text += "\n" + result_line(event, match, told.game, reader)
    return Note(text, pinged, _buttons(event, told.kind, reader))


def named_in(event: Event, told: Announcement) -> list[Person]:
    match = _match_told_of(event, told)
    return [*told.people, *(event.by_number[one] for one in (match.entrants if match else ()))]


def _match_told_of(event: Event, told: Announcement) -> Match | None:
    """None also once a correction has taken its round back."""
    if told.kind not in _WITH_RESULT or told.round not in range(len(event.rounds)):
        return None
    matches = event.rounds[told.round or 0].matches[told.match :]
    return matches[0] if matches and told.game < len(matches[0].results) else None


def advertisement(event: Event, kind: str, role_id: int | None, reader: Reader) -> Note:
    """For the server's announcement channel, where it pings this role."""
    starts_at = event.setup.starts_at
    text = reader(
        f"advertise-{kind}" + (".by-hand" if starts_at is None else ""),
        event=event_name(event),
        game=reader(f"game-{event.setup.game}"),
        channel=channel_link(event.channel_id),
        time=timestamp(starts_at or 0),
        date=timestamp(starts_at or 0, "F"),
    )
    enter = (button(event, ADVERTISEMENTS[kind], reader, Style.GREEN),)
    if role_id is None:
        return Note(text, buttons=enter)
    return Note(f"<@&{role_id}> {text}", buttons=enter, roles=(role_id,))


def podium_screen(event: Event, reader: Reader) -> Screen:
    if not event.podium:
        text = reader("tourney-no-podium")
        return Screen.of(event_heading(event, reader), text, accent=Accent.GREY)
    names = tuple(bare_name(event, person.number, reader) for person in event.podium)
    subject = (event.title, names, reader.look)
    alt = reader("tourney-alt-podium", leaders=", ".join(names))
    return Screen.of(
        event_heading(event, reader),
        Picture("podium", alt, subject, partial(draw_podium, *subject)),
        *(
            reader(f"tourney-podium-{place}", name=name(event, person.number, reader))
            for place, person in enumerate(event.podium, 1)
        ),
        small(reader("tourney-trophies")),
        *rows([button(event, "standings", reader), button(event, "csv", reader)]),
        *rows(encore(event, reader)),
        accent=Accent.GOLD,
    )


def _buttons(event: Event, kind: str, reader: Reader) -> tuple[Button, ...]:
    actions = _BUTTONS.get(kind, ())
    return tuple(button(event, each, reader, _STYLES.get(each, Style.GREY)) for each in actions)
