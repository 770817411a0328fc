/** Builds app/static. Run from the project's root, by scripts/frontend.py. */

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { fontFaces } from "./fonts.ts";

const OUT = "app/static";

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints: { display: "web/display/main.ts", console: "web/console/main.ts" },
  outdir: OUT,
  bundle: true,
  minify: true,
  // TVs of 2020, and iPads that no longer get updates.
  target: ["chrome68", "safari13"],
  // esbuild distrusts Safari 13's destructuring, over a fault that this code does not meet.
  supported: { destructuring: true },
  loader: { ".woff2": "file", ".mp4": "file", ".webm": "file" },
  assetNames: "files/[name]-[hash]",
  publicPath: "/static",
  legalComments: "none", // they are all in licences.txt
  plugins: [fontFaces],
  logLevel: "warning",
});
for (const name of ["icon.svg", "icon.png"]) copyFileSync(`web/assets/${name}`, `${OUT}/${name}`);

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const notices = Object.keys(dependencies)
  .filter((name) => name !== "esbuild")
  .map((name) => `===== ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${OUT}/licences.txt`, notices.join("\n\n"));
