"""Leaderboards."""

from typing import Any

COGS: tuple[Any, ...] = ()
