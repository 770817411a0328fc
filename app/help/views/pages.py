"""The guides and the licences. Anyone may read them."""

from flask import Blueprint, abort, redirect, render_template, send_file
from flask.typing import ResponseReturnValue

from app.help.guides import manual
from app.help.licences import notices
from app.help.parts import PARTS

blueprint = Blueprint("help", __name__, url_prefix="/help")

# Named here, because Windows takes its types from a registry that any program may change.
_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}


@blueprint.get("", strict_slashes=False)
def contents() -> str:
    return _render("contents")


@blueprint.get("/licences")
def licences() -> str:
    return _render("licences", notices=notices())


@blueprint.get("/for/<part>")
def for_page(part: str) -> ResponseReturnValue:
    return redirect(f"/help/{PARTS[part]}" if part in PARTS else "/help")


@blueprint.get("/<path:guide>")
def guide_or_file(guide: str) -> ResponseReturnValue:
    """The address is only ever a key, and is never joined to a folder."""
    if found := manual().guides.get(guide):
        return _render("guide", guide=found)
    path = manual().files.get(guide) or abort(404)
    return send_file(path, _TYPES.get(path.suffix, "text/plain"), max_age=0)


def _render(template: str, **values: object) -> str:
    shelves = manual().shelves()
    return render_template(f"help/{template}.html", bundle="help", shelves=shelves, **values)
