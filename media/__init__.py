"""Pictures, sounds, videos and fonts as bytes. Nothing here knows about requests or games."""
