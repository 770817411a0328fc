import type { MediaItem } from "../../api/generated/wire.ts";
import { upload } from "../../api/upload.ts";
import { checkFont } from "./font-check.ts";
import { checkSound } from "./sound-check.ts";
import { checkVideo, holdsVideo } from "./video-check.ts";

export type Kind = MediaItem["kind"];

const LIMITS_MIB = { image: 16, sound: 8, video: 40, font: 8 };

/** Naming the types makes an iPhone convert its HEIC photos. Other files it would grey out. */
export const ACCEPT = {
  image: "image/jpeg,image/png,image/webp,image/gif,image/svg+xml",
  sound: "",
  video: "video/mp4,video/webm,.m4v",
  font: "",
};

export async function uploadMedia(
  file: File,
  kind: Kind | undefined,
  bar: HTMLProgressElement,
): Promise<MediaItem> {
  const mayBe = (one: Kind) => (kind ?? one) === one && file.size <= LIMITS_MIB[one] * 2 ** 20;
  const isVideo = kind ? kind === "video" : await holdsVideo(file);
  if (isVideo && mayBe("video")) await checkVideo(file);
  if (!isVideo && mayBe("sound")) await checkSound(file);
  if (mayBe("font")) await checkFont(file);
  return upload("POST /api/v1/media", {
    query: { kind, name: file.name },
    body: file,
    bar,
    limitMib: LIMITS_MIB[kind ?? (isVideo || file.type.startsWith("video/") ? "video" : "image")],
  });
}
