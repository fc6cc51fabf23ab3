"""The terminal side: play, replay and the operator's commands."""
