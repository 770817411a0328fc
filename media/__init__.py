"""Pictures, sounds and fonts as bytes and paths. Nothing here knows about requests or games."""
