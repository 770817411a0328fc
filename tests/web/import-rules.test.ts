import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

const BIOME = resolve("node_modules/@biomejs/biome/bin/biome");
const CONFIGURATION = ["biome.jsonc", "web/build/no-css-import.grit"];

/** Lints a web/ that holds only `files`, and gives those that break `rule`. */
function offenders(rule: string, files: Record<string, string>): string[] {
  const root = mkdtempSync(join(tmpdir(), "feltcast-"));
  for (const name of CONFIGURATION) cpSync(name, join(root, name));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, "web", name)), { recursive: true });
    writeFileSync(join(root, "web", name), text);
  }
  const command = [BIOME, "lint", "--reporter=github"];
  const { stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  rmSync(root, { recursive: true });
  const errors = stdout.split("\n").filter((line) => line.startsWith("::error"));
  return Object.keys(files).filter((name) =>
    errors.some(
      (line) => line.includes(rule) && line.replaceAll("\\", "/").includes(`web/${name}`),
    ),
  );
}

test("an import against the arrows fails lint, and one along them passes", () => {
  const forbidden = {
    "pages/desk/page.ts": 'import "../classic/main.tsx";',
    "pages/desk/styles.ts": 'import "../display/display.css";',
    "pages/editor/model/page.ts": 'import "../../desk/main.tsx";',
    "parts/page.ts": 'import "../pages/desk/main.tsx";',
    "parts/game/page.ts": 'import "../../pages/desk/main.tsx";',
    "live/part.ts": 'import "../parts/picker.ts";',
    "stage/cells/live.ts": 'import "../../live/live-game.ts";',
    "sound/type.ts": 'import type { Stage } from "../stage/stage.ts";',
    "api/sibling.ts": 'import "../ui/toast.ts";',
    "ui/sibling.ts": 'import "../api/client.ts";',
    "unlisted/anything.ts": 'import "../ui/dom.ts";',
    "pages/desk/unlisted.ts": 'import "../../unlisted/anything.ts";',
  };
  const allowed = {
    "pages/desk/part.ts": 'import "../../parts/picker.ts";',
    "pages/editor/model/own.ts": 'import "../state/boot.ts";',
    "live/stage.ts": 'import "../stage/stage.ts";',
  };
  const found = offenders("noRestrictedImports", { ...forbidden, ...allowed });
  assert.deepEqual(found, Object.keys(forbidden));
});

test("a cycle fails lint, even one of types alone", () => {
  const files = {
    "ui/a.ts": 'import type { B } from "./b.ts";\nexport type A = B[];',
    "ui/b.ts": 'import type { A } from "./a.ts";\nexport type B = { a: A };',
  };
  assert.deepEqual(offenders("noImportCycles", files), Object.keys(files));
});

test("a stylesheet cannot import another, which would escape those rules", () => {
  const files = { "ui/a.css": '@import "../stage/stage.css";', "ui/b.css": "a { color: red; }" };
  assert.deepEqual(offenders("plugin", files), ["ui/a.css"]);
});
