/** The @font-face rules of the bundled faces, as a stylesheet called `feltcast:fonts`. */

import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { FONTS } from "../stage/fonts.ts";

/** The interface needs Inter's middle weights. Layouts use only regular and bold. */
const WEIGHTS: Record<string, number[]> = { Inter: [400, 500, 600, 700] };
const LAYOUT_WEIGHTS = [400, 700];
/** Oswald's 700 closes up when seen from across a room. */
const DRAWN_AS: Record<string, Record<number, number>> = { Oswald: { 700: 600 } };
/** In rising order of preference: of two rules that cover a character, the later wins. */
const SUBSETS = ["greek", "cyrillic", "latin-ext", "latin"];

function facesOf(family: string): string[] {
  const id = family.toLowerCase().replaceAll(" ", "-");
  const read = (name: string) =>
    JSON.parse(readFileSync(`node_modules/@fontsource/${id}/${name}.json`, "utf8"));
  const has: { weights: number[]; subsets: string[] } = read("metadata");
  const ranges: Record<string, string> = read("unicode");
  const weights = (WEIGHTS[family] ?? LAYOUT_WEIGHTS).filter((w) => has.weights.includes(w));

  // Of all the orders that a rule could be written in, this one compresses best.
  return SUBSETS.filter((subset) => has.subsets.includes(subset)).flatMap((subset) =>
    weights.map(
      (weight) => `@font-face {
        font-display: swap;
        font-family: "${family}";
        src: url("@fontsource/${id}/files/${id}-${subset}-${DRAWN_AS[family]?.[weight] ?? weight}-normal.woff2");
        font-weight: ${weight};
        ${ranges[subset] ? `unicode-range: ${ranges[subset]};` : ""}
      }`,
    ),
  );
}

export const fontFaces: Plugin = {
  name: "font-faces",
  setup(build) {
    build.onResolve({ filter: /^feltcast:fonts$/ }, ({ path }) => ({ path, namespace: "fonts" }));
    build.onLoad({ filter: /./, namespace: "fonts" }, () => ({
      contents: Object.values(FONTS)
        .flatMap((font) => facesOf(font.family))
        .join("\n"),
      loader: "css",
      resolveDir: process.cwd(),
    }));
  },
};
