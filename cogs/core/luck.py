"""The one source of chance."""

import secrets
from typing import Any


class Luck:
    """The system's randomness. Tests pass in another, as they do with the clock."""

    def seed(self) -> str:
        """256 secret bits, from which a whole deal or a tournament's lots follow."""
        return secrets.token_hex(32)

    def lot(self, among: int) -> int:
        return secrets.randbelow(among)

    def shuffle(self, items: list[Any]) -> None:
        secrets.SystemRandom().shuffle(items)
