"""A layout's colours and faces, and the shared styles made from them."""

from dataclasses import dataclass

from layouts.boxes import Json


@dataclass(frozen=True)
class Theme:
    ink: str
    quiet: str
    accent: str
    blinds: str
    ante: str
    figure_font: str
    label_font: str
    paused_plate: str = "#e6b957"
    paused_ink: str = "#1a1405"
    bold: bool = True

    def styles(self, **changes: Json) -> dict[str, Json]:
        """The shared styles that the parts wear. `changes` amends them by name, or adds more."""
        weight = {"bold": True} if self.bold else {}
        plain = {"font": self.figure_font, "color": self.ink}
        label = {"font": self.label_font, "bold": True, "spacing": "0.12em"}
        styles: dict[str, Json] = {
            "title": plain | weight | {"size": 5.6},
            "status": label | {"size": 3.7, "color": self.accent, "pad": "0.5vh 1vw"},
            "clock": plain | weight | {"fit": True},
            "blinds": plain | weight | {"fit": True, "color": self.blinds},
            "label": label | {"size": 2.1, "color": self.quiet},
            "figure": plain | weight | {"size": 7.4},
            "body": plain | {"size": 4.4},
            "note": {"font": self.label_font, "size": 2.3, "color": self.quiet},
        }
        return styles | {name: styles.get(name, {}) | keys for name, keys in changes.items()}
