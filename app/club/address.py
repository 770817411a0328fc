"""The address that QR codes and shared links hold, which the administrator may choose."""

from urllib.parse import urlsplit

from app.core.addresses import interfaces, is_loopback, origin_at
from app.core.errors import RefusalError
from app.core.runtime import runtime
from app.db.connection import set_setting, setting, transaction


def phone_origin(asked_through: str | None = None) -> str | None:
    """`asked_through` is the origin that the asking page was opened at."""
    config = runtime().config
    if config.public_url:
        return config.public_url
    ips = [interface.ip for interface in interfaces(config)]
    if (ip := chosen()) in ips:
        return origin_at(ip, config.port)
    if asked_through and not is_loopback(urlsplit(asked_through).hostname or "localhost"):
        return asked_through
    return origin_at(ips[0], config.port) if ips else None


def chosen() -> str | None:
    return setting("address") or None


def choose(ip: str | None) -> None:
    if ip and ip not in [interface.ip for interface in interfaces(runtime().config)]:
        raise RefusalError(400, "That is not one of this computer's addresses.", "ip")
    with transaction():
        set_setting("address", ip or "")
