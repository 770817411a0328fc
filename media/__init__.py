"""Pictures and sounds as bytes and paths. Nothing here knows about requests or games."""
