/** Everything that can be set, as data. The inspector and the menus are both drawn from it. */

import type { Cell, LayoutNode } from "../../../stage/types.ts";
import { type BoxKind, SCROLLED, WRITTEN } from "./kinds.ts";
import { LIMITS } from "./limits.ts";
import { floats } from "./overlays.ts";
import type { Path } from "./paths.ts";

export interface NumberControl {
  type: "number";
  min: number;
  max: number;
  step: number;
  /** Where the slider ends, if values near the maximum are seldom wanted. */
  usualMax?: number;
  /**
   * What an empty field means, as a placeholder (none if a value is required) and on the slider.
   */
  empty: [label: string, value: number];
}

export interface ChoiceControl {
  type: "choice";
  /** The first option is the default. */
  options: [value: string | boolean | undefined, label: string][];
  /** The default is stored too, because the key marks the kind of cell. */
  required?: true;
}

export interface LengthControl {
  type: "length";
  /** The CSS property that checks a typed value. */
  property: string;
  unit: string;
  max: number;
  min?: number;
}

export type Control =
  | NumberControl
  | ChoiceControl
  | LengthControl
  /** A flag of the original format can only be switched on. One that `overrides` can undo a style. */
  | { type: "flag"; usually?: true; overrides?: true }
  | { type: "picture"; required?: true }
  | { type: "pictures" }
  | { type: "name" | "text" | "condition" | "font" | "colour" | "padding" | "border" | "shadow" }
  | { type: "paint" | "gradient" | "twoColours" | "shape" | "style" }
  | { type: "textShadow" | "outline" | "anchor" | "video" }
  | { type: "sound" | "screen" | "screenName" | "flash" }
  | { type: "variants" | "elementStyles" | "styles" | "customElements" };

export type Holder = Cell & Pick<LayoutNode, "overlay" | "anchor">;

export interface Property {
  key: string;
  label: string;
  section: string;
  control: Control;
  hint?: string;
  /** The kinds of cell that the property applies to, if not all. */
  kinds?: BoxKind[];
  /** Whether the property has any effect, given the other values beside it. */
  when?: (holder: Holder) => boolean;
}

/** A property together with its path in one layout. */
export interface Field extends Property {
  path: Path;
  /** The value that a shared style supplies while the property is unset. */
  inherited?: unknown;
  /** The same property of the other selected boxes. */
  others?: Field[];
}

type Extras = Pick<Property, "hint" | "kinds" | "when">;
type BareEntry = [key: string, label: string, control: Control | Control["type"]];
type Entry = [...BareEntry, extras?: Extras];

function section(name: string, ...entries: Entry[]): Property[] {
  return entries.map(([key, label, control, extras]) => {
    const whole = (typeof control === "string" ? { type: control } : control) as Control;
    return { key, label, section: name, control: whole, ...extras };
  });
}

/** Entries that apply to one kind of cell. */
const only = (kind: BoxKind, ...entries: BareEntry[]) =>
  entries.map((entry): Entry => [...entry, { kinds: [kind] }]);

const number = (min: number, max: number, step: number, empty: [string, number], usualMax = max) =>
  ({ type: "number", min, max, step, empty, usualMax }) as const;
const choice = (...options: ChoiceControl["options"]) => ({ type: "choice", options }) as const;
const length = (property: string, unit: string, max: number, min = 0) =>
  ({ type: "length", property, unit, max, min }) as const;

const written = { kinds: WRITTEN };
const scrolling = { kinds: SCROLLED, when: (cell: Cell) => Boolean(cell.scroll) && !cell.fit };
const usuallyOn = { type: "flag", usually: true } as const;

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

const VIDEO_MUTED: BareEntry = ["videoMuted", "Without sound", "flag"];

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

const MOVES: ChoiceControl["options"] = [
  ["fade", "Fade"],
  ["slide", "Slide"],
];
const inTheList = { when: (screen: Holder) => !screen.overlay };

/** Properties, keyed by the name of the schema definition that they belong to. */
const PROPERTIES = {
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
          hint: "Up rolls only what is too tall for its box, so give the box a weight. Left is a ticker. Neither works with Fill the box.",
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
  Screen: [
    ...section(
      "Screen",
      ["name", "Screen name", "screenName"],
      [
        "cycle",
        "Rotate after",
        number(2, 3600, 1, ["never", 2], 120),
        { hint: "Seconds on show. Matching screens that have this take turns.", ...inTheList },
      ],
      [
        "overlay",
        "Card",
        "flag",
        { hint: "Only a trigger shows it, over the screen that is on. Cards take turns." },
      ],
      ["transition", "Transition", choice([undefined, "As layout"], ["none", "Cut"], ...MOVES)],
    ),
    ...section("Show when", ["when", "Show screen when", "condition", inTheList]),
  ],
  Background: section(
    "Screen background",
    ["color", "Screen colour", "colour"],
    ["gradient", "Screen gradient", "twoColours", { when: (backdrop) => !backdrop.image }],
    ["image", "Screen picture", "picture"],
    [
      "imageFit",
      "Screen fit",
      choice(["cover", "Cover"], ["contain", "Contain"], ["stretch", "Stretch"]),
      { when: (backdrop) => Boolean(backdrop.image) },
    ],
    [
      "video",
      "Screen video",
      "video",
      { hint: "It covers the picture, which shows where it cannot play." },
    ],
    [...VIDEO_MUTED, { when: (backdrop) => Boolean(backdrop.video) }],
  ),
  Trigger: section(
    "Trigger",
    ["when", "The moment that", "condition"],
    [
      "cooldown",
      "Cooldown",
      number(0, 3600, 1, ["none", 0], 300),
      { hint: "Seconds after it fires in which it will not fire again." },
    ],
    ["once", "Once per game", "flag"],
  ),
  Action: section(
    "Action",
    ["sound", "Play sound", "sound"],
    [
      "warmup",
      "After video fades",
      number(0, 10, 0.5, ["0", 0]),
      { hint: "Seconds that the sound waits, on screens where a video can be heard." },
    ],
    ["takeover", "Show screen", "screen"],
    ["seconds", "For seconds", number(1, 120, 1, ["8", 8], 30)],
    ["flash", "Flash", "flash"],
    ["announce", "Announce", "text"],
  ),
  Stream: section(
    "Video under sounds",
    [
      "duckTo",
      "Lower to",
      number(0, 1, 0.05, ["0", 0]),
      { hint: "0 is silence, and 1 is unchanged." },
    ],
    ["fadeOut", "Fade out, ms", number(50, 10_000, 50, ["250", 250], 3000)],
    [
      "hold",
      "Stay low, ms",
      number(500, 60_000, 500, ["5000", 5000], 20_000),
      { hint: "At least this long, and until the sound or announcement has ended." },
    ],
    ["fadeIn", "Fade in, ms", number(50, 10_000, 50, ["600", 600], 3000)],
  ),
  Layout: [
    ...section(
      "Whole layout",
      ["aspect", "Screen shape", "shape"],
      ["transition", "Screens change by", choice(["none", "Cut"], ...MOVES)],
      [
        "panelColours",
        "Panel colours",
        usuallyOn,
        { hint: "Off leaves the boxes’ backgrounds unpainted, and deletes nothing." },
      ],
      [
        "transparent",
        "Transparent page",
        "flag",
        { hint: "For a stream. The video shows wherever a screen has no background." },
      ],
    ),
    ...section("Shared styles", ["styles", "Shared styles", "styles"]),
    ...section("Custom elements", ["customElements", "Custom elements", "customElements"]),
  ],
};

export function fieldsAt(holder: keyof typeof PROPERTIES, path: Path, kind?: BoxKind): Field[] {
  return PROPERTIES[holder]
    .filter((property) => !kind || (property.kinds?.includes(kind) ?? true))
    .map((property) => ({ ...property, path: [...path, property.key] }));
}
