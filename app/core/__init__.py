"""What all of the server shares: its configuration, time, errors, limits and addresses."""
