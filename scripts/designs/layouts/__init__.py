"""One module for each built-in layout, named after its id."""
