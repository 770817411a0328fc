"""This computer's network addresses, and which host names it answers to."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from app.core.config import EVERY_INTERFACE, Config
from common.values import Frozen

LOCAL_NAME = "feltcast.local"

_LOCAL_ENDINGS = (
    ".local",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".fritz.box",
)
_RESERVED_ENDINGS = (".localhost", ".test")
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vbox|vmnet|vmware|virtual|hyper-v|wsl|"
    r"^tun|^tap|utun|^wg|vpn|tailscale|^zt|bridge",
    re.IGNORECASE,
)


class Interface(Frozen):
    name: str
    ip: str


def interfaces(config: Config) -> list[Interface]:
    """The interfaces being listened on, likeliest first. VPNs and containers come last."""
    if config.host not in (EVERY_INTERFACE, "::"):
        return [] if is_loopback(config.host) else [Interface(name="--host", ip=config.host)]
    found = [
        Interface(name=adapter.nice_name, ip=address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not is_loopback(address.ip)
    ]
    return sorted(found, key=_unlikeliness)


def is_real(interface: Interface) -> bool:
    """Whether a TV could be on its network. `--host` may also be a name, or IPv6."""
    try:
        return not IPv4Address(interface.ip).is_link_local and not _VIRTUAL.search(interface.name)
    except ValueError:
        return False


def origin_at(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    """Whether a phone that opened this name would only reach itself."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_local_name(name: str) -> bool:
    """Whether only the local network, or its router, knows the name."""
    return "." not in name or name.endswith(_LOCAL_ENDINGS)


def is_ours(host: str, public_url: str | None) -> bool:
    """Guards against DNS rebinding: false for a name that a stranger could have registered."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return False
    with suppress(ValueError):
        return bool(ip_address(name))
    unregistrable = is_local_name(name) or name.endswith(_RESERVED_ENDINGS)
    return unregistrable or name == urlsplit(public_url or "").hostname


def _unlikeliness(interface: Interface) -> tuple[bool, ...]:
    ip = IPv4Address(interface.ip)
    virtual = bool(_VIRTUAL.search(interface.name))
    return (ip.is_link_local, virtual, not ip.is_private, not interface.ip.startswith("192.168."))


def local_address(config: Config) -> str:
    host = "localhost" if config.host in (EVERY_INTERFACE, "::") else config.host
    return origin_at(host, config.port)
