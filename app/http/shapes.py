"""Small bodies and answers that several features use."""

from typing import Annotated

from pydantic import Field

from common.values import Frozen

PreviewedGame = Annotated[
    int | None, Field(description="The id of one of your games, to use in place of the sample.")
]


class Code(Frozen):
    code: str


class Redirect(Frozen):
    url: str = Field(description="The page to open next.")
