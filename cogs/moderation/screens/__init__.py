"""What is shown of the moderators' tools."""
