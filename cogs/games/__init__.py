"""A game's position as words, controls and a picture. Each game has a folder."""
