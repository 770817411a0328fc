/** The host's uploaded fonts, for any picker. */

import { signal } from "@preact/signals";
import { call } from "../../api/client.ts";
import type { MediaItem } from "../../api/generated/wire.ts";
import { familyOf, fontStack } from "../../stage/fonts.ts";

/** Newest first. Empty until `loadFonts` has answered; the library keeps it up to date. */
export const ownFonts = signal<MediaItem[]>([]);

export function loadFonts(): Promise<void> {
  return call("GET /api/v1/media").then(
    ({ items }) => noteFonts(items),
    () => undefined, // the picker still has the bundled fonts
  );
}

export function noteFonts(library: MediaItem[]): void {
  ownFonts.value = library.filter(({ kind }) => kind === "font");
}

export function noteFont(font: MediaItem): void {
  ownFonts.value = [font, ...ownFonts.peek().filter(({ ref }) => ref !== font.ref)];
}

/** Makes the fonts of a file that is not yet stored drawable, from their data URIs by path. */
export function previewFonts(fonts: Record<string, string>): void {
  for (const [ref, uri] of Object.entries(fonts)) {
    fontStack(ref); // the stage's own face finds no file, and the later of two faces wins
    const bytes = Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (c) => c.charCodeAt(0));
    document.fonts.add(new FontFace(familyOf(ref), bytes));
  }
}

/** A font of another host's layout is not in the library until the layout is copied. */
export function uploadedFontName(ref: string): string {
  return ownFonts.value.find((font) => font.ref === ref)?.title ?? "Uploaded font";
}
