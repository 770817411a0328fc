"""The application: the only package that knows Flask, the database and the time of day.

It imports nothing itself, so that a command such as `feltcast layout check` starts quickly.
"""
