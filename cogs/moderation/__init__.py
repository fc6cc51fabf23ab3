"""The moderators' tools."""
