"""Pictures, sounds, videos and fonts as bytes and paths. Nothing here knows of requests or games."""
