"""The built-in layouts and their source."""

from scripts import designs


def test_the_built_in_layouts_are_what_their_source_makes():
    for path, text in designs.files().items():
        assert path.read_text("utf-8") == text, "Run: python -m scripts.designs"
