/** Tries a video before it is uploaded, because the server reads only its signature. */

import { el } from "../../ui/dom.ts";
import { sleep } from "../../ui/time.ts";

/** An iPhone loads nothing until a tap plays it. */
const LOADS_WITHIN_MS = 4000;
/** An MP4 or a WebM. Any other file goes straight to the server, which can say what it is. */
const SIGNATURE = /^([\s\S]{4}ftyp(?!qt|3g|he[iv]|m[is]f1|avi[fs])|.E\xdf\xa3)/;
const VIDEO_TRACK = /hdlr\0{8}vide|V_(VP[89]|AV1|MPEG4)/;
/** A file lists its tracks at its start or at its end. */
const END_BYTES = 2 ** 21;

/** Throws an error for the host to read if the file is a video that this browser cannot show. */
export async function checkVideo(file: Blob): Promise<void> {
  const start = new Uint8Array(await new Response(file.slice(0, 12)).arrayBuffer());
  if (!SIGNATURE.test(String.fromCharCode(...start))) return;
  const video = el("video", { muted: true, preload: "auto", src: URL.createObjectURL(file) });
  await new Promise((resume) => {
    video.onloadeddata = video.onerror = resume;
    void sleep(LOADS_WITHIN_MS).then(resume);
  });
  // With a codec that it lacks, a browser plays the sound alone.
  const fails = video.error || (video.readyState > 0 && !video.videoWidth);
  URL.revokeObjectURL(video.src);
  video.src = "";
  if (!fails) return;
  throw new Error(
    "This browser cannot show it. It is damaged, has no picture, or needs a codec that the " +
      "browser lacks. Export it again as an MP4 in H.264.",
  );
}

/** By its tracks, as the server decides. Its type would call every WebM a video. */
export async function holdsVideo(file: Blob): Promise<boolean> {
  const read = async (part: Blob) =>
    new TextDecoder("latin1").decode(await new Response(part).arrayBuffer());
  const start = await read(file.slice(0, END_BYTES));
  return SIGNATURE.test(start) && VIDEO_TRACK.test(start + (await read(file.slice(-END_BYTES))));
}
