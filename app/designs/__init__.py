"""Stored layouts, and the editor's previews of them."""
