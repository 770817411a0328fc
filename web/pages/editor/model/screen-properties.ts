/** The properties of a screen, and of the whole layout. */

import {
  type ChoiceControl,
  choice,
  type Holder,
  number,
  section,
  usuallyOn,
  VIDEO_MUTED,
} from "./property.ts";

const MOVES: ChoiceControl["options"] = [
  ["fade", "Fade"],
  ["slide", "Slide"],
];
const inTheList = { when: (screen: Holder) => !screen.overlay };

export const SCREEN_PROPERTIES = {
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
        { hint: "For a stream, whose video shows in place of the screens’ backgrounds." },
      ],
    ),
    ...section("Shared styles", ["styles", "Shared styles", "styles"]),
    ...section("Custom elements", ["customElements", "Custom elements", "customElements"]),
  ],
};
