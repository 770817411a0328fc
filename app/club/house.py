"""What the administrator allows on this Feltcast."""

from typing import Annotated

from pydantic import Field, StrictBool

from app.db.connection import set_setting, setting, transaction
from common.values import Frozen


class House(Frozen):
    quick_clocks: StrictBool = Field(default=True, description="Visitors may make a clock.")
    quick_clock_days: Annotated[int, Field(strict=True, ge=1, le=3650)] = 90
    sign_up: StrictBool = Field(default=False, description="Visitors may make an account.")


def current() -> House:
    return House.model_validate_json(setting("house") or "{}")


def change(house: House) -> None:
    with transaction():
        set_setting("house", house.model_dump_json())
