"""What Discord accepts, checked on the payload that discord.py would send.

Every screen comes through here, so this also checks that paging buttons are in their place.
"""

from itertools import pairwise

from cogs.delivery.outgoing import Outgoing
from cogs.ui.parts import (
    MOST_CHARACTERS,
    MOST_COMPONENTS,
    Note,
    Picture,
    Row,
    characters_in,
    components_in,
)


def length(text):
    """Counted the stricter way, in which an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def flattened(components):
    for component in components:
        yield component
        yield from flattened(component.get("components", ()))


def place_of_paging(screen):
    """Where the pair of paging buttons is: its row from the bottom, and its place in that row.

    It knows their English labels only, and gives None for a screen without them.
    """
    for from_bottom, part in enumerate(reversed(screen.parts)):
        labels = [button.label for button in part.buttons] if isinstance(part, Row) else []
        for back, on in (("Previous", "Next"), ("Newer", "Older")):
            if back in labels or on in labels:
                assert (back, on) in pairwise(labels), "the one that leads nowhere is disabled"
                return from_bottom, labels.index(back)
    return None


def assert_fits(message):
    if isinstance(message, Note):
        assert 0 < length(message.text) <= 2000 and len(message.mentions) <= 100
        return
    if place := place_of_paging(message):
        # A leaderboard and a replay also have a button to the start, and fixed controls below.
        from_bottom, in_row = place
        first = message.parts[-1 - from_bottom].buttons[0].label
        assert place == (0, 0) or (in_row == 1 and first in ("Top", "Deal"))
    assert characters_in(message.parts) <= MOST_CHARACTERS
    assert components_in(message.parts) < MOST_COMPONENTS
    assert all(0 < len(part.alt) <= 1024 for part in message.parts if isinstance(part, Picture))
    pngs = {part.name: b"" for part in message.parts if isinstance(part, Picture)}
    parts = list(flattened(Outgoing(message, pngs).for_sending()["view"].to_components()))
    assert len(parts) <= 40
    assert sum(length(part.get("content", "")) for part in parts) <= 4000
    addresses = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(addresses)) == len(addresses)
    assert all(len(address) <= 100 for address in addresses)
    for part in parts:
        assert length(part.get("label", "")) <= 80
        assert length(part.get("placeholder", "")) <= 150
        assert all(0 < len(item["description"]) <= 1024 for item in part.get("items", ()))
        if part["type"] == 1:
            assert 1 <= len(part["components"]) <= 5
        if part["type"] == 2:
            assert part["label"].strip()
        if part["type"] == 10:
            assert part["content"].strip()
        if part["type"] == 3:
            options = part["options"]
            assert 1 <= len(options) == len({option["value"] for option in options}) <= 25
            texts = [o.get(key) or "" for o in options for key in ("label", "value", "description")]
            assert max(map(length, texts)) <= 100
            assert all(option["label"].strip() for option in options)
