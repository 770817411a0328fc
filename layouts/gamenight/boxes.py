"""A screen's boxes, as GameNight can draw them. Keys that it lacks are removed afterwards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from conditions.situations import can_hold
from conditions.tree import Tree, variables
from elements import names_in
from layouts.gamenight import conditions, texts
from layouts.gamenight.limits import DEPTH, MAX_COUNTS
from layouts.problems import Json
from layouts.schema import USUAL_SIZE
from layouts.trees import tree_of
from layouts.videos import is_upload

_NEXT_BLINDS = "Next  <blinds.next>"
# In the order in which the renderer looks for them. A cell with none is a text.
_KINDS = (
    *("image", "video", "qr", "payouts", "structure", "progress"),
    *("chips", "seats", "players", "seatList", "leaders", "standings", "logo", "face", "slides"),
)


@dataclass(frozen=True)
class BoxTranslator:
    styles: Json
    kept_styles: Json  # any other is written into its cells
    fixed: Mapping[str, str]
    logo: str | None
    changes: list[str]

    def box(self, node: Json, showing: Tree, depth: int = 0, also: Tree = True) -> Json | None:
        """`showing` holds wherever the box is drawn, and `also` is added to its own condition."""
        if node.get("overlay") and depth:
            self.changes.append("Boxes that lie over their parent are left out.")
            return None
        holder = node.get("cell", node)
        tree = conditions.both(also, conditions.translated(holder.get("when"), self.changes))
        when = conditions.when_key(tree, holder.get("when"), self.changes)
        if when is None:
            return None
        holder = {key: value for key, value in holder.items() if key != "when"} | when
        showing = conditions.both(showing, tree)
        if "cell" in node:
            cell = self._cell(holder, showing)
            return None if cell is None else node | {"cell": cell}
        return self._container(holder, showing, depth)

    def _container(self, node: Json, showing: Tree, depth: int) -> Json | None:
        direction = "row" if "row" in node else "col"
        children: list[tuple[Json, Tree]] = [(child, True) for child in node[direction]]
        if depth == DEPTH - 1:
            children = list(self._cells_in(node, True))
        results = [self.box(child, showing, depth + 1, also) for child, also in children]
        lost = {
            at for at, (child, _) in enumerate(children) if not results[at] and _is_figure(child)
        }
        kept = {at: box for at, box in enumerate(results) if box}
        if depth and lost and len(kept) <= 1 and all(map(_is_label, kept.values())):
            return None
        # Among more words, a figure's label is the one before it, unless that is the heading.
        labels = {at - 1 for at in lost if at > 1 and _is_label(kept.get(at - 1, {}))}
        return node | {direction: [box for at, box in kept.items() if at not in labels]}

    def _cells_in(self, node: Json, when: Tree) -> Iterator[tuple[Json, Tree]]:
        for child in node["row" if "row" in node else "col"]:
            if "cell" in child or child.get("overlay"):
                yield child, when
            else:
                self.changes.append(f"Boxes nested over {DEPTH} deep are moved outwards.")
                own = conditions.translated(child.get("when"), self.changes)
                yield from self._cells_in(child, conditions.both(when, own))

    def _cell(self, cell: Json, showing: Tree) -> Json | None:
        look = self.styles.get(cell.get("style", ""), {}) | cell
        if cell.get("style") not in self.kept_styles:
            cell = {key: value for key, value in look.items() if key != "style"}
        match next((kind for kind in _KINDS if cell.get(kind) or cell.get(kind) == ""), None):
            case "progress":
                self.changes.append("Progress bars are left out.")
                return None
            case "leaders":
                self.changes.append("Chip leaders are left out.")
                return None
            case "standings":
                self.changes.append("A league’s standings are left out.")
                return None
            case "face":
                self.changes.append("Photos of single players are left out.")
                return None
            case "video" if is_upload(cell["video"]):
                self.changes.append("Uploaded videos are left out.")
                return None
            case "logo":
                return self._logo(_wordless(cell), look.get("size", USUAL_SIZE))
            case "slides":
                return self._first_slide(_wordless(cell), look.get("size", USUAL_SIZE))
            case "seatList":
                self.changes.append("A seat list becomes a list of players.")
                cell = _wordless(cell) | {"players": True, "playersWho": "in"}
            case "structure":
                self.changes.append("A table of the structure becomes the next blinds.")
                cell = _wordless(cell) | {"text": _NEXT_BLINDS}
            case "image":
                cell = _wordless(cell)
            case None:
                return self._text(cell, showing, capitals=look.get("capitals", False))
        return cell | self._variants(cell)

    def _logo(self, cell: Json, size: float) -> Json | None:
        if not self.logo:
            return None
        self.changes.append("The club’s logo is put in as a picture.")
        return self._backdrop(cell, self.logo, f"{size / 2:g}vh")

    def _first_slide(self, cell: Json, size: float) -> Json | None:
        if not cell.get("slidePictures"):
            self.changes.append("The club’s sponsors are left out.")
            return None
        self.changes.append("A slideshow becomes its first picture.")
        return self._backdrop(cell, cell["slidePictures"][0], f"{size / 2:g}vh {size * 1.4:g}vh")

    def _backdrop(self, cell: Json, image: str, pad: str) -> Json:
        """A picture cell would hug the picture's own size, so padding makes room for a backdrop."""
        picture = {"text": "", "bgImage": image, "bgImageFit": "contain"}
        return cell | self._variants(cell) | picture | {"size": 0.5, "pad": pad}

    def _text(self, cell: Json, showing: Tree, *, capitals: bool) -> Json | None:
        trees = [tree_of(holder.get("when")) for holder in (cell, *cell.get("variants", []))]
        # Without its wording for a coming break, a cell would read "Break / Break".
        foresees = any("nextIsBreak" in variables(tree) for tree in trees)

        def worded(holder: Json) -> Json:
            if "text" not in holder:
                return holder
            text = texts.translated(holder["text"], self.fixed, self.changes)
            text = texts.next_blinds_as_one(text) if foresees else text
            return holder | {"text": texts.in_capitals(text) if capitals else text}

        had_text = cell.get("text", "").strip()
        variants = [worded(variant) for variant in self._variants(cell)["variants"]]
        cell = worded(cell) | {"variants": variants}
        has_text = any(holder.get("text", "").strip() for holder in (cell, *variants))
        if had_text and not has_text and "bgImage" not in cell:
            return None
        if can_hold(conditions.both(showing, "onBreak")):
            cell = self._right_on_a_break(cell, showing)
        return cell | {"variants": self._within_limit(cell["variants"])}

    def _variants(self, cell: Json) -> Json:
        variants = []
        for variant in cell.get("variants", []):
            tree = conditions.translated(variant.get("when"), self.changes)
            if (when := conditions.when_key(tree, variant.get("when"), self.changes)) is not None:
                variants.append({k: v for k, v in variant.items() if k != "when"} | when)
        return {"variants": self._within_limit(variants)}

    def _right_on_a_break(self, cell: Json, showing: Tree) -> Json:
        """Puts a variant for breaks before each wording that holds the blinds."""
        # GameNight's breaks have no ante, so a wording that waits for one never shows on them.
        showing = conditions.both(showing, ("not", "hasAnte"))
        names = (names_in(holder.get("text", "")) for holder in (cell, *cell["variants"]))
        with_ante = any("blinds.ante" in map(texts.name_of, some) for some in names)
        variants = []
        for variant in [*cell["variants"], None]:
            own = variant or {}
            text = (cell | own).get("text", "")
            resting = texts.for_a_break(text)
            tree = conditions.both("onBreak", conditions.translated(own.get("when"), []))
            possible = resting != text and can_hold(conditions.both(showing, tree))
            if possible and (when := conditions.when_key(tree, None, [])):
                resting = texts.next_blinds_as_one(resting) if with_ante else resting
                variants.append(own | when | {"text": resting})
            variants += [] if variant is None else [variant]
        if len(variants) == len(cell["variants"]):
            return cell
        styles = cell.get("elStyles", {})
        next_styles = {
            twin: style
            for name, style in styles.items()
            if (twin := texts.ON_A_BREAK.get(texts.name_of(name)))
        }
        return cell | {"variants": variants, "elStyles": next_styles | styles}

    def _within_limit(self, variants: list[Json]) -> list[Json]:
        most, things = MAX_COUNTS["variants"]
        if len(variants) > most:
            self.changes.append(f"All but the first {most} {things} are left out.")
        return variants[:most]


def _wordless(cell: Json) -> Json:
    """A cell keeps the words that it had as a text, and GameNight might draw them."""
    variants = [{k: v for k, v in one.items() if k != "text"} for one in cell.get("variants", [])]
    return {key: value for key, value in cell.items() if key != "text"} | {"variants": variants}


def _is_figure(node: Json) -> bool:
    """One that is only there now and then has no label that depends on it."""
    cell = node.get("cell", {})
    shows = conditions.translated(cell.get("when"), []) is not False
    return shows and bool(list(names_in(cell.get("text", ""))))


def _is_label(node: Json) -> bool:
    cell = node.get("cell", {})
    wordings = [holder.get("text", "") for holder in (cell, *cell.get("variants", []))]
    is_fixed = not any(list(names_in(text)) for text in wordings)
    return "text" in cell and is_fixed and not cell.keys() & {*_KINDS, "bgImage"}
