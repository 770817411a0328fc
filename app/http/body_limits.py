"""How large a request's body may be, and the refusal of one that was not read."""

from flask import Flask, request
from werkzeug.exceptions import RequestEntityTooLarge

from layouts import MAX_FILE_BYTES
from media.uploads import MAX_BYTES
from sheets.grid import files as sheet_files

MAX_BODY_BYTES = 1024 * 1024
MAX_BACKUP_BYTES = 400 * 1024 * 1024  # it must fit in the gateway's budget, with room for others

# The views that take a file, by endpoint.
FILE_LIMITS = {
    "backups.import_backup": MAX_BACKUP_BYTES,
    "layouts_api.import_layout": MAX_FILE_BYTES,
    "layouts_api.check_layout": MAX_FILE_BYTES,
    "layouts_api.preview_layout": MAX_FILE_BYTES,
    "layouts_api.save_layout": MAX_FILE_BYTES,
    "media_api.upload_media": max(MAX_BYTES.values()),
    "imports_api.read_structure_file": sheet_files.MAX_FILE_BYTES,
    "imports_api.read_names_file": sheet_files.MAX_FILE_BYTES,
    "imports_api.preview_structure_file": 2 * sheet_files.MAX_FILE_BYTES,  # as Base64, and choices
    "imports_api.preview_names_file": 2 * sheet_files.MAX_FILE_BYTES,
    "history_api.import_night": sheet_files.MAX_FILE_BYTES,
    "history_api.preview_history_file": 2 * sheet_files.MAX_FILE_BYTES,
    "history_api.review_history": 16 * sheet_files.MAX_FILE_BYTES,  # what many files hold
    "history_api.add_history": 16 * sheet_files.MAX_FILE_BYTES,
}

# The WSGI key of the error that stopped a body from being read. Flask raises the error, so that
# the answer has the same form and headers as every other refusal.
REFUSAL = "feltcast.refusal"


def body_limit(endpoint: str | None) -> int:
    return FILE_LIMITS.get(endpoint or "", MAX_BODY_BYTES)


def install(app: Flask) -> None:
    """Call this before installing anything that reads the body, such as the CSRF check."""

    @app.before_request
    def refuse_unread_body() -> None:
        request.max_content_length = limit = body_limit(request.endpoint)
        if refusal := request.environ.get(REFUSAL):
            raise refusal
        if (request.content_length or 0) > limit:
            raise RequestEntityTooLarge
