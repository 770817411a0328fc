"""What the administrator sets for everyone."""

from typing import Annotated

from flask import Blueprint
from pydantic import Field

from app.accounts import service as accounts
from app.club import house, video_sites
from app.club import service as club
from app.club.brand import Brand
from app.club.house import House
from app.games import screen_changes
from app.http import language
from app.http.access import administrator, signed_in
from app.http.bodies import PageBoot, json_view
from app.http.shell import render_shell
from app.uploads import service as uploads
from common.values import Frozen
from languages import ENGLISH, names
from tournament import Club, ClubDetails, Timer

blueprint = Blueprint("settings", __name__)


class Allowance(Frozen):
    uploads_a_day: Annotated[int, Field(strict=True, ge=0, le=100_000)]


class VideoSites(Frozen):
    sites: Annotated[list[Annotated[str, Field(max_length=500)]], Field(max_length=100)]


class Preferences(Frozen):
    timer: Timer


class BrandView(Frozen):
    brand: Brand | None = Field(description="Null if the club has no brand kit.")


class SettingsBoot(PageBoot):
    name: str
    admin: bool
    timer: Timer
    club: Club
    brand: Brand | None
    languages: dict[str, str]
    language: str  # the browser's


@blueprint.get("/settings")
def page() -> str:
    user = signed_in()
    timer: Timer = "classic" if user.timer == "classic" else "layouts"
    boot = SettingsBoot(
        name=user.name,
        admin=user.admin,
        timer=timer,
        club=club.current(),
        brand=club.brand(),
        languages=names(),
        language=language.own() or ENGLISH,
    )
    return render_shell("site", "settings", "Settings", boot)


@blueprint.get("/api/v1/club")
@json_view()
def read_club() -> ClubDetails:
    """Get the club's name, link, sponsor line and logo, which layouts can show."""
    signed_in()
    return club.details()


@blueprint.put("/api/v1/club")
@json_view()
def change_club(body: ClubDetails) -> ClubDetails:
    """Set the club's name, link, sponsor line and logo. Administrators only."""
    screen_changes.change_club(administrator(), body)
    return body


@blueprint.get("/api/v1/club/brand")
@json_view()
def read_brand() -> BrandView:
    """Get the club's brand kit: the colours and fonts that built-in layouts can take on."""
    signed_in()
    return BrandView(brand=club.brand())


@blueprint.put("/api/v1/club/brand")
@json_view()
def change_brand(body: Brand) -> BrandView:
    """Set the club's brand kit. Administrators only."""
    screen_changes.change_brand(administrator(), body)
    return BrandView(brand=body)


@blueprint.delete("/api/v1/club/brand")
@json_view()
def remove_brand() -> BrandView:
    """Remove the club's brand kit, so that built-ins have their own looks. Administrators only."""
    screen_changes.change_brand(administrator(), None)
    return BrandView(brand=None)


@blueprint.put("/api/v1/allowance")
@json_view()
def change_allowance(body: Allowance) -> Allowance:
    """Set how many files each account may upload in 24 hours. Administrators only."""
    administrator()
    uploads.set_allowance(body.uploads_a_day)
    return body


@blueprint.put("/api/v1/videos/sites")
@json_view()
def change_video_sites(body: VideoSites) -> VideoSites:
    """Set the further sites whose pages layouts may embed as videos. Administrators only."""
    administrator()
    screen_changes.approve_video_sites(body.sites)
    return VideoSites(sites=video_sites.approved())


@blueprint.put("/api/v1/house")
@json_view()
def change_house(body: House) -> House:
    """Set whether visitors may sign up or make quick clocks. Administrators only."""
    administrator()
    house.change(body)
    return body


@blueprint.put("/api/v1/preferences")
@json_view()
def change_preferences(body: Preferences) -> Preferences:
    """Choose the timer that your new games start on."""
    accounts.set_timer(signed_in(), body.timer)
    return body
