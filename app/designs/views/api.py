"""Layouts, for the pages and for other programs."""

import io
import json
import shutil
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from flask import Blueprint, Response, request
from pydantic import Field, NonNegativeInt

import layouts
from app.core.errors import RefusalError
from app.designs import gamenight, saving
from app.designs import service as designs
from app.designs.service import LayoutSummary
from app.games import screen_changes
from app.games import service as games
from app.http.access import acting, signed_in
from app.http.bodies import JSON, file_view, json_view
from app.screens import scene
from app.screens.messages import Design
from app.uploads import service as uploads
from app.uploads import writing
from common.values import Frozen, Id
from layouts import SCHEMA, Json, LayoutFile, Problem, file_name, read_file, references, write_file
from media.images import small_copy
from media.model import Media

blueprint = Blueprint("layouts_api", __name__, url_prefix="/api/v1/layouts")

_LARGEST_PREVIEWED = 512 * 1024

_Original = Annotated[
    str | None,
    Field(
        alias="from",
        description="The id of the layout that the file is a copy of. Unknown keys are kept.",
    ),
]
_Key = Annotated[
    Id | None, Field(description="Any text. A request with a repeated key gives the same layout.")
]
_Game = Annotated[
    int | None, Field(description="Also list what this game's screens show, shared or not.")
]
_Program = Annotated[
    Literal["gamenight"] | None,
    Field(alias="for", description="Write a file that uses only what that program knows."),
]
_Revision = Annotated[
    NonNegativeInt | None, Field(description="Save only if the layout is still at this revision.")
]


class LayoutList(Frozen):
    layouts: list[LayoutSummary]


class LayoutView(LayoutSummary):
    layout: dict[str, Any]
    additions: list[str] = Field(description="Features in the layout that other programs ignore.")
    dropped: list[str] = Field(
        description="Other parts of the layout that GameNight would leave out."
    )
    refused: list[str] = Field(description="Reasons why GameNight would not open the layout.")
    missing: list[str] = Field(description="Uploads that an export cannot hold.")


class DesignView(Frozen):
    design: Design


class Sharing(Frozen):
    shared: bool


class LayoutWarning(Frozen):
    message: str
    path: str


class WarningList(Frozen):
    warnings: list[LayoutWarning]


class ImportPreview(DesignView, WarningList):
    name: str
    pictures: dict[str, str] = Field(
        description="Each picture as a data URI, by its name in the file."
    )
    fonts: dict[str, str] = Field(description="Each font as a data URI, by its name in the file.")
    sounds: int
    videos: int


class SavedLayout(LayoutSummary, WarningList):
    pass


class Save(Frozen):
    revision: int
    saved_at: int = Field(description="The time in epoch milliseconds.")


class SaveList(Frozen):
    saves: list[Save]


class SaveView(Save):
    layout: dict[str, Any]


@blueprint.get("")
@json_view(statuses=[404])
def list_layouts(*, game: _Game = None) -> LayoutList:
    """List the built-in layouts, then your own, then those that other hosts share."""
    stored = games.managed(acting(), game) if game else None
    return LayoutList(layouts=designs.listing(acting(), stored))


@blueprint.get("/schema.json")
@json_view(public=True)
def read_schema() -> dict[str, Any]:
    """Get the JSON Schema of a .gntimer.json layout file."""
    return SCHEMA


@blueprint.post("/import")
@json_view(201, upload=JSON, statuses=[429])
def import_layout(*, original: _Original = None, key: _Key = None) -> SavedLayout:
    """Save a layout file as a new layout of your own."""
    file, warnings = _read(original)
    received = saving.receive(signed_in(), file)
    return _saved(saving.add(signed_in(), received, original, key), warnings)


@blueprint.post("/check")
@json_view(upload=JSON)
def check_layout() -> WarningList:
    """Check a layout file and list its warnings, without storing it."""
    return WarningList(warnings=_listed(_read()[1]))


@blueprint.post("/preview")
@json_view(upload=JSON)
def preview_layout() -> ImportPreview:
    """Prepare a layout file for drawing and list its warnings, without storing it."""
    file, warnings = _read()
    media = file.media.items()
    return ImportPreview(
        name=file.name,
        design=scene.design("", 0, file.layout),
        pictures={ref: _data_uri(_shrunk(item)) for ref, item in media if item.kind == "image"},
        fonts={ref: _data_uri(item) for ref, item in media if item.kind == "font"},
        sounds=sum(item.kind == "sound" for _, item in media),
        videos=sum(item.kind == "video" for _, item in media),
        warnings=_listed(warnings),
    )


@blueprint.get("/<layout_id>")
@json_view()
def read_layout(layout_id: str) -> LayoutView:
    """Get a layout, and what other programs would ignore or refuse in it."""
    layout = designs.file_of(signed_in(), layout_id).layout
    sizes = uploads.sizes(references(layout))
    return LayoutView(
        **dict(designs.summary(signed_in(), layout_id)),
        layout=layout,
        additions=layouts.additions(layout),
        dropped=layouts.dropped(layout, sizes),
        refused=layouts.refused(layout, sizes),
        missing=[ref for ref in references(layout) if ref not in sizes],
    )


@blueprint.get("/<layout_id>/design")
@json_view()
def read_design(layout_id: str) -> DesignView:
    """Get a layout in the form that screens receive."""
    revision = designs.summary(signed_in(), layout_id).revision
    layout = designs.file_of(signed_in(), layout_id).layout
    return DesignView(design=scene.design(layout_id, revision, layout))


@blueprint.put("/<layout_id>")
@json_view(upload=JSON, statuses=[409, 429])
def save_layout(layout_id: str, *, revision: _Revision = None) -> SavedLayout:
    """Replace one of your layouts with a layout file."""
    user = signed_in()
    file, warnings = _read(layout_id)
    received = saving.receive(user, file)
    with writing.ahead(received.media):
        screen_changes.save_layout(user, layout_id, received, revision)
    return _saved(layout_id, warnings)


@blueprint.put("/<layout_id>/sharing")
@json_view()
def share_layout(layout_id: str, body: Sharing) -> LayoutList:
    """Share one of your layouts with every host, or stop sharing it.

    When sharing stops, each host who uses the layout gets a copy.
    """
    screen_changes.share_layout(signed_in(), layout_id, body.shared)
    return LayoutList(layouts=designs.listing(signed_in()))


@blueprint.post("/<layout_id>/copy")
@json_view(201, statuses=[429])
def copy_layout(layout_id: str) -> SavedLayout:
    """Save a copy of a layout as your own."""
    file = designs.file_of(signed_in(), layout_id)
    received = saving.receive(signed_in(), replace(file, name=f"{file.name[:75]} copy"))
    return _saved(saving.add(signed_in(), received), [])


@blueprint.delete("/<layout_id>")
@json_view()
def delete_layout(layout_id: str) -> LayoutList:
    """Delete one of your layouts.

    Your games that use the layout return to the default. Other hosts who use it get a copy.
    """
    screen_changes.delete_layout(signed_in(), layout_id)
    return LayoutList(layouts=designs.listing(signed_in()))


@blueprint.get("/<layout_id>/saves")
@json_view()
def list_saves(layout_id: str) -> SaveList:
    """List a layout's last 50 saves, newest first."""
    saves = saving.saves(signed_in(), layout_id)
    return SaveList(saves=[Save(revision=s.revision, saved_at=s.saved_ms) for s in saves])


@blueprint.get("/<layout_id>/saves/<int:revision>")
@json_view()
def read_save(layout_id: str, revision: int) -> SaveView:
    """Get a layout as it was at an earlier save."""
    for save in saving.saves(signed_in(), layout_id):
        if save.revision == revision:
            layout = json.loads(save.document)
            return SaveView(revision=revision, saved_at=save.saved_ms, layout=layout)
    raise RefusalError(404, "That save is no longer kept.")


@blueprint.get("/<layout_id>/export")
@file_view(JSON, statuses=[400])
def export_layout(layout_id: str, *, program: _Program = None) -> Response:
    """Download a layout as a .gntimer.json file, with its uploads inside."""
    user = signed_in()
    file = gamenight.file_of(user, layout_id)[0] if program else designs.file_of(user, layout_id)
    name = file_name(f"{file.name[:45]} for GameNight" if program else file.name)
    media = {ref: item for ref in references(file.layout) if (item := uploads.load(ref))}
    data = write_file(replace(file, media=media))
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype=JSON, headers=headers)


def _read(edit_of: str | None = None) -> tuple[LayoutFile, list[Problem]]:
    body = io.BytesIO()
    shutil.copyfileobj(request.stream, body)  # `get_data` would hold the file twice
    earlier: Json = {}
    with suppress(RefusalError):  # its owner may have withdrawn it
        earlier = designs.file_of(signed_in(), edit_of).layout if edit_of else {}
    return read_file(
        body.getvalue(),
        uploads.exists,
        pixels_of=uploads.pixels,
        size_of=uploads.size,
        earlier=earlier,
    )


def _shrunk(picture: Media) -> Media:
    return (len(picture.data) > _LARGEST_PREVIEWED and small_copy(picture)) or picture


def _data_uri(item: Media) -> str:
    return f"data:{item.type};base64,{b64encode(item.data).decode()}"


def _saved(layout_id: str, warnings: list[Problem]) -> SavedLayout:
    summary = designs.summary(signed_in(), layout_id)
    return SavedLayout(**dict(summary), warnings=_listed(warnings))


def _listed(warnings: list[Problem]) -> list[LayoutWarning]:
    return [LayoutWarning(**warning.as_json()) for warning in warnings]
