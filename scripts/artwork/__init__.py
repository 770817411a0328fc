"""The built-in artwork, drawn as SVG. `python -m scripts.artwork` paints builtins/artwork/."""
