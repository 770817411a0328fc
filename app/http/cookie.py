"""The cookie that holds a browser's session. Its token's row alone says when that ends."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

_FAR_OFF = datetime(2100, 1, 1, tzinfo=UTC)  # browsers shorten it to 400 days; use renews it


class UndatedCookie(SecureCookieSessionInterface):
    """Flask would judge it by the computer's date, and overwrite it while that is wrong."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        serializer = self.get_signing_serializer(app)
        if serializer and (value := request.cookies.get(self.get_cookie_name(app))):
            with suppress(BadSignature):
                return self.session_class(_upgraded(serializer.loads(value)))
        return self.session_class()

    def get_expiration_time(self, _app: Flask, session: SessionMixin) -> datetime | None:
        return _FAR_OFF if session.permanent else None


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Feltcast 0.1.0 kept the session's secret under `token`, and browsers still hold those."""
    return {"_user_id" if key == "token" else key: value for key, value in stored.items()}
