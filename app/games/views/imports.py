"""Reading structures and lists of players from files. Nothing is stored."""

from flask import Blueprint, request

from app.http.bodies import ANY_FILE, json_view
from sheets.reading.names import NamesReport, preview_names, read_names
from sheets.reading.report import CorrectedFile
from sheets.reading.structure import StructureReport, preview_structure, read_structure

blueprint = Blueprint("imports_api", __name__, url_prefix="/api/v1")


@blueprint.post("/structures/read")
@json_view(upload=ANY_FILE)
def read_structure_file() -> StructureReport:
    """Read a blind structure from a file or from pasted text, by the best guess."""
    return read_structure(request.get_data())


@blueprint.post("/structures/preview")
@json_view()
def preview_structure_file(body: CorrectedFile) -> StructureReport:
    """Read a blind structure with a host's corrections, even if no level is found."""
    return preview_structure(body.file, body.choices)


@blueprint.post("/names/read")
@json_view(upload=ANY_FILE)
def read_names_file() -> NamesReport:
    """Read players' names from a file or from pasted text, by the best guess."""
    return read_names(request.get_data())


@blueprint.post("/names/preview")
@json_view()
def preview_names_file(body: CorrectedFile) -> NamesReport:
    """Read players' names with a host's corrections, even if no name is found."""
    return preview_names(body.file, body.choices)
