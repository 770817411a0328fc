"""What the administrator would otherwise need a terminal for: backups and voices."""
