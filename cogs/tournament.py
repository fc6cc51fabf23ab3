"""Tournaments."""

from typing import Any

COGS: tuple[Any, ...] = ()
