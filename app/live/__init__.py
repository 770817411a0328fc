"""Getting each change of a game to its screens."""
