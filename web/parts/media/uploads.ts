import type { MediaItem } from "../../api/generated/wire.ts";
import { sendFile } from "../../ui/files.ts";

export const MEDIA = "/api/v1/media";

export type Kind = MediaItem["kind"];

/** Naming the types makes an iPhone convert its HEIC photos. For sounds it would grey files out. */
export const ACCEPT = { image: "image/jpeg,image/png,image/webp,image/gif", sound: "" };

export function uploadMedia(
  file: File,
  kind: Kind | undefined,
  csrf: string,
  bar: HTMLProgressElement,
): Promise<MediaItem> {
  const path = `${MEDIA}?kind=${kind ?? ""}&name=${encodeURIComponent(file.name)}`;
  return sendFile("POST", path, file, { csrf, bar, limitMib: kind === "sound" ? 8 : 16 });
}
