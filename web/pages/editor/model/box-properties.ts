/** The properties of boxes, and of the variants and styles that change how they look. */

import type { Cell } from "../../../stage/types.ts";
import { type BoxKind, SCROLLED, WRITTEN } from "./kinds.ts";
import { LIMITS } from "./limits.ts";
import { floats } from "./overlays.ts";
import {
  type BareEntry,
  choice,
  type Entry,
  number,
  section,
  usuallyOn,
  VIDEO_MUTED,
} from "./property.ts";

/** Entries that apply to one kind of cell. */
const only = (kind: BoxKind, ...entries: BareEntry[]) =>
  entries.map((entry): Entry => [...entry, { kinds: [kind] }]);

const length = (property: string, unit: string, max: number, min = 0) =>
  ({ type: "length", property, unit, max, min }) as const;

const written = { kinds: WRITTEN };
const scrolling = { kinds: SCROLLED, when: (cell: Cell) => Boolean(cell.scroll) && !cell.fit };
const overriding = { type: "flag", overrides: true } as const;

const PADDING_HINT =
  "The room between a box’s edge and its content. One value sets all sides; two set top and bottom, then left and right; four go clockwise from the top. 1vh is 1% of the screen’s height, and 1vw 1% of its width.";

const TEXT: Entry = ["text", "Text", "text", { kinds: ["text"] }];
const COLOUR: Entry = ["color", "Colour", "colour", { kinds: [...WRITTEN, "progress"] }];
const BOLD: Entry = ["bold", "Bold", "flag", written];
const BACKGROUND: Entry = ["bg", "Background", "colour"];
const OPACITY: Entry = ["opacity", "Opacity", number(0, 1, 0.05, ["1", 1])];
const PADDING: Entry = ["pad", "Padding", "padding", { hint: PADDING_HINT }];
const BORDER: Entry = ["border", "Border", "border"];
const BOX_IMAGE: Entry[] = [
  ["bgImage", "Box image", "picture", { hint: "The box’s own backdrop, which moves with it." }],
  [
    "bgImageFit",
    "Image fit",
    choice(["stretch", "Stretch"], ["cover", "Cover"], ["contain", "Contain"]),
    { when: (box) => Boolean(box.bgImage) },
  ],
];
const WHEN: Entry = ["when", "Show when", "condition"];

const LOOK = section(
  "Look",
  ["font", "Font", "font", written],
  [
    "size",
    "Size",
    number(0.5, 40, 0.1, ["2.4", 2.4], 24),
    {
      kinds: [...WRITTEN, "progress", "logo", "face", "slides"],
      hint: "In hundredths of the screen’s height. Text shrinks from here if it must.",
    },
  ],
  [
    "fit",
    "Fill the box",
    "flag",
    { kinds: SCROLLED, hint: "As large as the box allows, without wrapping." },
  ],
  COLOUR,
  BOLD,
  ["italic", "Italic", overriding, written],
  ["capitals", "Capitals", overriding, written],
  [
    "align",
    "Align",
    choice(["center", "Centre"], ["left", "Left"], ["right", "Right"]),
    { kinds: ["text", "chips", "logo", "face"] },
  ],
  ["spacing", "Letter spacing", length("letter-spacing", "em", 0.5, -0.1), written],
  ["textShadow", "Text shadow", "textShadow", written],
  ["outline", "Outline", "outline", written],
  OPACITY,
);

const SHARE = section("Box", [
  "weight",
  "Weight",
  number(0, LIMITS.weight, 0.1, ["hug", 0], 10),
  {
    hint: "Its share of the space, against its neighbours. Empty hugs its content.",
    when: (box) => !box.overlay,
  },
]);
const TRIM = section(
  "Box",
  ["radius", "Corners", length("border-radius", "vh", 8)],
  ["shadow", "Shadow", "shadow"],
  ["name", "Name", "name"],
);

const anchored = (hint: string) => ({ hint, when: floats });
const OVERLAY = section(
  "Overlay",
  [
    "overlay",
    "Over its parent",
    "flag",
    { hint: "Lies over the other boxes, and takes none of their room." },
  ],
  ["anchor", "Anchor", "anchor", { when: (box) => Boolean(box.overlay) }],
  [
    "offsetX",
    "Across",
    number(-100, 100, 0.1, ["0", 0]),
    anchored("How far right of its anchor, in % of its parent."),
  ],
  [
    "offsetY",
    "Down",
    number(-100, 100, 0.1, ["0", 0]),
    anchored("How far below its anchor, in % of its parent."),
  ],
  [
    "width",
    "Width",
    number(1, 100, 0.1, ["hug", 1]),
    anchored("In % of its parent. Empty hugs its content."),
  ],
  [
    "height",
    "Height",
    number(1, 100, 0.1, ["hug", 1]),
    anchored("In % of its parent. Empty hugs its content."),
  ],
);

export const BOX_PROPERTIES = {
  Cell: [
    ...section(
      "Content",
      TEXT,
      ...only("payouts", ["payoutsRemaining", "Only places still to be won", "flag"]),
      ...only("payouts", ["payoutsPoints", "Show points and tickets", "flag"]),
      ...only("leaders", ["leadersRows", "Rows", number(1, 20, 1, ["5", 5])]),
      ...only("standings", ["standingsRows", "Rows", number(1, 50, 1, ["10", 10])]),
      ...only("structure", ["structureRows", "Rows", number(1, 30, 1, ["6", 6])]),
      ...only(
        "image",
        ["image", "Picture", { type: "picture", required: true }],
        ["imageFit", "Picture fit", choice(["contain", "Contain"], ["cover", "Cover"])],
      ),
      ...only("face", [
        "face",
        "Whose",
        {
          ...choice(["lastOut", "Last out"], ["lastOutBy", "Knocker"], ["winner", "Winner"]),
          required: true,
        },
      ]),
      ...only(
        "video",
        ["video", "Video", "video"],
        ["videoFit", "Video fit", choice(["contain", "Contain"], ["cover", "Cover"])],
        VIDEO_MUTED,
      ),
      ...only(
        "slides",
        ["slidePictures", "Pictures", "pictures"],
        ["slideSeconds", "Seconds each", number(2, 600, 1, ["8", 8], 60)],
      ),
      ...only("chips", ["chipSize", "Chip size", number(0.5, 30, 0.1, ["as text", 4], 16)]),
      ...only("seats", ["table", "Table", number(1, 50, 1, ["fullest", 1], 12)]),
      ...only(
        "players",
        ["playersWho", "Who", choice([undefined, "All"], ["in", "Still in"], ["out", "Out"])],
        ["playersLayout", "Shown as", choice([undefined, "Rows"], ["grid", "Cards"])],
        ["playersPhoto", "Photos", usuallyOn],
        ["playersName", "Names", usuallyOn],
        ["playersPlace", "Places", usuallyOn],
      ),
    ),
    ...LOOK,
    ...section(
      "Look",
      ["style", "Shared style", "style"],
      [
        "clockColors",
        "Clock colours",
        "flag",
        {
          kinds: [...WRITTEN, "progress"],
          hint: "Amber, then red, as time runs out. Pulses while stopped.",
        },
      ],
    ),
    ...section("Box", PADDING, BORDER, BACKGROUND, ...BOX_IMAGE),
    ...section(
      "Scrolling",
      [
        "scroll",
        "Scroll",
        choice([undefined, "Off"], ["up", "Up"], ["left", "Left"]),
        {
          kinds: SCROLLED,
          hint: "Up rolls only what is too tall for its box, so give the box a weight. Left is a ticker.",
        },
      ],
      [
        "scrollSpeed",
        "Pace",
        choice(["normal", "Normal"], ["slow", "Slow"], ["fast", "Fast"]),
        scrolling,
      ],
      ["scrollPhase", "Offset", number(0, 1, 0.05, ["0", 0]), scrolling],
    ),
    ...section("Show when", WHEN),
    ...section("Variants", ["variants", "Variants", "variants"]),
    ...section("Element styles", ...only("text", ["elStyles", "Element styles", "elementStyles"])),
  ],
  CellNode: [...section("Box", ["bg", "Gradient", "gradient"]), ...TRIM],
  Container: [
    ...section(
      "Box",
      PADDING,
      ["gap", "Gap", length("gap", "vh", 10)],
      [
        "justify",
        "Spare space",
        choice(
          ["flex-start", "At the end"],
          ["center", "At both ends"],
          ["flex-end", "At the start"],
          ["space-between", "Between the boxes"],
          ["space-around", "Around the boxes"],
        ),
      ],
      BORDER,
      ["bg", "Background", "paint"],
      ...BOX_IMAGE,
    ),
    ...TRIM,
    ...section("Show when", WHEN),
  ],
  InParent: [...SHARE, ...OVERLAY],
  Variant: section(
    "Variant",
    ["when", "Use when", "condition"],
    TEXT,
    ...only("image", ["image", "Picture", "picture"]),
    COLOUR,
    BACKGROUND,
    ["bgImage", "Box image", "picture"],
    BOLD,
    OPACITY,
  ),
  ElementStyle: section(
    "Element style",
    COLOUR,
    ["bold", "Bold", choice([undefined, "As line"], [true, "Yes"], [false, "No"])],
    ["scale", "Scale", number(0.2, 4, 0.05, ["1", 1], 2)],
  ),
  Style: [...LOOK, ...section("Box", PADDING, BACKGROUND)],
};
