"""Small bodies and answers that several features use."""

from pydantic import Field

from common.values import Frozen


class Code(Frozen):
    code: str


class Onward(Frozen):
    url: str = Field(description="The page to open next.")
