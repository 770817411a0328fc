"""The administrator's page: accounts, and the links that make and recover them."""

from flask import Blueprint, url_for
from pydantic import Field, StrictBool

from app.accounts import roles, tokens
from app.accounts import service as accounts
from app.accounts.service import Kind
from app.accounts.tokens import TokenView
from app.club import house, video_sites
from app.club.house import House
from app.core.errors import RefusalError
from app.core.projection import Projection
from app.games import co_hosts
from app.http.access import acting, administrator
from app.http.bodies import PageBoot, json_view
from app.http.links import SharedLink, link_to
from app.http.shell import render_shell
from app.uploads import service as uploads
from common.values import Frozen, Name

blueprint = Blueprint("admin", __name__)


class AccountView(Projection):
    id: int
    name: str
    admin: bool
    disabled: bool
    you: bool


class AccountList(Frozen):
    accounts: list[AccountView]
    invitations: list[TokenView] = Field(description="The invitations that can still be used.")


class AccountChange(Frozen):
    """Only the keys given are changed."""

    admin: StrictBool | None = None
    disabled: StrictBool | None = None


class NewInvitation(Frozen):
    name: Name | None = Field(default=None, description="A note of whom the invitation is for.")


class OneUseLink(AccountList):
    link: SharedLink = Field(description="The link is not stored, so it cannot be shown again.")
    hours: int = Field(description="How many hours the link lasts.")


class AdminBoot(PageBoot):
    members: AccountList
    house: House
    uploads_a_day: int
    video_sites: list[str]


@blueprint.get("/admin")
def page() -> str:
    administrator()
    boot = AdminBoot(
        members=_listing(),
        house=house.current(),
        uploads_a_day=uploads.allowance(),
        video_sites=video_sites.approved(),
    )
    return render_shell("site", "admin", "Administration", boot)


@blueprint.get("/api/v1/accounts")
@json_view()
def list_accounts() -> AccountList:
    """List every account and every unused invitation. Administrators only."""
    administrator()
    return _listing()


@blueprint.patch("/api/v1/accounts/<int:user_id>")
@json_view(statuses=[409])
def change_account(user_id: int, body: AccountChange) -> AccountList:
    """Disable or enable an account, or change whether it is an administrator.

    Administrators only.
    """
    administrator()
    roles.change(user_id, admin=body.admin, disabled=body.disabled)
    if body.disabled:
        co_hosts.replace_edit_codes_seen_by(roles.account(user_id))
    return _listing()


@blueprint.post("/api/v1/accounts/<int:user_id>/reset-link")
@json_view(201, statuses=[409])
def make_reset_link(user_id: int) -> OneUseLink:
    """Make a link that sets an account's password. Administrators only.

    The account's earlier reset link stops working.
    """
    administrator()
    user = roles.account(user_id)
    if user.disabled:
        raise RefusalError(409, f"{user.name} is disabled. Enable the account first.")
    return _link("joining.reset", accounts.issue_token(user, Kind.RESET), accounts.RESET_HOURS)


@blueprint.post("/api/v1/invitations")
@json_view(201, statuses=[409])
def invite(body: NewInvitation) -> OneUseLink:
    """Make an invitation link, which creates one account. Administrators only."""
    secret = tokens.add(administrator(), Kind.INVITATION, body.name)
    return _link("joining.invitation", secret, 24 * accounts.INVITATION_DAYS)


@blueprint.delete("/api/v1/invitations/<token_id>")
@json_view()
def revoke_invitation(token_id: str) -> AccountList:
    """Revoke an invitation, so that its link stops working. Administrators only."""
    administrator()
    tokens.revoke(token_id, Kind.INVITATION)
    return _listing()


def _link(endpoint: str, secret: str, hours: int) -> OneUseLink:
    link = link_to(url_for(endpoint, secret=secret))
    return OneUseLink(**dict(_listing()), link=link, hours=hours)


def _listing() -> AccountList:
    users = [AccountView.of(user, you=user.id == acting().id) for user in accounts.all_users()]
    return AccountList(accounts=users, invitations=tokens.listed(Kind.INVITATION))
