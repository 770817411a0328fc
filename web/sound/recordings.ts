/** Sound files: decoded whole, to start at an exact instant, or streamed, to spare memory. */

import { sleep } from "../ui/time.ts";

const MEASURES_WITHIN_MS = 1000;
const USUAL_BYTES_A_SECOND = 16_000;

export interface Recording {
  /** Kept in memory, so that the sound plays while the server is unreachable. */
  file: Blob;
  /** In seconds. */
  duration: number;
}

/**
 * Fetches a sound without decoding it. If the browser cannot tell the duration, it is estimated
 * from the size.
 */
export async function openRecording(address: string): Promise<Recording> {
  const response = await fetch(address);
  if (!response.ok) throw response;
  const file = await response.blob();
  const audio = new Audio(URL.createObjectURL(file));
  await new Promise((resume) => {
    audio.onloadedmetadata = audio.onerror = resume;
    void sleep(MEASURES_WITHIN_MS).then(resume);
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

/** Plays once, from `when` on the audio clock. Rejects if this browser will not stream it. */
export async function stream(
  { file }: Recording,
  output: AudioNode,
  when: number,
  stopped: Promise<unknown>,
): Promise<void> {
  const audio = new Audio(URL.createObjectURL(file)); // now, so that it has loaded by then
  const play = async () => {
    (output.context as AudioContext).createMediaElementSource(audio).connect(output);
    await reach(when, output);
    if (!audio.getAttribute("src")) return; // it was stopped
    await audio.play();
    await new Promise((resume) => {
      audio.onpause = audio.onended = audio.onerror = resume;
    });
  };
  try {
    await Promise.race([stopped, play()]);
  } finally {
    release(audio);
  }
}

/** A hidden tab's timers are up to a minute late, but the end of a silent note is not. */
function reach(when: number, output: AudioNode): Promise<unknown> | undefined {
  if (when <= output.context.currentTime) return undefined;
  const note = output.context.createOscillator();
  note.frequency.value = 0;
  note.connect(output);
  note.start(0);
  note.stop(when);
  return new Promise((resume) => {
    note.onended = resume;
  });
}

/** Frees the element, because a TV can hold only a few media players. */
function release(audio: HTMLAudioElement): void {
  URL.revokeObjectURL(audio.src);
  audio.src = "";
}
