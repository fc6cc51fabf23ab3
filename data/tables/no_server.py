"""A private game belongs to no server. It is stored under an id that no server has.

So whatever is kept by server (tables, results, members, standings) holds private games as it is.
"""

NO_SERVER = 0
NO_CHANNEL = 0


def server_or_none(guild_id: int | None) -> int:
    """Whose games a command is about: its server's, or in a DM the private ones."""
    return guild_id or NO_SERVER


def is_in_reach(kept_in: int, asked_from: int | None) -> bool:
    """Whether a player may open a game of theirs from this server, or from a DM (None).

    A server's games stay out of other servers. Private ones go wherever their player does.
    """
    return kept_in == NO_SERVER or asked_from in (None, kept_in)
