"""The guides at /help, as someone with no account reads them."""

import re
import sys
from html.parser import HTMLParser
from importlib import metadata
from urllib.parse import unquote, urldefrag, urljoin

import pytest

from app.help import guides, licences
from app.help.parts import PARTS
from scripts.steps import ROOT
from tests.support.processes import run


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.loads = set(), set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        assert "style" not in attrs, "The page's policy would refuse it"
        self.ids.add(attrs.get("id"))
        if address := attrs.get("href") or attrs.get("src"):
            (self.links if tag == "a" else self.loads).add(address)


@pytest.fixture
def reader(app):
    return app.test_client()


def written(folder, **files):
    for name, text in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return guides.read(folder)


def test_every_link_and_anchor_of_every_page_leads_somewhere(reader):
    pages, waiting = {}, [("the start", "/help")]
    while waiting:
        source, address = waiting.pop()
        path, anchor = urldefrag(address)
        if path not in pages:
            with reader.get(path, follow_redirects=True) as answer:
                assert answer.status_code == 200, f"{source} links to {path}"
                is_ours = answer.mimetype == "text/html" and path.startswith("/help")
                pages[path] = page = Page(answer.text if is_ours else "")
            assert all(one.startswith("/") for one in page.loads), f"{path} needs the internet"
            inside = (one for one in page.links | page.loads if not re.match("https?:", one))
            waiting += [(path, urljoin(path, one)) for one in inside]
        assert not anchor or unquote(anchor) in pages[path].ids, f"{source} links to {address}"

    reached = {path.removeprefix("/help/") for path in pages}
    assert {"licences", "changelog", "example.py", "gntimer.schema.json"} <= reached
    assert len(reached & set(guides.manual().guides)) == len([*ROOT.glob("docs/**/*.md")]) + 1


def test_each_pages_part_exists(reader):
    for part in PARTS:
        path, anchor = urldefrag(reader.get(f"/help/for/{part}").location)
        answer = reader.get(path)
        assert answer.status_code == 200, part
        assert not anchor or anchor in Page(answer.text).ids, part
    assert reader.get("/help/for/nothing").location == "/help"


def test_every_page_that_a_host_works_in_has_a_part():
    views = "".join(path.read_text("utf-8") for path in ROOT.glob("app/*/views/*.py"))
    pages = set(re.findall(r'render_shell\(\s*"\w+",\s*"([\w-]+)"', views))
    frame = (ROOT / "web/pages/desk/frame.tsx").read_text("utf-8")
    tabs = {f"game-{tab}" for tab in re.findall(r"^  (\w+): \{ label:", frame, re.MULTILINE)}
    assert {"home", "game-run"} <= pages | tabs
    assert (pages | tabs) - {"game"} - set(PARTS) == set(), "Add it to app/help/parts.py"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("pictures/game.png", "image/png"),
        ("gntimer.schema.json", "application/json"),
        ("example.py", "text/plain"),
        ("deploy/Dockerfile", "text/plain"),
    ],
)
def test_a_linked_file_comes_as_it_is(reader, name, kind):
    with reader.get(f"/help/{name}") as answer:
        assert (answer.mimetype, answer.data) == (kind, (ROOT / "docs" / name).read_bytes())


@pytest.mark.parametrize(
    "name", ["nothing", "deploy", "../pyproject.toml", "%2e%2e/README.md", "..%5Capp", "a%00"]
)
def test_any_other_address_is_not_found(reader, name):
    assert reader.get(f"/help/{name}").status_code == 404


def test_a_new_guide_appears_by_itself_and_a_file_only_when_linked(tmp_path):
    files = {
        "host/README.md": "# Start\n[Z](z.md#b) [file](../deploy/a%20b.conf)",
        "host/a.md": "# Unlinked",
        "host/z.md": "# Linked",
        "other/new.md": "# Łódź",
        "deploy/a b.conf": "",
        "deploy/.env": "PASSWORD=mine",
    }
    manual = written(tmp_path / "docs", **files)
    titles = [[guide.title for guide in shelf] for shelf in manual.shelves().values()]
    assert titles == [["Start", "Linked", "Unlinked"], [], ["Łódź"]]
    assert list(manual.files) == ["deploy/a b.conf"]
    assert Page(manual.guides["host"].html).links == {"/help/host/z#b", "/help/deploy/a%20b.conf"}


def test_the_changelog_links_to_the_guides_from_inside_a_package(tmp_path):
    files = {"CHANGELOG.md": "# Changelog\n[A](docs/a.md)", "a.md": "[New](../CHANGELOG.md)"}
    found = written(tmp_path / "docs", **files).guides
    assert (found["changelog"].links, found["a"].links) == (["a"], ["changelog"])


def test_headings_get_githubs_anchors_and_markup_stays_text(tmp_path):
    text = "# Players & `Payouts`\n## The club's look\n## Keys\n## Keys\n<clock>\n\n|A|\n|-:|\n|1|"
    html = written(tmp_path / "docs", **{"a.md": text}).guides["a"].html
    assert Page(html).ids - {None} == {"players--payouts", "the-clubs-look", "keys", "keys-1"}
    assert "&lt;clock&gt;" in html
    assert '<td class="right">' in html


def test_the_licences_cover_what_runs_and_not_what_tests_it(reader):
    found = {one.name.lower(): one for group in licences.notices().values() for one in group}
    assert {"inter", "lucide", "preact", "flask", "werkzeug", "zopfli"} <= set(found)
    assert not {"pytest", "ruff", "feltcast"} & set(found)
    assert [name for name, one in found.items() if len(one.text) < 100] == []
    page = reader.get("/help/licences").text
    assert f"<b>Flask</b> {metadata.version('flask')}" in page
    assert "SIL OPEN FONT LICENSE" in page


def test_a_frozen_program_lists_every_package_that_it_holds(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "pytest" in {one.name for one in licences.notices.__wrapped__()["Python packages"]}


def test_starting_does_not_load_markdown():
    script = (
        "import sys, flask, app.factory; app.factory.add_routes(flask.Flask('app'));"
        "print('markdown_it' in sys.modules)"
    )
    assert run([sys.executable, "-c", script], cwd=ROOT).stdout.strip() == "False"
