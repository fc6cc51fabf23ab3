"""Roles that results earn."""
