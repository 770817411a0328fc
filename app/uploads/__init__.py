"""Pictures, sounds, videos and fonts."""
