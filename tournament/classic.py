"""How the classic timer looks and sounds."""

from typing import Literal

from common.values import Flag, Frozen, Picture

Scheme = Literal["green", "blue", "red", "black", "lime", "yellow", "purple", "orange"]


class LeftBlock(Frozen):
    on: Flag = True
    side: Literal["left", "right"] = "left"


class RightBlock(LeftBlock):
    side: Literal["left", "right"] = "right"


class Classic(Frozen):
    scheme: Scheme = "green"
    borders: Flag = True
    left: Flag = True
    right: Flag = True
    info: LeftBlock = LeftBlock()
    payouts: LeftBlock = LeftBlock()
    structure: RightBlock = RightBlock()
    public: RightBlock = RightBlock()
    background: Picture | None = None
    sound: Literal["beep", "bell", "airhorn", "chime", "shiphorn", "honk"] = "chime"
