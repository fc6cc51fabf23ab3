"""What a tournament says in its channel."""

from functools import partial

from cogs.drawing.standings import draw_podium
from cogs.tournament.logic.progress import PAUSE_SECONDS
from cogs.tournament.logic.series import MOST_UNENTERED
from cogs.tournament.screens.naming import (
    after_the_finish,
    bare_name,
    button,
    name,
    result_line,
    round_name,
    text_key,
    tournament_heading,
    tournament_name,
)
from cogs.ui.markup import channel_link, escaped, mention, small, timestamp
from cogs.ui.parts import Accent, Message, Note, Picture, Screen, rows
from cogs.ui.reader import Reader
from data.dates import DAY
from data.tables.table import HURRIED_SECONDS
from data.tournaments.messages import ADVERTISEMENTS, Announcement
from data.tournaments.participant import Participant
from data.tournaments.tournament import Phase, Tournament
from engine.tournament.rounds import Match

_UNPINGED = {"withdrew"}
"""These announcements ping nobody, since the people whom they name know already."""
_WITH_RESULT = {"corrected", "forfeited"}
_BUTTONS = {
    "check-in": ("check-in", "withdraw"),
    "round": ("seat", "tables", "standings"),
    "arena-begins": ("join", "pause", "watch"),
    "break": ("standings",),
    "corrected": ("standings",),
    "offer": ("take", "pass"),
    "offer-paused": ("take", "pass"),
}


def announcement(tournament: Tournament, told: Announcement, reader: Reader) -> Message:
    if told.kind == "podium":
        return podium_screen(tournament, reader)
    pinged = () if told.kind in _UNPINGED else tuple(p.user_id for p in told.people if p.user_id)
    people = (
        mention(one.user_id)
        if one.user_id in pinged and one.user_id
        else escaped(one.name or reader("deleted-player"))
        for one in told.people
    )
    has_round = told.round in range(len(tournament.rounds))
    text = reader(
        text_key(tournament, f"announce-{told.kind}", reader),
        tournament=tournament_name(tournament),
        people=" ".join(people),
        count=len(told.people),
        round=round_name(tournament, told.round or 0, reader) if has_round else "",
        match=told.match + 1,
        game=told.game + 1,
        time=timestamp(told.moment or 0),
        date=timestamp(told.moment or 0, "F"),
        least=tournament.scoresheet.plan.seats[0],
        seconds=HURRIED_SECONDS,
        days=PAUSE_SECONDS // DAY,
        editions=MOST_UNENTERED,
    )
    if match := _match_told_of(tournament, told):
        text += "\n" + result_line(tournament, match, told.game, reader)
    buttons = tuple(button(tournament, action, reader) for action in _BUTTONS.get(told.kind, ()))
    return Note(text, pinged, buttons)


def named_in(tournament: Tournament, told: Announcement) -> list[Participant]:
    match = _match_told_of(tournament, told)
    return [*told.people, *(tournament.by_number[one] for one in (match.entrants if match else ()))]


def _match_told_of(tournament: Tournament, told: Announcement) -> Match | None:
    """None also once a correction has taken its round back."""
    if told.kind not in _WITH_RESULT or told.round not in range(len(tournament.rounds)):
        return None
    matches = tournament.rounds[told.round or 0].matches[told.match :]
    return matches[0] if matches and told.game < len(matches[0].results) else None


def advertisement(tournament: Tournament, kind: str, role_id: int | None, reader: Reader) -> Note:
    """For the server's announcement channel, where it pings this role."""
    if not tournament.is_advertised:
        is_off = tournament.phase in (Phase.CANCELLED, Phase.CALLED_OFF)
        key = f"advertise-{tournament.phase if is_off else 'closed'}"
        channel = channel_link(tournament.channel_id)
        return Note(reader(key, tournament=tournament_name(tournament), channel=channel))
    starts_at = tournament.setup.starts_at and tournament.shown(tournament.setup.starts_at)
    key = f"advertise-{kind}" + (".by-hand" if starts_at is None else "")
    if tournament.is_arena and (tournament.phase.is_running or kind != "sign-up"):
        key = "arena-advertise"
    text = reader(
        key,
        tournament=tournament_name(tournament),
        game=reader(f"game-{tournament.setup.game}"),
        channel=channel_link(tournament.channel_id),
        time=timestamp(starts_at or 0),
        date=timestamp(starts_at or 0, "F"),
    )
    enter = (button(tournament, "join" if tournament.is_arena else ADVERTISEMENTS[kind], reader),)
    if role_id is None:
        return Note(text, buttons=enter)
    return Note(f"<@&{role_id}> {text}", buttons=enter, roles=(role_id,))


def podium_screen(tournament: Tournament, reader: Reader) -> Screen:
    if not tournament.podium:
        text = reader("tournament-no-podium")
        return Screen.of(tournament_heading(tournament, reader), text, accent=Accent.GREY)
    names = tuple(bare_name(tournament, person.number, reader) for person in tournament.podium)
    subject = (tournament.title, names, reader.look)
    alt = reader("tournament-alt-podium", leaders=", ".join(names))
    return Screen.of(
        tournament_heading(tournament, reader),
        Picture("podium", alt, subject, partial(draw_podium, *subject)),
        *(
            reader(f"tournament-podium-{place}", name=name(tournament, person.number, reader))
            for place, person in enumerate(tournament.podium, 1)
        ),
        small(reader("tournament-trophies")),
        *rows([button(tournament, "standings", reader), button(tournament, "csv", reader)]),
        *rows(after_the_finish(tournament, reader)),
        accent=Accent.GOLD,
    )
