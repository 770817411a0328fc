import type { MediaItem } from "../../api/generated/wire.ts";
import { upload } from "../../api/upload.ts";

export type Kind = MediaItem["kind"];

/** Naming the types makes an iPhone convert its HEIC photos. For sounds it would grey files out. */
export const ACCEPT = { image: "image/jpeg,image/png,image/webp,image/gif", sound: "" };

export function uploadMedia(
  file: File,
  kind: Kind | undefined,
  bar: HTMLProgressElement,
): Promise<MediaItem> {
  const query = { kind, name: file.name };
  return upload("POST /api/v1/media", {
    query,
    body: file,
    bar,
    limitMib: kind === "sound" ? 8 : 16,
  });
}
