"""What `/moderate` shows: bars, suspicious pairs, a void of many games, and the log."""

from collections.abc import Collection, Sequence

from cogs.games.results import signed
from cogs.ui.addresses import Address
from cogs.ui.links import TakeTrophy
from cogs.ui.markup import escaped, heading, mention, small, timestamp
from cogs.ui.paging import newer_and_older, page_of
from cogs.ui.parts import Button, Choice, Part, Screen, Select, Style, rows
from cogs.ui.reader import Reader
from data.moderation.bars import Bar
from data.moderation.moderation_log import LogEntry
from data.moderation.suspects import Suspects
from data.scores.members import Member
from data.tournaments.options import NUMBERED_LENGTH
from data.tournaments.played_games import VoidedTrophy
from engine.games import GAMES

BARS_A_PAGE = 6
REASON_LENGTH = 100


class BarList(Address, handler="bars"):
    """A page. As a select's address, it lifts the bar whose id is chosen."""

    page: int = 0
    control: str | None = None


class ShortenBar(Address, handler="bar-shorten"):
    question: int
    """The id of the command that was asked about."""


class LogPage(Address, handler="mod-log"):
    page: int = 0


class VoidMany(Address, handler="void-many"):
    """By member, since a player may have deleted their data. Unconfirmed, it asks first."""

    confirmed: bool
    member: int
    opponent: int | None = None


class UndoVoid(Address, handler="void-undo"):
    entry: int


def bars_screen(bars: Sequence[Bar], page: int, reader: Reader) -> Screen:
    shown, page, pages = page_of(list(enumerate(bars, 1)), BARS_A_PAGE, page)
    lines = [
        f"**{number}.** {_person(bar.user_id, reader)} · {bar_length(bar.until, reader)}\n"
        + small(" · ".join(filter(None, [timestamp(bar.since, "d"), _reason(bar.reason)])))
        for number, bar in shown
    ]
    choices = tuple(Choice(reader("choice-lift", number=n), str(bar.id)) for n, bar in shown)
    return Screen.of(
        heading(reader("bars-title")),
        *(lines or [reader("bars-none")]),
        Select(reader("select-lift"), BarList(page, "lift").text, choices) if choices else None,
        *rows(newer_and_older(page, page + 1 < pages, reader, BarList)),
    )


def bar_length(until: float | None, reader: Reader) -> str:
    return reader("bar-until", time=timestamp(until, "f")) if until else reader("bar-for-good")


def shorten_question(bar: Bar, user_id: int, until: float, question: int, reader: Reader) -> Screen:
    old, new = bar_length(bar.until, reader), bar_length(until, reader)
    return Screen.of(
        reader("bar-shorten", player=mention(user_id), old=old, new=new),
        small(_reason(bar.reason) or ""),
        *rows([Button(reader("button-shorten-bar"), ShortenBar(question).text, Style.RED)]),
    )


def suspects_screen(pairs: Sequence[Suspects], reader: Reader) -> Screen:
    if not pairs:
        return Screen.of(heading(reader("suspects-title")), reader("suspects-none"))
    lines = [
        reader(
            "suspects-pair",
            number=number,
            gainer=_member(pair.gainer, reader),
            giver=_member(pair.giver, reader),
        )
        + "\n"
        + small(
            reader(
                "suspects-figures",
                games=pair.games,
                wins=pair.wins,
                forfeits=pair.forfeits,
                gain=signed(pair.gain),
                all=pair.givers_games,
            )
        )
        for number, pair in enumerate(pairs, 1)
    ]
    buttons = [
        Button(reader("button-void-pair", number=n), VoidMany(False, gainer.id, giver.id).text)
        for n, (gainer, giver, *_) in enumerate(pairs, 1)
    ]
    title, caution = heading(reader("suspects-title")), small(reader("suspects-caution"))
    return Screen.of(title, *lines, caution, *rows(buttons))


def void_many_question(members: Sequence[Member], count: int, reader: Reader) -> Screen:
    player, other = (_member(each, reader) for each in (members[0], members[-1]))
    key = "void-pair-question" if len(members) > 1 else "void-player-question"
    confirm = VoidMany(True, *(each.id for each in members)).text
    return Screen.of(
        reader(key, player=player, other=other, games=reader("count-games", count=count)),
        reader("void-many-effect"),
        *rows([Button(reader("button-void-many"), confirm, Style.RED)]),
    )


def voided_screen(entry: LogEntry, trophies: Sequence[VoidedTrophy], reader: Reader) -> Screen:
    games = reader("count-games", count=entry.facts["count"])
    undo = Button(reader("button-undo"), UndoVoid(entry.id).text)
    return Screen.of(
        reader("void-many-done", games=games), *rows([undo]), *trophy_offer(trophies, reader)
    )


def trophy_offer(trophies: Sequence[VoidedTrophy], reader: Reader) -> list[Part]:
    """After a void, which leaves a tournament's podium as it was."""
    lines, buttons = [], []
    for number, (tournament_id, title, user_id, place) in enumerate(trophies, 1):
        who, name = mention(user_id), escaped(title, NUMBERED_LENGTH)
        lines.append(reader("void-trophy", number=number, player=who, place=place, tournament=name))
        address = TakeTrophy(tournament_id, user_id).text
        buttons.append(Button(reader("button-take-trophy", number=number), address, Style.RED))
    return [reader("void-trophies"), *lines, *rows(buttons)] if trophies else []


def log_screen(
    entries: Sequence[LogEntry], undoable: Collection[int], page: int, more: bool, reader: Reader
) -> Screen:
    voids = [entry.id for entry in entries if entry.id in undoable]
    lines = [
        (f"**{voids.index(entry.id) + 1}.** " if entry.id in voids else "") + _told(entry, reader)
        for entry in entries
    ]
    undo = [
        Button(reader("button-undo-entry", number=number), UndoVoid(entry).text)
        for number, entry in enumerate(voids, 1)
    ]
    return Screen.of(
        heading(reader("log-title")),
        *(lines or [reader("log-empty")]),
        *rows(undo),
        *rows(newer_and_older(page, more, reader, LogPage)),
    )


def _told(entry: LogEntry, reader: Reader) -> str:
    words = {name: _fact(name, value, reader) for name, value in entry.facts.items()}
    words["player"] = _person(entry.user_id, reader)
    words["other"] = _person(entry.other_user_id, reader)
    round_ = reader("tournament-log-round", **words) if "round" in words else None
    players = " ".join(_person(user_id, reader) for user_id in entry.players)
    details = [timestamp(entry.at, "f"), _reason(entry.reason), round_, players]
    about = " · ".join(filter(None, details))
    told = reader(f"log-{entry.kind}", **words)
    return f"{_person(entry.moderator_id, reader)} {told}\n{small(about)}"


def _fact(name: str, value: str | int, reader: Reader) -> str | int:
    match name, value:
        case "game", str() if value in GAMES:
            return reader(f"game-{value}")
        case "role", int():
            return f"<@&{value}>"
        case "until", int():
            return timestamp(value, "f")
    return escaped(value, 60) if isinstance(value, str) else value


def _reason(reason: str) -> str | None:
    return escaped(reason, REASON_LENGTH) if reason else None


def _person(user_id: int | None, reader: Reader) -> str:
    return mention(user_id) if user_id else reader("deleted-player")


def _member(member: Member, reader: Reader) -> str:
    """With a mention, since a second account may well have the name of the first."""
    who = _person(member.user_id, reader)
    return f"{escaped(member.name)} ({who})" if member.name else who
