"""The manual keeps up with the code."""

import re
from typing import get_args

from scripts import generate
from scripts.steps import ROOT
from tournament import AnyCommand, Settings

PAGES = (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_generated_docs_are_up_to_date():
    for path, text in generate.docs().items():
        assert (ROOT / path).read_text("utf-8") == text, "Run: python3 scripts/test.py fix"


def test_every_link_leads_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to #{anchor}"


def test_every_command_and_setting_is_described():
    commands = {command.model_fields["type"].default for command in get_args(AnyCommand)}
    settings = {field.alias for field in Settings.model_fields.values()}
    described = re.findall(r"`(\w+)`", (ROOT / "docs/api.md").read_text("utf-8"))
    assert (commands | settings) - set(described) == set()
