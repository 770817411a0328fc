/**
 * Undo keeps whole states, which share all that did not change.
 *
 * Edits that name the same gesture (one drag, one slider pull, one typed field) each replace the
 * one before, so the gesture is a single step and can be cancelled whole.
 */

const STEPS_KEPT = 500;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  gesture?: { name: string; before: History<State> };
}

export function begin<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>(history: History<State>, present: State, gesture?: string) {
  const continuing = gesture !== undefined && history.gesture?.name === gesture;
  const before = (continuing && history.gesture?.before) || endGesture(history);
  const past = [...before.past.slice(1 - STEPS_KEPT), before.present];
  const recorded: History<State> = { past, present, future: [] };
  return gesture === undefined ? recorded : { ...recorded, gesture: { name: gesture, before } };
}

export function endGesture<State>(history: History<State>): History<State> {
  return history.gesture ? { ...history, gesture: undefined } : history;
}

export function cancelGesture<State>(history: History<State>): History<State> {
  return history.gesture?.before ?? history;
}

export function undo<State>({ past, present, future }: History<State>): History<State> {
  const previous = past.at(-1);
  if (!previous) return { past, present, future };
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<State>({ past, present, future }: History<State>): History<State> {
  const [next, ...later] = future;
  if (!next) return { past, present, future };
  return { past: [...past, present], present: next, future: later };
}
