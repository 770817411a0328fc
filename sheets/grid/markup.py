"""The tables of a web page, and the lines of text around them."""

import re
from html.parser import HTMLParser

from languages import _, format_number, pgettext
from sheets.grid.model import MAX_COLUMNS, Sheet, UnreadableError, numbered

_MAX_TAGS = 120_000  # 5,000 players with ten columns each are within it
_MAX_SPAN = 20  # merged cells are followed only this many columns wide
_BLOCKS = {"p", "div", "li", "br", "ul", "ol", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "title"}


def is_html(text: str) -> bool:
    return bool(re.search(r"(?i)<(html|body|table|tr|ul|ol|li|p|div|br|pre)[\s/>]", text))


def sheets(text: str) -> list[Sheet]:
    """Rows are numbered within their table, since a page is often one long line."""
    if text.count("<") > _MAX_TAGS:
        raise UnreadableError(
            _(
                "The page has over {most} tags. Copy out the table needed.",
                most=format_number(_MAX_TAGS),
            )
        )
    page = _Page()
    page.feed(f"{text}<p>")  # this ends the last text; `close` takes minutes over unclosed tags
    lines = re.sub(r"•[•\s]*", "• ", "".join(page.loose)).split("\n")  # a bullet joins its text
    loose = "\n".join(line for line in lines if line.strip("• \t"))
    tables = (
        Sheet(pgettext("of a web page", "Table {number}", number=n), numbered(one.rows))
        for n, one in enumerate(page.grids, 1)
    )
    return [*tables, Sheet(_("Text"), loose)]


class _Table:
    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self._cell: int | None = None
        self._hanging: dict[int, tuple[int, int]] = {}  # column: the first and last rows it spans

    def start_row(self) -> None:
        self.end_cell()
        self.rows.append([])
        self._fill()

    def start_cell(self, columns: int, rows: int) -> None:
        if not self.rows:
            self.start_row()
        row = self.rows[-1]
        if len(row) >= MAX_COLUMNS:
            return self.end_cell()
        self._cell = len(row)
        if rows > 1 and self._cell < _MAX_SPAN:
            self._hanging[self._cell] = (len(self.rows) - 1, len(self.rows) - 2 + rows)
        row += [""] * min(columns, _MAX_SPAN)
        return self._fill()

    def end_cell(self) -> None:
        self._cell = None

    def write(self, text: str) -> None:
        if self._cell is not None and len(self.rows[-1][self._cell]) < 3000:
            self.rows[-1][self._cell] += text

    def _fill(self) -> None:
        """Repeat the cells that reach down from the rows above."""
        row = self.rows[-1]
        while (span := self._hanging.get(len(row))) and span[0] < len(self.rows) - 1 <= span[1]:
            row.append(self.rows[span[0]][len(row)])


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.grids: list[_Table] = []
        self.loose: list[str] = []
        self._open: list[_Table] = []
        self._within: set[str] = set()  # the tags that have been opened and not closed

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._within.add(tag)
        if tag == "sup":
            self._write(" *")  # a footnote's number is no digit of the amount before it
        elif tag == "table" or (tag == "tr" and not self._open):
            self._open.append(_Table())
            self.grids.append(self._open[-1])
        if tag == "tr":
            self._open[-1].start_row()
        elif tag in ("td", "th") and self._open:
            given = dict(attrs)
            self._open[-1].start_cell(_span(given.get("colspan")), _span(given.get("rowspan")))
        elif tag in _BLOCKS:
            self._write("\n• " if tag == "li" and not self._open else "\n")

    def handle_endtag(self, tag: str) -> None:
        self._within.discard(tag)
        if tag == "table" and self._open:
            self._open.pop()
        elif tag in ("td", "th") and self._open:
            self._open[-1].end_cell()
        elif tag in _BLOCKS:
            self._write("\n")

    def handle_data(self, data: str) -> None:
        if self._within.isdisjoint(_UNSEEN):
            self._write(data if "pre" in self._within else re.sub(r"\s+", " ", data))

    def _write(self, text: str) -> None:
        if self._open:
            self._open[-1].write(text)
        else:
            self.loose.append(text)


def _span(given: str | None) -> int:
    return int(given) if given and re.fullmatch(r"[1-9]\d{0,3}", given) else 1
