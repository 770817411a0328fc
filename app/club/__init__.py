"""The club's name and logo, and what the administrator allows."""
