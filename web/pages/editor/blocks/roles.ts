/** Gives a layout the roles that a block needs, guessed from how the layout looks already. */

import { channelsOf } from "../../../stage/css.ts";
import type { Cell, Layout } from "../../../stage/types.ts";
import { getIn, setIn, walk } from "../model/paths.ts";
import { namesIn } from "../model/roles.ts";

type Rgb = number[];

const READABLE = 4.5;
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
const BRASS = [230, 185, 87];
const RED = [239, 68, 68];
/** Channels closer together than this make a grey. */
const COLOURFUL = 70;
const COLOUR = /#[\da-f]+|(?:rgb|hsl)a?\([^)]*\)|\$[\w-]+(?:\/\d+)?|[a-z]+(?![\w(-])/gi;

/** `user` is a box or a clipping. */
export function withRoles(layout: Layout, user: object): Layout {
  const missing = namesIn(user).filter((name) => !getIn(layout, ["theme", ...name]));
  if (!missing.length) return layout;
  const guessed = guess(layout);
  return missing.reduce(
    (themed, name) => setIn(themed, ["theme", ...name], getIn(guessed, name)),
    layout,
  );
}

/** Every tile of the palette asks about the same layout. */
const guesses = new WeakMap<Layout, object>();

function guess(layout: Layout): object {
  const known = guesses.get(layout) ?? { colours: colourRoles(layout), fonts: fontRoles(layout) };
  guesses.set(layout, known);
  return known;
}

/** The screen that shows for most of the night. */
function mainScreen(layout: Layout) {
  const screens = layout.screens.filter(({ overlay }) => !overlay);
  return screens.find(({ when }) => !when || when === "always") ?? screens.at(-1);
}

/** The main screen's written cells, with their shared styles filled in. */
function writing(layout: Layout): Cell[] {
  const cells: Cell[] = [];
  walk(mainScreen(layout)?.root ?? { col: [] }, [], (node) => {
    if (!("cell" in node) || !node.cell.text) return;
    cells.push({ ...getIn<Cell>(layout, ["styles", node.cell.style ?? ""]), ...node.cell });
  });
  return cells;
}

function commonestFirst<T>(values: T[]): T[] {
  const counts = new Map<string, [T, number]>();
  for (const value of values)
    counts.set(`${value}`, [value, (counts.get(`${value}`)?.[1] ?? 0) + 1]);
  return [...counts.values()].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

function fontRoles(layout: Layout): Record<string, string> {
  const fontOf = ({ font }: Cell) =>
    (font?.[0] === "$" ? getIn<string>(layout, ["theme", "fonts", font.slice(1)]) : font) ??
    "inter";
  const cells = writing(layout);
  const clock = cells.find(({ text }) => text?.includes("<clock>"));
  const [usual] = commonestFirst(cells.map(fontOf));
  const [ofLabels] = commonestFirst(cells.filter(({ text }) => !text?.includes("<")).map(fontOf));
  // A seven-segment face has no letters to speak of, and figures include names.
  const figures = [clock && fontOf(clock), usual].find((font) => font && font !== "digital");
  return { figures: figures ?? "oswald", labels: ofLabels ?? "inter" };
}

/** The opaque colours in a CSS value, which may be a gradient. */
function coloursIn(layout: Layout, value = ""): Rgb[] {
  return (value.match(COLOUR) ?? [])
    .map((one) =>
      one[0] === "$" ? getIn<string>(layout, ["theme", "colours", one.slice(1)]) : one,
    )
    .flatMap((one) => (one && CSS.supports("color", one) ? [channelsOf(one)] : []))
    .flatMap((channels) => ((channels[3] ?? 1) > 0.8 ? [channels.slice(0, 3)] : []));
}

function colourRoles(layout: Layout): Record<string, string> {
  const read = (value: string | undefined) => coloursIn(layout, value);
  const { bg, root } = mainScreen(layout) ?? {};
  const cells = writing(layout).filter((cell) => !cell.bg);
  const inks = commonestFirst(cells.flatMap((cell) => read(cell.color ?? "white")));
  const painted = layout.panelColours === false ? [] : read(root?.bg);
  // A picture's colour is unknown, but the text on it tells whether it is light or dark.
  const onPicture = bg?.image && [contrast(inks[0] ?? WHITE, BLACK) > READABLE ? BLACK : WHITE];
  const behind = onPicture || read(bg?.gradient?.join() ?? bg?.color);
  const background = read("$background")[0] ?? painted.at(-1) ?? behind.at(-1) ?? BLACK;

  const plain = contrast(WHITE, background) > contrast(BLACK, background) ? WHITE : BLACK;
  const lifted = mix(background, plain, 0.1);
  const panel = read("$panel")[0] ?? (contrast(plain, lifted) > READABLE ? lifted : background);
  const readable = (ink: Rgb) => [background, panel].every((on) => contrast(ink, on) >= READABLE);
  const towards = (from: Rgb, to: Rgb) =>
    [0, 0.15, 0.3, 0.45, 0.6, 0.8].map((share) => mix(from, to, share)).find(readable) ?? to;

  const usable = inks.filter(readable);
  const [clock] = read(cells.find((cell) => cell.text?.includes("<clock>"))?.color).filter(
    readable,
  );
  const greys = usable.filter((ink) => spread(ink) < COLOURFUL);
  const brightest = greys.sort((a, b) => contrast(b, background) - contrast(a, background))[0];
  const text = read("$text")[0] ?? brightest ?? clock ?? plain;
  const accent = usable.find((ink) => spread(ink) >= COLOURFUL) ?? towards(BRASS, plain);
  const quiet = towards(mix(text, background, 0.35), text);
  const roles = Object.entries({
    background,
    panel,
    text,
    quiet,
    accent,
    alert: towards(RED, plain),
  });
  return Object.fromEntries(roles.map(([role, colour]) => [role, hex(colour)]));
}

const spread = (colour: Rgb) => Math.max(...colour) - Math.min(...colour);
const hex = (colour: Rgb) => `#${colour.map((one) => one.toString(16).padStart(2, "0")).join("")}`;

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, at) => Math.round(channel + ((to[at] ?? 0) - channel) * share));
}

/** As WCAG defines it. */
function contrast(a: Rgb, b: Rgb): number {
  const [one = 0, other = 0] = [a, b].map((colour) => {
    const [red = 0, green = 0, blue = 0] = colour.map((channel) =>
      channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one, other) / Math.min(one, other);
}
