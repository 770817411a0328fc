"""Make a layout that was exported from the editor a built-in one."""

import argparse
from pathlib import Path

from app.core import builtin
from layouts import LayoutError, LayoutFile, read_file, relinked, write_file
from layouts.labels import relabelled


def as_built_in(exported: bytes, layout_id: str) -> bytes:
    """An export holds copies of the artwork and a copy's name, and a built-in has neither."""
    file, problems = read_file(exported, builtin.is_artwork)
    if problems:
        raise LayoutError(" ".join(problem.message for problem in problems))
    artwork = builtin.artwork_by_name()
    if any(item.name not in artwork for item in file.media.values()):
        raise LayoutError("A built-in can use no upload. Add its pictures to builtins/artwork/.")
    layout = relinked(file.layout, {ref: artwork[item.name] for ref, item in file.media.items()})
    name = builtin.layout(layout_id).name if layout_id in builtin.layout_ids() else file.name
    return write_file(LayoutFile(name, relabelled(layout, str)))  # it is marked as it is read


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the exported .gntimer.json")
    parser.add_argument("id", help="the built-in to replace or add, such as card-room")
    asked = parser.parse_args()
    try:
        kept = as_built_in(asked.file.read_bytes(), asked.id)
    except (OSError, LayoutError) as error:
        parser.error(str(error))
    (builtin.FOLDER / "layouts" / f"{asked.id}.gntimer.json").write_bytes(kept)
