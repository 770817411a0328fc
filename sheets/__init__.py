"""Spreadsheets and pasted text: reading structures and players, and writing CSV and xlsx."""
