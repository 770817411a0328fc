/** Sound files: decoded whole, to start at an exact instant, or streamed, to spare memory. */

import { after } from "../ui/time.ts";

const MEASURES_WITHIN_MS = 1000;
const USUAL_BYTES_A_SECOND = 16_000;

export interface Recording {
  /** Held here, so that it plays when the server is away. */
  file: Blob;
  /** In seconds. */
  duration: number;
}

/** Nothing is decoded. If the file or the browser will not tell the length, the size has to. */
export async function openRecording(address: string): Promise<Recording> {
  const response = await fetch(address, { credentials: "same-origin" });
  if (!response.ok) throw response;
  const file = await response.blob();
  const audio = new Audio(URL.createObjectURL(file));
  await new Promise((resume) => {
    audio.onloadedmetadata = audio.onerror = resume;
    void after(MEASURES_WITHIN_MS).then(resume);
  });
  const duration = audio.duration < Infinity ? audio.duration : file.size / USUAL_BYTES_A_SECOND;
  release(audio);
  return { file, duration };
}

export async function decode(file: Blob, context: BaseAudioContext): Promise<AudioBuffer> {
  const data = await new Response(file).arrayBuffer();
  // Safari 13 has only the form with callbacks.
  return new Promise((resolve, reject) => {
    context.decodeAudioData(data, resolve, reject)?.catch(reject);
  });
}

/** An element to play once. */
export function stream({ file }: Recording, output: AudioNode): HTMLAudioElement {
  const audio = new Audio(URL.createObjectURL(file));
  (output.context as AudioContext).createMediaElementSource(audio).connect(output);
  audio.onpause = () => release(audio); // it pauses at its end too
  return audio;
}

/** A TV has only a few players. */
function release(audio: HTMLAudioElement): void {
  URL.revokeObjectURL(audio.src);
  audio.src = "";
}
