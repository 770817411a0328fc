"""The `feltcast structure` commands."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from app.core.errors import RefusalError, explain
from common.values import RuleError
from common.words import counted
from tournament import Plan, change_of_pace, generate

_Command = Callable[..., None]
_Row = dict[str, Any]
_KEYS = {"level": ("minutes", "small", "big", "ante"), "break": ("minutes",)}
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")


@click.group()
def structure() -> None:
    """Read and generate blind structures."""


@structure.command("read")
@click.argument("file", type=click.Path(path_type=Path))
@_json_option
def read(file: Path, as_json: bool) -> None:
    """Print the structure in a file. Exits with 1 if any row cannot be read."""
    from sheets.grid.files import MAX_FILE_BYTES
    from sheets.grid.model import UnreadableError
    from sheets.reading.structure import read_structure

    try:
        with file.open("rb") as stream:
            reading = read_structure(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise RefusalError(400, f"{file} cannot be read: {error.strerror}.") from None
    except UnreadableError as error:
        raise RefusalError(400, str(error)) from None
    _print([row.model_dump() for row in reading.rows], as_json)
    for problem in reading.problems:
        place = f"Row {problem.line} ({problem.text}): " if problem.line else ""
        click.echo(_printable(place + problem.message), err=True)
    if reading.problems:
        problems = counted(len(reading.problems), "problem", "problems")
        raise RefusalError(400, f"{file.name} has {problems}.")


def _optional(flag: str, help: str) -> Callable[[_Command], _Command]:
    default = Plan.model_fields[flag.removeprefix("--").replace("-", "_")].default
    return click.option(flag, type=int, default=default, show_default=True, help=help)


@structure.command("generate")
@click.option("--players", type=int, required=True, help="How many will play.")
@click.option("--stack", type=int, required=True, help="The starting stack.")
@click.option("--hours", type=float, required=True, help="The length of the night, with breaks.")
@click.option("--big-blind", type=float, help="The first; else about a hundredth of a stack.")
@click.option("--smallest-chip", type=float, help="Alone, it implies the usual chips above it.")
@click.option("--chip", "chips", type=float, multiple=True, help="A chip in play. Repeat for each.")
@_optional("--rebuys", "Rebuys expected in all.")
@_optional("--level-minutes", "The length of a level.")
@_optional("--break-every", "Levels between breaks; 0 for none.")
@_optional("--break-minutes", "The length of a break.")
@_optional("--ante-from", "The level at which a big-blind ante starts.")
@_optional("--spare-levels", "Levels to add after the expected finish.")
@_json_option
def generate_structure(as_json: bool, smallest_chip: float | None, **given: Any) -> None:
    """Print a structure for a field and a length of night."""
    if smallest_chip is not None:
        given["chips"] = (smallest_chip, *given["chips"])
    try:
        plan = Plan(**given)
        rows = generate(plan)
    except ValidationError as error:
        refusal = explain(error, given)
        flag = "A chip" if "chips" in refusal.path else f"--{refusal.path.replace('_', '-')}"
        raise RefusalError(400, str(refusal).replace(refusal.path, flag, 1)) from None
    except RuleError as error:
        raise RefusalError(400, str(error)) from None
    _print([row.model_dump() for row in rows], as_json)
    if not as_json and (note := change_of_pace(plan, rows)):
        click.echo(note, err=True)


def _print(rows: Sequence[_Row], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"rows": [_public(row) for row in rows]}, indent=2))
        return
    table = [["Level", "Small", "Big", "Ante", "Minutes", ""]]
    number = 0
    for row in rows:
        number += row["kind"] == "level"
        label = str(number) if row["kind"] == "level" else "Break"
        figures = (_public(row).get(key) for key in ("small", "big", "ante", "minutes"))
        words = row.get("note") or row.get("game") or ""
        table.append([label, *(f"{n:,}" if n else "" for n in figures), words])
    widths = [max(len(cells[at]) for cells in table) for at in range(5)]
    for *cells, note in table:
        click.echo(_printable("  ".join([*map(str.rjust, cells, widths), note])).rstrip())


def _public(row: _Row) -> _Row:
    words = {key: row[key] for key in ("note", "game") if row.get(key)}
    return {key: row[key] for key in ("kind", *_KEYS[row["kind"]])} | words


def _printable(text: str) -> str:
    return "".join(character for character in text if character.isprintable())
