"""A list of players, pasted or from a spreadsheet."""

import re

from sheets.reading import files
from sheets.reading.model import Table, UnreadableError
from sheets.reading.values import fold

_MAX_NAMES = 5000
_LONGEST_NAME = 120
_HEADER_WITHIN = 10
_HEADINGS = {
    "first": r"first ?(name)?|given ?name|forename|vorname|prenom|nombre",
    "last": r"last ?(name)?|surname|family ?name|nachname|familienname|nom de famille|apellidos?",
    "name": (
        r"((full|player|players|display) ?)?names?|players?|spieler(name)?|teilnehmer|"
        r"noms?( complet| du joueur)?|joueurs?|participants?|jugador(es)?|nombre completo"
    ),
    "nickname": r"nick ?(name)?|alias|spitzname|pseudo|apodo",
}
_MARKER = re.compile(r"^(?:[-*•·–—▪◦]\s+|[•·▪◦]|#?\d{1,4}(?:[.):]|\s+-)\s*|#\d+\s+|'(?=[=+\-@]))")


def read_names(data: bytes) -> list[str]:
    opened = files.open_file(data)
    tables = [_split(opened)] if isinstance(opened, str) else opened
    names = next(filter(None, map(_under_headings, tables)), None)
    if names is None:
        names = next(filter(None, map(_without_headings, tables)), [])
    names = [name for written in names if (name := _MARKER.sub("", written).strip())]
    if not names:
        raise UnreadableError("No names were found. Put one on each line.")
    if len(names) > _MAX_NAMES:
        raise UnreadableError(f"A game holds at most {_MAX_NAMES:,} players, and this has more.")
    for name in names:
        if len(name) > _LONGEST_NAME:
            raise UnreadableError(f"“{name[:30]}…” is too long for a name. Put one on each line.")
    return names


def _split(text: str) -> Table:
    delimiter = max(
        files.DELIMITERS, key=lambda one: (one == "\t" and one in text, text.count(one))
    )
    if "\n" not in text.strip() and '"' not in text:
        text = text.replace(delimiter, "\n")
    elif delimiter == "," and _is_surname_first(text):
        delimiter = "\t"
    return files.split(text, delimiter)


def _is_surname_first(text: str) -> bool:
    """Whether the commas are those of "Lee, Ann", and so divide neither players nor columns."""
    lines = (_MARKER.sub("", line.strip()) for line in text.splitlines())
    pairs = [re.split(r",\s", line) for line in lines if "," in line]
    parts = [part for pair in pairs for part in pair]
    if any(len(pair) != 2 for pair in pairs) or any(re.search(r'[\d@,"]', part) for part in parts):
        return False
    if any(_role(part) not in (None, "nickname") for part in parts):
        return False
    two_full_names = sum(all(" " in part for part in pair) for pair in pairs)
    return 2 * two_full_names < len(pairs)


def _role(cell: str) -> str | None:
    words = " ".join(re.findall(r"[a-z\d]+", fold(cell)))
    return next((role for role, form in _HEADINGS.items() if re.fullmatch(form, words)), None)


def _under_headings(table: Table) -> list[str] | None:
    for at, header in enumerate(table[:_HEADER_WITHIN]):
        found = {
            role: n for n, cell in reversed([*enumerate(header.cells)]) if (role := _role(cell))
        }
        # Alone, "Nick" is a player.
        if not found or (found.keys() == {"nickname"} and "nick" in map(fold, header.cells)):
            continue
        # In a plain list, a heading cannot come after the first few names.
        if at and not any(header.cells[1:]) and (at > 2 or "name" not in found):
            continue
        # Beside a first name, "Name" and "Nom" mean the family name.
        if "first" in found and ("last" in found or "name" in found):
            wanted = [found["first"], found.get("last", found.get("name", 0))]
        else:
            wanted = [next(found[r] for r in ("name", "first", "last", "nickname") if r in found)]
        parts = ([row.cells[n] for n in wanted if n < len(row.cells)] for row in table[at + 1 :])
        if header.cells[wanted[0]].endswith(":") and len(header.cells) == 1:
            return _without_headings(table[at + 1 :])
        return [" ".join(filter(None, cells)) for cells in parts]
    return None


def _without_headings(table: Table) -> list[str]:
    """Every cell that could be a name, so neither numbers nor addresses."""
    cells = (cell for row in table for cell in row.cells)
    return [cell for cell in cells if re.search(r"[^\W\d_]", cell) and not _is_address(cell)]


def _is_address(cell: str) -> bool:
    return bool(re.fullmatch(r"[^@\s]+@\S+\.\w+", cell))
