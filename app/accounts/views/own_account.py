"""A host's own password and API tokens."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field, StrictBool

from app.accounts import service as accounts
from app.accounts import tokens
from app.accounts.service import Kind
from app.accounts.tokens import TokenView
from app.core.errors import RefusalError
from app.core.limits import Limit
from app.core.runtime import runtime
from app.http.access import client, signed_in
from app.http.bodies import json_view
from app.http.sessions import current_secret
from common.values import Frozen, Name

blueprint = Blueprint("own_account", __name__, url_prefix="/api/v1")

Password = Annotated[str, Field(max_length=10_000)]


class PasswordChange(Frozen):
    current: Password
    password: Password
    keep_tokens: StrictBool = Field(default=False, description="Keep your API tokens working.")


class EmptyAnswer(Frozen):
    pass


class NewToken(Frozen):
    name: Name


class TokenList(Frozen):
    tokens: list[TokenView]


class MadeToken(TokenList):
    secret: str = Field(description="The token is not stored, so it cannot be shown again.")


@blueprint.put("/password")
@json_view(statuses=[429])
def change_password(body: PasswordChange) -> EmptyAnswer:
    """Change your password.

    Your other browsers are signed out. Your other API tokens end, unless `keepTokens` is true.
    """
    user, limits = signed_in(), runtime().limits
    # By account too, since a stolen session can move from one address to another.
    askers = client(), f"account {user.id}"
    for asker in askers:
        limits.check(Limit.WRONG_PASSWORD, asker)
    if not accounts.check_password(user.name, body.current):
        for asker in askers:
            limits.count(Limit.WRONG_PASSWORD, asker)
        raise RefusalError(400, "That is not your current password.", "current")
    accounts.set_password(user, body.password, keep=current_secret(), keep_api=body.keep_tokens)
    return EmptyAnswer()


@blueprint.get("/tokens")
@json_view()
def list_tokens() -> TokenList:
    """List your API tokens, newest first."""
    return TokenList(tokens=tokens.listed(Kind.API, signed_in()))


@blueprint.post("/tokens")
@json_view(201, statuses=[409])
def create_token(body: NewToken) -> MadeToken:
    """Create an API token, which can do everything that you can."""
    secret = tokens.add(signed_in(), Kind.API, body.name)
    return MadeToken(tokens=tokens.listed(Kind.API, signed_in()), secret=secret)


@blueprint.delete("/tokens/<token_id>")
@json_view()
def revoke_token(token_id: str) -> TokenList:
    """Revoke one of your API tokens, with immediate effect."""
    tokens.revoke(token_id, Kind.API, signed_in())
    return TokenList(tokens=tokens.listed(Kind.API, signed_in()))
