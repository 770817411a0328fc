"""A host's own blocks."""

from typing import Annotated, Any

from flask import Blueprint
from pydantic import StringConstraints

from app.designs import blocks
from app.designs.blocks import OwnBlock
from app.http.access import signed_in
from app.http.bodies import json_view
from common.values import Frozen

blueprint = Blueprint("blocks_api", __name__, url_prefix="/api/v1/blocks")

_Name = StringConstraints(strip_whitespace=True, min_length=1, max_length=40)


class BlockList(Frozen):
    blocks: list[OwnBlock]


class NewBlock(Frozen):
    name: Annotated[str, _Name]
    layout: dict[str, Any]


@blueprint.get("")
@json_view()
def list_blocks() -> BlockList:
    """List the blocks that you have saved."""
    return BlockList(blocks=blocks.owned_by(signed_in()))


@blueprint.put("/<block_id>")
@json_view(statuses=[409])
def save_block(block_id: str, body: NewBlock) -> BlockList:
    """Save a box as a block of your own, under an id that you choose."""
    blocks.save(signed_in(), block_id, body.name, body.layout)
    return BlockList(blocks=blocks.owned_by(signed_in()))


@blueprint.delete("/<block_id>")
@json_view()
def delete_block(block_id: str) -> BlockList:
    """Delete one of your blocks. Layouts that hold a copy of it keep that."""
    blocks.remove(signed_in(), block_id)
    return BlockList(blocks=blocks.owned_by(signed_in()))
