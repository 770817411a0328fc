"""The videos of a layout: uploads, and addresses on other sites."""

from collections.abc import Iterator

from layouts.problems import Json, Path, Problem, quote
from layouts.references import FOLDERS, references
from layouts.walk import of_kind
from media.video_sites import is_address


def videos(layout: Json) -> Iterator[tuple[Path, str]]:
    for path, holder in of_kind(layout, "Cell", "Background"):
        if "video" in holder:
            yield (*path, "video"), holder["video"]


def video_addresses(layout: Json) -> tuple[str, ...]:
    return tuple(dict.fromkeys(video for _, video in videos(layout) if is_address(video)))


def is_upload(video: str) -> bool:
    return video.startswith(FOLDERS["video"]) and bool(references({"video": video}))


def unplayable(layout: Json) -> Iterator[Problem]:
    for path, video in videos(layout):
        if not video:
            yield Problem("No video is chosen.", path)
        elif not is_upload(video) and not is_address(video):
            what = f"The video {quote(video)} is neither an upload nor an https address"
            yield Problem(f"{what}, so it does not play.", path)
