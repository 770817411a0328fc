"""Structures and lists of players, from a grid.

`importer` tries each sheet and shape, keeps the guess that reads best, and applies the host's
corrections. A `Subject` does the guessing and reading for `structure` or `names`, and accounts for
every line in a `report`. The words that they look for are in `words.toml`.
"""
