"""Visitors with no account, and their quick clocks."""
