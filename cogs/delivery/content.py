"""What a live message should show, and where."""

import re
from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import NamedTuple

from cogs.ui.parts import Message, Picture, Screen

_IN_MEMORY = re.compile(r" at 0x\w+>")


class Content(NamedTuple):
    message: Message
    pictures: bool = True
    worth_posting: bool = True
    """If not, it replaces what is there but is never sent anew."""
    follows: bool = False
    """Whether a `Note` is edited when its words change, as a `Screen` always is."""
    only_news: bool = False
    """Nobody must decide from it, so a busy bot draws no new picture for it."""

    @property
    def is_edited(self) -> bool:
        return self.follows or isinstance(self.message, Screen)

    def digest(self) -> str:
        """The same in every process."""
        message, pictures = self.message, self.pictures
        said: object = message
        if isinstance(message, Screen):
            parts = [(p.alt, p.subject) if isinstance(p, Picture) else p for p in message.parts]
            said = parts, message.accent, pictures
        return blake2b(_IN_MEMORY.sub("", repr(said)).encode(), digest_size=12).hexdigest()


Render = Callable[[], Awaitable[Content | None]]
"""What the message should be now. None deletes it."""


Destination = Callable[[], Awaitable[int]]
"""The channel where it belongs now."""
