"""Every word a player reads, from the Fluent catalogues in `locales/<language>/`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from engine.cards import RANKS, SUIT_SYMBOLS, SUITS, Card, rank_of, suit_of
from engine.errors import Refusal

LOCALES = Path(__file__).parents[1] / "locales"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if any(folder.glob("*.ftl"))))


class Texts:
    """One language. `texts("key", name=...)` is a message and `texts("key.part")` its attribute.

    Numbers are formatted for the language, so pass an id as text.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.ranks = tuple(self(f"rank-{rank}") for rank in RANKS)
        """The letters in a card's corner."""

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        return _format(self.language, key, tuple(arguments.items()))

    def has(self, key: str) -> bool:
        return _language_with(self.language, key) is not None

    def card(self, card: Card) -> str:
        return self.ranks[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]

    def spoken_card(self, card: Card) -> str:
        """A card in words, for screen readers."""
        rank = self(f"rank-{RANKS[rank_of(card)]}.spoken")
        return self("card-spoken", rank=rank, suit=SUITS[suit_of(card)])

    def cards(self, cards: Iterable[Card], *, spoken: bool = False) -> str:
        if spoken:
            return ", ".join(map(self.spoken_card, cards))
        return " ".join(map(self.card, cards))

    def suit(self, suit: int) -> str:
        return self(f"suit-{SUITS[suit]}")

    def refusal(self, refusal: Refusal) -> str:
        """The detail `options` lists a command's options, to be named as the reader types them."""
        details = dict(refusal.details)
        if "options" in details:
            names = (self(f"option-{name}") for name in str(details["options"]).split())
            details["options"] = ", ".join(f"`{name}`" for name in names)
        return self(f"refusal-{refusal.code}", **details)


def language_of(locale: str | None) -> str | None:
    """The catalogue that serves a locale such as `de`, `en-US` or `ru_RU.UTF-8`."""
    tag = (locale or "").split(".")[0].replace("_", "-")
    return next((name for name in (tag, tag.split("-")[0]) if name in LANGUAGES), None)


@lru_cache(maxsize=256)
def texts_for(*locales: str | None) -> Texts:
    """The first of these locales that has a catalogue, or else English."""
    return _texts(next(filter(None, map(language_of, locales)), DEFAULT_LANGUAGE))


@cache
def _texts(language: str) -> Texts:
    return Texts(language)


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks would end up inside Discord's markup; names are isolated where escaped.
    bundle = FluentBundle([language, DEFAULT_LANGUAGE], use_isolating=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8-sig")))
    return bundle


def _language_with(language: str, key: str) -> str | None:
    """English stands in for what a catalogue lacks, so a half-made one is usable."""
    name, _, part = key.partition(".")
    for candidate in (language, DEFAULT_LANGUAGE):
        bundle = _bundle(candidate)
        if bundle.has_message(name) and (not part or part in bundle.get_message(name).attributes):
            return candidate
    return None


@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, str | float], ...]) -> str:
    source = _language_with(language, key)
    if source is None:
        raise KeyError(f"no text for {key}")
    bundle = _bundle(source)
    name, _, part = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[part] if part else message.value
    if pattern is None:
        raise KeyError(f"{key} has only attributes")
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise KeyError(f"{key}: {errors[0]}")
    return str(text)
