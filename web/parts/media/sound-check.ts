/** Tries a sound before it is uploaded, because the server reads only its signature. */

import { decode } from "../../sound/recordings.ts";
import { sleep } from "../../ui/time.ts";
import { _ } from "../../words/index.ts";

/** A decoded minute takes 20 MB, so only the start of a longer sound is tried. */
const DECODED_SECONDS = 30;
/** An iPhone loads nothing until a tap plays it. */
const LOADS_WITHIN_MS = 2000;
/** For a sound whose length is unknown: the lowest rate that recorders use. */
const LEAST_BYTES_A_SECOND = 2000;

/** Any other file goes straight to the server, which can say what it is. */
const FORMATS = [
  { name: "WAV", type: "audio/wav", signature: /^RIFF[\s\S]{4}WAVE/ },
  { name: "OGG", type: "audio/ogg", signature: /^OggS/ },
  { name: "WebM", type: "audio/webm", signature: /^.E\xdf\xa3/ },
  { name: "M4A", type: "audio/mp4", signature: /^[\s\S]{4}ftyp(M4|mp4|iso|dash|3g)/ },
  { name: "AAC", type: "audio/aac", signature: /^\xff[\xf0\xf1\xf8\xf9]/ },
  { name: "MP3", type: "audio/mpeg", signature: /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/ },
];

/** Throws an error for the host to read if the file is a sound that this browser cannot play. */
export async function checkSound(file: Blob): Promise<void> {
  const start = new Uint8Array(await new Response(file.slice(0, 12)).arrayBuffer());
  const format = FORMATS.find(({ signature }) => signature.test(String.fromCharCode(...start)));
  if (!format || (await plays(file))) return;
  throw new Error(
    new Audio().canPlayType(format.type)
      ? _(
          "This browser cannot play it. It is damaged, has no sound in it, or needs a codec that the browser lacks. Export it again as an MP3.",
        )
      : _(
          "This browser cannot play {format} sounds, so it cannot check this one. Convert it to another format, or upload it from another browser.",
          { format: format.name },
        ),
  );
}

async function plays(file: Blob): Promise<boolean> {
  const audio = new Audio(URL.createObjectURL(file));
  await new Promise((resume) => {
    audio.oncanplay = audio.onerror = resume;
    void sleep(LOADS_WITHIN_MS).then(resume);
  });
  const { error, duration } = audio;
  URL.revokeObjectURL(audio.src);
  audio.src = "";
  if (error) return false;
  const seconds = duration < Infinity ? duration : file.size / LEAST_BYTES_A_SECOND;
  if (seconds > DECODED_SECONDS || !window.OfflineAudioContext) return true;
  return decode(file, new OfflineAudioContext(1, 1, 44_100)).then(
    (sound) => sound.length > 0,
    () => false,
  );
}
