"""What screens are sent, and paired TVs."""
