"""The list of finished games, and the result of one of them in words."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cogs.games.names import bare_names, labelled_names, sides_line
from cogs.games.results import by_place, game_choices, person_name, place_line, signed
from cogs.scores.screens.addresses import EVERY_GAME, HistoryPage, PastMove
from cogs.ui.markup import escaped, heading, plain, small, timestamp
from cogs.ui.paging import newer_and_older
from cogs.ui.parts import DESCRIPTION_LENGTH, Choice, Screen, Select, rows
from cogs.ui.reader import Reader
from data.scores.history import PastGame
from data.tables.no_server import NO_SERVER
from data.tables.table import Seat
from engine.ai import Level
from engine.game import Outcome

NAMES_LISTED = 3


class HistoryFilter(NamedTuple):
    """A page of a list of games. A game's controls carry it, for the way back."""

    game: str = EVERY_GAME
    user_id: int = 0
    """0 for everyone's games."""
    page: int = 0

    @property
    def address(self) -> str:
        return HistoryPage(*self).text


def history_screen(
    games: Sequence[PastGame],
    more: bool,
    wanted: HistoryFilter,
    name: str | None,
    reader: Reader,
    *,
    private: bool,
) -> Screen:
    title = reader("history-title-private" if private else "history-title")
    if wanted.user_id and not private:
        title = reader("history-title-of", name=person_name(wanted.user_id, name))
    choices = tuple(
        Choice(game_name(game, reader), str(game.id), description=_who(game, reader))
        for game in games
    )
    every = Choice(reader("history-every-game"), EVERY_GAME, wanted.game == EVERY_GAME)
    kinds = (every, *game_choices(wanted.game, reader))
    at = partial(HistoryPage, wanted.game, wanted.user_id)
    return Screen.of(
        heading(title),
        *([_entry(game, reader) for game in games] or [reader("history-empty")]),
        Select(reader("select-past-game"), PastMove(*wanted).text, choices) if games else None,
        Select(reader("select-game"), HistoryPage(*wanted, "game").text, kinds),
        *rows(newer_and_older(wanted.page, more, reader, at)),
    )


def game_name(game: PastGame, reader: Reader) -> str:
    return reader("history-name", game=reader(f"game-{game.game}"), number=str(game.id))


def seats_of(game: PastGame, reader: Reader) -> tuple[Seat, ...]:
    """Someone whose data was deleted gets user id 0, so as not to be taken for a computer."""
    return tuple(
        Seat(None, level=Level(player.level))
        if player.level
        else Seat(player.user_id or 0, player.name or reader("deleted-player"))
        for player in game.players
    )


def result_lines(game: PastGame, reader: Reader) -> list[str | None]:
    names = labelled_names(seats_of(game, reader), reader)
    scores = [player.score for player in game.players]
    counts = not (game.voided or game.corrected)
    gains = [None if gain is None or not counts else signed(gain) for gain in game.gains]
    is_aborted = game.outcome is Outcome.DRAW and scores[0].place is None
    return [
        reader("replay-aborted") if is_aborted else None,
        *(place_line(names[seat], scores[seat], gains[seat], reader) for seat in by_place(scores)),
        small(reader(f"unrated-{game.unrated}")) if game.unrated else None,
        small(reader("replay-voided")) if game.voided else None,
        small(reader("replay-corrected")) if game.corrected else None,
    ]


def _entry(game: PastGame, reader: Reader) -> str:
    names = [escaped(name) for name in bare_names(seats_of(game, reader), reader)]
    listed = ", ".join(names[:NAMES_LISTED])
    if game.in_pairs:
        listed = sides_line(names, reader)
    elif len(names) > NAMES_LISTED:
        listed += " " + reader("and-more", count=len(names) - NAMES_LISTED)
    about = [reader(f"game-{game.game}"), timestamp(game.ended_at), listed]
    about += [reader("terms-unrated")] if game.unrated and game.guild_id != NO_SERVER else []
    head = reader("history-entry", number=str(game.id), verdict=_verdict(game, names, reader))
    return f"{head}\n{small(' · '.join(about))}"


def _verdict(game: PastGame, names: Sequence[str], reader: Reader) -> str:
    if game.voided:
        return reader("history-voided")
    if game.corrected:
        return reader("history-corrected")
    fates = ("foul",) if game.outcome is Outcome.VOID else ("forfeit", "fool", "won")
    for fate in fates:
        seated = zip(names, game.players, strict=True)
        named = [name for name, player in seated if getattr(player.score, fate)]
        if fate == "fool" and len(named) > 1:
            return reader("history-fools", names=", ".join(named))
        if named:
            return reader(f"history-{fate}", name=named[0])
    return reader("history-draw")


def _who(game: PastGame, reader: Reader) -> str:
    return plain(", ".join(bare_names(seats_of(game, reader), reader)), DESCRIPTION_LENGTH)
