"""Telling apart people who go by the same name."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from cogs.ui.markup import plain

ID_DIGITS = 4


def told_apart(
    people: Sequence[tuple[int, str]], usernames: Mapping[int, str] | None = None
) -> list[str]:
    """A plain label for each (user id, display name).

    Names that look alike get the username if it is known, or else the end of the id.
    """
    shown = [plain(name) for _, name in people]
    looks = Counter(map(_look, shown))
    alike = {
        user_id for (user_id, _), name in zip(people, shown, strict=True) if looks[_look(name)] > 1
    }
    digits = ID_DIGITS
    while len({str(user_id)[-digits:] for user_id in alike}) < len(alike):
        digits += 1

    def label(user_id: int, name: str) -> str:
        if user_id not in alike:
            return name
        username = (usernames or {}).get(user_id)
        return f"{name} (@{username})" if username else f"{name} (…{str(user_id)[-digits:]})"

    return [label(user_id, name) for (user_id, _), name in zip(people, shown, strict=True)]


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
