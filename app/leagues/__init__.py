"""Leagues, as their organisers change them and as their players see them."""
