/** Speech by the device itself. Many devices have no voice, and show that only by failing. */

import { GESTURES } from "../ui/gestures.ts";

const STARTS_WITHIN_MS = 2500;
const MS_A_LETTER = 150;

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
/** Kept here, because Chrome drops the events of an utterance that nothing refers to. */
let speaking: SpeechSynthesisUtterance | undefined;

/** Resolves when the speech ends, to whether the line was spoken. */
export function speak(line: string, volume: number): Promise<boolean> {
  if (!synthesis) return Promise.resolve(false);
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
    speaking = Object.assign(new SpeechSynthesisUtterance(line), { lang: "en-US", volume });
    speaking.voice = bestOf(synthesis.getVoices());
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
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  // Apple lists novelty voices first, and with none chosen picks a proper one itself.
  return local.find((voice) => voice.default) ?? (isApple ? null : (local[0] ?? null));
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
