"""Kozyr."""
