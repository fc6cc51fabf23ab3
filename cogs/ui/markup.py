"""Discord's markup: keeping people's text out of it, and using it on purpose."""

import re
import unicodedata
from functools import lru_cache

NAME_LENGTH = 24

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:/]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_JOINER = "\u200d"


@lru_cache(maxsize=4096)
def plain(text: str, longest: int = NAME_LENGTH) -> str:
    """One short line with no hidden controls, for places that show no markup, such as labels."""
    spaced = " ".join(text.split())
    seen = "".join(
        sign
        for sign in spaced
        if sign == _JOINER or unicodedata.category(sign) not in ("Cc", "Cf", "Cs")
    ).strip()
    return (seen if len(seen) <= longest else seen[: longest - 1] + "…") or "…"


@lru_cache(maxsize=4096)
def escaped(text: str, longest: int = NAME_LENGTH) -> str:
    """A person's text as it must stand in a message: it neither formats, links nor pings."""
    line = plain(text, longest)
    safe = _MARKUP.sub(r"\\\g<0>", line).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in line):
        # Isolated, or it would turn the cards beside it around.
        return f"\u2068{safe}\u2069"
    return safe


def timestamp(moment: float, style: str = "R") -> str:
    """Shown in each reader's own time zone. Style R counts down by itself."""
    return f"<t:{int(moment)}:{style}>"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def heading(text: str) -> str:
    return f"### {text}"


def unmarked(text: str) -> str:
    """One of our own texts without its bold type."""
    return text.replace("**", "")
