/** What is being imported: a file, or text that was pasted. */

import { _ } from "../../words/index.ts";

const MAX_BYTES = 2 * 2 ** 20;

export type Source = File | string;

export const isEmpty = (source: Source) => typeof source === "string" && !source.trim();

/** A file is read once, so that corrections still work after it is moved or saved again. */
const encodedFiles = new WeakMap<File, string>();

export async function inBase64(source: Source): Promise<string> {
  if (typeof source === "string") return encode(new Blob([source]));
  const encoded = encodedFiles.get(source) ?? (await encode(source));
  encodedFiles.set(source, encoded);
  return encoded;
}

function encode(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (blob.size > MAX_BYTES) throw new Error(_("That is over the limit of 2 MiB."));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
    reader.onerror = () => reject(new Error(_("The file could not be opened. Choose it again.")));
    reader.readAsDataURL(blob);
  });
}
