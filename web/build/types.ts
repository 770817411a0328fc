/** Turns the schemas that scripts/generate.py wrote into TypeScript types beside them. */

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

for (const name of ["layout", "wire"]) {
  const schema = JSON.parse(readFileSync(`web/api/generated/${name}.json`, "utf8"));
  const options = { additionalProperties: false, ignoreMinAndMaxItems: true, format: false };
  writeFileSync(`web/api/generated/${name}.ts`, await compile(schema, name, options));
}
