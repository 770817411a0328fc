import type { MediaItem } from "../../api/generated/wire.ts";
import { upload } from "../../api/upload.ts";
import { checkSound } from "./sound-check.ts";

const SOUND_MIB = 8;

export type Kind = MediaItem["kind"];

/** Naming the types makes an iPhone convert its HEIC photos. For sounds it would grey files out. */
export const ACCEPT = { image: "image/jpeg,image/png,image/webp,image/gif", sound: "" };

export async function uploadMedia(
  file: File,
  kind: Kind | undefined,
  bar: HTMLProgressElement,
): Promise<MediaItem> {
  if (kind !== "image" && file.size <= SOUND_MIB * 2 ** 20) await checkSound(file);
  return upload("POST /api/v1/media", {
    query: { kind, name: file.name },
    body: file,
    bar,
    limitMib: kind === "sound" ? SOUND_MIB : 16,
  });
}
