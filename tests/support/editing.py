"""The editor as a person uses it: with the pointer and the keys."""

from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, button, settled

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}
# A layout that is silent at a new level has that as a problem.
CHIME = {"when": "levelChange", "do": [{"sound": "preset:chime"}]}


def centre(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


class Editor:
    def __init__(self, page, path="/layouts/new"):
        self.page = page
        self.preview = page.locator("#preview")
        self.inspector = page.get_by_role("complementary", name="Inspector")
        self.menu = page.get_by_role("menu")
        self.problems = page.get_by_role("list", name="Problems")
        page.goto(path)
        self.loaded()

    @classmethod
    def on(cls, screens, host, layout, device=LAPTOP):
        path = f"/layouts/{host.add_layout(layout)['id']}/edit"
        return cls(screens.signed_in(device), path)

    def loaded(self):
        expect(self.preview.locator(".stage-box").first).to_be_attached(timeout=15_000)
        settled(self.page)

    def cell(self, text):
        return self.preview.locator(".stage-cell:visible", has_text=text)

    def show(self, tab):
        """Turn the side panel to a tab, and leave the focus where it is."""
        tabs = self.page.get_by_role("group", name="Side panel")
        button(tabs, tab).dispatch_event("click")

    def row(self, name):
        self.show("Structure")
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def screen(self, name):
        return self.page.locator(".screens").get_by_role("group", name=name, exact=True)

    def outline(self):
        """The tree, with a dot for each level of depth."""
        self.show("Structure")
        return self.page.get_by_role("treeitem").evaluate_all(
            "rows => rows.map((row) => '.'.repeat(row.ariaLevel - 1) + row.ariaLabel).join(' ')"
        )

    def click(self, locator, **options):
        """By position, since the preview lies under a pane that takes the pointer."""
        self.page.mouse.click(*centre(locator), **options)

    def choose(self, *names):
        for name in names:
            outside_pictures = self.page.locator(":not(.stage *)")
            self.menu.get_by_text(name, exact=True).and_(outside_pictures).click()

    def add(self, what, text=None):
        self.show("Structure")
        button(self.page, "Add a box").click()
        self.choose(f"Add {what}")
        if text is not None:
            self.page.keyboard.type(text)
            self.keys("Escape", "Escape")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def field(self, label, within=None):
        return (within or self.inspector).get_by_label(label, exact=True).first

    def type(self, label, text, within=None):
        self.field(label, within).click()
        self.keys("Control+a", "Backspace")
        self.page.keyboard.type(text)
        self.field(label, within).blur()

    def pick(self, group, option, within=None):
        button((within or self.page).get_by_role("group", name=group, exact=True), option).click()

    def drag(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        if release:
            self.page.mouse.up()

    def finger(self, *spots, release=True):
        """Put a finger down on the first spot and move it through the rest."""
        if spots:
            self._touch = self.page.context.new_cdp_session(self.page)
        for index, (x, y) in enumerate(spots):
            kind = "touchMove" if index else "touchStart"
            self._touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        if release:
            self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def status(self, text):
        expect(self.page.locator(".bar [role=status]")).to_have_text(text)

    def save(self):
        self.page.locator(".bar .primary").click()
        self.status("Saved")
        return self.page.url.split("/")[-2]

    def saved_layout(self, host):
        return host.call("GET", f"/layouts/{self.save()}")["layout"]

    def put_on_tv(self):
        self.save()
        self.pick("Use this layout", "Yes")
        expect(self.page.get_by_text("This is on its screens now")).to_be_visible()
