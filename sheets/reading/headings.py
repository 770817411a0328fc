"""What columns and rows are called in English, German, French and Spanish."""

import re
from functools import lru_cache

from sheets.reading.values import fold

LEVEL = r"(?:levels?|lvl|lev|rounds?|rd|stufe|runde|blindstufe|niveaux?|niv|palier|nivel|ronda)"
BREAK = (
    r"(?:break|[a-z]{0,8}pause|pausa|descanso|receso|intermission|interval|dinner|lunch|"
    r"abendessen|diner|repas|cena|休憩)"
)
_BLIND = r"(?:blinds?|blindes?|ciegas?|aveugles?)"
_SMALL = r"(?:small|sm|little|klein(?:e[rs]?)?|petite?s?|pequenas?|chicas?|menor)"
_BIG = r"(?:big|large|gross(?:e[rs]?)?|grosses|gros|grande?s?|mayor)"
SMALL = rf"(?:{_BLIND} ?{_SMALL}|{_SMALL}(?: ?{_BLIND})?|sb|s b|pb|cp)"
BIG = rf"(?:{_BLIND} ?{_BIG}|{_BIG}(?: ?{_BLIND})?|bb|b b|gb|cg)"
ANTE = rf"(?:(?:(?:{BIG}|button|btn) ?)?antes?(?: {BIG})?|bba)"
_LENGTH = r"(?:duration|length|dauer|lange|spielzeit|duree|duracion)"
_TIME = r"(?:time|zeit|temps|tiempo)"
_UNITS = {
    "minutes": r"\b(minut(es?|en|os)|mins?|mn|m)\b",
    "seconds": r"\b(seconds?|secondes|sekunden|segundos|secs?|sek|s)\b$",
    "milliseconds": r"\b(ms|millis|milliseconds)\b",
    "hours": r"\b(hours|hrs|stunden|heures|horas|h|hh? mm)$",
}
_OF = rf"(?:(?:{LEVEL}|{_BLIND}) ?)?"
_FOR = rf"(?: (?:of|per|pro|du|par|del|por) {LEVEL})?"
# The role of a column, by its heading once a unit has been taken off it.
ROLES = {
    "ante": ANTE,
    "blinds": (
        rf"(?:{SMALL} {BIG}|{_BLIND}(?: {SMALL} {BIG})?|stakes)(?: (?:and |und |et |y )?antes?)?"
    ),
    "small": SMALL,
    "big": BIG,
    "length": rf"{_OF}{_LENGTH}{_FOR}",
    "start": (
        rf"start(?:s|ing)?(?: ?{_TIME}| at)?|begins?|beginn|uhrzeit|(?:heure de )?debut|heure|"
        r"horaire|(?:hora de )?(?:inicio|comienzo)|hora|time of day|clock"
    ),
    "end": rf"ends?(?: ?{_TIME}| at)?|ende|(?:(?:heure|hora) de )?fin",
    "time": rf"{_OF}{_TIME}{_FOR}|(?:elapsed|running|total)(?: time)?|time elapsed",
    "break": rf"(?:is )?{BREAK}s?(?: after)?(?: {_LENGTH})?",
    "label": rf"(?:blind )?(?:{LEVEL}|period)(?: no| nr| number)?|no|nr|kind|type?|tipo|label|name",
    "note": r"notes?|comments?|remarks?|notiz(?:en)?|bemerkung(?:en)?|hinweis|remarques?|notas?",
    "game": r"games?|variante?|spiel|jeu|juego",
}


@lru_cache(maxsize=1024)
def heading(cell: str) -> tuple[str | None, str | None]:
    """A column's role, and the unit of time that its heading names."""
    if len(cell) > 60 or re.search(r"\d", cell):
        return None, None
    for written in (cell, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)):
        words = " ".join(re.findall(r"[a-z]+", fold(written))).replace("mm ss", "min")
        unit = next((unit for unit, form in _UNITS.items() if re.search(form, words)), None)
        if unit:
            words = re.sub(rf"(?:\b(?:in|en) )?{_UNITS[unit]}", "", words).strip()
            if re.fullmatch(_OF + _FOR, " ".join(words.split())):
                return "length", unit
        words = re.sub(r" (amount|size|value|chips|eur|usd)$", "", words)
        for role, form in ROLES.items():
            if re.fullmatch(form, words):
                return role, unit
    return None, None


def is_header(cells: list[str]) -> bool:
    roles = {heading(cell)[0] for cell in cells if cell}
    return {"small", "big"} <= roles or ("blinds" in roles and len(roles) > 1)


def mentions_break(text: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){BREAK}(?![a-z])", fold(text)))


def is_remark(text: str) -> bool:
    """A line that may stand between levels and is no row, such as "End of rebuys"."""
    words = r"regist|re-?buy|re-?entr|add-?on|anmeld|inscri|recave|recompra|(day|tag|jour|dia) \d"
    return bool(re.search(rf"\b(?:{words})", fold(text))) or not re.search(r"[^\W_]", text)


def is_summary(cell: str) -> bool:
    """The name of a figure above or below the table, as in "Starting stack, 10000"."""
    words = (
        r"total|sum|count|average|stack|chips|buy|player|prize|date|page|gesamt|spieler|seite|"
        r"tapis|jetons|joueur|fichas|jugador|pagina|:$|^[a-z-]+ [a-z]"
    )
    return bool(re.search(words, fold(cell))) or (is_remark(cell) and len(cell) > 3)
