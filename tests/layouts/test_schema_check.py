import subprocess
import sys

import pytest

from app.core import builtin
from layouts import spell_path
from layouts.schema_check import schema_problems
from scripts.steps import ROOT
from tests.support.samples import file_with, picture

BOX = "layout.screens[0].root.col[0]"


def holding(box, **layout):
    return {"gnTimerLayout": 1, "layout": {"screens": [{"root": {"col": [box]}}], **layout}}


def cell(**keys):
    return holding({"cell": keys})


@pytest.mark.parametrize(
    ("document", "place", "words"),
    [
        (cell(size=41), f"{BOX}.cell.size", "“size” must be a number from 0.5 to 40, not “41”."),
        (cell(size="4"), f"{BOX}.cell.size", "must be a number, not the text “4”."),
        (cell(table=2.5), f"{BOX}.cell.table", "a whole number"),
        (cell(bold=1), f"{BOX}.cell.bold", "true or false"),
        (cell(bg=None), f"{BOX}.cell.bg", "a CSS value"),
        (cell(color="red;"), f"{BOX}.cell.color", "a CSS value"),
        (cell(align="middle"), f"{BOX}.cell.align", "one of left, center, right"),
        (cell(text="a" * 2001), f"{BOX}.cell.text", "at most 2,000 characters"),
        (cell(variants=[3]), f"{BOX}.cell.variants[0]", "An entry of “variants” must be an object"),
        (cell(variants=[{}] * 25), f"{BOX}.cell.variants", "a list of at most 24"),
        (holding({"row": [], "gap": 2}), f"{BOX}.gap", "a CSS value"),
        (holding({}), BOX, "exactly one of"),
        (holding({"row": [], "cell": {}}), BOX, "exactly one of"),
        (holding(7), BOX, "exactly one of"),
        (holding({"cell": {}}, styles={"1st": {}}), "layout.styles", "A name in “styles” must be"),
        (holding({}, screens=[]), "layout.screens", "a list of at least 1"),
        (holding({}, screens=[{}]), "layout.screens[0]", "“root” is missing."),
        (cell() | {"images": {"a": 1}}, "images.a", "must be text"),
        ({"layout": cell()["layout"]}, "", "“gnTimerLayout” is missing."),
        ([], "", "The file must be an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_problem_names_its_place_and_its_cause(document, place, words):
    (problem,) = schema_problems(document)

    assert spell_path(problem.path) == place
    assert words in problem.message


@pytest.mark.parametrize("name", builtin.layouts())
def test_the_export_of_a_built_in_layout_passes(host, name):
    assert schema_problems(host.call("GET", f"/layouts/{name}/export")) == []


def test_the_export_of_a_layout_with_unknown_keys_and_mended_values_passes(host):
    file = file_with(picture(), name="n" * 90) | {"author": "Zoë", "gnTimerLayout": True}
    loose = {"size": "99", "bold": 1, "font": "papyrus", "bg": None, "elStyles": [], "glow": [1]}
    file["layout"]["screens"][0]["root"]["row"].append({"cell": loose, "row": None, "tilt": 3})
    file["layout"] |= {"v": "1", "triggers": [{"when": "rond >", "do": [{"flash": True}, 7]}]}
    assert schema_problems(file)

    layout = host.call("POST", "/layouts/import", file, 201)

    assert schema_problems(host.call("GET", f"/layouts/{layout['id']}/export")) == []


def test_only_a_strict_check_pays_for_importing_jsonschema():
    code = "import sys, app.cli.commands, app.factory; sys.exit('jsonschema' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
