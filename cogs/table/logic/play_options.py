"""What somebody asked `/play` for, and the table that answers it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cogs.table.logic import lobby
from cogs.table.logic.terms import SIDES, chosen, rules_with, ways_to_play
from data.settings.servers import Server
from data.tables.table import Lobby, Seat, Speed, Status, Table, Terms
from engine.ai import Level
from engine.errors import Refusal
from engine.games import GAMES
from engine.record import check_seats


@dataclass(frozen=True)
class PlayOptions:
    game: str
    given: Mapping[str, Any]
    """The options that they chose, by name. The server's defaults stand in for the others."""

    @property
    def level(self) -> Level:
        return Level(self.given.get("level", Level.MEDIUM))

    @property
    def computers(self) -> int:
        return int(self.given.get("computers", 0))

    def terms(self, server: Server, people: int = 1) -> Terms:
        """`people` counts the host and invited friends. Their table has no seat to spare."""
        game, given = GAMES[self.game], self.given
        rules = rules_with(game, server.rules.get(game.name, {}), given)
        possible, size, wanted = game.seats_for(rules), given.get("seats"), people + self.computers
        if size and size > possible[-1] and not given.keys() & {"deck", SIDES}:
            # They chose no deck, so it is the server's that is too small.
            raise Refusal("house-rules-seats", most=possible[-1], players=size)
        check_seats(game, size or possible[0], {**rules, **given})
        if wanted > (size or possible[-1]):
            raise Refusal("too-few-seats", seats=size or possible[-1], wanted=wanted)
        if people > 1:
            size = size or max(wanted, possible[0])
        speed, rated = Speed(given.get("speed", server.speed)), given.get("rated")
        return Terms(
            game.name, rules, speed, rated is not False, size, rated_beside_computer=bool(rated)
        )

    def lobby(
        self, server: Server, where: tuple[int, int, int], host: Seat, friends: Sequence[Seat]
    ) -> Table:
        """`where` is its server, home channel and channel."""
        seats = (host, *[Seat(None, level=self.level)] * self.computers)
        terms = self.terms(server, 1 + len(friends))
        waiting = Lobby(host.user_id, invited=tuple(friends), level=self.level)
        return Table(*where, terms, seats, lobby=waiting)

    def suits(self, table: Table, user_id: int) -> bool:
        """Whether a lobby has a seat for this person, and all that they chose."""
        if table.status is not Status.LOBBY:
            return False
        if user_id in table.people or user_id in table.lobby.removed:
            return False
        has_seat = lobby.has_room(table) or lobby.invitation_of(table, user_id) is not None
        return has_seat and self.are_met_by(table)

    def are_met_by(self, table: Table) -> bool:
        terms = table.terms
        has = {"speed": terms.speed, "rated": terms.rated, "seats": table.size}
        has_all = {**chosen(table.game, terms.rules), **has}
        return terms.game == self.game and self.given.items() <= has_all.items()

    @property
    def code(self) -> str:
        """Short enough for a button: each option's place among its values."""
        return ".".join(
            str(values.index(self.given[name])) if name in self.given else ""
            for name, values in _options(self.game).items()
        )

    @classmethod
    def from_code(cls, game: str, code: str) -> "PlayOptions":
        try:
            options, words = _options(game), code.split(".")
            if len(words) == len(options) - len(ways_to_play(GAMES[game])):
                # The buttons that 0.2.0 posted end before the ways to play.
                words += [""] * (len(options) - len(words))
            places = zip(options.items(), words, strict=True)
            return cls(game, {name: values[int(n)] for (name, values), n in places if n})
        except (KeyError, IndexError, ValueError):
            raise Refusal("stale") from None


def _options(name: str) -> dict[str, Sequence[object]]:
    game = GAMES[name]
    return {
        **game.house_rules,
        "speed": tuple(Speed),
        "rated": (False, True),
        "seats": game.seats,
        "computers": range(game.seats[-1]),
        "level": tuple(Level),
        **ways_to_play(game),
    }
