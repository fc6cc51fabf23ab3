"""Tables and invitations."""
