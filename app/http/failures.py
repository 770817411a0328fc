"""Every failure becomes a sentence: JSON for a program, a page for a person."""

from flask import Flask, current_app, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf
from sqlalchemy.exc import DataError, DBAPIError, InterfaceError, OperationalError
from werkzeug.exceptions import HTTPException

from app.core.errors import RefusalError
from app.db.connection import db
from app.http.access import is_api
from app.http.bodies import contract_of
from common.packing import CodeError
from common.values import HouseRuleError, RuleError, StaleError
from languages import N_, _
from layouts import LayoutError, TooLargeError, spell_path
from media.model import MediaError, OversizeError
from sheets.grid.model import UnreadableError

_SENTENCES = {
    404: N_("There is nothing at this address."),
    500: N_("Something went wrong inside Feltcast. Its log has the details."),
}
_FORGED = N_("That page was out of date, so nothing was changed. Open it afresh and try again.")
_DISK_FULL = N_("The server’s disk is full, so that was not saved. Free some space and try again.")
_DATABASE_AWAY = N_("The database is not answering. Screens keep counting; try again in a moment.")


def install(app: Flask) -> None:
    app.register_error_handler(Exception, _answer)


def _answer(error: Exception) -> ResponseReturnValue:
    match error:
        case RefusalError():
            return _respond(error.status, str(error), error.path)
        case HouseRuleError():
            return _respond(409, str(error), overridable=True)
        case StaleError():
            return _respond(409, str(error), "was")
        case RuleError():
            return _respond(409, str(error))
        case LayoutError():
            status = 413 if isinstance(error, TooLargeError) else 400
            return _respond(status, str(error), spell_path(error.problem.path))
        case OversizeError():
            return _respond(413, str(error))
        case MediaError() | UnreadableError() | CodeError():
            return _respond(400, str(error))
        case DataError():
            db.session.rollback()
            return _respond(400, _("That holds a character or a number that cannot be stored."))
        case OperationalError() | InterfaceError():
            db.session.rollback()
            current_app.logger.error("The database failed: %s", error.orig)
            return _respond(503, _(_DISK_FULL if _is_disk_full(error) else _DATABASE_AWAY))
        case CSRFError():
            return _refuse_stale_page()
        case HTTPException(code=413):
            limit = (request.max_content_length or 0) // 2**20
            return _respond(413, _("That is over the limit of {limit} MiB.", limit=limit))
        case HTTPException():
            status = error.code or 500
            sentence = _(_SENTENCES[status]) if status in _SENTENCES else error.description
            return _respond(status, sentence or error.name)
    # Flask would log the address, which can hold a code.
    current_app.logger.error("%s %s failed", request.method, request.url_rule, exc_info=error)
    return _respond(500, _(_SENTENCES[500]))


def _refuse_stale_page() -> ResponseReturnValue:
    """Another site can neither send this header nor read it, so it is safe to renew the token."""
    response = make_response(_respond(403, _(_FORGED)))
    if "X-CSRFToken" in request.headers:
        response.headers["X-CSRFToken"] = generate_csrf()
    return response


def _is_disk_full(error: DBAPIError) -> bool:
    code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
    return code in ("SQLITE_FULL", "53100")


def _respond(status: int, message: str, path: str = "", **more: bool) -> ResponseReturnValue:
    contract = contract_of(current_app.view_functions.get(request.endpoint or ""))
    if is_api() or (contract and contract.answer):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return {"error": {"message": message, "path": path, **more}}, status, headers
    if status == 401:
        next_page = request.full_path.removesuffix("?")
        return redirect(url_for("sign_in.form", next=None if next_page == "/" else next_page))
    return render_template("failure.html", message=message), status
