/** Loads a bundle that the page did not start with. */

import { el } from "./dom.ts";

/** A hash of the pages' source, which the build fills in. */
declare const SOURCE_HASH: string;

let failures = 0;

export const bundleAddress = (name: string, type: string) =>
  `/static/${name}.${type}?v=${SOURCE_HASH}`;

/** Gives the script's exports, once its stylesheet is in too. */
export async function loadBundle<Exports>(name: string): Promise<Exports> {
  // Browsers remember a failed import, so each new try needs a new address.
  const address = (type: string) => `${bundleAddress(name, type)}&try=${failures}`;
  const styles = el("link", { rel: "stylesheet", href: address("css") });
  const styled = new Promise((onload, onerror) => Object.assign(styles, { onload, onerror }));
  document.head.append(styles);
  try {
    return (await Promise.all([import(address("js")), styled]))[0];
  } catch (error) {
    failures += 1;
    styles.remove();
    throw error;
  }
}
