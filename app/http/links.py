"""Links that other devices open: making them, and following those of polls and cash games."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from flask import request
from pydantic import Field

from app.club.address import phone_origin
from app.core import addresses
from app.homegames import service as homegames
from app.homegames.models import HomeGame
from app.http.access import find_by_code
from app.http.sessions import current_user
from common.values import Frozen
from languages import _
from media.qr import QrCode, qr_code

Reach = Literal["computer", "wifi", "anywhere"]

_LONGEST_SCANNABLE = 1500


class SharedLink(Frozen):
    url: str
    qr: QrCode | None = Field(description="The QR code of `url`, or null if too long to scan.")
    reach: Reach


def phone_url(path: str) -> str | None:
    """None if no phone could reach this Feltcast."""
    origin = phone_origin(request.host_url.rstrip("/"))
    return origin and origin + path


def best_url(path: str) -> str:
    return phone_url(path) or request.host_url.rstrip("/") + path


def link_to(path: str) -> SharedLink:
    url = best_url(path)
    qr = qr_code(url) if len(url) <= _LONGEST_SCANNABLE else None
    return SharedLink(url=url, qr=qr, reach=reach_of(url))


def reach_of(url: str) -> Reach:
    """Who can open a URL, judged by its host alone."""
    host = urlsplit(url).hostname or "localhost"
    if addresses.is_loopback(host):
        return "computer"
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = not addresses.is_local_name(host)
    return "anywhere" if is_public else "wifi"


def linked(kind: homegames.Kind, code: str) -> HomeGame:
    if kind is homegames.Kind.POLL:
        refusal = _("No poll has this code. Check the link, or ask for it again.")
    else:
        refusal = _("No cash game has this code. Check the link, or ask for it again.")
    return find_by_code(lambda: homegames.with_code(kind, code), refusal)


def is_mine(stored: HomeGame) -> bool:
    user = current_user()
    return user is not None and user.id == stored.owner_id
