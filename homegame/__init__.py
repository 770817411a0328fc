"""The date poll and the cash game, as frozen values.

Nothing here reads the time, a file or a database.
"""
