/** Speech by the device itself. Many devices have no voice, and show that only by failing. */

import { GESTURES } from "../ui/gestures.ts";

const STARTS_WITHIN_MS = 2500;
const MS_A_LETTER = 150;

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
synthesis?.getVoices(); // they load only once they have been asked for
/** Kept here, because Chrome drops the events of an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | undefined;

/** Resolves when the speech ends, to whether the line was spoken. */
export function speak(line: string, volume: number, lang: string): Promise<boolean> {
  const voices = synthesis?.getVoices().filter((one) => one.lang.split(/[-_]/)[0] === lang) ?? [];
  // Asked for a language that it lacks, a device reads the line in whatever voice it has.
  if (!synthesis || !voices.length) return Promise.resolve(false);
  return new Promise((resolve) => {
    const end = (spoken: boolean) => {
      clearTimeout(timer);
      resolve(spoken);
    };
    // `end` may never come, and the queue would wait for ever.
    const giveUp = (ms: number, spoken: boolean) =>
      window.setTimeout(() => {
        end(spoken);
        synthesis.cancel();
      }, ms);
    let timer = giveUp(STARTS_WITHIN_MS, false);
    speaking = Object.assign(new SpeechSynthesisUtterance(line), { lang, volume });
    speaking.voice = bestOf(voices);
    speaking.onstart = () => {
      clearTimeout(timer);
      timer = giveUp(STARTS_WITHIN_MS + line.length * MS_A_LETTER, true);
    };
    speaking.onend = () => end(true);
    speaking.onerror = () => end(false);
    synthesis.speak(speaking);
  });
}

/** Prefers a local voice, which needs no internet and is not cut off after 14 seconds. */
function bestOf(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | null {
  const local = voices.filter((voice) => voice.localService);
  // Apple lists novelty voices first, and with none chosen picks a proper one itself.
  return local.find((voice) => voice.default) ?? (isApple ? null : (local[0] ?? voices[0] ?? null));
}

const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);

/** Safari speaks only once it has been asked to during a gesture. */
export function unlockDeviceVoice(wanted: () => boolean): void {
  for (const gesture of isApple ? GESTURES : []) {
    addEventListener(gesture, () => {
      if (speaking || !synthesis || !wanted()) return;
      speaking = new SpeechSynthesisUtterance("");
      synthesis.speak(speaking);
    });
  }
}
