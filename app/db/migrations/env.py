"""Alembic runs this with the connection that app/db/connection.py has opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
