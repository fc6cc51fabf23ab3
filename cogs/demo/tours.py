"""What the welcome's buttons do: the commands and taps that a visitor would need to know."""

from collections.abc import Awaitable, Callable
from functools import partial

import simcord
from simcord.components import walk_components
from simcord.results import InteractionResult

from cogs.demo.visitor import Visitor
from engine.games import GAMES

ARENA_MINUTES = 10

Tour = Callable[[Visitor], Awaitable[simcord.ChannelHandle]]
"""Returns the place to look at next."""


async def _against_computers(game: str, visitor: Visitor) -> simcord.ChannelHandle:
    """In the channel and not in private, so that the table stands beside the hand."""
    await _open_lobby(visitor, game, rated=False)
    await _press(visitor, "button-start")
    return visitor.dm


async def _for_two_seats(visitor: Visitor) -> simcord.ChannelHandle:
    club = visitor.club
    friend = Visitor(club, next(seat for seat in club.seats if seat is not visitor.member))
    await _open_lobby(visitor, "durak")
    await _press(friend, "button-join")
    await _press(visitor, "button-start")
    return visitor.dm


async def _arena(visitor: Visitor) -> simcord.ChannelHandle:
    club = visitor.club
    plan = {"game": "durak", "format": "arena", "length": ARENA_MINUTES, "speed": "normal"}
    await visitor.command(club.channel, "tournament create", **plan)
    for member in (visitor.member, *club.regulars):
        await _press(Visitor(club, member), "tournament-button-join")
    question = (await visitor.command(club.channel, "tournament start")).response
    for part in walk_components(question.components) if question else ():
        if question and "custom_id" in part:
            await visitor.use(club.channel, question.id, part["custom_id"])
            break
    return visitor.dm


async def _open_lobby(host: Visitor, game: str, **options: bool) -> None:
    """The private note on how to start is dismissed, since the tour does that."""
    club = host.club
    for note in (await host.command(club.channel, f"play {game}", **options)).followups:
        club.env.backend.delete_message(club.channel.id, note.id)


async def _command(path: str, visitor: Visitor, **options: str) -> simcord.ChannelHandle:
    await visitor.command(visitor.club.channel, path, **options)
    return visitor.club.channel


async def _press(visitor: Visitor, label_key: str) -> InteractionResult | None:
    """The newest button with that label. A refusal leaves none, and explains itself."""
    label = visitor.club.texts(label_key)
    found = [
        (int(message["id"]), part["custom_id"], place)
        for place in visitor.places
        for message in visitor.messages(place)
        for part in walk_components(message["components"])
        if part.get("label") == label
    ]
    if not found:
        return None
    message_id, address, place = max(found, key=lambda button: button[0])
    return await visitor.use(place, message_id, address)


TOURS: dict[str, Tour] = {
    **{game: partial(_against_computers, game) for game in GAMES},
    "shared": _for_two_seats,
    "lesson": partial(_command, "learn", game="durak"),
    "puzzle": partial(_command, "puzzle"),
    "leaderboard": partial(_command, "leaderboard"),
    "arena": _arena,
}
