"""The address that QR codes and shared links hold, which the administrator may choose."""

from urllib.parse import urlsplit

from app.core.addresses import LOCAL_NAME, interfaces, is_loopback, is_real, origin_at
from app.core.errors import RefusalError
from app.core.runtime import runtime, signature
from app.db.connection import set_setting, setting, transaction


def phone_origin(asked_through: str | None = None) -> str | None:
    """`asked_through` is the origin that the asking page was opened at."""
    config = runtime().config
    if config.public_url:
        return config.public_url
    ips = [interface.ip for interface in interfaces(config)]
    if (ip := chosen()) in ips:
        return origin_at(ip, config.port)
    host = urlsplit(asked_through or "").hostname or "localhost"
    if not is_loopback(host) and host not in local_names():  # older Android cannot resolve them
        return asked_through
    return origin_at(ips[0], config.port) if ips else None


def own_name() -> str:
    """Any Feltcast on the network may take feltcast.local. No other takes this."""
    return f"feltcast-{signature('local name')[:6]}.local"


def local_names() -> tuple[str, str]:
    """One to type, and one for a TV to keep."""
    return LOCAL_NAME, own_name()


def named_origin(name: str = LOCAL_NAME) -> str | None:
    """None while that name is not announced."""
    return origin_at(name, runtime().config.port) if name in runtime().local_names.ips else None


def ips_to_announce() -> list[str]:
    """The administrator's choice counts as real, since a Hyper-V switch can be the true network."""
    config = runtime().config
    found = [] if config.public_url else interfaces(config)
    return [one.ip for one in found if is_real(one) or (len(found) > 1 and one.ip == chosen())]


def chosen() -> str | None:
    return setting("address") or None


def choose(ip: str | None) -> None:
    if ip and ip not in [interface.ip for interface in interfaces(runtime().config)]:
        raise RefusalError(400, "That is not one of this computer's addresses.", "ip")
    with transaction():
        set_setting("address", ip or "")
