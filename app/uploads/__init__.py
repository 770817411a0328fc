"""Pictures, sounds and fonts."""
