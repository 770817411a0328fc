"""A checked picture, sound, video or font, and the errors that refuse a file."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Literal

from languages import _

Kind = Literal["image", "sound", "video", "font"]
NOUNS: dict[Kind, str] = {"image": "picture", "sound": "sound", "video": "video", "font": "font"}

MIB = 1024 * 1024


@dataclass(frozen=True)
class Media:
    kind: Kind
    type: str
    extension: str
    data: bytes = field(repr=False)
    width: int | None = None
    height: int | None = None
    title: str = ""  # what the file calls itself, as a font does

    @cached_property
    def name(self) -> str:
        """A hash of the content, so equal files are stored once and can be cached for ever."""
        return f"{sha256(self.data).hexdigest()[:32]}.{self.extension}"


class MediaError(Exception):
    """The file cannot be used. The message is for the person who chose it."""


class OversizeError(MediaError):
    """The file is past a limit, which the message names."""


class CutOffError(MediaError):
    def __init__(self) -> None:
        super().__init__(_("This file is cut off before its end. Download or export it again."))


class DamagedError(MediaError):
    def __init__(self) -> None:
        super().__init__(_("This file is damaged. Download or export it again."))
