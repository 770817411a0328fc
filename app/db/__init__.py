"""The database: its connection, migrations and backups."""
