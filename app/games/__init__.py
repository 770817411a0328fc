"""Stored tournaments, their co-hosts and presets."""
