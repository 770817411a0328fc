/** Props that tie a field to a signal, as in `<Switch label="Mute" {...bind(muted)} />`. */

import type { Signal } from "@preact/signals";

export function bind<Value>(signal: Signal<Value>) {
  const save = (to: Value) => {
    signal.value = to;
  };
  return { value: signal.value, save };
}

/** For one property of an object. */
export function bindKey<Values, Key extends keyof Values>(signal: Signal<Values>, key: Key) {
  const save = (to: Values[Key]) => {
    signal.value = { ...signal.value, [key]: to };
  };
  return { value: signal.value[key], save };
}

/** For a plain `<input>` or `<textarea>`. */
export function bindText(signal: Signal<string>) {
  const onInput = (event: { currentTarget: { value: string } }) => {
    signal.value = event.currentTarget.value;
  };
  return { value: signal, onInput };
}
