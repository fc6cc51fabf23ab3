"""Catalogues, and other text."""
