"""Counts what a person does, for tests of how few actions a task takes."""


class Counter:
    """An action is one click, key, choice or file, or the text typed into one field."""

    def __init__(self):
        self.actions = []

    @property
    def count(self):
        return len(self.actions)

    def click(self, locator):
        self._note("click", locator)
        locator.click()

    def fill(self, locator, text):
        """Reaching a field that lacks the focus is an action of its own."""
        if not locator.evaluate("field => field === document.activeElement"):
            self.click(locator)
        self._note(f"type {text!r} in", locator)
        locator.fill(text)

    def press(self, locator, key):
        self._note(f"press {key} on", locator)
        locator.press(key)

    def choose(self, locator, option):
        """A select takes two: opening it, and choosing."""
        self._note("open", locator)
        self._note(f"choose {option!r} in", locator)
        locator.select_option(label=option)

    def upload(self, locator, file):
        """Choosing a file in the system's dialog. Count the click that opens it separately."""
        self._note("choose a file for", locator)
        locator.set_input_files(file)

    def pick(self, chooser, file):
        """As `upload`, where the page has no file field to point to."""
        self.actions.append(f"pick {file['name']}")
        chooser.set_files(file)

    def _note(self, verb, locator):
        name = locator.evaluate("one => one.ariaLabel || one.innerText || one.name || one.tagName")
        self.actions.append(f"{verb} {' '.join(name.split())[:40]}")
