"""Dates in words."""

from datetime import date

from babel.dates import format_skeleton

from data.text.texts import Texts


def name_day(day: date, texts: Texts) -> str:
    """Such as "Thu, Jan 1", with no year."""
    return format_skeleton("MMMEd", day, locale=texts.language.replace("-", "_"))
