"""Works out how a video on another site is played, from its address alone. Nothing is fetched."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from media.model import MediaError

MAX_ADDRESS = 500
HOST_NAME = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,8}"

# A `page` is another site's player, whose volume cannot be set from outside.
Player = Literal["file", "youtube", "vimeo", "twitch", "page"]

# No name or password before the host, and nothing that a browser would read in another way.
_ADDRESS = re.compile(rf"https://{HOST_NAME}(?::\d{{1,5}})?(?:[/?#][^\\\0-\x1f]*)?", re.I | re.A)
_FILES = (".m3u8", ".mp4", ".m4v", ".webm")
_NOT_AN_ADDRESS = "A video’s address begins with https:// and a site’s name."
_NO_VIDEO = "That address names no video. Open the video itself, and copy its address."


@dataclass(frozen=True)
class Source:
    player: Player
    address: str  # what a screen asks for

    @property
    def site(self) -> str:
        return urlsplit(self.address).netloc.lower()


def is_address(text: str) -> bool:
    return len(text) <= MAX_ADDRESS and _ADDRESS.fullmatch(text) is not None


def source_of(address: str, approved: Collection[str]) -> Source:
    """`approved` holds the further sites whose pages may be embedded. Raises `MediaError`."""
    if not is_address(address):
        raise MediaError(_NOT_AN_ADDRESS)
    parts = urlsplit(address)
    if parts.path.lower().endswith(_FILES):
        return Source("file", address)
    host = parts.hostname or ""

    def is_on(*sites: str) -> bool:
        return any(f".{host}".endswith(f".{site}") for site in sites)

    if is_on("youtube.com", "youtu.be", "youtube-nocookie.com"):
        return Source("youtube", _youtube(parts))
    if is_on("vimeo.com"):
        return Source("vimeo", _vimeo(parts))
    if is_on("twitch.tv"):
        return Source("twitch", _twitch(parts))
    if is_on("kick.com"):
        channel = _find(r"/([\w-]+)/?", parts.path)
        return Source("page", f"https://player.kick.com/{channel}?autoplay=true&muted=true")
    if is_on("primevideo.com", *approved):
        return Source("page", address)
    raise MediaError(
        f"Feltcast cannot play pages of {host}. Use the address of an MP4, WebM or M3U8 file, or "
        "ask the administrator to add the site under Video sites."
    )


def _youtube(parts: SplitResult) -> str:
    given = dict(parse_qsl(parts.query))
    options = {"autoplay": "1", "mute": "1", "loop": "1", "controls": "0", "playsinline": "1"}
    if parts.path in ("/playlist", "/embed/videoseries"):
        video, options["list"] = "videoseries", _find(r"([\w-]+)", given.get("list", ""))
    elif parts.path == "/embed/live_stream":
        video, options["channel"] = "live_stream", _find(r"([\w-]+)", given.get("channel", ""))
    else:
        path = f"/{given['v']}" if "v" in given else parts.path
        video = _find(r"(?:/embed|/live|/shorts|/v)?/([\w-]{11})/?", path)
        options["playlist"] = video  # one video loops only as a list of itself
    return f"https://www.youtube-nocookie.com/embed/{video}?{urlencode(options)}&enablejsapi=1"


def _vimeo(parts: SplitResult) -> str:
    named = _find(r"(?:/video|/channels/[\w-]+)?/(\d+(?:/[0-9a-f]+)?)/?", parts.path)
    video, _, key = named.partition("/")
    options = {"autoplay": "1", "muted": "1", "loop": "1", "controls": "0", "dnt": "1"}
    if key := key or dict(parse_qsl(parts.query)).get("h", ""):
        options["h"] = key  # of an unlisted video
    return f"https://player.vimeo.com/video/{video}?{urlencode(options)}"


def _twitch(parts: SplitResult) -> str:
    given = dict(parse_qsl(parts.query))
    options: dict[str, str] = {key: given[key] for key in ("channel", "video") if key in given}
    if not options:
        key = "video" if parts.path.startswith("/videos/") else "channel"
        options = {key: _find(r"(?:/videos)?/(\w+)/?", parts.path)}
    return f"https://player.twitch.tv/?{urlencode(options)}&autoplay=true&muted=true"


def _find(pattern: str, text: str) -> str:
    if not (found := re.fullmatch(pattern, text, re.ASCII)):
        raise MediaError(_NO_VIDEO)
    return found[1]
