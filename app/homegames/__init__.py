"""Storing polls and cash games, and telling the phones that watch them."""
