"""Lengths of time, and counting in months."""

from calendar import monthrange
from datetime import date
from typing import TypeVar

D = TypeVar("D", bound=date)

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
"""In seconds."""


def add_months(day: D, months: int) -> D:
    """In a month that is too short, its last day."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return day.replace(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
