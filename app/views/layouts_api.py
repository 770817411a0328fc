"""Layouts, for the pages and for other programs."""

import json
from typing import Any

from flask import Blueprint, Response, request
from pydantic import Field

from app import games, library
from app.db import db
from app.errors import RefusalError
from app.library import LayoutSummary
from app.views.access import signed_in
from app.views.bodies import json_view
from layouts import SCHEMA, Problem, additions, file_name, read_file, write_file
from tournament import Frozen

blueprint = Blueprint("layouts_api", __name__, url_prefix="/api/v1/layouts")


class LayoutList(Frozen):
    layouts: list[LayoutSummary]


class LayoutView(LayoutSummary):
    layout: dict[str, Any]
    additions: list[str] = Field(description="What it uses that other programs ignore.")


class LayoutWarning(Frozen):
    message: str
    path: str


class Checked(Frozen):
    warnings: list[LayoutWarning]


class SavedLayout(LayoutSummary, Checked):
    pass


class Save(Frozen):
    revision: int
    saved_at: int = Field(description="Epoch milliseconds.")


class SaveList(Frozen):
    saves: list[Save]


class SaveView(Save):
    layout: dict[str, Any]


@blueprint.get("")
@json_view()
def list_layouts() -> LayoutList:
    """The built-in layouts, then your own."""
    return LayoutList(layouts=library.listing(signed_in()))


@blueprint.get("/schema.json")
def read_schema() -> dict[str, Any]:
    """The JSON Schema of a .gntimer.json file."""
    return SCHEMA


@blueprint.post("/import")
@json_view(201)
def import_layout() -> SavedLayout:
    """Save the file in the body as a new layout. `?from=ID` brings that layout's media along."""
    file, warnings = read_file(request.get_data())
    return _saved(library.add(signed_in(), file, request.args.get("from")), warnings)


@blueprint.post("/check")
@json_view()
def check_layout() -> Checked:
    """The warnings of the file in the body. Nothing is stored."""
    return Checked(warnings=_listed(read_file(request.get_data())[1]))


@blueprint.get("/<layout_id>")
@json_view()
def read_layout(layout_id: str) -> LayoutView:
    """A layout's document."""
    summary = library.summary(signed_in(), layout_id)
    layout = library.document(layout_id)
    return LayoutView(**dict(summary), layout=layout, additions=additions(layout))


@blueprint.put("/<layout_id>")
@json_view()
def save_layout(layout_id: str) -> SavedLayout:
    """Replace a layout with the file in the body. With `?revision=N`, only if it is still at N."""
    file, warnings = read_file(request.get_data())
    expected = request.args.get("revision")
    if expected is not None and not expected.isdecimal():
        raise RefusalError(400, "revision must be a whole number.", "revision")
    with games.changing_layout(layout_id):
        row = library.owned(signed_in(), layout_id, lock=True)
        if expected not in (None, str(row.revision)):
            raise RefusalError(409, "This layout has been saved since you opened it.", "revision")
        library.save(signed_in(), row, file)
    return _saved(layout_id, warnings)


@blueprint.delete("/<layout_id>")
@json_view()
def delete_layout(layout_id: str) -> LayoutList:
    """Delete a layout. Games that use it return to the default."""
    with games.changing_layout(layout_id):
        db.session.delete(library.owned(signed_in(), layout_id, lock=True))
    return LayoutList(layouts=library.listing(signed_in()))


@blueprint.get("/<layout_id>/saves")
@json_view()
def list_saves(layout_id: str) -> SaveList:
    """A layout's last 50 saves, newest first."""
    saves = library.saves(signed_in(), layout_id)
    return SaveList(saves=[Save(revision=s.revision, saved_at=s.saved_ms) for s in saves])


@blueprint.get("/<layout_id>/saves/<int:revision>")
@json_view()
def read_save(layout_id: str, revision: int) -> SaveView:
    """A layout as it was at an earlier save."""
    for save in library.saves(signed_in(), layout_id):
        if save.revision == revision:
            layout = json.loads(save.document)
            return SaveView(revision=revision, saved_at=save.saved_ms, layout=layout)
    raise RefusalError(404, "That save is no longer kept.")


@blueprint.get("/<layout_id>/export")
def export_layout(layout_id: str) -> Response:
    """The layout as a .gntimer.json file."""
    file = library.file_of(signed_in(), layout_id)
    headers = {"Content-Disposition": f'attachment; filename="{file_name(file.name)}"'}
    return Response(write_file(file), mimetype="application/json", headers=headers)


def _saved(layout_id: str, warnings: list[Problem]) -> SavedLayout:
    summary = library.summary(signed_in(), layout_id)
    return SavedLayout(**dict(summary), warnings=_listed(warnings))


def _listed(warnings: list[Problem]) -> list[LayoutWarning]:
    return [LayoutWarning(**warning.as_json()) for warning in warnings]
