/** Builds app/static. Run from the project's root, by scripts/frontend.py. */

import { createHash } from "node:crypto";
import { copyFileSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build as esbuild } from "esbuild";
import { minify } from "terser";
import { fontFaces } from "./fonts.ts";

const OUT = "app/static";

const hashOf = (...patterns: string[]) =>
  globSync(["package-lock.json", ...patterns])
    .sort()
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex")
    .slice(0, 8);

/** One hash for all of the fonts and videos. A different hash in each name would not compress. */
const STAMP = hashOf("web/assets/awake.*");
const define = { SOURCE_HASH: JSON.stringify(hashOf("web/**/*.{ts,tsx,css}")), FOR_HOSTS: "true" };

const COMMON: BuildOptions = {
  outdir: OUT,
  bundle: true,
  define,
  minify: true,
  loader: { ".woff2": "file", ".mp4": "file", ".webm": "file" },
  assetNames: `files/[name]-${STAMP}`,
  publicPath: "/static",
  legalComments: "none", // they are all in licences.txt
  plugins: [fontFaces],
  logLevel: "warning",
};
const OLD: BuildOptions = {
  ...COMMON,
  // TVs of 2020, and iPads that no longer get updates.
  target: ["chrome68", "safari13"],
  // esbuild distrusts Safari 13's destructuring, over a fault that this code does not meet.
  supported: { destructuring: true },
};
const MODERN: BuildOptions = { ...COMMON, target: ["chrome110", "safari16", "firefox121"] };

/** The source files of each bundle. A page is sent only the translations that its own use. */
const sources: Record<string, string[]> = {};

async function build(options: BuildOptions): Promise<void> {
  const { metafile } = await esbuild({ ...options, metafile: true });
  for (const [file, { inputs }] of Object.entries(metafile.outputs)) {
    const [, name] = /([\w-]+)\.js$/.exec(file) ?? [];
    if (name) sources[name] = Object.keys(inputs).filter((input) => input.startsWith("web/"));
  }
}

rmSync(OUT, { recursive: true, force: true });
const DISPLAY = "web/pages/display/main.ts";
await build({
  ...OLD,
  entryPoints: {
    display: DISPLAY,
    "tv-move": "web/pages/display/move.ts",
    player: "web/pages/player/main.ts",
    worker: "web/worker/main.ts",
  },
  define: { ...define, FOR_HOSTS: "false" },
});
await build({
  ...OLD,
  entryPoints: {
    "display-host": DISPLAY,
    site: "web/pages/site/main.tsx",
    standings: "web/pages/standings/main.ts",
  },
});
await build({ ...OLD, entryPoints: { "standings-file": "web/pages/standings/styles.ts" } });
rmSync(`${OUT}/standings-file.js`); // empty
rmSync(`${OUT}/display-host.css`); // the same as display.css
await build({
  ...OLD,
  entryPoints: ["web/stage/on-demand/*.ts"],
  entryNames: "cell-[name]",
  format: "esm",
});
// Every phone in the room downloads the display, and terser takes another 4% off it.
for (const script of [`${OUT}/display.js`, `${OUT}/display-host.js`]) {
  const { code = "" } = await minify(readFileSync(script, "utf8"), { compress: { passes: 3 } });
  writeFileSync(script, code);
}
await build({
  ...MODERN,
  entryPoints: {
    editor: "web/pages/editor/main.tsx",
    desk: "web/pages/desk/main.tsx",
    help: "web/pages/help/main.ts",
    homegame: "web/pages/homegame/main.tsx",
    league: "web/pages/league/main.tsx",
  },
});
// A module, because the display imports it when a host opens a classic timer.
await build({ ...MODERN, entryPoints: { classic: "web/pages/classic/main.tsx" }, format: "esm" });
const cells = Object.keys(sources).filter((name) => name.startsWith("cell-"));
for (const [page, loaded] of Object.entries({
  display: cells,
  "display-host": [...cells, "classic"],
})) {
  sources[page] = [page, ...loaded].flatMap((name) => sources[name] ?? []);
}
writeFileSync(`${OUT}/sources.json`, JSON.stringify(sources));
for (const name of ["icon.svg", "icon.png"]) copyFileSync(`web/assets/${name}`, `${OUT}/${name}`);
// For app/http/compression.py. Fonts and pictures are compressed already.
for (const file of globSync(`${OUT}/*.{js,css}`)) {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}

/** These and what they depend on build the pages, and are no part of them. */
const BUILD_TOOLS = /esbuild|terser|acorn|commander|source-map|buffer-from|@jridgewell/;
const lock: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
  readFileSync("package-lock.json", "utf8"),
);
const notices = Object.entries(lock.packages)
  .filter(([path, { dev }]) => path && !dev && !BUILD_TOOLS.test(path))
  .map(([path]) => path.replace("node_modules/", ""))
  .map((name) => `===== ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${OUT}/licences.txt`, notices.join("\n\n"));
